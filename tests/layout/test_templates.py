import pytest
from support import (
    MM,
    errors,
    faces_of,
    fills,
    front_of,
    make_game,
    only_error,
    place,
    texts,
)

from cardgen.graphics.frame import Shape
from cardgen.graphics.visiting import walk

SIZE = "size: 200x100pt"


def drawn(tmp_path, template, cards="- name: Fox", deck="", **more):
    return front_of(make_game(tmp_path, cards, f"{SIZE}\n{deck}", front=template, **more))


def words(frame):
    return [text for text, _, _ in texts(frame)]


@pytest.mark.parametrize(
    ("placement", "box"),
    [
        ("", (0, 0, 200, 100)),
        ("x: 1in, y: 10%, width: 25.4mm, height: 50% - 5pt", (72, 10, 72, 45)),
        ("right: 10pt, bottom: 5pt, width: 20pt, height: 1cm", (170, 66.65, 20, 28.35)),
        ("x: 10pt, right: 30pt, y: center, height: 20pt", (10, 40, 160, 20)),
        ("x: 0, y: 0, width: 100pt, height: 100pt, rotate: 90", (0, 0, 100, 100)),
    ],
)
def test_absolute_placement(tmp_path, placement, box):
    assert fills(drawn(tmp_path, f"draw: [{{rect: red, {placement}}}]")) == [box]


@pytest.mark.parametrize(
    ("container", "boxes"),
    [
        (
            "column: [{rect: red, height: 20pt}, {rect: red, grow: 1}], padding: 10pt, gap: 5pt",
            [(10, 10, 180, 20), (10, 35, 180, 55)],
        ),
        (
            "row: [{rect: red, width: 20pt}, {rect: red, grow: 1}, {rect: red, grow: 2}]",
            [(0, 0, 20, 100), (20, 0, 60, 100), (80, 0, 120, 100)],
        ),
        (
            "row: [&r {rect: red, width: 20pt, height: 10pt}, *r], align: spread, valign: bottom",
            [(0, 90, 20, 10), (180, 90, 20, 10)],
        ),
        (
            "row: [&r {rect: red, width: 90pt, height: 10pt}, *r, *r], wrap: true, gap: 5pt",
            [(0, 0, 90, 10), (95, 0, 90, 10), (0, 15, 90, 10)],
        ),
        (
            "grid: [rect: red, rect: red, rect: red], columns: 2, gap: 10pt",
            [(0, 0, 95, 45), (105, 0, 95, 45), (0, 55, 95, 45)],
        ),
        (
            "table: [&r [rect: red, rect: red], *r], columns: 50pt grow",
            [(0, 0, 50, 50), (50, 0, 150, 50), (0, 50, 50, 50), (50, 50, 150, 50)],
        ),
    ],
)
def test_flowing_containers(tmp_path, container, boxes):
    assert fills(drawn(tmp_path, f"draw: [{{{container}}}]")) == boxes


def test_table_columns_fit_their_widest_cell(tmp_path):
    frame = drawn(
        tmp_path, "draw: [{table: [[a, x], [a much longer cell, y]], columns: auto grow}]"
    )
    boxes = {text: box for text, _, box in texts(frame)}
    assert boxes["x"].x == boxes["y"].x == pytest.approx(boxes["a much longer cell"].right)


def test_shapes(tmp_path):
    template = """
    draw:
      - {circle: red, size: 20pt}
      - {line: blue, from: "0, 0", to: "100%, 50%"}
      - {path: M 0 0 L 50 100 Z, fill: green}
    """
    circle, line, path = (i for i, _, _ in walk(drawn(tmp_path, template)) if isinstance(i, Shape))
    assert circle.path.notation.startswith("100 40 m")
    assert (line.path.notation, line.stroke.color[:3]) == ("0 0 m 200 50 l", (0, 0, 1))
    assert path.path.notation == "0 0 m 100 100 l h"


def test_conditions_loops_and_lets(tmp_path):
    template = """
    let:
      loud: "{{ quiet | upper }}"
      quiet: "{{ name }}"
    draw:
      - column:
          - {text: "{{ loud }}", if: tags}
          - {text: never, if: not tags}
          - {for: tag in tags, if: tag != 'b', text: "{{ loop.index }}{{ tag }}"}
    """
    frame = drawn(
        tmp_path, template, "- {name: Fox, tags: [a, b, c]}", "fields: {tags: list of text}"
    )
    assert words(frame) == ["FOX", "1a", "3c"]


def test_remembered_elements_do_not_mix_up_cards(tmp_path):
    cards = "- {name: A, n: 1}\n- {name: B, n: 2}\n- {name: C, n: 1}"
    template = """
    let: {twice: "{{ n * 2 }}"}
    draw: [{column: [{text: "{{ x }}", let: {x: "{{ twice }}"}}, "{{ n == 1 }}"]}]
    """
    faces = faces_of(make_game(tmp_path, cards, "fields: {n: integer}", front=template))
    shown = [words(faces.face(card, "front")) for card in faces.game.cards]
    assert shown == [["2", "True"], ["4", "False"], ["2", "True"]]


