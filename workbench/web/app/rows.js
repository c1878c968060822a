// Row analysis: pick an empty cell, and rule a digit out of it by picking the cell that shows why.

import { at, html, path, range, svg } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import { judgementLines } from "./trail.js";
import { button, fill } from "./widgets.js";

/**
 * @typedef {import("./position.js").Position} Position
 * @typedef {import("../assets/board.js").View} View
 * @typedef {[look: string, text: string, digit: number]} Square
 *
 * @typedef {object} Analysis A `RowTable` of report/row_table.py.
 * @property {number} row
 * @property {Square[][]} entries
 * @property {Square[]} results
 * @property {string} conclusion
 */

/** @type {(look: string, text: string) => import("../assets/board.js").Children} */
function spoken(look, text) {
  // Only a screen reader gets the words on either side of the square's text.
  const [before, after] = (textsOf("squares")[look] ?? "")
    .split("{text}")
    .map((words) => words && html("span", { class: "unseen" }, words));
  return [before, text, after];
}

export class RowAnalysis {
  /** The empty cell that digits are being ruled out of. */
  #target = 0;
  /** Whether the last move was made here, so that its judgement belongs here too. */
  #tried = false;
  #prompt = html("p", { class: "instruction", "aria-live": "polite" });
  #table = html("table", { class: "analysis" });
  #outcome = html("div", { class: "outcome", "aria-live": "polite" });
  element = html(
    "div",
    { class: "stack", hidden: "" },
    html(
      "div",
      { class: "scroller stack", tabindex: 0, role: "group", "aria-label": say("row_analysis") },
      this.#prompt,
      this.#outcome,
      this.#table,
    ),
  );
  #editor;
  #take;
  #onTarget;
  /** @type {Analysis | undefined} */
  #analysis;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {(action: import("./position.js").Action) => void} take
   * @param {() => void} onTarget
   */
  constructor(editor, take, onTarget) {
    this.#editor = editor;
    this.#take = take;
    this.#onTarget = onTarget;
  }

  get row() {
    return Math.floor(this.#target / this.#editor.grid.size);
  }

  /**
   * Begin at the first empty cell from the cursor on.
   * @param {Position} position
   * @param {boolean} [moveThere]
   */
  start({ digits }, moveThere = true) {
    this.#target = Math.max(0, digits.indexOf(0, this.#editor.cursor), digits.indexOf(0));
    this.#tried = false;
    this.#analysis = undefined;
    fill(this.#table);
    if (moveThere) this.#editor.moveTo(this.#target);
  }

  /** @type {(cell: number, position: Position) => void} An empty cell, or else a witness. */
  pick = (cell, { digits, moves }) => {
    const [target, digit] = [this.#target, digits[cell]];
    if (!digit) return this.#aim(cell);
    const again = moves.some((move) => move.cell === target && move.witness === cell);
    if (digits[target] || again) return;
    this.#tried = true;
    this.#take({ kind: "exclude", cell: target, digit, witness: cell });
  };

  /** @type {(view: View, position: Position) => View} With the row, the cell and its witnesses. */
  over = (view, { digits, moves }) => {
    const { board, grid } = this.#editor;
    const target = this.#target;
    const prompt = digits[target]
      ? say("pick_empty")
      : say("pick_witness", { cell: grid.names[target] });
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    const held = this.#analysis?.row === this.row ? this.#analysis.entries[target % grid.size] : [];
    const witnesses = moves.flatMap(({ cell, digit, witness }) =>
      cell === target && witness !== undefined && held[digit - 1]?.[1] === grid.names[witness]
        ? witness
        : [],
    );
    const overlay = [
      witnesses.map((cell) => path("sight", `M${board.centre(cell)}L${board.centre(target)}`)),
      witnesses.map((cell) =>
        at(board.centre(cell), {}, svg("circle", { class: "witness", r: 40 })),
      ),
      !digits[target] &&
        at(board.centre(target), { class: "aim" }, svg("circle", { r: 30 }), svg("text", {}, "?")),
    ];
    const cells = view.cells.map((content, cell) =>
      cell === target && !digits[cell] ? {} : content,
    );
    return { cells, houses: [this.row], overlay };
  };

  /** @type {(analysis?: Analysis, latest?: import("./trail.js").Judgement) => void} */
  show = (analysis, latest) => {
    this.#analysis = analysis;
    if (!analysis) return;
    const { conclusion } = analysis;
    const judged =
      this.#tried && latest && (latest.mistake || !conclusion) && judgementLines(latest);
    fill(
      this.#outcome,
      judged || (conclusion && html("p", { class: "shown" }, conclusion, " ", say("press_green"))),
    );
    this.#tried = false;
    this.#drawTable();
  };

  /** @param {number} cell */
  #aim(cell) {
    this.#target = cell;
    this.#onTarget();
    this.#drawTable();
  }

  #drawTable() {
    if (this.#analysis?.row !== this.row) return;
    const { entries, results } = this.#analysis;
    const { size, names, symbols, houses } = this.#editor.grid;
    const cells = houses[this.row];
    /** @type {(square: Square, column: number, live?: boolean) => HTMLElement} */
    const square = ([look, text, digit], column, live) => {
      const cell = cells[column];
      const write = () => {
        this.#editor.moveTo(cell);
        this.#tried = true;
        this.#take({ kind: "place", cell, digit });
      };
      const label = say("write_digit", { digit: symbols[digit - 1], cell: names[cell] });
      const content =
        live && digit ? button(text, write, { "aria-label": label }) : spoken(look, text);
      const element = html(
        "td",
        { class: cell === this.#target ? `${look} aimed` : look },
        content,
      );
      if (!live && look !== "filled") {
        element.addEventListener("click", () => {
          this.#editor.moveTo(cell);
          this.#aim(cell);
        });
      }
      return element;
    };
    const heads = cells.map((cell, column) =>
      html(
        "th",
        { scope: "col", class: cell === this.#target ? "aimed" : "" },
        size > 9 ? say("short_column", { number: column + 1 }) : names[cell],
      ),
    );
    const lines = range(size).map((offset) =>
      html(
        "tr",
        { class: entries.some((each) => each[offset][0] === "in-row") ? "taken" : "" },
        html("th", { scope: "row" }, symbols[offset]),
        entries.map((each, column) => square(each[offset], column)),
      ),
    );
    this.#table.classList.toggle("large", size > 9);
    this.#table.style.setProperty("--size", String(size));
    fill(
      this.#table,
      html("caption", { class: "unseen" }, say("row_question", { number: this.row + 1 })),
      html("thead", {}, html("tr", {}, html("td", {}), heads)),
      html("tbody", {}, lines),
      html(
        "tfoot",
        {},
        html(
          "tr",
          {},
          html("th", { scope: "row", "aria-label": say("result") }, "="),
          results.map((each, column) => square(each, column, true)),
        ),
      ),
    );
  }
}
