import json
import re
import shlex
import subprocess
import sys

import jsonschema
import pytest
import yaml
from PIL import Image
from support import ROOT, make_game, printed, run, write


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("starter", ["text", "stats", "party", "playing"])
def test_a_starter_builds_checks_and_meets_its_own_schemas(tmp_path, starter):
    assert run("new", "my-game", "--template", starter).exit_code == 0
    assert (run("build", "my-game").exit_code, run("check", "my-game", "--strict").exit_code) == (
        0,
        0,
    )
    for path in (tmp_path / "my-game").rglob("*.yaml"):
        text = path.read_text("utf-8")
        schema = path.parent / re.search(r"\$schema=(.*)", text)[1]
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text()))
    assert run("new", "my-game").exit_code == 2


def test_schemas_accept_the_bundled_game_and_refuse_slips():
    def schema(*words):
        return jsonschema.Draft7Validator(json.loads(run("schema", *words).stdout))

    def read(name):
        return yaml.safe_load((ROOT / "decks/critical-care" / name).read_text("utf-8"))

    game, template, cards = (
        schema("game"),
        schema("template"),
        schema("cards", "critical-care", "--deck", "therapy"),
    )
    game.validate(read("game.yaml"))
    template.validate(read("templates/chart.yaml"))
    cards.validate(read("therapy.yaml"))
    assert not game.is_valid({"format": 1, "dekcs": {}})
    assert not template.is_valid({"draw": {"text": "a", "colour": "red"}})
    assert not cards.is_valid([{"name": "A", "art": "b", "now": [{"heal": "hart"}]}])


@pytest.mark.parametrize(
    "text",
    [
        "Titre;Qté;Price;Texte;Max HP;Image\nLoup;2;3;{Mord};4;a.png",
        "Kind,Texte\nCarte,Merci à toi",
        "Name,Qty,Text,Attack,Bonus,Notes,,Type,Count\nBEASTS\nFox,2,Bite.,0,+1,weak,,Beast,2\n,1,Run.,3,2\nTotal,9",
    ],
)
def test_from_a_file_prints_as_the_file_did(tmp_path, text):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "a.png")
    before = printed(write(tmp_path, {"a.csv": text}) / "a.csv")
    assert run("new", "mine", "--from", "a.csv").exit_code == 0
    after = printed(tmp_path / "mine", backs="none")
    assert after.image(2).crop((36, 18, 576, 270)) == before.image(2).crop((36, 18, 576, 270))


def test_from_a_file_writes_out_what_was_guessed(tmp_path):
    text = (
        "Name,Cost,Odds,Bonus,Notes,Text\nCafé Owner,2,0.5,+1,weak,Gain £3.\nOwl,,2,2,,It’s wise."
    )
    write(tmp_path, {"a.csv": text.encode("cp1252")})
    assert run("new", "mine", "--from", "a.csv").exit_code == 0
    deck = yaml.safe_load((tmp_path / "mine/game.yaml").read_text("utf-8"))["decks"]["cards"]
    assert deck["fields"] == {
        "Cost": "optional integer",
        "Odds": "optional number",
        "Bonus": "optional text",
    }
    assert text.encode("cp1252").decode(deck["read"].pop("encoding")) == text
    assert deck["read"] == {"skip": ["Notes"]}
    assert (deck["roles"]["Cost"], deck["roles"]["Odds"]) == ("cost", "stat")
    assert run("check", "mine", "--strict").exit_code == 0


def test_a_ruleset_cannot_take_the_place_of_the_new_games_cards(tmp_path):
    write(tmp_path, {"cards.yaml": "- name: Fox", "play/cards.yaml": "extends: duel"})
    result = run("new", "mine", "--from", "cards.yaml", "--rules", "play/cards.yaml")
    assert result.exit_code == 2 and "another name" in result.stderr
    assert not (tmp_path / "mine").exists()


def test_icons_are_found_and_drawn(tmp_path):
    assert run("icons", "sword").stdout.split()[0] == "sword"
    assert "general/heart" in run("icons", "heart").stdout.split()
    assert run("icons", "shiled", "--draw", "a.png").stdout.split()[0] == "shield"
    with Image.open(tmp_path / "a.png") as sheet:
        assert sheet.convert("L").getextrema()[0] < 60


@pytest.mark.parametrize("folder", ["games", ".venv"])
def test_watch_builds_again_on_save(tmp_path, folder):
    game = make_game(tmp_path / folder)
    command = [sys.executable, "-m", "cardgen", "build", str(game), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            manifest = tmp_path / "output/game/manifest.json"
            for _ in range(300):
                if manifest.exists():
                    if "Owl" in manifest.read_text():
                        break
                    write(game, {"cards.yaml": "- name: Owl"})
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.2)
        finally:
            process.kill()
    assert "Owl" in manifest.read_text()


def test_the_commands_of_the_tutorial_on_cards_run(tmp_path):
    """A block whose first line names a file is saved as that file."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    commands = 0
    for language, block in re.findall(
        r"(?s)```(\w+)\n(.*?)```", (ROOT / "docs/your-own-card.md").read_text("utf-8")
    ):
        if named := re.match(r"# (\S+\.\w+)\n", block):
            write(tmp_path, {named[1]: block[named.end() :]})
        for line in block.splitlines() if language == "sh" else ():
            result = run(*shlex.split(line)[1:])
            assert result.exit_code == 0, (line, result.output)
            commands += 1
    assert commands > 1
