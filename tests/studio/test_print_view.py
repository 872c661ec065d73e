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


def test_one_deck_and_the_rulebook_leave_the_other_pdfs(studio, tmp_path):
    game = make_game(tmp_path, top="rules: rules.md", files={"rules.md": "# Rules\n\nPlay."})
    page = studio(game, "print")
    for choice, place in ("", "output/game/game.pdf"), ("rules", "output/only-rules/game/game.pdf"):
        field(page, "Deck").select_option(choice)
        click(page, "Make it")
        expect(page.locator(".place").last).to_have_text(place)
    assert (tmp_path / "output/game/game-main.pdf").exists()
