"""What every page is made of: its inline style and script, and a grid as the board takes it."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from typing import Any

from workbench import palette
from workbench.grid import Names

BOARD_SCRIPTS = ("assets/board.js", "assets/links.js", "assets/picture.js")

_IMPORT = re.compile(r'^import \{[^}]*\} from "\.[^"]*";\n', re.MULTILINE)


def asset(path: str) -> str:
    """The text of a file below this package."""
    return files(__package__).joinpath(path).read_text("utf-8")


def inline_script(*paths: str) -> str:
    """Modules as one, since a page that is opened from a disk cannot import files.

    Each must follow those that it imports, and no two may declare the same name.
    """
    return "\n".join(_IMPORT.sub("", asset(path)) for path in paths)


def inline_style(*paths: str) -> str:
    """Style sheets, after the palette as variables: `PRESET_SHADE` is `--preset-shade`."""
    variables = "".join(
        f"  --{name.lower().replace('_', '-')}: {colour};\n"
        for name, colour in vars(palette).items()
        if name.isupper()
    )
    return "\n".join([f":root {{\n{variables}}}", *map(asset, paths)])


def digest(source: str) -> str:
    """How a content security policy names the one inline text that it lets the browser use."""
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def grid_data(names: Names) -> dict[str, Any]:
    """The `Grid` of `assets/board.js`."""
    shape = names.shape
    return {
        "size": shape.size,
        "symbols": shape.symbols,
        "names": names.cells,
        "houses": shape.houses,
        "extra": [names.noun(house) for house in range(shape.boxes.stop, len(shape.houses))],
    }
