"""Where each frame stands: a sheet for each round, with its frames one below another."""

from collections import Counter
from typing import NamedTuple

from workbench.excel.audit.move_frame import MoveLayout
from workbench.excel.frame_layout import Frame as Layout
from workbench.report.frames import FramedLog


class Place(NamedTuple):
    sheet: str
    layout: Layout
    target: str  # For a link to the frame.


Places = dict[int, Place]  # By the frame's number.


def places_of(framed: FramedLog) -> Places:
    places, used = {}, Counter[str]()
    for frame in framed.frames:
        sheet = "Moves"
        layout = (MoveLayout if frame.move.row is None else Layout)(framed.shape, top=used[sheet])
        used[sheet] += layout.page.rows
        places[frame.number] = Place(sheet, layout, layout.target(sheet))
    return places
