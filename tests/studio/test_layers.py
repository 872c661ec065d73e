import textwrap
from random import Random

import pytest
from support import ROOT, make_game
from template_actions import LOOKS, Draft, game_with_look

import cardgen
from cardgen.base.findings import UsageError
from cardgen.base.units import MM
from cardgen.editing.yaml_text import YamlText
from cardgen.studio.workspace.color_rules import ColorRule
from cardgen.studio.workspace.layer_edits import changed_layer
from cardgen.studio.workspace.layer_names import names_of
from cardgen.studio.workspace.layers import layers_of
from cardgen.studio.workspace.new_layers import NEW_ELEMENTS

TEMPLATE = """\
# The front
draw:  # from the back
  - rect: white
  # The title
  - {text: "{{ name }}", x: 5mm, y: 5mm}  # big
  - column:
      - "{{ text }}"
      # A rule
      - {rect: red, height: 1mm}
    y: 30mm
"""
SHIPPED = sorted([*ROOT.glob("templates/*.yaml"), *ROOT.glob("cardgen/assets/**/templates/*.yaml")])


def changed(text, path, action, **how):
    return changed_layer(textwrap.dedent(text), path, action, how)


def names(text):
    return list(names_of(list(layers_of(YamlText(textwrap.dedent(text))))))


def draft_of(tmp_path, text, cards="- {name: Fox, text: Bite.}", deck=""):
    return Draft(make_game(tmp_path, cards, deck, front=textwrap.dedent(text)))


def in_mm(box):
    return pytest.approx([length * MM for length in box], abs=0.3)


def test_layers_have_telling_names():
    assert names(TEMPLATE) == [
        "Background: white",
        "Name",
        "Column: Text",
        "Text",
        "Rectangle: red",
    ]


def test_a_layer_takes_its_comments_into_a_group_and_out_again():
    text, path = changed(TEMPLATE, ("draw", 1), "reorder", to=["draw", 2, "column", 1])
    assert path == ("draw", 1, "column", 1)
    assert (
        '"{{ text }}"\n      # The title\n      - {text: "{{ name }}", x: 5mm, y: 5mm}  # big\n'
        in text
    )
    assert changed(text, path, "reorder", to=["draw", 1]) == (TEMPLATE, ("draw", 1))


def test_names_show_no_code_and_tell_twins_apart():
    text = """\
        draw:
          - {rect: none, stroke: gold}
          - {rect: none, stroke: red}
          - {rect: none, stroke: red}
          - {box: [{text: "1"}], width: 9mm, radius: 50%}
          - text: "{{ text }}\\n{% if flavor %}---\\n<tale>{{ flavor }}</tale>{% endif %}"
          - {use: plate, draw: ["{{ [type | title, kind] | join(' / ') }}"]}
          - icon: "{{ 'help' if asking else 'bang' }}"
          - {use: stat, with: {shade: red, value: "{{ cost }}"}}
          - circle: "{{ tint }} {{ ring * 12 }}%"
        """
    assert names(text) == [
        *("Frame: gold", "Frame: red", "Frame: red (2)", "Badge: 1", "1", "Text Flavor"),
        *("Plate: Type", "Type", "Icon: Asking", "Stat: Cost", "Circle: Tint"),
    ]


def test_a_group_moves_as_one_and_ungrouping_moves_nothing(tmp_path):
    draft = draft_of(tmp_path, TEMPLATE)
    before = draft.inks()
    group = draft.change(("draw", 1), "group", others=[["draw", 2]])
    assert draft.inks() == before
    draft.change(group, "ungroup")
    assert draft.text == TEMPLATE
    draft.change(("draw", 1), "group", others=[["draw", 2]])
    # Its outline is round its layers, and not round the card.
    assert draft.box(group)[1] == pytest.approx(5 * MM, abs=1)
    draft.change(group, "shift", steps=[(group, (2 * MM, 7 * MM))])
    moved = [pytest.approx((x + 2 * MM, y + 7 * MM), abs=0.2) for x, y, _, _ in before[1:3]]
    assert [ink[:2] for ink in draft.inks()[1:3]] == moved
    picture = draft.picture()
    draft.change(group, "ungroup")
    draft.looks_like(picture)


