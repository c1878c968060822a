from workbench.excel.audit.text_box import flowed
from workbench.wording.frames import Section

SHORT, LONG = Section("Result", "r1c1 is 2."), Section("Why", "Then r1c1 is not 3.\n" * 30)


def shown(sections, height):
    """The text of each box, and the size of its type."""
    left, right, needed = flowed(sections, (200, 200), height, "\n")
    assert needed <= height
    return *("".join(text for text, _ in runs) for runs in (left, right)), left[0][1]["font_size"]


def test_a_box_ends_with_a_section_if_it_can():
    assert shown([LONG, SHORT], 700) == (f"Why\n{LONG.text.strip()}", "Result\nr1c1 is 2.", 11)


def test_text_shrinks_to_fit_and_is_cut_only_as_a_last_resort():
    left, right, size = shown([LONG, SHORT], 300)
    assert ((left + right).count("is not 3."), size < 11) == (30, True)
    assert shown([LONG, SHORT], 150)[1].endswith("The Log has the rest.\n\nResult\nr1c1 is 2.")
