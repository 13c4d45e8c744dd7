// What the arcade asks of the page, once a call has returned.

import { element, patch } from "./dom.js";

const link = element("link", HTMLInputElement);
const invitation = element("invitation", HTMLElement);
const copy = element("copy", HTMLButtonElement);
const dialog = element("share", HTMLDialogElement);

addEventListener("popstate", () => dialog.close());

copy.addEventListener("click", () => {
  link.select();
  navigator.clipboard?.writeText(`${invitation.textContent} ${link.value}`.trimStart()).then(() => patch(copy, ["Copied"]), () => {});
});

/** @param {{text: string, url: string}} shared */
function showLink({ text, url }) {
  patch(invitation, [text]);
  link.value = url;
  patch(copy, ["Copy"]);
  dialog.showModal();
}

/** @type {Record<string, (texts: string[], act: import("./model.js").Act) => void>} */
const REQUESTS = {
  announce: (texts) => patch(element("announcer", HTMLElement), texts),
  chooseFile: () => element("file", HTMLInputElement).click(),
  fullscreen(_, act) {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch(() => act((arcade) => arcade.warn("The browser would not go fullscreen.")));
  },
  share([text, fragment]) {
    const shared = { title: "Ack-Ack", text, url: new URL(fragment, location.href).href };
    if (!navigator.share) return showLink(shared);
    navigator.share(shared).catch((error) => error.name === "AbortError" || showLink(shared));
  },
  async persist(_, act) {
    const persists = await navigator.storage?.persist?.().catch(() => false);
    act((arcade) => arcade.storage_persists(Boolean(persists), true));
  },
};

/**
 * @param {[name: string, texts: string[]][]} requests
 * @param {import("./model.js").Act} act
 */
export function obey(requests, act) {
  for (const [name, texts] of requests) REQUESTS[name](texts, act);
}
