// Buttons, keys and the address: all that changes which slide is shown.

import { say } from "../../assets/words.js";
import { after, before, beyond, canEnter, slides } from "./deck.js";
import { ANSWER, byId, fit, QUESTION, show } from "./panel.js";

/**
 * @typedef {import("./deck.js").Slide} Slide
 * @typedef {import("./panel.js").State} State
 */

const STAGES = ["question", "where", "technique", "answer"]; // As the address names them.

/** @type {State} */
const state = {
  slide: slides[0],
  stage: ANSWER,
  ask: false,
  follow: false,
  // Singles are clearer on a clean grid. Anything that only removes candidates needs the marks.
  pencil: slides.some(
    (slide) =>
      slide.removed && (slide.technique !== "exclusion" || (slide.houses && !slide.example)),
  ),
};

/** @param {Slide} slide */
const firstStage = (slide) => (state.ask && slide.hint ? QUESTION : ANSWER);

/** @param {Partial<State>} changes */
function update(changes) {
  Object.assign(state, changes);
  for (const setting of /** @type {const} */ (["ask", "follow", "pencil"]))
    byId(setting).setAttribute("aria-pressed", String(state[setting]));
  const focused = document.activeElement;
  show(state);
  if (!focused?.isConnected || focused.closest("[hidden]"))
    byId("next").focus({ preventScroll: true });
}

/** @type {(slide?: Slide, stage?: number) => void} */
function go(slide, stage) {
  if (slide) update({ slide, stage: stage ?? firstStage(slide) });
}

/** @param {string} id */
const dialogOf = (id) => /** @type {HTMLDialogElement} */ (byId(id));

function listMoves() {
  const dialog = dialogOf("moves");
  const { slide, stage } = state;
  const current = byId(slide.move.anchor);
  const entries = [...dialog.querySelectorAll("li")];
  const told =
    entries.findIndex((entry) => entry.contains(current)) -
    Number(slide === slide.move && stage < ANSWER);
  for (const [index, entry] of entries.entries()) entry.classList.toggle("ahead", index > told);
  dialog.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current.setAttribute("aria-current", "step");
  dialog.showModal();
  current.scrollIntoView({ block: "center" });
  current.focus();
}

/**
 * Each action belongs to the button with its name as id, if there is one.
 * @type {Record<string, (state: State) => unknown>}
 */
const ACTIONS = {
  next: ({ slide, stage, follow }) =>
    stage < ANSWER ? go(slide, stage + 1) : go(after(slide, follow)),
  back: ({ slide, stage, follow }) =>
    stage > firstStage(slide) ? go(slide, stage - 1) : go(before(slide, follow), ANSWER),
  into: ({ slide }) => (canEnter(slide) || slide.kind === "assume") && go(slides[slide.index + 1]),
  over: ({ slide }) => slide.move.assumed && go(beyond(slide)),
  first: () => go(slides[0]),
  last: () => go(slides.at(-1)),
  ask: ({ slide, ask }) => update({ ask: !ask, stage: !ask && slide.hint ? QUESTION : ANSWER }),
  pencil: ({ pencil }) => update({ pencil: !pencil }),
  follow: ({ follow }) => update({ follow: !follow }),
  list: listMoves,
  help: () => dialogOf("guide").showModal(),
};

/** @type {Record<string, string>} */
const KEYS = {
  arrowright: "next",
  pagedown: "next",
  arrowdown: "next",
  " ": "next",
  arrowleft: "back",
  pageup: "back",
  arrowup: "back",
  home: "first",
  end: "last",
  i: "into",
  o: "over",
  a: "ask",
  p: "pencil",
  s: "follow",
  m: "list",
  h: "help",
  "?": "help",
};

/**
 * Whether the browser has a better use for a key: a shortcut, a button, a dialog or scrolling.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target, altKey, ctrlKey, metaKey }) {
  /** @param {Element} element */
  const scrolls = (element) => element.scrollHeight > element.clientHeight;
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return true;
  if (key === " ") return target instanceof HTMLButtonElement;
  return (
    ["ArrowUp", "ArrowDown"].includes(key) &&
    [document.documentElement, byId("panel")].some(scrolls)
  );
}

/** Keep the address a link to what is shown, without filling the browser's history. */
function remember() {
  const { slide, stage, ask } = state;
  history.replaceState(null, "", `#${slide.anchor}${ask ? `&ask=${STAGES[stage]}` : ""}`);
}

/** A link that names only a slide leaves "Ask the class" as it is. */
function followAddress() {
  const [anchor, asked] = location.hash.slice(1).split("&ask=");
  const slide = slides.find((each) => each.anchor === anchor) ?? slides[0];
  state.ask ||= asked !== undefined;
  go(slide, Math.max(STAGES.indexOf(asked), firstStage(slide)));
  if (state.ask) remember();
}

/**
 * Light a cell and its names in the sentence when the pointer is on either.
 * @param {PointerEvent} event
 */
function point({ target }) {
  const cell = /** @type {Element} */ (target).closest("[data-cell]")?.getAttribute("data-cell");
  for (const each of document.querySelectorAll("[data-cell]"))
    each.classList.toggle("pointed", each.getAttribute("data-cell") === cell);
}

for (const [name, act] of Object.entries(ACTIONS)) {
  byId(name)?.addEventListener("click", (event) => {
    // After a click with the mouse, Space should go forward and not press this button again.
    if (event.detail) byId(name).blur();
    act(state);
    remember();
  });
}

addEventListener("keydown", (event) => {
  const act = ACTIONS[KEYS[event.key.toLowerCase()]];
  if (!act || isTaken(event)) return;
  event.preventDefault();
  act(state);
  // Browsers limit how fast the address may change, so a key that is held waits until it is let go.
  if (event.repeat) addEventListener("keyup", remember, { once: true });
  else remember();
});

// Links are followed here, since the browser will not follow one in the single file's frame.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  history.pushState(null, "", link.getAttribute("href"));
  dispatchEvent(new HashChangeEvent("hashchange"));
});

addEventListener("hashchange", followAddress);
addEventListener("pointerover", point);
addEventListener("resize", fit);
byId("moves").style.setProperty("--hidden-move", JSON.stringify(say("hidden_move")));
document.documentElement.classList.add("scripted");
followAddress();
