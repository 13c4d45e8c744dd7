import { element } from "./dom.js";
import { paintRival } from "./gauges.js";

const canvas = element("screen", HTMLCanvasElement);

/** The canvas, kept at one pixel to each of the display's, so that the arcade's scaling is the only one. */
export class Screen {
  #memory;
  #arcade;
  #context = canvas.getContext("2d", { alpha: false });

  /**
   * @param {WebAssembly.Memory} memory
   * @param {import("./ackack.js").Arcade} arcade
   */
  constructor(memory, arcade) {
    this.#memory = memory;
    this.#arcade = arcade;
    // This clears the canvas, so it paints at once, and no black frame is seen.
    const fit = () => {
      const { width, height } = canvas.getBoundingClientRect();
      [canvas.width, canvas.height] = [width, height].map((length) => Math.max(Math.round(length * devicePixelRatio), 1));
      arcade.resize(canvas.width, canvas.height);
      this.paint();
    };
    // Zooming, or moving to another display, changes the density without changing the size.
    const watchDensity = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
      fit();
    };
    watchDensity();
    new ResizeObserver(fit).observe(canvas);
    canvas.addEventListener("contextrestored", fit);
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} Its place in the canvas's pixels.
   */
  placeOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [Math.floor(((clientX - left) * canvas.width) / width), Math.floor(((clientY - top) * canvas.height) / height)];
  }

  /** Copies the bands of rows that have changed. */
  paint() {
    paintRival(this.#arcade, this.#memory);
    const bands = this.#arcade.paint();
    if (bands.length === 0) return;
    const { width, height } = canvas;
    const image = new ImageData(new Uint8ClampedArray(this.#memory.buffer, this.#arcade.pixels(), width * height * 4), width);
    for (let band = 0; band < bands.length; band += 2) {
      this.#context?.putImageData(image, 0, 0, 0, bands[band], width, bands[band + 1] - bands[band]);
    }
  }
}
