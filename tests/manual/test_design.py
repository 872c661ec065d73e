import re

import pytest
from manual_pages import examples, follow, page, unnamed
from PIL import Image
from support import MM, front_of, make_game, printed, texts, write

from cardgen.model.roles import DESIGNS, ROLES
from cardgen.model.sizes import CARD_SIZES


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def words_on(game, index=0):
    return [words for words, *_ in texts(front_of(game, index))]


def test_the_tutorial_goes_as_it_says(here):
    follow("from-a-spreadsheet", here)
    assert {"Cave Bear", "PLAYTEST"} <= set(words_on(here / "wildwood", 3))
    assert "damge" not in (here / "wildwood/beasts.csv").read_text()


def test_the_examples_of_data_files_are_read(here):
    follow("data-files", here)
    for name in ("Fox", "back"):
        Image.new("RGB", (50, 70), "red").save(here / f"pictures/{name}.png")
    assert [round(piece["width"] / MM) for piece in printed(here / "pictures").pieces] == [50] * 6
    [card] = examples("docs/data-files.md", "markdown")
    write(here, {"notes/Ember Fox.md": card, "notes/Owl.md": card})
    assert {"2", "Ember Fox", "Deal 2 damage."} <= set(words_on(here / "notes"))


def test_the_examples_of_designs_print(here):
    follow("automatic-design", here)
    words = words_on(here / "heroes")
    game = here / "heroes/game.yaml"
    game.write_text(game.read_text().replace("front: banner", "front: mine"))
    assert words_on(here / "heroes") == words == ["2", "Cost", "Fox", "3", "Attack", "Bite."]


def test_the_examples_of_games_load(here):
    follow("game-format", here)
    assert "Deal 2 damage to a creature." in " ".join(words_on(here / "spells.yaml"))
    label = "draw: [{if: element == 'fire', text: '{{ element.label }}'}]"
    write(here, {"templates/plain.yaml": label})
    assert words_on(here / "elements.yaml") == ["Flame"]
    shown = "{{ game.parameters.hand }} {{ game.tables.weather.rows[0].high }}"
    top = "effects: {burn: {fields: {n: integer}, phrase: Burn.}}\n"
    game = make_game(here, top=top + "".join(unnamed("game-format")), front=f'draw: ["{shown}"]')
    assert words_on(game) == ["6 5"]


def test_the_examples_of_templates_print(here):
    follow("templates", here)
    assert printed(here / "tray").text(2).count("Coins") >= 4
    whole = [text for text in unnamed("templates") + unnamed("from-other-tools") if "draw:" in text]
    assert len(whole) == 6
    for template in whole:
        write(here, {"beasts/templates/card.yaml": template})
        assert "ember fox" in " ".join(words_on(here / "beasts")).lower()


def test_every_size_is_documented():
    assert [name for name in CARD_SIZES if f"`{name}`" not in page("docs/game-format.md")] == []


def test_every_role_and_design_is_documented():
    names = {*ROLES, *re.findall(r"design\.(\w+)", page("templates/design-parts.yaml")), *DESIGNS}
    assert {name for name in names if f"`{name}`" not in page("docs/automatic-design.md")} == set()
