// The trail: each of a person's moves with its judgement, newest first, and the audit of them all.

import { html } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import { chosenPaper, Downloads, paperChoice } from "./outputs.js";
import {
  button,
  checkbox,
  choice,
  dialog,
  enable,
  field,
  fill,
  keptField,
  primary,
  row,
} from "./widgets.js";
import { stepOf } from "./work.js";

/**
 * @typedef {object} Judgement As `judge` in api/app/solve.py gives it.
 * @property {string} move
 * @property {string} grade
 * @property {boolean} mistake
 * @property {string} heading
 * @property {string} technique
 * @property {string} reason
 * @property {string[]} notes Such as "corrected" and "hinted".
 */

/** @type {Record<string, string>} The second cue of each grade's colour. */
const SIGNS = { forced: "✓", leap: "↷", guess: "?" };
const PUPIL_KEY = "sudoku-pupil";

/** @param {Judgement} judgement */
export function judgementLines({ move, grade, mistake, heading, technique, reason, notes }) {
  const sign = html(
    "span",
    { "aria-hidden": true },
    `${mistake && grade !== "guess" ? "✗" : SIGNS[grade]} `,
  );
  return [
    html(
      "span",
      { class: "headline" },
      html("b", {}, `${move} `),
      html(
        "span",
        { class: `grade ${mistake && grade !== "guess" ? "wrong" : grade}` },
        sign,
        `${heading} `,
      ),
      !mistake && html("span", { class: "aside" }, `${technique} `),
      notes.map((note) => html("span", { class: "grade" }, `${note} `)),
    ),
    html("span", { class: "reason" }, reason),
  ];
}

export class Trail {
  /** @type {string[]} Every move that was made. */
  #moves = [];
  /** @type {Judgement[]} Of the first so many of them. */
  #judgements = [];
  /** How many of them the person has asked to have judged. */
  #requested = 0;
  /** How many judgements have been read out. */
  #announced = 0;
  /** @type {Map<string, HTMLElement>} The list's items, by what they show. */
  #items = new Map();
  #list = html("ol", { class: "trail", reversed: "", "aria-label": say("your_moves") });
  #ending = html("div", { class: "ending" });
  #start = html("p", { class: "start" }, say("no_moves"));
  #downloads = new Downloads();
  #check = primary(say("check_moves"), () => this.#request());
  #audit;
  #atOnce;
  #work;
  #onShown;
  #onPick;
  /** Why nothing is being judged. */
  problem = html("div", { class: "problem" });
  /** Tells a screen reader each judgement. */
  announcer = html("p", { class: "unseen", role: "status" });

