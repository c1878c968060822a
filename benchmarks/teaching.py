"""A pack on pairs, and its marking with feedback, for a class and for ten times that class.

python -m benchmarks.teaching

Every pupil hands in a workbook with a wrong pair, so each slip has a grid. It reads no collection.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.common import WORKBENCH, compile_package, measure, options, table, write_list
from benchmarks.data import Data
from tests.teaching.workbook.files import filled_workbook
from workbench.teaching.practice.work import Entries, Line
from workbench.teaching.workbook.reader import read_work

PUPILS = 30
TARGETS = {"pack": 30, "mark": 10}  # Seconds, for `PUPILS`.
SLIP = Entries(lines={"pair": Line("", "r1c1", "r1c1")})


def seconds(*arguments):
    cost = measure([*WORKBENCH, *arguments])
    assert cost.code == 0, arguments
    return cost.cpu


def costs(pupils):
    """The CPU seconds of each command, as a whole process."""
    with tempfile.TemporaryDirectory() as name:
        folder, lesson = Path(name), Path(name, "lesson")
        names = write_list(folder / "names.txt", (f"Pupil {at}" for at in range(pupils)))
        packing = seconds(
            "pack", "--class", names, "--technique", "naked-pair", "--seed", 1, "--into", lesson
        )
        for path in lesson.glob("workbooks/*.xlsx"):
            work = read_work(path.read_bytes(), path.name)
            path.write_bytes(filled_workbook(replace(work, frames=(SLIP, *work.frames[1:]))))
        marking = seconds("mark", lesson, "-o", folder / "m.xlsx", "--feedback", folder / "s.pdf")
    return {"pack": packing, "mark": marking}


def main():
    pupils = Data.of(options(__doc__).parse_args()).capped(PUPILS)
    compile_package()
    few, many = costs(pupils), costs(10 * pupils)
    table(
        ["Command", "Target", f"{pupils} pupils", f"{10 * pupils} pupils", "Growth"],
        (
            (
                f"`{job}`",
                f"{most} s",
                f"{few[job]:.1f} s",
                f"{many[job]:.1f} s",
                f"{many[job] / few[job]:.1f}x",
            )
            for job, most in TARGETS.items()
        ),
    )


if __name__ == "__main__":
    main()
