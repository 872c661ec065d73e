import json
import statistics
from types import SimpleNamespace

import pytest
from support import ROOT, run, write

import cardgen
from cardgen.play.balance.blending import blend, doubt_of
from cardgen.play.balance.study import Measure, Study, distance_out_of_line
from cardgen.play.balance.trials import Trial
from cardgen.play.balance.verdicts import verdicts_of
from cardgen.play.estimates import Estimate
from cardgen.play.runs import make_match
from cardgen.play.tunables import Tunable
from cardgen.play.workers import Workers

HERBS = "name,points,count\n" + "".join(f"Herb {n},2,3\n" for n in range(6))
SMALL = "--rules", "draft", "--players", 2, "--set", "hands=1", "--set", "hand_size=3", "--jobs", 1


def test_a_planted_card_is_found_and_mended_only_on_request(tmp_path):
    cards = write(tmp_path, {"cards.csv": f"{HERBS}<b>Gold</b>,6,1\n"}) / "cards.csv"
    command = "balance", cards, *SMALL, "--bot", "learned:300", "--games", 200
    result = json.loads(
        run(*command, "--format", "json", "--report", tmp_path / "page.html").stdout
    )
    [planted] = (card for card in result["cards"] if card["verdict"])
    assert (planted["name"], planted["verdict"], planted["taken"] > 0.9) == (
        "<b>Gold</b>",
        "strong",
        True,
    )
    assert [planted["suggestion"][key] for key in ("field", "old", "new")] == ["points", 6, 2]
    assert "&lt;b&gt;Gold" in (page := (tmp_path / "page.html").read_text()) and "<b>" not in page
    assert cards.read_text().endswith(",6,1\n")
    assert "+<b>Gold</b>,2,1" in run(*command, "--apply").stdout
    assert "No card was found to be out of line" in run(*command).stdout


def test_a_dealt_card_is_held_against_a_typical_one(tmp_path):
    rows = "".join(f"Find {n},2,,2,\n" for n in range(5))
    cards = f"name,points,danger,count,text\n{rows}Trap,,1,4,\nHoard,1,,1,+9 points.\n"
    file = write(tmp_path, {"cards.csv": cards}) / "cards.csv"
    setup = {"players": 2, "bot": "random", "parameters": {"goal": 12}}
    found = {
        each.card.name: each
        for each in cardgen.balance(file, 400, rules="push-your-luck", **setup).cards
    }
    assert [name for name, each in found.items() if each.verdict == "strong"] == ["Hoard"]
    assert found["Hoard"].suggestion.field == "text"
    assert found["Hoard"].suggestion.strength < found["Hoard"].strength / 2


def test_check_holds_declared_bounds(tmp_path):
    bounds = "format: 1\nbalance: {strength: 10, first_seat: 0-20%, "
    bounds += "bot: 'learned:200', games: 150, players: 2}"
    write(tmp_path, {"cards.csv": f"{HERBS}Gold,6,1\n", "check.yaml": bounds})
    options = {
        "parameters": {"hands": 1, "hand_size": 3},
        "reading": cardgen.Reading(rules="draft"),
    }
    found = cardgen.check(
        tmp_path / "cards.csv", select=["out-of-balance"], config=tmp_path / "check.yaml", **options
    )
    assert [(each.card, each.field) for each in found] == [("Gold", None), (None, "first_seat")]


@pytest.mark.parametrize("game", ["heart-patient", ROOT / "examples/pearl-dive"])
def test_a_ruleset_in_python_is_measured_as_far_as_it_can_be(game):
    result = cardgen.balance(game, 60, players=2, allow_code=True)
    assert ("Python" in result.limits[0], any(each.strength for each in result.cards)) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("strength", "peers", "distance"),
    [(-26, -30, 0), (-40, -30, -10), (10, -30, 10), (5, 20, 0), (30, 20, 10), (-5, 20, -5)],
)
def test_a_card_between_zero_and_its_peers_is_in_line(strength, peers, distance):
    assert distance_out_of_line(strength, peers) == distance


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Gain 4 points.", ""),
        ("Draw a card. When this dies, deal 4 damage. Guard.", "Draw a card. Guard."),
        ("+3 Cards, +4 Actions", "+3 Cards"),
        ("+4 Cards\n+1 Action", "+1 Action"),
        ("Draw a card<br>Gain <b>4</b> points<br>Guard", "Draw a card<br>Guard"),
        ("**+4 Cards**\n**+1 Action**", "**+1 Action**"),
        ("**Draw. Gain 4 points.** Guard.", "**Draw.** Guard."),
        ("<i>Gain 4 points. Draw.</i>", "<i>Draw.</i>"),
    ],
)
def test_a_number_that_is_tuned_to_nothing_takes_its_words_along(text, left):
    at = text.index("4")
    assert (
        Tunable("text", 4, 1, (at, at + 1)).changed(SimpleNamespace(fields={"text": text}), -4)
        == left
    )


