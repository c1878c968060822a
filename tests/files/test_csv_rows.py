import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.files.csv_rows import csv_lines
from workbench.files.safe_text import csv_text


@given(st.lists(st.text(" a1,;\"=+-@'\t\r\n\x1bé\u3000%") | st.text(), min_size=2, max_size=4))
def test_any_text_comes_back_from_csv_as_safe_text(row):
    columns = ["name"] * len(row)
    assert list(csv.reader(csv_lines(columns, [row]))) == [columns, list(map(csv_text, row))]


@pytest.mark.parametrize(
    ("row", "line"),
    [
        (("=1+1", "b"), "'=1+1,b"),
        (("a", " @x"), "a,' @x"),
        (("my-book.txt", "2+"), "my-book.txt,2+"),
        ((-1.5, 0), "-1.5,0"),
        (("a,b", 'c"'), '"a,b","c"""'),
        (("a;=1+1;", "b; c"), '"a;\'=1+1;","b; c"'),
        (("a\t=1", ';" -1'), '"a\\t=1",";\'"" -1"'),
        (("\udc80", ""), "\\udc80,"),
    ],
)
def test_csv_changes_only_what_it_must(row, line):
    assert list(csv_lines("xy", [row])) == ["x,y\n", line + "\n"]
