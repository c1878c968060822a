"""Read a sentence as a person would, and hold what it says of candidates to the grid."""

import re

from workbench.grid import names_of, union
from workbench.report import scenes
from workbench.wording.sentences import reason, sentence
from workbench.wording.words import words_of

CELL = r"r\d+c\d+\b"
CELLS = rf"(?P<cells>{CELL}(?:(?:, | or | and ){CELL})*)"
DIGITS = r"(?P<digits>\d+(?:(?:, | or | and )\d+\b)*)"

# Each of the cells can still hold each of the digits.
EVERY = [
    rf"{CELLS}(?:, in the same \w+,)? (?:is|are|must be|were|could only be|can only be|cannot be)"
    rf"(?: not)? {DIGITS}",
    rf"{CELLS} can each only be {DIGITS}",
    rf"{CELLS}(?:, in the same \w+,)? is not \d+, (?:so|then) it must be {DIGITS}",
    rf"the {DIGITS} (?:of \w+ \d+ |of the \w+ diagonal )?"
    rf"(?:in|is in|must be in|could only go in) {CELLS}",
    rf"needs? an? {DIGITS}, [^.]*(?:or in the fin:|left for it is) {CELLS}",
    rf"the {DIGITS} of [^.]* and so not in {CELLS}",
    rf"the {DIGITS} of [^.]*\. The only place left for it there is {CELLS}",
    rf"ruled out for {CELLS}, so it must be {DIGITS}",
]
# Each of the cells can hold one of the digits, and each digit fits one of the cells.
BETWEEN_THEM = [
    rf"{CELLS} (?:have only|can all \w+ only be) {DIGITS}",
    rf"the digits {DIGITS} fit only in {CELLS}",
]
FILLED = [
    rf"have their {DIGITS}s, in {CELLS}",
    rf"already has an? {DIGITS}, in {CELLS}",
    rf"{CELLS} holds the {DIGITS} of",
]


def spoken(patterns, shape, text):
    """For each phrase: its text, and a row of candidates for each of its cells."""
    for found in (found for pattern in patterns for found in re.finditer(pattern, text)):
        cells = map(names_of(shape).cells.index, re.findall(CELL, found["cells"]))
        digits = list(map(int, re.findall(r"\d+", found["digits"])))
        yield found[0], [[1 << shape.candidate(cell, each) for each in digits] for cell in cells]


def false_phrases(shape, marks, text):
    for phrase, rows in spoken(EVERY, shape, text):
        if union(map(union, rows)) & ~marks.live:
            yield phrase
    for phrase, rows in spoken(BETWEEN_THEM, shape, text):
        if not all(union(line) & marks.live for line in [*rows, *zip(*rows, strict=True)]):
            yield phrase
    for phrase, rows in spoken(FILLED, shape, text):
        if union(map(union, rows)) & ~marks.solved:
            yield phrase


def untrue(log):
    """The number and the phrase of each move that speaks of a candidate as it does not stand."""
    shape = log.puzzle.shape
    words = words_of(shape)
    for whole in scenes(log):
        for scene in [whole, *whole.inside()]:
            steps, marks = scene.move.steps, scene.before
            if steps[0].kind == "contradiction":
                continue  # It speaks of the assumption, as the grid stood outside it.
            told = [(marks, sentence(words, steps))]
            if scene.depth or not scene.move.assumes:
                placed = marks._replace(solved=scene.after.solved)
                told += [(placed, reason(words, step)) for step in steps]
            for grid, text in told:
                yield from ((scene.number, each) for each in false_phrases(shape, grid, text))
