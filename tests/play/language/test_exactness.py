"""Rules that must give exactly what they say."""

import pytest
from written import rules_game, said, started

import cardgen
from cardgen.play.match import Episode
from cardgen.play.runs import make_match


def test_a_player_who_goes_out_leaves_nobody_an_extra_turn(tmp_path):
    rules = "rounds: 1\nscore: gold\nturn: [{change: gold, by: 1}, {lose: left, if: turns == 1}]"
    turns = [
        line for line in said(started(rules_game(tmp_path, rules, players=3))) if "Turn" in line
    ]
    assert [line.split(": ")[1] for line in turns] == ["seat 1", "seat 3"]


def test_a_die_between_two_bounds_is_rolled_once(tmp_path):
    rules = "rounds: 50\nscore: gold\nturn: [{change: gold, by: 1, if: 3 < roll(6) < 4}]"
    assert (
        dict(cardgen.simulate(rules_game(tmp_path, rules), 3, bot="random").outcomes)["draw"] == 3
    )


def test_a_game_that_is_told_has_the_same_dice(tmp_path):
    rules = """
        define: {d: roll(6)}
        rounds: 1
        score: gold
        turn: [{say: '{{ d }}'}, {change: gold, by: roll(100)}]"""
    match = make_match(rules_game(tmp_path, rules), bot="random")
    assert Episode(match, 1, viewers=[None]).play().scores() == match.play(1).scores()


def test_peers_that_cannot_be_worked_out_are_an_error(tmp_path):
    rules = "rounds: 1\nscore: gold\npeers: 6 // (card.cost - 1)\nturn: [draw: 1]"
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.balance(rules_game(tmp_path, rules), 20, bot="random")
    assert [(each.rule, each.span.line) for each in raised.value.findings] == [
        ("expression-failed", 3)
    ]


def test_two_sizes_of_learned_are_refused(tmp_path):
    game = rules_game(tmp_path, "rounds: 1\nscore: gold\nturn: [draw: 1]")
    with pytest.raises(cardgen.UsageError, match="one policy"):
        cardgen.simulate(game, 1, bot="learned:10,learned:20")