@pytest.mark.parametrize(
    "group",
    [
        "box: [{text: '7', align: center, valign: middle}], width: 11mm, height: 11mm, x: 9mm, "
        "y: 9mm, radius: 50%, fill: red, color: white, style: title, if: text",
        "box: [{rect: red, right: 10%, bottom: 2mm, width: 50%, height: 5mm}, {circle: blue, "
        "size: 40%}, {text: A, x: center, y: 1mm, style: flavor}], x: 20mm, right: 4mm, y: 30mm, "
        "height: 30mm, padding: 2mm 3mm, stroke: ink, color: red",
        "row: [A, {rect: red, grow: 1}, {text: B, right: 0, y: 6mm}], y: 50mm, height: 12mm",
        "column: [{row: [A, B], gap: 9mm, fill: gold, padding: 2mm}, C], padding: 5mm",
    ],
)
def test_ungrouping_changes_nothing_on_the_card(tmp_path, group):
    draft = draft_of(tmp_path, f"draw:\n  - {{{group}}}\n")
    picture = draft.picture()
    while groups := [layer for layer in draft.layers if layer["holder"]]:
        draft.change(groups[-1]["path"], "ungroup")
        draft.looks_like(picture)


@pytest.mark.parametrize("look", LOOKS)
def test_each_layer_of_a_starter_or_design_goes_where_it_is_sent(tmp_path, look):
    draft = Draft(game_with_look(tmp_path, look))
    text, boxes = draft.text, {part["path"]: part for part in reversed(draft.parts)}
    assert len(boxes) > 3
    for path, part in boxes.items():
        draft.text = text
        draft.change(path, "shift", steps=[(path, (MM, -2 * MM))])
        a, b, c, d, _, _ = part["parent_matrix"]
        x, y = part["box"][:2]
        wanted = x + (a - 2 * c) * MM, y + (b - 2 * d) * MM
        assert draft.box(path)[:2] == pytest.approx(wanted, abs=0.3), path
        for other in boxes:
            if other[:-1] == path[:-1] and other != path:
                assert draft.box(other) == pytest.approx(boxes[other]["box"], abs=0.3), path


@pytest.mark.parametrize("look", ["stats", "text", "trading", "banner"])
def test_what_is_offered_for_a_layer_is_done_and_moves_nothing(tmp_path, look):
    draft = Draft(game_with_look(tmp_path, look))
    text, picture, layers = draft.text, draft.picture(), draft.layers
    for layer in layers:
        path, box = layer["path"], layer["around"]["box"]
        if not layer["stays_grouped"]:
            draft.text = text
            draft.change(path, "ungroup")
            draft.looks_like(picture, layer["name"])
        if layer["lifts"] and box and len(path) > 2:
            draft.text = text
            assert draft.box(draft.change(path, "lift")) == pytest.approx(box, abs=0.3), path


def test_the_copy_of_a_frame_is_as_large(tmp_path):
    draft = draft_of(tmp_path, "draw: [a]")
    frame = draft.change((), "add", what="Frame", values={})
    copy = draft.change(frame, "duplicate")
    assert draft.box(copy) == in_mm([5.6, 5.6, 56.5, 81.9])
    assert draft.box(frame) == in_mm([3.5, 3.5, 56.5, 81.9])


def test_a_layer_that_grows_takes_the_size_that_it_is_given(tmp_path):
    text = """\
        components:
          panel: {draw: {rect: blue, height: 0, grow: 1}}
        draw:
          - column: [{row: [{rect: red, grow: 1}], height: 8.9mm}, use: panel]
        """
    draft, red = draft_of(tmp_path, text), ("draw", 0, "column", 0, "row", 0)
    draft.change(red, "resize", move=(0, 0), grow=(-20 * MM, 0))
    assert draft.box(red) == in_mm([0, 0, 43.5, 8.9])
    draft.change(panel := ("draw", 0, "column", 1), "resize", move=(0, 0), grow=(0, -30 * MM))
    assert draft.box(panel) == in_mm([0, 8.9, 63.5, 50])


