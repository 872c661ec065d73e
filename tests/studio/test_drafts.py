import base64
import io

import pytest
from page_actions import (
    choose_in_menu,
    click,
    field,
    go,
    save,
    save_by_renaming,
    source_is,
    type_source,
)
from PIL import Image
from playwright.sync_api import expect
from support import make_game

CARDS = "- {name: Fox, text: Bite.}\n- {name: Owl, text: Hoot.}\n"
FRONT = 'draw: ["{{ name }}"]\n'


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, front=FRONT)


def show(page, name):
    field(page, "Cards").select_option(label=name)
    expect(field(page, "Name")).to_have_value(name.removesuffix(" •"))


def test_drafts_and_the_card_in_hand_outlast_a_reload(studio, game):
    page, asked = studio(game, "templates"), []
    type_source(page, FRONT + "# Mine\n")
    go(page, "Cards")
    show(page, "Owl")
    field(page, "Text").click()
    field(page, "Text").fill("Screech.")
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    expect(field(page, "Text")).to_have_value("Screech.")
    save(page, "Edit Owl")
    go(page, "Templates")
    source_is(page, FRONT + "# Mine\n")
    assert asked == ["beforeunload"]


def test_edits_are_put_on_a_card_that_was_renamed_out_of_sight(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Flavor").fill("Mine.")
    show(page, "Owl")
    save_by_renaming(file, CARDS.replace("Fox", "Vixen"))
    expect(page.locator(".banners .notice")).to_contain_text("Fox has been renamed")
    click(page, "Put my edits on")
    expect(field(page, "Name")).to_have_value("Vixen")
    save(page, "Edit Vixen")
    assert file.read_text() == CARDS.replace(
        "Fox, text: Bite.", "Vixen, text: Bite., flavor: Mine."
    )


def test_edits_follow_one_of_three_cards_of_one_name(studio, game):
    rows, file = [f"- {{name: Fox, text: Bite {n}.}}\n" for n in range(3)], game / "cards.yaml"
    file.write_text("".join(rows))
    page = studio(game, "cards")
    field(page, "Cards").select_option(index=1)
    expect(field(page, "Text")).to_have_value("Bite 1.")
    field(page, "Text").fill("Mine.")
    save_by_renaming(file, "".join(rows[1:]))
    expect(field(page, "Cards").locator("option")).to_have_text(["Fox •", "Fox"])
    save(page, "Edit Fox")
    assert file.read_text() == rows[1].replace("Bite 1.", "Mine.") + rows[2]


def test_an_unsaved_card_has_a_row_and_does_not_hold_the_form(studio, game):
    page = studio(game, "cards")
    expect(field(page, "Name")).to_have_value("Fox")
    click(page, "Add a card")
    expect(field(page, "Name")).to_have_value("")
    field(page, "Name").fill("Elk")
    go(page, "Gallery")
    page.locator('.tile[aria-label="Owl"]').click()
    expect(field(page, "Name")).to_have_value("Owl")
    show(page, "Elk •")


@pytest.mark.parametrize(("answer", "text"), [("Save them", "Nip."), ("Discard them", "Bite.")])
def test_a_new_game_asks_what_to_do_with_unsaved_edits(studio, game, tmp_path, answer, text):
    page = studio(game, "cards")
    field(page, "Text").fill("Nip.")
    choose_in_menu(page, "New game")
    field(page, "Folder").fill("next")
    click(page, "Create")
    click(page, "Stay")
    assert not (tmp_path / "next").exists()
    click(page, "Create")
    click(page, answer)
    expect(page.get_by_role("heading", level=1)).to_have_text("Next")
    assert (game / "cards.yaml").read_text() == CARDS.replace("Bite.", text)


def test_a_locked_file_keeps_the_draft(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Text").fill("Nip.")
    file.chmod(0o444)
    click(page, "Save")
    expect(page.locator(".toast.error")).to_contain_text("cards.yaml")
    file.chmod(0o644)
    save(page, "Edit Fox")
    assert file.read_text() == CARDS.replace("Bite.", "Nip.")


def test_a_card_that_is_renamed_and_rewritten_elsewhere_shows_theirs_too(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Text").fill("Mine.")
    save_by_renaming(file, CARDS.replace("Fox, text: Bite.", "Vixen, text: Theirs."))
    both = ["Name", "Fox", "Vixen", "Text", "Mine.", "Theirs."]
    expect(page.locator(".theirs td")).to_have_text(both)
    field(page, "Card for my edits").select_option(label="Owl")
    expect(page.locator(".theirs td").last).to_have_text("Hoot.")
    click(page, "Keep mine as a new card")
    save(page, "Add Fox")
    assert file.read_text().endswith("Hoot.}\n- {name: Fox, text: Mine.}\n")
    assert "Theirs." in file.read_text()


def test_the_gallery_marks_finds_draws_and_saves_unsaved_cards_and_templates(studio, game):
    page = studio(game, "templates")
    type_source(page, red := "draw: [{rect: red}]\n")
    go(page, "Cards")
    field(page, "Text").fill("Pounce.")
    go(page, "Gallery")
    expect(page.locator(".tile:has(.unsaved)")).to_have_attribute("aria-label", "Fox")
    picture = page.locator('.tile[aria-label="Owl"] img')
    expect(picture).to_have_attribute("data-stamp", "unsaved")
    png = base64.b64decode(picture.get_attribute("src").partition(",")[2])
    assert Image.open(io.BytesIO(png)).convert("RGB").getpixel((50, 50)) == (255, 0, 0)
    field(page, "Search").fill("pounce")
    expect(page.locator(".tile")).to_have_count(1)
    click(page, "Save 2 edits")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute(
        "title", "Edit Fox, front.yaml"
    )
    assert (game / "templates/front.yaml").read_text() == red
    assert "Pounce." in (game / "cards.yaml").read_text()


def test_a_file_with_a_document_for_each_card_is_saved(studio, tmp_path):
    game = make_game(tmp_path, cards := "name: Fox\ntext: Bite.\n---\nname: Owl\ntext: Hoot.\n")
    page = studio(game, "cards")
    show(page, "Owl")
    field(page, "Text").fill("Screech.")
    save(page, "Edit Owl")
    assert (game / "cards.yaml").read_text() == cards.replace("Hoot.", "Screech.")
