"""What the app's page knows from the start, so that its grid works before the engine does."""

from typing import Any

from workbench.grid import SHAPES, SIZES, names_of, shape_of
from workbench.grid.variants import EXTRA_HOUSES, RULES
from workbench.rating import LEVELS
from workbench.techniques import CATALOGUE, choose
from workbench.web.page import grid_data
from workbench.wording.pages.app import EXAMPLE_NAMES

EXAMPLES = (
    {
        "label": EXAMPLE_NAMES["easy"],
        "givens": ".29..7.4...69..2..78.6329...4..56....6.4.8.2."
        "...72..6...5279.38..2..51...7.1..59.",
    },
    {
        "label": EXAMPLE_NAMES["pencil"],
        "givens": "3....1.465...4.2...2.....5.2.8.9.......1.4..."
        "....6.3.9.3.....2...1.8...784.9....1",
    },
    {
        "label": EXAMPLE_NAMES["hard"],
        "givens": "5..4..6...1..68..5..42...3.1....69....5...1.."
        "..61....2.4...57..2..93..8...9..4..6",
    },
    {"label": EXAMPLE_NAMES["small"], "givens": ".4.3.1....2.4.3."},
    {"label": EXAMPLE_NAMES["six"], "givens": "12....4..1......4654......2..3....12"},
    {
        "label": EXAMPLE_NAMES["diagonal"],
        "givens": ".....84..67...3.2.4....6....34..1.82...9.2..."
        "75.3..61....2....8.4.8...95..91.....",
        "rules": ["diagonal"],
    },
    {
        "label": EXAMPLE_NAMES["jigsaw"],
        "givens": "496..7.1.......9..5.7..34..8.9.21..3.4.....8."
        "6..98.2.1..53..8.4..8.......3.5..196",
        "rules": ["jigsaw"],
        "regions": "112333444112333444122534466122535466122535566"
        "172555666178888999777888999777788999",
    },
    {
        "label": EXAMPLE_NAMES["misprint"],
        "givens": "3....1.465...4.2...2.....5.2.8.9.......1.4..."
        "....6.3.4.3.....2...1.8...784.9....1",
    },
)


def setup() -> dict[str, Any]:
    """The `Setup` of `main.js`."""
    return {
        "sizes": SIZES,
        "grids": {size: grid_data(names_of(shape_of(size))) for size in SIZES},
        "rules": RULES,
        "rulesToAdd": {
            size: [rule for rule, houses_in in EXTRA_HOUSES.items() if houses_in(size)]
            for size in SIZES
        },
        "levels": LEVELS,
        "techniques": [(key, row.name) for key, row in CATALOGUE.items()],
        "techniqueSets": {
            **{name: sorted(choose(name)) for name in ("all", "classic", "singles")},
            "always": sorted(choose([])),
            "taught": sorted(CATALOGUE.keys() - {"exclusion", "backtracking"}),
        },
        "packSizes": list(SHAPES),
        "examples": EXAMPLES,
    }
