from page_actions import click, field
from playwright.sync_api import expect
from support import make_game, write

CARDS = """\
Name,Cost,Attack Power,Qty,Text
Fox,1,2,3,Deal 2 damage.
Owl,10,0,1,Look: 12 cards.
Imp,-1,1-3,2,Steal it all.
Elk,2,,2,Run.
"""


def test_a_search_in_one_field(studio, tmp_path):
    page = studio(write(tmp_path, {"c.csv": CARDS}) / "c.csv", "gallery")
    found = {
        "cost:1": "Fox",
        "cost: 2": "Elk",
        "cost:-1": "Imp",
        "qty:1": "Owl",
        "attack power: 2 deal": "Fox",
        '"Attack Power":3': "Imp",
        "look:": "Owl",
        'text:"it all"': "Imp",
    }
    for search, name in found.items():
        field(page, "Search").fill(search)
        expect(page.locator(".tile")).to_have_count(1)
        expect(page.locator(".tile")).to_have_attribute("aria-label", name)


def test_deleting_a_card_that_another_names_asks_first(studio, tmp_path):
    cards = "- {name: Owl, text: Find a Fox.}\n# Sly\n- name: Fox\n"
    page = studio(game := make_game(tmp_path, cards), "cards")
    field(page, "Cards").select_option(label="Fox")
    expect(field(page, "Name")).to_have_value("Fox")
    click(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Owl names this card.")
    click(page, "Delete it")
    expect(field(page, "Name")).to_have_value("Owl")
    assert (game / "cards.yaml").read_text() == "- {name: Owl, text: Find a Fox.}\n"


def test_a_name_that_is_typed_over_is_carried_to_where_it_is_named(studio, tmp_path):
    cards = "- {name: Fox, text: Bite.}\n- {name: Owl, text: Find a Fox.}\n"
    page = studio(game := make_game(tmp_path, cards), "cards")
    field(page, "Name").fill("Vixen")
    field(page, "Text").fill("Nip.")
    click(page, "Save")
    click(page, "Rename it there too…")
    expect(field(page, "New name")).to_have_value("Vixen")
    click(page, "Rename")
    expect(page.locator(".cards h2")).to_have_text("Vixen")
    assert (game / "cards.yaml").read_text() == cards.replace("Fox", "Vixen").replace("Bite", "Nip")
