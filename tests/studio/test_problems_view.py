import pytest
from page_actions import click
from playwright.sync_api import expect
from support import make_game, write


@pytest.mark.checker
def test_problems_accepts_a_word_and_lists_what_it_mended(studio, tmp_path):
    cards = "- {name: Fox, text: Draw the the top card.}\n- {name: Owl, text: Discrad a card.}\n"
    page = studio(game := make_game(tmp_path, cards), "problems")
    click(page, "Accept “Discrad”")
    expect(page.locator(".problems h3")).to_have_text(["Fox"])
    assert "words: [Discrad]" in (game / "game.yaml").read_text()
    click(page, "Apply all safe fixes")
    expect(page.get_by_role("dialog")).to_contain_text("the the")


@pytest.mark.checker
def test_a_bare_sheet_hears_of_the_page_and_is_offered_no_accept(studio, tmp_path):
    rows = "My cards\nname,n,text\nFox,2,Discrad a card.\nOwl,3,Draw a card.\nTotal,5,\n"
    page = studio(write(tmp_path, {"cards.csv": rows}) / "cards.csv", "problems")
    page.set_viewport_size({"width": 390, "height": 800})
    problems = page.locator("section.problems")
    expect(problems.get_by_role("button", name="Change to “Discard”")).to_be_visible()
    expect(problems.get_by_role("button", name="Accept")).to_have_count(0)
    expect(problems).to_contain_text("press Bring back under Decks")
    expect(problems).not_to_contain_text("--")
    listed = problems.locator(".scroll")
    assert listed.evaluate("(list) => [list.clientWidth, list.scrollWidth]") == [390, 390]


@pytest.mark.checker
def test_did_you_mean_has_a_button_in_the_banner_and_in_the_list(studio, tmp_path):
    cards = "- {name: medicaton, kind: medicaton}  # medicaton\n- {name: Owl, kind: surgey}\n"
    terms = "terms: {kind: [medication, surgery]}"
    game = make_game(tmp_path, cards, top=terms, deck="fields: {kind: kind}")
    page = studio(game, "problems")
    page.locator(".broken").get_by_role("button", name="Change to “medication”").click()
    expect(page.get_by_role("button", name="Change to “medication”")).to_have_count(0)
    page.locator("section.problems").get_by_role("button", name="Change to “surgery”").click()
    expect(page.locator(".broken")).to_have_count(0)
    mended = cards.replace("kind: medicaton", "kind: medication").replace("surgey", "surgery")
    assert (game / "cards.yaml").read_text() == mended
    click(page, "Undo")
    expect(page.locator(".broken")).to_contain_text("surgey")
