// A grid of any shape, drawn as SVG for the eye and as a table for a screen reader. It shows what
// it is given and decides nothing about Sudoku. Colours and strokes are in board.css.
//
// Cells, houses and candidates are numbered as in the Python package. A cell is 100 units wide.

import { say, textsOf } from "./words.js";

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Grid A shape, as `grid_data` in page.py gives it.
 * @property {number} size
 * @property {string} symbols The mark of each digit.
 * @property {string[]} names The name of each cell.
 * @property {number[][]} houses The cells of each row, column, box or region, and extra house.
 *
 * @typedef {{digit: number, look?: string}} Mark Its look is one class, such as "removed".
 *
 * @typedef {object} Content What a cell holds: a digit, or pencil marks, or nothing.
 * @property {number} [digit] From 1.
 * @property {string[]} [looks] Classes of board.css, such as "given", "entered" or "wrong".
 * @property {Mark[]} [marks]
 *
 * @typedef {object} View
 * @property {Content[]} cells In reading order.
 * @property {string} [caption] For a screen reader.
 * @property {number[]} [houses] Houses to look at: shaded, with arrows.
 * @property {Record<string, number[]>} [highlights] Cells by look: "studied", "ringed", "selected".
 * @property {Children} [overlay] SVG to draw above the lines and below the digits.
 *
 * @typedef {Node | string | false | null | undefined | Children[]} Children
 */

const MARGIN = 52;
const SHADED = ["given", "placed", "differs", "supposed", "wrong"];
const STRUCK = ["removed", "excluded", "earlier"];
const ON_A_DISC = ["pattern", "on", "off", "both", "removed", "earlier"];
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** What a screen reader says for a look. */
const SPOKEN = textsOf("looks");

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/** @type {(children: Children) => (Node | string)[]} */
function flattened(children) {
  if (Array.isArray(children)) return children.flatMap(flattened);
  return children ? [children] : [];
}

/** @type {<E extends Element>(element: E, attributes: object, children: Children[]) => E} */
export function filledIn(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...flattened(children));
  return element;
}

