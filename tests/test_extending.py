"""A check, an export target and an element each take one new file: those in the manual."""

import re
import shutil
import subprocess
import sys

from support import ROOT, make_game, write

SCRIPT = """
from cardgen.cli.main import cardgen
for line in "check game", "schema template", "export --help", "export game --to names --joiner +":
    try:
        cardgen(line.split())
    except SystemExit as exit:
        assert not exit.code
"""


def test_one_file_each(tmp_path):
    for folder in ("cardgen", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.zip"))
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    files = dict(re.findall(r"(?s)```python\n# (\S+)\n(.*?)```", page))
    assert len(files) == 3
    write(tmp_path, files)
    make_game(tmp_path, "[name: Ox, name: Heron]", front="draw: [{bar: 60%}]")
    told = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path)
    assert b"warning[short-name]" in told
    assert b"How much of it is filled." in told
    assert b"--joiner" in told
    assert (tmp_path / "output/game/names/names.txt").read_text() == "Ox+Heron"
