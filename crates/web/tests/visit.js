// The built site, served under a sub-path, and a real browser to visit it with.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../../..");
export const SITE = join(ROOT, "dist/web");
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const phone = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
export const UPRIGHT = phone(390, 760);
export const SIDEWAYS = phone(800, 360);
export const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

export async function serveSite() {
  const site = { edit: (_name, contents) => contents, isDown: false, isGzipped: false };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const name = request.url.replace(/^\/some\/path\//, "") || "index.html";
    const contents = name.includes("/") ? undefined : site.edit(name, existsSync(join(SITE, name)) ? readFileSync(join(SITE, name)) : undefined);
    if (contents === undefined) return response.writeHead(404).end();
    const encoding = site.isGzipped ? { "content-encoding": "gzip" } : {};
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...encoding });
    response.end(site.isGzipped ? gzipSync(contents) : contents);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/some/path/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

/** While `hurry` is set and a game is being played, the page's clock runs as fast as frames can be made. */
function makeClockHurriable() {
  const [now, request, channel] = [performance.now.bind(performance), requestAnimationFrame.bind(window), new MessageChannel()];
  const waiting = [];
  let skew = 0;
  performance.now = () => now() + skew;
  channel.port1.onmessage = () => waiting.shift()();
  globalThis.requestAnimationFrame = (callback) => {
    if (!globalThis.hurry || !document.querySelector(".playing")) return request(callback);
    skew += 80;
    waiting.push(callback);
    channel.port2.postMessage(null);
    return 1;
  };
}

export async function openSite() {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] });
  site.close = () => browser.close().then(site.stop);

  /** Runs `use` on a fresh visit, which must log no error and ask nothing of another host. */
  site.visit = async (fragment, { script, stored, ...device }, use) => {
    const localStorage = Object.entries(stored ?? {}).map(([name, value]) => ({ name, value }));
    const origins = stored ? [{ origin: new URL(site.url).origin, localStorage }] : [];
    const context = await browser.newContext({ ...device, storageState: { cookies: [], origins } });
    const faults = [];
    context.setDefaultTimeout(30_000);
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack || error.error().message));
    context.on("request", (request) => /^blob:/.test(request.url()) || request.url().startsWith(site.url) || faults.push(request.url()));
    await context.addInitScript(makeClockHurriable);
    if (script) await context.addInitScript(script);
    try {
      await use(await Visit.open(context, site.url + fragment, device.hasTouch));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  };
  return site;
}

export class Visit {
  static async open(context, url, isTouched = false) {
    const visit = Object.assign(new Visit(), { context, isTouched, page: await context.newPage() });
    visit.cdp = await context.newCDPSession(visit.page);
    await visit.page.goto(url);
    await visit.loaded();
    return visit;
  }

  loaded() {
    return this.page.locator("#arcade.has-status").waitFor();
  }

  /** Waits for these words in the menu. */
  shows(text) {
    return this.page.locator("#menu", { hasText: text }).waitFor();
  }

  /** Waits for these words beside the picture. */
  told(text) {
    return this.page.locator("#status", { hasText: text }).waitFor();
  }

  playing() {
    return this.page.locator("#arcade.playing").waitFor();
  }

  wait(millis) {
    return this.page.waitForTimeout(millis);
  }

  /** Waits for the page to show what has just been done. */
  settle() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20))));
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key, { delay: 30 }).then(() => this.settle());
  }

  /** Clicks or taps the buttons whose names begin with these words, slowly enough to be no double click. */
  async choose(...names) {
    for (const name of names) {
      const button = this.page.getByRole("button", { name: new RegExp(`^\\s*${name}`) }).first();
      await this.wait(450);
      await (this.isTouched ? button.tap() : button.click());
      await this.settle();
    }
  }

  /** From a game's title, by the keyboard. */
  async start() {
    await this.press("Enter Enter");
    await this.playing();
  }

  /** Lets the game run to its end at great speed. At the first dogfight's briefing, it calls `letGo` and resumes. */
  async finish(letGo = async () => {}) {
    await this.page.evaluate(() => (globalThis.hurry = true));
    await this.page.locator("#menu .graph, #menu .legend").waitFor({ timeout: 120_000 });
    if (await this.page.locator("#menu .legend").isVisible()) {
      await letGo();
      await this.wait(400);
      await this.choose("Resume");
      await this.playing();
      return this.finish();
    }
    await this.page.evaluate(() => (globalThis.hurry = false));
  }

  /** The place on the page of a point within an element, given as fractions of it. */
  async within(selector, across, down) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + across * width, y: y + down * height };
  }

  dot(x, y) {
    return this.within("#screen", (x + 0.5) / 280, (y + 0.5) / 192);
  }

  touch(type, ...points) {
    return this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
  }

  openFile(name, contents) {
    return this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** The share of a box of dots that is white, orange or blue. */
  share(color, box) {
    return this.page.evaluate(([color, [x, y, width, height]]) => {
      const canvas = document.getElementById("screen");
      const [across, down] = [canvas.width / 280, canvas.height / 192];
      const { data } = canvas.getContext("2d").getImageData(x * across, y * down, width * across, height * down);
      const is = { white: (r, g, b) => Math.min(r, g, b) > 140, orange: (r, g, b) => r > 140 && b < 70, blue: (r, g, b) => r < 60 && b > 130 }[color];
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += is(data[at], data[at + 1], data[at + 2]);
      return (4 * count) / data.length;
    }, [color, box]);
  }

  async sees(color, box, least) {
    for (const end = Date.now() + 15_000; (await this.share(color, box)) < least; await this.wait(15)) {
      assert.ok(Date.now() < end, `no ${color} at ${box}`);
    }
  }

  async downloaded(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return readFileSync(await download.path());
  }

  /** Pauses if need be, and downloads the game's replay through the menu. */
  async replay() {
    if (await this.page.locator("#menu").isHidden()) await this.press("Escape");
    return String(await this.downloaded(() => this.choose("Download")));
  }
}
