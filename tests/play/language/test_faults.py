import shlex

import pytest
from support import run
from written import faults, rules_game

import cardgen

LOOP = "effects:\n  spin:\n    phrase: Spin.\n    does:\n      - {while: true, do: [shuffle: hand]}"


@pytest.mark.parametrize(
    ("rules", "rule", "line", "card"),
    [
        (f"turn: [resolve: deck]\n{LOOP}", "endless-game", 6, "Top"),
        (
            "turn: [resolve: deck]\neffects: {spin: {phrase: Spin., does: [resolve: this]}}",
            "endless-game",
            2,
            "Top",
        ),
        (
            "turn:\n  - draw: 0\n  - one_of: {buy: {if: gold > 9, do: []}}",
            "broken-invariant",
            3,
            None,
        ),
        ("turn:\n  - draw: 0\n  - draw: hand.top.cost", "broken-invariant", 3, None),
        (
            "turn: [{change: gold, by: 1}]\ninvariants: [gold < 7]\nrounds: 5",
            "broken-invariant",
            2,
            None,
        ),
    ],
)
def test_a_fault_in_play_names_its_step_and_card_and_can_be_replayed(
    tmp_path, rules, rule, line, card
):
    [fault] = faults(rules_game(tmp_path, rules, "name,cost,text\nTop,1,Spin.\n"))
    assert (fault.rule, fault.span.line, fault.card) == (rule, line, card)
    replay = run(*shlex.split(fault.hint.partition("cardgen")[2]))
    assert (replay.exit_code, fault.message in replay.output) == (1, True)


def test_peers_that_cannot_be_worked_out_are_an_error(tmp_path):
    rules = "rounds: 1\nscore: gold\npeers: 6 // (card.cost - 1)\nturn: [draw: 1]"
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.balance(rules_game(tmp_path, rules), 20, bot="random")
    assert [(each.rule, each.span.line) for each in raised.value.findings] == [
        ("expression-failed", 3)
    ]
