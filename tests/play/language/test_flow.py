import pytest
from written import faults, rules_game, said, started

import cardgen


@pytest.mark.parametrize(
    ("rules", "outcome", "scores"),
    [
        ("rounds: 2\nturn: [{change: gold, by: seat}]\nscore: gold", "seat-3", [7, 9, 11]),
        ("rounds: 1\nturn: [draw: 0]\nscore: seat\nlowest_wins: true", "seat-1", [1, 2, 3]),
        ("rounds: 1\nturn: [draw: 0]\nscore: gold", "draw", [5, 5, 5]),
        ("rounds: 1\nturn: [draw: 0]\ntie_break: [seat > 1, -seat]", "seat-2", []),
        ("turn: [lose: left]", "seat-3", []),
        ("turn: [win: me]\nteam: \"'spy' if seat == 2 else 'town'\"", "town", []),
        ("turn: [end_game]\nteam: seat % 2\nscore: 3 if seat == 2 else 2", "team-1", [2, 3, 2]),
        ("turn: [{lose: me, if: seat == 2}]\ncooperative: true", "loss", []),
        ("turn: [win]\ncooperative: true", "win", []),
        (
            "turn: [{set: next_player, to: me}]\nends_when: turns == 4\nscore: me.turns",
            "seat-1",
            [4, 0, 0],
        ),
    ],
)
def test_endings(tmp_path, rules, outcome, scores):
    result = cardgen.simulate(rules_game(tmp_path, rules, players=3), 2, bot="random")
    assert (result.outcomes, [score.mean for score in result.scores]) == ({outcome: 2}, scores)


def test_a_game_with_no_end_is_stopped(tmp_path):
    assert "10,000" in faults(rules_game(tmp_path, "turn: [draw: 0]"))[0].message


def test_a_player_who_goes_out_leaves_nobody_an_extra_turn(tmp_path):
    rules = "rounds: 1\nscore: gold\nturn: [{change: gold, by: 1}, {lose: left, if: turns == 1}]"
    turns = [
        line for line in said(started(rules_game(tmp_path, rules, players=3))) if "Turn" in line
    ]
    assert [line.split(": ")[1] for line in turns] == ["seat 1", "seat 3"]


def test_no_trigger_of_the_ruleset_hears_an_event_that_has_been_cancelled(tmp_path):
    rules = """
        turn: [announce: raid, say: "{{ pot }}", end_game]
        triggers:
          wall: {when: raid, do: [{change: pot, by: 1}, cancel]}
          loot: {when: raid, do: [{change: pot, by: 10}]}"""
    assert said(started(rules_game(tmp_path, rules)))[-1] == "1"
