import { element, setText } from "./dom.js";

const arcade = element("arcade", HTMLElement);
const sound = element("sound", HTMLButtonElement);
const link = element("link", HTMLInputElement);
const copy = element("copy", HTMLButtonElement);
const warning = element("warning", HTMLElement);
const announcer = element("announcer", HTMLElement);

/** What the arcade asks of the page around it. */
export class Page {
  /** @type {string[]} */
  #unspoken = [];

  constructor() {
    element("fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
    warning.addEventListener("click", () => setText(warning, ""));
    copy.addEventListener("click", () => {
      link.select();
      navigator.clipboard?.writeText(link.value).then(() => setText(copy, "Copied"), () => {});
    });
  }

  /** The local time, as 2027-01-02-193000-123. */
  timestamp() {
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    return local.toISOString().replace(/[T.]/g, "-").replace(/[:Z]/g, "");
  }

  entropy() {
    return crypto.getRandomValues(new Uint32Array(1))[0];
  }

  /**
   * @param {string} name
   * @param {Blob | Uint8Array<ArrayBuffer>} contents
   */
  download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} rgba
   * @param {number} width
   */
  downloadPicture(name, rgba, width) {
    const image = new ImageData(new Uint8ClampedArray(rgba), width);
    const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    canvas.toBlob((png) => png && this.download(name, png));
  }

  toggleFullscreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : arcade.requestFullscreen?.();
    change?.catch(() => this.warn("The browser would not go fullscreen."));
  }

  chooseFile() {
    this.#later(() => element("file", HTMLInputElement).click());
  }

  /** @param {string} fragment */
  share(fragment) {
    link.value = new URL(`#${fragment}`, location.href).href;
    setText(copy, "Copy");
    this.#later(() => element("share", HTMLDialogElement).showModal());
  }

  /** @param {string} text */
  announce(text) {
    this.#unspoken.push(text);
  }

  /** @param {string} text */
  warn(text) {
    setText(warning, text);
  }

  /**
   * @param {boolean} isPlaying
   * @param {boolean} isMuted
   * @param {boolean} isBlocked Whether the browser has yet to allow sound.
   */
  showState(isPlaying, isMuted, isBlocked) {
    arcade.classList.toggle("playing", isPlaying);
    sound.classList.toggle("blocked", isBlocked && !isMuted);
    setText(sound, isMuted ? "Sound off" : isBlocked ? "Start sound" : "Sound on");
    if (this.#unspoken.length > 0) announcer.textContent = this.#unspoken.splice(0).slice(-2).join(" ");
  }

  /**
   * Moving the focus sends the arcade an event, which it cannot take in the middle of a call.
   * @param {() => void} action
   */
  #later(action) {
    queueMicrotask(action);
  }
}
