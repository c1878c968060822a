// The cards of the part Puzzle: where a puzzle can come from, and its name, size and rules.

import { html } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import { arrival, openFile, openText } from "./opening.js";
import {
  button,
  checkbox,
  choice,
  dialog,
  field,
  fileButton,
  offer,
  primary,
  row,
  select,
  squares,
} from "./widgets.js";
import { blank, keyOf, sizeOf } from "./work.js";

/** @typedef {import("./main.js").Context} Context */

const ALPHABETS = ["1-G", "0-F", "A-P"];
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(none: string, values: string[], names?: Record<string, string>) => [string, string][]} */
const optional = (none, values, names = {}) =>
  ["", ...values].map((each) => [each, each ? (names[each] ?? each) : none]);

/** @param {Context} context */
export function sourcesCard(context) {
  const opens = /** @type {const} */ ([
    [say("new_puzzle"), makingDialog(context)],
    [say("examples"), examplesDialog(context)],
    [say("paste"), pastingDialog(context)],
  ]).map(([text, box]) => button(text, () => box.showModal()));
  const file = fileButton(say("open_file"), (files) => openFile(context, files));
  const kept = button(say("kept"), () => showKept(context));
  return html(
    "div",
    { class: "card" },
    html("h3", {}, say("get_puzzle")),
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
  const box = dialog(say("examples"), html("div", { class: "stack choices" }, choices));
  return box;
}

/** @param {Context} context Each comes back with its solve. */
function showKept({ work, go }) {
  const rows = work.kept.map(({ puzzle, time }) => {
    const name = puzzle.label || say("untitled");
    const values = {
      size: sizeOf(puzzle),
      rules: puzzle.rules.map((rule) => textsOf("kept_rules")[rule] ?? rule).join(", "),
      givens: puzzle.givens.replaceAll(".", "").length,
      time: WHEN.format(time),
    };
    const about = values.rules ? say("kept_variant", values) : say("kept_classic", values);
    const open = choice(name, about, () => {
      box.close();
      work.setPuzzle(puzzle);
      go("puzzle");
    });
    const forget = () => {
      if (!confirm(say("confirm_forget", { puzzle: name }))) return;
      work.forget(puzzle);
      item.remove();
    };
    const isOpen = keyOf(puzzle) === keyOf(work.puzzle);
    const item = html("div", { class: "kept" }, open, !isOpen && button(say("forget"), forget));
    return item;
  });
  const box = offer(say("kept"), say("kept_about"), rows);
}

/** @param {Context} context */
function pastingDialog(context) {
  const text = /** @type {HTMLTextAreaElement} */ (
    html("textarea", { rows: 9, spellcheck: false, class: "fixed" })
  );
  const alphabet = select(optional(say("as_they_look"), ALPHABETS));
  const read = () => {
    box.close();
    openText(context, text.value, alphabet.value);
  };
  const box = dialog(
    say("paste_heading"),
    field(say("paste_what"), text),
    row(primary(say("read_it"), read), field(say("symbols"), alphabet)),
  );
  return box;
}

/** @param {Context} context */
function makingDialog({ setup, work, go }) {
  const size = select(squares(setup.sizes));
  const rules = select(optional(say("classic"), setup.rules, textsOf("rule_names")));
  // A technique has a level of its own, so to choose one is to leave the other open.
  const level = select(optional(say("any"), setup.levels, textsOf("levels")), () => {
    technique.value = "";
  });
  const technique = select([["", say("any")], ...setup.techniques], () => {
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
    const answer = await arrival.run(say("making_puzzle"), "make", wanted);
    if (!answer) return;
    work.setPuzzle(answer.puzzle);
    go("puzzle");
  };
  const box = dialog(
    say("new_puzzle"),
    row(field(say("level"), level), field(say("size"), size), field(say("rules"), rules)),
    field(say("needs_technique"), technique),
    primary(say("make_it"), make),
  );
  return box;
}

/** @type {(context: Context, ...buttons: HTMLElement[]) => HTMLElement} */
export function settingsCard({ setup, work, onWork }, ...buttons) {
  const name = /** @type {HTMLInputElement} */ (
    html("input", { maxlength: 200, placeholder: say("untitled") })
  );
  name.addEventListener("change", () => work.setPuzzle({ ...work.puzzle, label: name.value }));
  const size = select(squares(setup.sizes), (value) => work.setPuzzle(blank(Number(value))));
  const boxes = setup.rules.map((rule) => ({
    rule,
    ...checkbox(textsOf("rule_names")[rule], (checked) => {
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
  const clear = button(say("clear"), () => work.setPuzzle(blank(sizeOf(work.puzzle))));
  return html(
    "div",
    { class: "card" },
    html("div", { class: "row naming" }, field(say("name"), name), field(say("size"), size)),
    row(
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
