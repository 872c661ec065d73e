import pytest
from support import run, write
from written import CARDS, TABLE

RULES = """
players: 2
setup: [deal: 2]
rounds: 1
score: gold
turn:
  - {choose: card in hand, do: [{move: card, to: board}]}
  - {choose: n in range(2), do: [{change: gold, by: n + roll(50)}]}
"""


@pytest.fixture
def play(tmp_path):
    write(tmp_path, {"cards.csv": CARDS, "rules.yaml": RULES + TABLE})
    command = "play", tmp_path / "cards.csv", "--rules", tmp_path / "rules.yaml", "--bot", "random"
    return lambda *keys: run(*command, "--seed", 1, input="\n".join([*keys, ""])).stdout


def test_the_table_is_shown_once_a_turn_and_on_request(play):
    assert [play(*keys).count("(you)") for keys in (["1", "q"], ["1", "t", "q"])] == [1, 2]


def test_a_card_is_explained_once_and_on_request(play):
    assert [play(*keys).count("Elk: beast") for keys in (["1", "q"], ["c", "q"])] == [1, 2]


def test_undo_gives_the_game_that_the_other_choice_would_have(play):
    undone, direct = play("1", "u", "2", "1"), play("2", "1")
    assert "Your last choice is undone." in undone
    assert undone.partition("Seat 1: choose 0")[2] == direct.partition("Seat 1: choose 0")[2] != ""
    assert "board: Elk" in direct and "board: Elk" not in play("1", "1")


def test_help_and_mistakes(play):
    told = play("h", "u", "9")
    assert all(
        each in told for each in ("u  Undo", "nothing to undo", "from 1 to 2", "left the game")
    )
