"""The command line: arguments, progress and exit codes. Each command is a module of its name."""

import gc
import sys
from collections.abc import Sequence

__all__ = ["main"]

_INTERRUPTED = 130  # What a shell reports of any program that Ctrl-C has stopped.


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit with its code."""
    gc.set_threshold(250_000)  # Modules, batches and logs are many objects, and no garbage.
    try:
        from workbench.cli import program  # Imported here, so that Ctrl-C is quiet while it loads.

        program.main(arguments)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
