// Starts the arcade and keeps it turning. All game and menu logic is in the WebAssembly.

import { Arcade } from "./ackack.js";
import { listenToArticle } from "./article.js";
import { listenToBar } from "./bar.js";
import { element } from "./dom.js";
import { Gamepads } from "./gamepads.js";
import { listenToButtons, listenToFingers, listenToKeys, listenToMouse } from "./input.js";
import { load } from "./load.js";
import { Page } from "./page.js";
import { listenToPanel } from "./panel.js";
import { obey } from "./requests.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { listenToBrowser, listenToFiles } from "./system.js";

// For the tests and the benchmark.
export { Arcade, verify } from "./ackack.js";

/** Anything due sooner than this many milliseconds waits for the display, and not for a timer. */
const SOON = 120;

const { memory } = await load().catch((error) => {
  element("message", HTMLElement).textContent = "The games could not be loaded. They need a browser with WebAssembly.";
  throw error;
});

// A panic is a trap, after which the arcade takes no more calls.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) element("message", HTMLElement).textContent = "The game has failed. Reload the page to go on.";
});

const epoch = performance.now();
const arcade = new Arcade();
const page = new Page();
const speaker = new Speaker(Arcade.sample_rate(), () => act(() => {}));
const gamepads = new Gamepads(arcade);
const screen = new Screen(memory, arcade);
let frameRequest = 0;
let timer = 0;

/** @type {import("./model.js").Act} */
function act(action) {
  arcade.set_time(performance.now() - epoch);
  action(arcade);
  // Sharing, choosing a file and fullscreen are allowed only during the press that asked for them.
  obey(arcade.take_requests(), act);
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
  obey(arcade.take_requests(), act);
  for (const part of arcade.take_changes()) page.show(part);
  page.showState(arcade.is_playing(), speaker.isBlocked());
  screen.paint();

  if (hasGamepad || wake - now < SOON) frameRequest ||= requestAnimationFrame(turn);
  else if (wake < Infinity) timer = setTimeout(() => act(() => {}), wake - now);
}

listenToKeys(act);
listenToMouse(act, screen);
listenToFingers(act, screen, page);
listenToButtons(act, speaker, page);
listenToBar(act);
listenToPanel(act);
listenToArticle(act);
listenToFiles(act);
listenToBrowser(act);
// Without a worker, as on plain HTTP, all but playing offline still works.
navigator.serviceWorker?.register("worker.js").catch(() => {});
