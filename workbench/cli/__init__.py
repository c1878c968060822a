"""The command line: arguments, progress and exit codes. Each command is a module of its name."""

from workbench.cli.app import main

__all__ = ["main"]
