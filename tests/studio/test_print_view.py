import re

import pypdfium2
import pytest
from page_actions import click, field, go, save
from PIL import Image
from playwright.sync_api import expect
from support import make_game, write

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
    expect(link).to_be_visible()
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


def make(page, place):
    """Gives the names on the PDF's sheets, which come after its guide."""
    click(page, "Make it")
    expect(page.locator(".heading .place")).to_contain_text(place)
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    pages = list(pypdfium2.PdfDocument(started.value.path().read_bytes()))[1:]
    text = " ".join(each.get_textpage().get_text_bounded() for each in pages)
    return re.findall(r"Fox|Owl|Elk|Bat|Card \d+", text)


def test_what_changed_since_the_last_print_outlasts_the_studio(studio, tmp_path):
    front = """draw:
  - {text: "{{ name }}", x: 10mm, y: 10mm, width: 40mm}
  - {text: "{{ text }}", x: 10mm, y: 30mm, width: 40mm}
"""
    cards = "- {name: Fox, count: 3}\n- {name: Owl, text: Hoot.}\n- {name: Elk}\n- {name: Yak}\n"
    game = make_game(tmp_path, cards, front=front)
    page = studio(game, "print")
    expect(field(page, "Which cards").locator("option")).to_have_count(2)
    assert make(page, "output/game/game.pdf") == ["Fox", "Fox", "Fox", "Owl", "Elk"]
    cards = cards.replace("3", "5").replace("Hoot", "Look").replace("Yak", "Bat")
    write(game, {"cards.yaml": cards})

    page = studio(game, "print")
    field(page, "Which cards").select_option("changed")
    tiles, changed = page.locator(".print-card"), ["Fox×2more copies", "Owl×1changed", "Bat×1new"]
    expect(tiles).to_have_text(changed)
    expect(page.get_by_text("Take these out")).to_contain_text("Yak ×1")
    assert make(page, "only-changed") == ["Fox", "Fox", "Owl", "Bat"]
    expect(page.get_by_text("No card needs printing again")).to_be_visible()
    expect(page.get_by_role("button", name="Make it")).to_be_disabled()
    page.reload()
    with page.expect_download():
        page.get_by_role("link", name="Download").click()
    click(page, "I did not print them")
    expect(tiles).to_have_text(changed)
    next(game.glob("templates/*front*")).write_text(front.replace("10mm", "12mm"))
    expect(tiles).to_have_text(["Fox×5changed", "Owl×1changed", "Elk×1changed", "Bat×1new"])


def test_cards_are_ticked_among_thousands_on_a_phone(studio, tmp_path):
    cards = "name,count\n" + "".join(f"Card {n},{1 + (n == 4321)}\n" for n in range(5000))
    page = studio(write(tmp_path, {"cards.csv": cards}) / "cards.csv", "print")
    page.set_viewport_size({"width": 390, "height": 800})
    field(page, "Which cards").select_option("ticked")
    expect(page.get_by_role("button", name="Make it")).to_be_disabled()
    tiles = page.locator(".print-card")
    expect(tiles).to_have_count(60)
    page.get_by_alt_text("Card 59", exact=True).click()
    expect(tiles).to_have_count(120)
    field(page, "Search the cards").fill("4321")
    click(page, "Tick all 1")
    page.reload()
    expect(page.get_by_text("2 cards ticked, 3 to print")).to_be_visible()
    assert make(page, "only-ticked") == ["Card 59", "Card 4321", "Card 4321"]
    view = page.locator("main > section:visible")
    assert view.evaluate("(view) => [view.clientWidth, view.scrollWidth]") == [390, 390]


def test_only_what_a_print_is_made_from_puts_it_out_of_date(studio, tmp_path):
    rows = "name,art,text\nFox,fox,Bite.\nOwl,owl,Hoot.\n"
    cards = write(tmp_path, {"cards.csv": rows}) / "cards.csv"
    Image.new("RGB", (600, 600), "red").save(tmp_path / "fox.png")
    page = studio(cards, "print")
    stale = page.get_by_text("The game has changed")
    make(page, "cards.pdf")
    fox = (tmp_path / "fox.png").read_bytes()
    Image.new("RGB", (600, 600), "blue").save(tmp_path / "fox.png")
    expect(stale).to_be_visible()
    # While these lie beside the sheet, the notice must be able to go away.
    write(tmp_path, {"cards-png.zip": "PK", "cards (1).csv": rows})
    (tmp_path / "hand.png").write_bytes(fox)
    (tmp_path / "fox.png").write_bytes(fox)
    expect(stale).to_have_count(0)
    (tmp_path / "owl.png").write_bytes(fox)
    expect(stale).to_be_visible()
    (tmp_path / "owl.png").unlink()
    expect(stale).to_have_count(0)
    go(page, "Cards")
    field(page, "Text").fill("Nip.")
    save(page, "Edit Fox")
    go(page, "Print")
    expect(stale).to_be_visible()
    click(page, "Undo")
    expect(stale).to_have_count(0)


@pytest.mark.checker
def test_the_booklet_packing_and_the_release(studio, tmp_path):
    decks = "{a: {cards: [{name: Fox}]}, b: {cards: [{name: Owl}]}}"
    settings = f"format: 1\nversion: '1.2'\nrules: rules.md\ndecks: {decks}"
    game = write(tmp_path, {"game/game.yaml": settings, "game/rules.md": "# Rules\n\nPlay."})
    page, size = studio(game / "game", "print"), "h2:near(.place)"
    field(page, "Backs").select_option("Fronts only")
    field(page, "Pack decks together").check()
    assert make(page, "output/game/game.pdf") == ["Fox", "Owl"]
    # The guide, one sheet for both decks, and the rules.
    expect(page.locator(size)).to_have_text("3 pages")
    field(page, "Make").select_option("booklet")
    make(page, "game-rules-booklet.pdf")
    field(page, "Make").select_option("release")
    click(page, "Make it")
    expect(page.locator(".heading .place")).to_have_text("output/game/game-1.2.zip")
    field(page, "Make").select_option("png")
    field(page, "Bleed").fill("3mm")
    expect(field(page, "Corner radius")).to_be_disabled()
    field(page, "Make").select_option("tuckbox")
    expect(field(page, "Deck").locator("option")).to_have_text(["Everything", "A", "B"])
