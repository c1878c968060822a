"""Sentences are whole literals with named values, so that a catalogue can be made of them."""

import ast
import builtins
import re
from pathlib import Path
from string import Formatter

import pytest

import workbench
from workbench.wording.messages import FORMS, Text, say, say_counted

PACKAGE = Path(workbench.__file__).parent
LITERALS = {"say": 1, "say_counted": 2, "Text": 2}  # How many arguments of each are texts.
SPREAD = {"candidate": {"cell", "digit"}, "constraint": {"house", "digit"}}  # Methods of `Words`.
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(PACKAGE.rglob("*.py"))
}
WORDING = [name for name in SOURCES if name.startswith("wording/")]
GLUING = {"messages.py", "notation.py"}  # The forms of words, and the notation of solvers.
OWN_ENGLISH = (
    "proof/checker.py",  # It stands alone.
    "excel/audit_format.py",  # Stored words, which `verify` compares.
    "reading/own_names.py",  # The same, by which our own files are known.
    "reviewing/moves/",  # The English that people write, to be read.
    "cli/program.py",  # The headings of --help.
)
NO_SENTENCES = {
    *("the falling diagonal", "the rising diagonal", "Group of three"),  # Stored names.
    *("answer with no puzzle", "needs an assumption"),  # Values in the columns of `check`.
    *("of the pack", "number for cell", "address for cell", "house for cell"),  # Ids.
    "odd and even",  # A rule that a file may state.
    *("the stream is cut short", "entities are never expanded"),  # Caught, and worded afresh.
}


def texts_of(node):
    """The arguments of a call that go into the catalogue."""
    is_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    return node.args[: LITERALS.get(node.func.id, 0)] if is_call else []


def fields(texts):
    """The name and form of each placeholder."""
    parts = (part for text in texts for part in Formatter().parse(getattr(text, "value", "")))
    return {(name, form) for _, name, form, _ in parts if name is not None}


def values_of(call):
    """The names of a call's values, or None if they are not known until it runs."""
    names = {"count"} if getattr(call.func, "id", "") == "say_counted" else set()
    for keyword in call.keywords:
        method = getattr(getattr(keyword.value, "func", None), "attr", "")
        if not keyword.arg and method not in SPREAD:
            return None
        names |= {keyword.arg} if keyword.arg else SPREAD[method]
    return names


def assignments(statements):
    """Each name, with each expression that is assigned to it."""
    for node in statements:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                yield from zip(map(ast.unparse, target.elts), node.value.elts, strict=False)
            else:
                yield ast.unparse(target), node.value


def in_force(function, call, calls):
    """A function's assignments before a call. A name that was called may start afresh."""
    name = getattr(call.func, "id", None)
    earlier = [each for each in assignments(ast.walk(function)) if each[1].lineno <= call.lineno]
    uses = [each.lineno for each in calls if name and getattr(each.func, "id", None) == name]
    last = max((line for line in uses if line < call.lineno), default=0)
    fresh = [(each, value) for each, value in earlier if each != name or value.lineno > last]
    return fresh if name in dict(fresh) else earlier


def marked(node, bound, seen=()):
    """The calls of `Text` among which an expression chooses."""
    match node:
        case ast.Call(func=ast.Name(id="Text")):
            return [node]
        case ast.Name(id=name) if name not in seen:
            choices, seen = [value for each, value in bound if each == name], (*seen, name)
        case ast.IfExp():
            choices = [node.body, node.orelse]
        case ast.Subscript(value=table) | ast.Call(func=ast.Attribute(value=table, attr="get")):
            choices = [table]
        case ast.Tuple(elts=choices) | ast.Dict(values=choices):
            pass
        case _:
            choices = []
    return [call for choice in choices for call in marked(choice, bound, seen)]


