// Everything around the playing: storage, links, files, working offline, and size.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ackack } from "./program.js";
import { FIRST_RELEASE } from "./screens.js";
import { DESKTOP, ROOT, SITE, UPRIGHT, Visit, openSite, serveSite } from "./visit.js";

const STORED = join(ROOT, "crates/replay/tests/stored");
const site = await openSite();
after(site.close);

/** From Phantoms Five's title: drops a bomb or two, which always scores. */
async function score(visit) {
  await visit.start();
  await visit.page.keyboard.press("z", { delay: 1300 });
}

const fragment = async (visit) => visit.settle().then(() => visit.page.evaluate(() => location.hash));

test("the whole site is at most 350 kB gzipped", (context) => {
  const size = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name)), { level: 9 }).length, 0);
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 350_000);
});

test("a download that is cut short gets a message", () => site.visit("", DESKTOP, async ({ context }) => {
  const faulty = await serveSite();
  faulty.edit = (name, contents) => (name.endsWith(".lzma") ? contents.subarray(0, -1000) : contents);
  const page = await context.browser().newPage();
  try {
    await page.goto(faulty.url);
    await page.locator("#message", { hasText: "could not be loaded" }).waitFor();
  } finally {
    await page.close();
    faulty.stop();
  }
}));

test("every stored replay has the same checksums in WebAssembly", () => site.visit("", DESKTOP, async ({ page }) => {
  const verify = (text) => page.evaluate(async (text) => (await import("./main.js")).verify(text), text);
  assert.ok(readdirSync(STORED).length >= 9);
  for (const name of readdirSync(STORED)) {
    const text = readFileSync(join(STORED, name), "utf8");
    assert.equal(await verify(text), parseInt(text.match(/check=\w+/g).at(-1).slice(6), 16), name);
    await assert.rejects(verify(text.replace(/\n64 check=\w+/, "\n64 check=00000000")), /frame 64/);
  }
}));

test("what the first release stored opens whole", () => site.visit("", { ...DESKTOP, stored: FIRST_RELEASE }, async (visit) => {
  await visit.shows(/Best 95 ACE.*Best 10 ACE/);
  await visit.choose("Replays");
  await visit.shows(/UnfinishedBomber100:20ranked.*top tenPhantoms Five950:44ranked.*KeptPhantoms Five950:44ranked/);
  await visit.choose("Bomber", "Continue");
  await visit.playing();
}));

test("the address follows the scene, and Back, Forward and reloading do what they do elsewhere", () => site.visit("", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.choose("Scores");
  assert.equal(await fragment(visit), "#menu=scores");
  await page.goBack();
  await visit.choose("Phantoms Five");
  assert.equal(await fragment(visit), "#game=phantoms");
  await score(visit);
  await visit.press("0");
  await page.goBack();
  await visit.shows("Nasir Gebelli, 1980");
  await page.goForward();
  await visit.shows("Paused");
  const before = await visit.replay();
  await page.reload();
  await visit.shows("Paused");
  assert.equal(await visit.replay(), before);
  assert.equal(await page.textContent('[data-tool="mute"]'), "Sound off");
  await page.goBack();
  await page.goBack();
  await visit.shows(/Best \d+0/);
}));

test("a tab that crashes loses at most ten seconds", () => site.visit("#game=bomber", DESKTOP, async (visit) => {
  await visit.start();
  await visit.wait(11_000);
  visit.cdp.send("Page.crash").catch(() => {});
  await visit.page.waitForEvent("crash");
  await (await Visit.open(visit.context, site.url)).shows(/Continue Bomber: 0 at 0:(09|1\d)/);
}));

test("two tabs keep each other's scores", () => site.visit("#game=phantoms", DESKTOP, async (first) => {
  const second = await Visit.open(first.context, `${site.url}#game=phantoms`);
  // A tab behind another draws no frames, so they play in turn and then save together.
  for (const tab of [first, second]) await tab.page.bringToFront().then(() => score(tab));
  await Promise.all([first, second].map((tab) => tab.press("Escape")));
  await second.choose("Save and quit", "Scores");
  await second.shows(/1\. ---.*2\. ---/);
}));

