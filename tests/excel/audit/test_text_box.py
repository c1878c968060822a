from workbench.excel.audit.text_box import fitted
from workbench.excel.wrapping import height_of
from workbench.wording.frames import Section


def test_text_shrinks_to_fit_and_is_cut_only_as_a_last_resort():
    short, long = Section("Result", "r1c1 is 2."), Section("Why", "Then r1c1 is not 3. " * 40)
    assert fitted([short], 300, 300) == ([short], 13)
    sections, size = fitted([long, short], 300, 330)
    assert sections == [long, short]
    assert size < 13
    (cut, kept), size = fitted([long, short], 300, 150)
    assert kept == short
    assert cut.text.endswith("The Log has the rest.")
    assert height_of(cut.text, 300, size) < 150
