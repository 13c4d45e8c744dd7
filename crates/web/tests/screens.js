// A walk through every screen, for the layout tests and for looking at them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, ROOT, phone } from "./visit.js";

export const SIZES = [phone(320, 480), phone(375, 553), phone(568, 280), phone(640, 360), { viewport: { width: 950, height: 700 } }, DESKTOP];
export const FIRST_RELEASE = JSON.parse(readFileSync(join(ROOT, "crates/storage/tests/stored/1/local-storage.json")));

/** Calls `look` with the name of each screen, as it shows. */
export async function walk(visit, look) {
  const at = async (name, ...buttons) => {
    await visit.choose(...buttons);
    await look(name);
  };
  await at("launcher");
  await at("daily", "Daily");
  await at("challenges", "Back", "Challenges");
  await at("challenge", "Lowest");
  await at("challenge in play", "Play");
  await visit.finish();
  await at("challenge's result");
  await at("scores", "Challenges", "Back", "Scores");
  await at("statistics", "Statistics");
  await at("replays", "Back", "Back", "Replays");
  await at("one replay", "Bomber");
  await at("delete", "Delete");
  await at("backup", "No", "Back$", "Backup");
  await at("about", "Back$", "Back$", "About");
  await at("settings", "Back", "Settings");
  await at("controls", "Controls");
  await at("rebinding", "Fire");
  await at("tour", "Cancel", "Back$", "Back$", "Tour");
  await at("figure with bits", "1\\.");
  await at("figure with sliders", "Contents", "3\\.");
  await at("lesson", "Next", "Next", "Next", "Next");
  await at("lesson menu", "Menu");
  await at("title", "Quit to launcher", "Phantoms Five");
  await at("instructions", "Start$");
  await at("bugs", "Bugs");
  await at("maps", "Back", "Maps");
  await at("map", "harbour");
  await at("map report", "Report");
  await at("practice", "Back", "Back", "Back", "Practice");
  await at("play", "Back", "Play");
  await at("pause", "Pause");
  await at("restart", "Restart");
  await at("question", "No", "Step through");
  await visit.choose("No");
  const rewind = await visit.within('[data-tool="rewind"]', 0.5, 0.5);
  await visit.wait(2200);
  await (visit.isTouched ? visit.touch("touchStart", rewind) : visit.page.keyboard.down("Backspace"));
  await visit.settle();
  await look("rewind");
  await (visit.isTouched ? visit.touch("touchEnd") : visit.page.keyboard.up("Backspace"));
  await visit.choose("No");
  await visit.finish();
  await at("signing");
  await at("result", "Done");
  await at("race", "Beat this");
  await visit.finish();
  await at("race's result", ...(await visit.page.locator("#menu input").isVisible() ? ["Done"] : []));
  await at("stored race", "Scores", "Races", "Phantoms");
  await at("watching", "Back", "Back", "Back", "Watch the replay");
  await at("watching with X-ray", "X-ray");
  await at("playing with X-ray", "Take over", "X-ray");
  await at("stepping", "Pause");
}
