import shlex

from manual_pages import examples
from support import run, write

PAGE = "docs/ruleset-in-python.md"


def test_the_pages_files_play_as_it_shows(tmp_path, monkeypatch):
    game, cards = examples(PAGE, "yaml")
    rules, described = examples(PAGE, "python")
    command, _, shown = examples(PAGE, "console")[0].partition("\n")
    monkeypatch.chdir(tmp_path)
    folder = write(tmp_path / "pearl-dive", {"game.yaml": game, "cards.yaml": cards})
    write(folder, {"rules.py": rules})
    assert run(*shlex.split(command)[2:]).stdout == shown
    for code in rules, described:
        write(folder, {"rules.py": code})
        assert run("simulate", folder, "--allow-code", "--invariants", "--games", 3).exit_code == 0