test("with storage denied it plays on and says so", () => {
  const script = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  return site.visit("#game=phantoms", { ...DESKTOP, script }, async (visit) => {
    await visit.told("denies this page storage");
    await score(visit);
    assert.match(await visit.replay(), /score=\d+0 end/);
  });
});

test("with storage full it says so, and deleting a replay makes room for the game that waits", () => {
  const stored = { "ackack/replays/saved/big.replay": "x".repeat(9000) };
  return site.visit("#game=phantoms", { ...DESKTOP, stored }, async (visit) => {
    await visit.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await score(visit);
    await visit.press("Escape");
    await visit.told("storage is full");
    await visit.choose("Save and quit", "Replays", "big", "Delete", "Delete");
    await (await Visit.open(visit.context, site.url)).shows(/Continue Phantoms Five: \d+0/);
  });
});

test("it asks for storage that lasts, and says plainly if that is refused", async () => {
  for (const isGranted of [false, true]) {
    const script = `if (navigator.storage) navigator.storage.persist = async () => (document.title = "asked", ${isGranted})`;
    await site.visit("#game=phantoms", { ...DESKTOP, script }, async (visit) => {
      await score(visit);
      await visit.press("Escape");
      await visit.wait(200);
      assert.equal(await visit.page.title(), "asked");
      assert.equal(/may erase your scores/.test(await visit.page.textContent("#status")), !isGranted);
    });
  }
});

test("a backup carries everything to another browser", () => site.visit("#menu=settings", { ...DESKTOP, stored: FIRST_RELEASE }, async (visit) => {
  const backup = await visit.downloaded(() => visit.choose("Backup", "Save a backup"));
  await site.visit("#menu=replays", UPRIGHT, async (other) => {
    const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.choose("Open a file")]);
    await chooser.setFiles({ name: "a.backup", mimeType: "text/plain", buffer: backup });
    await other.shows(/Bomber100:20.*Phantoms Five950:44.*KeptPhantoms Five950:44/);
  });
}));

test("a shared link plays the same game for a friend, who can take over, and on the desktop", () => site.visit("#game=phantoms", DESKTOP, async (visit) => {
  await score(visit);
  const original = await visit.replay();
  await visit.choose("Share link");
  await visit.page.locator("#share[open]").waitFor();
  const link = new URL(await visit.page.inputValue("#link"));
  assert.match(ackack("verify", link.href), /the link: ok/);
  await site.visit(link.hash, DESKTOP, async (friend) => {
    assert.equal(await friend.replay(), original.replace(/\d+ check=\w+\n(?!\d+ score)|started .*\n/g, ""));
    await friend.press("Escape Home t");
    await friend.playing();
  });
}));

test("a lesson is shared by its own link, through the system's sheet where there is one", () => {
  const script = () => (navigator.share = async ({ url }) => (document.title = url));
  return site.visit("#exhibit=xor", { ...UPRIGHT, script }, async (visit) => {
    await visit.choose("Next", "Next", "Menu", "Share link");
    assert.equal(await visit.page.title(), `${site.url}#exhibit=rows`);
  });
});

test("every released form of link opens, and so does one that the desktop makes", async () => {
  const links = readFileSync(join(STORED, "../links.txt"), "utf8").trim().split("\n");
  for (const link of [...links, ackack("link", join(STORED, "bomber-classic.replay")).trim()]) {
    await site.visit(link, DESKTOP, async (visit) => {
      await visit.press("End");
      await visit.told(`Final score ${JSON.parse(ackack("inspect", link)).score}`);
    });
  }
});

