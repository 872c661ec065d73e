import textwrap
from random import Random

import pytest
from support import ROOT, make_game

import cardgen
from cardgen.base.findings import UsageError
from cardgen.editing.yaml_text import YamlText
from cardgen.studio.workspace import (
    Workspace,
    try_template,
)
from cardgen.studio.workspace.layer_edits import NEW_ELEMENTS, changed_layer
from cardgen.studio.workspace.layers import layers_of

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
    return [layer.name for layer in layers_of(YamlText(text))]


def drawn(tmp_path, text):
    game = make_game(tmp_path, "- {name: Fox, text: Bite.}", front=text)
    trial = try_template(Workspace(game, {}, cardgen.Reading()), "main/1/Fox", "front", {})
    assert [finding.message for finding in trial.findings if finding.severity == "error"] == []
    return {part["path"]: part for part in trial.elements}


def test_layers_have_telling_names():
    assert names(TEMPLATE) == [
        "Background: white",
        "Name",
        "Column: Text",
        "Text",
        "Rectangle: red",
    ]


def test_a_layer_takes_its_comments_into_a_group_and_out_again():
    text, path = changed(TEMPLATE, ("draw", 1), "move", to=["draw", 2, "column", 1])
    assert path == ("draw", 1, "column", 1)
    assert (
        '"{{ text }}"\n      # The title\n      - {text: "{{ name }}", x: 5mm, y: 5mm}  # big\n'
        in text
    )
    assert changed(text, path, "move", to=["draw", 1]) == (TEMPLATE, ("draw", 1))


def test_grouping_moves_nothing_and_ungrouping_restores_the_text(tmp_path):
    text, path = changed(TEMPLATE, ("draw", 1), "group", others=[["draw", 2]])
    assert (
        drawn(tmp_path, text)["draw", 1, "box", 0]["box"]
        == drawn(tmp_path, TEMPLATE)["draw", 1]["box"]
    )
    assert changed(text, path, "ungroup")[0] == TEMPLATE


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
    before, path = drawn(tmp_path, TEMPLATE), ("draw", 2, "column", 0)
    text, freed = changed(TEMPLATE, path, "free", within=before[path]["within"])
    after = drawn(tmp_path, text)
    assert after[freed]["placed"]
    assert after[freed]["box"] == pytest.approx(before[path]["box"], abs=0.2)
    rule = after["draw", 2, "column", 2]["box"]
    assert rule == pytest.approx(before["draw", 2, "column", 1]["box"], abs=0.2)


@pytest.mark.parametrize("what", NEW_ELEMENTS)
def test_each_new_element_shows(tmp_path, what):
    values = {"placeholder": "true"} if what == "Picture" else {}
    text, path = changed("extends: plain\n", (), "add", what=what, values=values)
    assert min(drawn(tmp_path, text)[path]["size"]) > 0


def test_the_handle_sizes_an_icon():
    text = "draw: [{icon: star, size: 10mm, x: 1mm, y: 1mm}]"
    how = {"within": [0, 0, 28.3, 28.3], "move": [0, 0], "grow": [14.17, 5]}
    assert changed(text, ("draw", 0), "drag", **how)[0] == text.replace("10mm", "15mm")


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
            text, path = changed_layer(text, own.path, "move", {"to": other.path})
            text, path = changed_layer(text, path, "group", {})
    assert contents(text) == before


@pytest.mark.parametrize(
    ("old", "resizing", "new"),
    [
        ("x: 4mm, y: 50%", False, "x: 14mm, y: 50% - 5mm"),
        ("right: 20mm, bottom: 0", False, "right: 10mm, bottom: 5mm"),
        ("x: center, y: '{{ n }}mm'", False, "x: 20mm, y: '{{ n }}mm - 5mm'"),
        ("x: 1mm, right: 20mm, y: 0", True, "x: 1mm, right: 10mm, y: 0, height: 25mm"),
    ],
)
def test_a_drag_keeps_the_way_an_element_is_placed(old, resizing, new):
    template = textwrap.dedent("draw:\n  - {text: A, %s}  # here\n")
    within, by = ([side * 72 / 25.4 for side in mm] for mm in ([10, 10, 30, 30], [10, -5]))
    move, grow = ([0, 0], by) if resizing else (by, [0, 0])
    drag = {"within": within, "move": move, "grow": grow}
    assert changed_layer(template % old, ("draw", 0), "drag", drag)[0] == template % new


@pytest.mark.parametrize("layer", ["{use: badge, with: {n: 3}}", "{box: [a, b], if: cost}"])
def test_ungrouping_drops_no_component_or_condition(layer):
    with pytest.raises(cardgen.UsageError, match="cannot be ungrouped"):
        changed_layer(f"draw:\n  - {layer}\n", ("draw", 0), "ungroup", {})
