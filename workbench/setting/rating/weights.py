"""The fitted numbers, which `python -m benchmarks.rating --write` puts in `weights.json`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


class Eye(NamedTuple):
    """How readily a player sees each kind of single. A hidden single in a box counts 1."""

    line: float  # A hidden single in a row or column, before dividing by the gaps in that line.
    naked: float
    same_digit: float  # The factor for a single of the digit that was placed last.
    stuck: float  # What counts as seen even with no single: getting unstuck is slow, but it ends.


class Weights(NamedTuple):
    """All that is fitted."""

    cuts: Sequence[int]  # The blanks in 81 cells at which medium, hard and evil begin.
    eye: Eye
    score: Mapping[str, float]  # For each feature.


@cache
def fitted() -> Weights:
    saved = json.loads(FILE.read_text("utf-8"))
    return Weights(saved["cuts"], Eye(**saved["eye"]), saved["score"])
