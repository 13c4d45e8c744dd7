// Passes on what the visitor and the browser do.

import { element } from "./dom.js";

/** @typedef {(action: (arcade: import("./ackack.js").Arcade) => void) => void} Act */

const canvas = element("screen", HTMLCanvasElement);
const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

/**
 * @param {Act} act
 * @param {import("./screen.js").Screen} screen
 * @param {import("./speaker.js").Speaker} speaker
 */
export function listen(act, screen, speaker) {
  listenToKeys(act);
  listenToPointers(act, screen);
  listenToButtons(act, speaker);
  listenToFiles(act);
  listenToBrowser(act);
  // Browsers allow sound only after one of these.
  for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) addEventListener(type, () => speaker.start(), true);
}

/** @param {Act} act */
function listenToKeys(act) {
  canvas.addEventListener("keydown", (event) => act((arcade) => {
    if (arcade.key_down(event.code, event.key, event.ctrlKey || event.altKey || event.metaKey)) event.preventDefault();
  }));
  addEventListener("keyup", (event) => act((arcade) => arcade.key_up(event.code)));
  canvas.addEventListener("focus", () => act((arcade) => arcade.focus(true)));
  canvas.addEventListener("blur", () => act((arcade) => arcade.focus(false)));
}

/**
 * @param {Act} act
 * @param {import("./screen.js").Screen} screen
 */
function listenToPointers(act, screen) {
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerdown") canvas.focus({ preventScroll: true });
      if (event.pointerType === "mouse") return;
      // This also keeps the browser from following a touch with mouse events.
      event.preventDefault();
      act((arcade) => arcade.touch(event.pointerId, type, ...screen.placeOf(event)));
    });
  }
  // The mouse aims from anywhere on the page, so that it need not be kept within the picture.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") act((arcade) => arcade.pointer(...screen.placeOf(event)));
  });
  canvas.addEventListener("mousedown", (event) => act((arcade) => {
    arcade.pointer(...screen.placeOf(event));
    arcade.click(event.button, true);
  }));
  addEventListener("mouseup", (event) => act((arcade) => arcade.click(event.button, false)));
  for (const target of document.querySelectorAll("#screen, .thumb, [data-hold]")) {
    target.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  const strip = element("strip", HTMLElement);
  for (const type of POINTER_EVENTS.slice(0, 2)) {
    strip.addEventListener(type, (event) => {
      event.preventDefault();
      // A thumb cannot reach the very ends, so the range stops short of them.
      const { left, width } = strip.getBoundingClientRect();
      const along = Math.min(Math.max(((event.clientX - left) / width - 0.06) / 0.88, 0), 1);
      strip.style.setProperty("--along", String(along));
      act((arcade) => arcade.strip(along));
    });
  }
}

/**
 * @param {Act} act
 * @param {import("./speaker.js").Speaker} speaker
 */
function listenToButtons(act, speaker) {
  // A press on any of these leaves the keyboard with the game, which would otherwise pause.
  for (const target of document.querySelectorAll("#toolbar, #layers, .thumb")) {
    target.addEventListener("mousedown", (event) => event.preventDefault());
  }
  for (const button of document.querySelectorAll("[data-tap]")) {
    const name = button.getAttribute("data-tap") ?? "";
    button.addEventListener("click", () => {
      // The press that starts blocked sound must not also mute it.
      if (name === "mute" && speaker.hasJustStarted()) return;
      canvas.focus({ preventScroll: true });
      act((arcade) => [true, false].forEach((isDown) => arcade.button(name, isDown)));
    });
  }
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-hold]"))) {
    const hold = (/** @type {boolean} */ isDown) => {
      if (button.classList.contains("held") === isDown) return;
      button.classList.toggle("held", isDown);
      act((arcade) => arcade.button(button.dataset.hold ?? "", isDown));
    };
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      hold(true);
    });
    button.addEventListener("keydown", (event) => hold(event.key === " " || event.key === "Enter"));
    for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) button.addEventListener(type, () => hold(false));
  }
}

/** @param {Act} act */
function listenToFiles(act) {
  const open = (/** @type {File | undefined} */ file) => act((arcade) => {
    if (!file || !arcade.admits_file(file.size)) return;
    canvas.focus();
    // A file that cannot be read, such as a folder, is reported as not being a replay.
    file.text().catch(() => "").then((text) => act(() => arcade.watch(file.name, text)));
  });
  const chooser = element("file", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    open(file);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/** @param {Act} act */
function listenToBrowser(act) {
  const follow = () => act((arcade) => arcade.follow(location.hash.slice(1)));
  follow();
  addEventListener("hashchange", follow);
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#guide a"))) {
    link.addEventListener("click", () => {
      if (link.hash === location.hash) follow();
      scrollTo(0, 0);
      requestAnimationFrame(() => canvas.focus({ preventScroll: true }));
    });
  }

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const heedCalm = () => act((arcade) => arcade.reduce_motion(calm.matches));
  heedCalm();
  calm.addEventListener("change", heedCalm);

  addEventListener("storage", () => act((arcade) => arcade.storage_changed()));
  addEventListener("gamepadconnected", () => act(() => {}));
  addEventListener("gamepaddisconnected", () => act((arcade) => arcade.pad_gone()));
  addEventListener("pagehide", () => act((arcade) => arcade.suspend()));
  document.addEventListener("visibilitychange", () => act((arcade) => document.hidden && arcade.suspend()));
}