def test_a_badge_shows_only_where_its_field_has_a_value(tmp_path):
    cards, deck = "- {name: Fox, rank: 0}", "fields: {cost: optional integer, rank: integer}"
    draft = draft_of(tmp_path, "draw: []", cards, deck)
    figure = *draft.change((), "add", what="Badge", values={}), "box", 0
    for words, is_shown in ("{{ cost }}", False), ("{{ rank }}", True), ("{{ cost }}", False):
        draft.change(figure, "set", values={"text": words})
        assert bool(draft.inks()) == is_shown
    draft.change(figure, "set", values={"text": "3"})
    assert draft.inks()


@pytest.mark.parametrize(
    "otherwise",
    ["", "accent", "{{ tint }} 13%", "{{ 'a' ~ (b) if c else ('d') }}", "on {{ a }} {{ b }}"],
)
def test_a_colour_rule_reads_back_as_it_was_written(otherwise):
    rule = ColorRule("Card's type", {"it's": "red", '"}} \\': "#123", "火": "ink 5%"}, otherwise)
    assert ColorRule.read(rule.written()) == rule


def test_a_colour_follows_a_field_and_can_be_plain_again(tmp_path):
    cards = '- {name: Fox, size: "it\'s }}"}\n- {name: Owl, size: Red}\n- {name: Elk}'
    text = "let: {size: 9pt, own: black}\ndraw:\n  - rect: '{{ own }}'\n"
    draft, ground = draft_of(tmp_path, text, cards, "fields: {size: optional text}"), ("draw", 0)
    draft.change(ground, "color_by", name="rect", field="size", values=["it's }}", "Red"])
    draft.change(ground, "recolor", name="rect", value="it's }}", color="lime")
    shades = [draft.picture(card).getpixel((9, 9)) for card in range(3)]
    assert shades == [(0, 255, 0), (0xB2, 0x1E, 0x2B), (0, 0, 0)]
    draft.change(ground, "color_by", name="rect", field="", values=[])
    assert draft.layers[0]["values"] == {"rect": "{{ own }}"}


@pytest.mark.parametrize("look", LOOKS[5:])
def test_each_type_gets_its_own_colour_in_a_design(tmp_path, look):
    draft = Draft(game_with_look(tmp_path, look))
    path, inherited = draft.card["path"], draft.card["inherited"].get("tint", "")
    rule = {"field": "card_type", "values": ["Beast", "Bird"], "inherited": inherited}
    draft.change(path, "color_by", name="tint", **rule)
    for value, color in ("Beast", "red"), ("Bird", "lime"):
        draft.change(path, "recolor", name="tint", value=value, color=color)
    shades = "red=1.0, green=0.0, blue=0.0", "red=0.0, green=1.0, blue=0.0"
    found = [[shade in draft.paints(card) for shade in shades] for card in range(2)]
    assert found == [[True, False], [False, True]]


@pytest.mark.parametrize(
    ("text", "path", "expected"),
    [
        ("draw: [A, B]  # two\n", ("draw", 0), "draw:  # two\n  - A\n  - A\n  - B\n"),
        ("draw: A\n", ("draw", 0), "draw:\n  - A\n  - A\n"),
        ("draw:\n- A\n", ("draw", 0), "draw:\n- A\n- A\n"),
        ("draw:\n  - [A]\n", ("draw", 0, "row", 0), "draw:\n  - row:\n      - A\n      - A\n"),
        (
            "slots:\n  top:\n    text: A\n    bold: true\n",
            ("slots", "top", 0),
            "slots:\n  top:\n" + "    - text: A\n      bold: true\n" * 2,
        ),
    ],
)
def test_a_list_may_be_written_in_any_way(text, path, expected):
    assert changed(text, path, "duplicate")[0] == expected