test("a bad link or file gets a clear message, and its words stay words", () => site.visit("#watch=AAAA", DESKTOP, async (visit) => {
  await visit.told("this link is damaged");
  await visit.page.evaluate(() => (location.hash = "game=pong"));
  await visit.told("use sabotage, phantoms or bomber");
  await visit.openFile("<b>x.replay", "ackack replay 1\ngame <i>");
  await visit.told("<b>x.replay: line 2: unknown game '<i>'");
  assert.equal(await visit.page.locator("#message *").count(), 0);
}));

test("a dropped UTF-16 replay plays, its slider moves it, and buttons save pictures of it", () => site.visit("", DESKTOP, async (visit) => {
  await visit.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "mine.replay"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [...Buffer.from("\uFEFFackack replay 1\r\ngame bomber\r\n600 end", "utf16le")]);
  await visit.choose("Stop");
  await visit.page.getByRole("slider").click();
  await visit.page.locator("#time", { hasText: /^0:(09|10) \/ 0:19/ }).waitFor();
  for (const [name, signature] of [["Screenshot", /^.PNG/], ["GIF", /^GIF89a/]]) {
    assert.match((await visit.downloaded(() => visit.choose(name))).toString("latin1"), signature);
  }
}));

test("X-ray's tables and a lesson's text are HTML, and the toolbar works them", () => site.visit("#example=swap", DESKTOP, async ({ page }) => {
  assert.match(await page.textContent("#panel-text"), /^The same shot at the secondary/);
  await page.getByRole("row", { name: /^secondary/ }).hover();
  await page.locator("tr.picked", { hasText: "secondary" }).waitFor();
  await page.getByRole("button", { name: "Magnifier" }).click();
  await page.getByRole("cell", { name: "Palette bit" }).waitFor();
  await page.getByRole("button", { name: "X-ray" }).click();
  await page.locator("#panel").waitFor({ state: "hidden" });
}));

test("a figure is worked by its slider, its buttons, the keys and the picture", () => site.visit("#exhibit=shifts", DESKTOP, async ({ page }) => {
  const shows = (words) => page.locator(".readout", { hasText: words }).waitFor();
  await page.getByRole("slider", { name: "X, in dots" }).fill("23");
  await shows("copy 2 is drawn from column 3");
  await page.keyboard.press("ArrowRight");
  await shows("X is 24");
  await page.getByRole("button", { name: "-" }).click();
  await shows("X is 23");
  await page.locator("#screen").click({ position: { x: 2, y: 200 } });
  await shows("X is 0");
}));

test("it installs, and reloads offline", () => site.visit("", DESKTOP, async (visit) => {
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await visit.cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  site.isDown = true;
  await visit.page.reload().finally(() => visit.loaded()).finally(() => (site.isDown = false));
  await visit.shows("Sabotage");
}));

const { ACKACK_FIRST_SITE: firstSite } = process.env;
const skip = !firstSite && "set ACKACK_FIRST_SITE to the first release's dist/web, as .ci/run does";
test("an installed copy of the first release gives way to this one, with its scores kept", { skip }, () => site.visit("", DESKTOP, async ({ context }) => {
  const old = await serveSite();
  old.edit = (name) => (existsSync(join(firstSite, name)) ? readFileSync(join(firstSite, name)) : undefined);
  const page = await context.browser().newPage();
  try {
    await page.goto(`${old.url}#game=phantoms`);
    await page.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector("#announcer").textContent);
    for (const key of ["Enter", "Enter", "z"]) await page.keyboard.press(key, { delay: key === "z" ? 1300 : 50 });
    const oldCaches = await page.evaluate(() => caches.keys());
    await page.goto(old.url);
    assert.match(await page.evaluate(() => localStorage.getItem("ackack/scores.txt")), /^ackack scores 1\nphantoms/);

    old.edit = (_name, contents) => contents;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    while ((await page.evaluate(() => caches.keys())).includes(oldCaches[0])) await page.waitForTimeout(50);
    await page.reload();
    await page.locator("#menu", { hasText: /Best \d+0.*Continue Phantoms Five/ }).waitFor();
  } finally {
    await page.close();
    old.stop();
  }
}));
