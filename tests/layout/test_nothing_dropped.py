"""What a template asks for is drawn, or refused with a message."""

import pytest
from support import make_game, only_error, printed, write

import cardgen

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


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "{text: '{{ text }}', align: left, width: 50mm}",
            "{text: '{{ text }}', align: justify, width: 50mm}",
        ),
        ("table: [{row: [a, b], fill: gold}]", "table: [{row: [a, b], fill: gold, opacity: 20%}]"),
    ],
)
def test_errata_see_a_change_of_look(tmp_path, old, new):
    cards = f"- {{name: Fox, text: {'fox ' * 20}}}"
    games = [
        make_game(tmp_path / n, cards, front=f"draw: [{own}]")
        for n, own in (("a", old), ("b", new))
    ]
    assert len(cardgen.errata(*games, tmp_path).reprints) == 1


def test_two_columns_with_one_label_are_kept_apart(tmp_path):
    sheet = "Name,Text,Home_town,Home town\nFox,Draw a card,North,South\n"
    result = printed(write(tmp_path, {"a.csv": sheet}) / "a.csv")
    assert "North, South" in result.text_in(result.pieces[0])


def test_a_rulebook_may_set_a_block(tmp_path):
    rules = "{% set n %}{{ 2 + 3 }} cards{% endset %}\n\nDeal {{ n }}."
    result = printed(make_game(tmp_path, top="rules: rules.md", files={"rules.md": rules}))
    assert any("Deal 5 cards." in result.text(page + 1) for page in range(len(result.pdf)))
