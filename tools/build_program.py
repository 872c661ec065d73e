"""Build the program that needs no Python, for this system, as an archive.

usage: python tools/build_program.py [FOLDER]

The archive goes in FOLDER, or else in dist/. It needs `pip install -e '.[program]'`.
"""

import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import PyInstaller.__main__
from program.contents import ROOT

from cardgen.base.version import __version__
from cardgen.cli.program import COMMAND, LAUNCHER

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def freeze(scratch: Path) -> Path:
    """A folder, since a single file would unpack itself at every start."""
    made = scratch / "made"
    places = ["--distpath", str(made), "--workpath", str(scratch / "work")]
    PyInstaller.__main__.run(
        [*places, "--log-level=WARN", str(ROOT / "tools/program/cardgen.spec")]
    )
    folder = scratch / f"cardgen-{__version__}-{_SYSTEM}-{platform.machine().lower()}"
    if _SYSTEM == "macos":
        folder.mkdir()
        shutil.move(made / f"{LAUNCHER}.app", folder)
    else:
        shutil.move(made / COMMAND, folder)
    shutil.move(made / "LICENCES.txt", folder)
    return folder


def pack(folder: Path, to: Path) -> Path:
    to.mkdir(parents=True, exist_ok=True)
    archive = to / (folder.name + (".tar.gz" if _SYSTEM == "linux" else ".zip"))
    if _SYSTEM == "linux":
        with tarfile.open(archive, "w:gz", compresslevel=6) as members:
            members.add(folder, folder.name)
    elif _SYSTEM == "macos":
        # Python's zips lose the links inside an app.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(to / folder.name), "zip", folder.parent, folder.name)
    return archive


def main() -> None:
    to = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist"
    with tempfile.TemporaryDirectory() as scratch:
        print(pack(freeze(Path(scratch).resolve()), to))


if __name__ == "__main__":
    main()