def test_extends_components_slots_styles_and_theme(tmp_path):
    parent = """
    theme: {colors: {brand: red}}
    styles: {big: {size: 20pt, color: brand}}
    components:
      framed:
        params: {label: , end: "."}
        draw: {column: ["{{ label }}{{ end }}", {slot: content}]}
    draw:
      - column: [{slot: top, draw: default top}, {slot: middle, draw: default middle}]
    """
    child = """
    extends: parent
    slots:
      top: {use: framed, with: {label: "{{ name }}"}, style: big, draw: [inside]}
    """
    files = {"templates/parent.yaml": parent}
    frame = drawn(tmp_path, child, top="theme: {colors: {brand: blue}}", files=files)
    assert words(frame) == ["Fox.", "inside", "default middle"]
    first = texts(frame)[0][1]
    assert (first.size, first.paint[:3], first.paint.role) == (20, (0, 0, 1), "brand")


def test_a_template_can_extend_the_shipped_one_of_its_own_name(tmp_path):
    files = {"templates/plain.yaml": "extends: plain\ndraw: [{text: Extra, x: 5mm, bottom: 5mm}]"}
    frame = front_of(make_game(tmp_path, files=files))
    assert words(frame) == ["Fox", "Extra"]
    assert texts(frame)[1][2].x == pytest.approx(5 * MM)


@pytest.mark.parametrize(
    ("element", "rule", "suggestion"),
    [
        ("txet: hi", "unknown-element", "text"),
        ("{text: hi, colour: red}", "unknown-field", "color"),
        ("{text: hi, color: acent}", "unknown-color", "accent"),
        ("{text: hi, style: titel}", "unknown-style", "title"),
        ("{text: hi, size: 9}", "wrong-type", None),
        ("{text: hi, font: dispaly}", "unknown-font", "display"),
        ("{text: '{{ name | uper }}'}", "expression-syntax", "upper"),
        ("{text: hi, if: 'a +'}", "expression-syntax", None),
        ("{use: ruled-labl}", "unknown-component", "ruled-label"),
        ("{use: ruled-label}", "missing-field", None),
        ("{path: nonsense}", "wrong-type", None),
    ],
)
def test_faults_in_the_template_itself(tmp_path, element, rule, suggestion):
    finding = only_error(make_game(tmp_path, front=f"draw:\n  - {element}"))
    assert (finding.rule, finding.suggestion) == (rule, suggestion)
    assert place(finding) == ("front.yaml", 2)


def test_a_fault_names_the_template_line_and_the_first_card_to_meet_it(tmp_path):
    cards = "- {name: Fox, Costs: 1}\n- {name: Owl, Costs: 2}"
    front = "draw:\n  - hi\n  - '{{ cost }}'"
    finding = only_error(make_game(tmp_path, cards, "fields: {Costs: integer}", front=front))
    assert (place(finding), finding.card, finding.suggestion) == (("front.yaml", 3), "Fox", "Costs")
    assert finding.related[0][1].line == 1


def test_data_and_layout_faults_come_in_one_run(tmp_path):
    found = errors(make_game(tmp_path, "- {name: Fox, txt: a}\n- {name: Owl, text: '{fyre}'}"))
    assert [finding.rule for finding in found] == ["unknown-field", "unknown-icon"]


@pytest.mark.parametrize(
    "template",
    [
        "extends: front\n",
        "components: {a: {draw: {use: a}}}\ndraw: {use: a}",
        "let: {a: '{{ b }}', b: '{{ a }}'}\ndraw: '{{ a }}'",
        "styles: {a: {style: a}}\ndraw: {text: x, style: a}",
        "draw: {card: '{{ card }}'}",
        "draw: {for: a in range(9999), column: [{for: b in range(9999), if: a == b, text: x}]}",
        "draw: '{{ name.__class__ }}'",
        "draw: '{{ name * 10 ** 9 }}'",
    ],
)
def test_endless_or_prying_templates_are_errors(tmp_path, template):
    assert place(errors(make_game(tmp_path, front=template))[0])[0] == "front.yaml"


def test_a_tables_gap_parts_its_columns_and_its_rows(tmp_path):
    cell = "{rect: red, width: 10pt, height: 10pt}"
    front = f"draw: {{table: [[{cell}, {cell}], [{cell}]], columns: 10pt 10pt, gap: 5pt 2pt, y: 0}}"
    frame = front_of(make_game(tmp_path, front=front))
    assert [box[:2] for box in fills(frame)] == [(0, 0), (15, 0), (0, 12)]


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>'


@pytest.mark.parametrize(
    ("front", "said"),
    [
        (
            'styles: {hot: {color: "{{ name }}"}}\ndraw: [{text: "<hot>b</hot>", markup: rich}]',
            "Fox",
        ),
        ("draw: [{image: f.svg, slice: 25%, mask: circle}]", "both"),
        ("draw: [{rect: 'radial-gradient(at right 10% bottom 20%, red, blue)'}]", "position"),
    ],
)
def test_a_fault_is_a_message(tmp_path, front, said):
    assert said in only_error(make_game(tmp_path, front=front, files={"f.svg": SVG})).message
