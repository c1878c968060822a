"""Puzzles that stand on one line of text, with a label, a key or a link around them."""

import re

from workbench.grid import SHAPES, Puzzle, Unreadable
from workbench.grid.puzzle import vetted_puzzle
from workbench.reading.alphabets import CHOSEN
from workbench.reading.grid_strings import LONG, cells_meant, is_small_grid, is_spaced_out, word_of
from workbench.reading.maps import may_be_map
from workbench.reading.marks import AREAS, plain
from workbench.reading.pairing import Item
from workbench.reading.pencil_marks import is_pencilled, with_removals
from workbench.reading.records import puzzles_among, word_field
from workbench.reading.rule_names import rules_in
from workbench.reading.variants import with_rules
from workbench.regexes import regex

# The usual line: a 9x9 puzzle, perhaps its key, and on either side too little to hide a third grid.
_USUAL = regex(
    r"(?:([\w. ]{0,22}?)[ \t,;]++)??([0-9.]{81}|[1-9_]{81})(?:[ \t,;]++([1-9]{81}))?"
    r"(?:[ \t,;]++(?![\w#. ]{0,13}[1-9]{9})([\w#. ]{0,22}))?"
).fullmatch
_TOKEN = regex(r"""[^\s,;:|=&/#"'`()\[\]{}<>“”‘’，：；]{7,}""")
_LINK = regex(r"(?:://|\bwww\.)\S+")
_VARIANT_LINK = regex(
    r"f-puzzles\.com/?\?\w|\bfpuzzles(?=N4Ig)|(?:sudokupad\.\w+|crackingthecryptic\.com/sudoku"
    r"|cracking-the-cryptic\.web\.app/sudoku|sudokupad\.svencodes\.com)/(?!\S*[\d.]{81})\S",
    re.IGNORECASE,
)
# Marks that touch a grid and are no blanks: a full stop among zeros, a list's number, and emphasis.
_PUNCTUATION = regex(
    r"(?<=[^\W\d] )(\d{60,})\.(?!\S)|^(\d{1,6})\.(?=\d{81}(?!\S))|\*\*([\d.]{81})\*\*"
)
_EDGES = " \t,;:|=&/#\"'`[]{}<>"


def usual_puzzle(line: str, source: str) -> Puzzle | None:
    """The puzzle of an ordinary line of a list, as `puzzles_on` would give it.

    A line with a label takes a tenth of the time this way.
    """
    found = _USUAL(line)
    if not found or CHOSEN.get():
        return None
    before, word, key, after = found.groups("")
    if (key or "." not in word) and may_be_map(line):  # A map has no dots.
        return None
    givens = word.replace("0", ".").replace("_", ".")
    if key and "." not in givens:
        return None
    if before and (word.find(".") == 80 or (len(before) >= 9 and before[-9:].isdigit())):
        return None
    label = _label([before, after]) if before or after else ""
    return vetted_puzzle(givens, source, SHAPES[9], label, key)


def puzzles_on(line: str, number: int, source: str) -> list[Item]:
    """The puzzles of a line, and the words in it that are damaged puzzles."""
    subject = f"line {number}"
    if is_spaced_out(line) and len(line) != 81:
        cause = f"{subject} is {len(line)} characters wide; with spaces for blanks, 81 are needed"
        return [Unreadable(source, cause)]
    if link := _VARIANT_LINK.search(line):
        site = "an f-puzzles" if "puzzles" in link[0].lower() else "a SudokuPad"
        return [Unreadable(source, f"{site} link cannot be read; type in its grid")]
    words, label = _words(_PUNCTUATION.sub(r" \1\2\3 ", _unlinked(line)))
    if not words:
        words, label = _gapped_word(line)
    if line.startswith(":") or _LINK.search(line):  # The rest is HoDoKu's codes, or an address.
        label = ""
    found = puzzles_among([word_field(word, subject, source) for word in words], label)
    if page := re.search(r"://\S+/([\w-]+)(?:\.\w+)?/?\?", line):  # Such as "/jigsaw.aspx?".
        found = (with_rules(rules_in(f"{page[1]} sudoku"), each) for each in found)
    return [with_removals(each, line) if isinstance(each, Puzzle) else each for each in found]


def _unlinked(line: str) -> str:
    if not _LINK.search(line):
        return line
    from urllib.parse import unquote

    return _LINK.sub(lambda link: unquote(link[0]).replace("?", " "), line)


def _words(line: str) -> tuple[list[str], str]:
    """The words of a line that are meant as grids, and the rest of it as a label."""
    sized = [(token, cells_meant(plain(token[0]))) for token in _TOKEN.finditer(line)]
    tokens = [token for token, cells in sized if cells >= LONG] or [
        token
        for token, cells in sized
        if cells
        and (token[0] == line.strip() or (token[0].strip(".") and is_small_grid(plain(token[0]))))
    ]
    cuts = [0, *(cut for token in tokens for cut in token.span()), len(line)]
    rest = [line[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    return [plain(token[0]) for token in tokens], _label(rest) if tokens else ""


def _gapped_word(line: str) -> tuple[list[str], str]:
    """A grid with gaps in it takes all of its line but a name before it and a comment after it."""
    body, _, comment = line.partition("#")
    name, _, body = body.rpartition(":" if ":" in body else "=")
    word = word_of(re.sub(r"""^\s*[\[{(]|[\]})][\s,;]*$|["']""", "", body))
    if (
        (len(word) in AREAS or is_pencilled(word))
        and word != body.strip()
        and not re.search(r"[\s,;|/]", word)
        and cells_meant(word)
    ):
        return [word], _label([name, comment])
    return [], ""


def _label(parts: list[str]) -> str:
    label = " ".join([text for part in parts if (text := part.strip(_EDGES))])
    return label[:-1] if label[:-1].isdigit() and label[-1] in ".)" else label
