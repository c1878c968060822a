"""`workbench techniques`: list the catalogue."""

from workbench.api.explaining import TECHNIQUE_COLUMNS, technique_rows
from workbench.cli import options
from workbench.cli.terminal.tables import print_rows


def command(form: options.Formatted = "table") -> None:
    """List the techniques, easiest first.

    `id` is what --techniques takes. `set` is the smallest of singles, classic and all that
    allows the technique.
    """
    print_rows(TECHNIQUE_COLUMNS, technique_rows(), form)
