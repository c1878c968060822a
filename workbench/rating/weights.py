"""The fitted numbers, which `python -m benchmarks.rating --write` puts in `weights.json`."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


class Eye(NamedTuple):
    """How readily a player sees a single in each way."""

    box: float  # A hidden single in a box. It is 1, and sets the scale.
    pointed: float  # The same, once pointing has ruled out some places.
    line: float  # A hidden single in a row or column, before dividing by the line's gaps squared.
    naked: float
    same_digit: float  # The factor for a single of the digit that was placed last.
    floor: float  # What is in view with no single: getting unstuck is slow, but it ends.


class Pace(NamedTuple):
    """What turns features into minutes: a scale for each part and a weight for each feature."""

    searching: float
    effort: float
    patterns: float
    height: float
    chains: float


class Weights(NamedTuple):
    """All that is fitted."""

    cuts: Sequence[int]  # The blanks in 81 cells at which medium, hard and evil begin.
    eye: Eye
    pace: Pace


@cache
def fitted() -> Weights:
    saved = json.loads(FILE.read_text("utf-8"))
    return Weights(saved["cuts"], Eye(**saved["eye"]), Pace(**saved["pace"]))
