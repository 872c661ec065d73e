"""A fix touches only what it means to."""

import pytest
from support import make_game, run, write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_fix_changes_no_other_byte(tmp_path, encoding):
    def file(first, second):
        cafe = f'Café ;"A ""big"" café.\r\nDraw {first} top card."'
        return f"name;text\r\n{cafe}\r\nOwl;You {second} it.".encode(encoding)

    path = write(tmp_path, {"cards.csv": file("the the", "discrad")}) / "cards.csv"
    shown = run("check", path, "--diff")
    assert (shown.exit_code, "+Owl;You discard it." in shown.stdout) == (1, True)
    assert path.read_bytes() == file("the the", "discrad")
    assert run("check", path, "--fix", "--strict", "--ignore", "guessed").exit_code == 0
    assert path.read_bytes() == file("the", "discard")


def test_fix_in_folded_yaml_keeps_comments_and_leaves_names(tmp_path):
    cards = "# the the\n- name: Lightnign Bolt  # mine\n"
    cards += "  text: >-\n    Take the card,\n    then the the rest.\n"
    game = make_game(tmp_path, cards)
    run("check", game, "--fix")
    assert (game / "cards.yaml").read_text() == cards.replace("then the the", "then the")


def test_a_fix_leaves_a_rulebooks_code_and_paths_alone(tmp_path):
    top = """
        rules: rules.md
        parameters: {gold: 3}
        check: {house_rules: {coins: {avoid: gold, prefer: coins}}}"""
    rules = "# Rules\n\nSet up.\nTake {{ game.parameters.gold }} gold.\n"
    game = make_game(tmp_path, top=top, files={"rules.md": rules})
    run("check", game, "--fix")
    assert (game / "rules.md").read_text() == rules.replace("}} gold", "}} coins")
