// A person's work: their puzzles, and their solve of each. Each is stored apart, and read again
// before it is changed, so no tab writes over another. A tab's own are its puzzle and that puzzle's
// Undo. The work can also be written as a file, and its puzzle as a link.

import { say } from "../assets/words.js";
import { Store } from "./store.js";
import { ifStored } from "./widgets.js";

/**
 * @typedef {object} Puzzle As `puzzle_data` in api/app/values.py gives it.
 * @property {string} givens A mark for each cell, with dots for blanks.
 * @property {string} label
 * @property {string[]} rules Such as "diagonal".
 * @property {string} regions A jigsaw's map, or "".
 *
 * @typedef {import("./position.js").Action} Action
 * @typedef {Action[]} Step What one key or one paste does, and one Undo takes back.
 * @typedef {{done: Step[]}} Solve All that was done, Undo and Redo too. It only ever grows.
 * @typedef {{puzzle: Puzzle, solve: Solve, time: number}} Kept With the time of its last change.
 */

const FORMAT = "sudoku-work/2";
const FORMATS = ["sudoku-work/1", FORMAT];
const SYMBOLS = "123456789ABCDEFG";
const ACTIONS = /^(place|erase|pencil|rub|exclude|fill|wipe|open|back|undo|redo|hint|shown)$/;
const TAB_KEY = "sudoku-work/1";
const KEPT_KEY = "sudoku-puzzle ";
const EDITS_TO_UNDO = 200;
const LONGEST_LABEL = 200;
/** @type {Solve} */
const NOT_BEGUN = { done: [] };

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
  if (!(texts && sizes.includes(size) && marks.test(givens))) throw new TypeError();
  return { givens, label: label.slice(0, LONGEST_LABEL), rules: [...rules].sort(), regions };
}

/** @type {(steps: any, size: number) => Step[]} Throws unless they can be replayed. */
function vettedSteps(steps, size) {
  /** @type {(value: number, end: number) => boolean} */
  const below = (value, end) => Number.isInteger(value) && value >= 0 && value < end;
  /** @param {any} action */
  const fits = ({ kind, cell, digit, witness = 0 }) =>
    typeof kind === "string" &&
    ACTIONS.test(kind) &&
    below(cell, size * size) &&
    below(witness, size * size) &&
    below(digit, size + 1);
  if (!steps.every((/** @type {any} */ step) => step.every(fits))) throw new TypeError();
  return steps;
}

/** @type {(kind: string) => Step} One that is about no cell. */
export const stepOf = (kind) => [{ kind, cell: 0, digit: 0 }];

/** @type {(solve: any, size: number) => Solve} Format 1 stored the steps that were undone apart. */
function vettedSolve({ done, undone = [] }, size) {
  const steps = [...done, ...[...undone].reverse(), ...undone.map(() => stepOf("undo"))];
  return { done: vettedSteps(steps, size) };
}

/** @type {(one: Puzzle, other: Puzzle) => boolean} Whether it is the other with a slip mended. */
function isEditOf(one, other) {
  const changed = [...one.givens].filter((mark, cell) => mark !== other.givens[cell]);
  return !isBlank(one) && sizeOf(one) === sizeOf(other) && changed.length <= sizeOf(one) / 2;
}

/** @type {(steps: Step[], first: Step[]) => boolean} */
const beginsWith = (steps, first) =>
  JSON.stringify(steps.slice(0, first.length)) === JSON.stringify(first);

export class Work {
  /** @type {Puzzle[]} The current puzzle is the last. */
  #puzzles = [blank(9)];
  /** @type {Puzzle[]} */
  #undone = [];
  /** @type {Map<string, {text: string, kept?: Kept}>} What was last read under each key. */
  #read = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #sizes;
  #notify;
  #store;
  /** Whether moves are judged at once, or only on request. */
  atOnce = true;

