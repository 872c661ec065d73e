"""Mistakes that show only when a card is played."""

import shlex

import pytest
from planting import CARE, planted, starter, the_finding
from support import make_game, run
from tiny_games import HERBS, TABLE, dealt_game, tiny_game

import cardgen
from cardgen.checks.trials import samples

FATAL = (
    (
        "diagnosis.yaml",
        "start: [heart, lung]\n  findings: [shock",
        "start: [heart, crisis, crisis, crisis]\n  findings: [shock",
    ),
    (
        "diagnosis.yaml",
        "- add: [heart]\n    - if_treated: {names: [Dobutamine, N",
        "- add: [crisis, crisis]\n    - if_treated: {names: [Dobutamine, N",
    ),
)
TRIALS = "ends-the-game", "shuts-off-play", "dead-on-arrival", "hurts-its-player", "never-played"

MINE = """
ruleset: rules.yaml
effects:
  earn: {fields: {n: integer}, phrase: "Earn {{ n }}.", does: [{change: gold, by: n}]}
  if_rich:
    fields: {n: integer, then: effects, otherwise: effects}
    phrase: With {{ n }} gold, {{ then | uncapitalize }} If not, {{ otherwise | uncapitalize }}
    does: [{if: gold >= n, then: [resolve: then], else: [resolve: otherwise]}]
  if_hired:
    fields: {who: card, then: effects}
    phrase: If you have hired {{ who }}, {{ then | uncapitalize }}
    does: [{if: who in spent.name, then: [resolve: then]}]
"""
HIRING = """
players: 1
setup: [deal: 9]
rounds: 4
turn:
  - choose: card in hand if card.cost <= gold + 2
    optional: true
    do: [resolve: card, {move: card, to: spent}]
score: gold
"""
MINERS = "".join(f"- {{name: Miner {n}, cost: {n % 3}, does: [earn: 1]}}\n" for n in range(7))


def mine(tmp_path, cards):
    """Each turn, the player may hire a card that they can afford."""
    fields, files = "fields: {cost: integer, does: effects}", {"rules.yaml": HIRING + TABLE}
    return make_game(tmp_path, MINERS + cards, fields, MINE, files=files)


def replayed(finding):
    command = shlex.split(finding.hint.partition("with: ")[2])
    return run(*command[1:]).stdout


def test_a_card_that_loses_before_a_decision_is_named_with_its_cause(tmp_path):
    finding = the_finding(tmp_path, CARE, *FATAL, select=TRIALS)
    assert (finding.rule, finding.card) == ("ends-the-game", "Cardiogenic Shock")
    assert "cannot pay" in finding.message and "1 Heart and 3 Crisis" in finding.message
    assert "Cardiogenic Shock: Add 2 Crisis" in (told := replayed(finding))
    assert told.endswith("Outcome: loss, on day 1.\n")


def test_a_card_that_forbids_every_play_is_named(tmp_path):
    edit = "pager.yaml", "- forbid: {type: staff}", "- forbid"
    finding = the_finding(tmp_path, CARE, edit, select=TRIALS)
    assert finding.rule == "shuts-off-play"
    assert "none of the Therapies" in finding.message and "You cannot play" in finding.message
    assert finding.card in replayed(finding)


def test_a_card_that_cannot_be_afforded_is_one_error(tmp_path):
    cards = "- {name: King, cost: 40, does: [earn: 1]}\n"
    cards += "- {name: Page, cost: 0, does: [if_hired: {who: King, then: [earn: 2]}]}"
    [finding] = cardgen.check(mine(tmp_path, cards), select=["odd-number", *TRIALS, "never-fires"])
    assert (finding.rule, finding.card, finding.field) == ("never-played", "King", "cost")
    assert "It costs 40" in finding.message


def test_a_game_with_a_card_that_can_never_be_played_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(samples, "_FAVORED_GAMES", 40)
    edit = "cards.csv", "creature,3,3,2", "creature,8,3,2"
    result = run("check", planted(tmp_path, starter("duel"), edit), "--select", "play,meaning")
    assert (result.exit_code, result.stdout.count("never-played")) == (1, 1)
    assert "It costs 8, and the dearest that was played costs 7" in result.stdout


def test_a_dear_card_that_saving_up_can_buy_is_no_error(tmp_path):
    edit = "cards.csv", "action,7,", "action,14,"
    assert cardgen.check(planted(tmp_path, starter("deckbuilder"), edit), select=TRIALS) == []


def test_a_card_that_is_not_read_in_full_is_not_judged_by_its_play(tmp_path):
    edit = "cards.csv", "3,3,2,game/crab,Shield.", "12,3,0,game/crab,It costs less at high tide."
    assert cardgen.check(planted(tmp_path, starter("duel"), edit), select=TRIALS) == []


