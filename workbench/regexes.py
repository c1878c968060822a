"""Regular expressions that are compiled when they are first used.

The readers have dozens, and any one file needs few of them. To compile them all on import adds
some 10 ms to every command.
"""

import re
from typing import cast


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, put off. Call the result's own methods: `re`'s functions do not take it."""
    return cast("re.Pattern[str]", _Uncompiled(pattern, flags))


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self._source = pattern, flags

    def __getattr__(self, name: str) -> object:
        method = getattr(re.compile(*self._source), name)
        setattr(self, name, method)  # From now on it is found without this call.
        return method
