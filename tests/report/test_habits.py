from support import make_game, run

SLIPS = "".join(f"- {{name: Imp {n}, text: Draw the the top card.}}\n" for n in range(12))


def test_a_habit_is_one_finding_to_read(repository):
    game = make_game(repository, SLIPS)
    text = run("check", game).stdout
    assert (
        text.count("warning[") == run("check", game, "--format", "github").stdout.count("\n") == 1
    )
    assert "likewise in 11 more places: game/cards.yaml:2, 3, 4" in text
    assert "Found 1 warning, in 12 places." in text
    assert run("check", game, "--format", "json").stdout.count('"rule"') == 12


def test_more_annotations_than_github_shows_have_a_total(repository):
    game = make_game(repository, SLIPS, top="check: {house_rules: {mine: {require: flavor}}}")
    lines = run("check", game, "--format", "github").stdout.splitlines()
    assert lines[0] == "::notice title=cardgen::Found 13 warnings, in 24 places."
