// Draw a grid with a slide's picture on it, as SVG for the eye and as a table for a screen reader.
// Colours and strokes are in board.css.

// The parts of a picture

/** The row and column numbers. Those of the houses to look at stand out, with an arrow opposite. */
function margins(studied) {
  return range(2 * size).map((house) => {
    const along = (house % size) * 100 + 50;
    const place = (across) => (house < size ? [across, along] : [along, across]);
    const lit = studied.includes(house);
    const tip = house < size ? "M0 0 18-13V13Z" : "M0 0-13 18H13Z";
    return [
      at(
        place(-27),
        { class: lit ? "axis lit" : "axis" },
        lit && svg("circle", { r: 21 }),
        label((house % size) + 1),
      ),
      lit && at(place(SIDE + 6), {}, path("pointer", tip)),
    ];
  });
}

/** A box has no margin, so its arrows are in its corners. */
function corners(box) {
  const [[left, top], [right, bottom]] = [centre(box[0]), centre(box.at(-1))];
  const corner = (x, y, dx, dy) =>
    path("pointer", `M${x - 50 * dx} ${y - 50 * dy}h${20 * dx}l${-20 * dx} ${20 * dy}Z`);
  return [
    corner(left, top, 1, 1),
    corner(right, top, -1, 1),
    corner(left, bottom, 1, -1),
    corner(right, bottom, -1, -1),
  ];
}

/** Lines from each witness. They cross out the cells that they reach, or point at the only one. */
function sightLines({ witnesses = [], sights = [], placed = [], deadEnd = [], houses: studied }) {
  const target = studied ? null : (placed.map(cellOf)[0] ?? deadEnd[0]);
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

/** A link of a chain, between the nearest marks of its ends. */
function arrow([tail, head, strong]) {
  const pairs = tail.flatMap((one) => head.map((other) => [spot(one), spot(other)]));
  const [from, to] = pairs.reduce((best, pair) =>
    distance(...pair) < distance(...best) ? pair : best,
  );
  const isShort = distance(from, to) < SHORT;
  const control = bow(from, to);
  const tip = towards(to, control, RADIUS + 1);
  const angle = (Math.atan2(to[1] - control[1], to[0] - control[0]) * 180) / Math.PI;
  return svg(
    "g",
    { class: strong ? "link strong" : "link weak" },
    path("", `M${towards(from, control, RADIUS)}Q${control} ${towards(to, control, RADIUS + 10)}`),
    svg("path", {
      class: "head",
      d: isShort ? "M0 0-13-6V6Z" : "M0 0-18-9V9Z",
      transform: `translate(${tip}) rotate(${angle})`,
    }),
  );
}

/** A line from a removed mark to one that rules it out. */
function clash(candidates) {
  const [from, to] = candidates.map(spot);
  return path("clash", `M${from}Q${bow(from, to)} ${to}`);
}

/** A band that joins the marks that act as one end of a link. */
const group = (node) => node.length > 1 && path("group", `M${node.map(spot).join("L")}`);

// The whole board

function drawing(cells, picture) {
  const {
    houses: studied = [],
    covers = [],
    sets = [],
    arrows = [],
    deadEnd = [],
    follows = [],
  } = picture;
  const shaded = (look) =>
    cells
      .filter(({ looks }) => looks.includes(look))
      .map(({ cell }) => frame(`shade ${look}`, [cell]));
  return svg(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${SIDE + MARGIN + 28} ${SIDE + MARGIN + 28}`,
      "aria-hidden": true,
    },
    frame("shade", range(size * size)),
    studied.map((house) => frame("shade studied", houses[house])),
    (picture.cells ?? []).map((cell) => frame("shade studied ringed", [cell], 3)),
    arrows
      .flatMap(([tail, head]) => [...tail, ...head])
      .map((each) => frame("shade studied", [cellOf(each)])),
    ["given", "placed", "differs", "supposed"].map(shaded),
    covers.map((house) => frame("outline", houses[house], 5, 14)),
    sets.map((set, index) => set.map((cell) => frame(`outline set-${index % 2}`, [cell], 4, 14))),
    houses.map((house, index) => frame(index < 2 * size ? "line" : "line box", house)),
    margins(studied),
    studied.filter((house) => house >= 2 * size).map((house) => corners(houses[house])),
    sightLines(picture),
    arrows.flatMap(([tail, head]) => [group(tail), group(head)]),
    deadEnd.map((cell) => frame("dead-end", [cell], 4)),
    (picture.clashes ?? []).map(clash),
    arrows.map(arrow),
    cells.map(drawnContent),
    follows.flatMap((filled, index) =>
      filled.map((each) =>
        at(
          centre(cellOf(each)).map((value) => value - 36),
          { class: "order" },
          label(index + 1),
        ),
      ),
    ),
    cells.map(({ cell }) =>
      svg(
        "g",
        { class: "target", "data-cell": cell },
        frame("", [cell]),
        svg("title", {}, names[cell]),
      ),
    ),
  );
}

/** `view` has the sets `live` and `filled`, those of `filled` that are `certain`, and the `picture`. */
function board(view, caption) {
  const cells = contents(view);
  return html(
    "div",
    { class: "board" },
    drawing(cells, view.picture),
    html("div", { class: "unseen" }, table(cells, caption)),
  );
}
