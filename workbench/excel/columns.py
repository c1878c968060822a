"""How each look of `wording/columns.py` is drawn on a sheet."""

from dataclasses import replace

from workbench.excel.table import CENTRED, FIXED_WIDTH, TONES, Column
from workbench.report import palette
from workbench.wording import columns

_LOOKS = {
    "text": Column(""),
    "number": Column("", 6),
    "fault": Column("", style={"bold": True, "font_color": palette.PRESET}),
    "verdict": Column("", tones=TONES),
    "count": Column("", style=CENTRED),
    "note": Column("", 56),
    "small": Column("", style={"font_size": 9}),
    "score": Column("", style={"align": "center", "num_format": "0.0"}),
    "cells": Column("", 90, {"font_size": 9}, printed=False),
    "aside": Column("", printed=False),
    "grid": Column("", 76, FIXED_WIDTH, printed=False),
}


def on_sheet(column: columns.Column) -> Column:
    return replace(_LOOKS[column.look], title=str(column.title))
