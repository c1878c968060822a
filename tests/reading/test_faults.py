"""Each shared file that was once misread, by the command that its row gives."""

import json
import re
import shlex

from tests.support import shared, shared_rows

# A file's exit code, and what must be said of it besides the grids and labels in its row.
OUTCOMES = {
    "tallcells.pdf": (0, "unique"),
    "lastrow.pdf": (2, "runs on to another page"),
    "captions.pdf": (0, "unique"),
    "twofiles.pdf": (1, "r1c3 and r1c4.*1 with a wrong key. 2 keys checked"),
    "keyonly.csv": (2, "killer.*3 unreadable"),
    "killerstring.txt": (2, "killer"),
    "rulekeys.json": (2, "rules: diagonal.*killer"),
    "marksonly.txt": (2, "pencil-mark Sudoku"),
    "overlap.json": (2, "butterfly"),
    "unnamed.xlsx": (2, "25x25"),
    "classlist.csv": (0, "2 pupils: Marsh, Tia; Quill, Ren"),
    "brackets.txt": (0, "unique"),
    "drawnjigsaw.txt": (0, "jigsaw"),
    "extraline.dat": (0, "unique"),
    "table.md": (2, "web page"),
    "comment.json": (1, "Monday +multiple.*1 puzzle checked"),
    "diagonal-label.txt": (0, "3 9 6 5 4 7 2 1 8\n4 1 2 6 8 3 9 7 5.*rules: diagonal"),
    "title.txt": (0, "rules: diagonal"),
    "entries.sdx": (0, "unique"),
    "restricted.pdf": (0, "unique"),
    "cell-crlf.xlsx": (0, "unique"),
    "class-crlf.xlsx": (0, "3 pupils: Ann Lee; Bo Chen; Cy"),
    "class-newline.csv": (0, "pack for 3 pupils"),
    "class-header-only.csv": (2, "there is no name"),
    "class-fence.csv": (0, "pack for 3 pupils"),
}


def test_each_row_is_right_by_its_own_command(run, monkeypatch, tmp_path):
    rows = shared_rows("faults/reading/expected.tsv")
    monkeypatch.chdir(shared("faults/reading"))
    assert {row["file"] for row in rows} >= OUTCOMES.keys()
    for row in (row for row in rows if row["file"] in OUTCOMES):
        file, expected = row["file"], row["expected"]
        filled = {"{}": file, "OUT": tmp_path / file}
        code, out, err = run(*(filled.get(word, word) for word in shlex.split(row["command"])))
        assert code == OUTCOMES[file][0], file
        assert re.search(OUTCOMES[file][1], out + err, re.DOTALL), file
        assert not re.search("x000D|--range|no key", out + err), file
        if "--format json" in row["command"]:
            read = [
                each
                for each in map(json.loads, out.splitlines())
                if each["verdict"] != "unreadable"
            ]
            grids = [each[key] for each in read for key in ("puzzle", "regions") if each.get(key)]
            named = re.findall(r"[\d.]{81}", expected)
            assert grids == named or (not named and code == 0) or (not read and code == 2), file
            labels = re.findall(r'"([^"]+)" = ([\d.]{81})', expected)
            assert set(labels) <= {(each["label"], each["puzzle"]) for each in read}, file
