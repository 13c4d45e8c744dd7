// Playing, by every device.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, SIDEWAYS, UPRIGHT, openSite } from "./visit.js";

const site = await openSite();
after(site.close);

// For each game: its title, and what the screen shows once it is aimed left and firing.
const GAMES = {
  sabotage: { title: "Sabotage", proof: ["white", [121, 164, 4, 3], 0.4] },
  phantoms: { title: "Phantoms Five", proof: ["white", [2, 50, 36, 70], 0.06] },
  bomber: { title: "Bomber", proof: ["white", [12, 100, 256, 60], 0.00005] },
};

/** Makes the seeds the same in every run. */
const script = () => {
  let draws = 0n;
  crypto.getRandomValues = (array) => array.fill(++draws * 1000n);
};

/**
 * Plays until a game is in the top ten. In Sabotage each shot costs a point, so the gun fires only until it has scored.
 */
async function playToARecord(visit, game, { aim, fire, again }) {
  for (;;) {
    await visit.playing();
    await visit.wait(450);
    await aim();
    await fire(true);
    if (game === "sabotage") {
      await visit.page.evaluate(() => (globalThis.hurry = true));
      await visit.page.waitForFunction(() => document.querySelector("#menu h2") || /^sabotage \S+ \S+ [1-9]/m.test(Object.values(localStorage).join("\n")));
      await fire(false);
    }
    await visit.finish(() => fire(false));
    await fire(false);
    await visit.wait(800);
    if (await visit.page.locator("#menu input").isVisible()) return;
    await again();
  }
}

for (const [index, [game, { title, proof }]] of Object.entries(GAMES).entries()) {
  test(`${game} is played to a signed result by keys alone`, () => site.visit("", { ...DESKTOP, script }, async (visit) => {
    const { keyboard } = visit.page;
    await visit.press(`${"ArrowDown ".repeat(index + 1)}Enter x Enter`);
    await playToARecord(visit, game, {
      aim: () => keyboard.press("ArrowLeft", { delay: 700 }),
      fire: (isDown) => keyboard[isDown ? "down" : "up"]("z"),
      again: () => visit.press("Enter"),
    });
    await visit.press("r 1 q Backspace 3 x Enter");
    await visit.shows(/That is the best so far.*Initials: R13/);
    await visit.press("Escape");
    await visit.shows(/Best \d+ R13/);
  }));

  test(`${game} is played to a signed result by touch alone`, () => site.visit("", { ...[UPRIGHT, SIDEWAYS][index % 2], script }, async (visit) => {
    await visit.choose(title, "Start$", "Play");
    let isDown = false;
    await playToARecord(visit, game, {
      aim: async () => game === "bomber" || visit.page.locator("#strip").tap(),
      async fire(wanted) {
        if (isDown !== (isDown = wanted)) await (wanted ? visit.touch("touchStart", await visit.within("#fire", 0.5, 0.5)) : visit.touch("touchEnd"));
      },
      again: () => visit.choose("Play again"),
    });
    await visit.page.locator("#menu input").tap();
    // A phone's keyboard inserts text, and presses no keys.
    await visit.page.keyboard.insertText("jo");
    await visit.choose("Done", "Launcher");
    await visit.shows(/Best \d+ JO/);
  }));

  test(`${game} is aimed and fired with the mouse`, () => site.visit(`#game=${game}`, DESKTOP, async (visit) => {
    await visit.choose("Start$", "Play");
    await visit.wait(450);
    const { x, y } = await visit.dot(2, 170);
    await visit.page.mouse.move(x, y);
    await visit.page.mouse.down();
    await visit.sees(...proof);
    await visit.wait(200);
    await visit.page.mouse.up();
    assert.match(await visit.replay(), new RegExp(`game ${game}\\n[^]*button=down`));
  }));
}

test("fast taps on Fire each count, and neither zoom nor scroll", () => site.visit("#game=sabotage", UPRIGHT, async (visit) => {
  await visit.choose("Start$", "Play");
  await visit.wait(450);
  const fire = await visit.within("#fire", 0.5, 0.5);
  for (let tap = 0; tap < 4; tap++) await visit.page.touchscreen.tap(fire.x, fire.y).then(() => visit.wait(130));
  await visit.touch("touchStart", fire);
  await visit.touch("touchMove", { x: fire.x, y: fire.y - 90 });
  await visit.wait(200);
  await visit.touch("touchCancel");
  await visit.wait(400);
  assert.deepEqual(await visit.page.evaluate(() => [visualViewport.scale, scrollY]), [1, 0]);
  assert.deepEqual((await visit.replay()).match(/button=\w+/g), Array(5).fill(["button=down", "button=up"]).flat());
}));

