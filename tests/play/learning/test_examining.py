import json

import pytest
from support import run
from tiny_games import HERBS, favorite_game, id_of, market_game, tiny_game

import cardgen
from cardgen.play.gifts import gifts_for
from cardgen.play.learning import course
from cardgen.play.learning.examining import Examiner
from cardgen.play.match import Match
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers

# Each of four choices must be right.
SAFE = """
rounds: 4
turn: [{choose: n in range(9), do: [{change: fame, by: 1, if: n == 7}]}]
score: fame
"""
EXPERT = "strategies: {expert: [{action: choose, best: n == 7}]}"


def skill(game, bot=None):
    return cardgen.simulate(game, 100, bot=bot, rate_bot=True).skill


@pytest.mark.parametrize(
    ("bot", "trusted"), [("random", False), ("learned:4", False), ("learned:500", True)]
)
def test_a_bot_that_a_challenger_clearly_beats_is_not_trusted(tmp_path, bot, trusted):
    found = skill(tiny_game(tmp_path, SAFE), bot)
    assert (found.trusted, found.challenger < 0.6, found.practised_more) == (
        trusted,
        trusted,
        False,
    )


def test_random_is_trusted_where_no_choice_matters(tmp_path):
    game = tiny_game(tmp_path, "turn: [{choose: n in range(3), do: [win: players | random]}]")
    assert skill(game, "random").trusted


def test_a_strategy_that_clearly_beats_it_is_named(tmp_path):
    strategies = "strategies: {fox: [Fox], owl: [Owl], elk: [Elk]}"
    found = skill(favorite_game(tmp_path, more=strategies), "owl")
    assert (found.strategies, found.even) == ({"fox": 1, "elk": 0.5}, 0.5)
    assert 'the strategy "fox" clearly beats it' in found.doubts


def test_a_bot_that_stalls_is_not_trusted(tmp_path):
    rules = "rounds: 1\nturn: [any_number_of: {work: [{change: fame, by: 1}]}]\nscore: fame"
    assert "it often stalls" in skill(tiny_game(tmp_path, rules, players=1), "learned:400").doubts


def test_a_card_that_it_wrongly_shuns_is_found_and_then_tried_again(tmp_path):
    def game(gold):
        cards = f"name,points,bonus,count,text\nHerb,2,0,20,\nGold,0,0,20,Gain {gold} fame.\n"
        return market_game(tmp_path, cards, end="score: fame + (hand.points | sum)", resolves=True)

    match = make_match(game(0), bot="learned:300")
    better = Match(game(9), match.setup)
    gold, gifts = id_of(better.game, "Gold"), gifts_for(better)
    exams = [Examiner(Workers(), own, gifts, [], 1).exam(None) for own in (match, better)]
    assert [exam.shunned for exam in exams] == [[], [gold]]


def test_it_practises_more_if_it_is_beaten(tmp_path, monkeypatch, short_lessons):
    monkeypatch.setattr(course, "USUAL", course.USUAL._replace(episodes=4))
    found = skill(tiny_game(tmp_path, SAFE))
    assert (found.practised_more, found.trusted) == (True, True)


def test_balance_plays_a_strategy_that_practice_cannot_match(tmp_path, monkeypatch, short_lessons):
    for name in "USUAL", "MORE":
        monkeypatch.setattr(course, name, course.USUAL._replace(episodes=4, rates=(0, 0)))
    result = cardgen.balance(tiny_game(tmp_path, SAFE + EXPERT), 20)
    assert (result.bot, result.skill.trusted) == ("expert", True)


def test_an_untrusted_report_says_so_first_and_gives_no_verdict(tmp_path):
    rules = """
    setup: [deal: 1]
    rounds: 1
    turn: [{choose: n in range(9), do: [{set: fame, to: (n == 7) + (hand.points | sum)}]}]
    score: fame
    """
    tiny_game(tmp_path, rules, f"{HERBS}Gold,9,1\n")
    options = tmp_path / "cards.csv", "--rules", tmp_path / "rules.yaml", "--bot", "random"
    for command in "balance", "simulate":
        text = run(command, *options, "--games", 200).stdout
        assert text.startswith("These figures cannot be trusted.")
    result = json.loads(run("balance", *options, "--games", 200, "--format", "json").stdout)
    assert (result["skill"]["trusted"], result["cards"][-1]["strength"] > 30) == (False, True)
    assert {card["verdict"] for card in result["cards"]} == {None}
