import pytest
from generating import thorough
from hypothesis import given
from hypothesis import strategies as st

from cardgen.text.card_text import CardText, printed
from cardgen.text.english import number_word, plural_of, singular_of
from cardgen.text.markup import ANY, MARKUPS, STANDARD

PARTS = ["*", "**", "<b>", "</B>", "<i>", "</i>", "<br>", " ", "\n", "\\", "n", "{a}", "[[", "]]"]
TEXTS = st.lists(st.sampled_from([*PARTS, "<x>", "</x>", "<", "ab", "2", "."])).map("".join)


def shown(source, markup=STANDARD):
    """Bold is in capitals, and italics are between underscores."""
    stretches = CardText(source, markup).stretches
    cased = ((s.text.upper() if s.style.bold else s.text, s.style.italic) for s in stretches)
    return "".join(f"_{text}_" if italic and text else text for text, italic in cased)


@pytest.mark.parametrize("markup", [STANDARD, MARKUPS["tags"], ANY])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<b>a</b> <STRONG>b</strong> <I>c</I> <em >d</em>", "A B _c_ _d_"),
        ("a<br>b<BR/>c <br /> d</br>e<br>\nf", "a\nb\nc\nd\ne\nf"),
        ("<b>a <i>b</i> <b>c</b> d</b> e", "A _B_ C D e"),
        ("<b><i>a</b>b</i>", "_A__b_"),
        ("**a <i>b</i> c** <b>*d*</b>", "A _B_ C _D_"),
        ("<b>a</b>*b*", "A_b_"),
        ("<b>a<br>b</b>", "A\nB"),
        (r"a\n*b*", "a\n_b_"),
        ("<b>*</b> or <b>*</b>", "* or *"),
        ("*/*<br>*/*", "*/*\n*/*"),
        ("<b>a<b>b</b>", "<b>aB"),
        (r"\<b>a\</b> \*b\* \\", "<b>a</b> *b* \\"),
        (r"Piochez\net jouez", "Piochez\net jouez"),
    ],
)
def test_tags_and_stars_work_together(source, expected, markup):
    assert shown(source, markup) == expected


@pytest.mark.parametrize("markup", [*MARKUPS.values(), ANY])
@pytest.mark.parametrize(
    "source",
    [
        *("a < b > c", "a <b and c> d", "x<y and y>z", "<3", "<b>open", "shut</i>", "<fire> 2"),
        *("2 * 3", "2*3*4", "*/*", "+*/+*", "(*) or (*)", "a card of * rank, or of * suit"),
        *(r"south\north", r"C:\new", r"a \< b", "{{ x }}"),
    ],
)
def test_what_only_looks_like_markup_stays_text(source, markup):
    assert shown(source, markup) == source


@pytest.mark.parametrize(
    ("name", "kinds", "text"),
    [
        ("standard", "OPEN OPEN BREAK ICON", "a b\n{c} <u>d</u> {e:1}"),
        ("true", "OPEN ICON", "a <b>b</b><br>{c} <u>d</u> {e:1}"),
        ("false", "", "*a* <b>b</b><br>{c} <u>d</u> {e:1}"),
        ("emphasis", "OPEN", "a <b>b</b><br>{c} <u>d</u> {e:1}"),
        ("tags", "OPEN OPEN BREAK", "a b\n{c} <u>d</u> {e:1}"),
        ("rich", "OPEN OPEN BREAK ICON OPEN ICON", "a b\n{c} d {e:1}"),
    ],
)
def test_what_each_value_of_markup_reads(name, kinds, text):
    read = CardText("*a* <b>b</b><br>{c} <u>d</u> {e:1}", MARKUPS[name])
    names = [s.kind.name for s in read.stretches if s.kind.name in ("OPEN", "BREAK", "ICON")]
    assert (names, read.printed) == (kinds.split(), text)


def test_tokens_know_their_kind_place_and_style():
    source = "<b>D</b>eal <b>1.5</b>{fire}<br>to [[Ally]]s, * <x> www.a.org"
    found = [(t.kind.name, t.text, source[t.start : t.end]) for t in CardText(source).tokens]
    assert found == [
        ("WORD", "Deal", "D</b>eal"),
        ("NUMBER", "1.5", "1.5"),
        ("ICON", "{fire}", "{fire}"),
        ("BREAK", "\n", "<br>"),
        *(("WORD", word, word) for word in ("to", "Ally", "s")),
        *(("SIGN", sign, sign) for sign in ",*"),
        ("TAG", "<x>", "<x>"),
        ("ADDRESS", "www.a.org", "www.a.org"),
    ]
    assert [token.text for token in CardText(source).tokens if token.style.bold] == ["Deal", "1.5"]


@thorough
@given(TEXTS, st.sampled_from([*MARKUPS.values(), ANY]))
def test_every_character_has_its_place(source, markup):
    text = CardText(source, markup)
    assert "".join(source[each.start : each.end] for each in text.stretches) == source
    assert text.spellings == [token.text for token in text.tokens]
    for at, character in enumerate(text.printed):
        start, end = text.typed_at(at, at + 1)
        assert source[start:end] in (character, f"\\{character}") or character == "\n"
        assert text.printed_at(start) == at


def test_an_icons_name_may_have_decomposed_accents():
    [icon] = CardText("{sta\u0308rke}", STANDARD).tokens
    assert (icon.kind.name, icon.icon_name) == ("ICON", "sta\u0308rke")


def test_tags_may_be_nested_to_any_depth():
    assert printed("<b><x>" * 3000 + "a" + "</x></b>" * 3000) == "a"


@pytest.mark.parametrize(
    ("one", "many"),
    [("card", "cards"), ("ally", "allies"), ("day", "days"), ("hex", "hexes"), ("hero", "heroes")],
)
def test_plurals(one, many):
    assert (plural_of(one), singular_of(many), singular_of(one)) == (many, one, one)


def test_numbers_in_words():
    assert [number_word(3), number_word(99)] == ["three", "99"]