@pytest.mark.parametrize(
    ("kit", "old", "new", "rule", "card"),
    [
        ("duel", "creature,3,3,2", "creature,3,3,0", "dead-on-arrival", "Hermit Crab"),
        ("duel", "Deal 2 damage to a creature.", "Lose 3 life.", "hurts-its-player", "Pinch"),
        (
            "duel",
            "2 damage to each enemy",
            "30 damage to your opponent",
            "ends-the-game",
            "Rogue Wave",
        ),
        ("push-your-luck", "hazard,0,2", "hazard,0,5", "dead-on-arrival", "Shark"),
    ],
)
def test_a_card_whose_play_is_unlike_that_of_its_peers(tmp_path, kit, old, new, rule, card):
    finding = the_finding(tmp_path, starter(kit), ("cards.csv", old, new), select=TRIALS)
    assert (finding.rule, finding.card, card in replayed(finding)) == (rule, card, True)


def test_a_spell_that_only_the_rules_cannot_value_does_not_hurt(tmp_path):
    edit = "cards.csv", r"Freeze an enemy creature.\nDraw a card.", "Freeze an enemy creature."
    assert cardgen.check(planted(tmp_path, starter("duel"), edit), select=TRIALS) == []


def test_a_card_after_which_its_player_never_plays_again(tmp_path):
    rules = """
    setup: [deal: 8]
    rounds: 8
    turn:
      - choose: card in hand if not gold
        optional: true
        do: [{move: card, to: spent}, {change: gold, by: card.curse}]
    score: spent | count
    """
    cards = "name,curse,count\n" + "".join(f"Herb {n},0,4\n" for n in range(6)) + "Hex,1,1\n"
    [finding] = cardgen.check(tiny_game(tmp_path, rules, cards, players=3), select=TRIALS)
    assert (finding.card, "never plays another" in finding.message) == ("Hex", True)


@pytest.mark.parametrize(("gold", "how"), [(60, "never"), (0, "always"), (1, None)])
def test_a_dead_effect_is_told_by_its_condition(tmp_path, gold, how):
    effect = f"if_rich: {{n: {gold}, then: [earn: 3], otherwise: [earn: 2]}}"
    game = mine(tmp_path, f"- {{name: Banker, cost: 0, does: [{effect}]}}")
    found = [each.message for each in cardgen.check(game, select=["never-fires"])]
    expected = [f'the condition "With {gold} gold" was {how} met'] if how else []
    assert [message.partition(" in ")[0] for message in found] == expected


@pytest.mark.parametrize(("label", "names"), [("easy", ["Last"]), ("hard", [])])
def test_a_hard_card_that_is_marked_easy(tmp_path, label, names):
    heroes = [(f"Hero {n}", *(("easy", 9) if n % 2 else ("hard", 1))) for n in range(12)]
    cards = "".join(
        f"- {{name: {name}, level: {level}, points: {points}}}\n"
        for name, level, points in (*heroes, ("Last", label, 0))
    )
    rules = "players: 2\nsetup: [deal: 1]\nrounds: 1\nturn: []\nscore: hand.points | sum\n"
    fields = "fields: {points: integer, level: {type: text, choices: [easy, hard]}}"
    game = make_game(
        tmp_path, cards, fields, "ruleset: rules.yaml", files={"rules.yaml": rules + TABLE}
    )
    found = cardgen.check(game, select=["mislabelled"])
    assert [(each.card, each.field) for each in found] == [(name, "level") for name in names]
    assert all(each.message.startswith('it is marked "easy", but wins') for each in found)


def test_a_declared_rate_that_one_card_upsets_is_told_with_that_card(tmp_path):
    game = mine(tmp_path, "- {name: King, cost: 40, does: [earn: 1]}")
    (config := tmp_path / "checks.yaml").write_text(
        "play: [{bot: random, outcome: draw, rate: 40-60%}]"
    )
    [finding] = cardgen.check(game, select=["odd-number", "win-rate"], config=config)
    assert (finding.card, '"draw" came in' in finding.related[0][0]) == ("King", True)


def test_a_house_rule_reads_what_play_measured(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\n")
    rule = "check: {house_rules: {fair: {require: play.win_rate < 80}}}"
    (config := tmp_path / "rules.check.yaml").write_text(rule)
    [finding] = cardgen.check(game, select=["fair"], config=config)
    assert (finding.card, "play.win_rate is 100" in finding.message) == ("Gold", True)


def test_cards_with_no_lasting_effect_are_not_dead_on_arrival():
    assert cardgen.check("critical-care-small", select=["dead-on-arrival"]) == []
