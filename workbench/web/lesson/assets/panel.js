// Show one slide: its boards, and the words beside them.

// How much of a move is revealed. "Ask the class" goes through them all; otherwise it is ANSWER.
const [QUESTION, WHERE, WHICH, ANSWER] = range(4);
const HEADINGS = {
  start: "The puzzle",
  end: "The verdict",
  assume: "An assumption",
  contradiction: "Contradiction",
};
const NEXT_LABELS = ["Show where to look", "Show the technique", "Show the answer", "Next"];
const LAST_MOVE = slides.at(-2).move.number;
const CELL_NAME = new RegExp(`\\b(${names.join("|")})\\b`);

const byId = (id) => document.getElementById(id);

/** Fill an element, or hide it if there is nothing to put in it. */
function put(id, ...content) {
  const element = byId(id);
  element.replaceChildren();
  element.hidden = !filledIn(element, {}, content).hasChildNodes();
}

/** Text in which each cell's name stands out and knows its cell. Any wording will do. */
function named(text) {
  return text
    .split(CELL_NAME)
    .map((part, index) =>
      index % 2 ? html("b", { "data-cell": names.indexOf(part) }, part) : part,
    );
}

/** A long argument is easier to follow with a line for each of its sentences.
    The first lines of a what-if are numbered, like the cells that they fill in. */
function lines(sentences, numbered) {
  const look = (index) => (index < numbered ? { "data-order": index + 1 } : {});
  return sentences.map((line, index) => html("span", look(index), named(`${line} `)));
}

function boardsOf(slide, stage, pencil) {
  const [live, filled] = [stateAt(slide, "live"), stateAt(slide, "filled")];
  if (slide.solutions) {
    const [one, other] = slide.solutions;
    const differing = one.filter((each) => !other.includes(each)).map(cellOf);
    return slide.solutions.map((solution, index) =>
      board(
        { live, filled: new Set(solution), certain: new Set(solution), picture: { differing } },
        `Solution ${index + 1}`,
      ),
    );
  }
  const hint = stage === QUESTION ? {} : { houses: slide.hintHouses, cells: slide.hintCells };
  const picture = stage === ANSWER ? slide : hint;
  const certain = stateAt(slide.move, "filled");
  return board(
    { live, filled, certain, picture, pencil: pencil && slide.kind !== "start" },
    "The grid",
  );
}

function showBanner(slide, stage) {
  const { move, scopes } = slide;
  const banner = byId("banner");
  banner.hidden = !move.assumed || (slide === move && stage < WHICH);
  banner.classList.toggle("fallback", Boolean(move.fallback));
  document.body.classList.toggle("supposing", scopes.length > 0);
  put("banner-name", move.fallback ? "Backtracking" : "Assumption");
  const about = move.fallback ? phrases.backtracking : phrases.assumption;
  put("banner-text", named(scopes.at(-1)?.supposing ?? about));
}

/** The buttons that lead into, over and out of an assumption. */
function showScope(slide, stage) {
  const opens = canEnter(slide) || (slide.kind === "assume" && slide.scopes.length > 1);
  byId("scope").hidden = !(isInner(slide) || (opens && stage === ANSWER));
  byId("into").hidden = !opens;
  byId("over").textContent = opens ? "Step over it" : "Step out of it";
}

/** What the picture cannot show: removals that the move relies on, and moves that are left out. */
function footnote({ footnote: pieces = [] }) {
  return pieces.map(([text, move]) =>
    move ? html("a", { href: `#move-${move}` }, text) : named(text),
  );
}

function placeOf(slide) {
  if (!slide.number) return "";
  if (!isInner(slide)) return `Move ${slide.number} of ${LAST_MOVE}`;
  const parts = slide.move.exit.index - slide.move.index - 1;
  return `Move ${slide.move.number}, part ${slide.index - slide.move.index} of ${parts}`;
}

/** Shrink the words until they fit beside the grid. Sooner than get tiny, they drop the summary,
    and then their line breaks. */
function fit() {
  const panel = byId("panel");
  for (const [look, smallest] of [
    ["", 65],
    ["crowded", 45],
    ["crowded run-on", 45],
  ]) {
    panel.className = look;
    for (let percent = 100; percent >= smallest; percent -= 5) {
      panel.style.setProperty("--fit", percent / 100);
      if (panel.scrollHeight <= panel.clientHeight) return;
    }
  }
}

function show({ slide, stage, pencil }) {
  const technique = techniques[slide.technique];
  const name = technique?.name ?? HEADINGS[slide.kind];
  const headings = [phrases.question, "Where to look", name, name];
  const answer = slide.lines ?? [phrases.rules];
  const sentences = [[], [slide.hint], [slide.hint, phrases.follows], answer];
  const answered = stage === ANSWER;

  put("boards", boardsOf(slide, stage, pencil));
  document.body.classList.toggle("comparing", Boolean(slide.solutions));
  byId("place").textContent = placeOf(slide);
  byId("progress").value = slide.kind === "end" ? byId("progress").max : (slide.move.number ?? 0);
  showBanner(slide, stage);
  put(
    "heading",
    html("span", { class: "unseen" }, slide.number && `${placeOf(slide)}. `),
    headings[stage],
  );
  put("sentence", lines(sentences[stage], answered ? slide.follows?.length : 0));
  put("earlier", answered && footnote(slide));
  showScope(slide, stage);
  put("summary", stage >= WHICH && technique?.summary);
  byId("opening").hidden = slide.kind !== "start";
  byId("closing").hidden = slide.kind !== "end";
  byId("warning")?.toggleAttribute("hidden", Boolean(slide.number));
  byId("next").textContent = NEXT_LABELS[stage];
  byId("next").setAttribute("aria-disabled", slide.kind === "end");
  byId("back").setAttribute("aria-disabled", slide.kind === "start");
  fit();
}
