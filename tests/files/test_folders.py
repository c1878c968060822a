import pytest

from workbench.errors import InputError
from workbench.files.writing import file_stems, write_folder


@pytest.mark.parametrize(
    ("label", "stem"),
    [
        ("../../etc/passwd", "1-etc-passwd"),
        ("C:\\a\x00b\n", "1-C-a-b"),
        ("CON", "1-CON"),
        ("..", "1"),
        ("Zoe\u0308 李 प्रिया", "1-Zoë-李-प्रिया"),
        ("x" * 500, "1-" + "x" * 40),
    ],
)
def test_a_label_never_becomes_a_path(label, stem):
    assert file_stems([label]) == [stem]


def test_names_are_distinct_and_sort_as_their_items():
    stems = file_stems(["Ada", "ada"] * 6)
    assert (stems[0], sorted({stem.lower() for stem in stems})) == (
        "01-Ada",
        [stem.lower() for stem in stems],
    )


def test_nothing_is_written_if_one_file_is_refused(tmp_path):
    files = {"a.txt": b"a", "pupils/b.txt": b"b"}
    write_folder(tmp_path / "new", files, force=False)
    assert (tmp_path / "new/pupils/b.txt").read_bytes() == b"b"
    (tmp_path / "new/a.txt").unlink()
    with pytest.raises(InputError, match=r"b\.txt: it exists .*--force"):
        write_folder(tmp_path / "new", files, force=False)
    with pytest.raises(InputError, match="this is the input"):
        write_folder(tmp_path / "new", files, [tmp_path / "new/pupils/b.txt"], force=True)
    with pytest.raises(InputError, match="it is a folder"):
        write_folder(tmp_path / "new", {"a.txt": b"a", "pupils": b""}, force=True)
    assert not (tmp_path / "new/a.txt").exists()


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "a").touch()
    with pytest.raises(InputError, match="a: cannot be made a folder"):
        write_folder(tmp_path / "a", {"b": b""}, force=True)
