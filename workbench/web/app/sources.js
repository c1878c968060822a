// The cards of the part Puzzle: where a puzzle can come from, and its name, size and rules.

import { html } from "../assets/board.js";
import { arrival, openFile, openText } from "./opening.js";
import { button, checkbox, dialog, field, fileButton, select } from "./widgets.js";
import { blank, keyOf, sizeOf } from "./work.js";

/** @typedef {import("./main.js").Context} Context */

const ALPHABETS = ["1-G", "0-F", "A-P"];
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {(values: string[], none: string) => [string, string][]} */
const optional = (values, none) => [
  ["", none],
  ...values.map((each) => /** @type {[string, string]} */ ([each, capital(each)])),
];

/** @type {(sizes: number[]) => [number, string][]} */
const squares = (sizes) => sizes.map((size) => [size, `${size} × ${size}`]);

/** @param {Context} context */
export function sourcesCard(context) {
  const opens = /** @type {const} */ ([
    ["New puzzle", makingDialog(context)],
    ["Examples", examplesDialog(context)],
    ["Paste", pastingDialog(context)],
  ]).map(([text, box]) => button(text, () => box.showModal()));
  const file = fileButton("Open a file", (files) => openFile(context, files));
  const kept = button("Your puzzles", () => showKept(context));
  return html(
    "div",
    { class: "card" },
    html("h3", {}, "Get a puzzle"),
    html("div", { class: "row sources" }, opens, file, kept),
  );
}

/** @param {Context} context */
function examplesDialog({ setup, work, go }) {
  const choices = setup.examples.map((example) =>
    button(example.label, () => {
      box.close();
      work.setPuzzle(example);
      go("puzzle");
    }),
  );
  const box = dialog("Examples", html("div", { class: "stack choices" }, choices));
  return box;
}

/** @param {Context} context Each comes back with its solve. */
function showKept({ work, go }) {
  const rows = work.kept.map(({ puzzle, time }) => {
    const [name, size] = [puzzle.label || "Untitled", sizeOf(puzzle)];
    const givens = `givens: ${puzzle.givens.replaceAll(".", "").length}`;
    const about = [`${size} × ${size}`, ...puzzle.rules, givens, WHEN.format(time)].join(", ");
    const open = button(
      [html("b", {}, `${name} `), html("span", { class: "aside" }, about)],
      () => {
        box.close();
        work.setPuzzle(puzzle);
        go("puzzle");
      },
    );
    const forget = () => {
      if (!confirm(`Forget ${name}, and your moves in it? This cannot be undone.`)) return;
      work.forget(puzzle);
      row.remove();
    };
    const isOpen = keyOf(puzzle) === keyOf(work.puzzle);
    const row = html("div", { class: "kept" }, open, !isOpen && button("Forget", forget));
    return row;
  });
  const box = dialog(
    "Your puzzles",
    html("p", {}, "This browser keeps each puzzle that you open or type, with your moves in it."),
    html("div", { class: "stack choices" }, rows),
  );
  box.addEventListener("close", () => box.remove());
  box.showModal();
}

/** @param {Context} context */
function pastingDialog(context) {
  const text = /** @type {HTMLTextAreaElement} */ (
    html("textarea", { rows: 9, spellcheck: false, class: "fixed" })
  );
  const alphabet = select(optional(ALPHABETS, "As they look"));
  const read = () => {
    box.close();
    openText(context, text.value, alphabet.value);
  };
  const box = dialog(
    "Paste a puzzle",
    field("One line of digits, rows of digits, cells from a spreadsheet, or a link", text),
    html(
      "div",
      { class: "row" },
      button("Read it", read, { class: "primary" }),
      field("Symbols of a large grid", alphabet),
    ),
  );
  return box;
}

/** @param {Context} context */
function makingDialog({ setup, work, go }) {
  const size = select(squares(setup.sizes));
  const rules = select(optional(setup.rules, "Classic"));
  // A technique has a level of its own, so to choose one is to leave the other open.
  const level = select(optional(setup.levels, "Any"), () => {
    technique.value = "";
  });
  const technique = select([["", "Any"], ...setup.techniques], () => {
    level.value = "";
  });
  [size.value, level.value] = ["9", setup.levels[0]];
  const make = async () => {
    box.close();
    const wanted = {
      size: Number(size.value),
      rules: rules.value,
      level: level.value,
      technique: technique.value,
    };
    const answer = await arrival.run("Making a puzzle", "make", wanted);
    if (!answer) return;
    work.setPuzzle(answer.puzzle);
    go("puzzle");
  };
  const box = dialog(
    "New puzzle",
    html(
      "div",
      { class: "row" },
      field("Level", level),
      field("Size", size),
      field("Rules", rules),
    ),
    field("Or one that needs this technique", technique),
    button("Make it", make, { class: "primary" }),
  );
  return box;
}

/** @type {(context: Context, ...buttons: HTMLElement[]) => HTMLElement} */
export function settingsCard({ setup, work, onWork }, ...buttons) {
  const name = /** @type {HTMLInputElement} */ (
    html("input", { maxlength: 200, placeholder: "Untitled" })
  );
  name.addEventListener("change", () => work.setPuzzle({ ...work.puzzle, label: name.value }));
  const size = select(squares(setup.sizes), (value) => work.setPuzzle(blank(Number(value))));
  const boxes = setup.rules.map((rule) => ({
    rule,
    ...checkbox(capital(rule), (checked) => {
      const others = work.puzzle.rules.filter((each) => each !== rule);
      const regions = rule === "jigsaw" ? "" : work.puzzle.regions;
      work.setPuzzle({ ...work.puzzle, regions, rules: checked ? [...others, rule] : others });
    }),
  }));
  onWork(() => {
    const { puzzle } = work;
    [name.value, size.value] = [puzzle.label, String(sizeOf(puzzle))];
    for (const { rule, input, element } of boxes) {
      input.checked = puzzle.rules.includes(rule);
      element.hidden = !(input.checked || setup.rulesToAdd[sizeOf(puzzle)].includes(rule));
    }
  });
  const clear = button("Clear", () => work.setPuzzle(blank(sizeOf(work.puzzle))));
  return html(
    "div",
    { class: "card" },
    html("div", { class: "row naming" }, field("Name", name), field("Size", size)),
    html(
      "div",
      { class: "row" },
      buttons,
      clear,
      html(
        "div",
        { class: "row variants" },
        boxes.map((box) => box.element),
      ),
    ),
  );
}
