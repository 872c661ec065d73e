import io

import pytest
from PIL import Image
from support import make_game, write

import cardgen


def rules_of(game):
    return [finding.rule for finding in cardgen.check(game)]


@pytest.mark.parametrize(
    ("element", "rules"),
    [
        ("{text: Hi, x: 4mm, y: 4mm}", []),
        ("{text: Hi, x: 2mm, y: 4mm}", ["outside-safe-zone"]),
        ("{icon: fire, size: 9mm, right: 1mm, y: 9mm}", ["outside-safe-zone"]),
        ("{text: Hi, x: 9mm, y: 9mm, size: 5pt}", ["small-type"]),
        ("{text: Hi, x: 9mm, y: 9mm, color: silver}", ["low-contrast"]),
        ("[{box: [rect: navy, {text: Hi, x: 9mm, y: 9mm}], grow: 1}]", ["low-contrast"]),
        ("{box: [rect: navy, {text: Hi, x: 9mm, y: 9mm, color: white}]}", []),
        ("{image: art.png, x: 9mm, y: 9mm, width: 2in}", ["low-resolution"]),
        ("{image: art.png, x: 9mm, y: 9mm, width: 0.5in}", []),
        ("{text: Much too long, x: 9mm, y: 9mm, width: 9mm, height: 3mm}", ["text-overflow"]),
    ],
)
def test_print_rules(tmp_path, element, rules):
    Image.new("RGB", (150, 150)).save(art := io.BytesIO(), "PNG")
    assert (
        rules_of(make_game(tmp_path, front=f"draw: [{element}]", files={"art.png": art.getvalue()}))
        == rules
    )


def test_a_fault_of_every_card_is_reported_once(tmp_path):
    cards = "".join(f"- name: Card {n}\n" for n in range(9))
    [finding] = cardgen.check(make_game(tmp_path, cards, front="draw: '{{ name }}'"))
    assert (finding.span.file.endswith("front.yaml"), "8 more cards" in finding.message) == (
        True,
        True,
    )


def test_for_a_bare_file_only_what_stops_a_build_is_more_than_a_note(tmp_path):
    write(tmp_path, {"cards.csv": "name,text,art\nFox," + "some long words " * 900 + ",none.png"})
    findings = cardgen.check(tmp_path / "cards.csv", select=["print"])
    assert {(f.rule, f.severity) for f in findings} == {
        ("text-overflow", "error"),
        ("missing-art", "note"),
    }


def test_unused_icons_and_effects(tmp_path):
    top = "icons: {spare: fire, used: water}\neffects: {idle: Rest.}"
    assert rules_of(make_game(tmp_path, "- {name: Fox, text: '{used}'}", top=top)) == [
        "unused-icon",
        "unused-effect",
    ]
