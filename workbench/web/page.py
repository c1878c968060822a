"""What every page is made of: its template, words, style and script, and a grid for the board."""

import posixpath
import re
from base64 import b64encode
from collections import defaultdict
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from workbench.grid import Names
from workbench.report import palette
from workbench.wording.messages import Text
from workbench.wording.pages import PageWords

if TYPE_CHECKING:
    from jinja2 import Template

_IMPORT = re.compile(r'^import \{(?P<names>[^}]*)\} from "(?P<path>\.[^"]*)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def asset(path: str) -> str:
    """The text of a file below this package."""
    return files(__package__).joinpath(path).read_text("utf-8")


def render(path: str, carried: PageWords, others: PageWords, /, **values: object) -> str:
    """A page from its template, which can `say` any of the words. Its script gets the `carried`."""
    texts = {key: text for key, text in {**carried, **others}.items() if isinstance(text, Text)}
    plurals = {
        key: {"one": text, "other": text.plural}
        for key, text in carried.items()
        if isinstance(text, Text) and text.plural
    }
    return _template(path).render(
        values, say=lambda key, **named: texts[key](**named), words={**carried, **plurals}
    )


@cache
def _template(path: str) -> "Template":
    from jinja2 import Environment, StrictUndefined

    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return jinja.from_string(asset(path))


def inline_script(path: str) -> str:
    """A module with all that it imports, since a page that is opened from a disk cannot import.

    Each module keeps its own scope. Imports must be by name, and must not run in a circle.
    An import is a copy, so only what never changes can be exported.
    """
    sources: dict[str, str] = {}
    wanted: defaultdict[str, set[str]] = defaultdict(set)

    def add(module: str) -> None:
        def bound(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(module), found["path"]))
            wanted[other] |= set(re.findall(r"(\w+)(?: as \w+)?", found["names"]))
            if other not in sources:
                add(other)
            return f'const {{{found["names"].replace(" as ", ": ")}}} = modules["{other}"];'

        sources[module] = _EXPORT.sub("", _IMPORT.sub(bound, asset(module)))

    add(path)
    return "const modules = {};\n" + "".join(
        f'modules["{module}"] = (() => {{\n{source}\n'
        f"return {{ {', '.join(sorted(wanted[module]))} }};\n}})();\n"
        for module, source in sources.items()
    )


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
    }
