import pytest
from support import run
from tiny_games import HERBS, favorite_game, id_of, market_game, tiny_game

import cardgen
from cardgen.play.gifts import gifts_for
from cardgen.play.learning import course, examining
from cardgen.play.learning.examining import Examiner
from cardgen.play.match import Match
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers
from cardgen.report.balance import balance_json, balance_text
from cardgen.report.comparison import comparison_text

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
    ("bot", "trusted"), [("random", False), ("learned:4", False), ("learned:300", True)]
)
def test_a_bot_that_a_challenger_clearly_beats_is_not_trusted(
    tmp_path, short_training, monkeypatch, bot, trusted
):
    monkeypatch.setattr(course, "_FEWEST_EPISODES", 160)
    monkeypatch.setattr(examining, "_GAMES", 50)
    found = skill(tiny_game(tmp_path, SAFE), bot)
    assert found.trusted == (found.challenger < 0.6) == trusted
    assert not found.practised_more


def test_random_is_trusted_where_no_choice_matters(tmp_path, short_training):
    game = tiny_game(tmp_path, "turn: [{choose: n in range(3), do: [win: players | random]}]")
    assert skill(game, "random").trusted


def test_a_strategy_that_clearly_beats_it_is_named(tmp_path, short_exams):
    strategies = "strategies: {fox: [Fox], owl: [Owl], elk: [Elk]}"
    found = skill(favorite_game(tmp_path, more=strategies), "owl")
    assert (found.strategies, found.even) == ({"fox": 1, "elk": 0.5}, 0.5)
    assert 'the strategy "fox" clearly beats it' in found.doubts


def test_a_strategy_that_is_only_a_little_better_does_not_fail_it(tmp_path):
    rules = """
    rounds: 1
    turn: [{choose: n in range(2), do: [{set: fame, to: roll(20) + n}]}]
    score: fame
    strategies: {high: [{action: choose, best: n}], low: [{action: choose, best: -n}]}
    """
    match = make_match(tiny_game(tmp_path, rules), bot="low")
    exam = Examiner(Workers(), match, gifts_for(match), ["high"], 1).exam(None)
    assert exam.strategies["high"] > exam.even
    assert exam.is_passed


def test_a_bot_that_would_go_on_for_ever_gets_unstuck_and_is_not_trusted(tmp_path, short_exams):
    rules = "rounds: 1\nturn: [any_number_of: {work: [{change: fame, by: 1}]}]\nscore: fame"
    result = cardgen.simulate(tiny_game(tmp_path, rules, players=1), 5, bot="learned:64")
    assert 30 < result.scores[0].mean < 300
    assert "it often stalls" in result.skill.doubts


def test_a_card_that_it_wrongly_shuns_is_found_and_then_tried_again(tmp_path, short_exams):
    def game(gold):
        cards = f"name,points,bonus,count,text\nHerb,2,0,20,\nGold,0,0,20,Gain {gold} fame.\n"
        return market_game(tmp_path, cards, end="score: fame + (hand.points | sum)", resolves=True)

    match = make_match(game(0), bot="learned:300")
    better = Match(game(9), match.setup)
    gold, gifts = id_of(better.game, "Gold"), gifts_for(better)
    exams = [Examiner(Workers(), own, gifts, [], 3).exam(None) for own in (match, better)]
    assert [exam.shunned for exam in exams] == [[], [gold]]


def test_it_practises_more_if_it_is_beaten(tmp_path, monkeypatch, short_training):
    monkeypatch.setattr(course, "USUAL", course.USUAL._replace(episodes=4))
    monkeypatch.setattr(examining, "_GAMES", 40)
    found = skill(tiny_game(tmp_path, SAFE))
    assert (found.practised_more, found.trusted) == (True, True)


def test_balance_plays_a_strategy_that_practice_cannot_match(tmp_path, monkeypatch, short_exams):
    for name in "USUAL", "MORE":
        monkeypatch.setattr(course, name, course.USUAL._replace(episodes=4, rates=(0, 0)))
    result = cardgen.balance(tiny_game(tmp_path, SAFE + EXPERT), 4)
    assert (result.bot, result.skill.trusted) == ("expert", True)


def test_an_untrusted_report_says_so_first_and_gives_no_verdict(tmp_path, short_training):
    rules = """
    setup: [deal: 1]
    rounds: 1
    turn: [{choose: n in range(9), do: [{set: fame, to: (n == 7) + (hand.points | sum)}]}]
    score: fame
    """
    game = tiny_game(tmp_path, rules, f"{HERBS}Gold,9,1\n")
    options = tmp_path / "cards.csv", "--rules", tmp_path / "rules.yaml", "--bot", "random"
    text = run("simulate", *options, "--games", 100).stdout
    balance = cardgen.balance(game, 100, bot="random")
    for report in text, balance_text(balance):
        assert report.startswith("These figures cannot be trusted.")
    result = balance_json(balance)
    assert (result["skill"]["trusted"], result["cards"][-1]["strength"] > 30) == (False, True)
    assert {card["verdict"] for card in result["cards"]} == {None}


def test_compare_tells_of_a_bot_that_fails_only_in_the_old_version(tmp_path, short_training):
    rules = "rounds: 1\nscore: fame\nturn: [{choose: n in range(9), do: [{set: fame, to: FAME}]}]"
    old = tiny_game(tmp_path / "old", rules.replace("FAME", "n == 7"))
    new = tiny_game(tmp_path / "new", rules.replace("FAME", "1"))
    text = comparison_text(cardgen.compare(old, new, 100, bot="random"))
    assert text.startswith("These figures cannot be trusted. The bot plays too badly in the old")
