"""The page of a pack that tells the teacher what to do with each file."""

from collections.abc import Collection, Sequence

from workbench.report.leaflet import Block, Heading, Leaflet, Listing, Paragraph
from workbench.wording import SUMMARIES
from workbench.wording import pack as say


def guide(
    technique: str, about: str, files: Collection[str], notes: Sequence[str], names: Sequence[str]
) -> Leaflet:
    """`names` are the pupils', in order. Only the `files` that the pack has are explained."""
    uses = {
        name: use for name, use in say.USES.items() if any(each.startswith(name) for each in files)
    }
    blocks: list[Block] = [Paragraph(SUMMARIES[technique]), Paragraph(about)]
    blocks += [Heading(say.FILES_HEAD), *(Paragraph(use, name) for name, use in uses.items())]
    if f"{say.WORKBOOKS}/" in uses:
        blocks += [
            Heading(say.MARKING_HEAD),
            Paragraph(say.MARKING),
            Paragraph(say.MARKING_COMMAND),
        ]
    if notes:
        blocks += [Heading(say.NOTES_HEAD), *map(Paragraph, notes)]
    entries = [f"{number}. {name}" for number, name in enumerate(names, 1)]
    return Leaflet(say.title(technique), [*blocks, Heading(say.CLASS_HEAD), Listing(entries)])
