"""Join the app's frame, styles and modules into one page."""

import json
from collections.abc import Mapping
from string import Template
from typing import Any

from workbench.web.app.setup import setup
from workbench.web.page import asset, digest, inline_script, inline_style

_STYLES = ("assets/board.css", "app/app.css", "app/bench.css")


def app_page(policy: str, data: Mapping[str, Any]) -> str:
    """The page. `policy` adds to its content security policy, and `data` is JSON by element id."""
    style, script = inline_style(*_STYLES), inline_script("app/main.js")
    own = (
        f"default-src 'none'; img-src data:; style-src {digest(style)}; script-src {digest(script)}"
    )
    return Template(asset("app/index.html")).substitute(
        policy=f"{own}; {policy}",
        style=style,
        script=script,
        data="\n".join(_embedded(name, each) for name, each in {"setup": setup(), **data}.items()),
    )


def _embedded(name: str, value: object) -> str:
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'
