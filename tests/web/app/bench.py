"""A person's hands and eyes on the app's grid."""

import re

from workbench.web.app.setup import EXAMPLES

EASY, SMALL, MISPRINTED = (
    next(each["givens"] for each in EXAMPLES if word in each["label"])
    for word in ("easy", "small", "misprint")
)

_PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""
_COPY = """() => {
  const clipboardData = new DataTransfer();
  document.activeElement.dispatchEvent(new ClipboardEvent("copy", {clipboardData, bubbles: true}));
  return clipboardData.getData("text/plain");
}"""
_DROP = """([name, text, times]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text.repeat(times)], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


class Bench:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, name):
        return self.page.get_by_role("gridcell", name=re.compile(f"^{name},"))

    def said(self, name):
        """What a screen reader says of a cell."""
        return self.cell(name).get_attribute("aria-label").removeprefix(f"{name}, ")

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def write(self, name, *keys):
        self.cell(name).click()
        self.press(*keys)

    def paste(self, text):
        self.page.evaluate(_PASTE, text)

    def copy(self):
        return self.page.evaluate(_COPY)

    def drop(self, name, text, times=1):
        self.page.evaluate(_DROP, [name, text, times])

    def grades(self, count):
        """The trail's grades, oldest first, once there are so many."""
        judged = "document.querySelectorAll('.trail li[data-grade]')"
        self.page.wait_for_function(f"count => {judged}.length === count", arg=count)
        return self.page.evaluate(f"[...{judged}].map(each => each.dataset.grade).reverse()")


def solving(page):
    """Go on to Solve."""
    bench = Bench(page)
    bench.button("Solve").click()
    return bench
