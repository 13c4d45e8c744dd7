// The gauges beside a game, and its rival's picture.

import { element, patch, tree } from "./dom.js";

const rival = element("rival", HTMLCanvasElement);

/** @param {import("./model.js").Gauges | undefined} model */
export function showGauges(model) {
  const [hasRival, gauges] = model ?? [false, []];
  element("gauges", HTMLElement).hidden = !model;
  rival.hidden = !hasRival;
  patch(element("readings", HTMLElement), gauges.map(([label, value, fill, isAlarming]) =>
    tree("p", { class: isAlarming ? "alarming" : null }, label, tree("b", {}, value),
      tree("svg", { "aria-hidden": true }, ...(fill === undefined ? [] : [100, fill].map((part) => tree("rect", { width: `${part}%`, height: "100%" })))))));
}

/**
 * @param {import("./ackack.js").Arcade} arcade
 * @param {WebAssembly.Memory} memory
 */
export function paintRival(arcade, memory) {
  const { width, height } = rival;
  const pixels = arcade.paint_rival(width, height);
  if (pixels) rival.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(memory.buffer, pixels, width * height * 4), width), 0, 0);
}
