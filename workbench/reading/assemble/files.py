"""Hold together the entries among which keys are paired: a stretch of a file, or several files."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import PurePath

from workbench.reading.assemble.books import spelt_out
from workbench.reading.assemble.entries import Entry
from workbench.reading.assemble.keys import KEY_REACH, is_near, paired
from workbench.reading.roles import role_of
from workbench.reading.sources.text.plain_lists import Stretch

Found = Entry | Stretch

_SAMPLE = 20  # The keys at each end of a file of answers that show which book it is for.


def with_keys(files: Sequence[Iterator[Found]]) -> Iterator[Found]:
    """The entries of some files, paired. They stream, unless one file has nothing but answers."""
    heads = [_head(file) if len(files) > 1 else [] for file in files]
    streams = [chain(head, file) for head, file in zip(heads, files, strict=True)]
    if len(set(map(_are_finished, heads))) == 1:
        return chain.from_iterable(map(_in_windows, streams))
    return iter(_across(list(map(spelt, streams))))


def spelt(found: Iterable[Found]) -> list[Entry]:
    return [e for each in found for e in (spelt_out(each) if isinstance(each, Stretch) else [each])]


def _head(file: Iterator[Found]) -> list[Found]:
    """The start of a file. A short one is read to its end, and so is closed."""
    head: list[Found] = []
    for each in islice(file, KEY_REACH):
        head.append(each)
        if _size(each) > KEY_REACH // 4:
            break
    return head


def _in_windows(found: Iterable[Found]) -> Iterator[Found]:
    """The last entries are always held back, for a book has its answers at the end."""
    window: list[Found] = []
    size = 0
    for each in found:
        window.append(each)
        size += _size(each)
        if size >= 2 * KEY_REACH:
            window, size = _paired(window), 0
            cut = len(window)
            while cut and size <= KEY_REACH:
                cut -= 1
                size += _size(window[cut])
            yield from window[:cut]
            del window[:cut]
    yield from _paired(window)


def _paired(found: list[Found]) -> list[Found]:
    has_keys = any(isinstance(each, Entry) and each.may_be_key for each in found)
    return [*paired(spelt(found))] if has_keys else found


def _across(files: list[list[Entry]]) -> list[Entry]:
    """Put each file of answers right after its book, and pair them all."""
    books = [at for at, file in enumerate(files) if not _are_finished(file)]
    answers: list[list[Entry]] = [[] for _ in files]
    for at, file in enumerate(files):
        book = None if at in books else _book_of(at, files, books)
        files[at] = paired(file) if book is None else []
        for entry in file:  # A finished grid of a book stays what its own file has made it.
            entry.role = (entry.role or "puzzle") if book is None else "key"
        if book is not None:
            answers[book] += file
    return paired([entry for parts in zip(files, answers, strict=True) for entry in chain(*parts)])


def _book_of(at: int, files: list[list[Entry]], books: list[int]) -> int | None:
    """The last of the books that a file of finished grids answers, if it is one of answers."""
    keys = files[at][:_SAMPLE] + files[at][-_SAMPLE:]
    for book in reversed(books):
        puzzles = files[book][:KEY_REACH] + files[book][-KEY_REACH:]
        if any(
            is_near(key, puzzle) for key in keys for puzzle in puzzles if not puzzle.grid.is_full
        ):
            return book
    is_named = role_of(PurePath(keys[0].place.file).stem) == "key"
    if books and (is_named or any(key.role == "key" for key in keys)):
        return max((book for book in books if book < at), default=books[0])
    return None


def _are_finished(found: Sequence[Found]) -> bool:
    """Whether these are all finished grids, or what is left of some."""
    entries = [each for each in found if isinstance(each, Entry) and not each.key]
    if len(entries) < len(found) or not any(each.grid.givens for each in entries):
        return False
    return all(each.role == "key" or each.grid.is_full or each.grid.flaw for each in entries)


def _size(found: Found) -> int:
    return found.text.count("\n") + 1 if isinstance(found, Stretch) else 1
