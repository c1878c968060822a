// The part Check: the report on a book of puzzles, and the verifying of audits.

import { html } from "../assets/board.js";
import { say } from "../assets/words.js";
import { chosenPaper, downloadButton, dropZone, paragraphs, resultCard } from "./outputs.js";
import { uploadAll } from "./transport.js";
import { button, fill, primary, row, Task } from "./widgets.js";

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
  const book = jobCard("book", (answer) => report(answer, context), {
    heading: say("book_heading"),
    about: say("book_about"),
    choose: say("choose_book"),
    doing: say("checking"),
  });
  const audits = jobCard("verify", ({ outcomes }) => outcomes.map(outcome), {
    heading: say("verify_heading"),
    about: say("verify_about"),
    choose: say("choose_audit"),
    doing: say("verifying"),
  });
  fill(element, html("div", { class: "page two" }, book, audits));
}

/**
 * A card that gives files to a job.
 * @param {string} job
 * @param {(answer: any) => Children} draw
 * @param {Record<"heading" | "about" | "choose" | "doing", string>} texts
 */
function jobCard(job, draw, { heading, about, choose, doing }) {
  const task = new Task();
  const card = html("div", { class: "card", id: job });
  const zone = dropZone(card, choose, async (files) => {
    const asked = async () => ({ files: await uploadAll(files), paper: chosenPaper() });
    const answer = await task.run(doing, job, asked);
    if (answer) task.show(draw(answer));
  });
  fill(card, html("h2", {}, heading), html("p", {}, about), zone, task.element);
  return card;
}

/** @type {(answer: any, context: Context) => Children} */
function report({ heading, lines, sound, unread, strays, faults, more, files }, { work, go }) {
  const downloads = [
    downloadButton(say("download_report"), files.xlsx, primary),
    downloadButton(say("as_csv"), files.csv),
  ];
  /** @param {Fault} fault */
  const faultCard = (fault) => {
    const open = button(say("open_this"), () => {
      work.setPuzzle(fault.puzzle);
      go("puzzle");
    });
    return resultCard("", fault.heading, paragraphs(fault.lines), row(open));
  };
  return [
    resultCard(
      sound ? "good" : "bad",
      heading,
      paragraphs(more ? [...lines, more] : lines),
      row(downloads),
    ),
    unread.length > 0 && resultCard("", say("unread"), paragraphs(unread)),
    strays.length > 0 && resultCard("", say("strays"), paragraphs(strays)),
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
