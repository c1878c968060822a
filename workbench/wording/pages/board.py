"""What a screen reader says of a grid, on either page."""

from workbench.wording.messages import Text
from workbench.wording.pages import PageWords

BOARD: PageWords = {
    "grid": Text("The grid"),
    "row": Text("Row {number}"),
    "column": Text("Column {number}"),
    "empty": Text("empty"),
    "empty_with_marks": Text("empty, marks {marks}"),
    "mark_with_look": Text("{digit} {look}"),
    "looks": {
        "given": Text("given"),
        "entered": Text("entered"),
        "wrong": Text("wrong"),
        "clashing": Text("clashes"),
        "placed": Text("solved now"),
        "supposed": Text("under the assumption"),
        "assumed": Text("assumed now"),
        "refuted": Text("refuted"),
        "differs": Text("differs"),
        "pattern": Text("in the pattern"),
        "member": Text("in the pattern"),
        "on": Text("true in the chain"),
        "off": Text("false in the chain"),
        "both": Text("supposed false and then forced true"),
        "fin": Text("fin"),
        "removed": Text("removed now"),
        "excluded": Text("removed now"),
        "earlier": Text("removed earlier"),
    },
}
