"""The colours of workbooks, pages and the terminal. Each goes with a second cue, for greyscale."""

PRESET = "#B3261E"  # Bold, and shaded with the next.
PRESET_SHADE = "#F4D9D6"
SOLVED = "#00753A"  # In brackets.
SOLVED_SHADE = "#DDF0E3"
PAIR = "#0B4FC4"  # Italic, with both digits.
PAIR_SHADE = "#DCE8FB"
STUDY = "#FFF6BF"  # Between arrows.
EXTRA = "#E6E0F5"  # An extra house, with a line along it or a dashed border.
WARNING = "#8A3B00"  # Assumptions and backtracking, under a banner.
WARNING_SHADE = "#FFE3C2"
INK = "#000000"
FAINT = "#5F6368"
RULE = "#A6A6A6"
UNUSED = "#ECECEC"
HEADING = "#1F2A44"
LINK = "#1A3E9C"
