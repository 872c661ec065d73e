"""Layers that follow a card's fields: their colours, their pictures and when they show."""

import pytest
from page_actions import click, drag, enter, field, layer, save, settled
from PIL import Image
from playwright.sync_api import expect
from support import ROOT, faces_of, make_game, write
from template_actions import SHEET, drop, game_with_look, outline, shade_at, shows

import cardgen
from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.source.bitmaps import Bitmap

RED, LIME, WHITE = (255, 0, 0), (0, 255, 0), (255, 255, 255)


def picture(path, color):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (900, 600), color).save(path)
    return path


def to_card(page, name):
    field(page, "Card").select_option(label=name)


def test_each_type_gets_its_own_colour_in_a_design_of_a_bare_sheet(studio, tmp_path):
    sheet = write(tmp_path, {"zoo.csv": SHEET}) / "zoo.csv"
    page = studio(sheet, "templates", "--design", "fantasy")
    expect(field(page, "Template file")).to_contain_text("fantasy.yaml")
    field(page, "Card colour by field").select_option(label="By Card Type")
    expect(page.locator(".by-value span")).to_have_text(["Beast", "Bird", "Any other"])
    enter(page, "Card colour: Bird", "lime")
    expect(field(page, "Pick the card colour: bird")).to_have_value("#00ff00")
    field(page, "Pick the card colour: beast").fill("#ff0000")
    expect(field(page, "Card colour: Beast")).to_have_value("#ff0000")
    save(page, "auto-zoo.yaml")
    expect(page.locator(".faults .error")).to_have_count(0)

    faces, game = faces_of(sheet), cardgen.load(sheet)
    for card, own, other in zip(game.cards, (0, 1, 0), (1, 0, 1), strict=True):
        paints = "".join(repr(item) for item, *_ in walk(faces.face(card, "front")))
        shades = "red=1.0, green=0.0, blue=0.0", "red=0.0, green=1.0, blue=0.0"
        assert (shades[own] in paints, shades[other] in paints) == (True, False)


def test_a_fill_follows_a_term_and_is_read_back(studio, tmp_path):
    cards = "- {name: Fox, side: fi}\n- {name: Owl, side: ai}\n- {name: Elk}"
    terms = "terms:\n  side: {fi: {label: Fire}, ai: {label: Air}}"
    front = "draw: [{rect: white}, {text: Mark, x: 9mm, y: 9mm}]"
    game = make_game(tmp_path, cards, "fields: {side: optional side}", terms, front)
    page = studio(game, "templates")
    layer(page, "Background: white").click()
    field(page, "Fill by field").select_option(label="By Side")
    enter(page, "Fill: Fire", "red")
    assert shade_at(page, (30, 40)) == RED
    save(page, "front.yaml")
    page.reload()
    layer(page, "Background: by Side").click()
    expect(field(page, "Fill: Fire")).to_have_value("red")
    expect(field(page, "Fill: Any other")).to_have_value("white")

    layer(page, "Mark").click()
    field(page, "Show when").select_option(label="Side")
    field(page, "Test").select_option("is")
    expect(field(page, "Value").locator("option")).to_have_text(["Fire", "Air"])
    field(page, "Value").select_option(label="Air")
    expect(layer(page, "Mark")).to_have_class("layer muted")
    to_card(page, "Owl")
    expect(layer(page, "Mark")).to_have_class("layer")


