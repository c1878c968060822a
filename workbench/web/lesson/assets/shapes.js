// Elements, and where things stand on a board. A cell is 100 units wide.

const SIDE = size * 100;
const MARGIN = 52;
const RADIUS = size === 9 ? 16 : 18; // Of the disc behind a pencil mark.
const SHORT = 50; // Marks that are nearer than this are neighbours.
const MARK_COLUMNS = size === 4 ? 2 : 3;

const range = (length) => [...Array(length).keys()];
const trueKeys = (flags) => Object.keys(flags).filter((key) => flags[key]);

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

/**
 * The control point of a curve between two marks: a straight line would strike through the marks
 * between them. A short curve bends away from the middle of its cell.
 */
function bow(from, to) {
  const length = distance(from, to);
  const bend = (length < SHORT ? 54 : Math.min(32 + length / 10, 76)) / length;
  const [one, other] = [bend, -bend].map((by) => [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * by,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * by,
  ]);
  const middle = from.map((value) => Math.floor(value / 100) * 100 + 50);
  return length < SHORT && distance(other, middle) > distance(one, middle) ? other : one;
}

/** The rectangle round some cells in reading order, such as a house. */
function frame(look, cells, inset = 0, rx = 0) {
  const [[left, top], [right, bottom]] = [centre(cells[0]), centre(cells.at(-1))];
  const reach = 50 - inset;
  const [width, height] = [right - left + 2 * reach, bottom - top + 2 * reach];
  return svg("rect", { class: look, x: left - reach, y: top - reach, width, height, rx });
}
