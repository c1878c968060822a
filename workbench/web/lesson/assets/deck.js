// The slides, and the ways from one to another.
//
// Cells, houses and candidates are numbered as in the Python package. A slide may have:
//   kind                      start, end, assume or contradiction; other slides have a technique
//   number                    "12" for a move, "12.3" for the third move within its assumption
//   live, filled              the candidates whose state differs from the slide before
//   lines, hint               the sentences, and where to look
//   orders                    for the first lines, the numbers that they have in the picture
//   abridged                  what stands for a what-if's middle lines where they do not fit
//   whose, supplied           in a person's solve: whose move it is, and whether the solver's
//   exampleLine               on the first exclusions: one of them in words
//   heading                   where it is not the technique's name
//   hintHouses, hintCells     what the hint names
//   footnote                  pieces of a sentence, each with the move that it links to, if any
//   supposing                 on an assumption: all that is supposed from there on, in words
//   fallback                  it is backtracking
//   solutions                 two solutions, to be shown side by side
// and the parts of its picture, which picture.js draws.

export const { grid, techniques, phrases, slides } = JSON.parse(
  document.getElementById("lesson").textContent,
);

export const isInner = (slide) => Boolean(slide?.number?.includes("."));
export const canEnter = (slide) => !isInner(slide) && isInner(slides[slide.index + 1]);

// Give each slide its `index`, its `anchor` in the address, the `move` of the log that it is part
// of, and the `scopes`: the slides that opened the assumptions in force, outermost first.
// One that opens an assumption learns its `exit`, the slide after the matching contradiction.
{
  let move;
  let scopes = [];
  for (const [index, slide] of slides.entries()) {
    if (!isInner(slide)) move = slide;
    if (slide.kind === "assume") scopes = [...scopes, slide];
    const anchor = slide.number ? `move-${slide.number}` : slide.kind;
    Object.assign(slide, { index, anchor, move, scopes });
    move.exit = slides[index + 1];
    if (slide.kind === "contradiction" && scopes.length) {
      scopes.at(-1).exit = slides[index + 1];
      scopes = scopes.slice(0, -1);
    }
  }
}

/** The candidates that are "live", or "filled", on the grid of a slide. */
export function stateAt(slide, state) {
  const members = new Set();
  for (const each of slides.slice(0, slide.index + 1)) {
    for (const candidate of each[state] ?? []) members.delete(candidate) || members.add(candidate);
  }
  return members;
}

/** The slide after this one. It is within an assumption only if this is, or if `follow` is set. */
export function after(slide, follow) {
  return follow || isInner(slide) ? slides[slide.index + 1] : slide.exit;
}

/** The slide before this one, by the same rule. */
export function before(slide, follow) {
  const previous = slides[slide.index - 1];
  return follow || isInner(slide) ? previous : previous?.move;
}

/** The slide after the innermost assumption that this slide opens or is within. */
export function beyond(slide) {
  return (slide.scopes.at(-1) ?? slide).exit;
}
