"""The titles and headings of an audit workbook's sheets, and what the Proof calls their parts."""

from workbench.wording.messages import Text

PAGE = Text("Page {number} of {total}")
KEY_MOVES, LINE = Text("Key moves"), Text("Line {line}: {move}")
RATING, SOLUTIONS = Text("Rating"), Text("Solutions")
REPAIRS, REASONING = Text("Repairs"), Text("Reasoning")

INDEX_TITLES = {"Frame": Text("The frames"), "Move": Text("The moves")}
HAPPENS, CHECK = Text("What happens"), Text("Check")
CELLS_TITLE, LOG_TITLE = Text("The solved cells"), Text("The log")
CELLS_HEADINGS = Text("Step"), Text("Cell"), Text("Digit"), Text("Technique")
REASON, BY = Text("Reason"), Text("By")
NAMES_TITLE, EVERYWHERE = Text("The names of the cells"), Text("Everywhere")
IN_FRAMES, IN_EVIDENCE = Text("In the frames and in words"), Text("In the Proof's evidence")

SUMMARY_PART, LOG_PART, NAMES_PART = Text("The Summary"), Text("The Log"), Text("The Names sheet")
INDEX_PART, CELLS_PART = Text("The head of the index"), Text("The head of the Cells sheet")
CELL_PART = Text("The Cells sheet's row for {cell}")
