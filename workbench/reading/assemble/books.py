"""The records of one file to its entries, with what the titles and headings around them say."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from workbench.reading.account import Account
from workbench.reading.assemble.entries import MISSING, Entry, entries_of, label_of, offers_key
from workbench.reading.assemble.missing import Neighbour, is_lost, name_of
from workbench.reading.cells.marks import Grid
from workbench.reading.records import HEADING, Field, Place, Record
from workbench.reading.roles import role_of
from workbench.reading.rules import CLASSIC, NO_RULES, Rules, rules_among, rules_in
from workbench.reading.sources.text.plain_lists import Stretch
from workbench.regexes import regex

_LONGEST_TITLE = 60
_NO_TITLE = regex(
    r"(?i:puzzles?|quizzes|code:.*|sep=.)|.*[?!{\[(=]\|?|.*[^0-9]\.|[\W_]*|(?:\W*\w\d?\b){4,}\W*"
)
_HEADING = regex(r"#D(?=\S)|#+ ")  # A description in an .sdk file, or a Markdown heading.
_ANSWERS = regex(  # The heading of a book's answers, and no count of one puzzle's.
    r"\W*(?:\w+ ){0,2}(?<!two )(?:solutions|answers|key|lösungen)\b(?!: *\d| (?:are|on) )",
    re.IGNORECASE,
)
_CUT_KEY = regex(r"(?:([\w ]{3,20})[:=])?((?:[\s|]*[1-9]){9,23})\W*")


def entries_in(records: Iterable[Record | Stretch], account: Account) -> Iterator[Entry | Stretch]:
    """The entries of a file, in order. Records that give none are passed over, in the `account`."""
    book = _Book(account)
    for record in records:
        if isinstance(record, Stretch):
            yield from book.with_rules(record) if book.rules or book.titled else [record]
        elif any(field.grid for field in record.fields):
            yield from book.take(record)
        else:
            book.waiting.append(record)
    yield from book.finish()


class _Book:
    """What the records so far say of the next."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self.waiting: list[Record] = []  # Those since the last grid.
        self.last: Neighbour | None = None
        self.entry: Entry | None = None  # The last one.
        self.rules = NO_RULES  # Of the headings so far. They hold up to the next, on one sheet.
        self.general = NO_RULES  # Of a sheet that has no grid, which hold for all after it.
        self.titled = NO_RULES  # Of a title that labels a grid. They hold up to the next label.
        self.answers = False  # A heading has announced answers, and no puzzle has come since.
        self.map: Record | None = None  # The last one, if maps come before their puzzles.

    def take(self, record: Record) -> Iterator[Entry]:
        if record.place.sheet != (self.last.record.place.sheet if self.last else None):
            yield from self._leave_sheets(record)
        if all(field.grid.is_map for field in record.fields if field.grid):
            yield from self._take_map(record)
            return
        title = self._title(record) if self.waiting else None
        entries = entries_of(_titled(record, title.text) if title else record)
        here = Neighbour(record, entries[0].label if entries else "")
        if self.waiting:
            yield from self._settle(here, title)
        if title or here.label:
            own = rules_in(title.text) if title else NO_RULES
            self.titled = own or Rules(possible=self.titled.stated)
            self.rules = Rules(regions=self.rules.regions) if own.stated else self.rules
        is_key = self.last and role_of(here.label) == "key"  # The puzzles' numbers go on past it.
        self.last = here._replace(label=self.last.label) if self.last and is_key else here
        for entry in entries:
            if entry.rules.stated != (CLASSIC,):
                entry.rules = entry.rules.plus(self.titled).plus(self.rules)
            if not self._is_progress(entry, record):
                self.entry = self._called(entry, record)
                yield entry

    def with_rules(self, stretch: Stretch) -> Iterator[Entry]:
        for entry in spelt_out(stretch):
            entry.rules = self.titled.plus(self.rules)
            yield entry

    def finish(self) -> Iterator[Entry]:
        """What follows the last grid may name its rule."""
        rules = rules_among(f for each in self.waiting if _is_heading(each) for f in each.fields)
        if self.entry:
            self.entry.rules = self.entry.rules.plus(rules)
        yield from self._settle(None, None)
        if self.map and not self.entry:
            yield Entry(self.map.place, Grid(flaw="this is a map of regions, with no puzzle"))

    def _leave_sheets(self, record: Record) -> Iterator[Entry]:
        """Settle what waits on earlier sheets, whose headings end with them if they have grids."""
        waiting, sheet = self.waiting, self.last.record.place.sheet if self.last else None
        self.waiting = [each for each in waiting if self.last and each.place.sheet == sheet]
        yield from self._settle(None, None)
        self.rules, self.titled, self.last = self.general, NO_RULES, None
        self.waiting = [
            each for each in waiting if each.place.sheet not in (sheet, record.place.sheet)
        ]
        yield from self._settle(None, None)
        self.general = self.rules
        self.waiting = [each for each in waiting if each.place.sheet == record.place.sheet]

    def _take_map(self, record: Record) -> Iterator[Entry]:
        """A map belongs to the puzzle before it or, if it comes first, to those after it."""
        regions = next(field.grid.regions for field in record.fields if field.grid)
        if self.map or not self.entry:
            self.map, self.rules = record, self.rules._replace(regions=regions)
        elif self.entry.rules.regions:
            yield Entry(record.place, Grid(flaw="this is a map of regions, with no puzzle"))
        else:
            self.entry.rules = self.entry.rules._replace(regions=regions)
            yield from self._settle(None, None)

    def _title(self, record: Record) -> Record | None:
        """The waiting line that labels the grids of a text, if they have no label of their own."""
        if record.kind not in ("line", "drawing") or label_of(record):
            return None
        lines = [each for each in self.waiting if each.kind == "line"]
        if lines:
            text = lines[-1].text
            is_last_grids = self.last and record.gap and not any(each.gap for each in self.waiting)
            is_figure = ": " in text and len(lines) > 1 and not lines[-1].gap
            if not (
                len(text) > _LONGEST_TITLE
                or _NO_TITLE.fullmatch(text)
                or is_last_grids
                or is_figure
            ):
                return lines[-1]
        headings = [each for each in self.waiting if _HEADING.match(each.text)]
        return headings[-1] if headings and record.kind == "drawing" else None

    def _settle(self, after: Neighbour | None, title: Record | None) -> Iterator[Entry]:
        """Make each waiting record a heading, a missing puzzle or a cut key, or pass over it."""
        waiting, self.waiting = self.waiting, []
        before, rules, is_apart, above = self.last, NO_RULES, False, ""
        for at, record in enumerate(waiting):
            before = None if record.kind == "headings" else before
            ends = any(each.kind == "headings" for each in waiting[at : at + 99])
            is_apart |= bool(record.gap and before and not before.record.gap)
            neighbours = [each for each in (before, None if ends else after) if each]
            text, said = record.text, rules_among(record.fields)
            announces = bool(_ANSWERS.match(text)) and len(text) < _LONGEST_TITLE
            self.answers |= announces
            cut = _CUT_KEY.fullmatch(text)
            if cut and offers_key(cut[1] or above, cut[2]):
                flaw = f'{record.place.subject} holds only "{cut[2].strip()}"'
                yield Entry(record.place, Grid(flaw=flaw), role="key")
            elif record is title:
                continue
            elif not (announces or (said and len(record.fields) == 1)) and is_lost(
                record, neighbours, is_apart and not after, len(waiting)
            ):
                cause = (
                    MISSING if record.kind == "object" else f"{record.place.subject} has no puzzle"
                )
                yield Entry(record.place, Grid(flaw=cause), name_of(record), "puzzle", said)
            else:
                rules = rules.plus(said) if _is_heading(record) else rules
                if text and record.kind != "headings":
                    self.account.pass_over(record.place, text)
            above = text.strip("#*: ")
        if rules.stated:
            self.rules, self.titled = rules._replace(regions=self.rules.regions), NO_RULES
        else:
            self.rules = self.rules.plus(rules)

    def _is_progress(self, entry: Entry, record: Record) -> bool:
        """Whether a drawn grid only adds digits or marks to the last one, which takes them."""
        last, grid = self.entry, entry.grid
        role = entry.role or role_of(entry.label)
        if (
            not last
            or last.may_be_key
            or not last.grid.givens.strip(".")
            or grid.entries
            or entry.key
        ):
            return False
        is_drawn = record.kind in ("drawing", "block") and role not in ("puzzle", "key")
        adds = not grid.is_full and (grid.givens != last.grid.givens or bool(grid.pencil_marks))
        if not (role == "progress" or (is_drawn and adds and not self.answers)):
            return False
        if is_taken := last.take_progress(grid):
            last.notes += (f"the grid {whereabouts(entry, last)} is read as its progress",)
        return is_taken

    def _called(self, entry: Entry, record: Record) -> Entry:
        """A grid that is finished, or nearly, is a key if its label or a heading calls it one."""
        if not entry.grid.is_nearly_full:
            self.answers &= bool(entry.grid.flaw)
            is_puzzle = entry.role == "key" and entry.grid.givens.count(".") * 3 > len(
                entry.grid.givens
            )
            entry.role = "" if is_puzzle else entry.role
        elif not entry.key:
            headings = (field.text for field in record.under if field.name == HEADING)
            if self.answers or "key" in map(role_of, chain([entry.label], headings)):
                entry.role = "key"
        return entry


def spelt_out(stretch: Stretch) -> list[Entry]:
    """The entries of some bare lines."""
    lines = enumerate(stretch.grids(), stretch.first)
    return [Entry(Place(stretch.name, line), Grid(givens)) for line, givens in lines]


def whereabouts(entry: Entry, puzzle: Entry) -> str:
    """Where a grid stands, as a note on a puzzle says it."""
    place = entry.place
    if place.file != puzzle.place.file:
        return f"at {place}"
    is_text = place.line and place.sheet is None and not (place.page or place.path)
    return f"on line {place.line}" if is_text else f"at {str(place._replace(file=''))[1:]}"


def _is_heading(record: Record) -> bool:
    return record.kind != "other" and not record.place.path


def _titled(record: Record, title: str) -> Record:
    """A record with its title. Grids that stand side by side may each have a part of it."""
    title = (title[found.end() :] if (found := _HEADING.match(title)) else title).strip(
        "#*=:,;.\t "
    )
    parts = re.split(r"\s{2,}", title)
    if 1 < len(parts) == len(record.fields):
        named = (
            field._replace(name=part) for field, part in zip(record.fields, parts, strict=True)
        )
        return record._replace(fields=list(named))
    return record._replace(fields=[*record.fields, Field("label", title)])
