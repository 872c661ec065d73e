import pytest
from page_actions import click, field, go, save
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


def test_each_target_keeps_its_options(studio, game):
    page = studio(game, "print")
    field(page, "Paper").select_option("a4")
    for target in "png", "pdf":
        field(page, "Make").select_option(target)
    expect(field(page, "Paper")).to_have_value("a4")


def test_a_print_says_when_it_is_out_of_date(studio, game, tmp_path):
    page = studio(game, "print")
    notices, link = page.locator(".notice:visible"), page.get_by_role("link", name="Download")
    click(page, "Make it")
    expect(link).to_be_visible(timeout=20_000)
    expect(notices).to_have_count(0)
    go(page, "Cards")
    field(page, "Text").fill("Nip.")
    go(page, "Print")
    expect(notices).to_contain_text("not saved")
    go(page, "Cards")
    save(page, "cards.yaml|Edit Fox")
    go(page, "Print")
    expect(notices).to_contain_text("has changed since")
    for file in tmp_path.glob("output/*/*.pdf"):
        file.unlink()
    link.click()
    expect(notices).to_contain_text("replaced or removed")