/** @type {(tag: string, attributes: object, ...children: Children[]) => HTMLElement} */
export const html = (tag, attributes, ...children) =>
  filledIn(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: object, ...children: Children[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  filledIn(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(point: Point, attributes: object, ...children: Children[]) => SVGElement} */
export const at = ([x, y], attributes, ...children) =>
  svg("g", { transform: `translate(${x} ${y})`, ...attributes }, children);

/** @param {string | number} text */
export const label = (text) => svg("text", {}, String(text));

/** @type {(look: string, d: string) => SVGElement} */
export const path = (look, d) => svg("path", { class: look, d });

export class Board {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    this.markColumns = Math.ceil(Math.sqrt(grid.size));
    /** The radius of the disc behind a pencil mark. */
    this.radius = grid.size < 8 ? 18 : 48 / this.markColumns;
    /** Put this in the page. It stays the same from one `draw` to the next. */
    this.element = html("div", { class: `board marks-${this.markColumns}` });
  }

  /** @type {(candidate: number) => number} */
  cellOf = (candidate) => Math.floor(candidate / this.grid.size);

  /** @type {(candidate: number) => number} */
  digitOf = (candidate) => (candidate % this.grid.size) + 1;

  /** @type {(cell: number, digit: number) => number} */
  candidate = (cell, digit) => cell * this.grid.size + digit - 1;

  /** @type {(cell: number) => Point} */
  centre = (cell) => [(cell % this.grid.size) * 100 + 50, this.cellOf(cell) * 100 + 50];

  /** @type {(candidate: number) => Point} Where a pencil mark stands. */
  spot = (candidate) => {
    const [x, y] = this.centre(this.cellOf(candidate));
    const [index, columns] = [this.digitOf(candidate) - 1, this.markColumns];
    /** @type {(place: number, count: number) => number} */
    const offset = (place, count) => (place - (count - 1) / 2) * (count < 3 ? 42 : 91.5 / count);
    return [
      x + offset(index % columns, columns),
      y + offset(Math.floor(index / columns), Math.ceil(this.grid.size / columns)),
    ];
  };

  /** @type {(look: string, cells: number[]) => SVGElement} The area of any cells. */
  area(look, cells) {
    return path(look, cells.map((cell) => `M${this.centre(cell)}m-50-50h100v100h-100Z`).join(""));
  }

  /** @type {(look: string, cells: number[], inset?: number) => SVGElement} Their border. */
  outline(look, cells, inset = 0) {
    const centres = cells.map(this.centre);
    const inside = new Set(centres.map(String));
    const edges = centres.flatMap(([x, y]) =>
      SIDES.map(([dx, dy]) => {
        /** @type {(out: number, along: number) => Point} */
        const point = (out, along) => [x + dx * out + dy * along, y + dy * out + dx * along];
        /** @type {(out: number, along: number) => boolean} */
        const has = (out, along) => inside.has(String(point(100 * out, 100 * along)));
        // An edge stops short at an outer corner, and runs on at an inner one.
        /** @param {number} way */
        const reach = (way) => 50 + (has(0, way) ? Number(has(1, way)) : -1) * inset;
        return has(1, 0) ? "" : `M${point(50 - inset, -reach(-1))}L${point(50 - inset, reach(1))}`;
      }),
    );
    return path(look, edges.join(""));
  }

  /**
   * Show a view in place of the last one.
   * @param {View} view
   * @returns {HTMLElement} The board's `element`.
   */
  draw({ cells, caption = say("grid"), houses: studied = [], highlights = {}, overlay }) {
    const { size, houses, names } = this.grid;
    const all = range(size * size);
    /** @param {string} look */
    const withLook = (look) => all.filter((cell) => cells[cell].looks?.includes(look));
    const side = size * 100 + MARGIN + 28;
    const drawing = svg(
      "svg",
      { viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, "aria-hidden": true },
      this.area("shade", all),
      studied.map((house) => this.area("shade studied", houses[house])),
      SHADED.map((look) => this.area(`shade ${look}`, withLook(look))),
      Object.entries(highlights).map(([look, lit]) =>
        lit.map((cell) => this.area(`shade ${look}`, [cell])),
      ),
      houses.slice(3 * size).map((house) => this.#extraHouse(house)),
      this.area("line", all),
      houses.slice(2 * size, 3 * size).map((box) => this.outline("line box", box)),
      this.#margins(studied),
      studied.map((house) => house >= 2 * size && this.outline("studied-edge", houses[house], 5)),
      overlay,
      cells.map((content, cell) => this.#content(cell, content)),
      all.map((cell) =>
        svg(
          "g",
          { class: "target", "data-cell": cell },
          this.area("", [cell]),
          svg("title", {}, names[cell]),
        ),
      ),
    );
    const spoken = html("div", { class: "unseen" }, this.#table(cells, caption));
    this.element.replaceChildren(drawing, spoken);
    return this.element;
  }

  /**
   * An extra house is tinted. A diagonal also has its line, and any other house a border.
   * @param {number[]} cells
   */
  #extraHouse(cells) {
    const [from, to] = [this.centre(cells[0]), this.centre(cells[cells.length - 1])];
    const out = Math.sign(to[0] - from[0]) * 50;
    const isDiagonal = cells.every(
      (cell, row) =>
        String(this.centre(cell)) === String([from[0] + 2 * out * row, 50 + 100 * row]),
    );
    const cue = isDiagonal
      ? path("", `M${from}m${-out}-50L${to}l${out} 50`)
      : this.outline("", cells, 3);
    return svg("g", { class: "extra" }, this.area("tint", cells), cue);
  }

  /**
   * The row and column numbers. Those of the houses to look at stand out, with an arrow opposite.
   * @param {number[]} studied
   */
  #margins(studied) {
    const { size } = this.grid;
    return range(2 * size).map((house) => {
      const along = (house % size) * 100 + 50;
      /** @type {(across: number) => Point} */
      const place = (across) => (house < size ? [across, along] : [along, across]);
      const lit = studied.includes(house);
      const tip = house < size ? "M0 0 18-13V13Z" : "M0 0-13 18H13Z";
      return [
        at(
          place(-27),
          { class: lit ? "axis lit" : "axis" },
          lit && svg("circle", { r: 22 }),
          label((house % size) + 1),
        ),
        lit && at(place(size * 100 + 6), {}, path("pointer", tip)),
      ];
    });
  }

  /** @type {(cell: number, content: Content) => SVGElement} */
  #content(cell, { digit, looks = [], marks = [] }) {
    if (!digit) {
      const drawn = marks.map((mark) => this.#pencilMark(cell, mark));
      return svg("g", { class: looks.join(" ") }, drawn);
    }
    /** @param {string} text */
    const cue = (text) => svg("tspan", {}, text);
    const symbol = this.grid.symbols[digit - 1];
    const text = ["placed", "differs"].some((look) => looks.includes(look))
      ? [cue("["), symbol, cue("]")]
      : [symbol, looks.includes("supposed") && cue("?")];
    return at(
      this.centre(cell),
      { class: ["digit", ...looks].join(" ") },
      ["refuted", "wrong"].some((look) => looks.includes(look)) && path("", "M-38 38 38-38"),
      svg("text", {}, text),
    );
  }

  /** @type {(cell: number, mark: Mark) => SVGElement} */
  #pencilMark(cell, { digit, look = "" }) {
    const [reach, slash] = [this.radius + 4, this.radius * 1.05];
    return at(
      this.spot(this.candidate(cell, digit)),
      { class: `mark ${look}` },
      look === "both" && svg("circle", { class: "ring", r: reach + 1 }),
      look === "fin" && path("", `M0 ${-reach} ${reach} 0 0 ${reach} ${-reach} 0Z`),
      ON_A_DISC.includes(look) && svg("circle", { r: this.radius }),
      STRUCK.includes(look) && path("", `M${-slash} ${slash} ${slash} ${-slash}`),
      label(this.grid.symbols[digit - 1]),
    );
  }

  /** @param {Content} content */
  #spoken({ digit, looks = [], marks = [] }) {
    const { symbols } = this.grid;
    if (digit)
      return [symbols[digit - 1], ...looks.flatMap((look) => SPOKEN[look] ?? [])].join(", ");
    const spoken = marks.map(({ digit, look = "" }) =>
      SPOKEN[look]
        ? say("mark_with_look", { digit: symbols[digit - 1], look: SPOKEN[look] })
        : symbols[digit - 1],
    );
    return marks.length ? say("empty_with_marks", { marks: spoken.join(", ") }) : say("empty");
  }

  /** @type {(cells: Content[], caption: string) => HTMLElement} */
  #table(cells, caption) {
    const { size, houses } = this.grid;
    /** @type {(scope: string, text: string) => HTMLElement} */
    const heading = (scope, text) => html("th", { scope }, text);
    const columns = range(size).map((column) =>
      heading("col", say("column", { number: column + 1 })),
    );
    const rows = range(size).map((row) =>
      html(
        "tr",
        {},
        heading("row", say("row", { number: row + 1 })),
        houses[row].map((cell) => html("td", {}, this.#spoken(cells[cell]))),
      ),
    );
    return html(
      "table",
      {},
      html("caption", {}, caption),
      html("thead", {}, html("tr", {}, html("td", {}), columns)),
      html("tbody", {}, rows),
    );
  }
}
