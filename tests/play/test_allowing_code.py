from support import make_game, run

import cardgen


def test_a_ruleset_runs_only_when_allowed(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
    game = make_game(tmp_path, top="ruleset: rules.py", files={"rules.py": code})
    for command in ("check", "cards", "simulate", "replay", "play"):
        run(command, game)
    cardgen.build(game, tmp_path / "output")
    assert not (tmp_path / "ran").exists()
    run("check", game, "--allow-code")
    assert (tmp_path / "ran").exists()
