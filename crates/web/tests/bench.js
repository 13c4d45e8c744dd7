// How soon the site is playable, and whether it keeps up on a slow processor.

import { DESKTOP, UPRIGHT, openSite } from "./visit.js";

const site = await openSite();
const script = () => {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    globalThis.firstPaint ??= performance.now();
    put.apply(this, args);
  };
};

const starts = [];
for (let round = 0; round < 9; round++) {
  await site.visit("", { ...DESKTOP, script }, async ({ page }) => starts.push(await page.evaluate(() => globalThis.firstPaint)));
}
console.log(`navigation to first picture, median of 9 cold visits: ${starts.sort((a, b) => a - b)[4].toFixed(0)} ms`);

// Each is a replay, watched for eight seconds.
const SCENES = {
  sabotage: "game sabotage\nset level=5\nset invincible=yes\n1 paddle=128 button=down",
  bombing: "game phantoms\nset invincible=yes\n1 paddle=35 button=down",
  dogfight: "game phantoms\nset invincible=yes\nset start=dogfight\nset level=5",
  bomber: "game bomber\n1 button=down",
};
for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: UPRIGHT })) {
  for (const [name, scene] of Object.entries(SCENES)) {
    await site.visit("", device, async (visit) => {
      await visit.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(`ackack replay 1\n${scene}\n2000 end`) });
      await visit.press("x");
      await visit.wait(4000);
      await visit.cdp.send("Emulation.setCPUThrottlingRate", { rate: 6 });
      const { speed, worst } = await visit.page.evaluate(async () => {
        // Sound is made at the game's own pace, so its length is the game time played.
        const { Arcade } = await import("./ackack.js");
        const { take_sound: takeSound, paint } = Arcade.prototype;
        let [samples, worst, last] = [0, 0, performance.now()];
        Arcade.prototype.paint = function (view) {
          [worst, last] = [Math.max(worst, performance.now() - last), performance.now()];
          return paint.call(this, view);
        };
        Arcade.prototype.take_sound = function () {
          const sound = takeSound.call(this);
          samples += sound.length;
          return sound;
        };
        await new Promise((resolve) => setTimeout(resolve, 8000));
        return { speed: samples / Arcade.sample_rate() / 8, worst };
      });
      console.log(`${size}, ${name}, processor slowed 6 times: ${(100 * speed).toFixed(0)}% speed, longest gap between paints ${worst.toFixed(0)} ms`);
    });
  }
}
await site.close();
