"""Mistakes that show only when a card is played."""

import shlex

import pytest
from planting import CARE, planted, starter, the_finding
from support import run
from tiny_games import HERBS, dealt_game, tiny_game

import cardgen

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
    edit = "specialist.yaml", "[heart, heart, blood, crisis]", f"[{'heart, ' * 15}blood]"
    finding = the_finding(tmp_path, CARE, edit, select=["odd-number", *TRIALS, "never-fires"])
    assert (finding.card, finding.field) == ("Cardiologist", "cost")
    assert "16" in finding.message


def test_a_game_with_a_card_that_can_never_be_played_fails(tmp_path):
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


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "[crisis, crisis], then",
            f"[{'brain, ' * 5}brain], then",
            '"With 6 Brain on the chart" was never met',
        ),
        ("[crisis, crisis], then", "[], then", "was always met"),
    ],
)
def test_a_dead_effect_is_told_by_its_condition(tmp_path, old, new, words):
    finding = the_finding(tmp_path, CARE, ("specialist.yaml", old, new), select=["never-fires"])
    assert words in finding.message


def test_a_hard_card_that_is_marked_easy(tmp_path):
    leukemia = "[infection, bleeding]\n  difficulty: "
    edit = "diagnosis.yaml", f"{leukemia}hard", f"{leukemia}easy"
    finding = the_finding(tmp_path, CARE, edit, select=["mislabelled"])
    assert (finding.card, finding.field) == ("Acute Leukemia", "difficulty")
    assert finding.message.startswith('it is marked "Easy", but wins')


def test_a_declared_rate_that_one_card_upsets_is_told_with_that_card(tmp_path):
    starts = "specialist.yaml", "S-02\n", "S-02\n  starts: true\n"
    rate = "game.yaml", "rate: 60-85%", "rate: 0-20%"
    finding = the_finding(tmp_path, CARE, starts, rate, select=["unannounced", "win-rate"])
    assert (finding.card, '"win" came in' in finding.related[0][0]) == ("Cardiologist", True)


def test_a_house_rule_reads_what_play_measured(tmp_path):
    game = dealt_game(tmp_path, f"{HERBS}Gold,9,1\n")
    rule = "check: {house_rules: {fair: {require: play.win_rate < 80}}}"
    (config := tmp_path / "rules.check.yaml").write_text(rule)
    [finding] = cardgen.check(game, select=["fair"], config=config)
    assert (finding.card, "play.win_rate is 100" in finding.message) == ("Gold", True)


def test_cards_with_no_lasting_effect_are_not_dead_on_arrival():
    assert cardgen.check("critical-care-small", select=["dead-on-arrival"]) == []
