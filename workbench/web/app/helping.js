// The card for a hint, a "why?" or a move's evidence. It draws their moves on the grid, one by one.

import { html } from "../assets/board.js";
import { viewOf } from "../assets/picture.js";
import { say } from "../assets/words.js";
import { button, enable, fill, newestOnly, primary } from "./widgets.js";
import { stepOf } from "./work.js";

/**
 * @typedef {import("../assets/board.js").View} View
 *
 * @typedef {object} Drawn A move, and the candidates of the position that it is made in.
 * @property {string} name
 * @property {string} text
 * @property {number[]} gives The candidates that it places, or else removes.
 * @property {number[]} filled
 * @property {number[]} live
 * @property {import("../assets/picture.js").Picture} picture
 *
 * @typedef {object} Help As the jobs of api/app/helping.py give it.
 * @property {string} heading
 * @property {string} [text]
 * @property {string} [technique] A hint has one, and keeps it and its moves back at first.
 * @property {number[]} [houses]
 * @property {number[]} [cells]
 * @property {number[]} [gives] The candidates that its text settles.
 * @property {Drawn[]} [moves]
 */

const [WHERE, TECHNIQUE, ANSWER] = [1, 2, 3];
const THINKING = { heading: say("thinking") };

export class Helper {
  /** @type {Help | null} */
  #help = null;
  #stage = ANSWER;
  #at = 0;
  #drawing = true;
  #heading = html("h2", {});
  #words = html("div", { class: "stack", role: "status" });
  #more = primary("", () => this.reveal());
  #back = button(say("back"), () => this.#turn(-1));
  #next = button(say("next"), () => this.#turn(1));
  #count = html("span", { class: "aside" });
  #pager = html("div", { class: "row pager" }, this.#count, this.#back, this.#next);
  element = html(
    "div",
    { class: "card helper", hidden: "" },
    html(
      "div",
      { class: "row top" },
      this.#heading,
      this.#pager,
      this.#more,
      button("✕", () => this.close(), { "aria-label": say("close") }),
    ),
    this.#words,
  );
  #editor;
  #redraw;
  #onGiven;
  #asks;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {() => void} redraw
   * @param {(help: import("./position.js").Action[]) => void} onGiven Hears what is given away.
   */
  constructor(editor, redraw, onGiven) {
    this.#onGiven = onGiven;
    this.#editor = editor;
    this.#redraw = redraw;
    const fail = (/** @type {string} */ text) => this.#show({ heading: say("no_answer"), text });
    const jobs = ["hint", "why", "evidence"];
    this.#asks = new Map(
      jobs.map((job) => [job, newestOnly(job, (help) => this.#show(help), fail)]),
    );
    this.element.addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLButtonElement) event.preventDefault(); // The grid keeps the focus.
    });
  }

  /** @type {(job: string, args: object) => void} */
  ask = (job, args) => {
    for (const [name, ask] of this.#asks) ask(name === job ? args : null);
    this.#show(THINKING);
  };

  /** Go on to a hint's next stage. Gives whether it had one. */
  reveal() {
    if (!this.#help || this.#stage === ANSWER) return false;
    this.#stage += 1;
    this.#draw();
    return true;
  }

  /** Also forget any question that is out, whose answer would be about an older grid. */
  close() {
    if (!this.#help) return;
    for (const ask of this.#asks.values()) ask(null);
    if (this.element.contains(document.activeElement)) this.#editor.focus();
    [this.#help, this.element.hidden] = [null, true];
    this.#redraw();
  }

  /** Give the grid back to the person, and leave the words for them to act on. */
  stepAside() {
    if (!this.#help || this.#help === THINKING) return this.close();
    if (this.#stage === ANSWER) this.#drawing = false;
    this.#redraw();
  }

  /** @type {(view: View, position: import("./position.js").Position) => View} */
  over = (view, position) => {
    if (!this.#help || !this.#drawing) return view;
    const { houses, cells = [], moves } = this.#help;
    const move = this.#stage === ANSWER && moves?.[this.#at];
    if (!move) return { ...view, houses, highlights: { "studied ringed": cells } };
    const { board } = this.#editor;
    const givens = position.givens.flatMap((digit, cell) =>
      digit ? board.candidate(cell, digit) : [],
    );
    const filled = new Set(move.filled);
    return viewOf(
      board,
      { givens: new Set(givens), filled, certain: filled, live: new Set(move.live) },
      move.picture,
    );
  };

  /** @param {Help} help */
  #show(help) {
    [this.#help, this.#at, this.#stage] = [help, 0, help.technique ? WHERE : ANSWER];
    this.#draw();
  }

  /** @param {number} way */
  #turn(way) {
    this.#at += way;
    this.#draw();
  }

  #draw() {
    if (!this.#help) return;
    const { heading, text, technique, gives = [], moves = [] } = this.#help;
    const move = this.#stage === ANSWER && moves[this.#at];
    const focused = document.activeElement === this.#more;
    [this.element.hidden, this.#drawing] = [false, true];
    this.#heading.textContent = technique
      ? say("hint_stage", { stage: this.#stage, stages: ANSWER })
      : heading;
    this.#more.hidden = this.#stage === ANSWER;
    this.#more.textContent = this.#stage === WHERE ? say("which_technique") : say("show_me");
    this.#pager.hidden = !move || moves.length < 2;
    this.#count.textContent = say("page_of", { number: this.#at + 1, total: moves.length });
    enable(this.#back, this.#at > 0);
    enable(this.#next, this.#at < moves.length - 1);
    fill(
      this.#words,
      text && !(technique && move) && html("p", {}, text),
      this.#stage === TECHNIQUE && html("p", {}, technique),
      move && html("p", {}, html("b", {}, `${move.name}. `), move.text),
    );
    if (focused && this.#more.hidden) this.#editor.focus();
    this.#redraw();
    this.element.scrollIntoView({ block: "nearest" });
    const { size } = this.#editor.grid;
    const shown = [...gives, ...(move ? move.gives : [])].map((candidate) => ({
      kind: "shown",
      cell: Math.floor(candidate / size),
      digit: (candidate % size) + 1,
    }));
    this.#onGiven(technique && move ? [...stepOf("hint"), ...shown] : shown);
  }
}
