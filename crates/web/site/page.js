// Shows each part of the view that has changed.

import { showBar, showTime } from "./bar.js";
import { element, patch, tree } from "./dom.js";
import { showGauges } from "./gauges.js";
import { showMenu } from "./menu.js";
import { showPanel } from "./panel.js";

/** @import { Address, Part, Status, Switch, Thumbs } from "./model.js" */

const arcade = element("arcade", HTMLElement);

export class Page {
  /** Whether a finger was used last. */
  isTouched = false;
  /** @type {Switch[]} */
  #tools = [];
  #isSoundBlocked = true;

  /** @param {Part} change */
  show({ part, model }) {
    arcade.classList.toggle(`has-${part}`, model !== undefined);
    switch (part) {
      case "shape": return arcade.style.setProperty("--shape", String(model));
      case "menu": return showMenu(model, this.isTouched);
      case "bar": return showBar(model);
      case "time": return showTime(model);
      case "panel": return showPanel(model);
      case "gauges": return showGauges(model);
      case "tools": return this.#showTools(model);
      case "status": return showStatus(model);
      case "thumbs": return model && showThumbs(model);
      case "address": return showAddress(model);
    }
  }

  /**
   * @param {boolean} isPlaying
   * @param {boolean} isSoundBlocked Whether the browser has yet to allow sound.
   */
  showState(isPlaying, isSoundBlocked) {
    arcade.classList.toggle("playing", isPlaying);
    if (isSoundBlocked === this.#isSoundBlocked) return;
    this.#isSoundBlocked = isSoundBlocked;
    this.#showTools(this.#tools);
  }

  /** Whether the player wants sound. */
  wantsSound() {
    return this.#tools.some(({ id, isOn }) => id === "mute" && isOn);
  }

  /** @param {Switch[]} tools */
  #showTools(tools) {
    this.#tools = tools;
    for (const button of element("toolbar", HTMLElement).querySelectorAll("button")) {
      const tool = tools.find(({ id }) => id === button.dataset.tool);
      button.hidden = !tool;
      if (!tool) continue;
      const isBlocked = tool.id === "mute" && Boolean(tool.isOn) && this.#isSoundBlocked;
      const icon = tool.icon;
      button.classList.toggle("blocked", isBlocked);
      if (tool.id === "xray") button.setAttribute("aria-pressed", String(tool.isOn));
      const label = tree("span", {}, isBlocked ? "Start sound" : tool.label);
      patch(button, [tree("svg", { "aria-hidden": true }, tree("use", { href: `#icon-${icon}` })), label]);
    }
  }
}

/** @param {Status} status */
function showStatus({ tag, text, isHint, isError }) {
  patch(element("tag", HTMLElement), [tag]);
  patch(element("hint", HTMLElement), isHint ? [text] : []);
  // Only this one is read out as it changes.
  patch(element("message", HTMLElement), isHint ? [] : [text]);
  element("message", HTMLElement).classList.toggle("error", isError);
}

/** @param {Thumbs} thumbs */
function showThumbs([strip, fire, space]) {
  for (const [id, words] of Object.entries({ strip: strip && `◀\uFE0E ${strip} ▶\uFE0E`, fire, space })) {
    element(id, HTMLElement).hidden = !words;
    patch(element(id, HTMLElement), [words ?? ""]);
  }
}

/** @param {Address} address */
function showAddress({ fragment, isStep }) {
  const url = fragment ? `#${fragment}` : location.pathname + location.search;
  try {
    history[isStep ? "pushState" : "replaceState"](null, "", url);
  } catch {
    // Safari refuses if the address changes very often. The game goes on without it.
  }
}
