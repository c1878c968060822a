import csv

from workbench.techniques import CATALOGUE


def test_the_catalogue_is_listed_in_order_with_its_sets(run):
    rows = list(csv.DictReader(run("techniques", "--format", "csv").out.splitlines()))
    assert [row["id"] for row in rows] == list(CATALOGUE)
    assert [row["id"] for row in rows if row["set"] == "classic"] == [
        "naked-pair",
        "pointing",
        "claiming",
    ]
    assert '"1 of 2" pair' in run("techniques").out
