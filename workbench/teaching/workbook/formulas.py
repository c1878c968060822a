"""The parts that formulas are made of. The names in them are the tables of `lookup_sheet`.

A formula knows a cell by its `code`, such as 69 for r6c9, and a house or group by a number from 1.
An entry means 0 while it is empty, and -1 if it is no word of the kind that belongs there.
"""

from collections.abc import Mapping
from string import Formatter, ascii_lowercase, digits
from typing import TypeVar

from workbench.excel.practice_format import fenced
from workbench.excel.ranges import Range, address, on_sheet
from workbench.grid import Cell, Shape
from workbench.teaching.practice.work import Word

Remark = TypeVar("Remark", bound=str)

STRUCK = 4  # Added to the `Outcome` of a place that needs no reason. It is more than any answer.
HOUSES = 100  # Added to the number of a house that is typed in place of a cell.
HOUSE_TABLES = ("RowOf", "ColumnOf", "BoxOf")
GROUP_TABLES = ("RowGroupOf", "ColumnGroupOf")


def code(shape: Shape, cell: Cell) -> int:
    row, column = divmod(cell, shape.size)
    return 10 * (row + 1) + column + 1


def ref(block: Range, down: int = 0, across: int = 0) -> str:
    return address(*block.at(down, across))


def entry(inputs: Range, down: int = 0, across: int = 0, sheet: str = "") -> str:
    """What is typed in one of the inputs, without its spaces."""
    fence = fenced(inputs.line(down)).cells()
    return f'SUBSTITUTE(INDEX({on_sheet(sheet, fence) if sheet else fence},1,{across + 2})," ","")'


def misread(typed: str) -> dict[str, str]:
    """The conditions of `work.misread`, on a cell that holds an entry's text."""
    first, *rest = (f'ISNUMBER(FIND(MID({typed}&"000",{at},1),"{digits}"))' for at in range(1, 5))
    letter = f'ISNUMBER(FIND(LOWER(LEFT({typed})),"{ascii_lowercase}"))'
    tail = ",".join([f"LEN({typed})<5", *rest])
    return {"number": f"AND({first},{tail})", "address": f"AND({letter},LEN({typed})>1,{tail})"}


def meaning(word: Word, typed: str) -> str:
    """The number of what is typed. `MATCH` would be shorter, but takes `*` for any word."""
    kind = word.title()
    found = f"SUMPRODUCT(({kind}Words=LOWER({typed}))*({kind}Numbers+1))-1"
    return f'IFERROR(IF({typed}="",0,{found}),-1)'


def at(grid: str, cell: str) -> str:
    """What a grid has in the cell with this code."""
    return f"INDEX({grid},INT({cell}/10),MOD({cell},10))"


def within(number: str, tables: tuple[str, ...] = HOUSE_TABLES) -> str:
    """A grid of ones in the house, or in the group, and of noughts outside it."""
    return "(" + "+".join(f"({table}={number})" for table in tables) + ")"


def around(*houses: str | int) -> str:
    """A grid that is more than nought in a cell's row, column and box."""
    pairs = zip(HOUSE_TABLES, houses, strict=True)
    return "(" + "+".join(f"({table}={house})" for table, house in pairs) + ")"


def count(*grids: str) -> str:
    """Nought unless there is a cell where all the grids are true."""
    return f"SUMPRODUCT({'*'.join(grids)})"


def say(remark: str, **fields: str | int) -> str:
    """A remark with a formula in each of its fields."""
    parts = []
    for text, name, _, _ in Formatter().parse(remark):
        parts += ['"' + text.replace('"', '""') + '"'] if text else []
        parts += [str(fields[name])] if name else []
    return "&".join(parts) or '""'


def first_of(cases: Mapping[Remark, str], otherwise: str, /, **fields: str | int) -> str:
    """Say the first remark whose condition holds. Later conditions are then not worked out."""
    tests = "".join(f"IF({test},{say(remark, **fields)}," for remark, test in cases.items())
    return tests + say(otherwise, **fields) + ")" * len(cases)


def shown(left: str, between: str = "/", many: str = '""') -> str:
    """A cell's digits left as people see them: a solved cell as a number, and a pair as "4/8"."""
    pair = f'LEFT({left})&"{between}"&RIGHT({left})'
    return f'CHOOSE(MIN(LEN({left}),3)+1,"✗",VALUE({left}),{pair},{many})'


def shown_value(left: str, many: str = "") -> str | int:
    """The value of `shown`."""
    return int(left) if len(left) == 1 else {0: "✗", 2: "/".join(left)}.get(len(left), many)
