import os
import subprocess
import sys

import pytest
from support import errors, make_game, write

import cardgen
from cardgen.base.record import RECORD

SECOND_DECK = "  extra:\n    cards: [name: Owl]\n"


def two_decks(tmp_path):
    game = make_game(tmp_path)
    with (game / "game.yaml").open("a") as file:
        file.write(SECOND_DECK)
    return game


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_same_input_gives_the_same_bytes(bundled, tmp_path):
    """In a fresh process with other hashes, and in this one, which has built other games."""
    command = [sys.executable, "-m", "cardgen", "build", "heart-patient"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    here = bundled("heart-patient").build.manifest.parent
    assert contents(tmp_path / "output/heart-patient") == contents(here)


def test_a_rerun_removes_our_stale_files_and_none_of_the_users(tmp_path):
    game, output = two_decks(tmp_path), tmp_path / "output"
    cardgen.build(game, output)
    assert {"game-main.pdf", "game-extra.pdf"} < set(contents(output / "game"))
    write(output / "game", {"game-notes.pdf": "mine"})
    make_game(tmp_path)
    cardgen.build(game, output)
    assert set(contents(output / "game")) == {"game.pdf", "manifest.json", "game-notes.pdf", RECORD}


def test_a_failed_build_leaves_the_earlier_output(tmp_path):
    game = two_decks(tmp_path)
    before = contents(cardgen.build(game, tmp_path / "output").manifest.parent)
    write(game, {"cards.yaml": "- name: '{fyre}'"})
    errors(game)
    assert contents(tmp_path / "output/game") == before


def test_an_interrupted_build_leaves_the_earlier_output(tmp_path, monkeypatch):
    game = two_decks(tmp_path)
    before = contents(cardgen.build(game, tmp_path / "output").manifest.parent)
    write(game, {"cards.yaml": "- name: Changed"})
    synced = []

    def interrupt(descriptor):
        synced.append(descriptor)
        if len(synced) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        cardgen.build(game, tmp_path / "output")
    assert contents(tmp_path / "output/game") == before


def test_progress_counts_to_the_end(tmp_path):
    steps = []
    cardgen.build(
        two_decks(tmp_path), tmp_path / "output", progress=lambda *step: steps.append(step)
    )
    assert steps == [(1, 2), (2, 2)]
