"""The pages on checking, translating and Python show what the program prints."""

import re
import shlex

import pytest
from manual_pages import examples, page
from support import run, write

BLOCK = re.compile(r"(?:`([\w/.-]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def follow(name, folder):
    """Saves each block that comes after a file's name, and yields each command with its output."""
    for file, language, block in BLOCK.findall(page(f"docs/{name}.md")):
        if language == "console":
            command, _, shown = block.partition("\n")
            yield shlex.split(command)[2:], shown
        elif file:
            write(folder, {file: block})


@pytest.mark.parametrize("name", ["checking", "house-rules", "limits", "translating"])
def test_a_page_shows_what_its_commands_print(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    pairs = [(run(*words).output, shown) for words, shown in follow(name, tmp_path)]
    assert pairs
    for printed, shown in pairs:
        assert printed == shown


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"cards.csv": examples("docs/python.md", "csv")[0]})
    for script in examples("docs/python.md", "python"):
        exec(script, {"__name__": "__main__"})
    assert [capsys.readouterr().out] == examples("docs/python.md", "text")
