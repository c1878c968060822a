"""The lines of text above a grid: which one is its title, and which announces a book's answers."""

import re
from collections.abc import Sequence

from workbench.reading.assemble.missing import is_stand_in
from workbench.reading.records import Field, Record

_LONGEST = 60
_NO_TITLE = (
    r"(?i:puzzles?|quizzes|code:.*|sep=.)|.*[?!{\[(=]\|?|.*[^0-9]\.|[\W_]*|(?:\W*\w\d?\b){4,}\W*"
)
_HEADING = re.compile(r"#D(?=\S)|#+ ")  # A description in an .sdk file, or a Markdown heading.
_ANSWERS = re.compile(  # It is no count of one puzzle's solutions, and no pointer to another page.
    r"(?i)\W*(?:\w+ ){0,2}(?<!two )(?:solutions|answers|key|lösungen)\b(?!: *\d| (?:are|on) )"
)


def title_among(above: Sequence[Record], record: Record, follows_grid: bool) -> Record | None:
    """The last line of prose above a record, if it looks like a title. Else a drawing's heading."""
    if lines := [each for each in above if each.kind == "line" and not is_stand_in(each.text)]:
        text = lines[-1].text
        is_caption = follows_grid and record.gap and not any(each.gap for each in above)
        is_figure = ": " in text and len(lines) > 1 and not lines[-1].gap
        if not (len(text) > _LONGEST or re.fullmatch(_NO_TITLE, text) or is_caption or is_figure):
            return lines[-1]
    headings = [each for each in above if _HEADING.match(each.text)]
    return headings[-1] if headings and record.kind == "drawing" else None


def with_title(record: Record, title: str) -> Record:
    """A record with a label. Grids that stand side by side may each have a part of the title."""
    heading = _HEADING.match(title)
    title = title[heading.end() if heading else 0 :].strip("#*=:,;.\t ")
    parts = re.split(r"\s{2,}", title)
    if 1 < len(parts) == len(record.fields):
        pairs = zip(record.fields, parts, strict=True)
        return record._replace(fields=[field._replace(name=part) for field, part in pairs])
    return record._replace(fields=[*record.fields, Field("label", title)])


def announces_answers(text: str) -> bool:
    return len(text) < _LONGEST and bool(_ANSWERS.match(text))
