"""Have LibreOffice work out every formula of some workbooks afresh, and save the results."""

import shutil
import subprocess
from pathlib import Path

PROGRAM = shutil.which("soffice") or shutil.which("libreoffice")

# Left alone, LibreOffice shows the values that the file stores. Mode 0 is "always recalculate".
_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
</item>
</oor:items>
"""


def converted(paths, folder, suffix, *more):
    """The workbooks, recalculated and saved under `folder` as files of that suffix, in order."""
    paths, folder = [Path(path).resolve() for path in paths], Path(folder).resolve()
    made = [folder / "office-output" / f"{path.stem}.{suffix}" for path in paths]
    assert len(set(made)) == len(made), "the workbooks need different names"
    for stale in made:
        stale.unlink(missing_ok=True)
    profile = folder / "office-profile"
    (profile / "user").mkdir(parents=True, exist_ok=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_SETTINGS, "utf-8")
    options = ["--headless", *more, "--convert-to", suffix, "--outdir", made[0].parent]
    command = [PROGRAM, f"-env:UserInstallation={profile.as_uri()}", *options, *paths]
    done = subprocess.run(command, capture_output=True, check=True, timeout=900)
    assert all(path.exists() for path in made), done.stdout + done.stderr
    return made
