// A position with a move's picture on it, as a view for the board.

import { at, label, path, range, svg } from "./board.js";
import { Router, towards } from "./links.js";

/**
 * @typedef {import("./board.js").Board} Board
 *
 * @typedef {object} Position Sets of candidates.
 * @property {Set<number>} givens
 * @property {Set<number>} filled The digits on the grid, givens included.
 * @property {Set<number>} certain Those of them that rest on no assumption.
 * @property {Set<number>} live
 *
 * @typedef {"houses" | "covers" | "cells" | "witnesses" | "deadEnd" | "differing"} Places
 * @typedef {"pattern" | "fins" | "removed" | "example" | "placed" | "assumed"} Candidates
 * @typedef {"sights" | "clashes" | "earlier" | "sets" | "follows"} Groups
 *
 * @typedef {object} Reasoning
 * @property {string} [technique]
 * @property {import("./links.js").Arrow[]} [arrows]
 * @property {{assumed?: number[]}} [move] The move of the log that the picture is part of.
 *
 * @typedef {Partial<Record<Places | Candidates, number[]> & Record<Groups, number[][]>>} Lists
 * @typedef {Lists & Reasoning} Picture As `figure` in lesson/slides.py has it.
 */

/** @param {Record<string, unknown>} flags */
const trueKeys = (flags) => Object.keys(flags).filter((key) => flags[key]);

/**
 * The role of each pencil mark that has one; a later role replaces an earlier. A pattern on one
 * digit can be checked only against that digit's other marks, which are its `kin`.
 * @type {(board: Board, picture: Picture, live: Set<number>) => Map<number, string>}
 */
function rolesOf({ digitOf }, picture, live) {
  const digits = new Set(picture.pattern?.map(digitOf));
  const { arrows = [] } = picture;
  const off = arrows.flatMap(([tail, head, isStrong]) => (isStrong ? tail : head));
  const on = arrows.flatMap(([tail, head, isStrong]) => (isStrong ? head : tail));
  const roles = {
    kin: digits.size === 1 ? [...live].filter((each) => digits.has(digitOf(each))) : [],
    [arrows.length ? "member" : "pattern"]: picture.pattern,
    off,
    on,
    both: on.filter((each) => off.includes(each)),
    fin: picture.fins,
    earlier: picture.earlier?.map(([candidate]) => candidate),
    [picture.technique === "exclusion" ? "excluded" : "removed"]: picture.removed,
    ...(picture.example && { removed: picture.example }),
  };
  return new Map(
    Object.entries(roles).flatMap(([role, members = []]) => members.map((each) => [each, role])),
  );
}

/**
 * The marks that filled cells see. They are drawn faint while the log has not yet removed them.
 * @type {(board: Board, digits: Set<number>) => Set<number>}
 */
function seenBy({ grid, cellOf, digitOf, candidate }, digits) {
  /** @param {number} cell */
  const peers = (cell) => grid.houses.filter((house) => house.includes(cell)).flat();
  return new Set(
    [...digits].flatMap((each) =>
      peers(cellOf(each)).map((cell) => candidate(cell, digitOf(each))),
    ),
  );
}

/**
 * What each cell holds. With the pencil off, marks stay where a pattern could not be checked without
 * them. A cell shows all of its marks or none, since one mark alone would read as a single.
 * @param {Board} board
 * @param {Position} position
 * @param {Picture} picture
 * @param {Map<number, string>} roles
 * @param {boolean} pencil
 */
function contents(board, { givens, live, filled, certain }, picture, roles, pencil) {
  const { size, houses } = board.grid;
  const { placed = [], assumed = [], follows = [], differing = [] } = picture;
  const digits = new Set([...filled, ...placed, ...assumed, ...follows.flat()]);
  const seen = seenBy(board, digits);
  const studied = picture.pattern && picture.houses?.flatMap((house) => houses[house]);
  return range(size * size).map((cell) => {
    const candidates = range(size).map((offset) => cell * size + offset);
    const held = candidates.find((each) => digits.has(each));
    if (held !== undefined) {
      const looks = trueKeys({
        given: givens.has(held),
        placed: placed.includes(held),
        differs: differing.includes(cell),
        supposed: !certain.has(held) && (Boolean(picture.move?.assumed) || filled.has(held)),
        assumed: assumed.includes(held),
        refuted: roles.get(held) === "removed",
      });
      return { digit: board.digitOf(held), looks };
    }
    const shown = pencil || studied?.includes(cell) || candidates.some((each) => roles.has(each));
    const marks = candidates
      .filter((each) => shown && (live.has(each) || roles.has(each)))
      .map((each) => ({
        digit: board.digitOf(each),
        look: roles.get(each) ?? (seen.has(each) ? "seen" : ""),
      }));
    const looks = trueKeys({
      two: candidates.filter((each) => live.has(each)).length === 2,
      crossed: picture.houses && picture.sights?.some(([, target]) => target === cell),
    });
    return { looks, marks };
  });
}

/**
 * Lines from each witness. They cross out the cells that they reach, or point at the only one.
 * @type {(board: Board, picture: Picture) => import("./board.js").Children}
 */
function sightLines({ centre, cellOf }, picture) {
  const { witnesses = [], sights = [], placed = [], deadEnd = [] } = picture;
  const target = picture.houses ? null : (placed.map(cellOf)[0] ?? deadEnd[0]);
  return [
    sights.map(([witness, cell]) => {
      const [from, to] = [centre(cellOf(witness)), centre(cell)];
      return path("sight", `M${from}L${cell === target ? towards(to, from, 46) : to}`);
    }),
    sights.map(
      ([, cell]) =>
        cell !== target && at(centre(cell), {}, path("cross", "M-15-15 15 15M15-15-15 15")),
    ),
    witnesses.map((cell) => at(centre(cell), {}, svg("circle", { class: "witness", r: 40 }))),
  ];
}

/**
 * @param {Board} board
 * @param {Position} position
 * @param {Picture} picture
 * @param {boolean} [pencil] Whether to show every pencil mark.
 * @returns {import("./board.js").View}
 */
export function viewOf(board, position, picture, pencil = false) {
  const { covers = [], sets = [], arrows = [], clashes = [], deadEnd = [], follows = [] } = picture;
  const roles = rolesOf(board, picture, position.live);
  const cells = contents(board, position, picture, roles, pencil);
  const prominent = [...roles.keys()].filter((each) => roles.get(each) !== "kin");
  const router = new Router(board, cells, new Set(prominent));
  const chain = router.chain(arrows);
  /** @type {(look: string, members: number[]) => SVGElement} */
  const enclosed = (look, members) =>
    svg("g", { class: look }, board.area("tint", members), board.outline("", members, 5));
  /** @type {(candidate: number) => import("./board.js").Point} */
  const corner = (each) => {
    const [x, y] = board.centre(board.cellOf(each));
    return [x - 36, y - 36];
  };
  const linked = arrows.flatMap(([tail, head]) => [...tail, ...head].map(board.cellOf));
  return {
    cells,
    houses: picture.houses,
    highlights: { studied: linked, "studied ringed": picture.cells ?? [] },
    overlay: [
      covers.map((house) => enclosed("outline", board.grid.houses[house])),
      sets.map((set, index) => enclosed(`outline set-${index % 2}`, set)),
      sightLines(board, picture),
      deadEnd.map((cell) => board.outline("dead-end", [cell], 4)),
      clashes.map((pair) => router.line("clash", pair)),
      chain,
      follows.map((filled, index) =>
        filled.map((each) => at(corner(each), { class: "order" }, label(index + 1))),
      ),
    ],
  };
}
