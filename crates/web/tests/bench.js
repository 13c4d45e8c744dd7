// How soon the site is playable, and whether it keeps up on a slow processor and in a long game.

import { DESKTOP, UPRIGHT, openSite } from "./visit.js";

const site = await openSite();
site.isGzipped = true;

/** Notes when the first menu is there to be used. */
const script = () => new MutationObserver(() => {
  if (document.querySelector("#menu button")) globalThis.playable ??= performance.now();
}).observe(document, { childList: true, subtree: true });

const LINES = { localhost: { latency: 0, downloadThroughput: -1 }, "1.6 Mbit/s with 150 ms of latency": { latency: 150, downloadThroughput: 200_000 } };
for (const [name, line] of Object.entries(LINES)) {
  const starts = [];
  for (let round = 0; round < 5; round++) {
    await site.visit("", { ...DESKTOP, script, serviceWorkers: "block" }, async ({ page, cdp }) => {
      await cdp.send("Network.enable");
      await cdp.send("Network.setCacheDisabled", { cacheDisabled: true });
      await cdp.send("Network.emulateNetworkConditions", { ...line, uploadThroughput: -1, offline: false });
      await page.goto("about:blank");
      await page.goto(site.url);
      starts.push(await (await page.waitForFunction(() => globalThis.playable)).jsonValue());
    });
  }
  console.log(`navigation to the launcher, ${name}, median of 5 with no cache: ${starts.sort((a, b) => a - b)[2].toFixed(0)} ms`);
}

/** The game's speed, and the longest time between two turns of the page, over some seconds. */
async function pace(visit, seconds) {
  const { speed, worst } = await visit.page.evaluate(async (seconds) => {
    // Sound is made at the game's own pace, so its length is the game time played.
    const { Arcade } = await import("./main.js");
    const { take_sound: takeSound, paint } = Arcade.prototype;
    let [samples, worst, last] = [0, 0, performance.now()];
    Arcade.prototype.paint = function () {
      [worst, last] = [Math.max(worst, performance.now() - last), performance.now()];
      return paint.call(this);
    };
    Arcade.prototype.take_sound = function () {
      const sound = takeSound.call(this);
      samples += sound.length;
      return sound;
    };
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    return { speed: samples / Arcade.sample_rate() / seconds, worst };
  }, seconds);
  return `${(100 * speed).toFixed(0)}% speed, longest gap between paints ${worst.toFixed(0)} ms`;
}

const SCENES = {
  sabotage: "game sabotage\nset level=5\nset invincible=yes\n1 paddle=128 button=down",
  bombing: "game phantoms\nset invincible=yes\n1 paddle=35 button=down",
  dogfight: "game phantoms\nset invincible=yes\nset start=dogfight\nset level=5",
  bomber: "game bomber\n1 button=down",
};
for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: UPRIGHT })) {
  for (const [name, scene] of Object.entries(SCENES)) {
    await site.visit("", device, async (visit) => {
      await visit.press("x");
      await visit.openFile(name, `ackack replay 1\n${scene}\n2000 end`);
      await visit.wait(2000);
      await visit.cdp.send("Emulation.setCPUThrottlingRate", { rate: 6 });
      console.log(`${size}, ${name}, processor slowed 6 times: ${await pace(visit, 6)}`);
    });
  }
}

// The paddle moves in every frame, which makes the largest recording.
await site.visit("", DESKTOP, async (visit) => {
  const moves = Array.from({ length: 108_000 }, (_, frame) => `${frame + 1} paddle=${Math.round(128 + 100 * Math.sin(frame / 9))}`);
  await visit.openFile("hour", `ackack replay 1\ngame bomber\nset edition=1978\n${moves.join("\n")}\n108000 end`);
  await visit.wait(2000);
  await visit.press("End t");
  await visit.wait(4000);
  console.log(`playing on from an hour, through two saves: ${await pace(visit, 20)}`);
});
await site.close();
