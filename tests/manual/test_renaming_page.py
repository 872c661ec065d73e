import re

from manual_pages import page

from cardgen import Reading
from cardgen.studio.workspace import Workspace, names


def test_the_rename_leaves_the_file_that_the_page_shows(tmp_path):
    before, after = re.findall(r"(?s)```csv\n(.*?)```", page("docs/renaming.md"))
    (file := tmp_path / "foxes.csv").write_text(before)
    workspace = Workspace(file, {}, Reading())
    request = names.Request("rename-card", next(iter(workspace.snapshot.cards)), "Ash Fox")
    preview = names.preview(workspace, request)
    assert len(preview["places"]) == 2
    names.carry_out(workspace, request, preview["stamp"], [0, 1], False)
    assert file.read_text() == after
