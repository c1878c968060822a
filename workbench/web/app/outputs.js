// What the parts share: taking files in, and showing and giving results.

import { html } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import { download } from "./transport.js";
import {
  button,
  field,
  fileButton,
  ifStored,
  primary,
  select,
  Task,
  takeDrops,
} from "./widgets.js";

/** @typedef {import("../assets/board.js").Children} Children */

const PAPER_KEY = "sudoku-paper";
const PAPERS = textsOf("papers");
const stored = ifStored(() => localStorage.getItem(PAPER_KEY)) ?? "";
const local = /-(US|CA|MX|PH)$/i.test(navigator.language) ? "letter" : "a4";
/** @type {HTMLSelectElement[]} */
const choices = [];
let paper = Object.hasOwn(PAPERS, stored) ? stored : local;

/** The paper of every download: the last that was chosen, or that of the browser's country. */
export const chosenPaper = () => paper;

export function paperChoice() {
  const input = select(Object.entries(PAPERS), (chosen) => {
    paper = chosen;
    for (const each of choices) each.value = paper;
    ifStored(() => localStorage.setItem(PAPER_KEY, paper));
  });
  input.value = paper;
  choices.push(input);
  return field(say("paper"), input);
}

/**
 * Let a card take files, by a drop anywhere on it or by a button.
 * @param {HTMLElement} card
 * @param {string} choose What the button says.
 * @param {(files: File[]) => void} onFiles
 */
export function dropZone(card, choose, onFiles) {
  takeDrops(card, onFiles);
  return html(
    "div",
    { class: "stack drop-zone" },
    fileButton(choose, onFiles, { multiple: true, as: primary }),
    html("p", { class: "aside" }, say("drop_here")),
  );
}

/** @type {(text: string, file: import("./transport.js").Carried, as?: typeof primary) => HTMLElement} */
export const downloadButton = (text, file, as = button) => as(text, () => download(file));

/** A place for files that are being written. Each has its own progress, Cancel and error. */
export class Downloads {
  element = html("div", { class: "stack writing" });

  /**
   * @param {string} doing
   * @param {string} job Its answer has a `file`.
   * @param {object} args
   */
  async start(doing, job, args) {
    for (const each of this.element.querySelectorAll(".task:has(.working[hidden])")) each.remove();
    const task = new Task();
    this.element.append(task.element);
    const answer = await task.run(doing, job, args);
    if (answer) download(answer.file);
  }
}

/** @param {string[]} lines */
export const paragraphs = (lines) => lines.map((line) => html("p", {}, line));

/** @type {(tone: string, heading: string, ...children: Children[]) => HTMLElement} */
export const resultCard = (tone, heading, ...children) =>
  html("div", { class: `card result ${tone}` }, html("h3", { tabindex: -1 }, heading), children);

/** @type {(caption: string, headings: string[], rows: string[][]) => HTMLElement} */
export function table(caption, headings, rows) {
  /** @type {(tag: string, texts: string[]) => HTMLElement} */
  const line = (tag, texts) =>
    html(
      "tr",
      {},
      texts.map((text) => html(tag, { dir: "auto" }, text)),
    );
  const body = rows.map((texts) => line("td", texts));
  const parts = [html("thead", {}, line("th", headings)), html("tbody", {}, body)];
  return html("table", { class: "listing" }, html("caption", {}, caption), parts);
}
