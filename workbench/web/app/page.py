"""Join the app's frame, styles and modules into one page."""

from collections.abc import Mapping

from workbench.reading.limits import MB
from workbench.web.app.setup import setup
from workbench.web.lesson.document import style_and_script
from workbench.web.page import digest, inline_script, inline_style, render
from workbench.wording.pages.app import APP

UPLOAD_BYTES = 32 * MB  # The files of one job.
REQUEST_BYTES = 44 * MB  # The same in base64, with the job's other arguments.

_STYLES = ("assets/board.css", "app/app.css", "app/bench.css", "app/parts.css")


def app_page(engine: Mapping[str, str] | None = None, notices: str = "") -> str:
    """The page to serve, or with the files of an `engine` and their `notices`, the single file."""
    style, script = inline_style(*_STYLES), inline_script("app/main.js")
    host = {"served": not engine, "uploadBytes": UPLOAD_BYTES, "requestBytes": REQUEST_BYTES}
    worker = {"worker": inline_script("app/worker.js")} if engine else {}
    return render(
        "app/index.html",
        APP,
        {},
        policy=_policy(style, script, served=not engine),
        style=style,
        script=script,
        data={"setup": setup(), "host": host, **worker},
        engine=engine,
        notices=notices,
    )


def _policy(style: str, script: str, served: bool) -> str:
    """The single file may connect to nothing, since Pyodide would fall back on the network."""
    lesson_style, lesson_script = style_and_script()  # The lesson's frame inherits the policy.
    scripts = f"script-src {digest(script)} {digest(lesson_script)}"
    styles = f"style-src {digest(style)} {digest(lesson_style)}"
    common = f"default-src 'none'; img-src data:; frame-src blob:; {styles}; {scripts}"
    if served:
        return f"{common}; connect-src 'self'"
    return f"{common} blob: 'wasm-unsafe-eval'; worker-src data:; connect-src 'none'"
