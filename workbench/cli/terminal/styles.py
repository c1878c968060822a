"""The palette as Rich's styles. Each has a background, so it reads on dark and light terminals."""

from workbench.report import palette

PRESET = f"bold {palette.PRESET} on {palette.PRESET_SHADE}"
SOLVED = f"{palette.SOLVED} on {palette.SOLVED_SHADE}"
PATTERN = f"{palette.PAIR} on {palette.PAIR_SHADE}"
WARNING = f"bold {palette.WARNING} on {palette.WARNING_SHADE}"
STUDY = f"{palette.INK} on {palette.STUDY}"
