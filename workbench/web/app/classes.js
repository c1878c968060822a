// The part Class: from a list of names to a lesson's pack, and from handed-in files to marks.

import { html } from "../assets/board.js";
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
  ifStored,
  select,
  Task,
  takeDrops,
} from "./widgets.js";

/** @typedef {import("./main.js").Context} Context */

const NAMES_KEY = "sudoku-class";

/** @type {(element: HTMLElement, context: Context) => void} */
export function mount(element, { setup }) {
  const names = namesBox();
  fill(element, html("div", { class: "page two" }, packCard(setup, names), markingCard(names)));
}

/** The names outlast a reload, but not the tab, as the computer may be a shared one. */
function namesBox() {
  const box = /** @type {HTMLTextAreaElement} */ (html("textarea", { rows: 6, spellcheck: false }));
  ifStored(() => box.append(sessionStorage.getItem(NAMES_KEY) ?? ""));
  box.addEventListener("input", () => ifStored(() => sessionStorage.setItem(NAMES_KEY, box.value)));
  return box;
}

/**
 * @param {import("./main.js").Setup} setup
 * @param {HTMLTextAreaElement} names
 */
function packCard(setup, names) {
  const task = new Task();
  const levels = setup.levels.map((level) =>
    option(`level ${level}`, `What ${level} puzzles need`),
  );
  const techniques = setup.techniques
    .filter(([id]) => setup.techniqueSets.taught.includes(id))
    .map(([id, name]) => option(`technique ${id}`, name));
  const topic = select([...levels, ...techniques]);
  const size = select(setup.packSizes.map((each) => option(String(each), `${each} × ${each}`)));
  size.value = "9";
  const whole = checkbox("Whole puzzles, in place of short exercises");

  /** @param {File[]} files */
  async function readNames(files) {
    for (const file of files) {
      const asked = async () => ({ file: await upload(file) });
      const answer = await task.run(`Reading ${file.name}`, "names", asked);
      if (!answer) return;
      names.value = [names.value.trim(), ...answer.names].filter(Boolean).join("\n");
      names.dispatchEvent(new Event("input"));
      task.show(resultCard("good", `Names from ${file.name}`, paragraphs(answer.notes)));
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
    const answer = await task.run("Making the pack", "pack", asked);
    if (!answer) return;
    download(answer.file);
    const again = html("div", { class: "row" }, downloadButton("Download it again", answer.file));
    task.show(resultCard("good", answer.heading, paragraphs(answer.notes), again));
  }

  const card = html(
    "div",
    { class: "card", id: "packing" },
    html("h2", {}, "Prepare a lesson"),
    html("p", {}, "Get a lesson to show, a different exercise for each pupil, and the answers."),
    field("The pupils' names, one on each line", names),
    html("div", { class: "row" }, field("Teach", topic), field("Size", size), paperChoice()),
    whole.element,
    html(
      "div",
      { class: "row" },
      button("Make the pack", make, { class: "primary" }),
      fileButton("Add names from a file", readNames),
    ),
    task.element,
  );
  takeDrops(card, readNames);
  return card;
}

/** @type {(value: string, text: string) => [string, string]} */
const option = (value, text) => [value, text];

/** @param {HTMLTextAreaElement} names */
function markingCard(names) {
  const task = new Task();
  const card = html("div", { class: "card", id: "marking" });
  /** @type {import("./transport.js").Carried[]} The files so far, which a late one joins. */
  let kept = [];
  /** @type {File[]} Those that are being marked. A drop in the meantime joins them too. */
  let arriving = [];
  const again = button("Forget these files", () => {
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
    const answer = await task.run("Marking", "mark", asked);
    if (arriving === all) arriving = [];
    if (!answer) return;
    kept = files;
    again.hidden = false;
    const downloads = [
      downloadButton("Download the marks", answer.table, true),
      downloadButton("Download the slips", answer.slips),
    ];
    const shown = [
      answer.absent && html("p", {}, answer.absent),
      paragraphs(answer.notes),
      html("div", { class: "row" }, downloads),
      table("Marks", ["Pupil", "Result", "Cells", "Remark"], answer.marks),
      answer.commonest.length > 0 &&
        table("Commonest mistakes", ["Mistake", "Who"], answer.commonest),
    ];
    task.show(resultCard("", answer.heading, shown));
  }

  fill(
    card,
    html("h2", {}, "Mark the work"),
    html(
      "p",
      {},
      "Choose the handed-in workbooks, or a zip of them. Get the marks, and a slip for each pupil.",
    ),
    dropZone(card, "the workbooks", mark),
    html(
      "p",
      { class: "aside" },
      "Add the pack's zip, to check each pupil's puzzle and see who is missing. Late work joins the rest.",
    ),
    task.element,
    html("div", { class: "row" }, again),
  );
  return card;
}
