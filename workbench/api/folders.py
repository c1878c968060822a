"""A file for each item, in one folder, under safe and distinct names."""

import os
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from workbench.errors import InputError
from workbench.files.writing import StrPath, refuse_overwrite, write_file

_LONGEST_LABEL = 40  # Characters. At four bytes each, a name still fits any file system.


def file_stems(labels: Sequence[str]) -> list[str]:
    """A file's name, without a suffix, for each label: its number, then its letters and digits.

    The number keeps the names distinct and in order, and none can be a path or a device.

    >>> file_stems(["Zoë Li", "../Zoë Li", ""])
    ['1-Zoë-Li', '2-Zoë-Li', '3']
    """
    digits = len(str(len(labels)))
    return [
        "-".join([f"{number:0{digits}}", *_words(label)]) for number, label in enumerate(labels, 1)
    ]


def workbook_names(labels: Sequence[str]) -> list[str]:
    return [f"{stem}.xlsx" for stem in file_stems(labels)]


def refuse_existing(path: StrPath, *, force: bool) -> None:
    if os.path.lexists(path) and not force:
        name = os.fspath(path)
        raise InputError(f"{name}: it exists and may hold someone's work; --force replaces it")


def vet_folder(
    folder: StrPath, names: Iterable[str], inputs: Collection[StrPath] = (), *, force: bool
) -> None:
    """Refuse a name that is one of the `inputs` or, without `force`, that exists."""
    for path in (Path(folder, name) for name in names):
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            cause = "this system's file names cannot have its letters; set PYTHONUTF8=1"
            raise InputError(f"{path}: cannot be written: {cause}") from None
        if not os.path.lexists(path):
            continue
        refuse_overwrite(path, inputs)
        if path.is_dir():
            raise InputError(f"{path}: cannot be written: it is a folder")
        refuse_existing(path, force=force)


def prepare_folder(
    folder: StrPath, names: Iterable[str], inputs: Collection[StrPath] = (), *, force: bool
) -> None:
    """Make the folder, and any within it that `names` have, if `vet_folder` accepts them."""
    names = list(names)
    vet_folder(folder, names, inputs, force=force)
    paths = [Path(folder, name) for name in names]
    for parent in sorted({Path(folder), *(path.parent for path in paths)}):
        try:
            parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise InputError(f"{parent}: cannot be made a folder: {cause}") from error


def write_folder(
    folder: StrPath, files: Mapping[str, bytes], inputs: Collection[StrPath] = (), *, force: bool
) -> None:
    """Write each content under its name, if `prepare_folder` accepts them all."""
    prepare_folder(folder, files, inputs, force=force)
    for name, content in files.items():
        write_file(Path(folder, name), content)


def _words(label: str) -> list[str]:
    """The runs of letters, accents and digits, in any script."""
    text = unicodedata.normalize("NFC", label)[:_LONGEST_LABEL]
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
