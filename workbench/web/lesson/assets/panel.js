// Show one slide: its boards, and the words beside them.

import { Board, filledIn, html, range } from "../../assets/board.js";
import { viewOf } from "../../assets/picture.js";
import { say } from "../../assets/words.js";
import { canEnter, grid, isInner, rules, slides, stateAt, techniques } from "./deck.js";

/**
 * @typedef {import("./deck.js").Slide} Slide
 * @typedef {import("../../assets/board.js").Children} Children
 * @typedef {{slide: Slide, stage: number, ask: boolean, follow: boolean, pencil: boolean}} State
 */

// How much of a move is revealed. "Ask the class" goes through them all; otherwise it is ANSWER.
export const [QUESTION, WHERE, WHICH, ANSWER] = range(4);
/** @type {Record<string, string>} */
const HEADINGS = {
  start: say("the_puzzle"),
  assume: say("an_assumption"),
  contradiction: say("contradiction"),
};
const NEXT_LABELS = [say("show_where"), say("show_technique"), say("show_answer"), say("next")];
const LAST_MOVE = slides[slides.length - 2].move.number ?? "";
const CELL_NAME = new RegExp(`\\b(${grid.names.join("|")})\\b`);
const GIVENS = stateAt(slides[0], "filled");
const TITLE = document.title;
const SMALLEST = 60; // Percent. Below this, words on a projector cannot be read from the back.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Fill an element, or hide it if there is nothing to put in it.
 * @type {(id: string, ...content: Children[]) => void}
 */
function put(id, ...content) {
  const element = byId(id);
  element.replaceChildren();
  element.hidden = !filledIn(element, {}, content).hasChildNodes();
}

/**
 * Text in which each cell's name stands out and knows its cell. Any wording will do.
 * @param {string} text
 */
function named(text) {
  return text
    .split(CELL_NAME)
    .map((part, index) =>
      index % 2 ? html("b", { "data-cell": grid.names.indexOf(part) }, part) : part,
    );
}

/**
 * A long argument is easier to follow with a line for each of its sentences.
 * The lines of a chain are numbered like its links, and a what-if's like the cells that they fill.
 * @param {import("./deck.js").Told} slide
 */
function lines({ lines: sentences = [rules], orders = [], abridged }) {
  const drawn = sentences.map((line, index) =>
    html("span", index < orders.length ? { "data-order": orders[index] } : {}, named(`${line} `)),
  );
  if (!abridged) return drawn;
  for (const line of drawn.slice(1, orders.length)) line.className = "abridgeable";
  drawn.splice(1, 0, html("span", { class: "abridgement" }, abridged));
  return drawn;
}

/**
 * A board in a figure. Its `caption`, if it has one, is shown above it.
 * @param {Omit<import("../../assets/picture.js").Position, "givens">} position
 * @param {import("../../assets/picture.js").Picture} picture
 * @param {boolean} pencil
 * @param {string} [caption]
 */
function figure(position, picture, pencil, caption) {
  const board = new Board(grid);
  const view = viewOf(board, { givens: GIVENS, ...position }, picture, pencil);
  return html(
    "figure",
    {},
    caption && html("figcaption", {}, caption),
    board.draw({ ...view, caption }),
  );
}

/** @type {(slide: Slide, stage: number, pencil: boolean) => Children} */
function boardsOf(slide, stage, pencil) {
  const [live, filled] = [stateAt(slide, "live"), stateAt(slide, "filled")];
  if (slide.solutions) {
    return slide.solutions.map((solution, index) => {
      const digits = new Set(solution);
      const picture = { differing: slide.differing };
      return figure(
        { live, filled: digits, certain: digits },
        picture,
        false,
        say("solution", { number: index + 1 }),
      );
    });
  }
  const hint = stage === QUESTION ? {} : { houses: slide.hintHouses, cells: slide.hintCells };
  const position = { live, filled, certain: stateAt(slide.move, "filled") };
  return figure(position, stage === ANSWER ? slide : hint, pencil && slide.kind !== "start");
}

