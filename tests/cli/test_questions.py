"""In a terminal, what a file leaves in doubt is asked, and the answers are kept beside it."""

import os
import pty
import subprocess
import sys

import pytest
from sheets import counts, saved, workbook
from support import run, write

import cardgen
from cardgen.cli import asking

ROWS = [["Name", "Text", "Veces"], ["Fox", "Bite.", 2], ["JOKER"], ["Owl", "Hoot.", 3]]
ROWS += [["Elk", "Run away.", 2], ["WILD"], ["Bat", "Hang.", 1]]
TOOLS = [["Recipe", "Bonus"], ["Lamp", "See the top card."], ["Net", "Catch a beast."]]
ANSWERED = {"Fox": 2, "Owl": 3, "Elk": 2, "WILD": 1, "Bat": 1}


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return saved(tmp_path, "zoo.xlsx", workbook(("Beasts", ROWS), ("Tools", TOOLS)))


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(asking, "has_a_terminal", lambda: True)


def test_three_questions_settle_a_workbook_for_good(book, terminal):
    asked = run("cards", book, input="n\nmaybe\ny\n2\n")
    assert "Lamp | See the top card." in asked.stderr
    assert "unsure-reading" not in asked.output
    assert counts(cardgen.load(book)) == ANSWERED
    assert "Type" not in run("build", book).output


def test_enter_leaves_a_question_open(book, terminal):
    assert "unsure-reading" in run("cards", book, input="\n\n\n").output
    assert [file.name for file in book.parent.iterdir()] == ["zoo.xlsx"]


def test_a_game_from_the_file_takes_the_answers(book, terminal):
    run("new", "game", "--from", book, input="n\ny\n2\n")
    game = cardgen.load("game")
    assert counts(game) == ANSWERED
    assert "unsure-reading" not in [finding.rule for finding in game.findings]


def test_an_answer_follows_its_row_and_never_hides_a_real_card(tmp_path):
    write(tmp_path, {"a.csv.cardgen.yaml": "is a card: {JOKER: no}"})
    head = "Name,Cost,Text\nFox,1,Bite.\nElk,2,Run.\n"
    assert "JOKER" not in counts(
        cardgen.load(saved(tmp_path, "a.csv", f"{head}JOKER,,\nOwl,1,Go."))
    )
    assert "JOKER" in counts(cardgen.load(saved(tmp_path, "a.csv", f"{head}JOKER,0,Be wild.")))


def test_a_mistake_among_the_answers_is_an_error_there(tmp_path):
    write(tmp_path, {"a.csv.cardgen.yaml": "is a card:\n  JOKER: perhaps"})
    assert "a.csv.cardgen.yaml:2" in run("cards", saved(tmp_path, "a.csv", "Name\nFox")).stderr


def test_a_clean_sheet_asks_nothing(tmp_path, terminal):
    result = run("cards", saved(tmp_path, "a.csv", "name,count\nFox,2\n"))
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("is_a_terminal", [True, False])
def test_it_asks_only_in_a_real_terminal(book, is_a_terminal):
    ours, theirs = pty.openpty()
    os.write(ours, b"n\ny\n2\n")
    # With its output in a pipe, as in CI, it must not ask even where it could read an answer.
    output = theirs if is_a_terminal else subprocess.DEVNULL
    command = [sys.executable, "-m", "cardgen", "cards", book]
    subprocess.run(command, stdin=theirs, stdout=output, stderr=output, timeout=60, check=True)
    os.close(ours), os.close(theirs)
    assert (counts(cardgen.load(book)) == ANSWERED) == is_a_terminal
