// The part Solve: work the puzzle, with each move judged into a trail.

import { html, range } from "../assets/board.js";
import { say } from "../assets/words.js";
import { Editor } from "./editor.js";
import { Helper } from "./helping.js";
import { Keypad } from "./keypad.js";
import { isHelp, Position } from "./position.js";
import { RowAnalysis } from "./rows.js";
import { Trail } from "./trail.js";
import { button, enable, fill, newestOnly, primary, row } from "./widgets.js";
import { isBlank, keyOf, stepOf } from "./work.js";

/**
 * @typedef {import("./main.js").Context} Context
 * @typedef {import("./position.js").Action} Action
 * @typedef {import("./editor.js").Change} Change
 *
 * @typedef {object} Judged As `judge` in api/app/solve.py gives it.
 * @property {import("./trail.js").Judgement[]} trail
 * @property {number[]} clashing
 * @property {boolean} solved
 * @property {[string, string][]} summary
 * @property {import("./rows.js").Analysis} [analysis]
 */

/** @type {(element: HTMLElement, context: Context) => void} */
export function mount(element, context) {
  const { work } = context;
  let pencil = false;
  let asked = "";
  /** @type {number[]} */
  let clashing = [];

  const editor = new Editor(element, context, {
    name: say("your_solve"),
    digits: () => position.digits,
    type,
    write,
    takesGrid: (changes) =>
      changes.every(({ cell, digit }) => [0, digit].includes(position.givens[cell])),
    undo,
    redo,
    redraw,
    pick: (cell) => (rows.element.hidden ? helper.stepAside() : rows.pick(cell, position)),
    keys: { p: togglePencil, h: hint, w: why, "?": why, escape: () => helper.close() },
  });
  let position = new Position(editor.grid, work.puzzle.givens, []);
  const question = () => ({ puzzle: work.puzzle, ...position.notation });
  const helper = new Helper(editor, redraw, (help) =>
    work.take(help.filter((action) => !position.knows(action))),
  );
  const keypad = new Keypad((digit) => type(digit, false));
  const rows = new RowAnalysis(editor, (action) => work.take([action]), update);
  const trail = new Trail(context, question, redraw, (line, wrong) => {
    const { move, until } = position.trail[line];
    const moves = position.notation.moves.slice(0, line + 1);
    editor.moveTo(move.cell);
    if (wrong && move.places && !until) why();
    else helper.ask("evidence", { ...question(), moves });
  });
  const askJudge = newestOnly(
    "judge",
    (/** @type {Judged} */ judged) => {
      if (work.puzzle !== puzzle || work.solve.done !== steps) return fail(""); // Changed from afar.
      const before = JSON.stringify([clashing, wrongCells()]);
      clashing = judged.clashing;
      rows.show(judged.analysis, trail.judge(judged));
      if (judged.analysis || before !== JSON.stringify([clashing, wrongCells()])) redraw();
    },
    fail,
  );
  let [puzzle, steps] = [work.puzzle, work.solve.done];

  /** @param {string} message */
  function fail(message) {
    asked = "";
    trail.fail(message, update);
  }

  /** @type {(digit: number, shifted: boolean) => void} In several cells, a digit is a mark. */
  function type(digit, shifted) {
    const { selected, cursor } = editor;
    if (!digit) return write(selected.map((cell) => ({ cell, digit })));
    if (!(pencil || shifted || selected.length > 1)) return write([{ cell: cursor, digit }]);
    const marks = position.marks(editor.grid);
    const open = selected.filter((cell) => !position.digits[cell]);
    const lacking = open.filter((cell) => !marks[cell].includes(digit));
    const [kind, cells] = lacking.length ? ["pencil", lacking] : ["rub", open];
    work.take(cells.map((cell) => ({ kind, cell, digit })));
  }

  /** @param {Change[]} changes */
  function write(changes) {
    const marks = position.marks(editor.grid);
    const alters = (/** @type {Change} */ { cell, digit }) =>
      !position.givens[cell] && (digit !== position.digits[cell] || marks[cell].length);
    work.take(
      changes.filter(alters).map((each) => ({ kind: each.digit ? "place" : "erase", ...each })),
    );
  }

  function undo() {
    if (position.canUndo) work.take(stepOf("undo"));
  }

  function redo() {
    if (position.canRedo) work.take(stepOf("redo"));
  }

  function togglePencil() {
    pencil = !pencil;
    tools.pencil.ariaPressed = String(pencil);
    keypad.element.classList.toggle("pencil", pencil);
  }

  function hint() {
    if (!helper.reveal()) helper.ask("hint", question());
  }

  function why() {
    helper.ask("why", { ...question(), cell: editor.cursor });
  }

  /** @param {boolean} analysing */
  function switchTo(analysing) {
    [rows.element.hidden, trail.element.hidden] = [!analysing, analysing];
    [tabs[0].ariaPressed, tabs[1].ariaPressed] = [String(!analysing), String(analysing)];
    element.classList.toggle("analysing", analysing);
    helper.close();
    if (analysing) rows.start(position);
    update();
  }

  function wrongCells() {
    return position.trail.flatMap(({ move, until }, line) =>
      move.places && !until && trail.isWrong(line) ? move.cell : [],
    );
  }

  function redraw() {
    const marks = position.marks(editor.grid);
    const lit = position.digits[editor.cursor];
    const wrong = wrongCells();
    const cells = position.digits.map((digit, cell) => {
      const whose = position.givens[cell] ? "given" : wrong.includes(cell) ? "wrong" : "entered";
      if (digit) return { digit, looks: clashing.includes(cell) ? [whose, "clashing"] : [whose] };
      const looks = marks[cell].length === 2 ? ["two"] : [];
      return {
        looks,
        marks: marks[cell].map((each) => ({ digit: each, look: each === lit ? "kin" : "" })),
      };
    });
    const { board } = editor;
    const alike = range(cells.length).filter((cell) => lit && position.digits[cell] === lit);
    const overlay = [
      alike.map((cell) => board.outline("alike", [cell], 7)),
      clashing.map((cell) => board.outline("dead-end", [cell], 8)),
    ];
    const view = rows.element.hidden ? { cells, overlay } : rows.over({ cells, overlay }, position);
    editor.draw(helper.over(view, position));
    keypad.draw(editor.grid.symbols, position.digits);
  }

  /** Draw the work as it now stands, and have it judged. */
  function update() {
    const { done } = work.solve;
    const other = keyOf(puzzle) !== keyOf(work.puzzle);
    const before = position;
    if (other) clashing = [];
    position = new Position(editor.grid, work.puzzle.givens, done);
    if (other) rows.start(position, false);
    if (other || String(before.digits) !== String(position.digits)) helper.close();
    else if (done.slice(steps.length).some((step) => !isHelp(step))) helper.stepAside();
    [puzzle, steps] = [work.puzzle, done];
    [bench.hidden, empty.hidden] = [isBlank(puzzle), !isBlank(puzzle)];
    const args = { ...question(), row: rows.element.hidden ? null : rows.row };
    if (JSON.stringify(args) !== asked) {
      asked = JSON.stringify(args);
      trail.expect(args.moves, other);
      askJudge(isBlank(puzzle) ? null : args);
    }
    title.textContent = puzzle.label;
    enable(tools.undo, position.canUndo);
    enable(tools.redo, position.canRedo);
    redraw();
  }

  const tools = {
    pencil: button(say("pencil"), togglePencil, {
      "aria-pressed": false,
      title: say("pencil_tip"),
    }),
    fill: button(say("fill_marks"), () => work.take(stepOf("fill"))),
    undo: button(say("undo"), undo),
    redo: button(say("redo"), redo),
    hint: button(say("hint"), hint, { title: say("hint_tip") }),
    why: button(say("why"), why, { title: say("why_tip") }),
  };
  const toolbar = html("div", { class: "toolbar" }, Object.values(tools));
  toolbar.addEventListener("mousedown", (event) => event.preventDefault()); // The grid keeps the focus.
  const tabs = [
    button(say("your_trail"), () => switchTo(false), { "aria-pressed": true }),
    button(say("row_analysis"), () => switchTo(true), { "aria-pressed": false }),
  ];
  const title = html("span", { class: "aside title" });
  const desk = html(
    "div",
    { class: "card desk" },
    html("div", { class: "tabs" }, tabs, title),
    trail.element,
    rows.element,
  );
  const bench = html(
    "div",
    { class: "bench" },
    editor.element,
    html("div", { class: "controls" }, keypad.element, toolbar),
    html("div", { class: "panel" }, helper.element, trail.problem, desk, trail.announcer),
  );
  const choose = primary(say("choose_puzzle"), () => context.go("puzzle"));
  const empty = html(
    "div",
    { class: "page" },
    html("div", { class: "card" }, html("h2", {}, say("no_puzzle")), row(choose)),
  );
  fill(element, bench, empty);
  context.onWork(update);
}
