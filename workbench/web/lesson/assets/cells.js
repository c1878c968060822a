// What each cell holds: worked out once, then both drawn and spoken.

const GIVENS = stateAt(slides[0], "filled");

/**
 * The role of each pencil mark that has one; a later role replaces an earlier. A pattern on one
 * digit can be checked only against that digit's other marks, which are its `kin`.
 */
function rolesOf(picture, live) {
  const digits = new Set(picture.pattern?.map(digitOf));
  const { arrows = [] } = picture;
  const roles = {
    kin: digits.size === 1 ? [...live].filter((each) => digits.has(digitOf(each))) : [],
    [arrows.length ? "member" : "pattern"]: picture.pattern,
    off: arrows.flatMap(([tail, head, isStrong]) => (isStrong ? tail : head)),
    on: arrows.flatMap(([tail, head, isStrong]) => (isStrong ? head : tail)),
    fin: picture.fins,
    earlier: picture.earlier?.map(([candidate]) => candidate),
    [picture.technique === "exclusion" ? "excluded" : "removed"]: picture.removed,
  };
  return new Map(
    Object.entries(roles).flatMap(([role, members = []]) => members.map((each) => [each, role])),
  );
}

function pencilMark([candidate, role]) {
  const [reach, slash] = [RADIUS + 4, RADIUS * 1.05];
  const shape =
    role === "fin"
      ? path("", `M0 ${-reach} ${reach} 0 0 ${reach} ${-reach} 0Z`)
      : svg("circle", { r: RADIUS });
  const struck = ["removed", "excluded", "earlier"].includes(role);
  return at(
    spot(candidate),
    { class: `mark ${role}`, "data-candidate": candidate },
    !["", "seen", "kin", "member", "excluded"].includes(role) && shape,
    struck && path("", `M${-slash} ${slash} ${slash} ${-slash}`),
    label(digitOf(candidate)),
  );
}

/** The marks that filled cells see. They are drawn faint while the log has not yet removed them. */
function seenBy(digits) {
  const peers = (cell) => houses.filter((house) => house.includes(cell)).flat();
  return new Set(
    [...digits].flatMap((each) => peers(cellOf(each)).map((cell) => cell * size + (each % size))),
  );
}

/**
 * A cell's `digit` with its `look`, or else its pencil `marks`. With the pencil off, marks stay in
 * a pattern's cells and for its digits: it could not be checked without them.
 */
function contents({ live, filled, certain, picture, pencil }) {
  const roles = rolesOf(picture, live);
  const { placed = [], assumed = [], follows = [], differing = [] } = picture;
  const digits = new Set([...filled, ...placed, ...assumed, ...follows.flat()]);
  const seen = seenBy(digits);
  const inPattern = new Set(picture.pattern?.map(digitOf));
  return range(size * size).map((cell) => {
    const candidates = range(size).map((offset) => cell * size + offset);
    const digit = candidates.find((each) => digits.has(each));
    if (digit !== undefined) {
      const looks = trueKeys({
        given: GIVENS.has(digit),
        placed: placed.includes(digit),
        differs: differing.includes(cell),
        supposed: !certain.has(digit) && (Boolean(picture.move?.assumed) || filled.has(digit)),
        assumed: assumed.includes(digit),
        refuted: roles.get(digit) === "removed",
      });
      return { cell, digit, looks };
    }
    const shown =
      pencil || candidates.some((each) => live.has(each) && (roles.get(each) ?? "kin") !== "kin");
    const marks = candidates.filter(
      (each) => roles.has(each) || (live.has(each) && (shown || inPattern.has(digitOf(each)))),
    );
    const looks = trueKeys({
      two: candidates.filter((each) => live.has(each)).length === 2,
      crossed: picture.houses && picture.sights?.some(([, target]) => target === cell),
    });
    return {
      cell,
      looks,
      marks: marks.map((each) => [each, roles.get(each) ?? (seen.has(each) ? "seen" : "")]),
    };
  });
}

function drawnContent({ cell, digit, looks, marks }) {
  if (marks) return svg("g", { class: looks.join(" ") }, marks.map(pencilMark));
  const cue = (text) => svg("tspan", {}, text);
  const plain = String(digitOf(digit));
  const text = ["placed", "differs"].some((look) => looks.includes(look))
    ? [cue("["), plain, cue("]")]
    : [plain, looks.includes("supposed") && cue("?")];
  return at(
    centre(cell),
    { class: ["digit", ...looks].join(" "), "data-candidate": digit },
    looks.includes("refuted") && path("", "M-38 38 38-38"),
    svg("text", {}, text),
  );
}

const SPOKEN = {
  given: "given",
  placed: "solved now",
  supposed: "under the assumption",
  assumed: "assumed now",
  refuted: "refuted",
  differs: "differs",
  pattern: "in the pattern",
  member: "in the pattern",
  on: "true in the chain",
  off: "false in the chain",
  fin: "fin",
  removed: "removed now",
  excluded: "removed now",
  earlier: "removed earlier",
};

function spokenContent({ digit, looks, marks }) {
  if (!marks) return [digitOf(digit), ...looks.map((look) => SPOKEN[look])].join(", ");
  const spoken = marks.map(
    ([each, role]) => digitOf(each) + (role in SPOKEN ? ` ${SPOKEN[role]}` : ""),
  );
  return marks.length ? `empty, marks ${spoken.join(", ")}` : "empty";
}

function table(cells, caption) {
  const heading = (scope, text) => html("th", { scope }, text);
  const rows = range(size).map((row) =>
    html(
      "tr",
      {},
      heading("row", `Row ${row + 1}`),
      houses[row].map((cell) => html("td", {}, spokenContent(cells[cell]))),
    ),
  );
  const top = html(
    "tr",
    {},
    html("td", {}),
    range(size).map((column) => heading("col", `Column ${column + 1}`)),
  );
  return html(
    "table",
    {},
    html("caption", {}, caption),
    html("thead", {}, top),
    html("tbody", {}, rows),
  );
}
