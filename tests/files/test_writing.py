import os
import shutil
import stat
from pathlib import Path

import pytest

from workbench.errors import InputError
from workbench.files.safe_text import csv_text, printable
from workbench.files.writing import BackupWarning, refuse_overwrite, vet_output, write_file
from workbench.wording.messages import listing


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "audit.xlsx"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize("mishap", [KeyboardInterrupt, RuntimeError, BrokenPipeError])
@pytest.mark.parametrize("stage", [(shutil, "copymode"), (shutil, "copy2"), (Path, "replace")])
def test_an_interrupted_write_leaves_the_old_file_and_no_other(old, monkeypatch, stage, mishap):
    def fail(*_):
        raise mishap

    monkeypatch.setattr(*stage, fail)
    with pytest.raises(mishap):
        write_file(old, b"new")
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
    with pytest.warns(BackupWarning, match=r"link\.xlsx: .* kept as .*audit\.xlsx\.bak$"):
        write_file(link, b"new")
    assert old.with_name("audit.xlsx.bak").stat().st_mode & 0o777 == 0o640
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


def test_the_backup_outlives_a_ctrl_c_just_after_the_replacement(old, monkeypatch):
    def replace(draft, target):
        os.replace(draft, target)  # noqa: PTH105
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        write_file(old, b"new")
    assert [path.read_bytes() for path in sorted(old.parent.iterdir())] == [b"new", b"old"]


def test_backups_are_numbered_and_never_replaced(old):
    for content, ending in [(b"two", "bak"), (b"three", "bak2"), (b"four", "bak3")]:
        with pytest.warns(BackupWarning, match=rf"audit\.xlsx\.{ending}$"):
            write_file(old, content)
    kept = [path.read_bytes() for path in sorted(old.parent.iterdir())]
    assert kept == [b"four", b"old", b"two", b"three"]


@pytest.mark.parametrize("before", [b"", b"new"])
def test_an_empty_or_equal_file_needs_no_backup(old, before):
    old.write_bytes(before)
    write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"new"]


def test_a_read_only_file_on_windows_leaves_no_draft(old, monkeypatch):
    def as_on_windows(action):
        def guarded(*paths):
            if not paths[-1].stat().st_mode & stat.S_IWUSR:
                raise PermissionError(13, "Access is denied")
            return action(*paths)

        return guarded

    old.chmod(0o444)
    monkeypatch.setattr(Path, "replace", as_on_windows(Path.replace))
    monkeypatch.setattr(Path, "unlink", as_on_windows(Path.unlink))
    with pytest.raises(InputError, match="read-only"):
        write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_drive_without_inodes_tells_files_apart_by_name(old, monkeypatch):
    def without_inode(path, real=Path.stat, **options):
        mode, _, *rest = real(path, **options)
        return os.stat_result((mode, 0, *rest))

    puzzles = old.with_name("puzzles.csv")
    puzzles.write_bytes(b"old")
    monkeypatch.setattr(Path, "stat", without_inode)
    refuse_overwrite(old, [puzzles])
    with pytest.raises(InputError, match="this is the input"):
        refuse_overwrite(old, [puzzles, old.parent / ".." / old.parent.name / old.name])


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
