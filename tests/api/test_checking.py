from support import make_game

import cardgen


def test_the_print_rules_alone_still_report_a_broken_template(tmp_path):
    game = make_game(tmp_path, front='draw: [text: "{{ nmae }}"]')
    assert [each.rule for each in cardgen.check(game, select=["print"])] == ["undefined-name"]
    assert cardgen.check(game, select=["print"], ignore=["undefined-name"]) == []
