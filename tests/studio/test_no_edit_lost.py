"""An edit lands where it was meant, or is refused."""

import pytest
from page_actions import click, field, source_is
from playwright.sync_api import expect
from support import make_game

import cardgen
from cardgen.studio.workspace import Workspace, save_card, save_templates
from cardgen.studio.workspace.layer_edits import changed_layer
from cardgen.studio.workspace.rows import RowEdit, rows_of, save_rows
from cardgen.studio.workspace.snapshot import digest


def opened(game):
    return Workspace(game, {}, cardgen.Reading())


def test_cards_on_one_line_each_get_their_own_edit(tmp_path):
    game = make_game(tmp_path, "[{name: A, text: x}, {name: B, text: y}, {name: C, text: z}]")
    workspace = opened(game)
    (a, was_a), _, (c, was_c) = rows_of(workspace, "main").items()
    edits = [
        RowEdit("main", a, {"text": "x" * 21}, was_a),
        RowEdit("main", c, {"text": "w"}, was_c),
    ]
    save_rows(workspace, edits)
    assert [card.fields["text"] for card in cardgen.load(game).cards] == ["x" * 21, "y", "w"]


def test_a_card_that_is_keyed_by_its_id_keeps_one(tmp_path):
    game = make_game(tmp_path, "a1:\n  name: Fox\n")
    workspace, base = opened(game), digest((game / "cards.yaml").read_bytes())
    with pytest.raises(cardgen.UsageError, match="needs its id"):
        save_card(workspace, "main", *rows_of(workspace, "main"), {"id": ""}, base)


@pytest.mark.parametrize("layer", ["{use: badge, with: {n: 3}}", "{box: [a, b], if: cost}"])
def test_ungrouping_drops_no_component_or_condition(layer):
    with pytest.raises(cardgen.UsageError, match="cannot be ungrouped"):
        changed_layer(f"draw:\n  - {layer}\n", ("draw", 0), "ungroup", {})


def test_a_template_is_saved_in_a_subfolder_and_in_its_own_encoding(tmp_path):
    files = {
        "templates/cards/hero.yaml": b"draw: [a]",
        "templates/old.yaml": "# le café est très chaud\n".encode("cp1252"),
    }
    game = make_game(tmp_path, deck="front: cards/hero", files=files)
    hero, old = ({str(game / name): ("draw: [é]", digest(data))} for name, data in files.items())
    save_templates(opened(game), hero)
    assert (game / "templates/cards/hero.yaml").read_text("utf-8") == "draw: [é]"
    save_templates(opened(game), old)
    assert (game / "templates/old.yaml").read_text("cp1252") == "draw: [é]"


def test_unsaved_changes_to_a_template_that_is_gone_can_be_read_and_dropped(studio, tmp_path):
    game = make_game(tmp_path, front="draw:\n  - a\n")
    page = studio(game, "templates")
    source_is(page, "draw:\n  - a\n")
    field(page, "Add").select_option("Circle")
    expect(page.locator(".layer")).to_have_count(2)
    (game / "templates/front.yaml").rename(game / "templates/face.yaml")
    settings = game / "game.yaml"
    settings.write_text(settings.read_text().replace("front: front", "front: face"))
    expect(page.locator(".templates details pre")).to_contain_text("circle")
    click(page, "Drop them")
    expect(page.get_by_text("has unsaved changes too")).to_have_count(0)
