// The bar's buttons: open a file, save the work, share a link, and help.

import { html } from "../assets/board.js";
import { openFile } from "./opening.js";
import { download, served, upload } from "./transport.js";
import { button, dialog, field, fileButton, fill, takeDrops } from "./widgets.js";
import { isBlank } from "./work.js";

/** @typedef {import("./main.js").Context} Context */

const KEYS = [
  ["Arrows, Tab", "Move about. With Shift, arrows select several cells"],
  ["Space, Enter", "In Puzzle, go to the next cell, or to the one below"],
  ["Esc, then Tab", "Leave the grid"],
  ["1 to 9, A to G", "Write a digit"],
  ["Shift+digit", "Write or rub out a pencil mark"],
  ["Delete", "Empty the cell"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["Ctrl+C, Ctrl+V", "Copy and paste, also to and from Excel"],
  ["P, H, W", "Pencil, hint, why?"],
  ["Enter", "In a row analysis, pick a cell or its witness"],
];

/** @type {(element: HTMLElement, context: Context) => void} */
export function mountKeeping(element, context) {
  /** @param {File[]} files */
  const open = (files) => openFile(context, files);
  const help = dialog(
    "Help",
    html(
      "p",
      {},
      "Put a puzzle in the grid, and work it in Solve. Each move is judged, with its reason. ",
      "Your work stays on this computer.",
    ),
    html(
      "p",
      {},
      "Cell r2c7 is in row 2, column 7. Givens are bold and shaded, and a wrong digit is struck through.",
    ),
    html(
      "dl",
      {},
      KEYS.map(([keys, what]) => [html("dt", {}, keys), html("dd", {}, what)]),
    ),
  );
  const licences = document.getElementById("licences"); // Only the single file holds others' work.
  if (licences) {
    licences.hidden = false;
    help.append(html("details", {}, html("summary", {}, "Licences"), licences));
  }
  takeDrops(document.body, open);
  fill(
    element,
    fileButton("Open", open),
    button("Save", () => save(context)),
    linkButton(context),
    button("Help", () => help.showModal()),
  );
}

/** @param {Context} context */
async function save({ work, say }) {
  const name = `${
    work.puzzle.label
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .slice(0, 60) || "Sudoku"
  }.work.json`;
  download(await upload(new File([work.toFile()], name)));
  say(`Saved as ${name}. Open it here to carry on.`);
}

/** @param {Context} context */
function linkButton({ work, say }) {
  const address = /** @type {HTMLTextAreaElement} */ (html("textarea", { readonly: "", rows: 4 }));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(address.value);
      box.close();
      say("The link is copied.");
    } catch {
      address.select(); // The browser forbids it, so the person copies by hand.
    }
  };
  const local =
    location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);
  const use = served
    ? "To open it, on this computer or another, paste it into the workbench's grid."
    : "It opens on this computer. On another, paste it into the workbench's grid.";
  const box = dialog(
    "Share this puzzle",
    field("This link carries the puzzle, without your moves", address),
    local && html("p", {}, use),
    button("Copy the link", copy, { class: "primary" }),
  );
  return button("Link", () => {
    if (isBlank(work.puzzle)) return say("Put a puzzle in the grid first.");
    address.value = location.href.split(/[?#]/)[0] + work.toFragment(); // Without the token.
    box.showModal();
    address.select();
  });
}
