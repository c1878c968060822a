"""Puzzles and files as they travel between the app's page and its jobs."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any, TypeVar

from workbench.errors import InputError
from workbench.grid import SIZES, Puzzle
from workbench.grid.variants import region_map, rules_of, variant_shape
from workbench.wording.causes import jobs as causes

Item = TypeVar("Item")
Data = dict[str, Any]
Progress = Callable[[int, int], None]  # Hears how much is done, and of how much.


def counting(items: Iterable[Item], total: int, progress: Progress) -> Iterator[Item]:
    """The items, with word of progress after each."""
    for done, item in enumerate(items, 1):
        yield item
        progress(done, total)


def puzzle_from(data: Mapping[str, Any]) -> Puzzle:
    """The puzzle of `puzzle_data`. Only its givens are needed."""
    givens = data["givens"]
    size = next((each for each in SIZES if each * each == len(givens)), 0)
    if not size:
        raise InputError(causes.NO_GRID_SIZE(cells=len(givens)))
    shape = variant_shape(size, data.get("rules", ()), data.get("regions", ""))
    return Puzzle(givens, data.get("label", ""), shape=shape)


def puzzle_data(puzzle: Puzzle) -> Data:
    """The `Puzzle` of `web/app/work.js`."""
    shape = puzzle.shape
    return {
        "givens": puzzle.givens,
        "label": puzzle.label,
        "rules": rules_of(shape),
        "regions": region_map(shape) if shape.jigsaw else "",
    }


def file_from(data: Mapping[str, str]) -> tuple[str, bytes]:
    """The name and content of an uploaded file. The name is only ever shown."""
    return data["name"], b64decode(data["base64"])


def file_data(name: str, content: bytes) -> Data:
    """A file for the page to download."""
    return {"name": name, "base64": b64encode(content).decode()}


def download(write: Callable[..., None], value: object, stem: str, **options: Any) -> Data:
    """The file that one of the API's `write_` functions makes of a value, in some `format`."""
    write(value, content := BytesIO(), **options)
    return file_data(f"{stem}.{options['format']}", content.getvalue())
