"""A message is a whole sentence with named values, so that a translator can reorder it.

`say` words one at once, and a `Text` is one that is chosen or worded later. An error or a note is a
`Sentence` of `causes/` with its values, and stays data until it is shown: the terminal and the app
each give its advice in their own words.

Values are names, numbers, lists and noun phrases. The sentence gives each its form, as in
`{digit:a}`, because that depends on the language and on the value's place.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

FORMS: dict[str, Callable[[Any], str]] = {
    "cap": lambda phrase: phrase[:1].upper() + phrase[1:],  # Not for the name of a cell.
    "a": lambda word: f"an {word}" if word in (8, 11) or f"{word}"[0] in "aeiou" else f"a {word}",
    "word": ("no", "one", "two", "three", "four").__getitem__,
    "and": lambda items: listing(items),
    "or": lambda items: listing(items, "or"),
}
_FORMED = re.compile(rf"{{(\w+):({'|'.join(FORMS)})}}")


def say(text: str, /, **values: object) -> str:
    """A sentence with its values. `text` is always a literal, for a catalogue to be made of them.

    >>> say("{house:cap} needs {digit:a} in {cells:or}.", house="row 2", digit=8, cells=["A", "B"])
    'Row 2 needs an 8 in A or B.'
    """
    return _filled(text, values)


def say_counted(one: str, many: str, count: int, /, **values: object) -> str:
    """The sentence that suits a `count`, which is one of its values."""
    return _filled(one if count == 1 else many, {"count": count, **values})


class Text(str):
    """A literal that is marked for the catalogue. With a `plural`, `count` chooses the form.

    >>> left = Text("{count} cell is left.", "{count} cells are left.")
    >>> left(count=2)
    '2 cells are left.'
    """

    plural: str

    def __new__(cls, text: str, plural: str = "") -> "Text":
        marked = super().__new__(cls, text)
        marked.plural = plural
        return marked

    def __call__(self, **values: object) -> str:
        return _filled(self.plural if self.plural and values["count"] != 1 else self, values)


def _filled(text: str, values: dict[str, object]) -> str:
    template, formed = _prepared(text)
    for name, form in formed:
        values[f"{name} {form}"] = FORMS[form](values[name])
    return template.format_map(values)


@cache
def _prepared(text: str) -> tuple[str, set[tuple[str, str]]]:
    """A text for `str.format`, in which each value that has one of `FORMS` has its own name."""
    return _FORMED.sub(r"{\1 \2}", text), set(_FORMED.findall(text))


def listing(words: Iterable[object], last: str = "and") -> str:
    """Join words as in "1, 2 and 3"."""
    texts = [f"{word}" for word in words]
    if len(texts) < 3:
        return f" {last} ".join(texts)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}"


class Advice(NamedTuple):
    """What to do about an error: at a command line, and where there is none."""

    command: str
    plain: str = ""


class Sentence(NamedTuple):
    """The code of an error or a note. With a `plural`, its value `count` chooses the form.

    >>> short = Sentence("{subject} is short", advice=Advice("add --range", "copy its cells"))
    >>> message = short(subject="line 2")
    >>> str(message), plainly(message), message.sentence == short
    ('line 2 is short; add --range', 'line 2 is short; copy its cells', True)
    """

    text: str
    plural: str = ""
    advice: Advice = Advice("")
    plain: str = ""  # In place of a text that is itself about a flag.

    def __call__(self, **values: object) -> "Message":
        return Message(self, values)

    def matches(self, text: str, **values: object) -> bool:
        """Whether a text is a message of this sentence, with these among its values."""
        if not isinstance(text, Message):
            return False
        return text.sentence == self and values.items() <= text.values.items()

    def worded(self, values: Mapping[str, object], advice: str) -> str:
        form = self.plural if self.plural and values["count"] != 1 else self.text
        text, advice = _filled(form, {**values}), _filled(advice, {**values})
        gap = " " if text.endswith(".") else "; "
        return f"{text}{gap}{advice}" if text and advice else text or advice


class Message(str):
    """A sentence with its values. As text it is what a command prints."""

    sentence: Sentence
    values: Mapping[str, object]

    def __new__(cls, sentence: Sentence, values: Mapping[str, object]) -> "Message":
        message = super().__new__(cls, sentence.worded(values, sentence.advice.command))
        message.sentence, message.values = sentence, values
        return message

    def __reduce__(self) -> tuple[object, ...]:
        return Message, (self.sentence, self.values)


_PLACED = Sentence("{place}: {cause}")


def placed(place: str, cause: str) -> str:
    """A message that starts with its place, if there is one."""
    return _PLACED(place=place, cause=cause) if place else cause


def plainly(text: str) -> str:
    """A message for someone who has no command line: in the app, or in a pupil's file."""
    if not isinstance(text, Message):
        return text
    values = {
        name: plainly(value) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    sentence = text.sentence
    return sentence._replace(text=sentence.plain or sentence.text).worded(
        values, sentence.advice.plain
    )


def plainly_alone(text: str) -> str:
    """`plainly`, with a capital and a full stop. A value, such as a cell's name, keeps its case.

    >>> plainly_alone(Sentence("no {cell}")(cell="r1c1")), plainly_alone(placed("r1c1", "no"))
    ('No r1c1.', 'r1c1: no.')
    """
    if isinstance(text, Message):
        one, many, advice, plain = text.sentence
        one, many, plain = (form[:1].upper() + form[1:] for form in (one, many, plain))
        text = plainly(Sentence(one, many, advice, plain)(**text.values))
    return text if text.endswith((".", "?")) else f"{text}."
