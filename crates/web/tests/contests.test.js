// Challenges, the daily game, races and gauges.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ackack, scratchFile } from "./program.js";
import { DESKTOP, UPRIGHT, openSite, phone } from "./visit.js";

const site = await openSite();
after(site.close);

const script = () => delete Navigator.prototype.share;

test("a newcomer's first tap leads to a challenge, whose medal is there after a reload", () => site.visit("", UPRIGHT, async (visit) => {
  await visit.choose("New here", "Play");
  assert.match(visit.page.url(), /#play=sabotage/);
  await visit.page.locator("#strip").tap();
  await visit.touch("touchStart", await visit.within("#fire", 0.5, 0.5));
  await visit.told(/bronze/);
  await visit.touch("touchEnd");
  await visit.choose("Retry");
  await visit.told(/^\s*0 helicopters/);
  await visit.page.goto(`${site.url}#menu=challenges`);
  await visit.page.reload();
  await visit.shows("1 bronze");
}));

test("the daily game is the command line's, in time zones on either side of its date", async () => {
  const { seed, checksum } = JSON.parse(ackack("run", "bomber", "--challenge", "daily-2027-03-10"));
  assert.ok(seed > 0);
  for (const [timezoneId, time] of [["Pacific/Kiritimati", "23:59:00"], ["Pacific/Pago_Pago", "00:01:00"]]) {
    const script = `Date.now = () => Date.parse("2027-03-10T${time}Z")`;
    await site.visit("#challenge=daily", { ...DESKTOP, timezoneId, script }, async (visit) => {
      await visit.choose("Bomber");
      await visit.playing();
      // Midnight passes in mid-game.
      await visit.page.evaluate(() => (Date.now = () => Date.parse("2027-03-11T00:02:00Z")));
      await visit.finish();
      await visit.shows(/Time is up.*Streak: 1 day/);
      await visit.wait(500);
      assert.match(await visit.replay(), new RegExp(`challenge daily-2027-03-10\\n[^]*check=${checksum}`));
    });
  }
});

test("a link is raced beside its picture, and the answer is a link with a line of text", async () => {
  ackack("run", "phantoms", "--seed", "7", "--pilot", "--frames", "300", "--record", scratchFile("bot.replay"));
  await site.visit(ackack("link", scratchFile("bot.replay")).trim(), { ...DESKTOP, script }, async (visit) => {
    await visit.choose("Beat this");
    await visit.told(/you 0, rival [1-9]/);
    const lit = await visit.page.evaluate(() => document.getElementById("rival").getContext("2d").getImageData(0, 0, 280, 224).data.filter((level) => level > 99).length);
    assert.ok(lit > 280 * 224 * 1.1 && (await visit.page.locator("#rival").isVisible()));
    await visit.finish();
    await visit.shows(/The rival won/);
    await visit.choose("Share link");
    assert.match(await visit.page.locator("#invitation").textContent(), /^Ack-Ack, Phantoms Five: \d+, against your \d+\. Beat this:$/);
    await visit.page.goto(await visit.page.locator("#link").inputValue());
    await visit.told(/Phantoms Five: \d/);
  });
});

test("gauges never make the picture smaller, and show only where there is room", async () => {
  for (const [size, hasRoom] of [[DESKTOP, true], [phone(390, 844), true], [phone(320, 480), false]]) {
    const boxes = [];
    for (const gauges of [true, false]) {
      await site.visit("#game=sabotage", { ...size, stored: { "ackack/settings/gauges": String(gauges) } }, async (visit) => {
        await visit.choose("Start$", "Play");
        assert.equal(await visit.page.getByText("Men on left").isVisible(), gauges && hasRoom);
        boxes.push((await visit.page.locator("#screen").boundingBox()).width);
      });
    }
    assert.equal(boxes[0], boxes[1]);
  }
});
