"""A seal is a digest of a file, kept in a comment of that file. Any change to the file breaks it.

The solver's audits are sealed, since they can be made again and so need no backup. A seal guards
against slips and proves nothing, as anyone can make one.
"""

from pathlib import Path

_NAME = b"Unchanged since the solver wrote it, if SHA-256 "
_BLANK = _NAME + b"0" * 64
_REACH = 256  # A seal stands within so many bytes of the end.


def sealed(content: bytes, format: str) -> bytes:
    """The content with a seal, if its format has comments. JSON and CSV have none."""
    if format == "xlsx":  # A zip archive ends with the length of its comment, and that comment.
        content = content[:-2] + len(_BLANK).to_bytes(2, "little") + _BLANK
    elif format == "html":
        content += b"\n<!-- %b -->\n" % _BLANK
    elif format == "pdf":  # Here it moves no object, and the file still ends as a PDF must.
        body, start, end = content.rpartition(b"startxref")
        content = body + b"%% %b\n" % _BLANK + start + end
    else:
        return content
    return _stamped(content)


def is_sealed(path: Path) -> bool:
    """Whether a file is still, byte for byte, what `sealed` gave."""
    with path.open("rb") as stream:
        stream.seek(max(path.stat().st_size - _REACH, 0))
        if _NAME not in stream.read():
            return False
    content = path.read_bytes()
    return content == _stamped(content)


def _stamped(content: bytes) -> bytes:
    """The content, with the digest of all the rest written into its last seal."""
    from hashlib import sha256

    start = content.rindex(_NAME)
    before, after = content[:start], content[start + len(_BLANK) :]
    return before + _NAME + sha256(before + _BLANK + after).hexdigest().encode() + after
