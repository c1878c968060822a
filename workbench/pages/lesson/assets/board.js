// Draw a grid with a slide's picture on it, as SVG for the eye and as a table for a screen reader.
// A cell is 100 units wide. Colours and strokes are in board.css.

const SIDE = size * 100;
const MARGIN = 52;
const RADIUS = size === 9 ? 16 : 18; // Of the disc behind a pencil mark.
const MARK_COLUMNS = size === 4 ? 2 : 3;
const GIVENS = stateAt(slides[0], "filled");
const range = (length) => [...Array(length).keys()];

function filledIn(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const html = (tag, attributes, ...children) =>
  filledIn(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filledIn(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const at = ([x, y], attributes, ...children) =>
  svg("g", { transform: `translate(${x} ${y})`, ...attributes }, children);
const label = (text) => svg("text", {}, String(text));
const path = (look, d) => svg("path", { class: look, d });

// Geometry

const centre = (cell) => [(cell % size) * 100 + 50, Math.floor(cell / size) * 100 + 50];
const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** Where a candidate's pencil mark stands. */
function spot(candidate) {
  const [x, y] = centre(cellOf(candidate));
  const offset = (index, count) => (index - (count - 1) / 2) * (count === 3 ? 30.5 : 42);
  const index = candidate % size;
  return [
    x + offset(index % MARK_COLUMNS, MARK_COLUMNS),
    y + offset(Math.floor(index / MARK_COLUMNS), size / MARK_COLUMNS),
  ];
}

/** The point that lies `length` from one point in the direction of another. */
function towards(from, to, length) {
  return from.map((value, axis) => value + ((to[axis] - value) * length) / distance(from, to));
}

/** The rectangle round some cells in reading order, such as a house. */
function frame(look, cells, inset = 0, rx = 0) {
  const [[left, top], [right, bottom]] = [centre(cells[0]), centre(cells.at(-1))];
  const reach = 50 - inset;
  const [width, height] = [right - left + 2 * reach, bottom - top + 2 * reach];
  return svg("rect", { class: look, x: left - reach, y: top - reach, width, height, rx });
}

// The parts of a picture

/** The row and column numbers. Those of the houses to look at stand out, with an arrow opposite. */
function margins(studied) {
  return range(2 * size).map((house) => {
    const along = (house % size) * 100 + 50;
    const place = (across) => (house < size ? [across, along] : [along, across]);
    const lit = studied.includes(house);
    const tip = house < size ? "M0 0 18-13V13Z" : "M0 0-13 18H13Z";
    return [
      at(place(-27), { class: lit ? "axis lit" : "axis" }, lit && svg("circle", { r: 21 }), label((house % size) + 1)),
      lit && at(place(SIDE + 6), {}, path("pointer", tip)),
    ];
  });
}

/** A box has no margin, so its arrows are in its corners. */
function corners(box) {
  const [[left, top], [right, bottom]] = [centre(box[0]), centre(box.at(-1))];
  const corner = (x, y, dx, dy) => path("pointer", `M${x - 50 * dx} ${y - 50 * dy}h${20 * dx}l${-20 * dx} ${20 * dy}Z`);
  return [corner(left, top, 1, 1), corner(right, top, -1, 1), corner(left, bottom, 1, -1), corner(right, bottom, -1, -1)];
}

/** Lines from each witness. They cross out the cells that they reach, or point at the only one. */
function sightLines({ sights = [], placed = [], deadEnd = [], houses: studied }) {
  const target = studied ? null : (placed.map(cellOf)[0] ?? deadEnd[0]);
  return [
    sights.map(([witness, cell]) => {
      const [from, to] = [centre(cellOf(witness)), centre(cell)];
      return path("sight", `M${from}L${cell === target ? towards(to, from, 46) : to}`);
    }),
    sights.map(([, cell]) => cell !== target && at(centre(cell), {}, path("cross", "M-15-15 15 15M15-15-15 15"))),
    [...new Set(sights.map(([witness]) => cellOf(witness)))].map((cell) =>
      at(centre(cell), {}, svg("circle", { class: "witness", r: 40 })),
    ),
  ];
}

/** A link of a chain, between the nearest marks of its ends. It bends to miss the marks between. */
function arrow([tail, head, strong]) {
  const pairs = tail.flatMap((one) => head.map((other) => [spot(one), spot(other)]));
  const [from, to] = pairs.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
  const length = distance(from, to);
  const bend = (length < 50 ? 44 : Math.min(28 + length / 12, 70)) / length;
  const control = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * bend,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * bend,
  ];
  const tip = towards(to, control, RADIUS + 1);
  const angle = (Math.atan2(to[1] - control[1], to[0] - control[0]) * 180) / Math.PI;
  return svg(
    "g",
    { class: strong ? "link strong" : "link weak" },
    path("", `M${towards(from, control, RADIUS)}Q${control} ${towards(to, control, RADIUS + 12)}`),
    svg("path", { class: "head", d: "M0 0-17-8V8Z", transform: `translate(${tip}) rotate(${angle})` }),
  );
}

/** A band that joins the marks that act as one end of a link. */
const group = (node) => node.length > 1 && path("group", `M${node.map(spot).join("L")}`);

/** The role of each pencil mark that has one. A later role replaces an earlier. */
function rolesOf(picture) {
  const strong = (picture.arrows ?? []).filter(([, , isStrong]) => isStrong);
  const roles = {
    [strong.length ? "member" : "pattern"]: picture.pattern,
    off: strong.flatMap(([tail]) => tail),
    on: strong.flatMap(([, head]) => head),
    fin: picture.fins,
    trail: picture.trail,
    earlier: picture.earlier?.map(([candidate]) => candidate),
    [picture.technique === "exclusion" ? "excluded" : "removed"]: picture.removed,
  };
  return new Map(
    Object.entries(roles).flatMap(([role, members = []]) => members.map((each) => [each, role])),
  );
}

function pencilMark(candidate, role, isTwo) {
  const [reach, slash] = [RADIUS + 4, RADIUS * 0.75];
  const shape = role === "fin" ? path("", `M0 ${-reach} ${reach} 0 0 ${reach} ${-reach} 0Z`) : svg("circle", { r: RADIUS });
  const struck = ["removed", "excluded", "earlier"].includes(role);
  return at(
    spot(candidate),
    { class: `mark ${role ?? (isTwo ? "two" : "")}`, "data-candidate": candidate },
    role && role !== "excluded" && shape,
    struck && path("", `M${-slash} ${slash} ${slash} ${-slash}`),
    label(digitOf(candidate)),
  );
}

// What each cell holds

/**
 * A cell's `digit` with its `look`, or else its pencil `marks`. With the pencil off, marks stay in
 * the cells that a pattern works on: it could not be followed without them.
 */
function contents({ live, filled, certain, picture, pencil }) {
  const roles = rolesOf(picture);
  const { placed = [], assumed = [], differing = [] } = picture;
  const digits = new Set([...filled, ...placed, ...(picture.kind === "assume" ? assumed : [])]);
  return range(size * size).map((cell) => {
    const candidates = range(size).map((offset) => cell * size + offset);
    const digit = candidates.find((each) => digits.has(each));
    if (digit !== undefined) {
      const looks = {
        given: GIVENS.has(digit),
        placed: placed.includes(digit) || differing.includes(cell),
        supposed: Boolean(certain) && !certain.has(digit),
        refuted: roles.get(digit) === "removed",
      };
      return { cell, digit, looks: Object.keys(looks).filter((look) => looks[look]) };
    }
    const shown = pencil || candidates.some((each) => roles.has(each) && live.has(each));
    const marks = candidates.filter((each) => roles.has(each) || (shown && live.has(each)));
    const isTwo = candidates.filter((each) => live.has(each)).length === 2;
    return { cell, isTwo, marks: marks.map((each) => [each, roles.get(each)]) };
  });
}

function drawnContent({ cell, digit, looks, marks, isTwo }) {
  if (marks) return marks.map(([candidate, role]) => pencilMark(candidate, role, isTwo));
  const plain = digitOf(digit);
  const text = looks.includes("placed") ? `[${plain}]` : looks.includes("supposed") ? `${plain}?` : plain;
  return at(
    centre(cell),
    { class: ["digit", ...looks].join(" "), "data-candidate": digit },
    label(text),
    looks.includes("refuted") && path("", "M-34 34 34-34"),
  );
}

const SPOKEN = {
  given: "given", placed: "solved now", supposed: "under the assumption", refuted: "refuted",
  pattern: "in the pattern", member: "in the pattern", on: "true in the chain",
  off: "false in the chain", fin: "fin", trail: "would follow", removed: "removed now",
  excluded: "removed now", earlier: "removed earlier",
};

function spokenContent({ digit, looks, marks }) {
  if (!marks) return [digitOf(digit), ...looks.map((look) => SPOKEN[look])].join(", ");
  const spoken = marks.map(([each, role]) => digitOf(each) + (role ? ` ${SPOKEN[role]}` : ""));
  return marks.length ? `empty, marks ${spoken.join(", ")}` : "empty";
}

// The whole board

function drawing(cells, picture) {
  const { houses: studied = [], covers = [], sets = [], arrows = [], deadEnd = [], trail = [] } = picture;
  const shaded = (look) => cells.filter(({ looks }) => looks?.includes(look)).map(({ cell }) => frame(`shade ${look}`, [cell]));
  const story = trail.length ? trail : [];
  return svg(
    "svg",
    { viewBox: `${-MARGIN} ${-MARGIN} ${SIDE + MARGIN + 28} ${SIDE + MARGIN + 28}`, "aria-hidden": true },
    frame("shade", range(size * size)),
    studied.map((house) => frame("shade studied", houses[house])),
    (picture.cells ?? []).map((cell) => frame("shade studied ringed", [cell], 3)),
    ["given", "placed", "supposed"].map(shaded),
    (picture.assumed ?? []).map((each) => frame("shade supposed", [cellOf(each)])),
    covers.map((house) => frame("outline", houses[house], 5, 14)),
    sets.map((set, index) => set.map((cell) => frame(`outline set-${index % 2}`, [cell], 4, 14))),
    houses.map((house, index) => frame(index < 2 * size ? "line" : "line box", house)),
    margins(studied),
    studied.filter((house) => house >= 2 * size).map((house) => corners(houses[house])),
    sightLines(picture),
    arrows.flatMap(([tail, head]) => [group(tail), group(head)]),
    deadEnd.map((cell) => frame("dead-end", [cell], 4)),
    arrows.map(arrow),
    cells.map(drawnContent),
    story.map((each, index) =>
      at(centre(cellOf(each)).map((value) => value - 50), { class: "order" }, svg("circle", { r: 14 }), label(index + 1)),
    ),
    cells.map(({ cell }) =>
      svg("g", { class: "target", "data-cell": cell }, frame("", [cell]), svg("title", {}, names[cell])),
    ),
  );
}

function table(cells, caption) {
  const heading = (scope, text) => html("th", { scope }, text);
  const rows = range(size).map((row) =>
    html("tr", {}, heading("row", `Row ${row + 1}`), houses[row].map((cell) => html("td", {}, spokenContent(cells[cell])))),
  );
  const top = html("tr", {}, html("td", {}), range(size).map((column) => heading("col", `Column ${column + 1}`)));
  return html("table", {}, html("caption", {}, caption), html("thead", {}, top), html("tbody", {}, rows));
}

/** `view` has the sets `live` and `filled`, the `picture`, and within an assumption `certain`. */
function board(view, caption) {
  const cells = contents(view);
  return html("div", { class: "board" }, drawing(cells, view.picture), html("div", { class: "unseen" }, table(cells, caption)));
}
