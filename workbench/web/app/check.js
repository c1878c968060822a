// The part Check: the report on a book of puzzles, and the verifying of audits.

import { html } from "../assets/board.js";
import { chosenPaper, downloadButton, dropZone, paragraphs, resultCard } from "./outputs.js";
import { uploadAll } from "./transport.js";
import { button, fill, Task } from "./widgets.js";

/**
 * @typedef {import("./main.js").Context} Context
 * @typedef {import("../assets/board.js").Children} Children
 * @typedef {{heading: string, lines: string[], puzzle: import("./work.js").Puzzle}} Fault
 * @typedef {{kind: keyof typeof TONES, heading: string, source: string, lines: string[], advice: string}} Outcome
 */

const TONES = {
  passed: "good",
  open: "doubtful",
  amiss: "doubtful",
  failed: "bad",
  unreadable: "doubtful",
};

/** @type {(element: HTMLElement, context: Context) => void} */
export function mount(element, context) {
  const book = jobCard("book", "a book", "Checking", (answer) => report(answer, context), [
    html("h2", {}, "Check a book"),
    html(
      "p",
      {},
      "Find broken puzzles, wrong answers and repeats in a spreadsheet, a PDF or a list.",
    ),
  ]);
  const audits = jobCard(
    "verify",
    "an audit",
    "Verifying",
    ({ outcomes }) => outcomes.map(outcome),
    [
      html("h2", {}, "Verify an audit"),
      html("p", {}, "Have the evidence for each step of an audit workbook or log checked again."),
    ],
  );
  fill(element, html("div", { class: "page two" }, book, audits));
}

/**
 * A card that gives files to a job.
 * @param {string} job
 * @param {string} what
 * @param {string} doing
 * @param {(answer: any) => Children} draw
 * @param {Children} introduction
 */
function jobCard(job, what, doing, draw, introduction) {
  const task = new Task();
  const card = html("div", { class: "card", id: job });
  const zone = dropZone(card, what, async (files) => {
    const asked = async () => ({ files: await uploadAll(files), paper: chosenPaper() });
    const answer = await task.run(doing, job, asked);
    if (answer) task.show(draw(answer));
  });
  fill(card, introduction, zone, task.element);
  return card;
}

/** @type {(answer: any, context: Context) => Children} */
function report({ heading, lines, sound, unread, strays, faults, more, files }, { work, go }) {
  const downloads = [
    downloadButton("Download the report", files.xlsx, true),
    downloadButton("As CSV", files.csv),
  ];
  /** @param {Fault} fault */
  const faultCard = (fault) => {
    const open = button("Open this puzzle", () => {
      work.setPuzzle(fault.puzzle);
      go("puzzle");
    });
    return resultCard(
      "",
      fault.heading,
      paragraphs(fault.lines),
      html("div", { class: "row" }, open),
    );
  };
  return [
    resultCard(
      sound ? "good" : "bad",
      heading,
      paragraphs(more ? [...lines, more] : lines),
      html("div", { class: "row" }, downloads),
    ),
    unread.length > 0 && resultCard("", "What could not be read", paragraphs(unread)),
    strays.length > 0 && resultCard("", "Answers that have no puzzle", paragraphs(strays)),
    faults.map(faultCard),
    more && html("p", {}, more),
  ];
}

/** @param {Outcome} each */
const outcome = ({ kind, heading, source, lines, advice }) =>
  resultCard(
    TONES[kind],
    heading,
    html("b", { dir: "auto" }, source),
    advice
      ? [html("p", {}, advice), html("p", { class: "aside" }, lines.join(" "))]
      : paragraphs(lines),
  );
