import json

import pytest
from support import ROOT, run, write
from tiny_games import HERBS, LOCK, dealt_game, python_game, tiny_game, weighed

import cardgen

DRAFT = "--rules", "draft", "--players", 2, "--set", "hands=1", "--set", "hand_size=3", "--jobs", 1


def test_a_planted_card_is_found_and_mended_only_on_request(tmp_path, short_exams):
    cards, page = tmp_path / "cards.csv", tmp_path / "page.html"
    cards.write_text(f"{HERBS}<b>Gold</b>,6,1\n")
    command = "balance", cards, *DRAFT, "--bot", "learned:200", "--games", 50
    result = json.loads(run(*command, "--format", "json", "--report", page).stdout)
    [planted] = (card for card in result["cards"] if card["verdict"])
    assert (planted["name"], planted["verdict"]) == ("<b>Gold</b>", "strong")
    assert planted["taken"] > 0.9
    assert [planted["suggestion"][key] for key in ("field", "old", "new")] == ["points", 6, 2]
    assert "&lt;b&gt;Gold" in page.read_text() and "<b>" not in page.read_text()
    assert cards.read_text().endswith(",6,1\n")
    assert "+<b>Gold</b>,2,1" in run(*command, "--apply").stdout
    assert "No card was found to be out of line" in run(*command).stdout


def test_a_number_in_a_cards_text_is_tuned(tmp_path):
    rules = """
    setup: [deal: 1]
    rounds: 1
    turn: [resolve: hand]
    score: fame
    tune: {text: good}
    effects:
      gain:
        fields: {amount: integer}
        phrase: Gain {{ amount }} fame.
        worth: good
        does: [{change: fame, by: amount}]
    """
    herbs = "".join(f"Herb {n},Gain 2 fame.\n" for n in range(5))
    game = tiny_game(tmp_path, rules, f"name,text\n{herbs}Hoard,Gain 9 fame.\n")
    cure = weighed(game, 100).cards[-1].suggestion
    assert (cure.field, cure.old, cure.new) == ("text", "Gain 9 fame.", "Gain 2 fame.")


def test_figures_are_in_points_and_a_card_that_never_came_up_has_none(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\nMyth,9,0\n", more="tune: {points: good}")
    *_, gold, myth = weighed(game, 400, suggest=False).cards
    assert (gold.strength, gold.verdict, gold.suggestion) == (
        pytest.approx(50, abs=3),
        "strong",
        None,
    )
    assert 1 < gold.margin < 15
    assert (myth.trials, myth.strength, myth.verdict) == (0, None, None)


def test_check_holds_declared_bounds(tmp_path):
    bounds = "{strength: 10, first_seat: 0-20%, bot: random, games: 100, players: 2}"
    write(tmp_path, {"check.yaml": f"format: 1\nbalance: {bounds}"})
    dealt_game(tmp_path, f"{HERBS}Gold,6,1\n")
    found = cardgen.check(
        tmp_path / "cards.csv",
        select=["out-of-balance"],
        config=tmp_path / "check.yaml",
        reading=cardgen.Reading(rules=str(tmp_path / "rules.yaml")),
    )
    assert [(each.card, each.field) for each in found] == [("Gold", None), (None, "first_seat")]


def test_a_ruleset_in_python_is_measured_as_far_as_it_can_be():
    setup = {"players": 2, "allow_code": True, "parameters": {"goal": 8}}
    result = cardgen.balance(ROOT / "examples/pearl-dive", 60, **setup)
    strengths = {each.card.name: each.strength for each in result.cards}
    assert "Python" in result.limits[0]
    assert strengths["Reef Shark"] < strengths["Oyster"] - 5


def test_a_search_that_cannot_be_made_is_refused_before_any_game(tmp_path):
    game, played = python_game(tmp_path, LOCK.replace("def redeal", "def unused")), []
    with pytest.raises(cardgen.UsageError, match="redeal"):
        cardgen.balance(game, allow_code=True, searches=2, progress=lambda *n: played.append(n))
    assert not played


def test_the_worst_cards_are_mended_first(tmp_path, monkeypatch):
    monkeypatch.setattr("cardgen.play.balance.weighing._MOST_MENDED", 1)
    cards = f"{HERBS}Silver,3,1\nGold,9,1\n"
    game = dealt_game(tmp_path, cards, "(hand.points | sum) + roll(3)", "tune: {points: good}")
    result = weighed(game, 400)
    *_, silver, gold = result.cards
    assert (silver.verdict, silver.suggestion, gold.suggestion.new) == ("strong", None, 2)
    assert "run it again" in result.limits[0]
