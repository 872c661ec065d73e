import pytest
from support import run

import cardgen


def test_a_replay_is_the_same_game_as_in_the_run():
    outcomes = [
        run("replay", "heart-patient", "--number", n).stdout.splitlines()[-1] for n in (1, 2)
    ]
    lengths = [int(line.rstrip(".").split()[-1]) for line in outcomes]
    assert set(cardgen.simulate("heart-patient", 2).length.counts) == set(lengths)


@pytest.mark.parametrize("game", ["critical-care", "heart-patient"])
def test_a_person_can_play_to_the_end_or_quit(game):
    options = "play", game, "--seed", 3, "--players", 2
    assert "Outcome:" in run(*options, input="nonsense\n" + "1\n" * 999).stdout
    assert "left the game" in run(*options, input="q\n").stdout


def test_the_table_is_shown_for_each_turn_and_heading_and_each_card_is_explained_once():
    options = "play", "critical-care", "--seed", 4, "--players", 1
    # Nothing is played or stored, so Monday has three choices, and the fourth is Tuesday's.
    lines = run(*options, input="1\n1\n1\nq\n").stdout.splitlines()
    tables = [line.split(", ")[0] for line in lines if line.startswith("Round") and ": day" in line]
    assert tables == ["Round 1: day Monday"] * 2 + ["Round 2: day Tuesday"]
    assert sum("Your move" in line for line in lines) == 4
    assert sum(line.startswith("  Critical Care Nurse: Costs ") for line in lines) == 1
