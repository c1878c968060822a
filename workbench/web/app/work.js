// A person's work: the puzzle, the puzzles before it, and their solve of each. The browser's store
// keeps it across a reload. It can also be written as a file, and its puzzle as a link.

/**
 * @typedef {object} Puzzle As `puzzle_data` in api/app/values.py gives it.
 * @property {string} givens A mark for each cell, with dots for blanks.
 * @property {string} label
 * @property {string[]} rules Such as "diagonal".
 * @property {string} regions A jigsaw's map, or "".
 *
 * @typedef {import("./position.js").Action} Action
 * @typedef {Action[]} Step What one key or one paste does, and one Undo takes back.
 * @typedef {{done: Step[], undone: Step[]}} Solve
 */

const FORMAT = "sudoku-work/1";
const SYMBOLS = "123456789ABCDEFG";
const ACTIONS = ["place", "erase", "pencil", "rub", "exclude", "fill", "wipe"];
const PUZZLES_KEPT = 200;
const SOLVES_KEPT = 20;
const LONGEST_LABEL = 200;
/** @type {Solve} */
const NOT_BEGUN = { done: [], undone: [] };

/** @param {Puzzle} puzzle */
export const sizeOf = (puzzle) => Math.sqrt(puzzle.givens.length);

/** @type {(size: number) => Puzzle} */
export const blank = (size) => ({
  givens: ".".repeat(size * size),
  label: "",
  rules: [],
  regions: "",
});

/** @param {Puzzle} puzzle */
export const isBlank = (puzzle) => !/[^.]/.test(puzzle.givens);

/** @param {Puzzle} puzzle What makes it this puzzle, whatever its name. */
export const keyOf = ({ givens, rules, regions }) => [givens, rules, regions].join(" ");

/** @type {(data: any, sizes: number[]) => Puzzle} Throws unless the page can draw it. */
function vettedPuzzle({ givens, label = "", rules = [], regions = "" }, sizes) {
  const size = Math.sqrt(givens.length);
  const texts = [givens, label, regions, ...rules].every((each) => typeof each === "string");
  const marks = new RegExp(`^[.${SYMBOLS.slice(0, size)}]*$`);
  if (!(texts && sizes.includes(size) && marks.test(givens))) throw new TypeError("no puzzle");
  return { givens, label: label.slice(0, LONGEST_LABEL), rules: [...rules].sort(), regions };
}

/** @type {(steps: any, size: number) => Step[]} Throws unless they can be replayed. */
function vettedSteps(steps, size) {
  /** @type {(value: number, end: number) => boolean} */
  const below = (value, end) => Number.isInteger(value) && value >= 0 && value < end;
  /** @param {any} action */
  const fits = ({ kind, cell, digit, witness = 0 }) =>
    ACTIONS.includes(kind) &&
    below(cell, size * size) &&
    below(witness, size * size) &&
    below(digit, size + 1);
  if (!steps.every((/** @type {any} */ step) => step.every(fits))) throw new TypeError("no steps");
  return steps;
}

export class Work {
  /** @type {Puzzle[]} The current puzzle is the last. */
  #puzzles = [blank(9)];
  /** @type {Puzzle[]} */
  #undone = [];
  /** @type {Map<string, Solve>} By `keyOf` their puzzles, the latest last. */
  #solves = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #sizes;
  #onUnkept;
  #kept = true;
  /** Whether moves are judged at once, or only on request. */
  atOnce = true;

