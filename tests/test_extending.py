"""A check, an export target and an element each take one new file."""

import shutil
import subprocess
import sys

from support import ROOT, make_game, write

NEW_FILES = {
    "checks/rules/short_name.py": '''
        from cardgen.checks.rule import rule

        @rule("short-name", "data")
        def check(subject):
            """A name is short."""
            return (subject.about(c, "name", "short") for c in subject.cards if len(c.name) < 4)
        ''',
    "output/export/targets/names.py": """
        from cardgen.output.export.job import target

        @target("names")
        def write(job):
            yield "names.txt", " ".join(card.name for card in job.counts).encode()
        """,
    "layout/elements/blank.py": """
        from cardgen.layout import properties
        from cardgen.layout.box import Box
        from cardgen.graphics.frame import Frame

        class Blank(Box):
            kind = "blank"
            properties = {"blank": properties.points}

            def lay_out(self, room):
                return Frame(*room.size(0, self.values["blank"]))
        """,
}


def test_one_file_each(tmp_path):
    for folder in ("cardgen", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    write(tmp_path / "cardgen", NEW_FILES)
    make_game(tmp_path, front="draw: [{blank: 2mm}]")

    def run(*arguments):
        command = [sys.executable, "-m", "cardgen", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    assert b"warning[short-name]" in run("check", "game")
    assert b" names," in run("export", "--help")
    run("export", "game", "--to", "names")
    assert (tmp_path / "output/game/names/names.txt").read_text() == "Fox"
