// Everything around the playing: storage, links, files, working offline, access and size.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { DESKTOP, ROOT, SIDEWAYS, SITE, UPRIGHT, Visit, openSite } from "./visit.js";

const STORED = join(ROOT, "crates/replay/tests/stored");
const site = await openSite();
after(site.close);

/** From Phantoms Five's title: drops a bomb or two, which always scores. */
async function score(visit) {
  await visit.press("Enter Enter");
  await visit.page.keyboard.press("z", { delay: 1300 });
}

const storedScores = (visit) => visit.page.evaluate(() => localStorage.getItem("ackack/scores.txt")?.match(/^phantoms/gm).length);

test("the whole site is at most 200 kB gzipped", (context) => {
  const size = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name)), { level: 9 }).length, 0);
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 200_000);
});

test("every stored replay has the same checksums in WebAssembly", () => site.visit("", DESKTOP, async ({ page }) => {
  const verify = (text) => page.evaluate(async (text) => (await import("./ackack.js")).verify(text), text);
  assert.ok(readdirSync(STORED).length >= 9);
  for (const name of readdirSync(STORED)) {
    const text = readFileSync(join(STORED, name), "utf8");
    assert.equal(await verify(text), parseInt(text.match(/check=\w+/g).at(-1).slice(6), 16), name);
    await assert.rejects(verify(text.replace(/\n64 check=\w+/, "\n64 check=00000000")), /frame 64/);
  }
}));

test("a score, a setting and an unfinished game survive closing the page", () => site.visit("#game=phantoms", DESKTOP, async (visit) => {
  await score(visit);
  await visit.press("0");
  await visit.page.goto("about:blank");
  const again = await Visit.open(visit.context, site.url);
  await again.said(/Best \d+0 ---/);
  assert.equal(await again.page.textContent("#sound"), "Sound off");
  await again.press("ArrowUp ArrowUp Enter");
  await again.page.locator("#arcade.playing").waitFor();
}));

test("two tabs keep each other's scores", () => site.visit("#game=phantoms", DESKTOP, async (first) => {
  const second = await Visit.open(first.context, `${site.url}#game=phantoms`);
  // A tab behind another draws no frames, so they play in turn and then save together.
  for (const tab of [first, second]) await tab.page.bringToFront().then(() => score(tab));
  await Promise.all([first, second].map((tab) => tab.press("Escape ArrowUp Enter")));
  await first.wait(500);
  assert.equal(await storedScores(first), 2);
}));

test("with storage denied or full it plays on, says so, and loses nothing", async () => {
  const script = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  await site.visit("#game=phantoms", { ...DESKTOP, script }, async (visit) => {
    await visit.warned("denies this page storage");
    await score(visit);
    assert.match(await visit.replay(), /score=\d+0 end/);
  });
  await site.visit("#game=phantoms", DESKTOP, async (visit) => {
    await score(visit);
    await visit.press("Escape ArrowDown Enter");
    await visit.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await visit.page.keyboard.press("z", { delay: 1300 });
    await visit.press("Escape ArrowDown Enter");
    await visit.warned("storage is full");
    assert.equal(await storedScores(visit), 1);
  });
});

test("a shared link plays the same game for a friend, who can take over", () => site.visit("#game=phantoms", DESKTOP, async (visit) => {
  await score(visit);
  const original = await visit.replay();
  await visit.press("ArrowLeft Enter");
  await visit.page.locator("#share[open]").waitFor();
  const link = new URL(await visit.page.inputValue("#link"));
  await site.visit(link.hash, DESKTOP, async (friend) => {
    await friend.press("End");
    const withoutChecks = (text) => text.replace(/\d+ check=\w+\n(?!\d+ score)/g, "");
    assert.equal(await friend.replay(), withoutChecks(original));
    await friend.press("Escape Home t");
    await friend.page.locator("#arcade.playing").waitFor();
  });
}));

test("a bad link or file gets a clear message, and its words stay words", () => site.visit("#replay=AAAA", DESKTOP, async (visit) => {
  await visit.warned("it is damaged, or was cut short");
  await visit.page.evaluate(() => (location.hash = `replay=${"A".repeat(500_001)}`));
  await visit.warned("longer than a link may be");
  await visit.page.evaluate(() => (location.hash = "game=pong"));
  await visit.warned("use sabotage, phantoms or bomber");
  await visit.page.setInputFiles("#file", { name: "<b>x.replay", mimeType: "text/plain", buffer: Buffer.from("ackack replay 1\ngame <i>") });
  await visit.warned("<b>x.replay: line 2: unknown game '<i>'");
  assert.equal(await visit.page.locator("#warning *").count(), 0);
}));

test("a dropped replay plays, and pictures of it can be downloaded", () => site.visit("", DESKTOP, async (visit) => {
  await visit.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["\uFEFFackack replay 1\r\ngame phantoms\r\nset start=dogfight\r\n60 end"], "mine.replay"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await visit.sees("blue", [0, 8, 280, 60], 0.9);
  for (const [key, signature] of [["2", /^.PNG/], ["3", /^GIF89a/]]) {
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.press(key)]);
    assert.match(readFileSync(await download.path(), "latin1"), signature);
  }
}));

test("X-ray's tables and an exhibit's text are HTML, and the toolbar works them", () => site.visit("#exhibit=swap", DESKTOP, async ({ page }) => {
  assert.match(await page.textContent("#panel-text"), /^Only the fighter in the primary slot/);
  await page.getByRole("row", { name: /^secondary/ }).hover();
  await page.locator("tr.picked", { hasText: "secondary" }).waitFor();
  await page.getByRole("button", { name: "Magnifier" }).click();
  await page.getByRole("cell", { name: "Palette bit" }).waitFor();
  await page.getByRole("button", { name: "X-ray" }).click();
  await page.locator("#panel").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Fullscreen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
}));

test("it installs, reloads offline, and gives way to a new version", { timeout: 60_000 }, () => site.visit("", DESKTOP, async (visit) => {
  const { page } = visit;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await visit.cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  site.isDown = true;
  await page.reload();
  await visit.said("Sabotage");
  site.isDown = false;

  const edits = { "worker.js": [/VERSION ?= ?"/, '$&new-'], "index.html": ["<h1>", "<h1>New "] };
  site.edit = (name, contents) => (name in edits ? String(contents).replace(...edits[name]) : contents);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  while ((await page.evaluate(() => caches.keys())).some((name) => !name.includes("new-"))) await visit.wait(50);
  await page.reload();
  assert.equal(await page.textContent("h1"), "New Ack-Ack");
  site.edit = (_name, contents) => contents;
}));

test("axe-core finds nothing, and nothing spills off a phone", async () => {
  for (const [fragment, device] of [["", DESKTOP], ["#exhibit=xor", DESKTOP], ["#exhibit=points", UPRIGHT], ["#game=bomber", SIDEWAYS]]) {
    await site.visit(fragment, device, async ({ page }) => {
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => globalThis.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.ok(passes.length > 20);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    });
  }
});
