// What a person has written on the grid, and every move that they ever made on the way. Both are
// worked out by replaying their steps. It judges nothing.

import { range } from "../assets/board.js";

/**
 * @typedef {object} Action
 * @property {string} kind "place" writes a digit, and "erase" empties a cell. "pencil" writes a
 *   mark, and "rub" rubs it out. "exclude" rules a digit out by a witness. "fill" pencils in every
 *   digit, "wipe" starts again, and "open" starts another solve. These are never mixed with the
 *   rest in one step: "undo" and "redo"; "back", to an earlier save; "hint", for a hint's last
 *   stage, and "shown", for a digit of a cell that help gave away.
 * @property {number} cell
 * @property {number} digit From 1, or 0 for none.
 * @property {number} [witness] A cell.
 * @property {number} [by] How many steps "back" goes.
 *
 * @typedef {object} Move What the judge is told: a digit placed, or ruled out.
 * @property {number} cell
 * @property {number} digit
 * @property {boolean} places
 * @property {number} [witness]
 * @property {number} time
 * @property {boolean} hinted
 *
 * @typedef {object} State What Undo goes back to.
 * @property {Move[]} moves Those that stand, in the order in which they were made.
 * @property {Map<number, number>[]} marks For each cell, when each of its marks was written.
 * @property {Past} past
 *
 * @typedef {import("../assets/board.js").Grid} Grid
 */

/** @param {Action[]} step Gives whether it only records help. */
export const isHelp = (step) => ["hint", "shown"].includes(step[0]?.kind);

/** What Undo cannot take back: the moves that were made, and the help that was given. */
class Past {
  /** @type {{move: Move, until: number}[]} `until` counts the lines made before it was taken back. */
  lines = [];
  /** @type {Set<string>} Each cell and digit that was given away. */
  shown = new Set();
  /** Whether a hint has reached its last stage since the last move. */
  hinted = false;

  /** @param {Move[]} moves Those that stand now. One that Undo or Redo brought back is made anew. */
  follow(moves) {
    const fresh = new Set(moves);
    for (const line of this.lines) {
      if (!line.until && !fresh.delete(line.move)) line.until = this.lines.length;
    }
    for (const move of fresh) this.lines.push({ move, until: 0 });
  }
}

export class Position {
  /** @type {State} */
  #state;
  /** @type {State[]} */
  #earlier = [];
  /** @type {State[]} */
  #later = [];
  /** @type {State[]} The state after each step. */
  #history = [];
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
    this.#state = { moves: [], marks: this.givens.map(() => new Map()), past: new Past() };
    for (const step of steps) this.#step(step);
    this.#state.past.follow(this.moves);
    this.digits = [...this.givens];
    for (const { cell, digit, places } of this.moves) if (places) this.digits[cell] = digit;
  }

  /** The moves that stand. */
  get moves() {
    return this.#state.moves;
  }

  /** Every move that was made. */
  get trail() {
    return this.#state.past.lines;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  /** The trail as the jobs of api/app/solve.py take it. */
  get notation() {
    const { names } = this.#grid;
    const moves = this.trail.map(({ move: { cell, digit, places, witness } }) => {
      const reason = witness === undefined ? "" : ` because ${names[witness]}`;
      return `${names[cell]}${places ? "=" : "<>"}${digit}${reason}`;
    });
    const until = this.trail.map((line) => line.until);
    return { moves, until, hinted: this.trail.map((line) => line.move.hinted) };
  }

  /** @param {Action} action Help. Gives whether it is on record already. */
  knows({ kind, cell, digit }) {
    const { past } = this.#state;
    return kind === "hint" ? past.hinted : past.shown.has(`${cell} ${digit}`);
  }

  /**
   * The marks that each cell shows. A digit hides those that it sees, unless they were written
   * after it, so taking the digit back brings them back.
   * @param {Grid} grid A variant's houses may have arrived since this position was made.
   * @returns {number[][]}
   */
  marks({ houses }) {
    const shown = this.#state.marks.map((marks) => new Map(marks));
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

  /** @param {Action[]} step */
  #step(step) {
    const [kind, state] = [step[0]?.kind, this.#state];
    if (kind === "undo" || kind === "redo") {
      const [from, to] =
        kind === "undo" ? [this.#earlier, this.#later] : [this.#later, this.#earlier];
      if (from.length) to.push(state);
      this.#state = from.pop() ?? state;
    } else if (isHelp(step)) {
      for (const { kind, cell, digit } of step) {
        if (kind === "hint") state.past.hinted = true;
        else state.past.shown.add(`${cell} ${digit}`);
      }
    } else {
      this.#earlier.push(state);
      this.#later = [];
      const from = (kind === "back" && this.#history.at(-1 - Number(step[0].by))) || state;
      this.#state = { ...from, marks: [...from.marks] };
      for (const action of step) this.#take(action);
    }
    this.#history.push(this.#state);
  }

  /** @param {Action} action */
  #take({ kind, cell, digit, witness }) {
    const [state, time] = [this.#state, this.#earlier.length];
    const marks = new Map(state.marks[cell]);
    state.marks[cell] = marks;
    const fills = (/** @type {Move} */ move) => move.cell === cell && move.places;
    if (kind === "wipe" || kind === "open") {
      [state.moves, state.marks] = [[], this.givens.map(() => new Map())];
      if (kind === "open") state.past = new Past();
    } else if (kind === "fill") {
      this.#fill();
    } else if (this.givens[cell]) {
      // A given cannot be changed.
    } else if (kind === "erase" && !state.moves.some(fills)) {
      marks.clear();
      this.#takeBack((move) => move.cell === cell && move.witness === undefined);
    } else if (kind === "erase" || kind === "place") {
      this.#takeBack(fills);
      if (digit) this.#make({ cell, digit, places: true, time });
    } else if (kind === "exclude") {
      this.#make({ cell, digit, places: false, witness, time });
    } else if (kind === "pencil") {
      marks.set(digit, time);
      this.#takeBack((move) => move.cell === cell && move.digit === digit && !move.places);
    } else if (kind === "rub") {
      // To rub out a mark is to rule its digit out, unless it was a slip of the step before.
      if (marks.get(digit) !== time - 1) this.#make({ cell, digit, places: false, time });
      marks.delete(digit);
    }
  }

  /** Every digit that was not rubbed out, written before time began, so that givens hide it too. */
  #fill() {
    const digits = range(this.#grid.size).map((each) => /** @type {const} */ ([each + 1, -1]));
    const marks = this.givens.map(() => new Map(digits));
    for (const { cell, digit, places, witness } of this.moves) {
      if (!places && witness === undefined) marks[cell].delete(digit);
    }
    this.#state.marks = marks;
  }

  /** @param {Omit<Move, "hinted">} move */
  #make(move) {
    const { past, moves } = this.#state;
    const hinted = past.hinted || this.knows({ kind: "shown", ...move });
    past.hinted = false;
    this.#state.moves = [...moves, { ...move, hinted }];
    past.follow(this.moves);
  }

  /** @param {(move: Move) => boolean} test */
  #takeBack(test) {
    this.#state.moves = this.moves.filter((move) => !test(move));
  }
}
