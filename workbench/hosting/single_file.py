"""Build the app as one file, which holds Python, this package and the libraries that it needs."""

import gzip
import re
from base64 import b64encode
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import workbench
from workbench.hosting import pyodide
from workbench.web.app.page import app_page

# Each library, with its folder. Only their Python files are taken.
LIBRARIES = {
    "charset-normalizer": "charset_normalizer",
    "defusedxml": "defusedxml",
    "et-xmlfile": "et_xmlfile",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "openpyxl": "openpyxl",
    "reportlab": "reportlab",
    "xlrd": "xlrd",
    "xlsxwriter": "xlsxwriter",
}

_PACKAGE = Path(workbench.__file__).parent
_PACKAGES = "packages.zip"
# One of ReportLab's fonts is under the GPL.
_LEFT_OUT = re.compile(r"reportlab/(fonts|graphics|platypus)/|workbench/cli/|.*__pycache__")
_LICENCE = re.compile(r"[^/]*\.dist-info/.*(LICEN[CS]E|COPYING|NOTICE)[^/]*", re.IGNORECASE)
_NO_PILLOW = b"Image = None  # ReportLab imports Pillow, but needs it only for pictures.\n"


def single_file() -> str:
    """The page, with its engine."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        pyodide.fetch(folder)
        licences = f"{notices()}\n\n{pyodide.module_notices(folder)}"
        with ZipFile(folder / _PACKAGES, "w") as archive:
            archive.writestr(ZipInfo("PIL.py"), _NO_PILLOW)
            for name, path in sorted(_sources()):
                if not _LEFT_OUT.match(name):
                    archive.writestr(ZipInfo(name), path.read_bytes())
        pyodide.compile_zips(folder, pyodide.STDLIB, _PACKAGES)
        engine = {name: _packed(folder / name) for name in (*pyodide.FILES, _PACKAGES)}
    return app_page(engine, licences)


def _sources() -> Iterator[tuple[str, Path]]:
    for path in _PACKAGE.rglob("*"):
        if path.is_file():
            yield path.relative_to(_PACKAGE.parent).as_posix(), path
    for library, folder in LIBRARIES.items():
        root = Path(str(distribution(library).locate_file(folder)))
        for path in root.rglob("*.py"):
            yield path.relative_to(root.parent).as_posix(), path


def _packed(path: Path) -> str:
    return b64encode(gzip.compress(path.read_bytes(), 6, mtime=0)).decode()


def notices() -> str:
    """The licence of everything in the file."""
    held = map(distribution, ["sudoku-workbench", *LIBRARIES])
    texts = {f"{each.name} {each.version}": _licence(each) for each in held}
    texts["DejaVu Sans"] = (_PACKAGE / "pdf/fonts/LICENSE").read_text("utf-8")
    texts[f"Pyodide {pyodide.VERSION}"] = (files(__package__) / "NOTICES").read_text("utf-8")
    return "\n\n".join(f"===== {name} =====\n\n{text.strip()}" for name, text in texts.items())


def _licence(library: Distribution) -> str:
    found = [file for file in library.files or () if _LICENCE.fullmatch(file.as_posix())]
    texts = [file.read_binary().decode(errors="replace") for file in found]
    return "\n".join(texts) or f"Licence: {library.metadata['License']}"
