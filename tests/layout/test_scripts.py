"""Other scripts and kinds of font. These need the fonts and the program that .ci/run installs."""

import io
import shutil
import subprocess

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from hypothesis import given, settings
from hypothesis import strategies as st
from support import front_of, make_game, needs, printed, texts

from cardgen.graphics.bidi import levels_of
from cardgen.graphics.installed_fonts import font_with

FRONT = "draw: {text: '{{ name }}', x: 10pt, y: 10pt, width: 120pt, size: 12pt, min_size: 12pt}"


def game_with(tmp_path, text, **more):
    needs(all(font_with(letter, False, "") for letter in set(text)), "a font for this script")
    return make_game(tmp_path, f"- name: {text}", front=FRONT, **more)


@pytest.mark.parametrize(
    "text", ["Λύκος Волк", "抽一张牌", "カードを引く", "카드를 뽑다", "क्षत्रिय किला", "จั่วไพ่"]
)
def test_scripts_print_and_copy(tmp_path, text):
    result = printed(game_with(tmp_path, text))
    assert result.text_in(result.pieces[0]).replace(" ", "") == text.replace(" ", "")
    left, _, right, _ = (
        result.image(2).crop((40, 22, 200, 60)).point(lambda v: 255 * (v < 99)).getbbox()
    )
    assert right - left > 15
    assert ["installed-font"] * (max(text) > "\u0590") == [f.rule for f in result.build.findings]


@pytest.mark.parametrize("text", ["次の手番を行う。" * 18, "ฉันชอบเล่นเกมไพ่กับเพื่อน" * 6])
def test_unspaced_text_wraps(tmp_path, text):
    [(_, item, box)] = texts(front_of(game_with(tmp_path, text)))
    assert (len({run.y for run in item.runs}) > 3, box.width <= 120) == (True, True)
    assert not any(run.words[0].text[0] == "。" and run.x == 0 for run in item.runs)


def test_right_to_left_order_and_alignment(tmp_path):
    [(_, item, _)] = texts(front_of(game_with(tmp_path, "קח 12 קלפים abc def")))
    words = [word.text for run in item.runs for word in run.words if word.text.strip()]
    assert words == ["abc", "def", "קלפים", "12", "קח"]
    assert item.runs[0].x > 5


def test_arabic_letters_join(tmp_path):
    [(_, item, _)] = texts(front_of(game_with(tmp_path, "ههه")))
    assert len({glyph.id for glyph in item.runs[0].words[0].glyphs}) == 3


@settings(max_examples=10)
@given(
    st.lists(st.text("ab אב عر 12 ٣,.-+$%()!", min_size=1, max_size=14), min_size=30, max_size=30)
)
def test_levels_agree_with_fribidi(lines):
    needs(shutil.which("fribidi"), "fribidi")
    lines = [line.strip() or "a" for line in lines]
    command = ["fribidi", "--levels", "--novisual", "--nobreak"]
    output = subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")
    for line, levels in zip(lines, output.splitlines(), strict=True):
        assert levels_of(line)[1] == list(map(int, levels.split())), line


def square_font(width, is_cff=False, is_variable=False):
    """A font whose A is a black square, and whose bold A is twice as wide."""
    builder, pen = (
        FontBuilder(1000, isTTF=not is_cff),
        T2CharStringPen(width, None) if is_cff else TTGlyphPen(None),
    )
    pen.moveTo((0, 0))
    for point in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(point)
    pen.closePath()
    names = [".notdef", "A"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({65: "A"})
    if is_cff:
        builder.setupCFF("Square", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (width, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.setupPost()
    if is_variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        moves = [(0, 0), (0, 0), (width, 0), (width, 0), (0, 0), (width, 0), (0, 0), (0, 0)]
        builder.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return builder.font


def collection():
    fonts = TTCollection()
    fonts.fonts = [square_font(200), square_font(900)]
    return fonts


@pytest.mark.parametrize(
    ("name", "font", "width"),
    [
        ("a.otf", lambda: square_font(500, is_cff=True), 50),
        ("a.ttc#2", collection, 90),
        ("a.ttf", lambda: square_font(400, is_variable=True), 80),
    ],
)
def test_kinds_of_font_file(tmp_path, name, font, width):
    font().save(buffer := io.BytesIO())
    front = "draw: {text: A, size: 100pt, bold: true, x: 20pt, y: 20pt, color: black}"
    game = make_game(
        tmp_path,
        front=front,
        top=f"theme: {{fonts: {{own: {name}}}}}",
        files={name[:5]: buffer.getvalue()},
    )
    (game / "templates/front.yaml").write_text(front.replace("bold", "font: own, bold"))
    left, _, right, _ = (
        printed(game).image(2).crop((45, 30, 210, 200)).point(lambda v: 255 * (v < 99)).getbbox()
    )
    assert right - left == pytest.approx(width, abs=1.5)
