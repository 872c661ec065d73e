"""Dragging, grouping and nudging layers with the mouse and the keyboard."""

import pytest
from page_actions import (
    Held,
    click,
    drag,
    enter,
    field,
    layer,
    open_source,
    settled,
    source_is,
    type_source,
)
from playwright.sync_api import expect
from support import make_game
from template_actions import LOOKS, game_with_look, middle, on_screen, outline, shade_at

TITLES = {"playing": "Rank", "party": "Name", "party design": "Heading"}
SHAPES = """\
draw:
  - {rect: red, x: 5mm, y: 5mm, width: 10mm, height: 10mm}
  - {rect: lime, x: 25mm, y: 25mm, width: 10mm, height: 10mm}
  - {rect: blue, x: 45mm, y: 45mm, width: 10mm, height: 10mm}
"""


def near(lengths):
    return pytest.approx(lengths, abs=0.35)


def follows_a_drag(page, by):
    x, y, *size = outline(page)
    drag(page, middle(page), by)
    assert outline(page) == near([x + by[0], y + by[1], *size])


@pytest.mark.parametrize("look", LOOKS)
def test_the_chosen_layer_takes_the_drag(studio, tmp_path, look):
    page = studio(game_with_look(tmp_path, look), "templates")
    title = layer(page, TITLES.get(look, "Name" if look in LOOKS[:5] else "Title"))
    title.click()
    x, y, *size = outline(page)
    page.locator(".stage").press("ArrowDown")
    assert outline(page) == near([x, y + 0.5, *size])
    follows_a_drag(page, (1, 6))
    click(page, "Free it from the flow")
    follows_a_drag(page, (-1, 3))
    expect(title).to_have_attribute("aria-selected", "true")
    expect(page.locator(".faults .error")).to_have_count(0)


@pytest.mark.parametrize("look", LOOKS[:5])
def test_a_new_badge_is_dragged_by_its_middle_on_each_starter(studio, tmp_path, look):
    page = studio(game_with_look(tmp_path, look), "templates")
    field(page, "Add").select_option("Badge")
    expect(layer(page, "Badge: 1")).to_have_attribute("aria-selected", "true")
    follows_a_drag(page, (20, 25))
    # With nothing chosen, it is still the badge that is taken, and not its figure.
    page.keyboard.press("Escape")
    drag(page, (35.5, 40.5), (5, 5))
    assert outline(page) == near([35, 40, 11, 11])
    expect(page.locator(".faults .error")).to_have_count(0)


def test_several_layers_and_groups_move_as_one(studio, tmp_path):
    page = studio(make_game(tmp_path, front=SHAPES), "templates")
    drag(page, (10, 10), (0, 0))
    page.keyboard.down("Shift")
    page.mouse.click(*on_screen(page, (30, 30)))
    page.keyboard.up("Shift")
    drag(page, (30, 30), (3, 4))
    page.keyboard.press("ArrowLeft")
    moved = SHAPES.replace("x: 5mm, y: 5mm", "x: 7.5mm, y: 9mm")
    source_is(page, moved.replace("x: 25mm, y: 25mm", "x: 27.5mm, y: 29mm"))
    click(page, "Group")
    assert outline(page) == near([7.5, 9, 30, 30])
    page.locator(".stage").press("Escape")
    drag(page, (12, 12), (-2.5, 36))
    assert outline(page) == near([5, 45, 30, 30])
    # A click goes into the chosen group.
    drag(page, (30, 70), (0, 0))
    expect(layer(page, "Rectangle: lime")).to_have_attribute("aria-selected", "true")
    layer(page, "Group").click()
    click(page, "Ungroup")
    moved = SHAPES.replace("x: 5mm, y: 5mm", "x: 5mm, y: 45mm")
    source_is(page, moved.replace("y: 25mm", "y: 65mm"))


