// The built site, served under a sub-path, and a real browser to visit it with.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../../..");
export const SITE = join(ROOT, "dist/web");
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const UPRIGHT = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 800, height: 360 } };

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

export async function openSite() {
  const site = { edit: (_name, contents) => contents, isDown: false };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const name = request.url.replace(/^\/some\/path\//, "") || "index.html";
    if (name.includes("/") || !existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(site.edit(name, readFileSync(join(SITE, name))));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/some/path/`;

  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-gpu", "--disable-quic"] });
  site.close = () => browser.close().then(() => server.close());

  /** Runs `use` on a fresh visit, which must log no error and ask nothing of another host. */
  site.visit = async (fragment, { script, ...device }, use) => {
    const context = await browser.newContext(device);
    const faults = [];
    context.setDefaultTimeout(15_000);
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => /^blob:/.test(request.url()) || request.url().startsWith(site.url) || faults.push(request.url()));
    if (script) await context.addInitScript(script);
    try {
      await use(await Visit.open(context, site.url + fragment));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  };
  return site;
}

export class Visit {
  static async open(context, url) {
    const visit = Object.assign(new Visit(), { context, page: await context.newPage() });
    visit.cdp = await context.newCDPSession(visit.page);
    await visit.page.goto(url);
    await visit.page.locator("#announcer:not(:empty)").waitFor({ state: "attached" });
    return visit;
  }

  said(text) {
    return this.page.locator("#announcer", { hasText: text }).waitFor({ state: "attached" });
  }

  warned(text) {
    return this.page.locator("#warning", { hasText: text }).waitFor();
  }

  wait(millis) {
    return this.page.waitForTimeout(millis);
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key, { delay: 30 });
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
    return this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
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

  /** Pauses, and downloads the game's replay through the menu. */
  async replay() {
    const download = this.page.waitForEvent("download");
    await this.press("Escape ArrowUp ArrowUp ArrowRight ArrowRight Enter");
    return readFileSync(await (await download).path(), "utf8");
  }
}
