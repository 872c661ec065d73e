import json

import pytest
from coded import changed
from support import run
from written import rules_game

import cardgen


def test_the_json_keeps_the_contract():
    result = json.loads(run("simulate", "heart-patient", "--games", 10, "--format", "json").stdout)
    assert (result["games"], result["seed"], result["players"]) == (10, 1, 4)
    assert set(result["length"]) == {"mean", "sd", "median"}
    assert {"deck", "name", "drawn", "played", "fired"} <= set(result["cards"][0])
    assert sum(card["drawn"] for card in result["cards"]) == round(result["length"]["mean"] * 10)


def test_a_sweep_and_its_report(tmp_path):
    game = changed(tmp_path, "cards.yaml", "Oyster", "<script>x</script>")
    page = tmp_path / "report.html"
    options = "--allow-code", "--games", 80, "--sweep", "goal=5,30", "--report", page
    short, long = json.loads(run("simulate", game, *options, "--format", "json").stdout)["sweep"]
    assert (short["setting"], long["setting"]) == ({"goal": 5}, {"goal": 30})
    assert short["length"]["mean"] * 3 < long["length"]["mean"]
    html = page.read_text("utf-8")
    assert (html.count("data:image/webp"), "<script" in html, "http:" in html) == (7, False, False)


@pytest.mark.parametrize(
    "options", ["--players 9", "--bot skiled", "--bot random,random --players 3"]
)
def test_wrong_usage(options):
    assert run("simulate", "critical-care", *options.split()).exit_code == 2


def test_two_sizes_of_learned_are_refused(tmp_path):
    game = rules_game(tmp_path, "rounds: 1\nscore: gold\nturn: [draw: 1]")
    with pytest.raises(cardgen.UsageError, match="one policy"):
        cardgen.simulate(game, 1, bot="learned:10,learned:20")
