// The part Explain: the lesson page in a frame, the choice of techniques, and the downloads.

import { html } from "../assets/board.js";
import { say, textsOf } from "../assets/words.js";
import { chosenPaper, Downloads, paperChoice } from "./outputs.js";
import { addressOf } from "./transport.js";
import { button, checkbox, dialog, field, fill, primary, row, select, Task } from "./widgets.js";
import { isBlank } from "./work.js";

/** @typedef {import("./main.js").Context} Context */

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
      const toPuzzle = primary(say("choose_puzzle"), () => context.go("puzzle"));
      return fill(stage, prompt(say("nothing_to_explain"), toPuzzle));
    }
    const again = primary(say("show_lesson"), explain);
    fill(stage, prompt(say("lesson_about"), again));
    const answer = await telling.run(say("making_lesson"), "explain", wanted("html"));
    if (!answer) return;
    address = addressOf(answer.file, "text/html");
    const frame = html("iframe", { title: say("the_lesson"), src: address });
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
    button(say("choose_techniques"), () => options.box.showModal()),
    document.fullscreenEnabled && button(say("full_screen"), enlarge),
    html(
      "div",
      { class: "row downloads", role: "group", "aria-label": say("download") },
      html("span", { class: "aside" }, say("download")),
      Object.entries(textsOf("downloads")).map(([format, name]) =>
        button(name, () => writing.start(textsOf("writing")[format], "explain", wanted(format))),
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
  const set = select(Object.entries(textsOf("technique_sets")), tick);
  const order = select(Object.entries(textsOf("orders")));
  tick(set.value);
  const solving = () => ({
    techniques: boxes.filter(({ input }) => input.checked).map(({ id }) => id),
    order: order.value,
  });
  const box = dialog(
    say("techniques"),
    row(field(say("use"), set), field(say("order"), order), paperChoice()),
    html("p", { class: "aside" }, say("backtracks")),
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