  /**
   * @param {import("./main.js").Context} context
   * @param {() => object} question The puzzle and the moves, as a job takes them.
   * @param {() => void} onShown More judgements are shown, or fewer.
   * @param {(line: number, wrong: boolean) => void} onPick A move was clicked. Lines count from 0.
   */
  constructor({ work, notify }, question, onShown, onPick) {
    this.#work = work;
    this.#onShown = onShown;
    this.#onPick = onPick;
    this.#atOnce = checkbox(say("at_once"), (checked) => {
      this.#requested = this.#moves.length;
      work.atOnce = checked;
      work.changed();
      this.#draw();
      onShown();
    });
    this.#atOnce.input.checked = work.atOnce;
    const pupil = keptField(PUPIL_KEY, "input", { type: "text", maxlength: 60 });
    const choices = Object.entries(textsOf("audit_formats")).map(([format, name]) =>
      choice(name, textsOf("audit_uses")[format], () => {
        box.close();
        this.#downloads.start(say("writing_audit"), "own_audit", {
          ...question(),
          format,
          pupil: pupil.value,
          paper: chosenPaper(),
        });
      }),
    );
    const about = html("p", {}, say("audit_about"));
    const box = dialog(
      say("audit_heading"),
      about,
      field(say("your_name"), pupil),
      html("div", { class: "stack choices" }, choices),
      row(paperChoice()),
    );
    this.#audit = button(say("download_audit"), () => box.showModal());
    const restart = button(say("start_again"), () => {
      work.take(stepOf("wipe"));
      notify(say("started_again"));
    });
    const scroller = html("div", { class: "scroller" }, this.#ending, this.#start, this.#list);
    const footer = html("div", { class: "row footer" }, this.#atOnce.element, restart, this.#audit);
    this.element = html(
      "div",
      { class: "stack" },
      this.#check,
      scroller,
      this.#downloads.element,
      footer,
    );
  }

  /** @param {number} line Gives its judgement, if that has come and may be shown. */
  #shown(line) {
    const wanted = this.#work.atOnce || line < this.#requested;
    return wanted ? this.#judgements[line] : undefined;
  }

  /** @param {number} line */
  isWrong(line) {
    return this.#shown(line)?.grade === "wrong";
  }

  /**
   * These moves are on their way to the judge. Judgements stand up to the first that has changed.
   * @param {string[]} moves
   * @param {boolean} otherPuzzle
   */
  expect(moves, otherPuzzle) {
    const differs = this.#moves.findIndex((move, line) => otherPuzzle || move !== moves[line]);
    if (differs >= 0) {
      this.#judgements = this.#judgements.slice(0, differs);
      this.#requested = Math.min(this.#requested, differs);
      this.#announced = Math.min(this.#announced, differs);
      fill(this.#ending);
      this.#audit.classList.remove("primary");
    }
    this.#moves = moves;
    this.#draw();
  }

  /** @param {import("./solve.js").Judged} judged Gives the last judgement. */
  judge({ trail, solved, summary }) {
    this.#judgements = trail;
    const lines = summary.map(([heading, text]) =>
      html("p", {}, html("b", {}, say("summary_heading", { heading }), " "), text),
    );
    fill(
      this.#ending,
      solved &&
        html("div", { class: "card good" }, html("h2", {}, say("solved")), html("div", {}, lines)),
    );
    fill(this.problem);
    if (solved) this.#requested = this.#moves.length;
    this.#audit.classList.toggle("primary", solved);
    this.#draw(solved ? say("solved") : "");
    return trail.at(-1);
  }

  /** @type {(message: string, retry: () => void) => void} */
  fail = (message, retry) => {
    const alert = html("p", { class: "error", role: "alert" }, message);
    fill(this.problem, message && [alert, button(say("try_again"), retry)]);
  };

  #request() {
    this.#requested = this.#moves.length;
    this.#draw();
    this.#onShown();
  }

  /** @param {string} [news] For a screen reader, after the judgements. */
  #draw(news = "") {
    const shown = this.#moves.map((_, line) => this.#shown(line));
    const items = new Map();
    this.#moves.forEach((move, line) => {
      const key = JSON.stringify([line, shown[line] ?? this.#judgements[line]?.move ?? move]);
      items.set(key, this.#items.get(key) ?? this.#item(line, shown[line]));
    });
    // Items that stay are left in place, so that a long trail costs little and keeps the focus.
    for (const [key, item] of this.#items) if (!items.has(key)) item.remove();
    let later = null;
    for (const item of items.values()) {
      if (!item.isConnected) this.#list.insertBefore(item, later);
      later = item;
    }
    this.#items = items;
    this.#start.hidden = items.size > 0;
    this.#check.hidden = this.#work.atOnce;
    enable(this.#check, shown.includes(undefined));
    enable(this.#audit, items.size);
    const fresh = shown.slice(this.#announced).flatMap((each) => each ?? []);
    const spoken = fresh.filter((each) => each.mistake || each === fresh.at(-1));
    const said = spoken.map(({ move, heading, reason }) =>
      say("judgement", { move, grade: heading, reason }),
    );
    if (said.length) this.announcer.textContent = [...said, news].join(" ");
    if (said.length) this.#list.parentElement?.scrollTo(0, 0);
    this.#announced += fresh.length;
  }

  /** @type {(line: number, judgement?: Judgement) => HTMLElement} */
  #item = (line, judgement) => {
    const number = html("span", { class: "number" }, `${line + 1} `);
    if (!judgement) {
      const move = this.#judgements[line]?.move ?? this.#moves[line];
      const headline = html(
        "span",
        { class: "headline" },
        html("b", {}, `${move} `),
        html("span", { class: "aside" }, say("not_judged")),
      );
      return html("li", { class: "waiting" }, html("div", {}, number, headline));
    }
    const { grade } = judgement;
    const show = () => this.#onPick(line, judgement.mistake);
    return html(
      "li",
      { "data-grade": grade },
      button([number, judgementLines(judgement)], show, { title: say("show_on_grid") }),
    );
  };
}