test("buttons work while another finger holds the strip, and turning the phone pauses", () => site.visit("#game=sabotage", UPRIGHT, async (visit) => {
  await visit.choose("Start$", "Play");
  const strip = await visit.within("#strip", 0.2, 0.5);
  await visit.touch("touchStart", strip);
  for (const [selector, outcome] of [['[data-tool="pause"]', () => visit.shows("Paused")], ["#menu .chosen", () => visit.playing()]]) {
    await visit.wait(450);
    const second = await visit.within(selector, 0.5, 0.5);
    await visit.touch("touchStart", strip, second);
    await visit.touch("touchEnd", { ...second, id: 1 });
    await outcome();
  }
  await visit.touch("touchEnd");
  await visit.page.setViewportSize(SIDEWAYS.viewport);
  await visit.shows("Paused");
}));

test("clicks around the picture keep the game and its keys, and the middle button pauses", () => site.visit("#game=sabotage", DESKTOP, async (visit) => {
  await visit.start();
  await visit.press("1 ArrowDown Enter");
  await visit.told("Unranked: X-ray used");
  for (const selector of ["#panel .note", "#layers button", "#status"]) await visit.page.click(selector);
  await visit.press("d Space");
  assert.ok(await visit.page.locator("#arcade.playing").isVisible());
  await visit.page.click("#screen", { button: "middle" });
  await visit.choose("Menu");
  assert.equal(await visit.page.textContent('[data-tool="pause"]'), "Resume");
  assert.deepEqual((await visit.replay()).match(/key=\w+/g), ["key=D", "key=space"]);
}));

test("a key that comes up unreported while Cmd is down is let go with Cmd", () => site.visit("#game=sabotage", DESKTOP, async (visit) => {
  await visit.start();
  await visit.page.keyboard.down("z");
  await visit.wait(200);
  await visit.press("Meta");
  await visit.wait(200);
  assert.deepEqual((await visit.replay()).match(/button=\w+/g), ["button=down", "button=up"]);
}));

test("a gamepad plugged in later plays, and one without the standard mapping opens nothing by accident", async () => {
  const script = () => (navigator.getGamepads = () => [null, globalThis.pad ?? null]);
  for (const mapping of ["standard", ""]) {
    await site.visit("#game=sabotage", { ...DESKTOP, script }, async (visit) => {
      const hold = (button, axes = [0, 0]) => visit.page.evaluate(([mapping, button, axes]) => {
        globalThis.pad = { index: 1, mapping, buttons: [0, 1, 2, 3].map((index) => ({ pressed: index === button })), axes };
        dispatchEvent(new Event("gamepadconnected"));
      }, [mapping, button, axes]).then(() => visit.wait(200));
      for (const button of [0, null, 0, null]) await hold(button);
      await hold(null, [-1, 0]);
      await visit.sees(...GAMES.sabotage.proof);
      await visit.told("Stick: aim");
      await hold(3);
      assert.equal(await visit.page.locator("#menu").isVisible(), mapping === "standard");
    });
  }
});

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
    await site.visit("#game=bomber", { viewport: { width: 320, height: 480 }, script }, async (visit) => {
      await visit.start();
      await visit.page.evaluate((hertz) => {
        for (let frame = 0; frame < 60 * hertz; frame++) globalThis.tick(1000 / hertz);
        globalThis.tick(3_600_000);
      }, hertz);
      await visit.press("Escape");
      await visit.page.evaluate(() => globalThis.tick(1000));
      assert.ok(Math.abs((await visit.replay()).match(/(\d+) score/)[1] - 1802) <= 1);
    });
  }
});

test("the canvas has the display's own pixels, and the aim is true, at any density", async () => {
  for (const deviceScaleFactor of [1, 1.25, 1.5, 2]) {
    await site.visit("#game=phantoms", { ...DESKTOP, deviceScaleFactor }, async (visit) => {
      await visit.start();
      await visit.wait(350);
      const [pixels, width] = await visit.page.$eval("#screen", (canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
      assert.ok(Math.abs(pixels - width * deviceScaleFactor) <= 0.5);
      const { x, y } = await visit.dot(140, 50);
      await visit.page.mouse.move(x, y);
      await visit.wait(200);
      assert.match(await visit.replay(), /paddle=35\n/);
    });
  }
});

test("with reduced motion the launcher holds still, and a lost canvas is painted again", async () => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await site.visit("", { ...DESKTOP, reducedMotion }, async (visit) => {
      await visit.press("ArrowDown");
      const picture = () => visit.wait(300).then(() => visit.page.$eval("#screen", (canvas) => canvas.toDataURL()));
      const before = await picture();
      await visit.page.$eval("#screen", (canvas) => (canvas.getContext("2d").reset(), canvas.dispatchEvent(new Event("contextrestored"))));
      assert.equal(before === (await picture()), reducedMotion === "reduce");
    });
  }
});