def test_a_badge_keeps_its_disc_and_a_frame_its_size(studio, tmp_path):
    page = studio(make_game(tmp_path, front="draw: []"), "templates")
    field(page, "Add").select_option("Badge")
    disc = shade_at(page, (11.5, 15.5))
    click(page, "Ungroup")
    expect(page.locator(".layer")).to_have_text(["Rectangle: accent", "1"])
    assert shade_at(page, (11.5, 15.5)) == disc != (255, 255, 255)
    field(page, "Add").select_option("Frame")
    size = outline(page)[2:]
    click(page, "Duplicate layer")
    expect(layer(page, "Frame: accent (2)")).to_have_attribute("aria-selected", "true")
    assert outline(page)[2:] == near(size)
    expect(field(page, "Color")).to_have_count(0)
    expect(field(page, "Pick the stroke")).to_have_value("#1d4f73")
    enter(page, "Stroke", "teal")
    expect(field(page, "Pick the stroke")).to_have_value("#008080")


def test_a_title_is_narrowed_and_brought_out_from_under_the_art(studio, tmp_path):
    page = studio(game_with_look(tmp_path, "banner"), "templates")
    layer(page, "Column: Title, Kinds").click()
    width = outline(page)[2]
    drag(page, "bottom right", (-10, 0))
    assert outline(page)[2] == near(width - 10)
    layer(page, "Title").click()
    follows_a_drag(page, (0, 25))
    expect(page.locator(".inspector")).to_contain_text(["It lies under Window."])
    box = outline(page)
    click(page, "Bring to the front")
    expect(page.locator(".layer").last).to_have_text("Title")
    assert outline(page) == near(box)
    expect(page.get_by_text("It lies under")).to_have_count(0)


def test_gestures_made_on_an_old_picture_reach_the_layers_that_were_seen(studio, tmp_path):
    page = studio(make_game(tmp_path, front=SHAPES), "templates")
    drag(page, (10, 10), (0, 0))
    held = Held(page, "change-layer")
    page.keyboard.press("Delete")
    page.keyboard.press("Delete")
    drag(page, (30, 30), (0, 30))
    # It is taken up again where it was let go, though the picture has not yet followed.
    drag(page, (30, 60), (-20, 0))
    drag(page, (50, 50), (0, -40))
    held.release()
    rest = SHAPES.replace("x: 25mm, y: 25mm", "x: 5mm, y: 55mm").replace("y: 45mm", "y: 5mm")
    source_is(page, rest.replace(SHAPES.splitlines(keepends=True)[1], ""))


def test_a_trial_from_before_a_save_does_not_bring_back_the_old_text(studio, tmp_path):
    page = studio(game := make_game(tmp_path, front=SHAPES), "templates")
    open_source(page)
    mine = f"{SHAPES}# Mine\n"
    settled(page)
    held = Held(page, "try-template")
    type_source(page, mine)
    held.wait()
    click(page, "Save")
    drag(page, (10, 10), (5, 10))
    held.release()
    source_is(page, mine.replace("x: 5mm, y: 5mm", "x: 10mm, y: 15mm"))
    assert (game / "templates/front.yaml").read_text() == mine
    expect(page.get_by_text("changed elsewhere")).to_have_count(0)


def test_a_phone_shows_the_card_and_its_controls(studio, tmp_path):
    page = studio(game_with_look(tmp_path, "stats"), "templates")
    page.set_viewport_size({"width": 390, "height": 844})
    layer(page, "Name").click()
    follows_a_drag(page, (0, -10))
    enter(page, "Size", "12")
    expect(page.get_by_alt_text("The card")).to_be_in_viewport(ratio=1)
    assert page.locator(".stage").bounding_box()["width"] > 150
    edges = "all => all.map((each) => each.getBoundingClientRect().right)"
    assert max(page.locator(".templates :is(button, select, input)").evaluate_all(edges)) <= 390


def test_a_drag_that_cannot_be_made_says_why_and_the_outline_goes_back(studio, tmp_path):
    front = "draw: [{rect: red, width: 20mm, height: 20mm, offset: '{{ 5 }}mm 0'}]"
    page = studio(make_game(tmp_path, front=front), "templates")
    drag(page, (15, 10), (10, 10))
    expect(page.locator(".toast")).to_contain_text("change that under Offset")
    assert outline(page) == near([5, 0, 20, 20])
