// The board with a spreadsheet's habits: a cursor, a selection, keys, and the clipboard. It changes
// nothing itself, and tells its part what was asked for.

import { Board, html, range } from "../assets/board.js";
import { say } from "../assets/words.js";
import { openText } from "./opening.js";
import { patch } from "./patching.js";
import { fill, newestOnly } from "./widgets.js";
import { blank, keyOf, sizeOf } from "./work.js";

/**
 * @typedef {import("./main.js").Context} Context
 * @typedef {import("../assets/board.js").View} View
 * @typedef {{cell: number, digit: number}} Change A digit of 0 empties the cell.
 *
 * @typedef {object} Owner What the part that holds the grid does.
 * @property {string} name Of the grid, for a screen reader.
 * @property {() => number[]} digits
 * @property {(digit: number, shifted: boolean) => void} type For the selected cells.
 * @property {(changes: Change[]) => void} write
 * @property {(changes: Change[]) => boolean} takesGrid Whether a pasted grid is no new puzzle.
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} redraw The cursor has moved, or the houses have arrived.
 * @property {(cell: number) => void} [pick] A click, a tap or Enter.
 * @property {Record<string, () => void>} [keys] By lower-case key.
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BLANKS = ["", ".", "0", "_"];

export class Editor {
  cursor = 0;
  /** The corner of the selection that is opposite the cursor. */
  #anchor = 0;
  #leaving = false;
  #shape = "";
  /** @type {HTMLElement[]} */
  #cells = [];
  /** Clear cells above the drawing. They take the focus and the pointer, and speak. */
  #layer = html("div", { role: "grid", class: "cells", "aria-multiselectable": true });
  /** The board's drawing. The board itself stays out of the page. */
  #picture = html("div", {});
  #rules = html("p", { class: "aside rules" });
  #sheet = html("div", { class: "sheet" });
  element = html("div", { class: "editor" }, this.#sheet, this.#rules);
  #context;
  #owner;

  /**
   * @param {HTMLElement} part Keys and the clipboard work anywhere in it, but for its text fields.
   * @param {Context} context
   * @param {Owner} owner
   */
  constructor(part, context, owner) {
    this.#context = context;
    this.#owner = owner;
    this.board = new Board(context.setup.grids[9]);
    this.#layer.ariaLabel = owner.name;
    this.#layer.ariaDescription = say("grid_keys");
    this.#listenToPointer();
    this.#layer.addEventListener(
      "keydown",
      (event) => this.#steer(event) && event.preventDefault(),
    );
    /** @type {Record<string, (event: any) => boolean>} Each gives whether it used the event. */
    const handlers = {
      keydown: this.#press,
      copy: this.#copy,
      cut: this.#copy,
      paste: this.#paste,
    };
    for (const [type, handle] of Object.entries(handlers)) {
      document.addEventListener(type, (event) => {
        const busy = document.activeElement?.matches(
          "input:not([type=checkbox]), textarea, select",
        );
        if (part.hidden || busy || document.querySelector("dialog[open]")) return;
        if (handle.call(this, event)) event.preventDefault();
      });
    }
    const askHouses = newestOnly(
      "grid",
      ({ grid, rules }) => {
        this.#setGrid(grid, rules);
        if (!part.hidden) owner.redraw();
      },
      context.notify,
    );
    context.onPuzzle((puzzle) => {
      const size = sizeOf(puzzle);
      const shape = keyOf({ ...puzzle, givens: blank(size).givens });
      if (shape === this.#shape) return;
      this.#shape = shape;
      this.#setGrid(context.setup.grids[size], puzzle.rules.length ? say("drawing_rules") : "");
      askHouses(puzzle.rules.length || size > 9 ? { puzzle } : null);
    });
  }

  get grid() {
    return this.board.grid;
  }

  /** The selected cells, in reading order. */
  get selected() {
    return this.#block().flat();
  }

  /** @param {View} view */
  draw(view) {
    const { selected, cursor } = this;
    const highlights = { ...view.highlights, chosen: selected, selected: [cursor] };
    const [drawing, table] = this.board.draw({ ...view, highlights }).children;
    if (this.#picture.firstElementChild) patch(this.#picture.firstElementChild, drawing);
    else this.#picture.append(drawing);
    const spoken = table.querySelectorAll("tbody td");
    this.#cells.forEach((element, cell) => {
      const label = `${this.grid.names[cell]}, ${spoken[cell].textContent}`;
      if (element.ariaLabel !== label) element.ariaLabel = label;
      const [chosen, tabIndex] = [String(selected.includes(cell)), cell === cursor ? 0 : -1];
      if (element.ariaSelected !== chosen) element.ariaSelected = chosen;
      if (element.tabIndex !== tabIndex) element.tabIndex = tabIndex;
    });
  }

  /**
   * @param {number} cell
   * @param {boolean} [extend] Whether the selection stretches to it.
   */
  moveTo(cell, extend = false) {
    this.cursor = cell;
    if (!extend) this.#anchor = cell;
    this.#owner.redraw();
    this.focus();
  }

  focus() {
    this.#cells[this.cursor].focus({ preventScroll: true });
  }

  /** @type {(grid: import("../assets/board.js").Grid, rules: string) => void} */
  #setGrid = (grid, rules) => {
    const { size } = grid;
    const focused = this.#layer.contains(document.activeElement);
    if (size !== this.grid.size) this.cursor = this.#anchor = 0;
    this.board = new Board(grid);
    this.#picture = html("div", { class: this.board.element.className });
    this.#cells = range(size * size).map(() => html("div", { role: "gridcell", tabindex: -1 }));
    const rows = grid.houses.slice(0, size).map((row) => row.map((cell) => this.#cells[cell]));
    fill(
      this.#layer,
      rows.map((cells) => html("div", { role: "row" }, cells)),
    );
    this.#sheet.style.setProperty("--size", String(size));
    fill(this.#sheet, this.#picture, this.#layer);
    this.#rules.textContent = rules;
    if (focused) this.focus();
  };

  /** The selection, row by row. */
  #block() {
    const { size } = this.grid;
    /** @param {(cell: number) => number} lineOf */
    const span = (lineOf) => {
      const ends = [lineOf(this.cursor), lineOf(this.#anchor)];
      return range(Math.abs(ends[0] - ends[1]) + 1).map((each) => each + Math.min(...ends));
    };
    const columns = span((cell) => cell % size);
    return span((cell) => Math.floor(cell / size)).map((row) =>
      columns.map((at) => row * size + at),
    );
  }

  #listenToPointer() {
    /** @param {Event} event */
    const cellAt = (event) => this.#cells.indexOf(/** @type {HTMLElement} */ (event.target));
    // A tap makes these events too, and a swipe that scrolls the page does not.
    this.#layer.addEventListener("mousedown", (event) => {
      if (cellAt(event) < 0 || event.button) return;
      this.moveTo(cellAt(event), event.shiftKey);
    });
    this.#layer.addEventListener("mouseover", (event) => {
      if (event.buttons === 1 && cellAt(event) >= 0) this.moveTo(cellAt(event), true);
    });
    this.#layer.addEventListener("click", (event) => {
      if (cellAt(event) < 0 || event.shiftKey) return;
      this.moveTo(cellAt(event)); // A screen reader clicks without the mouse going down.
      this.#owner.pick?.(this.cursor);
    });
  }

  /** @param {KeyboardEvent} event A key in the grid. Tab leaves it at either end, or after Escape. */
  #steer({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    const { size } = this.grid;
    const [row, column] = [Math.floor(this.cursor / size), this.cursor % size];
    const [leaving, next] = [this.#leaving, this.cursor + (shiftKey ? -1 : 1)];
    if (key !== "Shift") this.#leaving = key === "Escape";
    /** @param {number} line */
    const within = (line) => Math.max(0, Math.min(size - 1, line));
    if (key in ARROWS && !altKey) {
      const [down, right] = ARROWS[key].map((way) => way * (ctrlKey || metaKey ? size : 1));
      this.moveTo(within(row + down) * size + within(column + right), shiftKey);
    } else if (key === "Home" || key === "End") {
      this.moveTo(row * size + (key === "End" ? size - 1 : 0), shiftKey);
    } else if (key === "Tab" && !leaving && next in this.#cells) {
      this.moveTo(next);
    } else if (key === "Enter" || key === " ") {
      if (this.#owner.pick) this.#owner.pick(this.cursor);
      else this.moveTo((this.cursor + (key === " " ? 1 : size)) % (size * size));
    } else if (key === "a" && (ctrlKey || metaKey)) {
      this.#anchor = size * size - 1;
      this.moveTo(0, true);
    } else {
      return false;
    }
    return true;
  }

  /** @param {KeyboardEvent} event A key anywhere in the part. */
  #press({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
    const [owner, lower] = [this.#owner, key.toLowerCase()];
    if (ctrlKey || metaKey) {
      if (lower === "y" || (lower === "z" && shiftKey)) owner.redo();
      else if (lower === "z") owner.undo();
      return lower === "y" || lower === "z";
    }
    if (altKey) return false;
    // Some keyboards need Shift for a digit, and there it does not ask for a pencil mark.
    const plain = /^\d$/.test(key);
    const symbol = !plain && shiftKey && /^Digit\d$/.test(code) ? code.slice(-1) : key;
    const digit = symbol.length === 1 ? this.#digitFor(symbol) : -1;
    if (digit > 0) owner.type(digit, shiftKey && !plain);
    else if (digit === 0 || key === "Delete" || key === "Backspace") owner.type(0, false);
    else if (owner.keys?.[lower]) owner.keys[lower]();
    else return false;
    return true;
  }

  /** @param {string} text A digit of this grid gives itself, a blank 0, and anything else -1. */
  #digitFor(text) {
    if (BLANKS.includes(text)) return 0;
    const digit = /^\d+$/.test(text)
      ? Number(text)
      : [...this.grid.symbols].indexOf(text.toUpperCase()) + 1;
    return digit >= 1 && digit <= this.grid.size ? digit : -1;
  }

  /** @param {ClipboardEvent} event With one cell selected, the whole grid is copied. */
  #copy(event) {
    if (String(getSelection()) && !this.#layer.contains(document.activeElement)) return false;
    const { size, houses, symbols } = this.grid;
    const whole = event.type === "copy" && this.selected.length === 1;
    const digits = this.#owner.digits();
    const rows = whole ? houses.slice(0, size) : this.#block();
    const lines = rows.map((row) => row.map((cell) => symbols[digits[cell] - 1] ?? "").join("\t"));
    event.clipboardData?.setData("text/plain", `${lines.join("\n")}\n`);
    if (whole) this.#context.notify(say("grid_copied"));
    if (event.type === "cut") this.#owner.type(0, false);
    return true;
  }

  /** @param {ClipboardEvent} event Cells land at the cursor. Anything else is read as a puzzle. */
  #paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text) return false;
    const { size } = this.grid;
    const lines = text.replace(/\r?\n$/, "").split(/\r?\n/, size + 1);
    const rows = lines.map((line) => line.split("\t").map((each) => this.#digitFor(each.trim())));
    const [height, width] = [rows.length, Math.max(...rows.map((row) => row.length))];
    const fits =
      height <= size && width <= size && !rows.flat().includes(-1) && !/\d{3}/.test(text);
    const whole = height === size && width === size;
    const start = whole ? 0 : this.selected[0];
    const changes = rows.flatMap((row, down) =>
      row.map((digit, right) => ({ cell: start + down * size + right, digit })),
    );
    const isGrid = height === width && this.#context.setup.sizes.includes(height);
    if (!fits || (isGrid && !(whole && this.#owner.takesGrid(changes)))) {
      openText(this.#context, text);
    } else if ((start % size) + width > size || Math.floor(start / size) + height > size) {
      this.#context.notify(say("cells_do_not_fit"));
    } else {
      // A whole grid's blanks take out no move, so the puzzle itself may be pasted in a solve.
      const { givens } = this.#context.puzzle;
      this.#owner.write(
        changes.filter(({ cell, digit }) => !whole || digit || givens[cell] !== "."),
      );
    }
    return true;
  }
}
