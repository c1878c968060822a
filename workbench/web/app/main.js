// The frame: the tabs of the parts, the work that they share, and the line of messages.

import { html } from "../assets/board.js";
import { carried, say } from "../assets/words.js";
import { mount as mountCheck } from "./check.js";
import { mount as mountClass } from "./classes.js";
import { mount as mountExplain } from "./explain.js";
import { mountKeeping } from "./keeping.js";
import { mount as mountPuzzle } from "./puzzle.js";
import { mount as mountSolve } from "./solve.js";
import { button, fill } from "./widgets.js";
import { keyOf, Work } from "./work.js";

/**
 * @typedef {import("./work.js").Puzzle} Puzzle
 *
 * @typedef {object} Setup As setup.py gives it.
 * @property {number[]} sizes
 * @property {Record<number, import("../assets/board.js").Grid>} grids The classic one of each size.
 * @property {string[]} rules
 * @property {Record<number, string[]>} rulesToAdd Those that fit each size, and need no map.
 * @property {string[]} levels
 * @property {[string, string][]} techniques Each id, with its name.
 * @property {Record<string, string[]>} techniqueSets The ids in each set.
 * @property {number[]} packSizes
 * @property {Puzzle[]} examples
 *
 * @typedef {object} Context What a part is given.
 * @property {Setup} setup
 * @property {Work} work
 * @property {Puzzle} puzzle The current one.
 * @property {(listener: () => void) => void} onWork Calls the listener at once, when the part is
 *   shown again, and at each change of the work while it is shown.
 * @property {(listener: (puzzle: Puzzle) => void) => void} onPuzzle Likewise, for a new puzzle.
 * @property {(message: string) => void} notify
 * @property {(part: string) => void} go
 */

/** @type {Record<string, [string, (element: HTMLElement, context: Context) => void]>} */
const PARTS = {
  puzzle: [say("puzzle"), mountPuzzle],
  solve: [say("solve"), mountSolve],
  explain: [say("explain"), mountExplain],
  class: [say("class"), mountClass],
  check: [say("check"), mountCheck],
};

/** @param {string} selector */
const found = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Setup} */
const setup = carried("setup");
const work = new Work(setup.sizes, (message) => setTimeout(notify, 0, message));
const notice = html("p", { role: "status" });
/** @type {Map<string, {section: HTMLElement, listeners: (() => void)[]}>} */
const mounted = new Map();
let shown = "";
let fading = 0;

/** @param {string} message It stays for long enough to be read twice. */
function notify(message) {
  notice.textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => fill(notice), 3000 + 120 * message.length);
}

/** @type {(listeners: (() => void)[]) => Context} */
function contextWith(listeners) {
  /** @param {() => void} listener */
  const onWork = (listener) => void listeners.push(listener);
  return {
    setup,
    work,
    notify,
    onWork,
    get puzzle() {
      return work.puzzle;
    },
    onPuzzle(listener) {
      let heard = "";
      onWork(() => {
        const before = heard;
        heard = keyOf(work.puzzle) + work.puzzle.label;
        if (heard !== before) listener(work.puzzle);
      });
    },
    go(part) {
      show(part);
      focusOn(part);
    },
  };
}

/** @param {string} part Its grid takes the focus, if it has one. */
function focusOn(part) {
  const section = found(`#${part}`);
  const cell = section.querySelector('[role="gridcell"][tabindex="0"]');
  /** @type {HTMLElement} */ (cell ?? section).focus({ preventScroll: true });
}

function refresh() {
  for (const listener of mounted.get(shown)?.listeners ?? []) listener();
}

/** @param {string} part It is mounted when it is first shown. */
function show(part) {
  window.scrollTo(0, 0); // On a phone, a new puzzle is chosen far below its grid.
  shown = part;
  if (!mounted.has(part)) {
    const [name, mount] = PARTS[part];
    const section = html("section", { id: part, "aria-label": name, tabindex: -1 });
    /** @type {(() => void)[]} */
    const listeners = [];
    found("main").append(section);
    mounted.set(part, { section, listeners });
    mount(section, contextWith(listeners));
  }
  for (const [id, { section }] of mounted) section.hidden = id !== part;
  for (const [id, tab] of tabs) tab.ariaCurrent = id === part ? "page" : null;
  history.replaceState(part, "", location.href.split("#")[0]); // A reload comes back to this part.
  refresh();
}

/** Open the puzzle of the address, if it has one. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  let part = Object.hasOwn(PARTS, history.state) ? history.state : shown || "puzzle";
  try {
    if (link.has("puzzle")) {
      work.openLink(link);
      part = "puzzle";
    }
  } catch {
    notify(say("link_damaged"));
  }
  show(part);
  focusOn(part);
}

const tabs = new Map(
  Object.entries(PARTS).map(([id, [name]]) => [id, button(name, () => contextWith([]).go(id))]),
);
const dismiss = button(say("ok"), () => fill(notice));
fill(found("#parts"), [...tabs.values()]);
fill(found("#notice"), html("div", {}, notice, dismiss));
mountKeeping(found("#keeping"), contextWith([]));
work.listen(refresh);
window.addEventListener("hashchange", followLink);
followLink();
