import pytest
from page_actions import click, field
from playwright.sync_api import expect
from support import make_game

CARDS = """\
- {name: Fox, cost: 1, count: 3, text: Deal damage.}
- {name: Owl, cost: 10, text: "Look: 12 cards."}
"""


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, deck="fields: {cost: integer}")


def test_a_search_in_one_field(studio, game):
    page = studio(game)
    found = {"cost:1": "Fox", "qty:1": "Owl", "text:damage": "Fox", "look:": "Owl"}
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
