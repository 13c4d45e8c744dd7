// The replay bar: a real slider, with the game's events marked on it.

import { element, patch, tree } from "./dom.js";
import { markTrees } from "./figures.js";
import { itemTree } from "./menu.js";

const bar = element("bar", HTMLElement);
const slider = element("slider", HTMLInputElement);

/** @param {import("./model.js").Bar | undefined} model */
export function showBar(model) {
  bar.hidden = !model;
  element("track", HTMLElement).hidden = !model?.isTimed;
  slider.disabled = !model?.buttons.length;
  patch(element("bar-buttons", HTMLElement), model?.buttons.map((item) => itemTree(item)) ?? []);
  patch(element("marks", SVGElement), markTrees(model?.marks ?? []));
}

/** @param {import("./model.js").Time} time */
export function showTime({ at, time, frame, speed }) {
  if (!slider.matches(":active")) slider.valueAsNumber = at;
  slider.style.setProperty("--at", String(at));
  slider.setAttribute("aria-valuetext", time);
  patch(element("time", HTMLElement), [tree("span", {}, speed ? `${time} at ${speed}` : time), tree("span", {}, `frame ${frame}`)]);
}

/** @param {import("./model.js").Act} act */
export function listenToBar(act) {
  let isHeld = false;
  const letGo = () => {
    if (isHeld) act((arcade) => arcade.scrub(undefined));
    isHeld = false;
  };
  slider.addEventListener("pointerdown", () => (isHeld = true));
  // A screen reader moves it without holding it.
  slider.addEventListener("input", () => act((arcade) => [slider.valueAsNumber, ...(isHeld ? [] : [undefined])].forEach((at) => arcade.scrub(at))));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, letGo);
}
