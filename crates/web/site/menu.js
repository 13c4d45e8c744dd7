// A menu as HTML. The arcade moves the highlight, and the keyboard's focus follows it.

import { element, patch, tree } from "./dom.js";
import { calendarTree, graphTree, legendTree, medalsTree } from "./figures.js";

/** @import { Block, Item, Lettering, Menu } from "./model.js" */

const menuElement = element("menu", HTMLElement);
let shown = { title: "", chosen: "" };

function showWhetherItGoesOn() {
  const body = document.getElementById("menu-body");
  body?.classList.toggle("goes-on", body.scrollTop + body.clientHeight < body.scrollHeight - 4);
}

menuElement.addEventListener("scroll", showWhetherItGoesOn, true);
new ResizeObserver(showWhetherItGoesOn).observe(menuElement);

/** @param {Lettering} lettering */
function letters({ text, path, width }) {
  const picture = tree("svg", { viewBox: `0 0 ${width} 8`, preserveAspectRatio: "xMinYMid", "aria-hidden": true }, tree("path", { d: path }));
  return [tree("span", { class: "unseen" }, text), picture];
}

/**
 * @param {Item} item
 * @param {boolean} isChosen
 */
export function itemTree({ id, kind, label, value, details, lettering }, isChosen = false) {
  const attributes = { type: "button", "data-item": id, class: isChosen ? `${kind} chosen` : kind };
  const spans = details.map((detail) => tree("span", { class: "detail" }, detail));
  switch (kind) {
    case "sign":
      return tree("button", { ...attributes, "aria-label": label, title: label }, sign(value));
    case "choice":
      return tree("div", { class: attributes.class, "data-item": id },
        tree("span", {}, label),
        tree("button", { type: "button", "data-item": id, "data-back": "", tabindex: -1, "aria-label": `${label}: previous` }, sign("◀")),
        tree("button", { type: "button", "data-item": id, "aria-label": `${label}: ${value}` }, tree("span", {}, value), sign("▶")));
    case "field":
      return tree("label", { class: kind }, label, tree("input", {
        "data-item": id, maxlength: 3, placeholder: "---", autocapitalize: "characters", autocomplete: "off", autocorrect: "off",
        spellcheck: false, enterkeyhint: "done",
      }));
    case "challenge":
      return tree("button", attributes, tree("span", {}, label), tree("span", { class: value && `medal ${value}` }, value));
    case "card":
      return tree("button", attributes, tree("span", { class: "name" }, ...(lettering ? letters(lettering) : [])), ...spans);
    default:
      return tree("button", attributes, tree("span", {}, label), ...spans);
  }
}

/**
 * Some phones would draw a bare arrow as an emoji.
 * @param {string} character
 */
function sign(character) {
  return tree("span", { "aria-hidden": true }, `${character}\uFE0E`);
}

/**
 * @param {Block} block
 * @param {string} chosen
 */
function blockTree(block, chosen) {
  if ("row" in block) return tree("div", { class: "row" }, ...block.row.map((item) => itemTree(item, item.id === chosen)));
  if ("link" in block) return tree("a", { href: block.link, target: "_blank", rel: "noopener" }, new URL(block.link).host);
  if ("legend" in block) return legendTree(block.legend);
  if ("graph" in block) return graphTree(block.graph);
  if ("medals" in block) return medalsTree(block.medals);
  if ("calendar" in block) return calendarTree(block.calendar);
  if ("text" in block) return tree(block.text[0] === "heading" ? "h3" : "p", { class: block.text[0] }, block.text[1]);
  return tree("dl", {}, ...block.facts.map(([name, value]) => tree("div", {}, tree("dt", {}, name), tree("dd", {}, value))));
}

/**
 * @param {Menu | undefined} menu
 * @param {boolean} isTouched Whether a finger is in use. Focusing a field would then raise a keyboard over the result.
 */
export function showMenu(menu, isTouched) {
  const last = shown;
  shown = { title: menu?.title.text ?? "", chosen: menu?.chosen ?? "" };
  const hadFocus = menuElement.contains(document.activeElement);
  menuElement.hidden = !menu;
  if (!menu) {
    patch(menuElement, []);
    if (hadFocus) element("screen", HTMLElement).focus({ preventScroll: true });
    return;
  }
  menuElement.classList.toggle("launcher", menu.isLauncher);
  const blocks = [tree("h2", { id: "menu-title" }, ...letters(menu.title)), ...menu.blocks.map((block) => blockTree(block, menu.chosen))];
  const text = menu.blocks.flatMap((block) => ("row" in block ? block.row : [])).find((item) => item.kind === "field")?.value;
  // These stay in view while the rest scrolls. A field comes just before its Done.
  const lastRows = menu.isLauncher ? [] : blocks.splice(text === undefined ? -1 : -2);
  // A page that has only text to scroll must still be reachable by keys.
  patch(menuElement, [tree("div", { id: "menu-body", tabindex: menu.blocks.filter((block) => "row" in block).length > lastRows.length ? -1 : 0 }, ...blocks), ...lastRows]);
  const body = element("menu-body", HTMLElement);

  const field = menuElement.querySelector("input");
  if (field && field.value !== text) field.value = text ?? "";
  if (last.title !== shown.title) body.scrollTop = 0;
  showWhetherItGoesOn();

  const chosen = menuElement.querySelector(`:is(button, input)[data-item="${menu.chosen}"]:not([data-back])`);
  const hasMoved = last.title !== shown.title || last.chosen !== shown.chosen;
  const hasLostFocus = hadFocus && !menuElement.contains(document.activeElement);
  if (!(chosen instanceof HTMLElement) || !(hasMoved || hasLostFocus) || (isTouched && chosen === field)) return;
  chosen.focus({ preventScroll: true });
  // Under a finger or a mouse, the item is in view already, and must not slide away.
  if (!isTouched && !chosen.matches(":hover")) chosen.scrollIntoView({ block: "nearest" });
}
