import json
import re

import pypdfium2
import pytest
from page_actions import click, field, go, redrawn, save, save_by_renaming
from playwright.sync_api import expect
from sheets import workbook
from support import make_game, write

import cardgen
from cardgen.model.reading import Reading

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
    redrawn(page)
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
    save_by_renaming(game / "cards.yaml", "- name: Fox\n- name: Owl")
    expect(page.get_by_role("article", name="Main")).to_contain_text("2 cards")
    page.keyboard.type(" points")
    expect(field(page, "New field")).to_have_value("Hit points")


BOOK = (
    ("Beasts", [["Name", "Energy", "Power"], ["Fox", 1, 2], ["Owl", 2, 5], ["Elk", 3, 4]]),
    ("Spells", [["Name", "Energy", "Power"], ["Zap", 1, 7], ["Hex", 2, 9], ["Fog", 3, 4]]),
    ("Places", [["Name", "Size"], ["Hill", 4], ["Lake", 6], ["Wood", 9]]),
)


def roles_in(game):
    return {deck.id: dict(deck.field_roles) for deck in game.decks.values()}


def test_a_role_changes_in_one_sheet_alone(studio, tmp_path):
    path = write(tmp_path, {"zoo.xlsx": workbook(*BOOK)}) / "zoo.xlsx"
    roles = roles_in(cardgen.load(path))
    page = studio(path)
    spells = page.get_by_role("article", name="Spells")
    spells.get_by_label("Role of Power").select_option("tag")
    expect(spells.get_by_label("Role of Power")).to_have_value("tag")
    spells.get_by_label("Role of Energy").select_option("")
    expect(page.get_by_role("button", name="Bring back: Energy of Spells")).to_be_visible()
    field(page, "Role of Size").select_option("fact")
    expect(field(page, "Role of Size")).to_have_value("fact")
    assert fits_a_phone(page)
    click(page, "Save as a game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoo game")
    assert roles_in(cardgen.load(tmp_path / "zoo-game")) == {
        "beasts": roles["beasts"],
        "spells": {"name": "name", "Power": "tag"},
        "places": {"name": "name", "Size": "fact"},
    }
    go(page, "Decks")
    expect(page.get_by_role("button", name="Rename Size")).to_be_visible()
    assert fits_a_phone(page)


def fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    within = """(view) => [...view.querySelectorAll("input, select, button, img")].every((each) => {
        const { left, right, width } = each.getBoundingClientRect();
        return !each.checkVisibility() || (left >= 0 && right <= 390 && width > 12);
    })"""
    return page.locator(".decks").evaluate(within)


def test_a_choice_is_for_one_list_of_a_tree_and_names_a_known_one(tmp_path):
    lists = {
        name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]] for name, rows in BOOK
    }
    path = write(tmp_path, {"zoo.json": json.dumps(lists)}) / "zoo.json"
    reading = Reading(use={"Spells!tag": "Power"}, skip=("Spells!Energy",))
    usual, roles = (roles_in(cardgen.load(path, reading=own)) for own in (Reading(), reading))
    assert roles == usual | {"spells": {"name": "name", "Power": "tag"}}
    with pytest.raises(cardgen.UsageError, match='did you mean "Spells"'):
        cardgen.load(path, reading=Reading(use={"Spell!tag": "Power"}))


def test_the_columns_of_a_sheet_with_no_header_are_named(studio, tmp_path):
    rows = "".join(
        f"{n},{name},It does a thing to {n} cards.\n"
        for n, name in enumerate(("Fox", "Owl", "Elk"), 1)
    )
    page = studio(write(tmp_path, {"zoo.csv": rows}) / "zoo.csv")
    field(page, "Role of Column A").select_option("cost")
    expect(field(page, "Role of Column A")).to_have_value("cost")
    field(page, "Name of column 1").fill("Berries")
    field(page, "Name of column 1").press("Enter")
    expect(field(page, "Role of Berries")).to_have_value("cost")
    field(page, "Name of column 3").fill("berries")
    field(page, "Name of column 3").press("Enter")
    expect(page.get_by_text("Each column needs a name of its own.")).to_be_visible()
    expect(field(page, "Name of column 3")).to_have_value("Column C")
    click(page, "Save as a game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoo game")
    cards = cardgen.load(tmp_path / "zoo-game").cards
    assert [(card.name, card.fields["Berries"]) for card in cards] == [
        ("Fox", 1),
        ("Owl", 2),
        ("Elk", 3),
    ]


def test_fields_with_the_names_of_a_templates_own_values_break_no_back(studio, tmp_path):
    names = ["game", "deck", "card", "ink", "stamp", "loop", "range", "design", "inset", "is_card"]
    fields = ", ".join(f"{name}: optional text" for name in names[1:])
    game = make_game(tmp_path, deck=f"fields: {{{fields}}}\nlong_text: back", top="title: Marvels")
    page = studio(game, "decks")
    click(page, "Add a back")
    expect(page.get_by_role("button", name="Remove the back")).to_be_visible()
    field(page, "New field").fill("Game")
    click(page, "Add a field")
    expect(page.get_by_role("button", name="Rename Game")).to_be_visible()
    values = ", ".join(f"{name}: my{name}" for name in names)
    (game / "cards.yaml").write_text(
        f"- {{name: Fox, {values}}}\n- {{name: Owl, text: {'Hoot. ' * 230}}}"
    )
    words = words_on(game, tmp_path)
    assert all(word in words for word in ("Marvels", "mygame", "mydeck", "mycard"))


def test_a_template_that_prints_a_field_named_game_still_does(tmp_path):
    game = make_game(
        tmp_path, "- {name: Fox, game: Chess}", "fields: {game: text}", front='draw: ["{{ game }}"]'
    )
    assert "Chess" in words_on(game, tmp_path)
