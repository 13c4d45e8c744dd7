// Every screen, at every size.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import axe from "axe-core";
import { FIRST_RELEASE, SIZES, walk } from "./screens.js";
import { openSite } from "./visit.js";

const site = await openSite();
after(site.close);

/** Runs in the page. A control in a menu or the panel may first be scrolled to, unless it is the field for initials. */
function findFaults() {
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const isWithin = (box, { left, top, right, bottom }) => box.left > left - 1 && box.top > top - 1 && box.right < right + 1 && box.bottom < bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const control of [...document.querySelectorAll("button, input, a, .thumb, #screen")].filter(isShown)) {
    const name = control.getAttribute("aria-label") ?? control.textContent;
    const scroller = control.matches("#menu input") ? null : control.closest("#menu-body, #panel");
    const scrolled = scroller?.scrollTop;
    if (scroller) scroller.scrollTop += control.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    const row = control.closest("#layers");
    if (row) row.scrollLeft += control.getBoundingClientRect().left - row.getBoundingClientRect().left;
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is ${box.width} by ${box.height}`);
    if (!isWithin(box, screen) || (scroller && !isWithin(box, scroller.getBoundingClientRect()))) faults.push(`${name} is cut off`);
    if (control.scrollWidth > control.clientWidth + 1 && control.tagName !== "INPUT") faults.push(`${name} is too narrow for its words`);
    for (const [across, down] of [[0.5, 0.5], [0.06, 0.5], [0.94, 0.5], [0.5, 0.06], [0.5, 0.94]]) {
      const above = document.elementFromPoint(box.left + across * box.width, box.top + down * box.height);
      if (!control.contains(above)) faults.push(`${name} is under ${above?.outerHTML.slice(0, 60)}`);
    }
    if (scroller) scroller.scrollTop = scrolled;
  }
  const picture = document.getElementById("screen").getBoundingClientRect();
  if (Math.abs(picture.width / picture.height - 1.25) > 0.02) faults.push("the picture is out of shape");
  if (document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls");
  return faults;
}

// A walk is mostly waiting, so several can share the time.
describe("the layout", { concurrency: 3 }, () => {
  for (const size of SIZES) {
    const { width, height } = size.viewport;
    test(`at ${width}x${height} no control is small, cut off or covered, and axe-core finds nothing`, () => site.visit("", { ...size, stored: FIRST_RELEASE }, async (visit) => {
      const faults = [];
      await visit.page.evaluate(axe.source);
      await walk(visit, async (screen) => {
        const found = await visit.page.evaluate(findFaults);
        const { violations, passes } = await visit.page.evaluate(() => globalThis.axe.run());
        assert.ok(passes.length > 15);
        faults.push(...[...found, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)].map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    }));
  }
});
