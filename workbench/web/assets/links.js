// The links of a chain, as numbered arrows that keep clear of what else is on the board.

import { at, label, path, range, svg } from "./board.js";

/**
 * @typedef {import("./board.js").Point} Point
 * @typedef {[number[], number[], boolean]} Arrow Its tail's and head's candidates, and if strong.
 * @typedef {{point: Point, reach: number, cost: number}} Obstacle
 */

const TURNS = [0, 15, -15, 35, -35, 60, -60, 90, -90]; // Degrees off the straight line, at an end.
const STEP = 8; // Between the points at which a curve is tried.
const BADGE = 11; // Half the width of a link's number.

/** @type {(from: Point, to: Point) => number} */
const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** @type {(from: Point, to: Point) => number} In degrees. */
const bearing = ([x1, y1], [x2, y2]) => (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;

/** @type {(from: Point, degrees: number, length: number) => Point} */
function moved([x, y], degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** @type {(from: Point, to: Point, length: number) => Point} */
export const towards = (from, to, length) => moved(from, bearing(from, to), length);

/** @type {<T>(options: T[], costOf: (option: T) => number) => T} */
function cheapest(options, costOf) {
  const costs = options.map(costOf);
  return options[costs.indexOf(Math.min(...costs))];
}

/** @type {(curve: Point[], count: number) => Point[]} Points along a cubic curve. */
function pointsOn([a, b, c, d], count) {
  return range(count + 1).map((index) => {
    const [t, u] = [index / count, 1 - index / count];
    /** @param {0 | 1} i */
    const along = (i) => u ** 3 * a[i] + 3 * u * t * (u * b[i] + t * c[i]) + t ** 3 * d[i];
    return [along(0), along(1)];
  });
}

/** @param {number} half Half its width. */
const square = (half) =>
  svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 4 });

/** Draws lines between pencil marks, each by the way that crosses least. */
export class Router {
  /** @type {Map<number, Obstacle[]>} By the cell-sized tiles that they reach into. */
  #obstacles = new Map();

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./board.js").Content[]} cells
   * @param {Set<number>} prominent The marks that stand out: a line under one would seem to join it.
   */
  constructor(board, cells, prominent) {
    this.board = board;
    for (const [cell, { digit, marks = [] }] of cells.entries()) {
      if (digit) this.#avoid(board.centre(cell), 30, 1);
      for (const candidate of marks.map((mark) => board.candidate(cell, mark.digit))) {
        if (prominent.has(candidate)) this.#avoid(board.spot(candidate), board.radius + 12, 60);
        else this.#avoid(board.spot(candidate), board.radius, 4);
      }
    }
  }

