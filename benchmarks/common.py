"""What the benchmarks share: the options, a measured process, and a table."""

import compileall
import os
import subprocess
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path
from typing import NamedTuple

import workbench

WORKBENCH = [sys.executable, "-m", "workbench"]
PEER_HEADER = ["Work", "Peer", "Target", "Ours", "Theirs", "Ratio"]


class Cost(NamedTuple):
    cpu: float  # Seconds, with those of its own children.
    wall: float
    megabytes: float  # Peak resident memory.
    code: int


def options(description, limit=True):
    """The parser of the options that every benchmark takes, to which one may add its own."""
    parser = ArgumentParser(description=description, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument(
        "--data",
        type=_folder,
        metavar="FOLDER",
        help="the folder of public collections, which docs/reference/figures.md lists",
    )
    if limit:
        parser.add_argument(
            "--limit",
            type=positive,
            metavar="N",
            help="a quick trial, with at most N puzzles and N repeats in each measurement",
        )
    return parser


def _folder(text):
    if not Path(text).is_dir():
        raise ArgumentTypeError(f"{text} is not a folder")
    return Path(text)


def positive(text):
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not a whole number of 1 or more")
    return int(text)


def compile_package():
    """Compile the checkout, as installing does, so that no measured process has to."""
    compileall.compile_dir(Path(workbench.__file__).parent, quiet=1)


def write_list(path, grids):
    with path.open("w") as file:
        file.writelines(f"{grid}\n" for grid in grids)
    return path


def measure(command, stdin=os.devnull, stdout=os.devnull, **popen):
    """Run a command to its end, from and to the named files. Needs a Unix system."""
    with Path(stdin).open("rb") as source, Path(stdout).open("wb") as sink:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=sink, **popen)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, wall, megabytes, process.returncode)


def table(header, lines):
    """Print a Markdown table, each line as soon as it is measured."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for line in lines:
        print(f"| {' | '.join(map(str, line))} |", flush=True)
    print()
