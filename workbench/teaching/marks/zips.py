"""Take the files out of zips, as a school's site or a mail hands them over."""

import io
import zlib
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from workbench.errors import InputError
from workbench.reading.limits import FILE_BYTES, MB
from workbench.wording.causes import teaching as causes
from workbench.wording.pack import HANDED_IN

MOST_FILES = 1_000  # In all the zips of a job. Together they may hold `FILE_BYTES`.

_DAMAGED = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error)


def _is_handed_in(name: str) -> bool:
    """macOS puts a hidden twin of each file in a zip, which is no zip itself."""
    return HANDED_IN in name.split("/") and "/." not in name


def unzipped(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, str, bytes]]:
    """Each file's zip, if any, its name and its content. No two zips are called the same.

    A zip in another's `handed-in` folder is a folder there.
    """
    count = size = 0
    seen: Counter[str] = Counter()
    waiting = deque(("", name, content) for name, content in files)
    while waiting:
        folder, name, content = waiting.popleft()
        if not name.lower().endswith(".zip") or (folder and not _is_handed_in(name)):
            yield folder, name, content
            continue
        above = f"{name}/" if folder else ""
        seen[name] += 1
        folder = folder or (name if seen[name] == 1 else f"{name} ({seen[name]})")
        try:
            archive = ZipFile(io.BytesIO(content))
            members = [each for each in archive.infolist() if not each.filename.endswith("/")]
            count, size = count + len(members), size + sum(each.file_size for each in members)
            if count > MOST_FILES or size > FILE_BYTES:
                raise InputError(
                    causes.LARGE_ZIPS(files=MOST_FILES, megabytes=FILE_BYTES // MB), name
                )
            for member in members:
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise BadZipFile  # No other method stops at the size that is asked for.
                with archive.open(member) as file:
                    inner = member.filename.replace("\\", "/").lstrip("/")
                    waiting.append((folder, above + inner, file.read(member.file_size)))
        except InputError:
            raise
        except _DAMAGED as error:
            raise InputError(causes.DAMAGED_ZIP(name=name)) from error
