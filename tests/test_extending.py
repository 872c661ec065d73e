"""A check, an export target and an element each take one new file: those in the manual."""

import re
import shutil
import subprocess
import sys

from support import ROOT, make_game, write


def test_one_file_each(tmp_path):
    for folder in ("cardgen", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.zip"))
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    files = dict(re.findall(r"(?s)```python\n# (\S+)\n(.*?)```", page))
    assert len(files) == 3
    write(tmp_path, files)
    make_game(tmp_path, "[name: Ox, name: Heron]", front="draw: [{bar: 60%}]")

    def run(*arguments):
        command = [sys.executable, "-m", "cardgen", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    assert b"warning[short-name]" in run("check", "game")
    assert b"How much of it is filled." in run("schema", "template")
    assert b"--joiner" in run("export", "--help")
    run("export", "game", "--to", "names", "--joiner", "+")
    assert (tmp_path / "output/game/names/names.txt").read_text() == "Ox+Heron"
