"""Draw a board on a sheet, with a key to its looks."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from workbench.excel import styles
from workbench.excel.audit_format import NOTHING_LEFT, options_text
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Style
from workbench.grid import Cell, Mask, Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette
from workbench.report.board import Board
from workbench.wording import boards as say
from workbench.wording.claims import KEY_GAP, KEY_WORD
from workbench.wording.frames import Role
from workbench.wording.key import MEANINGS

AXIS: Style = {**styles.CENTRED, **styles.NOTE}
HEADING: Style = {**styles.SECTION, "shrink": True}
LABEL: Style = {**styles.CENTRED, "bold": True}
LOOKS: dict[str, Style] = {  # By the state or the role of a cell.
    "open": {},
    "given": styles.PRESET,
    "placed": {**styles.SOLVED, "num_format": '"["0"]";;;"["@"]"'},
    "solved": {},
    "clash": {**styles.FAIL, "num_format": '0"!";;;@"!"'},
    "differs": {"bold": True, "font_color": "#FFFFFF", "bg_color": palette.HEADING},
    "dead-end": styles.FAIL,
}
KEY: dict[str, Run] = {
    "preset": (MEANINGS["preset"], {"bold": True, "font_color": palette.PRESET}),
    "solved": (f"[{MEANINGS['solved']}]", {"bold": True, "font_color": palette.SOLVED}),
    "earlier": (MEANINGS["earlier"], {}),
    "pair": (MEANINGS["pair"], styles.PAIR),
}
WARM: Style = {"bg_color": palette.WARNING_SHADE}

_COOL: Style = {"bg_color": palette.PAIR_SHADE}
_UNDERLINED: Style = {"bold": True, "underline": 1}
_STRUCK: Style = {"bold": True, "font_color": palette.PRESET, "font_strikeout": True}
_BLUE: Style = {**_UNDERLINED, "font_color": palette.PAIR}
_AMBER: Style = {**_UNDERLINED, "font_color": palette.WARNING}
_GREEN: Style = {"bold": True, "underline": 2, "font_color": palette.SOLVED}


class Square(NamedTuple):
    """What to write in a cell of the sheet. `shows` says what it tells of the board's `cell`."""

    cell: Cell
    spot: tuple[int, int]
    shows: Literal["digit", "options", "marks", "blank", "words", "nothing"]
    content: str | int | list[Run]
    style: Style

    @property
    def value(self) -> str | int:
        """The content without its fonts."""
        content = self.content
        return "".join(text for text, _ in content) if isinstance(content, list) else content


def draw_board(
    board: Board, place: Range, look: Callable[[Cell], Style] | None = None
) -> Iterator[Square]:
    """The squares of a board, for the caller to write. `look` gives fonts and shades of its own.

    A small board shows an open cell's last one or two digits. A large one has two rows for each of
    the board's, and so has room for captions, all pencil marks and their roles.
    """
    shape, studied, is_large = board.shape, board.studied, place.rows > board.shape.size
    roles = _roles(board)
    for cell in shape.cells:
        row, column = divmod(cell, shape.size)
        shade = styles.STUDY if cell in studied else {}
        if is_large:
            yield from _large(board, roles, cell, place.at(2 * row + 1, column), shade)
            continue
        square = small_square(board, cell, place.at(row, column))
        edges = styles.box_edges(shape, row, column)
        yield square._replace(style={**edges, **shade, **(look(cell) if look else square.style)})


def small_square(board: Board, cell: Cell, spot: tuple[int, int]) -> Square:
    """A cell of a small board, without its borders."""
    shape, (state, digits) = board.shape, board.at(cell)
    role = role_of(board, cell, state)
    if state != "open":
        return Square(cell, spot, "digit", mark(shape, digits[0]), _font(shape, role, None))
    if not board.marks:
        return Square(cell, spot, "blank", "", _font(shape, role, 3 if role == state else None))
    text, font = _options(shape, digits), _font(shape, role, min(len(digits), 3))
    if role == "dead-end" and not text:
        return Square(cell, spot, "words", NOTHING_LEFT, font)
    return Square(cell, spot, "options", text, font)


def role_of(board: Board, cell: Cell, state: str) -> str:
    """Which of the `LOOKS` a cell in some state has."""
    if cell in board.dead_end:
        return "dead-end" if state == "open" else "clash"
    return "clash" if cell in board.wrong else "differs" if cell in board.marked else state


def key_to(board: Board) -> list[Run]:
    """The entries of a large board's key."""
    entries = [
        KEY["preset"],
        KEY["earlier"],
        *([KEY["solved"]] if board.placed & board.filled else []),
    ]
    entries += [(str(role), font) for _, role, font, _ in _roles(board)]
    notes = (say.SMALL_DIGITS, board.marks), (say.YELLOW, board.studied)
    return entries + [(note, {}) for note, applies in notes if applies]


def key_line(entries: list[Run]) -> list[Run]:
    """A key in one line, in which each meaning is written in its own look."""
    runs: list[Run] = [(KEY_WORD, {**styles.NOTE, "bold": True})]
    for text, font in entries:
        runs += [(KEY_GAP, styles.NOTE), (text, {**font, "font_size": 9})]
    return runs