  /**
   * @param {number[]} sizes
   * @param {(message: string) => void} notify Hears of trouble with the store.
   */
  constructor(sizes, notify) {
    this.#sizes = sizes;
    this.#notify = notify;
    this.#store = new Store(notify);
    this.#restore();
    window.addEventListener("storage", ({ key }) => key === TAB_KEY || this.#tell());
  }

  get puzzle() {
    return this.#puzzles[this.#puzzles.length - 1];
  }

  /** @returns {Solve} */
  get solve() {
    return this.#keptAt(KEPT_KEY + keyOf(this.puzzle))?.solve ?? NOT_BEGUN;
  }

  /** Every puzzle that is kept, the latest first. */
  get kept() {
    return this.#store.keys
      .flatMap((key) => (key.startsWith(KEPT_KEY) && this.#keptAt(key)) || [])
      .sort((one, other) => other.time - one.time);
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
   * @param {object} data A puzzle. If it is an edit of the current one, the moves go with it.
   * @param {Step[]} [steps] A solve that came with it.
   * @param {boolean} [whole] Whether that has a trail of its own, unlike a grid's entries.
   */
  setPuzzle(data, steps = [], whole = false) {
    const puzzle = vettedPuzzle(data, this.#sizes);
    vettedSteps(steps, sizeOf(puzzle));
    const [before, carried] = [this.puzzle, this.solve];
    const edited = isEditOf(puzzle, before);
    if (edited && !carried.done.length) this.forget(before);
    else this.#keep(before, carried);
    if (JSON.stringify(puzzle) !== JSON.stringify(before)) {
      this.#puzzles = [...this.#puzzles, puzzle].slice(-EDITS_TO_UNDO);
      this.#undone = [];
    }
    const { done } = this.solve;
    const brought =
      edited && !steps.length && !beginsWith(done, carried.done) ? carried.done : steps;
    if (!brought.length) return this.#setSolve(done);
    if (beginsWith(brought, done)) return this.#setSolve(brought);
    // An earlier save of a solve that is here brings back its grid, and leaves the trail whole.
    const start = done.findLastIndex(
      (_, at) => (!at || done[at - 1][0]?.kind === "open") && beginsWith(done.slice(at), brought),
    );
    const back = { ...stepOf("back")[0], by: done.length - start - brought.length };
    if (whole && start >= 0) return this.#setSolve(back.by ? [...done, [back]] : done);
    // A solve that was there stays within reach of Undo.
    this.#setSolve([...done, stepOf(whole ? "open" : "wipe"), ...brought]);
  }

  /** @param {Puzzle} puzzle It leaves the store, with its solve. */
  forget(puzzle) {
    this.#store.delete(KEPT_KEY + keyOf(puzzle));
  }

  undoPuzzle() {
    if (this.canUndoPuzzle) this.#turn(this.#puzzles, this.#undone);
  }

  redoPuzzle() {
    this.#turn(this.#undone, this.#puzzles);
  }

  /** @type {(from: Puzzle[], to: Puzzle[]) => void} Moves made since an edit go back with it. */
  #turn = (from, to) => {
    const [before, { done }] = [this.puzzle, this.solve];
    to.push(...from.splice(-1));
    const carries = isEditOf(this.puzzle, before) && beginsWith(done, this.solve.done);
    if (carries && done.length) this.#setSolve(done);
    else this.changed();
  };

  /** @param {Step} step */
  take(step) {
    if (step.length) this.#setSolve([...this.solve.done, step]);
  }

  /** Store what is this tab's own, and tell the listeners. A new tab starts as the latest was. */
  changed() {
    const own = JSON.stringify({
      puzzles: this.#puzzles,
      undone: this.#undone,
      atOnce: this.atOnce,
    });
    ifStored(() => sessionStorage.setItem(TAB_KEY, own));
    this.#store.set(TAB_KEY, own);
    this.#tell();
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
    const start = await file.slice(0, 100).text();
    if (!FORMATS.some((format) => start.includes(`"${format}"`))) return false;
    const { puzzle, steps } = JSON.parse(await file.text());
    this.setPuzzle(puzzle, steps, true);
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

  #tell() {
    for (const listener of this.#listeners) listener();
  }

  /** @type {(done: Step[]) => void} */
  #setSolve = (done) => {
    this.#keep(this.puzzle, { done });
    this.changed();
  };

  /** @type {(puzzle: Puzzle, solve: Solve) => void} */
  #keep = (puzzle, solve) => {
    if (isBlank(puzzle)) return;
    this.#store.set(KEPT_KEY + keyOf(puzzle), JSON.stringify({ puzzle, solve, time: Date.now() }));
  };

  /** @param {string} key It gives the same object for as long as the store holds the same text. */
  #keptAt(key) {
    const text = this.#store.get(key);
    if (!text) return undefined;
    if (text !== this.#read.get(key)?.text) {
      const kept = ifStored(() => {
        const { puzzle, solve, time } = JSON.parse(text);
        return {
          puzzle: vettedPuzzle(puzzle, this.#sizes),
          solve: vettedSolve(solve, sizeOf(puzzle)),
          time,
        };
      });
      this.#read.set(key, { text, kept });
      if (!kept) this.#notify(say("store_damaged"));
    }
    return this.#read.get(key)?.kept;
  }

  #restore() {
    const latest = ifStored(() => JSON.parse(this.#store.get(TAB_KEY)));
    const own = ifStored(() => JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "")) ?? latest;
    /** @type {(all: any) => Puzzle[]} */
    const sound = (all) =>
      [all].flat().flatMap((each) => ifStored(() => vettedPuzzle(each, this.#sizes)) ?? []);
    const puzzles = sound(own?.puzzles);
    if (puzzles.length) this.#puzzles = puzzles;
    this.#undone = sound(own?.undone);
    this.atOnce = own?.atOnce !== false;
    // A store may hold all its solves in one list, each under `keyOf` its puzzle.
    for (const each of [latest?.solves ?? []].flat()) {
      ifStored(() => {
        const [key, solve] = each;
        const [givens, rules, regions] = key.split(" ");
        const label = puzzles.findLast((puzzle) => keyOf(puzzle) === key)?.label ?? "";
        const puzzle = { givens, label, rules: rules ? rules.split(",") : [], regions };
        if (!this.#store.get(KEPT_KEY + key)) this.#keep(puzzle, solve);
      });
    }
    if (own) this.changed();
  }
}