/** @type {(slide: Slide, stage: number) => void} */
function showBanner(slide, stage) {
  const { move, scopes } = slide;
  const banner = byId("banner");
  banner.hidden = !move.assumed || (slide === move && stage < WHICH);
  banner.classList.toggle("fallback", Boolean(move.fallback));
  document.body.classList.toggle("supposing", scopes.length > 0);
  put("banner-name", move.fallback ? say("backtracking") : say("assumption"));
  const about = move.fallback ? say("backtracking_about") : say("assumption_about");
  put("banner-text", named(scopes.at(-1)?.supposing ?? about));
}

/**
 * The buttons that lead into, over and out of an assumption.
 * @type {(slide: Slide, stage: number) => void}
 */
function showScope(slide, stage) {
  const opens = canEnter(slide) || (slide.kind === "assume" && slide.scopes.length > 1);
  byId("scope").hidden = !(isInner(slide) || (opens && stage === ANSWER));
  byId("into").hidden = !opens;
  byId("over").textContent = opens ? say("step_over") : say("step_out");
}

/**
 * What the picture cannot show: removals that the move relies on, and moves that are left out.
 * @param {Slide} slide
 */
function footnote({ footnote: pieces = [] }) {
  return pieces.map(([text, move]) =>
    move ? html("a", { href: `#move-${move}` }, text) : named(text),
  );
}

/** @param {Slide} slide */
function placeOf(slide) {
  if (!slide.number) return "";
  if (!isInner(slide)) return say("move_of", { number: slide.number, total: LAST_MOVE });
  const { number = "", index, exit } = slide.move;
  return say("part_of", { number, part: slide.index - index, total: exit.index - index - 1 });
}

/** Shrink the words until they fit beside the grid. Sooner than get small, they drop the summary,
    the middle of a what-if, and then their line breaks. What still does not fit scrolls. */
export function fit() {
  const panel = byId("panel");
  for (const [look, smallest] of Object.entries({
    "": 65,
    crowded: 65,
    "crowded abridged": SMALLEST,
    "crowded abridged run-on": SMALLEST,
  })) {
    panel.className = look;
    for (let percent = 100; percent >= smallest; percent -= 5) {
      panel.style.setProperty("--fit", String(percent / 100));
      if (panel.scrollHeight <= panel.clientHeight) return;
    }
  }
}

/** @param {State} state */
export function show({ slide, stage, pencil, ask }) {
  const technique = techniques[slide.technique ?? ""];
  const name = slide.heading ?? technique?.name ?? HEADINGS[slide.kind ?? ""];
  const headings = [say("question"), say("where_to_look"), name, name];
  const { hint = "" } = slide;
  const nudges = [[], [hint], [hint, say("what_follows")]];
  const answered = stage === ANSWER;

  document.body.classList.toggle("asking", ask);
  document.title = byId("title").textContent = ask ? say("untitled") : TITLE;
  put("boards", boardsOf(slide, stage, pencil));
  document.body.classList.toggle("comparing", Boolean(slide.solutions));
  byId("place").textContent = placeOf(slide);
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  progress.value = slide.kind === "end" ? progress.max : Number(slide.move.number ?? 0);
  showBanner(slide, stage);
  put(
    "heading",
    html("span", { class: "unseen" }, slide.number && `${placeOf(slide)}. `),
    headings[stage],
  );
  put("whose", slide.move.whose);
  byId("whose").classList.toggle("supplied", Boolean(slide.move.supplied));
  put("example", slide.exampleLine && named(slide.exampleLine));
  document.body.classList.toggle("exemplified", Boolean(slide.example));
  put("sentence", lines(answered ? slide : { lines: nudges[stage] }));
  byId("sentence").classList.toggle("chain", Boolean(slide.arrows));
  put("earlier", answered && footnote(slide));
  showScope(slide, stage);
  put("summary", stage >= WHICH && technique?.summary);
  byId("opening").hidden = slide.kind !== "start";
  byId("closing").hidden = slide.kind !== "end";
  byId("warning")?.toggleAttribute("hidden", Boolean(slide.number));
  byId("next").textContent = NEXT_LABELS[stage];
  byId("next").setAttribute("aria-disabled", String(slide.kind === "end"));
  byId("back").setAttribute("aria-disabled", String(slide.kind === "start"));
  fit();
  scrollTo(0, 0);
  byId("panel").scrollTo(0, 0);
}
