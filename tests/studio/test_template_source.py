import pytest
from beasts import BACK, CARDS, FRONT
from page_actions import click, drag, enter, field, open_source, save, source_is, type_source
from playwright.sync_api import expect
from support import ROOT, make_game


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, front=FRONT, back=BACK)


def test_changing_a_template(studio, game):
    page = studio(game, "templates")
    source = open_source(page)
    source_is(page, FRONT)
    drag(page, (15, 14), (0, 0))
    marked = '{text: "{{ name }}", x: 10mm, y: 10mm, width: 30mm, size: 20pt}'
    expect(source.locator(".chosen")).to_have_text(marked)
    drag(page, (15, 14), (5, 10))
    expect(field(page, "X")).to_have_value("15mm")
    drag(page, "bottom right", (10, 0))
    expect(field(page, "Width")).to_have_value("40mm")
    page.locator(".stage").press("ArrowUp")
    expect(field(page, "Y")).to_have_value("19.5mm")
    for name, value in ("Size", "24"), ("Color", "white"):
        enter(page, name, value)
    field(page, "Font").select_option("display")
    new = "x: 15mm, y: 19.5mm, width: 40mm, size: 24pt, color: white, font: display"
    expected = FRONT.replace("x: 10mm, y: 10mm, width: 30mm, size: 20pt", new)
    source_is(page, expected)
    save(page, "front.yaml")
    assert (game / "templates/front.yaml").read_text() == expected
    for name, card in ("Previous card", "Elk"), ("Next card", "Fox"), ("Longest", "Owl"):
        click(page, name)
        expect(field(page, "Card").locator(":checked")).to_have_text(card)
    type_source(page, "draw: [{text: A, size: big}]")
    expect(page.locator(".faults")).to_contain_text("expected a length")
    expect(page.get_by_alt_text("The card")).to_be_visible()


def test_a_shipped_template_is_copied_before_it_is_changed(studio, tmp_path):
    page = studio(game := make_game(tmp_path), "templates")
    click(page, "Copy it into the game")
    expect(page.locator(".toast")).to_contain_text("Copied plain.yaml")
    expect(page.get_by_text("is not the game's own")).to_have_count(0)
    assert (game / "templates/plain.yaml").read_text() == (
        ROOT / "templates/plain.yaml"
    ).read_text()
