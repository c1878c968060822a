// The part Explain: the lesson page in a frame, the choice of techniques, and the downloads.

import { html } from "../assets/board.js";
import { chosenPaper, Downloads, paperChoice } from "./outputs.js";
import { addressOf } from "./transport.js";
import { button, checkbox, dialog, field, fill, select, Task } from "./widgets.js";
import { isBlank } from "./work.js";

/** @typedef {import("./main.js").Context} Context */

/** @type {[string, string][]} */
const SETS = [
  ["all", "All of them"],
  ["classic", "The classic ones"],
  ["singles", "Singles only"],
  ["ticked", "Those ticked below"],
];
/** @type {[string, string][]} */
const ORDERS = [
  ["easiest", "Easiest move first"],
  ["rows", "Row by row"],
];
const DOWNLOADS = { xlsx: "Workbook", pdf: "Handout", html: "Lesson page" };

/** @type {(element: HTMLElement, context: Context) => void} */
export function mount(element, context) {
  const [telling, writing] = [new Task(), new Downloads()];
  const stage = html("div", { class: "stage" });
  const options = optionsDialog(context.setup, () => explain());
  /** @param {string} format */
  const wanted = (format) => ({
    puzzle: context.puzzle,
    format,
    paper: chosenPaper(),
    ...options.chosen(),
  });
  let address = "";

  async function explain() {
    telling.cancel();
    URL.revokeObjectURL(address);
    tools.hidden = isBlank(context.puzzle);
    if (tools.hidden) {
      const toPuzzle = button("Choose a puzzle", () => context.go("puzzle"), { class: "primary" });
      return fill(stage, prompt("Each move of a puzzle is drawn and explained here.", toPuzzle));
    }
    const again = button("Show the lesson", explain, { class: "primary" });
    fill(stage, prompt("The lesson draws and explains each move.", again));
    const answer = await telling.run("Working out the lesson", "explain", wanted("html"));
    if (!answer) return;
    address = addressOf(answer.file, "text/html");
    const frame = html("iframe", { title: "The lesson", src: address });
    const isIdle = () => document.activeElement?.matches("body, #explain, nav button");
    frame.addEventListener("load", () => isIdle() && frame.focus()); // So the arrow keys work.
    fill(stage, frame);
  }

  async function enlarge() {
    await stage.requestFullscreen();
    stage.querySelector("iframe")?.focus();
  }

  const tools = html(
    "div",
    { class: "row tools" },
    button("Techniques…", () => options.box.showModal()),
    document.fullscreenEnabled && button("Full screen", enlarge),
    html(
      "div",
      { class: "row downloads", role: "group", "aria-label": "Download" },
      html("span", { class: "aside" }, "Download"),
      Object.entries(DOWNLOADS).map(([format, name]) =>
        button(name, () =>
          writing.start(`Writing the ${name.toLowerCase()}`, "explain", wanted(format)),
        ),
      ),
    ),
  );
  fill(
    element,
    html("div", { class: "explaining" }, tools, telling.element, writing.element, stage),
  );
  context.onPuzzle(explain);
}

/** @type {(text: string, next: HTMLElement) => HTMLElement} */
const prompt = (text, next) => html("div", { class: "stack prompt" }, html("p", {}, text), next);

/**
 * @param {import("./main.js").Setup} setup
 * @param {() => void} onChange Called when the dialog closes, if the lesson would differ.
 */
function optionsDialog(setup, onChange) {
  const boxes = setup.techniques.map(([id, name]) => ({
    id,
    ...checkbox(name, () => {
      set.value = "ticked";
    }),
  }));
  /** @param {string} name */
  const tick = (name) => {
    for (const { id, input } of boxes) {
      input.checked = setup.techniqueSets[name]?.includes(id) ?? input.checked;
      input.disabled = setup.techniqueSets.always.includes(id);
    }
  };
  const [set, order] = [select(SETS, tick), select(ORDERS)];
  tick(set.value);
  const solving = () => ({
    techniques: boxes.filter(({ input }) => input.checked).map(({ id }) => id),
    order: order.value,
  });
  const box = dialog(
    "Techniques",
    html("div", { class: "row" }, field("Use", set), field("Order", order), paperChoice()),
    html("p", { class: "aside" }, "Where these run out, the lesson backtracks, and says so."),
    html(
      "div",
      { class: "ticks" },
      boxes.map((each) => each.element),
    ),
  );
  let applied = JSON.stringify(solving());
  box.addEventListener("close", () => {
    const before = applied;
    applied = JSON.stringify(solving());
    if (applied !== before) onChange();
  });
  return { box, chosen: solving };
}
