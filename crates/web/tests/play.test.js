// Playing, by every device and at every size.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, SIDEWAYS, UPRIGHT, openSite } from "./visit.js";

const site = await openSite();
after(site.close);

// For each game: where its Play button is, and what the screen shows once it is aimed and firing.
const GAMES = {
  sabotage: { play: 135, proof: ["white", [121, 164, 4, 3], 0.4] },
  phantoms: { play: 148, proof: ["white", [2, 50, 36, 70], 0.06] },
  bomber: { play: 148, proof: ["white", [12, 100, 256, 60], 0.00005] },
};

const HANDS = {
  async keys(visit) {
    await visit.press("Enter Enter");
    for (const key of ["ArrowLeft", "z"]) await visit.page.keyboard.down(key);
  },
  async mouse(visit, play) {
    for (const { x, y } of [await visit.dot(100, 100), await visit.dot(140, play)]) await visit.page.mouse.click(x, y);
    const { x, y } = await visit.dot(2, 170);
    await visit.page.mouse.move(x, y);
    await visit.page.mouse.down();
  },
  async thumbs(visit, play) {
    for (const { x, y } of [await visit.dot(100, 100), await visit.dot(140, play)]) await visit.page.touchscreen.tap(x, y);
    await visit.touch("touchStart", await visit.within("#strip", 0.03, 0.5), await visit.within("#fire", 0.5, 0.5));
  },
};

const PLAYERS = [["keys", "desktop", DESKTOP], ["mouse", "desktop", DESKTOP], ["thumbs", "upright phone", UPRIGHT], ["thumbs", "sideways phone", SIDEWAYS]];
for (const [game, { play, proof }] of Object.entries(GAMES)) {
  for (const [hands, size, device] of PLAYERS) {
    test(`${game} is played by ${hands} on a ${size}`, () => site.visit(`#game=${game}`, device, async (visit) => {
      await HANDS[hands](visit, play);
      await visit.page.locator("#arcade.playing").waitFor();
      await visit.sees(...proof);
      await visit.wait(300);
      const replay = await visit.replay();
      assert.match(replay, new RegExp(`game ${game}\\n[^]*button=down`));
    }));
  }
}

test("the thumbs are on the screen and clear of the picture, and fast taps neither zoom nor scroll", async () => {
  for (const device of [UPRIGHT, SIDEWAYS]) {
    await site.visit("#game=sabotage", device, async (visit) => {
      const [screen, ...thumbs] = await Promise.all(["#screen", "#strip", "#fire"].map((id) => visit.page.locator(id).boundingBox()));
      for (const box of thumbs) {
        assert.ok(box.y + box.height <= device.viewport.height && box.width >= 80);
        assert.ok(box.y >= screen.y + screen.height || box.x + box.width <= screen.x || box.x >= screen.x + screen.width);
      }
      await visit.press("Enter Enter");
      const fire = await visit.within("#fire", 0.5, 0.5);
      for (let tap = 0; tap < 4; tap++) await visit.page.touchscreen.tap(fire.x, fire.y).then(() => visit.wait(130));
      await visit.touch("touchStart", fire);
      await visit.touch("touchMove", { x: fire.x, y: fire.y - 90 });
      await visit.wait(200);
      await visit.touch("touchCancel");
      await visit.wait(400);
      assert.deepEqual(await visit.page.evaluate(() => [visualViewport.scale, scrollY]), [1, 0]);
      assert.deepEqual((await visit.replay()).match(/button=\w+/g), Array(5).fill(["button=down", "button=up"]).flat());
    });
  }
});