def test_what_shows_nothing_says_why(studio, tmp_path):
    cards = "- {name: Fox}\n- {name: Owl, cost: 2}"
    fields = "fields: {cost: optional integer, art: optional image}"
    page = studio(make_game(tmp_path, cards, fields, front="draw: []"), "templates")
    field(page, "Add").select_option("Picture")
    expect(page.get_by_text("Nothing shows, as Art is empty on every card.")).to_be_visible()
    assert outline(page) == pytest.approx([10, 10, 40, 25], abs=0.3)
    drop(page, ROOT / "cardgen/assets/fonts/SourceSans3-Bold.ttf")
    expect(page.locator(".toast")).to_contain_text("choose a text and pick it under Font")
    field(page, "Add").select_option("Badge")
    expect(layer(page, "Badge: 1")).to_have_attribute("aria-selected", "true")
    field(page, "Field").select_option(label="Cost")
    expect(page.get_by_text("Nothing shows, as Cost is empty on this card.")).to_be_visible()
    assert shade_at(page, (11.5, 15.5)) == WHITE
    click(page, "Go to a card that has it")
    expect(layer(page, "Badge: Cost")).to_have_class("layer")
    assert shade_at(page, (11.5, 15.5)) != WHITE


def test_a_picture_for_the_art_goes_to_the_card_that_was_meant(studio, tmp_path):
    cards = "- {name: Fox, art: art/old.png}\n- {name: Owl, art: art/old.png}\n"
    front = 'draw: [{image: "{{ art }}", x: 5mm, y: 5mm, width: 40mm, height: 30mm}]'
    game = make_game(tmp_path, cards, "fields: {art: image}", front=front)
    picture(game / "art/old.png", "blue"), picture(game / "art/new.png", "red")
    page = studio(game, "templates")
    layer(page, "Picture: Art").click()
    click(page, "Choose…")
    click(page, "art/new.png")
    click(page, "This card only")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_enabled()
    shows(page, (20, 20), RED)
    to_card(page, "Owl")
    shows(page, (20, 20), (0, 0, 255))
    drop(page, picture(tmp_path / "owl.png", "lime"), (20, 20))
    click(page, "This card only")
    shows(page, (20, 20), LIME)
    click(page, "Save")
    expect(page.locator(".toast")).to_have_text("Saved cards.yaml")
    expect(field(page, "File")).to_have_value("{{ art }}")
    art = [card.fields["art"] for card in cardgen.load(game).cards]
    assert art == ["art/new.png", "art/owl.png"]
    click(page, "Choose…")
    click(page, "art/old.png")
    click(page, "Every card")
    expect(field(page, "File")).to_have_value("art/old.png")


def test_a_picture_on_a_shared_back_is_for_the_deck_meant_and_bleeds(studio, tmp_path):
    page = studio(game := game_with_look(tmp_path, "party"), "templates")

    def crops():
        """How far the pictures of each deck's back reach, with 9 points of bleed."""
        faces = faces_of(game)
        backs = (faces.face(deck.cards[0], "back") for deck in faces.game.decks.values())
        items = (walk(with_bleed(back, 9)) for back in backs)
        return [
            [
                at.bounds(i.crop or i.box)
                for i, at, _ in own
                if isinstance(i, Picture) and isinstance(i.art, Bitmap)
            ]
            for own in items
        ]

    def bleeds():
        prompts, answers = crops()
        assert answers == []
        return min(box.x for box in prompts) <= -9 and max(box.bottom for box in prompts) >= 261

    settled(page)
    click(page, "Back")
    expect(field(page, "Template file")).to_contain_text("back.yaml")
    drop(page, picture(tmp_path / "sky.png", "lime"))
    click(page, "Prompts only")
    expect(field(page, "Value").locator(":checked")).to_have_text("Prompts")
    # A hand stops a little short of the edges.
    x, y, width, height = outline(page)
    drag(page, "top left", (0.3 - x, 0.3 - y))
    settled(page)
    drag(page, "bottom right", (63.2 - x - width, 88.6 - y - height))
    assert shade_at(page, (0.1, 0.1)) == shade_at(page, (63.3, 88.7)) == LIME
    save(page, "back.yaml")
    assert bleeds()
    drag(page, "bottom right", (-30, -30))
    settled(page)
    click(page, "Use as background")
    expect(page.locator(".layer").nth(1)).to_contain_text("Picture: sky.png")
    assert shade_at(page, (63.3, 88.7)) == LIME != shade_at(page, (20, 30))
    save(page, "back.yaml")
    assert bleeds()
