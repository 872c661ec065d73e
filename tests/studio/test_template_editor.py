import pytest
from page_actions import (
    click,
    drag,
    enter,
    field,
    go,
    layer,
    open_source,
    save,
    save_by_renaming,
    source_is,
    type_source,
)
from PIL import Image
from playwright.sync_api import expect
from support import ROOT, make_game
from template_actions import drop

CARDS = "- {name: Fox, Attack Power: 2, text: Bite.}\n- {name: Owl}\n"
TITLE = '  - {text: "{{ name }}", x: 10mm, y: 10mm, width: 30mm, height: 10mm}  # the title\n'
FRONT = f"draw:\n{TITLE}"
FLOW = "draw:\n  - column:\n      - {rect: red, height: 10mm}\n      - {rect: blue, height: 10mm}\n"


@pytest.fixture
def editor(studio, tmp_path):
    def open_page(front=FRONT):
        deck = "fields: {Attack Power: optional integer}"
        page = studio(make_game(tmp_path, CARDS, deck=deck, front=front), "templates")
        source_is(page, front)
        return page

    return open_page


def with_more(more):
    return FRONT.replace("height: 10mm}", f"height: 10mm, {more}}}")


def test_layers_are_added_copied_reordered_grouped_and_deleted(editor):
    page = editor()
    rows = page.locator(".layer")
    field(page, "Add").select_option("Circle")
    expect(rows).to_have_text(["Name", "Circle: accent"])
    click(page, "Move earlier")
    expect(rows).to_have_text(["Circle: accent", "Name"])
    click(page, "Duplicate layer")
    expect(rows).to_have_count(3)
    layer(page, "Name").drag_to(rows.first, target_position={"x": 30, "y": 2})
    expect(rows.first).to_have_text("Name")
    rows.nth(1).click()
    rows.nth(2).click(modifiers=["Shift"])
    click(page, "Group")
    expect(rows).to_have_text(["Name", "Group", "Circle: accent", "Circle: accent (2)"])
    click(page, "Delete layer")
    source_is(page, FRONT)
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", "Delete Group")


def test_a_text_is_bound_to_a_field_and_shown_on_a_condition(editor):
    page = editor()
    layer(page, "Name").click()
    field(page, "Field").select_option(label="Attack Power")
    field(page, "Show when").select_option("Attack Power")
    field(page, "Test").select_option("is more than")
    expect(field(page, "Value")).to_have_value("0")
    enter(page, "Value", "1")
    expect(layer(page, "Attack Power").locator(".tag")).to_have_attribute(
        "title", "card['Attack Power'] | float > 1"
    )
    expect(page.locator(".stage .outline")).to_be_visible()
    click(page, "Next card")
    expect(layer(page, "Attack Power")).to_have_class("layer muted")
    expect(page.locator(".faults")).to_be_empty()


def test_gradients_outlines_shadows_and_fonts_have_controls(editor):
    page = editor()
    layer(page, "Name").click()
    click(page, "Make the color a gradient")
    enter(page, "Color: to", "red")
    field(page, "Outline").click()
    enter(page, "Outline: thickness", "0.5")
    field(page, "Shadow").click()
    expect(field(page, "Shadow: blur")).to_be_visible()
    field(page, "Font").select_option("Cinzel")
    # It has outgrown its line.
    lines = 'text: "{{ name }}"', "x: 10mm", "y: 10mm", "width: 30mm", "height: 10mm"
    lines += ("color: linear-gradient(180deg, accent, red)  # the title", "outline: 0.5mm black")
    lines += ("shadow: 0.4mm 0.4mm 1mm black / 50%", "font: cinzel")
    own = "\n    ".join(lines)
    source_is(page, f"draw:\n  - {own}\ntheme:\n  fonts:\n    cinzel: Cinzel\n")
    expect(page.locator(".faults")).to_be_empty()


def test_a_picture_and_a_font_are_dropped_in(editor, tmp_path):
    page = editor()
    layer(page, "Name").click()
    drop(page, ROOT / "cardgen/assets/fonts/SourceSans3-Bold.ttf")
    expect(field(page, "Font")).to_have_value("sourcesans3_bold")
    Image.new("RGB", (600, 600), "red").save(tmp_path / "my logo.png")
    drop(page, tmp_path / "my logo.png")
    expect(field(page, "File")).to_have_value("art/my-logo.png")
    save(page, "Edit front.yaml")
    expect(page.locator(".faults")).to_be_empty()
    assert "fonts/SourceSans3-Bold.ttf" in (tmp_path / "game/templates/front.yaml").read_text()


