"""Errors and notes are data, and their advice about flags stays at the command line."""

import ast
import pickle
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

import workbench
from workbench import wording
from workbench.errors import InputError
from workbench.reading import read_all, read_text
from workbench.wording.causes import reading as causes
from workbench.wording.messages import Sentence, placed, plainly

ROOT = Path(workbench.__file__).parent
COMMAND = re.compile(r"(?<![\w-])--?[a-z]|`workbench|pip install")
SENTENCES = {
    f"{module.name}.{name}": value
    for module in pkgutil.walk_packages(wording.__path__, "workbench.wording.")
    for name, value in vars(import_module(module.name)).items()
    if isinstance(value, Sentence)
}
ERRORS = {each.__name__ for each in (InputError, *InputError.__subclasses__())}


@pytest.fixture(scope="module")
def trees():
    return {path: ast.parse(path.read_text(encoding="utf-8")) for path in ROOT.rglob("*.py")}


def calls_in(tree):
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call))


def test_no_sentence_names_a_flag_or_a_command_in_its_plain_form():
    plain = {
        name: f"{each.plain or f'{each.text} {each.plural}'} {each.advice.plain}"
        for name, each in SENTENCES.items()
    }
    assert COMMAND.search(causes.BAD_RANGE.text)
    assert len(plain) > 200
    assert [name for name, text in plain.items() if COMMAND.search(text)] == []


def test_each_sentence_is_given_the_values_that_it_names(trees):
    lacking, seen = [], 0
    for path, tree in trees.items():
        modules = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        for call in calls_in(tree):
            module, _, name = ast.unparse(call.func).rpartition(".")
            sentence = SENTENCES.get(f"{modules.get(module)}.{name}")
            given = {keyword.arg for keyword in call.keywords}
            if sentence and None not in given:
                seen += 1
                if not given.issuperset(re.findall(r"{(\w+)", str(sentence))):
                    lacking.append(f"{path}:{call.lineno}")
    assert seen > 200
    assert lacking == []


def literal_causes(tree):
    """The lines on which an input's error, flaw or note is given as text, and not as a sentence."""
    for call in calls_in(tree):
        is_error = ast.unparse(call.func).rpartition(".")[2] in ERRORS
        given = [each.value for each in call.keywords if each.arg in ("flaw", "error")]
        for cause in given + (call.args[:1] if is_error else []):
            for each in [cause.body, cause.orelse] if isinstance(cause, ast.IfExp) else [cause]:
                is_text = isinstance(each, ast.Constant) and each.value
                if is_text or isinstance(each, ast.JoinedStr | ast.BinOp):
                    yield call.lineno


@pytest.mark.parametrize(
    ("code", "is_literal"),
    [
        ('raise InputError("no grid")', True),
        ('raise errors.WorkLimitError(f"{name}: no grid")', True),
        ('raise InputError(cause if cause else name + ": no grid")', True),
        ('Grid(flaw="no grid")', True),
        ('raise InputError(causes.NO_PUZZLE(), f"{name}:2")', False),
    ],
)
def test_a_literal_cause_is_told_from_a_sentence(code, is_literal):
    assert any(literal_causes(ast.parse(code))) == is_literal


def test_no_error_is_raised_with_a_literal(trees):
    found = [f"{path}:{line}" for path, tree in trees.items() for line in literal_causes(tree)]
    assert found == []


def test_advice_is_kept_inside_another_message_and_between_processes():
    error = InputError(causes.BAD_KEY(cause=causes.NEEDS_MAP()), "a.txt:2")
    copy = pickle.loads(pickle.dumps(error))
    start = "a.txt:2: its answer key cannot be read: a jigsaw needs a map of its regions; "
    assert (copy.place, str(copy)) == ("a.txt:2", f"{start}give it with --regions")
    assert plainly(copy.message) == f"{start}paste its map of regions under it, as a second grid"


def test_a_name_that_looks_like_a_flag_is_left_as_it_is():
    (item,) = read_all([b"nothing"], names=["week 1; --range.txt"])
    assert plainly(placed(item.source, item.cause)) == "week 1; --range.txt: no puzzle found"


def test_a_refusal_is_known_by_its_sentence_and_not_by_its_words():
    (item,) = read_text("1" * 80)
    assert causes.WRONG_LENGTH.matches(item.cause, cells=80, needed=81)
    assert not causes.WRONG_LENGTH.matches(item.cause, cells=79)
    assert not causes.WRONG_LENGTH.matches(str(item.cause))
