import pytest

from tests.reading.samples import saved
from workbench.reading import read


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Read text, bytes or a workbook as the file "f"."""
    monkeypatch.chdir(tmp_path)

    def load(content, **options):
        if isinstance(content, str):
            content = content.encode()
        (tmp_path / "f").write_bytes(content if isinstance(content, bytes) else saved(content))
        return list(read("f", **options))

    return load
