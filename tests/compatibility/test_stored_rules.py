"""A game with rules, house rules and keywords, as it was saved for the second release."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from support import Printed, holds, letters, run

import cardgen

STORED = Path(__file__).parent / "format-1-rules"
HARBOR = STORED / "harbor"


def test_it_gives_the_same_cards(monkeypatch):
    monkeypatch.chdir(STORED)
    cards = json.loads(run("cards", "harbor", "--format", "json").stdout)["cards"]
    assert holds(cards, json.loads((STORED / "cards.json").read_text("utf-8")))


def test_its_keywords_stamps_and_gradient_print(tmp_path):
    result = Printed(cardgen.build(HARBOR, tmp_path, only=["Fish Stall", "Breakwater"], copies=1))
    stall, breakwater = result.sides("front")
    words = "Fish Stall 1 Trade 2. (Gain 2 coins when you build it.) second printing 2/5"
    assert letters(result.text_in(stall)) == letters(words)
    assert "next to Breakwater" in result.text_in(breakwater)
    assert result.color(stall, 3, 100)[1] < 20 < 110 < result.color(stall, 177, 100)[1]


def test_its_list_and_booster_choose_cards(tmp_path):
    def chosen(**how):
        pieces = Printed(cardgen.build(HARBOR, tmp_path, **how)).sides("front")
        return Counter(piece["name"] for piece in pieces)

    assert chosen(lists=["starter"]) == {"Net Loft": 2, "Lighthouse": 1}
    pack = chosen(booster="small")
    assert (pack.total(), pack["Lighthouse"]) == (3, 1)


def test_its_house_rules_find_what_they_did():
    found = {(each.rule, each.card) for each in cardgen.check(HARBOR)}
    assert found == {("rares-have-flavor", "Lighthouse"), ("say-beside", "Breakwater")}


@pytest.mark.parametrize("number", range(1, 6))
def test_any_game_of_it_keeps_to_its_rules(number):
    story = run("replay", HARBOR, "--bot", "grand", "--players", "2", "--number", number).stdout
    costs = {card.name: card.fields["cost"] for card in cardgen.load(HARBOR).cards}
    coins, quays = [3, 3], [[], []]
    for turn, (seat, move) in enumerate(re.findall(r"(?m)^Seat (\d): (work|build .*)$", story)):
        assert (int(seat) - 1, max(map(len, quays)) < 4) == (turn % 2, True)
        quay, built = quays[turn % 2], move.removeprefix("build ")
        coins[turn % 2] += quay.count("Ferry") - costs.get(built, -2)
        assert coins[turn % 2] >= 0
        coins[turn % 2] += 2 * (built == "Fish Stall")
        quay += [built] if move != "work" else []
    told = dict(re.findall(r"Seat (\d)'s coins: \d+ → (\d+)", story))
    assert ([int(told["1"]), int(told["2"])], max(map(len, quays))) == (coins, 4)


def test_a_kit_still_understands_a_sheet():
    result = cardgen.simulate(STORED / "skirmish.csv", 5, bot="random", rules="duel")
    assert (result.understanding.understood, result.understanding.unread) == (3, ())
