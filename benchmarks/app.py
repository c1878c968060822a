"""Time the app in Chromium, served and as a single file: its start, its moves and a long job."""

import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import workbench
from benchmarks.browsers import launched, serving
from benchmarks.common import WORKBENCH, compile_package, options, table

SAMPLES = Path(__file__).parent.parent / "samples"
PUZZLES = ("easy.txt", "pairs.txt", "chains.txt")
STARTS = 5

# Times are taken in the page, so that they leave out what it costs to drive the browser.
_WATCH = """
window.seen = { moves: [], longest: 0 };
let pressed = 0;
addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
new MutationObserver(() => {
  if (document.querySelector("[role=gridcell]")) seen.grid ??= performance.now();
  if (document.querySelector("#puzzle .good")) seen.verdict ??= performance.now();
  if (document.querySelectorAll(".trail li[data-grade]").length > seen.moves.length)
    seen.moves.push(performance.now() - pressed);
}).observe(document, { subtree: true, childList: true, attributes: true });
new PerformanceObserver((tasks) => {
  seen.longest = Math.max(seen.longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
"""


@contextmanager
def opened(browser, address, puzzle):
    """A page with an empty store and cache, once it shows the puzzle's verdict."""
    with browser.new_page() as page:
        page.set_default_timeout(300_000)
        page.add_init_script(_WATCH)
        page.goto(f"{address}#puzzle={puzzle.givens}")
        page.wait_for_selector("#puzzle .good")
        yield page


def start(browser, address, puzzle):
    """Seconds until the grid stands, and until the engine has given its first verdict."""
    with opened(browser, address, puzzle) as page:
        return page.evaluate("[seen.grid / 1000, seen.verdict / 1000]")


def served_start(browser, puzzle):
    """The same, but from the start of the command."""
    began = time.time()
    with serving() as served, opened(browser, served.url, puzzle) as page:
        times = page.evaluate("[seen.grid, seen.verdict].map((t) => performance.timeOrigin + t)")
    return [each / 1000 - began for each in times]


def moves(browser, address, puzzle, limit):
    """Milliseconds from each key to its judgement. Reading order makes many moves leaps."""
    solution = workbench.solve(puzzle)
    blanks = [cell for cell, mark in enumerate(puzzle.givens) if mark == "."][:limit]
    with opened(browser, address, puzzle) as page:
        page.get_by_role("button", name="Solve", exact=True).click()
        for done, cell in enumerate(blanks):
            page.locator("#solve [role=gridcell]").nth(cell).click()
            page.keyboard.press(solution[cell])
            page.locator(".trail li[data-grade]").nth(done).wait_for(state="attached")
        return page.evaluate("seen.moves")


def longest_freeze(browser, address, puzzle, pupils):
    """Milliseconds of the page's longest task while a pack is made. Under 50 shows as 0."""
    with opened(browser, address, puzzle) as page:
        page.get_by_role("button", name="Class", exact=True).click()
        page.locator("#packing textarea").fill("\n".join(f"Ann {n}" for n in range(pupils)))
        page.evaluate("seen.longest = 0")
        page.get_by_role("button", name="Make the pack").click()
        page.wait_for_selector("#packing .good")
        return page.evaluate("seen.longest")


def rows(browser, served, single, limit):
    puzzles = [workbench.read(SAMPLES / name)[0] for name in PUZZLES][:limit]
    first, addresses, runs = puzzles[0], (served, single.as_uri()), range(limit or STARTS)
    starts = (
        [served_start(browser, first) for _ in runs],
        [start(browser, single.as_uri(), first) for _ in runs],
    )
    grid, verdict = ([f"{median(run[at] for run in way):.1f} s" for way in starts] for at in (0, 1))
    yield "Size", "", f"{single.stat().st_size / 1e6:.1f} MB", "16 MB"
    yield "The grid takes typing", *grid, "2 s; at once"
    yield "The first verdict", *verdict, "2 s; 5 s"
    judged = [
        sorted(time for puzzle in puzzles for time in moves(browser, address, puzzle, limit))
        for address in addresses
    ]
    slow = (f"{times[len(times) * 95 // 100]:.0f} ms" for times in judged)
    yield f"95% of {len(judged[0])} moves are judged", *slow, "100 ms; 250 ms"
    freezes = (longest_freeze(browser, address, first, limit or 30) for address in addresses)
    yield "The longest task during a job", *(f"{each:.0f} ms" for each in freezes), "no freeze"


def main():
    parser = options(__doc__)
    parser.add_argument("--file", type=Path, help="a single file that is built already")
    arguments = parser.parse_args()
    compile_package()
    with TemporaryDirectory() as scratch, launched() as browser, serving() as served:
        single = (arguments.file or Path(scratch, "workbench.html")).resolve()
        if not arguments.file:
            subprocess.run([*WORKBENCH, "app", "-o", single], check=True, stdout=subprocess.DEVNULL)
        header = ["Measure", "Served", "Single file", "Targets"]
        table(header, rows(browser, served.url, single, arguments.limit))


if __name__ == "__main__":
    main()
