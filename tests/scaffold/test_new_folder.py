import itertools
import os

import pytest
from support import run, write

STARTS = {
    ".git/HEAD": "ref: refs/heads/main",
    ".DS_Store": "x",
    ".gitignore": "*.log",
    "README.md": "# Mine",
    "LICENSE": "Mine",
}


def test_a_new_repository_takes_a_game_and_keeps_its_files(tmp_path):
    assert run("new", write(tmp_path, STARTS)).exit_code == 0
    assert {name: (tmp_path / name).read_text() for name in STARTS} == STARTS
    assert run("check", tmp_path).exit_code == 0


@pytest.mark.parametrize("name", ["notes.txt", "cards.csv", "templates/card.yaml", "game.yaml"])
def test_a_folder_with_other_work_is_refused(tmp_path, name):
    result = run("new", write(tmp_path, {name: "mine"}))
    assert (result.exit_code, "already there" in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


@pytest.mark.parametrize("step", [0, 3, 8])
def test_an_interruption_leaves_nothing(tmp_path, monkeypatch, step):
    count, replace = itertools.count(), os.replace

    def interrupted(source, target):
        replace(source, target)
        if str(tmp_path) in str(target) and next(count) == step:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", interrupted)
    assert run("new", tmp_path / "games/beasts").exit_code == 1
    assert list(tmp_path.iterdir()) == []
    assert run("new", tmp_path / "games/beasts").exit_code == 0


def test_what_a_killed_try_left_is_finished(tmp_path):
    run("new", tmp_path)
    (tmp_path / "game.yaml").unlink()
    assert (run("new", tmp_path).exit_code, run("check", tmp_path).exit_code) == (0, 0)


def test_a_new_games_schemas_are_known_as_ours(tmp_path):
    run("new", tmp_path)
    write(tmp_path, {"game.yaml": "format: 1\ndecks: {main: {cards: [], fields: {age: integer}}}"})
    result = run("schema", "cards", tmp_path, "-o", tmp_path / ".schemas")
    assert (result.exit_code, result.stderr) == (0, "")
    assert '"age"' in (tmp_path / ".schemas/cards-main.json").read_text()
