import { element, setText } from "./dom.js";

const panel = element("panel", HTMLElement);
const layers = element("layers", HTMLElement);
const tables = element("tables", HTMLElement);

/**
 * Gives `parent` one child for each text, changing only what differs.
 * @param {Element} parent
 * @param {string} tag
 * @param {string[]} texts
 */
function fill(parent, tag, texts) {
  texts.forEach((text, index) => setText(parent.children[index] ?? parent.appendChild(document.createElement(tag)), text));
  trim(parent, texts.length);
}

/**
 * @param {Element} parent
 * @param {number} count
 */
function trim(parent, count) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
}

/** X-ray's panel as HTML. The arcade describes it a piece at a time: begin, tables and rows, end. */
export class PanelView {
  /** @type {{title: string, columns: string[], rows: {cells: string[], isPicked: boolean}[]}[]} */
  #tables = [];

  /** @param {import("./events.js").Act} act */
  constructor(act) {
    layers.addEventListener("click", ({ target }) => {
      const layer = [...layers.children].findIndex((button) => button === target);
      if (layer >= 0) act((arcade) => arcade.layer(layer));
    });
    tables.addEventListener("pointerover", ({ target }) => {
      const row = [...tables.querySelectorAll("tbody tr")].findIndex((row) => target instanceof Node && row.contains(target));
      act((arcade) => arcade.hover(row < 0 ? undefined : row));
    });
    tables.addEventListener("pointerleave", () => act((arcade) => arcade.hover(undefined)));
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {string} names
   * @param {number} layer
   * @param {string} legend
   */
  begin(title, text, names, layer, legend) {
    setText(element("panel-title", HTMLElement), title);
    setText(element("panel-text", HTMLElement), text);
    setText(element("legend", HTMLElement), legend);
    fill(layers, "button", names.split("\t"));
    [...layers.children].forEach((button, index) => button.setAttribute("aria-pressed", String(index === layer)));
  }

  /**
   * @param {string} title
   * @param {string} columns
   */
  table(title, columns) {
    this.#tables.push({ title, columns: columns ? columns.split("\t") : [], rows: [] });
  }

  /**
   * @param {string} cells
   * @param {boolean} isPicked
   */
  row(cells, isPicked) {
    this.#tables.at(-1)?.rows.push({ cells: cells.split("\t"), isPicked });
  }

  /** @param {boolean} isOpen */
  end(isOpen) {
    panel.hidden = !isOpen;
    element("arcade", HTMLElement).classList.toggle("xray", isOpen);
    element("xray", HTMLElement).setAttribute("aria-pressed", String(isOpen));
    trim(tables, this.#tables.length);
    this.#tables.splice(0).forEach(({ title, columns, rows }, index) => {
      const table = tables.querySelectorAll("table")[index] ?? tables.appendChild(document.createElement("table"));
      const [head, body] = [table.createTHead(), table.tBodies[0] ?? table.createTBody()];
      setText(table.createCaption(), title);
      fill(head.rows[0] ?? head.insertRow(), "th", columns);
      head.hidden = columns.length === 0;
      trim(body, rows.length);
      rows.forEach(({ cells, isPicked }, index) => {
        const row = body.rows[index] ?? body.insertRow();
        fill(row, "td", cells);
        row.classList.toggle("picked", isPicked);
      });
    });
  }
}
