"""The height of wrapped text."""

from workbench.excel.wrapping import height_of, row_height


def test_words_wrap_whole_and_each_line_break_counts():
    line = height_of("", 70, 10)
    assert height_of("abcdef abcdef abcdef", 70, 10) == 3 * line
    assert height_of("a\n\nb", 70, 10) == 3 * line
    assert height_of("abc", 1, 10) == 3 * line


def test_a_row_allows_for_a_wider_font_and_keeps_to_excels_limit():
    text = "1" * 36
    assert row_height(text, 40, {"font_name": "Courier New"}) > row_height(text, 40, {})
    assert row_height(text * 100, 40, {}) == 409