def mark(shape: Shape, digit: int) -> str | int:
    """A digit as a cell holds it: a number, or above 9 a letter."""
    return digit if digit <= 9 else shape.symbols[digit - 1]


def scaled(shape: Shape, font: Style) -> Style:
    """Fewer cells are larger cells, so their font grows too."""
    return {**font, "font_size": round(font.get("font_size", 11) * (9 / shape.size) ** 0.5)}


_Roles = list[tuple[Mask, Role, Style, Style]]


def _roles(board: Board) -> _Roles:
    """The roles in use, each with a font and a shade. The first that fits a candidate wins."""
    roles: _Roles = [
        (board.placed & ~board.filled, Role.SOLVES, _GREEN, {"bg_color": palette.SOLVED_SHADE}),
        (board.fins, Role.FIN, {**_AMBER, "underline": 2}, _COOL),
        (board.pattern, Role.PATTERN, _BLUE, _COOL),
        (board.witnesses, Role.WITNESS, {"underline": 2}, _COOL),
        (board.matching, Role.MATCHING, {**styles.PAIR, **_UNDERLINED}, _COOL),
        (board.removed, Role.REMOVED, _STRUCK, WARM),
        (board.two_left, Role.TWO_LEFT, styles.PAIR, {}),
        (board.assumed, Role.SUPPOSED, _STRUCK, WARM),
        (board.follows, Role.FOLLOWS, _BLUE, _COOL),
        (board.exhausted, Role.DEAD_END, _AMBER, WARM),
    ]
    return [each for each in roles if each[0]]


def _look(roles: _Roles, candidates: Mask) -> tuple[Style, Style]:
    return next(((font, shade) for mask, _, font, shade in roles if mask & candidates), ({}, {}))


@shape_cache
def _font(shape: Shape, role: str, options: int | None) -> Style:
    """An open cell of a small board has so many `options`."""
    if options is None:
        return scaled(shape, {**styles.DIGIT, **LOOKS[role]})
    own = {0: styles.FAIL, 2: {**styles.PAIR, **styles.TEXT, "font_size": 10}}.get(options, {})
    return scaled(shape, {**styles.DIGIT, "font_size": 12, **own, **LOOKS[role]})


def _options(shape: Shape, digits: list[int]) -> str:
    return options_text([shape.symbols[digit - 1] for digit in digits])


def _large(
    board: Board, roles: _Roles, cell: Cell, spot: tuple[int, int], study: Style
) -> Iterator[Square]:
    """A cell's caption, and its body at the `spot`."""
    shape, (state, digits) = board.shape, board.at(cell)
    own = shape.masks[cell] if state == "open" else 1 << shape.candidate(cell, digits[0])
    font, shade = _look(roles, own)
    blocked = shape.digits_at(board.blocked, cell) if state == "open" else []
    look = {**study, **LOOKS[role_of(board, cell, state)], **(WARM if blocked else shade)}
    (above, below), caption = _halves(shape, cell), board.captions.get(cell, "")
    fill = {name: look[name] for name in look if name in ("bg_color", "font_color")}
    over = spot[0] - 1, spot[1]
    yield Square(cell, over, "words" if caption else "nothing", caption, {**above, **fill})
    size = scaled(shape, {"font_size": 10 if shape.size <= 9 else 12})
    small = {**below, **size, "text_wrap": True, **look}
    if state != "open":
        large = {**below, **scaled(shape, {"font_size": 18 if shape.size <= 9 else 22})}
        yield Square(cell, spot, "digit", mark(shape, digits[0]), {**large, **look, **font})
    elif blocked:
        text = NOTHING_LEFT if blocked[1:] else say.NOT(digit=shape.symbols[blocked[0] - 1])
        yield Square(cell, spot, "words", text, small)
    elif not board.marks:
        yield Square(cell, spot, "blank", "", {**below, **look})
    elif len(digits) < 2:
        yield Square(cell, spot, "options", _options(shape, digits), {**small, **font})
    else:
        runs: list[Run] = []
        for digit in digits:
            font = {**size, **_look(roles, 1 << shape.candidate(cell, digit))[0]}
            for text, its in [*([(" ", size)] if runs else []), (shape.symbols[digit - 1], font)]:
                runs.append((runs.pop()[0] + text if runs and runs[-1][1] == its else text, its))
        yield Square(cell, spot, "marks", runs, {**small, **styles.TEXT})


@shape_cache
def _halves(shape: Shape, cell: Cell) -> tuple[Style, Style]:
    """The styles of a cell's caption and of its body, which share its borders."""
    edges = styles.box_edges(shape, *divmod(cell, shape.size))

    def without(*sides: str) -> Style:
        return {name: edges[name] for name in edges if not name.startswith(sides)}

    caption = {**styles.CENTRED, "font_size": 7, "shrink": True, **without("bottom", "diag")}
    return caption, {"align": "center", "valign": "top", **without("top")}
