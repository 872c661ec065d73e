from support import make_game, run


def test_a_flood_of_findings_is_summarised(tmp_path):
    result = run("build", make_game(tmp_path, "- {name: Fox, count: many}\n" * 3000))
    assert "… and 2,975 more of the kind wrong-type." in result.stderr
    assert len(result.stderr.splitlines()) < 200
