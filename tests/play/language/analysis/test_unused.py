from written import rules_game

import cardgen


def test_effects_that_can_never_work_are_reported(tmp_path):
    rules = (
        "turn: [end_game]\ncooperative: true\neffects: {pay: {phrase: Pay., does: [shuffle: deck]}}"
    )
    found = cardgen.check(
        rules_game(tmp_path, rules, "name,cost,text\nInn,1,Pay.\n"), select=["unused-rule"]
    )
    assert [each.hint for each in found] == ['add a step "win"', 'add "resolve: card"']
