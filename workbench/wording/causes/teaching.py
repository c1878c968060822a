"""What goes wrong with class lists, packs, practice workbooks and their marking."""

from workbench.wording.messages import Sentence

# A pupil's entries that are no move.
REASON_WITHOUT_ROW = Sentence("frame {frame} has a reason but no row")
REASON_WITHOUT_CELL = Sentence("in frame {frame}, the reason names no cell")
LINE_WITHOUT_MOVE = Sentence("in frame {frame}, this line makes no move")
