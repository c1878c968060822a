"""The records of one file to its entries, with what the titles and headings around them say."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from workbench.reading.account import Account
from workbench.reading.assemble.entries import Entry, entries_of, label_of, offers_key
from workbench.reading.assemble.missing import Neighbour, lost_among, name_of
from workbench.reading.assemble.titles import announces_answers, title_among, with_title
from workbench.reading.cells.maps import are_cages
from workbench.reading.cells.marks import Grid
from workbench.reading.records import HEADING, Place, Record
from workbench.reading.roles import role_of
from workbench.reading.rules import CLASSIC, NO_RULES, Rules, rules_among, rules_in
from workbench.reading.sources.text.plain_lists import Stretch
from workbench.wording.causes import reading as causes

_CUT_KEY = r"(?:([\w ]{3,20})[:=])?((?:[\s|]*[1-9]){9,23})\W*"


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
        is_bare = self.waiting and record.kind in ("line", "drawing") and not label_of(record)
        title = title_among(self.waiting, record, bool(self.last)) if is_bare else None
        entries = entries_of(with_title(record, title.text) if title else record)
        here = Neighbour(record, entries[0].label if entries else "")
        if self.waiting:
            yield from self._settle(here, title)
        if title or (here.label and self.titled):
            own = rules_in(title.text) if title else NO_RULES
            self.titled = own or Rules(possible=self.titled.stated)
            self.rules = Rules(regions=self.rules.regions) if own.stated else self.rules
        is_key = self.last and role_of(here.label) == "key"  # The puzzles' numbers go on past it.
        self.last = here._replace(label=self.last.label) if self.last and is_key else here
        for entry in entries:
            if (self.titled or self.rules) and entry.rules.stated != (CLASSIC,):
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
        rules = rules_among(
            f for each in self.waiting if _speaks_for_others(each) for f in each.fields
        )
        if self.entry:
            self.entry.rules = self.entry.rules.plus(rules)
        yield from self._settle(None, None)
        if self.map and not self.entry:
            yield _unused(self.map, self.rules.regions)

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
        if self.map and not self.entry:
            yield _unused(self.map, self.rules.regions)
        if self.map or not self.entry:
            self.map, self.rules = record, self.rules._replace(regions=regions)
        elif self.entry.rules.regions:
            yield _unused(record, regions)
        else:
            self.entry.rules = self.entry.rules._replace(regions=regions)
            yield from self._settle(None, None)

    def _settle(self, after: Neighbour | None, title: Record | None) -> Iterator[Entry]:
        """Make each waiting record a heading, a missing puzzle or a cut key, or pass over it."""
        waiting, self.waiting = self.waiting, []
        rules, above = NO_RULES, ""
        for record, is_lost in zip(waiting, lost_among(waiting, self.last, after), strict=True):
            text, said, place = record.text, rules_among(record.fields), record.place
            is_heading = announces_answers(text) or (
                said and len(record.fields) == 1 and not place.path
            )
            self.answers |= announces_answers(text)
            if (cut := re.fullmatch(_CUT_KEY, text)) and offers_key(cut[1] or above, cut[2]):
                flaw = causes.HOLDS_ONLY(subject=place.subject, word=cut[2].strip())
                yield Entry(place, Grid(flaw=flaw), role="key")
            elif is_lost and not is_heading and record is not title:
                flaw = (
                    causes.MISSING()
                    if record.kind == "object"
                    else causes.HAS_NO_PUZZLE(subject=place.subject)
                )
                yield Entry(place, Grid(flaw=flaw), name_of(record), "puzzle", said)
                self.last = self.last and self.last._replace(label=name_of(record))
            elif record is not title:
                rules = rules.plus(said) if _speaks_for_others(record) else rules
                if text and record.kind != "headings":
                    self.account.pass_over(place, text)
            above = text.strip("#*: ")
        if self.entry and rules.stated and not self.rules.stated and self._continues(waiting):
            doubts = Rules(possible=tuple(name for name in rules.stated if name != CLASSIC))
            self.entry.rules, self.rules = self.entry.rules.plus(doubts), self.rules.plus(doubts)
        elif rules.stated:
            self.rules, self.titled = rules._replace(regions=self.rules.regions), NO_RULES
        else:
            self.rules = self.rules.plus(rules)

    def _continues(self, lines: list[Record]) -> bool:
        """Whether settings follow a line "puzzle: ...", and so may be its own or the next one's."""
        named = self.last and self.last.record.kind == "line" and self.last.label.lower()
        is_setting = lines[0].kind == "line" and re.search("[:=]", lines[0].text)
        return named in ("puzzle", "givens", "grid") and bool(is_setting) and not lines[0].gap

    def _is_progress(self, entry: Entry, record: Record) -> bool:
        """Whether a drawn grid only adds digits or marks to the last one, which takes them."""
        last, grid, role = self.entry, entry.grid, entry.role or role_of(entry.label)
        is_drawn = record.kind in ("drawing", "block") and role not in ("puzzle", "key")
        if not (last and (is_drawn or role == "progress")) or grid.entries or entry.key:
            return False
        adds = not grid.is_full and (grid.givens != last.grid.givens or grid.pencil_marks)
        if last.may_be_key or not (role == "progress" or (adds and not self.answers)):
            return False
        if is_taken := bool(last.grid.givens.strip(".")) and last.take_progress(grid):
            last.notes += (_progress_note(entry.place),)
        return is_taken

    def _called(self, entry: Entry, record: Record) -> Entry:
        """A grid that is finished, or nearly, is a key if its label or a heading calls it one."""
        givens = entry.grid.givens
        if not entry.grid.is_nearly_full:
            self.answers &= not givens
            if entry.role == "key" and givens.count(".") * 3 > len(givens):
                entry.role = ""  # It is a puzzle, whatever it is called.
        elif not entry.key:
            headings = (field.text for field in record.under if field.name == HEADING)
            if self.answers or "key" in map(role_of, chain([entry.label], headings)):
                entry.role = "key"
        return entry


def spelt_out(stretch: Stretch) -> list[Entry]:
    """The entries of some bare lines."""
    lines = enumerate(stretch.grids(), stretch.first)
    return [Entry(Place(stretch.name, line), Grid(givens)) for line, givens in lines]


def _unused(record: Record, regions: str) -> Entry:
    """A map that has no puzzle. A killer needs none."""
    flaw = causes.KILLER() if are_cages(regions) else causes.MAP_ALONE()
    return Entry(record.place, Grid(flaw=flaw), label_of(record))


def _progress_note(place: Place) -> str:
    if place.line and place.sheet is None and not (place.page or place.path):
        return causes.PROGRESS_ON_LINE(line=place.line)
    return causes.PROGRESS_AT(place=str(place._replace(file=""))[1:])


def _speaks_for_others(record: Record) -> bool:
    """An object inside a document speaks only for itself."""
    return record.kind != "other" and not record.place.path