def test_a_freed_layer_and_its_neighbours_stay_where_they_were(tmp_path):
    draft = draft_of(tmp_path, TEMPLATE)
    picture = draft.picture()
    assert draft.change(("draw", 2, "column", 0), "free") == ("draw", 2, "column", 1)
    assert [layer["flows"] for layer in draft.layers[3:]] == [True, False, True]
    draft.looks_like(picture)


@pytest.mark.parametrize("what", NEW_ELEMENTS)
def test_each_new_element_shows(tmp_path, what):
    values = {"placeholder": "true"} if what == "Picture" else {}
    draft = draft_of(tmp_path, "extends: plain\n")
    assert min(draft.box(draft.change((), "add", what=what, values=values))[2:]) > 0


def test_the_handle_sizes_an_icon(tmp_path):
    draft = draft_of(tmp_path, text := "draw: [{icon: star, size: 10mm, x: 1mm, y: 1mm}]")
    draft.change(("draw", 0), "resize", move=[0, 0], grow=[14.17, 5])
    assert draft.text == text.replace("10mm", "15mm")


def test_a_path_that_is_gone_is_refused():
    with pytest.raises(UsageError, match="no longer there"):
        changed(TEMPLATE, ("draw", 7), "delete")


@pytest.mark.parametrize("file", SHIPPED[::3], ids=lambda file: f"{file.parts[-3]}/{file.stem}")
def test_random_moves_lose_no_layer_and_no_comment(file):
    def contents(text):
        leaves = (layer for layer in layers_of(YamlText(text)) if not layer.holder)
        comments = sorted(line.partition("# ")[2] for line in text.splitlines() if "# " in line)
        return sorted(repr(layer.properties) for layer in leaves), comments

    rng, text = Random(1), file.read_text()
    before = contents(text)
    for _ in range(4):
        if layers := list(layers_of(YamlText(text))):
            own, other = rng.choice(layers), rng.choice(layers)
            text, path = changed_layer(text, own.path, "reorder", {"to": other.path})
            text, path = changed_layer(text, path, "group", {})
    assert contents(text) == before


@pytest.mark.parametrize(
    ("old", "resizing", "new"),
    [
        ("x: 4mm, y: 50%", False, "x: 14mm, y: 50% - 5mm"),
        ("right: 20mm, bottom: 0", False, "right: 10mm, bottom: 5mm"),
        ("x: center, y: '{{ 9 }}mm'", False, "x: center, y: '{{ 9 }}mm', offset: 10mm -5mm"),
        ("width: 9mm, offset: -10mm 5mm", False, "width: 9mm"),
        ("x: 1mm, right: 20mm, height: 30mm", True, "x: 1mm, right: 10mm, height: 25mm"),
        (
            "x: center, width: 9mm, y: 0, bottom: '{{ 9 }}mm + 1mm'",
            True,
            "x: center, width: 19mm, y: 0, bottom: '{{ 9 }}mm + 6mm', offset: 5mm 0mm",
        ),
    ],
)
def test_a_drag_keeps_the_way_an_element_is_placed(tmp_path, old, resizing, new):
    template, path, by = "draw:\n  - {text: A, %s}  # here\n", ("draw", 0), (10 * MM, -5 * MM)
    draft = draft_of(tmp_path, template % old)
    if resizing:
        draft.change(path, "resize", move=(0, 0), grow=by)
    else:
        draft.change(path, "shift", steps=[(path, by)])
    assert draft.text == template % new


@pytest.mark.parametrize("layer", ["{use: badge, with: {n: 3}}", "{box: [a, b], for: n in tags}"])
def test_ungrouping_drops_no_component_or_loop(layer):
    with pytest.raises(cardgen.UsageError, match="be ungrouped"):
        changed_layer(f"draw:\n  - {layer}\n", ("draw", 0), "ungroup", {})
