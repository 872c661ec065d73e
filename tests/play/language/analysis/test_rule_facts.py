"""What is worked out from the whole tree, as the compiled program shows it."""

from inspect import isgeneratorfunction

import pytest
from written import rules_game

from cardgen.play.language.rules import WrittenRules

CARDS = "name,cost,gold,text\nFox,1,2,Watch.\n"
WATCH = "effects: {watch: {phrase: Watch., when: turn_ends, from: hand}, idle: {phrase: Idle., %s}}"


def compiled(folder, rules):
    return WrittenRules(rules_game(folder, rules, CARDS))


def test_only_a_field_that_a_step_changes_is_kept_on_each_copy(tmp_path):
    rules = "turn: [{change: deck.cost, by: deck.top.gold}, {change: rival.gold, by: 1}]"
    assert [name for name, _ in compiled(tmp_path, rules).program.changed] == ["cost"]


def test_only_events_that_something_waits_for_are_heard(tmp_path):
    rules = "turn: [end_game]\ntriggers: {dawn: {when: round_starts, do: []}}\n"
    program = compiled(tmp_path, rules + WATCH % "when: turn_starts").program
    assert program.heard == {"round_starts": set(), "turn_ends": {"hand"}}


@pytest.mark.parametrize(
    ("last", "asks"),
    [("a", False), ("announce: unheard", False), ("one_of: {wait: [a]}", True)],
)
def test_a_phase_can_stop_for_a_decision_only_if_it_leads_to_one(tmp_path, last, asks):
    program = compiled(tmp_path, f"turn: [a]\nphases: {{a: [b], b: [{last}]}}").program
    assert isgeneratorfunction(program.turn) == asks


def test_a_definition_is_worked_out_before_play_if_it_reads_only_what_is_printed(tmp_path):
    rules = """
        turn: [{change: deck.gold, by: 1}]
        parameters: {rate: 3}
        define:
          twice: 2 * rate
          card.price: card.cost * twice
          card.dear: card.price > 5
          card.worth: card.gold
          card.luck: roll(6)
          card.mine: 1 if me else 0
          card.late: card.cost + round"""
    [fox] = compiled(tmp_path, rules).cards
    assert fox.values == {"cost": 1, "gold": 2, "price": 6, "dear": True}


def test_choices_that_are_alike_are_still_different_actions(tmp_path):
    program = compiled(tmp_path, "turn: [one_of: {wait: []}, one_of: {wait: []}]").program
    assert [action.name for action in program.actions] == ["wait", "pass", "wait", "pass"]
    assert program.declining == {1, 3}
