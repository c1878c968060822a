import os
from pathlib import Path

import pytest

from workbench.errors import InputError
from workbench.files import vet_output, write_file, writing
from workbench.text import counted, csv_text, listing, printable


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "audit.xlsx"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize("mishap", [KeyboardInterrupt, RuntimeError, BrokenPipeError])
def test_an_interrupted_write_leaves_the_old_file_and_no_draft(old, mishap):
    def write():
        with writing(old) as stream:
            stream.write(b"half")
            raise mishap

    with pytest.raises(mishap):
        write()
    assert [(path, path.read_bytes()) for path in old.parent.iterdir()] == [(old, b"old")]


@pytest.mark.parametrize(
    ("error", "advice"),
    [(PermissionError(13, "Denied"), "open in Excel"), (OSError(28, "No space left"), "no space")],
)
def test_a_file_that_cannot_be_replaced_is_kept(old, monkeypatch, error, advice):
    def refuse(*_):
        raise error

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(InputError, match=advice):
        write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name == "nt", reason="needs Unix links and permissions")
def test_a_link_and_its_targets_permissions_survive(old):
    old.chmod(0o640)
    link = old.with_name("link.xlsx")
    link.symlink_to(old)
    write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="folder does not exist"):
        write_file(tmp_path / "absent" / "audit.json", b"")


def test_an_output_is_vetted_before_the_work(old):
    with pytest.raises(InputError, match="this is the input"):
        vet_output(old.parent / "." / old.name, ["1" * 300, old])
    with pytest.raises(InputError, match="it is a folder"):
        vet_output(old.parent, [])
    with pytest.raises(InputError, match="folder does not exist"):
        vet_output(old / "under.json", [])


def test_text_cannot_steer_a_terminal_or_run_as_a_formula():
    assert printable("a\x1b[2J\u202eé") == "a\\x1b[2J\\u202eé"
    assert [csv_text(text) for text in ("=1+1", " @x", "a=b")] == ["'=1+1", "' @x", "a=b"]


def test_words_join_as_in_english():
    assert [listing(range(count)) for count in range(4)] == ["", "0", "0 and 1", "0, 1 and 2"]
    assert (counted(1, "step"), counted(1200, "step")) == ("1 step", "1,200 steps")
