"""Choosing, grading and silencing rules."""

import json

import pytest
from support import make_game, run, write

CARDS = (
    "- name: Fox\n  text: Draw the the top card.\n- name: '100%, <Owl>'\n  text: Recieve a gift.\n"
)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_game(tmp_path, CARDS.replace("Recieve", "You recieve"))


def rules_in(*arguments):
    return [
        f["rule"]
        for f in json.loads(run("check", *arguments, "--format", "json").stdout)["findings"]
    ]


@pytest.mark.parametrize(
    ("setting", "left"),
    [
        ("check: {words: [recieve]}", ["doubled-word"]),
        ("check: {rules: {doubled-word: off}}", ["spelling"]),
        ("check: {rules: {proofreading: off}}", []),
        ("check: {rules: {speling: off}}", ["doubled-word", "spelling", "unknown-value"]),
    ],
)
def test_settings(game, setting, left):
    with (game / "game.yaml").open("a") as file:
        file.write(setting)
    assert rules_in(game) == left


def test_selecting_regrading_and_silencing(game):
    assert (rules_in(game, "--select", "spelling"), rules_in(game, "--ignore", "spelling")) == (
        ["spelling"],
        ["doubled-word"],
    )
    assert run("check", game, "--select", "speling").exit_code == 2
    with (game / "game.yaml").open("a") as settings, (game / "cards.yaml").open("a") as cards:
        settings.write("check: {rules: {doubled-word: error}}")
        cards.write("  ignore_checks: spelling")
    assert (rules_in(game), run("check", game).exit_code) == (["doubled-word"], 1)


def test_a_games_own_glossary(tmp_path):
    glossary = (
        "categories:\n  bird: {terms: [Barn Owl], endings: [-finch]}\n  beast: {terms: [Fox]}"
    )
    top = "check: {glossaries: wild.yaml, types: {main: {bird: flyer, beast: walker}}}"
    cards = "- {name: Born Owl, type: flyer}\n- {name: Zebrafinch, type: walker}"
    assert rules_in(make_game(tmp_path, cards, top=top, files={"wild.yaml": glossary})) == [
        "near-term",
        "wrong-category",
    ]


def test_a_baseline_survives_moved_lines_and_lets_new_faults_through(game):
    assert (
        run("check", game, "--strict", "--baseline", "known.json", "--update-baseline").exit_code
        == 0
    )
    write(
        game,
        {"cards.yaml": "- name: Elk\n  text: Pay to to win.\n" + (game / "cards.yaml").read_text()},
    )
    assert rules_in(game, "--baseline", "known.json") == ["doubled-word"]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("{play: [{rate: 60-35%}]}", "expected a range of rates"),
        ("{house_rules: {w: {avoid: [' ', ' '], prefer: x}}}", "asks for nothing"),
    ],
)
def test_a_demand_that_makes_no_sense_is_an_error(tmp_path, settings, said):
    assert said in run("check", make_game(tmp_path, top=f"check: {settings}")).output


def test_a_lone_file_is_held_to_the_most_that_can_be_paid(tmp_path):
    settings = "check: {costs: {main: {field: Mana, most: 4}}}"
    write(tmp_path, {"cards.csv": "Name,Mana\nFox,4\nOwl,X\nElk,5\n", "checks.yaml": settings})
    options = "--config", tmp_path / "checks.yaml", "--select", "impossible-card"
    assert rules_in(tmp_path / "cards.csv", *options) == ["impossible-card"]
