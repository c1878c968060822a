"""A message is a whole sentence with named values, so that a translator can reorder it.

`say` words one at once. An error or a note is a `Sentence` of `causes/` with its values, and stays
data until it is shown: the terminal and the app each give its advice in their own words.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


def say(text: str, /, **values: object) -> str:
    """A sentence with its values. `text` is always a literal, for a catalogue to be made of them.

    >>> say("{cell} must be {digit}.", cell="r1c2", digit=5)
    'r1c2 must be 5.'
    """
    return text.format_map(values)


def say_counted(one: str, many: str, count: int, /, **values: object) -> str:
    """The sentence that suits a `count`, which is one of its values."""
    return (one if count == 1 else many).format(count=count, **values)


def listing(words: Iterable[object], last: str = "and") -> str:
    """Join words as in "1, 2 and 3"."""
    texts = [f"{word}" for word in words]
    if len(texts) < 3:
        return f" {last} ".join(texts)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun, as in "1 step" and "1,200 steps"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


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

    def __call__(self, **values: object) -> "Message":
        return Message(self, values)

    def worded(self, values: Mapping[str, object], advice: str) -> str:
        text = self.plural if self.plural and values["count"] != 1 else self.text
        gap = " " if text.endswith(".") else "; "
        return gap.join(say(part, **values) for part in (text, advice) if part)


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


def plainly(text: str) -> str:
    """A message for someone who has no command line: in the app, or in a pupil's file."""
    if not isinstance(text, Message):
        return text
    values = {
        name: plainly(value) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return text.sentence.worded(values, text.sentence.advice.plain)
