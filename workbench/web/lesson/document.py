"""Put the template, the style, the scripts and the slides into one file."""

from workbench.files.safe_text import printable
from workbench.grid import NameStyle
from workbench.report import COUNT_LIMIT, Report
from workbench.report.person import hinted, mistakes, person_summary, wrong_cells
from workbench.report.review import Why
from workbench.techniques import CATALOGUE
from workbench.web.lesson.slides import slides
from workbench.web.page import digest, grid_data, inline_script, inline_style, render
from workbench.wording import lesson as say
from workbench.wording.pages.lesson import LESSON_SCRIPT, LESSON_TEMPLATE, UNTITLED
from workbench.wording.reviews import HINTED_MOVES
from workbench.wording.scales import scale_of
from workbench.wording.summaries import FALLBACK_WARNING, summary_of
from workbench.wording.verdicts import reasoning
from workbench.wording.words import words_of

_STYLES = ("assets/board.css", "lesson/assets/layout.css")


def lesson_page(report: Report, names: NameStyle = "rc") -> str:
    """A page that works offline and shows the report's moves one at a time."""
    shape = report.puzzle.shape
    words = words_of(shape, names)
    deck = slides(report.log, words)
    used = {slide.get("technique") for slide in deck}
    techniques = {
        key: {"name": row.name, "summary": summary_of(key, shape), "family": row.family}
        for key, row in CATALOGUE.items()
        if key in used
    }
    style, script = style_and_script()
    return render(
        "lesson/assets/lesson.html",
        LESSON_SCRIPT,
        LESSON_TEMPLATE,
        title=printable(report.puzzle.label).strip() or UNTITLED,
        reminder=say.reminder(shape),
        naming=say.naming(words),
        report=report,
        scale=scale_of(shape),
        reasoning=reasoning(report.log),
        person=person_summary(report, names),
        asks=isinstance(report, Why),
        mistakes=mistakes(report, words),
        hinted_heading=HINTED_MOVES,
        hinted=hinted(report, words),
        wrong_cells=wrong_cells(report, words),
        count_limit=COUNT_LIMIT,
        fallback_warning=FALLBACK_WARNING,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {digest(style)}; script-src {digest(script)}",
        lesson={
            "grid": grid_data(words.names),
            "techniques": techniques,
            "rules": say.rules(shape),
            "slides": deck,
        },
    )


def style_and_script() -> tuple[str, str]:
    """What is the same in every lesson page."""
    return inline_style(*_STYLES), inline_script("lesson/assets/controls.js")
