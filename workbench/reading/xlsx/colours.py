"""The red, green and blue of a workbook's colours, however it names them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

WHITE, BLACK = b"\xff\xff\xff", b"\0\0\0"


class Colours(NamedTuple):
    """A workbook's own lists of colours."""

    theme: Sequence[bytes]
    indexed: Sequence[bytes]

    def rgb(self, colour: Any, automatic: bytes) -> bytes:
        """One of openpyxl's colours. A tint moves it towards white, or if negative to black."""
        if colour is None or colour.type == "auto":
            return automatic
        if colour.type == "rgb":
            plain = bytes.fromhex(colour.rgb[-6:])
        else:
            listed = self.theme if colour.type == "theme" else self.indexed[:64]
            if not 0 <= colour.value < len(listed):
                return {64: BLACK, 65: WHITE}.get(colour.value, automatic)
            plain = listed[colour.value]
        end, share = 255 if colour.tint > 0 else 0, abs(colour.tint)
        return bytes(round(part + (end - part) * share) for part in plain.rjust(3, b"\0"))
