import io
from itertools import islice, repeat

import pandas as pd
import pytest

import workbench
from tests.support import ROOT
from workbench import InputError

SMALL, SOLVED, SEVERAL = "12..3..2.14.4..1", "1234341221434321", ".....1..1.43.31."
FILLED = ROOT / "samples" / "practice-filled.xlsx"
BOOK = ROOT / "samples" / "book.csv"


def test_results_stream_and_can_be_stopped():
    findings = workbench.check(repeat(SMALL))
    assert iter(findings) is findings
    assert [each.verdict for each in islice(findings, 2)] == ["unique"] * 2
    findings.close()
    assert list(findings) == []


@pytest.mark.parametrize(
    ("job", "arguments"),
    [
        (lambda: workbench.check(BOOK, doubt=True, repairs=True), ["check", BOOK, "--repairs"]),
        (lambda: workbench.rate_all(BOOK), ["rate", BOOK, "--why"]),
        (lambda: workbench.mark_all([FILLED, "absent.xlsx"]), ["mark", FILLED, "absent.xlsx"]),
    ],
)
def test_a_frame_is_the_commands_csv(run, job, arguments):
    printed = pd.read_csv(io.StringIO(run(*arguments, "--format", "csv").out), dtype=str)
    frame = job().to_frame().drop(columns="fault", errors="ignore")
    written = pd.read_csv(io.StringIO(frame.convert_dtypes().to_csv(index=False)), dtype=str)
    pd.testing.assert_frame_equal(written, printed)


@pytest.mark.parametrize("missing", [None, float("nan"), pd.NA, "", "-"])
@pytest.mark.parametrize("column", [slice(None), "Quiz"])
def test_findings_join_their_table(missing, column):
    table = pd.DataFrame({"week": [1, 2, 3], "Quiz": [SEVERAL, missing, SMALL]}, index=list("zxy"))
    joined = table.join(workbench.check(table.loc[:, column], ratings=True).to_frame())
    assert joined.verdict.to_dict() == {"z": "multiple", "x": "unreadable", "y": "unique"}
    assert joined.level.dropna().to_dict() == {"y": "easy"}
    assert joined.score.dtype == float


def test_a_tables_labels_and_keys_are_read():
    keys = [SOLVED, SOLVED[::-1][1:] + "1", None, 1.2e15]
    table = pd.DataFrame({"solution": keys, "label": list("abcd"), "puzzle": SMALL})
    assert [each.puzzle.label for each in workbench.check(table)] == list("abcd")
    joined = table.join(workbench.check(table).to_frame())
    assert list(joined.fault.fillna("")) == ["", "wrong key", "", "unreadable key"]
    assert list(joined.solution_found) == [SOLVED] * 4


def test_the_index_follows_files_of_several_puzzles_and_results_already_taken():
    findings = workbench.check(pd.Series([SMALL, BOOK, SMALL], index=[5, 6, 7]))
    next(findings)
    assert list(findings.to_frame().index) == [6] * 7 + [7]
    assert findings.to_frame().empty


def test_ratings_keep_any_index():
    index = pd.MultiIndex.from_tuples([("a", 2), ("a", 1)], names=["book", "page"])
    table = pd.DataFrame({"any name": [SMALL, SEVERAL]}, index=index)
    joined = table.join(workbench.rate_all(table).to_frame())
    assert joined.level["a", 2] == "easy"
    assert joined.note["a", 1] == "no rating: it has several solutions"


def test_marks_join_their_table():
    files = [FILLED.read_bytes(), None, str(ROOT / "docs"), FILLED]
    table = pd.DataFrame({"pupil": list("abcd"), "File": files}, index=[9, 8, 7, 6])
    joined = table.join(workbench.mark_all(table).to_frame())
    assert list(joined.result) == ["solved", "unreadable", "unreadable", "solved"]
    assert list(joined.note.dropna()) == ["no file is given", "there is no workbook in this folder"]
    assert [each.result for each in workbench.mark_all(FILLED)] == ["solved"]


def test_a_table_without_puzzles_is_refused():
    with pytest.raises(InputError, match="no column named 'puzzle'"):
        workbench.check(pd.DataFrame({"a": [SMALL], "b": [1]}))
