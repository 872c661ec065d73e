from page_actions import click
from playwright.sync_api import expect
from support import make_game


def test_problems_accepts_a_word_and_lists_what_it_mended(studio, tmp_path):
    cards = "- {name: Fox, text: Draw the the top card.}\n- {name: Owl, text: Discrad a card.}\n"
    page = studio(game := make_game(tmp_path, cards), "problems")
    click(page, "Accept “Discrad”")
    expect(page.locator(".problems h3")).to_have_text(["Fox"])
    assert "words: [Discrad]" in (game / "game.yaml").read_text()
    click(page, "Apply all safe fixes")
    expect(page.get_by_role("dialog")).to_contain_text("the the")