test("a gamepad plugged in later plays", () => {
  const script = () => (navigator.getGamepads = () => [null, globalThis.pad ?? null]);
  return site.visit("#game=sabotage", { ...DESKTOP, script }, async (visit) => {
    for (const pressed of [true, false, true, false]) {
      await visit.page.evaluate((pressed) => {
        globalThis.pad = { index: 1, buttons: [{ pressed }], axes: [0, 0] };
        dispatchEvent(new Event("gamepadconnected"));
      }, pressed);
      await visit.wait(150);
    }
    await visit.page.evaluate(() => (globalThis.pad.axes = [-1, 0]));
    await visit.sees(...GAMES.sabotage.proof);
  });
});

test("Tab leaves the game, which pauses and lets go of every key", () => site.visit("#game=sabotage", DESKTOP, async (visit) => {
  await visit.press("Enter Enter");
  await visit.page.keyboard.down("z");
  await visit.wait(200);
  await visit.press("Tab");
  await visit.said("Paused");
  assert.equal(await visit.page.evaluate(() => document.activeElement.textContent), "Pause");
  await visit.press("Shift+Tab Enter");
  await visit.wait(300);
  assert.deepEqual((await visit.replay()).match(/button=\w+/g), ["button=down", "button=up"]);
}));

test("the game keeps its pace at any refresh rate, and does not catch up after a stall", async () => {
  const script = () => {
    const requests = [];
    globalThis.time = 0;
    performance.now = () => globalThis.time;
    globalThis.requestAnimationFrame = (request) => requests.push(request);
    globalThis.tick = (millis) => ((globalThis.time += millis), requests.splice(0).forEach((request) => request()));
    globalThis.ticker = setInterval(globalThis.tick, 10, 0);
  };
  for (const hertz of [30, 60, 144, 240]) {
    await site.visit("#game=bomber", { viewport: { width: 300, height: 400 }, script }, async (visit) => {
      await visit.press("Enter Enter");
      await visit.page.evaluate((hertz) => {
        for (let frame = 0; frame < 60 * hertz; frame++) globalThis.tick(1000 / hertz);
        globalThis.tick(3_600_000);
      }, hertz);
      assert.ok(Math.abs((await visit.replay()).match(/(\d+) score/)[1] - 1802) <= 1);
    });
  }
});

test("blocked sound is shown, and the first key, click or tap starts it", async () => {
  const script = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05)) document.title = "heard";
      start.call(this, when);
    };
  };
  const gestures = [(visit) => visit.press("x"), (visit) => visit.page.click("#sound"), (visit) => visit.page.tap("h1")];
  for (const [index, gesture] of gestures.entries()) {
    await site.visit("#exhibit=editions", { ...(index === 2 ? UPRIGHT : DESKTOP), script }, async (visit) => {
      assert.equal(await visit.page.textContent("#sound"), "Start sound");
      await visit.sees("white", [12, 60, 256, 100], 0.00005);
      await gesture(visit);
      await visit.page.locator("#sound", { hasText: "Sound on" }).waitFor();
      await visit.page.waitForFunction(() => document.title === "heard");
    });
  }
});

test("the canvas has the display's own pixels, and the aim is true, at any density", async () => {
  for (const deviceScaleFactor of [1, 1.25, 1.5, 2]) {
    await site.visit("#game=phantoms", { ...DESKTOP, deviceScaleFactor }, async (visit) => {
      const [pixels, width] = await visit.page.$eval("#screen", (canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
      assert.ok(Math.abs(pixels - width * deviceScaleFactor) <= 0.5);
      await visit.press("Enter Enter");
      const { x, y } = await visit.dot(140, 50);
      await visit.page.mouse.move(x, y);
      await visit.wait(200);
      assert.match(await visit.replay(), /paddle=35\n/);
    });
  }
});

test("with reduced motion the launcher holds still", async () => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await site.visit("", { ...DESKTOP, reducedMotion }, async (visit) => {
      await visit.press("ArrowDown");
      await visit.said("Phantoms Five");
      const picture = () => visit.wait(300).then(() => visit.page.$eval("#screen", (canvas) => canvas.toDataURL()));
      assert.equal((await picture()) === (await picture()), reducedMotion === "reduce");
    });
  }
});
