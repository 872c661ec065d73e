"""The dialogs that replace, rename and remove."""

import pytest
from page_actions import click, field, go, redrawn
from playwright.sync_api import expect
from support import write

import cardgen

GAME = """\
format: 1
rules: rules.md
keywords: {Guard: Attack it first.}
check: {words: [grimble]}
decks:
  beasts:
    cards: beasts.csv
    front: card
    back: plain-back
    fields: {power: integer, grows: optional card}
  events:
    cards: events.csv
"""
BEASTS = "name,power,grows,text\nFox,2,,Guard. Gain {fire} fire.\nCub,1,Fox,Fire at a firefly.\n"
FILES = {
    "game.yaml": GAME,
    "beasts.csv": BEASTS,
    "events.csv": "name,text\nHunt,Take a Fox.\n",
    "rules.md": "# Rules\n\nMind the fire. There are {{ game.decks.beasts.total }}.\n",
    "templates/card.yaml": 'draw: [{column: ["{{ name }} {{ power }} {{ text }}"], padding: 5mm}]',
}


@pytest.fixture
def game(tmp_path):
    return write(tmp_path / "zoo", FILES)


def files_in(game):
    return {name: (game / name).read_text() for name in FILES}


def call(page, module, code):
    """Opens a dialog as the page's own buttons do."""
    expect(page.get_by_role("article", name="Beasts")).to_be_visible()
    page.evaluate(
        f"async () => {{ const m = await import('/scripts/names/{module}.js'); {code}; }}"
    )
    return page.get_by_role("dialog")


def confirm(page, verb):
    page.get_by_role("dialog").get_by_role("button", name=verb, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    redrawn(page)


def test_words_are_found_unticked_replaced_and_undone(studio, game):
    page = studio(game, "decks")
    dialog = call(page, "replace", "m.findAndReplace()")
    expect(field(page, "Find")).to_be_focused()
    page.keyboard.type("fire")
    page.keyboard.press("Tab")
    page.keyboard.type("<i>")
    expect(dialog).to_contain_text("Gain {fire} <i>.")
    field(page, "Replace with").fill("ice")
    expect(dialog).to_contain_text("Gain {fire} ice.")
    expect(dialog).to_contain_text("4 places will change.")
    dialog.get_by_label("Rulebook · rules.md:3").uncheck()
    dialog.get_by_label("Whole words").check()
    expect(dialog).to_contain_text("2 places will change.")
    dialog.get_by_label("Match case").check()
    expect(dialog).to_contain_text("1 place will change.")
    expect(dialog.locator("ins")).to_have_text(["ice", "ice"])
    assert files_in(game) == FILES
    confirm(page, "Replace")
    assert files_in(game) == FILES | {"beasts.csv": BEASTS.replace("} fire", "} ice")}
    click(page, "Undo")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert files_in(game) == FILES
    dialog = call(page, "replace", "m.findAndReplace()")
    field(page, "Find").fill("Fox")
    expect(dialog).to_contain_text("Other places name this card, so rename it under Cards.")
    field(page, "Find").fill("F.x")
    expect(dialog).to_contain_text("Nothing was found.")
    expect(dialog.get_by_role("button", name="Replace")).to_be_disabled()


def test_a_keyword_a_field_a_deck_and_a_card_are_renamed(studio, game):
    page = studio(game, "decks")
    for old, new in ("Guard", "Watch"), ("Power", "Might"), ("Beasts", "Animals"):
        if old == "Beasts":
            key = "(await import('/scripts/store.js')).state.game.cards[0].key"
            count = f"if ((await m.placesNamingCard({key})).length === 2)"
            dialog = call(page, "rename", f"{count} m.renameCard({key}, 'Cub')")
            expect(dialog).to_contain_text('There is already a card named "Cub".')
            field(page, "New name").fill("Lynx")
            confirm(page, "Rename")
        click(page, f"Rename {old}")
        expect(field(page, "New name")).to_be_focused()
        page.keyboard.type(new)
        confirm(page, "Rename")
        expect(page.get_by_role("button", name=f"Rename {new}")).to_be_visible()
    loaded = cardgen.load(game)
    fox, cub, hunt = (card.fields for card in loaded.cards)
    assert (fox["name"], fox["might"], fox["text"][:5]) == ("Lynx", 2, "Watch")
    assert (cub["grows"], hunt["text"], loaded.findings) == ("Lynx", "Take a Lynx.", ())
    assert "game.decks.animals.total" in (game / "rules.md").read_text()


def test_things_are_removed_unless_the_game_needs_them(studio, game):
    page = studio(game, "decks")
    click(page, "Remove Power")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("list", name="This still names it.")).to_contain_text("card.yaml")
    expect(dialog).to_contain_text("This would break the game.")
    expect(dialog.get_by_role("button", name="Remove")).to_be_disabled()
    click(page, "Cancel")
    for name in "Remove Grows", "Remove the back", "Remove grimble", "Remove Events":
        click(page, name)
        confirm(page, "Remove")
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    [deck] = cardgen.load(game).decks.values()
    assert (deck.id, deck.back, "grows" in deck.fields) == ("beasts", None, False)
    assert files_in(game) | {"game.yaml": GAME} == FILES
    click(page, "Undo")
    expect(page.get_by_role("article", name="Events")).to_be_visible()


def test_unsaved_edits_are_saved_first_and_renamed_too(studio, game):
    page = studio(game, "cards")
    field(page, "Text").fill("Guard twice.")
    go(page, "Decks")
    click(page, "Rename Guard")
    click(page, "Save them")
    field(page, "New name").fill("Watch")
    confirm(page, "Rename")
    assert cardgen.load(game).cards[0].fields["text"] == "Watch twice."
