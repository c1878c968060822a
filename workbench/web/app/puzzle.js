// The part Puzzle: get a puzzle into the grid, and see its verdict.

import { html } from "../assets/board.js";
import { say } from "../assets/words.js";
import { Editor } from "./editor.js";
import { Keypad } from "./keypad.js";
import { arrival } from "./opening.js";
import { settingsCard, sourcesCard } from "./sources.js";
import { button, enable, fill, newestOnly, primary, row } from "./widgets.js";
import { isBlank, keyOf } from "./work.js";

/**
 * @typedef {import("./main.js").Context} Context
 * @typedef {import("./editor.js").Change} Change
 *
 * @typedef {object} Verdict As `verdict` in api/app/puzzle.py gives it.
 * @property {string} verdict
 * @property {string} heading
 * @property {string} text
 * @property {string} why The reason for its level, if it has one.
 * @property {number[]} clashing
 * @property {string} repairing
 * @property {(Change & {text: string})[]} repairs
 */

/** @type {Record<string, string>} */
const TONES = {
  unique: "good",
  multiple: "doubtful",
  undecided: "doubtful",
  none: "bad",
  invalid: "bad",
};
const BEST_REPAIRS = 4;

/** @type {(element: HTMLElement, context: Context) => void} */
export function mount(element, context) {
  const { work, go } = context;
  /** @type {Verdict | null} Of the puzzle that is in the grid, or null while that is not known. */
  let verdict = null;
  let examined = "";

  /** @returns {number[]} */
  const digits = () => [...work.puzzle.givens].map((mark) => editor.grid.symbols.indexOf(mark) + 1);
  /** @param {number} digit */
  const type = (digit) =>
    write((digit ? [editor.cursor] : editor.selected).map((cell) => ({ cell, digit })));
  const editor = new Editor(element, context, {
    name: say("the_puzzle"),
    digits,
    type,
    write,
    takesGrid: () => work.puzzle.rules.length > 0, // It keeps the rules that were chosen for it.
    undo: () => work.undoPuzzle(),
    redo: () => work.redoPuzzle(),
    redraw,
  });
  const keypad = new Keypad(type);
  const undo = button(say("undo"), () => work.undoPuzzle());
  const redo = button(say("redo"), () => work.redoPuzzle());
  const heading = html("h2", {});
  const text = html("p", {});
  const advice = html("div", { class: "stack" });
  const next = html("div", { class: "row next" });
  const card = html(
    "div",
    { class: "card verdict" },
    html("div", { class: "stack", role: "status" }, heading, text),
    advice,
    next,
  );
  const example = primary(say("try_example"), () => {
    work.setPuzzle(context.setup.examples[0]);
    editor.focus();
  });
  const solve = button(say("solve_it"), () => go("solve"));
  const explain = button(say("explain_it"), () => go("explain"));
  const retry = button(say("try_again"), examine);

  const askAdvice = newestOnly("verdict", show, fail);
  const askVerdict = newestOnly(
    "verdict",
    (answer) => {
      show(answer);
      askAdvice({ puzzle: work.puzzle, advice: true });
    },
    fail,
  );

  /** @param {Change[]} changes */
  function write(changes) {
    const marks = [...work.puzzle.givens];
    for (const { cell, digit } of changes) marks[cell] = editor.grid.symbols[digit - 1] ?? ".";
    const hadMoves = work.solve.done.length > 0;
    work.setPuzzle({ ...work.puzzle, givens: marks.join("") });
    if (hadMoves) context.notify(work.solve.done.length ? say("moves_carried") : say("moves_left"));
  }

  function redraw() {
    const held = digits();
    const cells = held.map((digit, cell) => {
      const looks = verdict?.clashing.includes(cell) ? ["given", "clashing"] : ["given"];
      return digit ? { digit, looks } : {};
    });
    editor.draw({
      cells,
      overlay: verdict?.clashing.map((cell) => editor.board.outline("dead-end", [cell], 8)),
    });
    keypad.draw(editor.grid.symbols, held);
    enable(undo, work.canUndoPuzzle);
    enable(redo, work.canRedoPuzzle);
  }

  /** @type {(tone: string, title: string, words: string, ...buttons: HTMLElement[]) => void} */
  function tell(tone, title, words, ...buttons) {
    card.className = `card verdict ${tone}`;
    if (heading.textContent !== title) heading.textContent = title;
    text.textContent = words;
    fill(advice);
    if (buttons.length !== next.children.length || buttons[0] !== next.firstChild)
      fill(next, buttons);
  }

  /** @param {Verdict} answer */
  function show(answer) {
    if (examined !== keyOf(work.puzzle)) return; // The puzzle changed while another part was shown.
    verdict = answer;
    const unique = answer.verdict === "unique";
    const buttons = answer.verdict === "multiple" || unique ? [solve, explain] : [explain];
    tell(TONES[answer.verdict], answer.heading, answer.text, ...buttons);
    solve.classList.toggle("primary", unique);
    const repairs = answer.repairs.map((repair) =>
      button(repair.text, () => {
        write([repair]);
        editor.moveTo(repair.cell);
      }),
    );
    const others = repairs.splice(BEST_REPAIRS);
    const more = html("summary", {}, say("more_repairs", { count: others.length }));
    if (repairs.length) {
      fill(
        advice,
        html("p", {}, answer.repairing),
        row(repairs),
        others.length > 0 && html("details", {}, more, row(others)),
      );
    }
    if (answer.why)
      fill(advice, html("details", {}, html("summary", {}, say("why_level")), answer.why));
    redraw();
  }

  /** @param {string} message */
  function fail(message) {
    examined = "";
    tell("doubtful", say("not_checked"), message, retry);
  }

  function examine() {
    const { puzzle } = work;
    [examined, verdict] = [keyOf(puzzle), null];
    askAdvice(null);
    askVerdict(isBlank(puzzle) ? null : { puzzle });
    if (isBlank(puzzle)) {
      tell("", say("start_heading"), say("start_text"), example);
    } else {
      solve.classList.remove("primary");
      tell("", say("checking"), "", solve, explain);
    }
  }

  let current = work.puzzle;
  work.listen(() => {
    if (work.puzzle !== current) arrival.cancel(); // What arrives now would land on a newer grid.
    current = work.puzzle;
  });
  context.onWork(() => {
    if (examined !== keyOf(work.puzzle) || !verdict) examine();
    solve.textContent = work.solve.done.length ? say("carry_on") : say("solve_it");
    redraw();
  });
  const controls = html("div", { class: "controls" }, keypad.element);
  const panel = html(
    "div",
    { class: "panel" },
    arrival.element,
    card,
    sourcesCard(context),
    settingsCard(context, undo, redo),
  );
  fill(element, html("div", { class: "bench" }, editor.element, controls, panel));
}
