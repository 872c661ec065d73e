"""The pages on checking, translating and Python show what the program prints."""

import pytest
from manual_pages import examples, follow
from support import write


@pytest.mark.parametrize("name", ["checking", "house-rules", "limits", "translating"])
def test_a_page_shows_what_its_commands_print(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert follow(name, tmp_path, shown_only=True)


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"cards.csv": examples("docs/python.md", "csv")[0]})
    for script in examples("docs/python.md", "python"):
        exec(script, {"__name__": "__main__"})
    assert [capsys.readouterr().out] == examples("docs/python.md", "text")