@pytest.mark.parametrize(
    ("text", "tuned"),
    [
        ("Draw <b>2</b> Cards.", "Draw <b>1</b> Card."),
        ("Ready **2 allies**.", "Ready **1 ally**."),
        ("Play 2 action cards.", "Play 1 action card."),
        ("Deal 2 damage.", "Deal 1 damage."),
    ],
)
def test_a_noun_agrees_with_its_tuned_number(text, tuned):
    at, card = text.index("2"), SimpleNamespace(fields={"text": text})
    assert Tunable("text", 2, 1, (at, at + 1)).changed(card, -1) == tuned


def test_a_card_is_not_held_against_an_outlier_unless_it_has_no_other_peer():
    trials = [Trial(1, (0,), 0, "swap", other, 0) for other in (1, 2, 3)]
    among_peers, alone = Measure(trials, [0, 0, -1]), Measure(trials[2:], [-1])
    for own in among_peers, alone:
        own.leave_out(3)
    assert (among_peers.mean, alone.mean) == (0, -1)


def test_a_card_that_the_bot_never_takes_is_used_in_its_trial(tmp_path):
    piles = (ROOT / "bench/piles.csv").read_text() + "Mint,action,3,10,,,+8 Coins\n"
    file = write(tmp_path, {"cards.csv": piles}) / "cards.csv"
    money = {"bot": "prefer:Manor+Crown+Mark", "suggest": False}
    [mint] = (
        each
        for each in cardgen.balance(file, 100, rules="deckbuilder", **money).cards
        if each.card.name == "Mint"
    )
    assert (mint.taken, mint.strength > mint.margin) == (0, True)


@pytest.mark.parametrize(
    ("points", "wins", "verdicts"), [(2, 14, {}), (2, 40, {}), (9, 14, {0: "strong"})]
)
def test_a_doubtful_verdict_stands_only_if_fresh_games_agree(tmp_path, points, wins, verdicts):
    rows = "".join(f"Find {n},2,,2\n" for n in range(5))
    cards = f"name,points,danger,count\nHoard,{points},,1\n{rows}Trap,,1,4\n"
    file = write(tmp_path, {"cards.csv": cards}) / "cards.csv"
    game = cardgen.load(
        file, parameters={"goal": 12}, reading=cardgen.Reading(rules="push-your-luck")
    )
    with Workers() as workers:
        study = Study(workers, make_match(game, players=2, bot="random", workers=workers), 400)
        study.measure(study.cards, 0)
        # As if chance had given it a lead.
        study.measures[0].gains = [1.0] * wins + [0.0] * (150 - wins)
        assert (study.verdict(0), study.is_doubtful(0)) == ("strong", True)
        assert verdicts_of(study) == verdicts


def test_dealt_cards_come_out_in_order_though_most_have_few_trials(tmp_path):
    rows = "".join(f"Find {points},{points},,1\n" for points in range(1, 21))
    file = write(tmp_path, {"cards.csv": f"name,points,danger,count\n{rows}Trap,,1,4\n"})
    setup = {"players": 2, "bot": "random", "parameters": {"goal": 40}, "suggest": False}
    cards = cardgen.balance(file / "cards.csv", 400, rules="push-your-luck", **setup).cards[:20]
    assert statistics.correlation([each.strength for each in cards], range(20)) > 0.9


def test_shifts_that_the_trials_contradict_count_for_little():
    trials = {card: Estimate(0, 0.04) for card in range(10)}
    for lead, is_believed in (0.03, True), (0.3, False):
        shifts = {card: Estimate(lead * (-1) ** card, 0.02) for card in trials}
        share = blend(trials[0], shifts[0], doubt_of(trials, shifts)) / lead
        assert share == pytest.approx(0.8 if is_believed else 0.02, abs=0.01)
