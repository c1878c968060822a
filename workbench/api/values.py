"""What a command needs beside its job: the types of its options, and early checks on its paths."""

from workbench.files.writing import Paper, format_of, vet_output, without_lock_files, write_file
from workbench.grid import NameStyle, Puzzle, Shape, Unreadable

__all__ = [
    "NameStyle",
    "Paper",
    "Puzzle",
    "Shape",
    "Unreadable",
    "format_of",
    "vet_output",
    "without_lock_files",
    "write_file",
]
