"""`workbench techniques`: list the catalogue."""

from workbench.cli import options
from workbench.cli.options import Format
from workbench.cli.terminal.tables import print_rows
from workbench.techniques import CATALOGUE, choose
from workbench.wording import SUMMARIES

_COLUMNS = ("id", "name", "family", "set", "summary")


def command(form: options.Formatted = Format.table) -> None:
    """List the techniques, easiest first.

    `id` is what --techniques takes. `set` is the smallest of singles, classic and all that
    allows the technique.
    """
    sets = {name: choose(name) for name in ("singles", "classic", "all")}
    rows = (
        (
            key,
            row.name,
            row.family,
            next(name for name in sets if key in sets[name]),
            SUMMARIES[key],
        )
        for key, row in CATALOGUE.items()
    )
    print_rows(_COLUMNS, rows, form)
