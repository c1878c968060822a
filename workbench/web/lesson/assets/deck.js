// The slides, and the ways from one to another.
//
// Cells, houses and candidates are numbered as in the Python package.

import { carried } from "../../assets/words.js";

/**
 * @typedef {object} Told What a slide has beside the parts of its picture, which picture.js draws.
 * @property {string} [kind] start, end, assume or contradiction. Other slides have a technique.
 * @property {string} [number] "12" for a move, "12.3" for the third move within its assumption.
 * @property {number[]} [live] The candidates whose state differs from the slide before.
 * @property {number[]} [filled] Likewise.
 * @property {string[]} [lines] The sentences.
 * @property {string} [hint] Where to look.
 * @property {number[]} [orders] For the first lines, the numbers that they have in the picture.
 * @property {string} [abridged] What stands for a what-if's middle lines where they do not fit.
 * @property {string} [whose] In a person's solve: whose move it is.
 * @property {boolean} [supplied] In a person's solve: the move is the solver's.
 * @property {string} [exampleLine] On the first exclusions: one of them in words.
 * @property {string} [heading] Where it is not the technique's name.
 * @property {number[]} [hintHouses] What the hint names.
 * @property {number[]} [hintCells] Likewise.
 * @property {[string, number?][]} [footnote] Pieces of a sentence, each with any move it links to.
 * @property {string} [supposing] On an assumption: all that is supposed from there on, in words.
 * @property {boolean} [fallback] It is backtracking.
 * @property {number[][]} [solutions] Two solutions, to be shown side by side.
 *
 * @typedef {object} Placed What a slide is given here.
 * @property {number} index
 * @property {string} anchor Its name in the address.
 * @property {Slide} move The move of the log that it is part of.
 * @property {Slide[]} scopes The slides that opened the assumptions in force, outermost first.
 * @property {Slide} exit After a move, or after the contradiction that ends an assumption.
 *
 * @typedef {Told & Placed & Omit<import("../../assets/picture.js").Picture, "move">} Slide
 *
 * @typedef {object} Lesson As document.py gives it.
 * @property {import("../../assets/board.js").Grid} grid
 * @property {Record<string, {name: string, summary: string}>} techniques
 * @property {string} rules In words.
 * @property {Slide[]} slides
 */

/** @type {Lesson} */
const lesson = carried("lesson");
export const { grid, techniques, rules, slides } = lesson;

/** @param {Slide} [slide] */
export const isInner = (slide) => Boolean(slide?.number?.includes("."));
/** @param {Slide} slide */
export const canEnter = (slide) => !isInner(slide) && isInner(slides[slide.index + 1]);

// Place each slide.
{
  let move = slides[0];
  /** @type {Slide[]} */
  let scopes = [];
  for (const [index, slide] of slides.entries()) {
    if (!isInner(slide)) move = slide;
    if (slide.kind === "assume") scopes = [...scopes, slide];
    const anchor = slide.number ? `move-${slide.number}` : slide.kind;
    Object.assign(slide, { index, anchor, move, scopes });
    move.exit = slides[index + 1];
    if (slide.kind === "contradiction" && scopes.length) {
      scopes[scopes.length - 1].exit = slides[index + 1];
      scopes = scopes.slice(0, -1);
    }
  }
}

/**
 * The candidates that are "live", or "filled", on the grid of a slide.
 * @type {(slide: Slide, state: "live" | "filled") => Set<number>}
 */
export function stateAt(slide, state) {
  const members = new Set();
  for (const each of slides.slice(0, slide.index + 1)) {
    for (const candidate of each[state] ?? []) members.delete(candidate) || members.add(candidate);
  }
  return members;
}

/**
 * The slide after this one. It is within an assumption only if this is, or if `follow` is set.
 * @type {(slide: Slide, follow: boolean) => Slide | undefined}
 */
export function after(slide, follow) {
  return follow || isInner(slide) ? slides[slide.index + 1] : slide.exit;
}

/**
 * The slide before this one, by the same rule.
 * @type {(slide: Slide, follow: boolean) => Slide | undefined}
 */
export function before(slide, follow) {
  const previous = slides[slide.index - 1];
  return follow || isInner(slide) ? previous : previous?.move;
}

/**
 * The slide after the innermost assumption that this slide opens or is within.
 * @param {Slide} slide
 */
export function beyond(slide) {
  return (slide.scopes.at(-1) ?? slide).exit;
}
