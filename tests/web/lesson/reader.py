"""Read a lesson page as a person does, and work out from the saved log what it should show."""

import json
import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

from tests.support import sample
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.report import Report
from workbench.web.lesson import lesson_page

PROJECTOR = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}
INVALID = "11..........2.2."
NESTED = ("what-if", "naked-single")  # With so little allowed, its guesses have guesses in them.

# The cell under a drawn digit is found from where it stands, not from what the script calls it.
_LOOK = """() => {
  const grids = [...document.querySelectorAll(".board")].map((board) => {
    const size = board.querySelectorAll("tbody tr").length;
    const read = (selector) => [...board.querySelectorAll(selector)].map((each) => {
      const place = each.getAttribute("transform").match(/[\\d.]+/g);
      const [x, y] = place.map((at) => 1 + (at / 100 | 0));
      return `r${y}c${x}=${each.textContent.match(/[\\dA-G]/)}`;
    });
    const spoken = [...board.querySelectorAll("tbody td")].map((cell, at) => {
      const name = `r${1 + (at / size | 0)}c${1 + at % size}`;
      const digits = cell.textContent.replace(/\\w removed earlier/g, "").match(/[\\dA-G]/g) ?? [];
      return digits.map((digit) => `${name}=${digit}`);
    });
    const struck = read(".removed, .excluded, .refuted");
    return [read(".digit"), read(".mark:not(.earlier)"), struck, spoken.flat()];
  });
  const panel = document.getElementById("panel");
  const lines = [...document.querySelectorAll("#sentence > :not(.abridgement)")];
  const text = lines.map((line) => line.textContent).join("").trim();
  const [anchor] = location.hash.slice(1).split("&");
  return [anchor, text, panel.scrollHeight <= panel.clientHeight, grids];
}"""

# Many presses in one call spare the browser from painting each slide.
_WALK = f"""([key, times]) => JSON.stringify(Array.from({{ length: times }}, () => {{
  document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key, bubbles: true }}));
  return ({_LOOK})();
}}))"""


class Grid(NamedTuple):
    """Sets of candidates such as `r2c7=5`. `spoken` is all that the screen reader's table has."""

    digits: set
    marks: set
    struck: set
    spoken: set


class View(NamedTuple):
    anchor: str
    text: str
    fits: bool
    grids: list


class Reader:
    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.look()

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()
        return self.look()

    def follow(self, link, anchor):
        """Click a link, and wait for the page to answer the new address."""
        self.page.evaluate(
            "window.moved = new Promise(go => addEventListener('hashchange', go)); 0"
        )
        self.click(link, "link")
        self.page.evaluate("window.moved.then(() => 0)")
        assert self.look().anchor == anchor

    def look(self):
        return self.walk("Shift", 1)[0]

    def walk(self, key, times):
        """What is shown after each of so many presses of a key."""
        return [
            View(anchor, text, fits, [Grid(*map(set, grid)) for grid in grids])
            for anchor, text, fits, grids in json.loads(self.page.evaluate(_WALK, [key, times]))
        ]

    def text(self, selector):
        """The words of an element, or None if it is hidden."""
        element = self.page.locator(selector)
        return " ".join(element.text_content().split()) if element.is_visible() else None

    def count(self, selector):
        return self.page.locator(f"#boards {selector}").count()


@cache
def report_of(name, techniques="all", order="easiest"):
    """The report on a sample, or on a puzzle that is written out."""
    return Report(explain(Puzzle(name) if "." in name else sample(name), techniques, order))


def first(report, technique):
    """The anchor of a technique's first move."""
    return f"move-{[move.technique for move in report.log.moves].index(technique) + 1}"


def slides_of(report, names="rc"):
    data = re.search(r'application/json">(.*?)</script>', lesson_page(report, names))[1]
    return json.loads(data)["slides"]


def candidates(grid):
    size = int(len(grid) ** 0.5)
    return {f"r{at // size + 1}c{at % size + 1}={x}" for at, x in enumerate(grid) if x != "."}


def outside(marks, digits):
    """The marks that are not in a cell with one of the digits."""
    cells = {each[:4] for each in digits}
    return {each for each in marks if each[:4] not in cells}


def replayed(report):
    """For each anchor, the digits, marks and struck candidates due by the log's format 1 alone."""
    log, size = report.to_dict(), report.puzzle.size
    filled = candidates(log["puzzle"])
    live = {each for digit in range(size) for each in candidates(str(digit + 1) * size**2)}
    due, scopes = {"start": (filled, set(), set())}, []

    def note(anchor, added, struck):
        due[anchor] = filled | added, outside(live, filled | added), struck

    for number, group in groupby(log["steps"], lambda step: step["move"]):
        steps, part = list(group), 0
        if assumed := steps[0].get("candidate"):
            story = {each for step in steps for each in step.get("place", [])}
            note(
                f"move-{number}",
                {assumed} | (set() if "fallback" in steps[0] else story),
                {assumed},
            )
        else:
            placed = set(steps[0].get("place", []))
            removed = {each for step in steps for each in step.get("remove", [])}
            note(f"move-{number}", placed, set() if placed else removed)
        for step in steps:
            placed, removed = set(step.get("place", [])), set(step.get("remove", []))
            if step["kind"] == "assume":
                placed = {step["candidate"]}
                scopes.append((placed, filled, live - placed))
            if assumed and step["technique"] != "exclusion":
                part += 1
                struck = scopes[-1][0] if step["kind"] == "contradiction" else removed
                note(f"move-{number}.{part}", placed, set() if placed else struck)
            filled, live = filled | placed, live - removed
            if step["kind"] == "contradiction" and scopes:
                _, filled, live = scopes.pop()
    note("end", set(), set())
    return due
