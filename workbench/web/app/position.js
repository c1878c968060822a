// What a person has written on the grid, worked out by replaying their steps. It judges nothing.

import { range } from "../assets/board.js";

/**
 * @typedef {object} Action
 * @property {string} kind "place" writes a digit, and "erase" empties a cell. "pencil" writes a
 *   mark, and "rub" rubs it out. "exclude" rules a digit out by a witness. "fill"
 *   pencils in every digit, and "wipe" starts again.
 * @property {number} cell
 * @property {number} digit From 1, or 0 for none.
 * @property {number} [witness] A cell.
 *
 * @typedef {object} Move What the judge is told: a digit placed, or ruled out.
 * @property {number} cell
 * @property {number} digit
 * @property {boolean} places
 * @property {number} [witness]
 * @property {number} time
 *
 * @typedef {import("../assets/board.js").Grid} Grid
 */

export class Position {
  /** @type {Move[]} Those that stand, in the order in which they were made. */
  moves = [];
  /** @type {Map<number, number>[]} For each cell, when each of its marks was written. */
  #marks;
  #time = 0;
  #grid;
  /** @type {number[]} The given digit of each cell, or 0. */
  givens;
  /** @type {number[]} The digit of each cell, given or written, or 0. */
  digits;

  /**
   * @param {Grid} grid
   * @param {string} givens
   * @param {Action[][]} steps
   */
  constructor(grid, givens, steps) {
    this.#grid = grid;
    this.givens = [...givens].map((mark) => grid.symbols.indexOf(mark) + 1);
    this.digits = [...this.givens];
    this.#marks = this.givens.map(() => new Map());
    for (const step of steps) {
      this.#time += 1;
      for (const action of step) this.#take(action);
    }
  }

  /** The moves as `review` reads them. */
  get notation() {
    const { names } = this.#grid;
    return this.moves.map(({ cell, digit, places, witness }) => {
      const reason = witness === undefined ? "" : ` because ${names[witness]}`;
      return `${names[cell]}${places ? "=" : "<>"}${digit}${reason}`;
    });
  }

  /**
   * The marks that each cell shows. A digit hides those that it sees, unless they were written
   * after it, so taking the digit back brings them back.
   * @param {Grid} grid A variant's houses may have arrived since this position was made.
   * @returns {number[][]}
   */
  marks({ houses }) {
    const shown = this.#marks.map((marks) => new Map(marks));
    const times = new Map(this.moves.filter((move) => move.places).map((m) => [m.cell, m.time]));
    for (const house of houses) {
      for (const filled of house.filter((cell) => this.digits[cell])) {
        const [digit, time] = [this.digits[filled], times.get(filled) ?? 0];
        for (const cell of house) {
          if ((shown[cell].get(digit) ?? time) < time) shown[cell].delete(digit);
        }
      }
    }
    return shown.map((marks, cell) =>
      this.digits[cell] ? [] : [...marks.keys()].sort((a, b) => a - b),
    );
  }

  /** @param {Action} action */
  #take({ kind, cell, digit, witness }) {
    const [marks, time] = [this.#marks[cell], this.#time];
    if (kind === "wipe") {
      this.moves = [];
      this.digits = [...this.givens];
      for (const each of this.#marks) each.clear();
    } else if (kind === "fill") {
      this.#fill();
    } else if (this.givens[cell]) {
      // A given cannot be changed.
    } else if (kind === "erase" && !this.digits[cell]) {
      marks.clear();
      this.#takeBack((move) => move.cell === cell && move.witness === undefined);
    } else if (kind === "erase" || kind === "place") {
      this.#takeBack((move) => move.cell === cell && move.places);
      this.digits[cell] = digit;
      if (digit) this.moves.push({ cell, digit, places: true, time });
    } else if (kind === "exclude") {
      this.moves.push({ cell, digit, places: false, witness, time });
    } else if (kind === "pencil") {
      marks.set(digit, time);
      this.#takeBack((move) => move.cell === cell && move.digit === digit && !move.places);
    } else {
      // To rub out a mark is to rule its digit out, unless it was a slip of the step before.
      if (marks.get(digit) !== time - 1) this.moves.push({ cell, digit, places: false, time });
      marks.delete(digit);
    }
  }

  /** Every digit that was not rubbed out, written before time began, so that givens hide it too. */
  #fill() {
    const digits = range(this.#grid.size).map((each) => /** @type {const} */ ([each + 1, -1]));
    this.#marks = this.#marks.map(() => new Map(digits));
    for (const { cell, digit, places, witness } of this.moves) {
      if (!places && witness === undefined) this.#marks[cell].delete(digit);
    }
  }

  /** @param {(move: Move) => boolean} test */
  #takeBack(test) {
    this.moves = this.moves.filter((move) => !test(move));
  }
}
