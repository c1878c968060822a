"""Put the template, the style, the scripts and the slides into one file."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import TYPE_CHECKING

from workbench import palette
from workbench.grid import NameStyle
from workbench.report import COUNT_LIMIT, Report
from workbench.techniques import CATALOGUE
from workbench.text import counted, printable
from workbench.web.lesson.slides import slides
from workbench.wording import FALLBACK_WARNING, SUMMARIES, reasoning, words_of
from workbench.wording.lesson import PHRASES

if TYPE_CHECKING:
    from jinja2 import Template

_STYLES = ("layout.css", "board.css")
# The scripts are joined into one module, in which each uses those before it.
_SCRIPTS = ("deck.js", "shapes.js", "cells.js", "board.js", "panel.js", "controls.js")


def lesson_page(report: Report, names: NameStyle = "rc") -> str:
    """A page that works offline and shows the report's moves one at a time."""
    shape = report.puzzle.shape
    words = words_of(shape, names)
    deck = slides(report.log, words)
    used = {slide.get("technique") for slide in deck}
    techniques = {
        key: {"name": row.name, "summary": SUMMARIES[key], "family": row.family}
        for key, row in CATALOGUE.items()
        if key in used
    }
    style = _colours() + "\n".join(map(_asset, _STYLES))
    script = "\n".join(map(_asset, _SCRIPTS))
    return _template().render(
        title=printable(report.puzzle.label).strip() or "Sudoku lesson",
        report=report,
        reasoning=reasoning(report.log),
        count_limit=COUNT_LIMIT,
        counted=counted,
        fallback_warning=FALLBACK_WARNING,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        lesson={
            "size": shape.size,
            "houses": shape.houses,
            "names": words.names.cells,
            "techniques": techniques,
            "phrases": PHRASES,
            "slides": deck,
        },
    )


@cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return jinja.from_string(_asset("lesson.html"))


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text("utf-8")


def _colours() -> str:
    """The palette as CSS variables: `PRESET_SHADE` is `--preset-shade`."""
    variables = (
        f"  --{name.lower().replace('_', '-')}: {colour};\n"
        for name, colour in vars(palette).items()
        if name.isupper()
    )
    return f":root {{\n{''.join(variables)}}}\n"


def _digest(source: str) -> str:
    """How a content security policy names the one inline text that it lets the browser use."""
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
