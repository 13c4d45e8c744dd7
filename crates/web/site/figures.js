// The drawn parts of a menu: a legend, a graph, medals and a calendar.

import { tree } from "./dom.js";

/** @import { Calendar, Graph, LegendEntry, Mark, Medal } from "./model.js" */

/** @param {Mark[]} marks */
export function markTrees(marks) {
  return marks.map(([at, text, isSetback]) =>
    tree("rect", { x: `${100 * at}%`, width: 2, height: "100%", class: isSetback ? "setback" : null }, tree("title", {}, text)));
}

/** @param {LegendEntry[]} entries */
export function legendTree(entries) {
  return tree("ul", { class: "legend" }, ...entries.map(({ name, meaning, size: [width, height], paths }) => tree("li", {},
    tree("svg", { viewBox: `0 0 ${width} ${height}`, height: 3 * height, "aria-hidden": true }, ...paths.map(([color, d]) => tree("path", { class: color, d }))),
    tree("b", {}, name),
    meaning)));
}

/** @param {Graph} graph */
export function graphTree({ heights, rival, marks, caption, length }) {
  const lines = Object.entries({ rival, own: heights }).map(([name, line]) =>
    tree("path", { class: name, d: line.map((height, step) => `${step ? `H${step}V` : "M0 "}${100 - height}`).join("") }));
  return tree("figure", { class: "graph" },
    tree("svg", { viewBox: `0 0 ${heights.length - 1} 100`, preserveAspectRatio: "none", "aria-hidden": true }, ...lines),
    tree("svg", { class: "marks", "aria-hidden": true }, ...markTrees(marks)),
    tree("figcaption", {}, tree("span", {}, caption), tree("span", {}, length)));
}

/** @param {Medal[]} medals */
export function medalsTree(medals) {
  return tree("ul", { class: "medals" }, ...medals.map(([name, count, isWon]) =>
    tree("li", { class: `medal ${name}${isWon ? "" : " wanted"}` }, `${name} ${count}`, tree("span", { class: "unseen" }, isWon ? ", won" : ""))));
}

/** @param {Calendar} calendar */
export function calendarTree([weekdays, days]) {
  return tree("ul", { class: "calendar" },
    ...weekdays.map((name) => tree("li", { class: "weekday", "aria-hidden": true }, name)),
    ...days.map(([label, isPlayed, isShown]) =>
      tree("li", { class: isPlayed ? "played" : null, "aria-current": isShown ? "date" : null }, label, tree("span", { class: "unseen" }, isPlayed ? ", played" : ""))));
}