  /** @param {Arrow[]} arrows A chain, from its start. */
  chain(arrows) {
    const { spot, radius } = this.board;
    const routes = arrows.map(([tail, head]) => {
      const pairs = tail.flatMap((one) => head.map((other) => [spot(one), spot(other)]));
      return this.#route(cheapest(pairs, ([from, to]) => distance(from, to)));
    });
    const ends = arrows.flatMap((arrow) => [arrow[0], arrow[1]]);
    const nodes = [...new Map(ends.map((node) => [String(node), node])).values()];
    return [
      nodes.map((node) =>
        node.slice(1).map((each, index) => this.line("group", [node[index], each])),
      ),
      nodes[0]?.map((each) => at(spot(each), { class: "start" }, square(radius + 6))),
      routes.map(({ curve }, index) => this.#arrow(curve, arrows[index][2])),
      routes.map(({ points }, index) => this.#number(points, index + 1)),
    ];
  }

  /** @type {(look: string, candidates: number[]) => SVGElement} A plain line between two marks. */
  line(look, candidates) {
    const [start, ...rest] = this.#route(candidates.map(this.board.spot)).curve;
    return path(look, `M${start}C${rest.join(" ")}`);
  }

  /** @type {(curve: Point[], strong: boolean) => SVGElement} */
  #arrow([start, first, second, tip], strong) {
    const length = distance(start, tip) < 60 ? 12 : 17;
    return svg(
      "g",
      { class: strong ? "link strong" : "link weak" },
      path("", `M${start}C${first} ${second} ${towards(tip, second, length / 2)}`),
      svg("path", {
        class: "head",
        d: `M0 0L${-length} ${-length / 2}v${length}Z`,
        transform: `translate(${tip}) rotate(${bearing(second, tip)})`,
      }),
    );
  }

  /**
   * A link's number stands on it, or beside a short one, where it hides least.
   * @type {(points: Point[], number: number) => SVGElement}
   */
  #number(points, number) {
    const middle = points[points.length >> 1];
    const beside = range(12).map((hour) => moved(middle, 30 * hour, BADGE + 4));
    const options = points.length > 10 ? points.slice(2, -4) : beside;
    /** @param {Point} point */
    const rim = (point) => range(6).map((sixth) => moved(point, 60 * sixth, BADGE - 3));
    const place = cheapest(options, (each) => this.#cost(rim(each)) + distance(each, middle) / 40);
    this.#avoid(place, BADGE + 8, 30);
    return at(place, { class: "link-number" }, square(BADGE), label(number));
  }

  /**
   * The best curve from the rim of one mark to the rim of another. Later ones keep off it.
   * @param {Point[]} ends
   */
  #route([from, to]) {
    const [ahead, length] = [bearing(from, to), distance(from, to)];
    const rim = this.board.radius + 1;
    const handle = rim + Math.min(Math.max(length / 4, 24), 110);
    const ways = TURNS.flatMap((leaving) =>
      TURNS.map((arriving) => {
        const [out, back] = [ahead + leaving, ahead + 180 - arriving];
        const ends = [moved(from, out, rim), moved(to, back, rim)];
        const curve = [ends[0], moved(from, out, handle), moved(to, back, handle), ends[1]];
        const bend = Math.abs(leaving) + Math.abs(arriving) + Math.abs(leaving - arriving);
        // Between neighbours only a bow leaves room for an arrow.
        const cramped =
          distance(ends[0], ends[1]) < 26 && (leaving !== arriving || Math.abs(leaving) < 60);
        const points = pointsOn(curve, Math.max(Math.ceil(length / STEP), 8));
        return { curve, points, cost: cramped ? 1e6 : bend / 25 + this.#cost(points, [from, to]) };
      }),
    );
    const way = cheapest(ways, ({ cost }) => cost);
    for (const point of way.points) this.#avoid(point, 12, 1);
    return way;
  }

  /** @type {(point: Point, reach: number, cost: number) => void} */
  #avoid(point, reach, cost) {
    const corners = [45, 135, 225, 315].map((angle) => moved(point, angle, reach * Math.SQRT2));
    for (const tile of new Set(corners.map(this.#tile))) {
      const others = this.#obstacles.get(tile) ?? [];
      others.push({ point, reach, cost });
      this.#obstacles.set(tile, others);
    }
  }

  /** @param {Point} point */
  #tile = ([x, y]) => Math.floor(x / 100) * 100 + Math.floor(y / 100);

  /**
   * How much some points run into, though a line may touch the marks at its own `ends`.
   * @type {(points: Point[], ends?: Point[]) => number}
   */
  #cost(points, ends = []) {
    const side = this.board.grid.size * 100;
    let total = 0;
    for (const each of points) {
      if (ends.some((end) => distance(end, each) < this.board.radius)) total += 60;
      if (each.some((value) => value < -12 || value > side + 12)) total += 20;
      for (const { point, reach, cost } of this.#obstacles.get(this.#tile(each)) ?? []) {
        const depth = 1 - distance(each, point) / reach;
        if (depth > 0 && ends.every((end) => distance(end, point))) total += cost * depth;
      }
    }
    return total;
  }
}
