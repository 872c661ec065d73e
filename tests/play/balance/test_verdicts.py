import json

import pytest
from support import run
from tiny_games import HERBS, MARKET, dealt_game, tiny_game, weighed

from cardgen.play.balance.verdicts import WANTED_LATE
from cardgen.report.balance import balance_text

LUCK = "(hand.points | sum) + roll(20)"
TUNE = "tune: {points: good}"
# A player buys the dearest card that a roll pays for.
SHOP = """
rounds: 3
turn:
  - let: {purse: roll(7)}
  - choose: card in market if card.cost <= purse
    do: [{move: card, to: hand}]
score: (hand.points | sum) + roll(30)
tune: {cost: bad, points: good}
strategies: {greedy: [{action: choose, best: card.points}]}
"""
WARES = "name,cost,points,count\n" + "".join(f"Ware {n},{n},{2 * n},20\n" for n in range(7))


def found(game, games=200, bot="random", **options):
    result = weighed(game, games, bot, **options)
    return result, {each.card.name: each.verdict for each in result.cards if each.verdict}


def shop(folder, more=""):
    return found(tiny_game(folder, SHOP, WARES + more, table=MARKET), 150, "greedy")


@pytest.mark.parametrize("seed", range(3))
def test_equal_cards_draw_no_verdict(tmp_path, seed):
    assert found(dealt_game(tmp_path, HERBS, LUCK), seed=seed)[1] == {}


def test_a_strong_card_and_a_weak_one_are_named_and_no_other(tmp_path):
    _, verdicts = found(dealt_game(tmp_path, f"{HERBS}Gold,7,2\nRust,-3,2\n", LUCK), suggest=False)
    assert verdicts == {"Gold": "strong", "Rust": "weak"}


def test_a_card_that_is_worth_its_high_cost_is_in_line(tmp_path):
    result, verdicts = shop(tmp_path)
    assert (verdicts, result.cards[-1].strength > result.cards[0].strength + 20) == ({}, True)


def test_a_bargain_is_named_with_what_it_makes_pointless_and_gets_a_fair_price(tmp_path):
    result, verdicts = shop(tmp_path, "Bargain,2,10,20\n")
    bargain = result.cards[-1]
    assert (verdicts, bargain.suggestion.field, bargain.suggestion.new > 3) == (
        {"Bargain": "strong"},
        "cost",
        True,
    )
    assert {"Ware 2", "Ware 3", "Ware 4"} <= {card.name for card in bargain.makes_pointless}
    assert "Ware 6" not in [card.name for card in bargain.makes_pointless]
    assert "Bargain makes Ware 2, " in balance_text(result)


def test_a_change_stays_within_what_other_cards_have(tmp_path):
    cards = f"{HERBS}Rust,1,2\n".replace("Herb 0,2", "Herb 0,3")
    result, _ = found(dealt_game(tmp_path, cards, "(hand.points | sum) * 9 + roll(20)", TUNE))
    assert {each.card.name: each.suggestion.new for each in result.cards if each.suggestion} == {
        "Herb 0": 2,
        "Rust": 2,
    }


def test_a_card_far_beyond_the_rest_is_brought_back_among_them(tmp_path):
    result, _ = found(dealt_game(tmp_path, f"{HERBS}Hoard,25,2\n", LUCK, TUNE))
    assert result.cards[-1].suggestion.new <= 4


def test_an_unread_card_has_no_figure_and_the_conclusion_names_it(tmp_path):
    rules = "setup: [deal: 1]\nrounds: 1\nturn: [resolve: hand]\nscore: hand.points | sum"
    cards = HERBS.replace("count", "count,text") + "Hoard,25,2,Sing a song.\n"
    tiny_game(tmp_path, rules, cards)
    command = (
        "balance",
        tmp_path / "cards.csv",
        "--rules",
        tmp_path / "rules.yaml",
        "--bot",
        "random",
        "--games",
        40,
    )
    hoard = json.loads(run(*command, "--format", "json").stdout)["cards"][-1]
    assert (hoard["strength"], hoard["margin"], hoard["verdict"]) == (None, None, None)
    first, second, *_ = run(*command).stdout.splitlines()
    assert first.startswith("None of the 6 cards that could be judged was found to be out of line.")
    assert ("could have been missed" in first, second) == (
        True,
        "Not judged, as some of the text is not played: Hoard.",
    )


def test_cards_that_cannot_be_told_apart_are_not_ranked(tmp_path):
    result, _ = found(dealt_game(tmp_path, f"{HERBS}Gold,9,2\n", LUCK), suggest=False)
    names = [
        line.split("  ")[1] or line
        for line in balance_text(result).splitlines()
        if line.startswith("  ")
    ]
    assert names == ["Gold", *(f"Herb {n}" for n in range(6))]


def test_fewer_games_admit_that_more_could_be_missed(tmp_path):
    few, many = (
        found(dealt_game(tmp_path, HERBS, LUCK), games)[0].could_miss for games in (20, 400)
    )
    assert few > 2 * many > 10


def test_a_lone_hazard_is_not_called_weak_beside_the_prizes(tmp_path):
    peers = """peers: "'hazard' if card.points < 0 else 'prize'" """
    result, verdicts = found(dealt_game(tmp_path, f"{HERBS}Snake,-9,2\n", LUCK, peers))
    assert (verdicts, result.cards[-1].strength < -10) == ({}, True)
    assert "Not judged, as there are too few cards like them: Snake." in balance_text(result)


def test_a_card_that_is_good_only_late_is_not_called_weak_but_one_that_is_never_good_is(tmp_path):
    rules = """
    rounds: 11
    turn:
      - choose: card in market
        do: [{move: card, to: hand}, {change: fame, by: card.late if round > 9 else card.early}]
    score: fame + roll(20)
    strategies: {timely: [{action: choose, best: card.late if round > 9 else card.early}]}
    """
    herbs = "".join(f"Herb {n},2,2,30\n" for n in range(5))
    cards = f"name,early,late,count\n{herbs}Harvest,-8,9,30\nRust,-8,-8,30\n"
    game = tiny_game(tmp_path, rules, cards, table=MARKET)
    *_, harvest, rust = weighed(game, 50, "timely").cards
    assert (harvest.verdict, harvest.strength, harvest.unjudged) == (None, None, WANTED_LATE)
    assert rust.verdict == "weak"
