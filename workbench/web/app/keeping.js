// The bar's buttons: open a file, save the work, share a link, and help.

import { html } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import { openFile } from "./opening.js";
import { download, served, upload } from "./transport.js";
import { button, dialog, field, fileButton, fill, primary, takeDrops } from "./widgets.js";
import { isBlank } from "./work.js";

/** @typedef {import("./main.js").Context} Context */

/** @type {(element: HTMLElement, context: Context) => void} */
export function mountKeeping(element, context) {
  /** @param {File[]} files */
  const open = (files) => openFile(context, files);
  const help = dialog(
    say("help"),
    html("p", {}, say("help_use")),
    html("p", {}, say("help_grid")),
    html(
      "dl",
      {},
      Object.entries(textsOf("keys")).map(([id, keys]) => [
        html("dt", {}, keys),
        html("dd", {}, textsOf("key_uses")[id]),
      ]),
    ),
  );
  const licences = document.getElementById("licences"); // Only the single file holds others' work.
  if (licences) {
    licences.hidden = false;
    help.append(html("details", {}, html("summary", {}, say("licences")), licences));
  }
  takeDrops(document.body, open);
  fill(
    element,
    fileButton(say("open"), open),
    button(say("save"), () => save(context)),
    linkButton(context),
    button(say("help"), () => help.showModal()),
  );
}

/** @param {Context} context */
async function save({ work, notify }) {
  const stem = work.puzzle.label.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  const name = `${stem.slice(0, 60) || say("unnamed_file")}.work.json`;
  download(await upload(new File([work.toFile()], name)));
  notify(say("saved", { file: name }));
}

/** @param {Context} context */
function linkButton({ work, notify }) {
  const address = /** @type {HTMLTextAreaElement} */ (html("textarea", { readonly: "", rows: 4 }));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(address.value);
      box.close();
      notify(say("link_copied"));
    } catch {
      address.select(); // The browser forbids it, so the person copies by hand.
    }
  };
  const local =
    location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);
  const use = served ? say("link_served") : say("link_on_disk");
  const box = dialog(
    say("share"),
    field(say("link_carries"), address),
    local && html("p", {}, use),
    primary(say("copy_link"), copy),
  );
  return button(say("link"), () => {
    if (isBlank(work.puzzle)) return notify(say("nothing_to_link"));
    address.value = location.href.split(/[?#]/)[0] + work.toFragment(); // Without the token.
    box.showModal();
    address.select();
  });
}
