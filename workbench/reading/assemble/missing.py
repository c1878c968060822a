"""Tell a record that has lost its puzzle from a heading, a footer or a remark."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.reading.assemble.entries import label_of
from workbench.reading.cells.marks import is_blank
from workbench.reading.records import Record
from workbench.reading.roles import role_of, stem
from workbench.reading.rules import rules_among

_REMARK = r"""(?ix)[^\w"'#(¿¡]|\#(?!\d)|\(?\d+\ (?:rows?|records?|puzzles|sudokus)\b
    |\(.*\)$|.{61}|.*\ .*\ .*[.!?]$
    |(?:(?:sub|grand\ )?totals?|sum|average|mean|count|notes?|source|page|copyright|(?:the\ )?end
    |(?:last\ )?(?:exported|generated|printed|created|compiled|updated|prepared|checked))\b"""
_SUBTOTAL = r"(?i)(?:sub ?)?totals?\b.*|sum|average|mean|count|page \d+"
_SECTION = (
    r"(?i)(?:week|chapter|section|part|level) \w+|(?:easy|medium|hard|expert|evil)(?: puzzles)?|.*:"
)
_STAND_IN = r"(?i)(?:^|[\s:,;]+)(?:TB[ADC]|TODO|N/?A|\?+|-|missing|#[A-Z/0]+[!?]|#N/A)$"


class Neighbour(NamedTuple):
    """A record with a grid, and the label that it has come to."""

    record: Record
    label: str


def lost_among(
    records: Sequence[Record], before: Neighbour | None, after: Neighbour | None
) -> Iterator[bool]:
    """Whether each of some records without a grid belongs to the list of those around them.

    Headings start a new list, and an empty row ends one, unless its rows are all spaced so.
    """
    start = max((at for at, each in enumerate(records) if each.kind == "headings"), default=-1)
    is_apart = False
    for at, record in enumerate(records):
        is_apart |= bool(record.gap and before and not before.record.gap)
        around = (before, after) if start < 0 else (before,) if at < start else (after,)
        neighbours = [each for each in around if each]
        yield _is_lost(record, neighbours, is_apart and after not in neighbours, len(records))


def _is_lost(record: Record, neighbours: Sequence[Neighbour], is_apart: bool, reach: int) -> bool:
    if record.kind == "line" or (record.kind == "comment" and is_stand_in(record.text)):
        return _is_lost_line(record, neighbours, reach)
    alike = [each for each in neighbours if each.record.kind == record.kind]
    if record.kind == "object":
        return _is_lost_object(record, [each.record for each in alike])
    texts = [f.text.strip() for f in record.fields if f.text.strip() and role_of(f.name) != "aside"]
    if record.kind != "row" or not alike or not texts:
        return False
    labels = [each.label for each in alike if each.label]
    if stem(texts[0]) in map(stem, labels) or re.fullmatch(_STAND_IN, texts[0]):
        return True
    is_section = len(texts) == 1 and re.fullmatch(_SECTION, texts[0])
    if len(alike) == 2:
        return not (is_section or re.fullmatch(_SUBTOTAL, texts[0]))
    if is_section or re.match(_REMARK, texts[0]):
        return False
    is_data = len(texts) > 1 or labels or (record.fields[0].name and not record.fields[0].text)
    return not is_apart and bool(is_data)


def is_stand_in(text: str) -> bool:
    """Whether a line is a word such as "TBD", or one so long that it may be a garbled puzzle."""
    return bool(re.fullmatch(_STAND_IN, text) or re.fullmatch(r"(?!.*://)(?=.*\d)\S{64,}", text))


def name_of(record: Record) -> str:
    """The label of a record that has lost its puzzle."""
    label = label_of(record) or (record.fields[0].text if record.kind == "row" else "")
    label = "" if is_stand_in(label) else label
    return re.sub(_STAND_IN, "", re.sub(_STAND_IN, "", label.strip())).strip(",;:. ")


def _is_lost_line(record: Record, neighbours: Sequence[Neighbour], reach: int) -> bool:
    """A line is numbered as its neighbours are, or stands in a list of lines as one of them."""
    text, name = record.text, name_of(record)
    listed = [each for each in neighbours if each.record.kind == "line"]
    for each in neighbours if re.search(r"[^\W\d]", name) else listed:
        numbers = [re.findall(r"\d{1,9}", label)[-1:] for label in (name, each.label)]
        is_alike = all(numbers) and stem(name) == stem(each.label)
        if is_alike and 0 < abs(int(numbers[0][0]) - int(numbers[1][0])) <= reach:
            return True
    if listed and (is_stand_in(text) or (re.search(_STAND_IN, text) and ": " not in text)):
        return True
    is_among = len(listed) == 2 and reach == 1 and not (record.gap or listed[1].record.gap)
    is_remark = re.match(_REMARK, text) or re.fullmatch(_SECTION, text) or ": " in text
    return is_among and not is_remark and all(label_of(each.record) for each in listed)


def _is_lost_object(record: Record, neighbours: Sequence[Record]) -> bool:
    """An object stands between two of its list, or has mostly the members of one."""
    if any(field.name == "cages" and rules_among([field]) for field in record.fields):
        return True  # A killer needs no grid.
    path = [*map(stem, record.place.path)]
    level = [each for each in neighbours if len(each.place.path) == len(path)]
    siblings = [each for each in level if [*map(stem, each.place.path)] == path]
    names = {field.name for field in record.fields}
    filled = {field.name for field in record.fields if not is_blank(field.text)}
    for each in level:
        holders = {field.name for field in each.fields if field.grid}
        if any(role_of(name) == "puzzle" for name in holders & names):
            return True
        shared = filled & {field.name for field in each.fields}
        if each in siblings and not holders & filled and len(shared) * 2 > len(filled):
            return True
    return len(siblings) == 2 and bool(filled) and "content" not in names
