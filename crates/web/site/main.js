// Starts the arcade and keeps it turning. All game and menu logic is in the WebAssembly.

import init, { Arcade } from "./ackack.js";
import { element } from "./dom.js";
import { listen } from "./events.js";
import { Gamepads } from "./gamepads.js";
import { Page } from "./page.js";
import { PanelView } from "./panel.js";
import { Screen } from "./screen.js";
import { Shelf } from "./shelf.js";
import { Speaker } from "./speaker.js";

/** Anything due sooner than this many milliseconds waits for the display, and not for a timer. */
const SOON = 120;

const page = new Page();
const { memory } = await init().catch((error) => {
  page.warn("The games could not be loaded. They need a browser with WebAssembly.");
  throw error;
});

const epoch = performance.now();
const arcade = new Arcade(new Shelf(), page);
const speaker = new Speaker(Arcade.sample_rate(), () => act(() => {}));
const gamepads = new Gamepads(arcade);
const panel = new PanelView(act);
const screen = new Screen(memory, act);
let frameRequest = 0;
let timer = 0;

/**
 * Does something to the arcade at the present time, and then shows what came of it.
 * @type {import("./events.js").Act}
 */
function act(action) {
  arcade.set_time(performance.now() - epoch);
  action(arcade);
  frameRequest ||= requestAnimationFrame(turn);
}

function turn() {
  frameRequest = 0;
  clearTimeout(timer);
  const now = performance.now() - epoch;
  arcade.set_time(now);
  const hasGamepad = gamepads.poll();
  const wake = arcade.advance() ?? Infinity;
  if (speaker.hasRoom()) speaker.play(arcade.take_sound());
  screen.show(arcade.paint(panel), arcade.pixels());
  page.showState(arcade.is_playing(), arcade.is_muted(), speaker.isBlocked());

  if (hasGamepad || wake - now < SOON) frameRequest ||= requestAnimationFrame(turn);
  else if (wake < Infinity) timer = setTimeout(() => act(() => {}), wake - now);
}

listen(act, screen, speaker);
element("screen", HTMLCanvasElement).focus({ preventScroll: true });
// Without a worker, as on plain HTTP, all but playing offline still works.
navigator.serviceWorker?.register("worker.js").catch(() => {});
