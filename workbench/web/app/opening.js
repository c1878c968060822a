// Open a puzzle from a file or from pasted text, whichever part is in view.

import { say } from "../assets/words.js";
import { upload } from "./transport.js";
import { button, offer, Task } from "./widgets.js";

/**
 * @typedef {import("./main.js").Context} Context
 * @typedef {{puzzle: import("./work.js").Puzzle, steps: import("./work.js").Step[]}} Opened
 * @typedef {Opened & {title: string, note: string}} Found
 */

/** Whatever will bring the next puzzle. The part Puzzle shows it, and an edit there cancels it. */
export const arrival = new Task();

/** @type {(context: Context, files: File[]) => Promise<void>} */
export async function openFile(context, [file, ...others]) {
  if (others.length) return context.notify(say("one_file"));
  arrival.cancel();
  try {
    if (await context.work.openFile(file)) {
      return context.go(context.work.solve.done.length ? "solve" : "puzzle");
    }
  } catch {
    return context.notify(say("file_damaged", { file: file.name }));
  }
  const doing = say("reading_file", { file: file.name });
  await read(context, doing, async () => ({ file: await upload(file) }));
}

/** @type {(context: Context, text: string, alphabet?: string) => Promise<void>} */
export async function openText(context, text, alphabet = "") {
  const link = /^\S*#(puzzle=\S*)$/.exec(text.trim());
  if (link) location.hash = link[1];
  else await read(context, say("reading_puzzle"), { text, alphabet });
}

/** @type {(context: Context, doing: string, args: object) => Promise<void>} */
async function read(context, doing, args) {
  context.go("puzzle");
  const answer = await arrival.run(doing, "read", args);
  if (!answer) return;
  /** @param {Found} found */
  const take = ({ puzzle, steps, note }) => {
    // The bare digits of the puzzle that is open take away neither its rules nor its name.
    const open = context.puzzle;
    const same = puzzle.givens === open.givens && !puzzle.rules.length;
    context.work.setPuzzle(same ? { ...open, label: puzzle.label || open.label } : puzzle, steps);
    context.go(steps.length || (same && context.work.solve.done.length) ? "solve" : "puzzle");
    if (note) context.notify(note);
  };
  if (!answer.summary) return take(answer.found[0]);
  const choices = answer.found.map((/** @type {Found} */ each) =>
    button(each.title, () => {
      box.close();
      take(each);
    }),
  );
  const box = offer(say("choose_puzzle"), answer.summary, choices);
}
