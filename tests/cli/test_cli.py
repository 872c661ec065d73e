import json
import shutil

import pytest
from support import ROOT, make_game, run, write

import cardgen


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_version():
    assert run("--version").stdout == f"cardgen {cardgen.__version__}\n"


def test_build_sums_up_files_pages_and_sheets(tmp_path):
    result = run("build", make_game(tmp_path, "- {name: Fox, count: 10}", "back: plain-back"))
    assert (result.exit_code, result.stderr) == (0, "")
    assert "game.pdf 6 pages 3 sheets" in " ".join(result.stdout.split())


def test_with_no_game_it_builds_this_folder_else_those_in_decks(tmp_path, monkeypatch):
    game = make_game(tmp_path / "decks")
    run("build")
    assert [path.name for path in (tmp_path / "output").iterdir()] == ["game"]
    monkeypatch.chdir(game)
    run("build", "-o", "here")
    assert (game / "here/game/game.pdf").is_file()


def test_a_bundled_game_works_when_copied(tmp_path):
    shutil.copytree(ROOT / "decks/heart-patient", tmp_path / "mine")
    assert run("build", "mine", "--deck", "reference", "--set", "death_roll=17").exit_code == 0
    assert json.loads((tmp_path / "output/mine/manifest.json").read_text())["pdf"] == "mine.pdf"


def test_cards_as_json(tmp_path):
    make_game(tmp_path, "# Beasts\n- name: Fox\n  count: 2\n  cost: 3", "fields: {cost: integer}")
    [card] = json.loads(run("cards", "game", "--format", "json").stdout)["cards"]
    assert card.pop("fields")["cost"] == 3
    assert card.pop("file").replace("\\", "/") == "game/cards.yaml"
    assert card == {"deck": "main", "name": "Fox", "count": 2, "line": 2}


def test_an_error_shows_its_source_line_and_a_hint(tmp_path):
    make_game(tmp_path, "- name: Fox\n  flavour: Sly")
    result = run("build", "game")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.replace("\\", "/").splitlines() == [
        'game/cards.yaml:2:3: error[unknown-field] card "Fox": unknown field "flavour"',
        "  2 |   flavour: Sly",
        "    |   ^^^^^^^",
        '    hint: did you mean "flavor"?',
        "",
        "Found 1 error.",
    ]


def test_one_broken_game_does_not_stop_the_others(tmp_path):
    write(tmp_path, {"bad.yaml": "- {name: Owl, count: x}", "good.yaml": "- name: Fox"})
    assert run("build", "bad.yaml", "good.yaml").exit_code == 1
    assert (tmp_path / "output/good/good.pdf").is_file()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("build heart-patent", '"heart-patient"?'),
        ("build heart-patient --paper leter", '"letter"?'),
        ("build heart-patient --paper 2x3in", "too small"),
        ("build heart-patient --deck mian", '"main"?'),
        ("build heart-patient --set death_roll", "NAME=VALUE"),
        ("cards heart-patient --set deathroll=3", '"death_roll"?'),
    ],
)
def test_wrong_usage(arguments, told):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert told in result.stderr


def test_output_that_cannot_be_written_is_a_message(tmp_path):
    write(tmp_path, {"output/game": "a file in the way"})
    result = run("build", make_game(tmp_path))
    assert result.exit_code == 1
    assert "output" in result.stderr


@pytest.mark.parametrize(
    ("command", "code", "said"),
    [
        ("export game --to tts --folder pictures", 0, ""),
        ("export game --to mpc --services services.yaml", 1, "cannot be negative"),
        ("export game --to press --profile empty.icc", 2, "ICC profile"),
        ("calibrate --printer p --x nan", 2, "a number of millimetres"),
    ],
)
def test_paths_and_numbers_in_options(tmp_path, monkeypatch, command, code, said):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path))
    make_game(tmp_path, back="draw: [Back]")
    write(tmp_path, {"pictures/a": "", "empty.icc": "", "services.yaml": "mpc: {bleed: -5mm}"})
    result = run(*command.split())
    assert (result.exit_code, said in result.output) == (code, True), result.output


def test_a_copy_of_a_game_keeps_the_art_among_its_templates(tmp_path):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
    game = make_game(
        tmp_path, front="draw: [image: templates/a.svg]", files={"templates/a.svg": svg}
    )
    run("new", tmp_path / "copy", "--from", game)
    assert (tmp_path / "copy/templates/a.svg").read_bytes() == svg
