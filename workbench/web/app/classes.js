// The part Class: from a list of names to a lesson's pack, and from handed-in files to marks.

import { html } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import {
  chosenPaper,
  downloadButton,
  dropZone,
  paperChoice,
  paragraphs,
  resultCard,
  table,
} from "./outputs.js";
import { download, upload, uploadAll } from "./transport.js";
import {
  button,
  checkbox,
  field,
  fileButton,
  fill,
  keptField,
  primary,
  row,
  select,
  squares,
  Task,
  takeDrops,
} from "./widgets.js";

/** @typedef {import("./main.js").Context} Context */

const NAMES_KEY = "sudoku-class";

/** @type {(element: HTMLElement, context: Context) => void} */
export function mount(element, { setup }) {
  const names = keptField(NAMES_KEY, "textarea", { rows: 6, spellcheck: false });
  fill(element, html("div", { class: "page two" }, packCard(setup, names), markingCard(names)));
}

/**
 * @param {import("./main.js").Setup} setup
 * @param {HTMLInputElement} names
 */
function packCard(setup, names) {
  const task = new Task();
  const levels = setup.levels.map((level) =>
    option(`level ${level}`, textsOf("level_topics")[level]),
  );
  const techniques = setup.techniques
    .filter(([id]) => setup.techniqueSets.taught.includes(id))
    .map(([id, name]) => option(`technique ${id}`, name));
  const topic = select([...levels, ...techniques]);
  const size = select(squares(setup.packSizes));
  size.value = "9";
  const whole = checkbox(say("whole_puzzles"));

  /** @param {File[]} files */
  async function readNames(files) {
    for (const file of files) {
      const asked = async () => ({ file: await upload(file) });
      const answer = await task.run(say("reading_file", { file: file.name }), "names", asked);
      if (!answer) return;
      names.value = [names.value.trim(), ...answer.names].filter(Boolean).join("\n");
      names.dispatchEvent(new Event("input"));
      task.show(
        resultCard("good", say("names_from", { file: file.name }), paragraphs(answer.notes)),
      );
    }
  }

  async function make() {
    const [kind, id] = topic.value.split(" ");
    const lesson = { level: "", technique: "", [kind]: id, size: Number(size.value) };
    const asked = {
      names: names.value,
      paper: chosenPaper(),
      ...lesson,
      whole: whole.input.checked,
    };
    const answer = await task.run(say("making_pack"), "pack", asked);
    if (!answer) return;
    download(answer.file);
    const again = row(downloadButton(say("download_again"), answer.file));
    task.show(resultCard("good", answer.heading, paragraphs(answer.notes), again));
  }

  const card = html(
    "div",
    { class: "card", id: "packing" },
    html("h2", {}, say("pack_heading")),
    html("p", {}, say("pack_about")),
    field(say("pupils"), names),
    row(field(say("teach"), topic), field(say("size"), size), paperChoice()),
    whole.element,
    row(primary(say("make_pack"), make), fileButton(say("add_names"), readNames)),
    task.element,
  );
  takeDrops(card, readNames);
  return card;
}

/** @type {(value: string, text: string) => [string, string]} */
const option = (value, text) => [value, text];

/** @param {HTMLInputElement} names */
function markingCard(names) {
  const task = new Task();
  const card = html("div", { class: "card", id: "marking" });
  /** @type {import("./transport.js").Carried[]} The files so far, which a late one joins. */
  let kept = [];
  /** @type {File[]} Those that are being marked. A drop in the meantime joins them too. */
  let arriving = [];
  const again = button(say("forget_files"), () => {
    kept = [];
    again.hidden = true;
    task.clear();
    card.querySelector("button")?.focus();
  });
  again.hidden = true;

  /** @param {File[]} chosen */
  async function mark(chosen) {
    let files = kept;
    const all = [...arriving, ...chosen];
    arriving = all;
    const asked = async () => {
      files = [...kept, ...(await uploadAll(all))];
      return { names: names.value, paper: chosenPaper(), files };
    };
    const answer = await task.run(say("marking"), "mark", asked);
    if (arriving === all) arriving = [];
    if (!answer) return;
    kept = files;
    again.hidden = false;
    const downloads = [
      downloadButton(say("download_marks"), answer.table, primary),
      downloadButton(say("download_slips"), answer.slips),
    ];
    const shown = [
      answer.absent && html("p", {}, answer.absent),
      paragraphs(answer.notes),
      row(downloads),
      table(say("marks"), [say("pupil"), say("result"), say("cells"), say("remark")], answer.marks),
      answer.commonest.length > 0 &&
        table(say("commonest"), [say("mistake"), say("who")], answer.commonest),
    ];
    task.show(resultCard("", answer.heading, shown));
  }

  fill(
    card,
    html("h2", {}, say("mark_heading")),
    html("p", {}, say("mark_about")),
    dropZone(card, say("choose_workbooks"), mark),
    html("p", { class: "aside" }, say("add_pack")),
    task.element,
    row(again),
  );
  return card;
}