  /**
   * @param {number[]} sizes
   * @param {() => void} onUnkept Hears that the store has begun to refuse the work.
   */
  constructor(sizes, onUnkept) {
    this.#sizes = sizes;
    this.#onUnkept = onUnkept;
    this.#restore(true);
    // Another tab's solves are taken in, or the next change here would write over them.
    window.addEventListener("storage", () => this.#restore(false));
    window.addEventListener("beforeunload", (event) => this.#kept || event.preventDefault());
  }

  get puzzle() {
    return this.#puzzles[this.#puzzles.length - 1];
  }

  /** @returns {Solve} */
  get solve() {
    return this.#solves.get(keyOf(this.puzzle)) ?? NOT_BEGUN;
  }

  get canUndoPuzzle() {
    return this.#puzzles.length > 1;
  }

  get canRedoPuzzle() {
    return this.#undone.length > 0;
  }

  /** @param {() => void} listener Hears every change. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {object} data A puzzle.
   * @param {Step[]} [steps] A solve that came with it.
   */
  setPuzzle(data, steps = []) {
    const puzzle = vettedPuzzle(data, this.#sizes);
    vettedSteps(steps, sizeOf(puzzle));
    if (JSON.stringify(puzzle) !== JSON.stringify(this.puzzle)) {
      this.#puzzles = [...this.#puzzles, puzzle].slice(-PUZZLES_KEPT);
      this.#undone = [];
    }
    const { done } = this.solve;
    if (!steps.length || JSON.stringify(steps) === JSON.stringify(done)) return this.changed();
    // A solve that was there stays within reach of Undo.
    /** @type {Step[]} */
    const wipe = done.length ? [[{ kind: "wipe", cell: 0, digit: 0 }]] : [];
    this.#setSolve([...done, ...wipe, ...steps], []);
  }

  undoPuzzle() {
    if (this.canUndoPuzzle) this.#undone.push(...this.#puzzles.splice(-1));
    this.changed();
  }

  redoPuzzle() {
    this.#puzzles.push(...this.#undone.splice(-1));
    this.changed();
  }

  /** @param {Step} step */
  take(step) {
    if (step.length) this.#setSolve([...this.solve.done, step], []);
  }

  undoStep() {
    const { done, undone } = this.solve;
    this.#setSolve(done.slice(0, -1), [...undone, ...done.slice(-1)]);
  }

  redoStep() {
    const { done, undone } = this.solve;
    this.#setSolve([...done, ...undone.slice(-1)], undone.slice(0, -1));
  }

  /** Store the work, and tell the listeners. */
  changed() {
    const solves = [...this.#solves].slice(-SOLVES_KEPT);
    const stored = { puzzles: this.#puzzles, solves, atOnce: this.atOnce };
    try {
      localStorage.setItem(FORMAT, JSON.stringify(stored));
      this.#kept = true;
    } catch {
      if (this.#kept) this.#onUnkept();
      this.#kept = false;
    }
    for (const listener of this.#listeners) listener();
  }

  /** The puzzle and its solve, as the text of a file. */
  toFile() {
    return JSON.stringify({ format: FORMAT, puzzle: this.puzzle, steps: this.solve.done });
  }

  /**
   * Open a file of `toFile`. It throws if the file is damaged, and then nothing changes.
   * @param {File} file
   * @returns {Promise<boolean>} Whether it is such a file.
   */
  async openFile(file) {
    if (!(await file.slice(0, 100).text()).includes(`"${FORMAT}"`)) return false;
    const { puzzle, steps } = JSON.parse(await file.text());
    this.setPuzzle(puzzle, steps);
    return true;
  }

  /** The puzzle as the fragment of an address. */
  toFragment() {
    const { givens, label, rules, regions } = this.puzzle;
    const all = { puzzle: givens.replaceAll(".", "0"), rules: rules.join(), regions, label };
    return `#${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`;
  }

  /** @param {URLSearchParams} link Of `toFragment`. It throws if the link is damaged. */
  openLink(link) {
    this.setPuzzle({
      givens: link.get("puzzle")?.replaceAll("0", "."),
      label: link.get("label") ?? "",
      rules: link.get("rules")?.split(","),
      regions: link.get("regions") ?? "",
    });
  }

  /** @type {(done: Step[], undone: Step[]) => void} */
  #setSolve = (done, undone) => {
    const key = keyOf(this.puzzle);
    this.#solves.delete(key);
    this.#solves.set(key, { done, undone });
    this.changed();
  };

  /** @param {boolean} whole Or only the solves of other puzzles. */
  #restore(whole) {
    try {
      const { puzzles, solves, atOnce } = JSON.parse(localStorage.getItem(FORMAT) ?? "");
      for (const [key, { done, undone }] of solves) {
        const size = Math.sqrt(key.indexOf(" "));
        if (!whole && key === keyOf(this.puzzle)) continue;
        this.#solves.set(key, { done: vettedSteps(done, size), undone: vettedSteps(undone, size) });
      }
      if (!whole || !puzzles.length) return;
      this.#puzzles = puzzles.map((/** @type {any} */ each) => vettedPuzzle(each, this.#sizes));
      this.atOnce = Boolean(atOnce);
    } catch {
      // The store is empty, damaged or forbidden. If it is forbidden, the first change says so.
    }
  }
}
