"""The pages say only what `wording/pages/` gives them, and it gives them nothing else."""

import re
from importlib.resources import files
from pathlib import Path
from string import Formatter

import pytest

from workbench.grid.variants import RULES
from workbench.rating import LEVELS
from workbench.web.page import asset, inline_script
from workbench.wording.pages.app import APP
from workbench.wording.pages.lesson import LESSON_SCRIPT, LESSON_TEMPLATE

WEB = Path(str(files("workbench.web")))
PAGES = {  # The script, the template, the words for both, and those for the template alone.
    "app": ("app/main.js", "app/index.html", APP, {}),
    "lesson": (
        "lesson/assets/controls.js",
        "lesson/assets/lesson.html",
        LESSON_SCRIPT,
        LESSON_TEMPLATE,
    ),
}
STYLE = "\n".join(path.read_text("utf-8") for path in WEB.rglob("*.css"))
CLASSES = set(re.findall(r"\.([a-z][\w-]*)", STYLE))
# Names that browsers use, selectors, keys of the store, values of a menu, and a move's notation.
NOT_FOR_READERS = {
    *("Shift", "Escape", "Home", "End", "Tab", "Enter", "Delete", "Backspace"),
    *("Files", "Content-Type", "engine ready", "sudoku-puzzle ", " because {}"),
    *("level {}", "technique {}", "body, #explain, nav button", "textarea, select"),
    *("input:not([type=checkbox]), textarea, select", "tbody td", "link strong"),
}
LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|(?P<styled>class: )?(?P<quote>["'`])(?P<text>.*?)(?P=quote)""", re.S
)


def english_in(script):
    """Its literals that have a word with a capital, or a space beside a word that is no class."""
    for found in LITERAL.finditer(script):
        text = re.sub(r"\$\{.*?\}", "{}", found["text"] or "")
        if found["styled"] or text in NOT_FOR_READERS:
            continue
        spaced = re.findall(r"(?<![^ ])[a-z]{2,}(?![^ .,:?!…])", text) if " " in text else []
        if re.search(r"\b[A-Z][a-z]+\b", text) or set(spaced) - CLASSES:
            yield text


def keys_in(source, function):
    """The key of each call. A call whose key is no literal gives "", which no words have."""
    return set(re.findall(rf'(?<!function )\b{function}\(\s*(?:"(\w+)")?', source))


@pytest.mark.parametrize("page", PAGES)
def test_each_key_that_is_used_has_words_and_each_that_has_words_is_used(page):
    script, template, carried, others = PAGES[page]
    script, template = inline_script(script), asset(template)
    tables = {key for key, entry in carried.items() if isinstance(entry, dict)}
    assert keys_in(script, "textsOf") == tables
    assert keys_in(script, "say") <= carried.keys() - tables
    assert keys_in(script, "say") | keys_in(template, "say") == {*carried, *others} - tables


@pytest.mark.parametrize("page", PAGES)
def test_a_script_gives_each_text_its_values_and_need_give_them_no_form(page):
    script, _, carried, _ = PAGES[page]
    calls = re.findall(r'say\("(\w+)"(?=(.*?;))', inline_script(script), re.S)
    for key, rest in calls:
        for _, name, form, _ in Formatter().parse(carried[key] + carried[key].plural):
            assert not form, key
            assert not name or re.match(rf", (values\)|\{{[^}}]*\b{name}\b)", rest), key


@pytest.mark.parametrize("path", sorted(WEB.rglob("*.js")), ids=lambda path: path.name)
def test_no_script_has_english(path):
    assert list(english_in(path.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "slip", ['button("Save")', 'html("p", {}, "not judged yet")', "`${count} more`", "'A \"b\" Cd'"]
)
def test_english_would_be_found(slip):
    assert list(english_in(f"// Don't.\nconst shown = {slip};"))


@pytest.mark.parametrize("page", PAGES)
def test_no_template_has_english(page):
    source = asset(PAGES[page][1])
    assert not re.findall(r'"[A-Z][a-z]+[ "]', re.sub(r'aria-keyshortcuts="[^"]*"', "", source))
    bare = re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "", source, flags=re.S)
    assert not re.findall(r'(?:aria-label|title|alt)="[^"]+"', bare)
    assert not re.findall(r"[A-Za-z]{2,}", re.sub(r"<[^>]*>", " ", bare))


def test_no_style_sheet_has_english():
    assert not re.findall(r'(?<!-)content: *"[^"]*[A-Za-z]{2}', STYLE)


@pytest.mark.parametrize(
    ("table", "ids"),
    [
        ("rule_names", RULES),
        ("kept_rules", RULES),
        ("levels", LEVELS),
        ("level_topics", LEVELS),
        ("key_uses", APP["keys"]),
        ("audit_uses", APP["audit_formats"]),
        ("writing", APP["downloads"]),
    ],
)
def test_a_table_has_words_for_each_choice(table, ids):
    assert list(APP[table]) == list(ids)
