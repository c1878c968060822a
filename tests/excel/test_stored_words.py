"""`verify` words a Summary again and compares, so stored workbooks fail if these words change.

`stored_words.txt` has them, with the formulas around them. A line there is never to be changed or
removed: new words need a new format, and `verify` must go on accepting the old ones.
"""

import re
from pathlib import Path

from tests.excel.proof_sheet.books import named, opened
from tests.excel.test_claims import vouched_for
from workbench import audit, review
from workbench.excel import audit_format as spec
from workbench.excel.audit import audit_workbook
from workbench.excel.verifying import check_workbook
from workbench.grid import Puzzle
from workbench.grid.variants import variant_shape
from workbench.wording import claims

DEAD = "3.62..........5..323.6........5...14"
ALMOST = "123434122143432."
REGIONS = "111222111223455233445333455666445666"


def clash(size, *rules, regions=""):
    givens = ("11" if size < 16 else "GG").ljust(size * size, ".")
    return audit(Puzzle(givens, shape=variant_shape(size, rules, regions)))


CASES = {  # A report, and how its cells are named.
    "unique": (lambda: audit(ALMOST), "acba"),
    "multiple": (lambda: audit("1...3..2.1......"), "acba"),
    "no digit": (lambda: audit("23....1........."), "rc"),
    "no place": (lambda: audit("......34...23..."), "acba"),
    "what-if": (lambda: audit(DEAD, techniques="naked-single,what-if"), "rc"),
    "backtracking": (lambda: audit(DEAD, techniques="naked-single"), "rc"),
    "open": (lambda: review("12..3..2.14.4..1", "r1c3=3"), "rc"),
    "answer": (
        lambda: review(Puzzle(ALMOST, key="1234341221434322", entries="." * 15 + "2")),
        "rc",
    ),
    "invalid": (lambda: clash(4), "acba"),
    "diagonal": (lambda: clash(4, "diagonal"), "rc"),
    "jigsaw": (lambda: clash(6, regions=REGIONS), "acba"),
    "windoku": (lambda: clash(9, "windoku"), "rc"),
    "letters": (lambda: clash(16), "rc"),
}


def words_written():
    """Each text that `verify` words again, in workbooks that it accepts."""
    texts = {claims.NO_SOLUTION_1, claims.NO_DIGIT_1, claims.NO_PLACE_1, claims.ALSO_FOUND}
    for report, style in CASES.values():
        content = audit_workbook(report(), style)
        check_workbook(content, "a.xlsx")
        book = opened(content)
        (rules,), (claim,) = named(book, spec.RULES), named(book, spec.VERDICT)
        texts |= {cell.value for cell in (*vouched_for(book), book["Summary"]["A1"], rules, claim)}
        texts |= set(book["Proof"]["H2"].value.split('"')[1::2])
    worded = (text for text in texts if isinstance(text, str) and " " in text.strip())
    return {re.sub(r"(move|frame) \d+", r"\1 N", text).strip() for text in worded}


def test_the_words_of_every_verdict_and_variant_are_those_of_stored_workbooks():
    stored = Path(__file__).with_name("stored_words.txt").read_text(encoding="utf-8")
    assert words_written() == set(stored.splitlines())