def test_a_drag_snaps_and_any_corner_resizes(editor):
    page = editor()
    drag(page, (20, 15), (6.4, 0), snaps=True)
    expect(field(page, "X")).to_have_value("16.8mm")
    drag(page, "top left", (-5, -4))
    expect(field(page, "Width")).to_have_value("35mm")
    assert [field(page, name).input_value() for name in ("X", "Y", "Height")] == [
        "11.8mm",
        "6mm",
        "14mm",
    ]
    drag(page, "rotate", (30, 11), snaps=True)
    source_is(
        page,
        FRONT.replace(
            "10mm, y: 10mm, width: 30mm, height: 10mm",
            "11.8mm, y: 6mm, width: 35mm, height: 14mm, rotate: 90",
        ),
    )


def test_what_lies_in_a_turned_group_follows_the_mouse(editor):
    front = "draw: [{box: [{rect: red, x: 10mm, y: 10mm, width: 9mm, height: 9mm}], rotate: 180}]"
    page = editor(front)
    drag(page, (63.5 - 14, 88.9 - 14), (-5, -10))
    source_is(page, front.replace("x: 10mm, y: 10mm", "x: 15mm, y: 20mm"))


def test_in_a_flow_a_drag_with_ctrl_reorders_and_a_position_frees(editor):
    page = editor(FLOW)
    page.keyboard.down("Control")
    drag(page, (30, 5), (0, 13))
    page.keyboard.up("Control")
    expect(page.locator(".layer")).to_have_text(["Column", "Rectangle: blue", "Rectangle: red"])
    click(page, "Free it from the flow")
    expect(field(page, "Y")).to_have_value("10mm")
    layer(page, "Rectangle: blue").click()
    enter(page, "Y", "40")
    expect(field(page, "Width")).to_have_value("63.5mm")
    expect(page.locator(".faults")).to_be_empty()


def test_the_panel_outlasts_a_bad_value_and_a_half_typed_one_finds_its_layer(editor):
    page = editor("draw:\n  - text: One\n  - text: Two\n")
    layer(page, "One").click()
    enter(page, "Color", "blurple")
    expect(page.locator(".faults")).to_contain_text("blurple")
    enter(page, "Color", "")
    expect(page.locator(".faults")).to_be_empty()
    field(page, "Size").fill("12")
    layer(page, "Two").click()
    source_is(page, "draw:\n  - text: One\n    size: 12pt\n  - text: Two\n")
    expect(layer(page, "Two")).to_have_attribute("aria-selected", "true")


def test_the_code_editor_indents_completes_and_marks_errors(editor):
    page = editor("draw:\n  - text: One")
    source = open_source(page)
    source.press("Control+End")
    source.press("Enter")
    source.press_sequentially("vali", delay=30)
    page.locator(".cm-tooltip").get_by_text("valign").click()
    source.press_sequentially("sideways")
    source_is(page, "draw:\n  - text: One\n    valign: sideways")
    expect(source.locator(".cm-lintRange-error")).to_have_text("sideways")
    expect(page.locator(".faults code")).to_have_text("valign: sideways")
    source.press("Tab")
    source_is(page, "draw:\n  - text: One\n      valign: sideways")
    type_source(page, 'draw: ["{{ Attack Power }}"]')
    expect(page.locator(".faults")).to_contain_text("write {{ card['Attack Power'] }}")


def test_undo_in_the_source_takes_back_the_panels_edit(editor):
    page = editor("draw: [Old]")
    type_source(page, FRONT)
    layer(page, "Name").click()
    field(page, "Font").select_option("display")
    source_is(page, with_more("font: display"))
    open_source(page).press("Control+z")
    source_is(page, FRONT)


def test_a_deck_gets_a_back_in_one_step(editor, tmp_path):
    page, files = editor(), sorted(tmp_path.rglob("*.yaml"))
    go(page, "Gallery")
    expect(page.get_by_role("button", name="Backs")).to_be_disabled()
    go(page, "Templates")
    click(page, "Add a back")
    expect(field(page, "Template file")).to_contain_text("main-back.yaml")
    click(page, "Undo")
    source_is(page, FRONT)
    assert sorted(tmp_path.rglob("*.yaml")) == files


def test_unsaved_changes_to_a_template_that_is_gone_can_be_read_and_dropped(studio, tmp_path):
    game = make_game(tmp_path, front="draw:\n  - a\n")
    page = studio(game, "templates")
    source_is(page, "draw:\n  - a\n")
    field(page, "Add").select_option("Circle")
    expect(page.locator(".layer")).to_have_count(2)
    (game / "templates/front.yaml").rename(game / "templates/face.yaml")
    settings = game / "game.yaml"
    save_by_renaming(settings, settings.read_text().replace("front: front", "front: face"))
    expect(page.locator(".templates details pre")).to_contain_text("circle")
    click(page, "Drop them")
    expect(page.get_by_text("has unsaved changes too")).to_have_count(0)
