"""Write to a sheet, and have the ledger check what is written."""

from collections.abc import Callable, Iterable

from workbench.excel.audit_format import WORD_GAP
from workbench.excel.board import AXIS, HEADING, LABEL, Square
from workbench.excel.proof_sheet import Ledger
from workbench.excel.proof_sheet.facts import BLANK
from workbench.excel.ranges import Range, address
from workbench.excel.writer import Run, Sheet, Style
from workbench.files.safe_text import printable
from workbench.grid import Cell

Content = str | int | list[Run]  # Several runs make rich text.


class Part:
    """A frame, a row of the Cells sheet, or a whole sheet.

    A *fact* must equal what a formula works out from the ledger. Any other text is *words*, which
    must equal the ledger's copy of them.
    """

    def __init__(
        self, sheet: Sheet, ledger: Ledger, find: Callable[[int, int], str] | None = None
    ) -> None:
        """`find` gives a formula for a fact that may have moved from its row and column."""
        self._find = find or (lambda row, column: f"{sheet.name}!{address(row, column)}")
        self.sheet, self.facts, self._shown = sheet, ledger.facts, ledger.shown
        self._conditions: list[str] = []
        self._words: dict[str, str] = {}

    def fact(
        self,
        spot: tuple[int, int],
        content: Content,
        expected: str,
        *looks: Style,
        link: str = "",
        ignores_spaces: bool = False,
    ) -> None:
        """Write a fact. One of pencil marks `ignores_spaces`, which only lay them out."""
        self._write(spot, content, looks, link)
        cell = self._find(*spot)
        shown = f'SUBSTITUTE({cell}," ","")' if ignores_spaces else cell
        self._conditions.append(f"EXACT({shown},{expected})")

    def say(self, block: Range, content: Content, *looks: Style, link: str = "") -> None:
        """Write words in a block of cells, which is merged."""
        if isinstance(content, str):
            content = "\n".join(map(printable, content.replace(WORD_GAP, "¦").split("\n")))
        if any("top" in look or "bottom" in look for look in looks):
            self.sheet.merge(*block, *looks)  # Excel draws each cell's own border.
        else:
            self.sheet.span(*block)
        self._write(block.at(), content, looks, link)
        text = "".join(run for run, _ in content) if isinstance(content, list) else str(content)
        self._words[address(*block.at())] = text

    def draw(
        self,
        squares: Iterable[Square],
        step: int,
        link: Callable[[Cell], str | None] = lambda _: "",
    ) -> None:
        """Write the squares of a board, which must be the grid after a step. Digits may `link`."""
        facts = self.facts
        formulas = {"digit": facts.digit, "options": facts.options, "marks": facts.marks}
        for cell, spot, shows, content, style in squares:
            if shows == "nothing":
                self.sheet.put(*spot, None, style)
            elif shows == "words":
                self.say(Range(*spot), content, style)
            else:
                expected = BLANK if shows == "blank" else formulas[shows](step, cell)
                target = (link(cell) or "") if shows == "digit" else ""
                self.fact(
                    spot, content, expected, style, link=target, ignores_spaces=shows == "marks"
                )

    def axes(self, grid: Range, heading: str | None, studied: int | None = None) -> None:
        """Head a grid, and number its rows and columns, with an arrow at the row under study."""
        if heading:
            self.say(grid.line(-2), heading, HEADING)
        for at in range(grid.rows):
            self.say(Range(*grid.at(-1, at)), at + 1, AXIS)
            label = (f"{at + 1}►", LABEL) if at == studied else (at + 1, AXIS)
            self.say(Range(*grid.at(at, -1)), *label)

    def close(self, name: str, target: str) -> tuple[str, int]:
        """Hand the checks to the ledger. Give the range of their results, and their number."""
        copies = self._shown.copy(self.sheet.name, self._words)
        return self._shown.add(name, target, [self._conditions, *([each] for each in copies)])

    def _write(
        self, spot: tuple[int, int], content: Content, looks: tuple[Style, ...], link: str
    ) -> None:
        if isinstance(content, list) and len(content) > 1:
            self.sheet.rich(*spot, content, *looks)
        elif isinstance(content, list):
            self.sheet.put(*spot, content[0][0], *looks, content[0][1])
        elif link:
            self.sheet.link(*spot, link, content, *looks)
        else:
            self.sheet.put(*spot, content, *looks)
