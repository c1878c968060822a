"""Run the checker over the logs of many seeded puzzles, since a rare fault hides from any list.

Each seed takes a hard puzzle in a fresh disguise, in half the cases with a clue lost or mistyped,
and explains it with a random set of techniques, in a random order. It exits with 1 on any failure.
With --variants it takes a newly generated variant or large grid.
"""

import random
import sys
from collections import Counter

from benchmarks.common import options, positive, table
from benchmarks.data import Data
from benchmarks.puzzles import damaged, disguised, hard_puzzles
from workbench import generate
from workbench.engine import explain
from workbench.errors import WorkLimitError
from workbench.grid import Puzzle
from workbench.proof.checker import check
from workbench.report import Report
from workbench.search import solutions
from workbench.techniques import CATALOGUE
from workbench.wording.columns import variant_fields

VARIANTS = [
    *((size, rules) for size in (6, 8, 9) for rules in ("diagonal", "jigsaw", "diagonal,jigsaw")),
    *((9, rules) for rules in ("windoku", "diagonal,windoku", "windoku,jigsaw")),
    (8, ""),
    (12, ""),
]


def variant(rng):
    size, rules = rng.choice(VARIANTS)
    return next(generate(size=size, rules=rules, symmetry="none", seed=rng.getrandbits(32)))


def case(seed, puzzles):
    """The puzzle, the techniques and the order of a seed. Without `puzzles`, it is a variant."""
    rng = random.Random(seed)
    puzzle = disguised(rng, rng.choice(puzzles)) if puzzles else variant(rng)
    if rng.random() < 0.5:
        puzzle = damaged(rng, puzzle)
    some = rng.sample(list(CATALOGUE), rng.randint(1, len(CATALOGUE)))
    techniques = rng.choice([["all"], ["classic"], some, ["singles", *some]])
    return puzzle, ",".join(techniques), rng.choice(["rows", "easiest"])


def proved(puzzle, techniques, order):
    """The log, once the checker accepts it with the verdict that the search finds on its own."""
    log = explain(puzzle, techniques, order)
    searched = ["none", "unique", "multiple"][len(solutions(puzzle))]
    assert check(Report(log).to_dict()).verdict == ("invalid" if puzzle.clashes() else searched)
    return log


def main():
    parser = options(__doc__)
    parser.add_argument(
        "count", nargs="?", type=positive, default=20_000, help="how many seeds (default: 20000)"
    )
    parser.add_argument("first", nargs="?", type=int, default=0, help="the first seed (default: 0)")
    parser.add_argument("--variants", action="store_true", help="take variants and large grids")
    arguments = parser.parse_args()
    data = Data.of(arguments)
    found = data.collection("top1465.txt")
    puzzles = [] if arguments.variants else [*hard_puzzles(), *map(Puzzle, found.grids)]
    outcomes = Counter()
    for seed in range(arguments.first, arguments.first + data.capped(arguments.count)):
        puzzle, techniques, order = case(seed, puzzles)
        try:
            outcomes[proved(puzzle, techniques, order).verdict] += 1
        except WorkLimitError:
            outcomes["limit on work"] += 1
        except Exception as error:
            outcomes["failed"] += 1
            command = f"explain {puzzle.givens} --techniques {techniques} --order {order}"
            for option, value in zip(
                ("rules", "regions"), variant_fields(puzzle).values(), strict=True
            ):
                command += f" --{option} {value}" if value else ""
            print(f"seed {seed}: {command}: {error!r}", flush=True)
    source = f"our hard puzzles and {found.label}" if puzzles else "generated variants"
    header = ["Verdict", f"Logs, from {source}"]
    table(header, [*sorted(outcomes.items()), ("all", outcomes.total())])
    sys.exit("failed" in outcomes)


if __name__ == "__main__":
    main()
