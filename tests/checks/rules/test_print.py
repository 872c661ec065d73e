import io

import pytest
from PIL import Image
from support import make_game, run, write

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
        ("{text: '<b>Hi</b>', x: 9mm, y: 9mm, markup: tags}", []),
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


@pytest.mark.parametrize(
    ("later", "rules"),
    [
        ("{rect: firebrick, x: 20mm, y: 8mm, width: 9mm, height: 6mm}", ["covered-text"]),
        ("{icon: general/heart, x: 20mm, y: 6mm, size: 9mm}", ["covered-text"]),
        ("{rect: firebrick, x: 20mm, y: 14mm, width: 9mm, height: 6mm}", []),
        ("{rect: firebrick / 20%, x: 20mm, y: 8mm, width: 9mm, height: 6mm}", []),
        ("{rect: none, stroke: firebrick, x: 5mm, y: 5mm, right: 5mm, bottom: 5mm}", []),
        ("{image: frame.png}", []),
    ],
)
def test_words_under_something_else(tmp_path, later, rules):
    frame = Image.new("RGBA", (750, 1050), "navy")
    frame.paste((0, 0, 0, 0), (50, 50, 700, 1000))
    frame.save(art := io.BytesIO(), "PNG")
    front = f"draw: [{{text: Deal 3 damage to each creature., x: 9mm, y: 9mm}}, {later}]"
    assert rules_of(make_game(tmp_path, front=front, files={"frame.png": art.getvalue()})) == rules


@pytest.mark.parametrize(
    ("markup", "rules"), [("", []), ("markup: true", ["printed-markup"]), ("markup: tags", [])]
)
def test_a_tag_that_the_template_does_not_read(tmp_path, markup, rules):
    front = f"draw: {{text: '{{{{ text }}}}', x: 9mm, y: 9mm, {markup}}}"
    game = make_game(tmp_path, "- {name: Fox, text: Draw <B>two</B> cards.}", front=front)
    assert rules_of(game) == rules


@pytest.mark.parametrize(("field", "rules"), [("artist", ["strictly-better"]), ("faction", [])])
def test_only_fields_that_play_a_part_set_cards_apart(tmp_path, field, rules):
    cards = f"""
- {{name: Fox, cost: 1, text: Draw a card., {field}: Ada}}
- {{name: Owl, cost: 2, text: Draw a card., {field}: Bo}}
"""
    game = make_game(tmp_path, cards, deck=f"fields: {{cost: integer, {field}: text}}")
    assert rules_of(game) == rules


@pytest.mark.parametrize(("color", "rules"), [("navy", ["low-contrast"]), ("gold", [])])
def test_an_icon_must_stand_out_from_its_ground(tmp_path, color, rules):
    front = "draw: [rect: navy, {text: 'Gain {fish}', x: 9mm, y: 9mm, color: white}]"
    top = f"icons: {{fish: {{picture: general/fish, color: {color}}}}}"
    assert rules_of(make_game(tmp_path, top=top, front=front)) == rules


def test_it_takes_the_options_of_the_build_that_is_to_follow(tmp_path):
    front = "draw: {text: \"{{ 'long ' * 900 if ink == 'low' }}\", x: 9mm, y: 9mm, height: 9mm}"
    top = "rules: rules.md\nrulebook: {columns: 2}"
    rules = f"|{' Column |' * 7}\n|{'-|' * 7}\n|{' 1 |' * 7}\n"
    game = make_game(tmp_path, top=top, front=front, files={"rules.md": rules})
    outcomes = [
        [
            run(command, game, *flags, *more).exit_code
            for command, *more in (["check"], ["build", "-o", tmp_path / "out"])
        ]
        for flags in ([], ["--paper", "a5"], ["--ink", "low"])
    ]
    assert outcomes == [[0, 0], [1, 1], [1, 1]]
