import re

import pypdfium2
import pytest
from page_actions import click, field, go, save
from playwright.sync_api import expect
from support import make_game, write

import cardgen

SHEET = "Name,Energy,Attack Power,Text\nFox,1,2,Bite.\nOwl,2,,Hoot.\nElk,3,4,Run.\nTotal,6,6,\n"


@pytest.fixture
def sheet(tmp_path):
    return write(tmp_path, {"zoo.csv": SHEET}) / "zoo.csv"


def words_on(game, tmp_path):
    pdf = pypdfium2.PdfDocument(cardgen.build(game, tmp_path / "output").pdfs[0].path.read_bytes())
    return " ".join(page.get_textpage().get_text_bounded() for page in list(pdf)[1:])


def test_a_sheet_is_read_as_wished_and_saved_as_a_game(studio, sheet, tmp_path):
    page = studio(sheet)
    expect(page.get_by_role("heading", name="Zoo: 3 cards")).to_be_visible()
    expect(page.get_by_role("button", name="Bring back: Row 5")).to_be_visible()
    field(page, "Role of Attack Power").select_option("cost")
    expect(field(page, "Role of Attack Power")).to_have_value("cost")
    field(page, "Role of Energy").select_option("")
    expect(page.get_by_role("button", name="Bring back: Energy")).to_be_visible()
    click(page, "Undo")
    expect(field(page, "Role of Energy")).to_be_visible()
    page.get_by_text("The rows that are cards").click()
    click(page, "Leave out: Row 3")
    expect(page.get_by_role("heading", name="Zoo: 2 cards")).to_be_visible()
    field(page, "Playing card").click()
    expect(page.get_by_role("button", name="Undo")).to_have_attribute(
        "title", re.compile("Playing")
    )
    click(page, "Save as a game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoo game")
    game = cardgen.load(tmp_path / "zoo-game")
    assert [card.name for card in game.cards] == ["Fox", "Elk"]
    assert game.decks["cards"].field_roles["Attack Power"] == "cost"
    assert "Playing card" in (tmp_path / "zoo-game/templates/card.yaml").read_text()


def test_a_question_is_answered_and_the_answer_kept(studio, tmp_path):
    rows = "Name,Text,Exemplars\nFox,Bite.,2\nOwl,Hoot.,3\nElk,Run.,2\n"
    page = studio(path := write(tmp_path, {"zoo.csv": rows}) / "zoo.csv")
    expect(page.get_by_text("Read 3 cards from rows 2-4, one copy each.")).to_be_visible()
    click(page, 'Yes: Is column "Exemplars" the number of copies?')
    expect(page.get_by_text('Read 7 cards from rows 2-4, counted by "Exemplars".')).to_be_visible()
    assert cardgen.load(path).decks["cards"].total == 7
    click(page, "Undo")
    expect(page.get_by_role("heading", name="Questions")).to_be_visible()
    assert cardgen.load(path).decks["cards"].total == 3


def test_a_sheets_template_is_its_own_and_comes_along(studio, sheet, tmp_path):
    other = write(tmp_path, {"other.csv": SHEET}) / "other.csv"
    page = studio(sheet, "templates")
    click(page, "Copy it into the game")
    field(page, "Add").select_option("Text")
    field(page, "It says").fill("Marker")
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_have_text("Saved auto-zoo.yaml")
    cardgen.api.new_game(tmp_path / "made", source=sheet)
    marked = ["Marker" in words_on(game, tmp_path) for game in (sheet, tmp_path / "made", other)]
    assert marked == [True, True, False]


def test_a_deck_a_field_a_back_and_a_size_are_added(studio, tmp_path):
    game = make_game(tmp_path, top="# Mine\n")
    page = studio(game, "decks")
    field(page, "New deck").fill("Big Events")
    click(page, "Add a deck")
    events = page.get_by_role("article", name="Big Events")
    events.get_by_label("Size", exact=True).select_option("tarot")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute(
        "title", "Change the size of Big Events"
    )
    events.get_by_role("button", name="Add a back").click()
    expect(events.locator("img")).to_have_count(2)
    events.get_by_label("New field", exact=True).fill("Hit points")
    events.get_by_label("Kind", exact=True).select_option("integer")
    events.get_by_role("button", name="Add a field").click()
    expect(events).to_contain_text("Hit points")
    go(page, "Cards")
    field(page, "Deck").select_option("big-events")
    field(page, "Hit points").fill("7")
    save(page, "Edit First card")
    deck = cardgen.load(game).decks["big-events"]
    assert (deck.cards[0].fields["hit_points"], deck.size, deck.back) == (
        7,
        (198, 342),
        "big-events-back",
    )
    assert "# Mine" in (game / "game.yaml").read_text()


def test_typing_goes_on_while_the_game_changes(studio, tmp_path):
    game = make_game(tmp_path)
    page = studio(game, "decks")
    field(page, "New field").press_sequentially("Hit")
    (game / "cards.yaml").write_text("- name: Fox\n- name: Owl")
    expect(page.get_by_role("article", name="Main")).to_contain_text("2 cards")
    page.keyboard.type(" points")
    expect(field(page, "New field")).to_have_value("Hit points")
