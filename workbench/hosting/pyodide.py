"""Fetch the pinned Pyodide with npm, and compile Python's modules with it."""

import re
import shutil
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from importlib.resources import as_file, files
from pathlib import Path
from zipfile import ZipFile

from workbench.errors import InputError
from workbench.wording.causes import hosting as causes

VERSION = "314.0.8"
INTEGRITY = (  # As `npm view pyodide@VERSION dist.integrity` gives it.
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
STDLIB = "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STDLIB)

_COMMENT = re.compile(r"(?:^#.*\n)+", re.MULTILINE)
_COPYRIGHT = re.compile(r"copyright\D{0,20}\d{4}", re.IGNORECASE)


def fetch(folder: Path) -> None:
    """Put Pyodide's `FILES` in an empty folder. Nothing is unpacked unless the checksum holds."""
    _run("npm", ["pack", f"pyodide@{VERSION}", "--prefer-offline", "--ignore-scripts"], folder)
    archive = folder / f"pyodide-{VERSION}.tgz"
    if f"sha512-{b64encode(sha512(archive.read_bytes()).digest()).decode()}" != INTEGRITY:
        raise InputError(causes.WRONG_CHECKSUM(version=VERSION))
    with tarfile.open(archive) as package:
        for name in FILES:
            member = package.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def module_notices(folder: Path) -> str:
    """The comments of the standard library that state a copyright. To compile it drops them."""
    with ZipFile(folder / STDLIB) as library:
        sources = [library.read(name).decode(errors="replace") for name in library.namelist()]
    comments = dict.fromkeys(each for source in sources for each in _COMMENT.findall(source))
    return "\n".join(filter(_COPYRIGHT.search, comments))


def compile_zips(folder: Path, *names: str) -> None:
    """Rewrite zips in Pyodide's folder with compiled modules, which halves the engine's start."""
    with as_file(files(__package__) / "compile.mjs") as script:
        _run("node", [str(script), *names], folder)


def _run(program: str, arguments: list[str], folder: Path) -> None:
    if not (path := shutil.which(program)):
        raise InputError(causes.NEEDS_NODE(program=program))
    done = subprocess.run(
        [path, *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        said = " ".join(done.stderr.split())[-600:]
        raise InputError(causes.BUILD_FAILED(program=program, said=said))
