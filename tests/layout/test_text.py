import json

import pytest
from support import faces_of, front_of, make_game, only_error, place, printed, texts, write

from cardgen.base.shipped_files import ASSETS
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.layout.text.markup import styled_fragments
from cardgen.source.nodes import Styled, TextRun

BOX = """
draw:
  - {text: '{{ text }}', x: 10pt, y: 10pt, width: 100pt, height: 40pt, size: 12pt, %s}
"""


def game_with(tmp_path, *strings, options="min_size: 8pt", **more):
    cards = "".join(f"- name: C{i}\n  text: {json.dumps(s)}\n" for i, s in enumerate(strings))
    return make_game(tmp_path, cards, front=BOX % options, **more)


def lines(text):
    return len({run.y for run in text.runs})


@pytest.mark.parametrize(
    "text", ["a < b & c", "2 * 3 * 4", "2*3*4", "{{ x }}", "(a) \\ b", "offline"]
)
def test_special_characters_print_and_copy_as_typed(tmp_path, text):
    result = printed(game_with(tmp_path, text))
    assert result.text_in(result.pieces[0]) == text


@pytest.mark.parametrize("text", ["one\ntwo", r"one\ntwo"])
def test_both_kinds_of_line_break(tmp_path, text):
    assert lines(texts(front_of(game_with(tmp_path, text)))[0][1]) == 2


def test_kerning_reaches_the_pdf(tmp_path):
    def width(text):
        result = printed(game_with(tmp_path, text))
        page = result.pdf[result.pieces[0]["page"] - 1].get_textpage()
        first = page.get_text_range().index(text)
        return page.get_charbox(first + len(text) - 1)[2] - page.get_charbox(first)[0]

    assert width("ATATATAT") < width("AAAATTTT") - 2


def test_only_the_long_card_shrinks(tmp_path):
    faces = faces_of(game_with(tmp_path, "short", "many words go here " * 4, "short too"))
    sizes = [texts(faces.face(card, "front"))[0][1].size for card in faces.game.cards]
    assert sizes[0] == sizes[2] == 12
    assert 8 <= sizes[1] < 12


def test_a_crowded_column_shrinks_all_its_text_together(tmp_path):
    text = "{text: word word word word word word, size: 12pt}"
    front = f"draw: {{column: [{text}, {text}], width: 80pt, height: 50pt}}"
    first, second = texts(front_of(make_game(tmp_path, front=front)))
    assert first[1].size == second[1].size < 12
    assert second[2].bottom <= 50


@pytest.mark.parametrize(
    ("options", "side", "expected"),
    [
        ("align: right", "right", 110),
        ("align: left", "x", 10),
        ("valign: bottom", "bottom", 50),
        ("valign: middle", "y", 30 - 7.2),
    ],
)
def test_alignment(tmp_path, options, side, expected):
    [(_, _, box)] = texts(front_of(game_with(tmp_path, "Hi", options=options)))
    assert getattr(box, side) == pytest.approx(expected)


@pytest.mark.parametrize("text", ["{fire}", "{fire} first", "is last on its line {fire}\nnext"])
def test_inline_icons_keep_within_their_line(tmp_path, text):
    frame = front_of(game_with(tmp_path, text, options="align: center"))
    [icon] = [m.bounds(item.box) for item, m, _ in walk(frame) if isinstance(item, Picture)]
    assert 10 <= icon.y < icon.bottom <= 10 + 14.4
    assert 10 <= icon.x < icon.right <= 110
    if text == "{fire}":
        assert icon.x + icon.width / 2 == pytest.approx(60)


FAULTS = [
    ("far too many words " * 20, "text-overflow", "lines at 8 pt"),
    ("W" * 40, "text-overflow", "mm wide"),
    ("{fyre}", "unknown-icon", '"fire"'),
    ("a \u0378", "missing-glyph", "U+0378"),
]


@pytest.mark.parametrize(("text", "rule", "told"), FAULTS)
def test_what_cannot_be_set_is_an_error_at_the_card(tmp_path, text, rule, told):
    finding = only_error(game_with(tmp_path, "fine", text))
    assert (finding.rule, finding.card, finding.field) == (rule, "C1", "text")
    assert place(finding) == ("cards.yaml", 4)
    assert told in f"{finding.message} {finding.hint}"
    assert finding.related[0][1].line == 2


@pytest.mark.parametrize("text", [text for text, _, _ in FAULTS])
def test_a_draft_builds_and_marks_the_place(tmp_path, text):
    result = printed(game_with(tmp_path, text), draft=True)
    assert [finding.severity for finding in result.build.findings] == ["warning"]
    red, green, blue = result.color(result.pieces[0], 109, 49)
    assert red > blue > green


def test_text_past_the_edge_is_an_error(tmp_path):
    front = "draw: {text: '{{ name }}', x: -5pt, y: 0}"
    assert only_error(make_game(tmp_path, front=front)).rule == "outside-trim"


def test_a_games_own_font(tmp_path):
    files = {"fonts/Own.ttf": (ASSETS / "fonts/RobotoCondensed_700Bold.ttf").read_bytes()}
    game = game_with(tmp_path, "Abúhukü", top="theme: {fonts: {text: fonts/Own.ttf}}", files=files)
    [(_, text, _)] = texts(front_of(game))
    assert [run.font.name for run in text.runs] == ["RobotoCondensed-Bold"]


def set_as(frame):
    """Each word of the card's rules, with its font and how many lines down it is."""
    [text] = [text for words, text, _ in texts(frame) if words.startswith("Deal")]
    tops = sorted({run.y for run in text.runs})
    words = ((word.text.strip(), run) for run in text.runs for word in run.words)
    return [(word, run.font.name, tops.index(run.y)) for word, run in words if word]


def test_a_sheet_has_the_same_text_bare_and_in_a_game(tmp_path):
    rules = r"Deal <b>2</b> *<STRONG>big</STRONG>*<br/>south\north \*a\* <3"
    game = "format: 1\ndecks: {main: {cards: cards.csv}}"
    write(tmp_path, {"cards.csv": f"name,text\nFox,{rules}\nOwl,Rest.", "game.yaml": game})
    bare = faces_of(tmp_path / "cards.csv")
    found = set_as(front_of(tmp_path))
    assert [each[:2] for each in set_as(bare.face(bare.game.cards[0], "front"))] == [
        each[:2] for each in found
    ]
    assert "".join(word for word, _, line in found if not line) == "Deal2big"
    assert "".join(word for word, _, line in found if line) == r"south\north*a*<3"
    assert len({font for _, font, _ in found}) == 3


@pytest.mark.parametrize(
    ("options", "expected"),
    [("", "a b"), ("markup: true", "a <b>b</b>"), ("markup: false", "*a* <b>b</b>")],
)
def test_tags_work_unless_the_template_says_otherwise(tmp_path, options, expected):
    assert texts(front_of(game_with(tmp_path, "*a* <b>b</b>", options=options)))[0][0] == expected


def test_tags_work_across_a_workbooks_own_emphasis():
    text = Styled.of([TextRun(" <i>a "), TextRun("b", True), TextRun("</i> c ")])
    found = [fragment[:3] for fragment in styled_fragments(text, "standard", False)]
    assert found == [("a ", 0, 1), ("b", 1, 1), (" c", 0, 0)]