def faults(source):
    """What would keep a module's messages out of a catalogue, or fail when one is worded."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        texts = texts_of(node)
        if not all(isinstance(text, ast.Constant) for text in texts):
            yield f"{node.lineno}: no literal"
        elif any(form.isalpha() and form[1:] and form not in FORMS for _, form in fields(texts)):
            yield f"{node.lineno}: no such form"
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
        for call in calls:
            bound = [*assignments(tree.body), *in_force(function, call, calls)]
            is_said = getattr(call.func, "id", "") in ("say", "say_counted")
            choices = [texts_of(each) for each in ([call] if is_said else marked(call.func, bound))]
            names = {name for texts in choices for name, _ in fields(texts)}
            names |= {"count" for texts in choices if len(texts) == 2}
            if choices and values_of(call) not in (None, names):
                yield f"{call.lineno}: other values than placeholders"


def glued(source):
    """The f-strings that have words of their own."""
    strings = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.JoinedStr))
    return [
        ast.unparse(node)
        for node in strings
        for part in node.values
        if isinstance(part, ast.Constant) and re.search("[A-Za-z]{2}|[A-Za-z] ", part.value)
    ]


def is_for_no_reader(node):
    """Whether this is a docstring, --help, a pattern, or an error that only a programmer meets."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.keyword(arg="help"):
            return True
        case ast.Call(func=called):
            name = ast.unparse(called)
            return name in ("option", "flag", "re.compile") or (
                hasattr(builtins, name) and name.endswith("Error")
            )
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name.endswith("_HELP")
    return False


def prose(node):
    """The literals that have three words in a row."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        if re.search(r"(^| )[A-Za-z]+ [a-z]+ [a-z]+([ .,:]|$)", node.value):
            yield node.value
    elif not is_for_no_reader(node):
        for child in ast.iter_child_nodes(node):
            yield from prose(child)


def test_every_message_is_a_literal_with_the_values_of_its_placeholders():
    users = {name: text for name, text in SOURCES.items() if "wording.messages import" in text}
    assert len(users) >= 25
    assert [f"{name}:{fault}" for name, text in users.items() for fault in faults(text)] == []


@pytest.mark.parametrize("name", [name for name in WORDING if Path(name).name not in GLUING])
def test_no_sentence_is_glued_from_pieces(name):
    assert glued(SOURCES[name]) == []


def test_no_sentence_stands_outside_wording():
    others = [name for name in SOURCES if not name.startswith(("wording/", *OWN_ENGLISH))]
    found = {text: name for name in others for text in prose(ast.parse(SOURCES[name]))}
    assert {text: name for text, name in found.items() if text not in NO_SENTENCES} == {}


@pytest.mark.parametrize(
    ("code", "count"),
    [
        ("print(f'{cell} has no digit')", 1),
        ("raise InputError('it is full')", 1),
        ("raise TypeError('it is full')", 0),
        ("flag('--all', 'List every move.')", 0),
        ("outcome = 'wrong witness'", 0),
    ],
)
def test_prose_is_told_from_ids_and_help(code, count):
    assert len(list(prose(ast.parse(code)))) == count


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("say(text)", "no literal"),
        ("Text(f'{cell} is full')", "no literal"),
        ("say('{house:capital}', house=1)", "no such form"),
        ("say('{cell} is {digit}', cell=1)", "other values"),
        ("say('{cell}', **words.candidate(1))", "other values"),
        ("say_counted('{count} cell', '{number} cells', 2)", "other values"),
        ("text = Text('{cell}') if x else Text('{house}'); text(cell=1)", "other values"),
        ("texts = {1: Text('a cell', 'cells')}; texts[1]()", "other values"),
    ],
)
def test_a_faulty_message_is_found(code, fault):
    (found,) = faults(f"def told(): {code}")
    assert fault in found


def test_only_an_f_string_with_words_counts_as_glued():
    assert glued("f'{cell} is {digit}'; f'{count:,} ({name})'") == ["f'{cell} is {digit}'"]


def test_a_value_may_stand_in_several_forms():
    text = say("{kind:cap}, {kind:a}, {kind}; {n:word}, {n:a}", kind="extra house", n=4)
    assert text == "Extra house, an extra house, extra house; four, a 4"


def test_braces_in_a_value_stay_text():
    assert say("{names:and}", names=["{a}", "{b:cap}"]) == "{a} and {b:cap}"


@pytest.mark.parametrize(("count", "told"), [(0, "0 cells"), (1, "1 cell"), (1200, "1,200 cells")])
def test_the_count_chooses_the_sentence(count, told):
    assert say_counted("{count:,} cell", "{count:,} cells", count) == told
    assert Text("{count:,} cell", "{count:,} cells")(count=count) == told
