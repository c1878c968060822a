// To lay out a whole grid of marks takes longer than to judge a move, so only changes are drawn.

/**
 * Give an element the children of another, and leave in place those that it has already. They are
 * compared from the end, where a board has its cells.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function patch(shown, wanted) {
  const old = [...shown.children];
  for (const child of [...wanted.children].reverse()) {
    const before = old.pop();
    if (!before) shown.prepend(child);
    else if (!before.isEqualNode(child)) before.replaceWith(child);
  }
  for (const left of old) left.remove();
}
