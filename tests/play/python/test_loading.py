import pytest
from coded import changed
from support import run

import cardgen


def test_code_runs_only_when_allowed(tmp_path):
    marker = tmp_path / "ran"
    game = changed(tmp_path, "rules.py", "DIVE, S", f"open({str(marker)!r}, 'w').close()\nDIVE, S")
    result = run("simulate", game)
    assert (result.exit_code, "--allow-code" in result.stderr, marker.exists()) == (1, True, False)
    assert run("build", game, "-o", tmp_path).exit_code == 0
    assert not marker.exists()


def test_an_effect_that_the_ruleset_does_not_know_is_an_error(tmp_path):
    game = changed(tmp_path, "rules.py", ', "snatch")', ")")
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.simulate(game, allow_code=True)
    assert [(f.rule, f.card) for f in raised.value.findings] == [("unplayed-effect", "Sly Dolphin")]
