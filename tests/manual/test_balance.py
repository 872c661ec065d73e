import shlex

from manual_pages import examples
from support import run

import cardgen


def test_the_pages_card_strategies_and_bounds_suit_the_game_that_they_are_for(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    new = examples("docs/playtesting.md", "sh")[0].splitlines()[0]
    assert run(*shlex.split(new)[1:]).exit_code == 0
    for file, page, language in (
        ("cards.csv", "playtesting", "csv"),
        ("game.yaml", "balance", "yaml"),
    ):
        with (tmp_path / "my-game" / file).open("a", encoding="utf-8") as opened:
            opened.writelines(examples(f"docs/{page}.md", language))
    assert cardgen.load("my-game").cards[-1].name == "Sea Dragon"
    assert not [
        each for each in cardgen.check("my-game", select=["data"]) if each.severity == "error"
    ]
    command, *shown = examples("docs/balance.md", "console")[-1].splitlines()
    printed = run(*shlex.split(command)[2:], "--games", 8).stdout
    assert "1. big-first" in printed and "1. big-first" in "".join(shown)
