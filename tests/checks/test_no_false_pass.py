"""A check that could not look does not pass, and a fix touches only what it means to."""

import pytest
from support import make_game, run

import cardgen


def test_a_fix_leaves_a_rulebooks_code_and_paths_alone(tmp_path):
    top = """
        rules: rules.md
        parameters: {gold: 3}
        check: {house_rules: {coins: {avoid: gold, prefer: coins}}}"""
    rules = "# Rules\n\nSet up.\nTake {{ game.parameters.gold }} gold.\n"
    game = make_game(tmp_path, top=top, files={"rules.md": rules})
    run("check", game, "--fix")
    assert (game / "rules.md").read_text() == rules.replace("}} gold", "}} coins")


def test_the_print_rules_alone_still_report_a_broken_template(tmp_path):
    game = make_game(tmp_path, front='draw: [text: "{{ nmae }}"]')
    assert [each.rule for each in cardgen.check(game, select=["print"])] == ["undefined-name"]
    assert cardgen.check(game, select=["print"], ignore=["undefined-name"]) == []


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("{play: [{rate: 60-35%}]}", "expected a range of rates"),
        ("{house_rules: {w: {avoid: [' ', ' '], prefer: x}}}", "asks for nothing"),
    ],
)
def test_a_demand_that_makes_no_sense_is_an_error(tmp_path, settings, said):
    assert said in run("check", make_game(tmp_path, top=f"check: {settings}")).output
