"""Keywords, symbols, inline styles, breaks, and text that is not in a rectangle."""

import json

import pytest
from pixels import shot
from pytest import approx
from support import MM, front_of, make_game, only_error, printed, texts

import cardgen

RED, BLUE = (255, 0, 0), (0, 0, 255)
KEYWORDS = """
own_name: "~"
keywords:
  Flying: Only fliers block it.
  Armor: {reminder: "Prevent {{ n }} damage.", also: Armored}
"""
LONG = "When this arrives, every opponent immediately sacrifices another enchantment. " * 3


def card(folder, text, look="", top="", head="", more=""):
    cards = f"- {{name: Red Fox, text: {json.dumps(text)}}}"
    element = f'{{text: "{{{{ text }}}}", x: 5mm, y: 5mm, right: 5mm, bottom: 5mm, {look}}}'
    return shot(folder, f"{element}, {more}", cards, top, head=head)


def lines(folder, text, look, top=""):
    """Each line's words, as laid out."""
    front = f"draw: [{{text: {json.dumps(text)}, x: 0, y: 0, {look}}}]"
    found = {}
    for _, item, _ in texts(front_of(make_game(folder, front=front, top=top))):
        for run in item.runs:
            found.setdefault(round(run.y, 1), []).append((run.x, item.size, run.words))
    return [sorted(runs, key=lambda run: run[0]) for _, runs in sorted(found.items())]


def words(folder, text, look, top=""):
    joined = (
        "".join(w.text for run in line for w in run[2]) for line in lines(folder, text, look, top)
    )
    return [line.strip() for line in joined]


def test_new_meaning_is_opt_in(tmp_path):
    typed = '~ is <u>Flying</u> - "x" --- [2]'
    assert card(tmp_path, typed).text == typed


def test_keywords_are_styled_and_reminded_with_their_numbers(tmp_path):
    head = "styles: {keyword: {color: red}, reminder: {color: blue}}"
    drawn = card(tmp_path, "Flying, Armor 2\n~ gains flying.", top=KEYWORDS, head=head)
    assert drawn.text == (
        "Flying (Only fliers block it.), Armor 2 (Prevent 2 damage.) Red Fox gains flying."
    )
    assert drawn.where(RED)[0] < 6 < drawn.where(BLUE)[2]


def test_reminders_give_way_before_the_text_gets_small(tmp_path):
    drawn = card(tmp_path, f"Flying\n{LONG}", top=KEYWORDS, look="size: 11.5pt")
    assert drawn.text.startswith("Flying When")
    assert card(tmp_path, "Flying", "keywords: brief", KEYWORDS).text == "Flying"


def test_symbols_need_no_files(tmp_path):
    top = "icons: {R: {label: R, disc: red}, G: {label: G, disc: blue}}"
    drawn = card(tmp_path, "{10}{X}{R}", "markup: rich, size: 30pt", top)
    assert drawn.text.replace(" ", "") == "10XR"
    red, blue = map(card(tmp_path, "{R/G}", "markup: rich, size: 50pt", top).where, (RED, BLUE))
    assert (red[0] < blue[0], red[1] < blue[1], red[2] > blue[0]) == (True, True, True)
    assert card(tmp_path, "{heart:3}", "markup: rich").text == "3"


def test_named_styles_change_colour_font_and_size(tmp_path):
    head = "styles: {huge: {size: 40pt, color: red, bold: true}}"
    drawn = card(tmp_path, "<huge>H</huge><blue>H</blue>", "markup: rich, size: 20pt", head=head)
    red, blue = drawn.where(RED), drawn.where(BLUE)
    assert (red[3] - red[1], red[3]) == approx((2 * (blue[3] - blue[1]), blue[3]), abs=0.4)


def test_an_unknown_style_is_an_error_that_names_the_card(tmp_path):
    front = 'styles: {tale: {italic: true}}\ndraw: [{text: "{{ text }}", markup: rich}]'
    error = only_error(make_game(tmp_path, "- {name: Fox, text: <tael>a</tael>}", front=front))
    assert (error.card, error.suggestion) == ("Fox", "tale")


@pytest.mark.parametrize(
    ("tag", "top", "bottom"), [("sup", -1, -1), ("sub", 1, 1), ("u", 0, 1), ("b", 0, 0)]
)
def test_scripts_and_underlines_lie_above_or_below(tmp_path, tag, top, bottom):
    text = f"<blue>H</blue><red><{tag}>H</{tag}></red>"
    red, blue = map(card(tmp_path, text, "markup: rich, size: 50pt").where, (RED, BLUE))
    moved = [(a - b > 0.5) - (a - b < -0.5) for a, b in zip(red[1::2], blue[1::2], strict=True)]
    assert moved == [top, bottom]


@pytest.mark.parametrize("font", ["Source Sans 3", "Alegreya", "Roboto Condensed"])
def test_small_capitals_have_no_tails(tmp_path, font):
    look, top = "markup: rich, size: 50pt, case: small-caps", f"theme: {{fonts: {{text: {font}}}}}"
    red, blue = map(card(tmp_path, "<blue>H</blue><red>p</red>", look, top).where, (RED, BLUE))
    assert (red[3], red[1] > blue[1] + 1) == (approx(blue[3], abs=0.4), True)


def test_opentype_features_change_the_glyphs(tmp_path):
    top = "theme: {fonts: {text: Alegreya}}"
    old, lining = (
        card(tmp_path, "9", f"size: 60pt, color: red, features: {tag}", top).where(RED)
        for tag in ("onum", "lnum")
    )
    assert old[3] > lining[3] + 1


def test_bullets_hang_and_three_hyphens_divide(tmp_path):
    [first, second, *_] = lines(tmp_path, f"- {LONG}", "markup: rich, width: 50mm")
    assert first[0][0] < first[1][0] == approx(second[0][0])
    drawn = card(
        tmp_path, "<blue>A</blue>\n---\n<blue>B</blue>", "markup: rich, color: red, size: 20pt"
    )
    left, top, right, bottom = drawn.where(RED, within=200)
    assert (drawn.text.replace(" ", ""), right - left > 30, bottom - top < 1) == ("AB", True, True)


def test_words_divide_by_language_or_at_a_soft_hyphen(tmp_path):
    narrow = "width: 12mm, min_size: 9pt, hyphenate: true"
    assert words(tmp_path, "an enchantment", narrow) == ["an", "enchant-", "ment"]
    assert words(tmp_path, "Zauberspruch", narrow, "language: de") == ["Zauber-", "spruch"]
    assert words(tmp_path, "Draw an zz\xadzzzzzzzzz", "width: 21mm") == ["Draw an zz-", "zzzzzzzzz"]


def test_a_number_stays_with_its_word(tmp_path):
    assert words(tmp_path, "Then deal 3 damage", "width: 20mm") == ["Then deal 3", "damage"]
    assert words(tmp_path, "Then deal 3 damage", "width: 20mm, markup: rich")[1] == "3 damage"


def test_justified_rich_text_has_narrower_gaps(tmp_path):
    def widest_gap(look):
        front = f"draw: [{{text: '{LONG}', x: 0, y: 0, width: 36mm, align: justify, {look}}}]"
        laid_out = texts(front_of(make_game(tmp_path, front=front)))
        return max(run.extra_space for _, item, _ in laid_out for run in item.runs)

    assert 0 < widest_gap("markup: rich") < 3 < 9 < widest_gap("")


@pytest.mark.parametrize(
    ("language", "curled"),
    [("en", "“It’s tall,” ’twas said"), ("de", "„It’s tall,“ ’twas said")],
)
def test_quotes_curl_on_request(tmp_path, language, curled):
    typed = "\"It's tall,\" 'twas said"
    found = words(tmp_path, typed, "quotes: curly", f"language: {language}")
    assert found == [curled]


def test_text_flows_round_a_badge(tmp_path):
    badge = "{rect: none, x: 35mm, y: 0, width: 25mm, height: 20mm, keep_clear: 2mm}"
    drawn = card(tmp_path, LONG[:160], "color: red", more=badge)
    assert drawn.where(RED, 120)[2] > 45
    drawn.image = drawn.image.crop((0, 0, 480, 21 * 8))
    assert 25 < drawn.where(RED, 120)[2] <= 33


def test_text_stays_inside_a_shape(tmp_path):
    drawn = card(tmp_path, LONG[:70], "color: red, shape: triangle, align: center")
    inked = [
        (x, y) for x in range(480) for y in range(320) if drawn.image.getpixel((x, y))[1] < 128
    ]
    assert len(inked) > 1000
    assert all(abs(x / 8 - 30) <= (y / 8 - 5) * 25 / 30 + 0.3 for x, y in inked)


@pytest.mark.parametrize(
    ("look", "rises"),
    [("curve: 180", True), ("curve: -180", False), ("along: M0 100 L100 0", True)],
)
def test_text_runs_along_an_arc_or_a_path_and_can_be_searched(tmp_path, look, rises):
    text = "<red>On</red> the way to <blue>me</blue>"
    drawn = card(tmp_path, text, f"markup: rich, size: 16pt, {look}")
    assert drawn.text == "On the way to me"
    climb = (drawn.where(RED)[1] - drawn.where(BLUE)[1]) * MM
    assert climb > 20 if rises else climb < -20


def found(folder, *texts):
    cards = json.dumps([{"name": f"Fox {n}", "text": text} for n, text in enumerate(texts)])
    findings = cardgen.check(make_game(folder, cards, top=KEYWORDS))
    return [(finding.rule, finding.suggestion) for finding in findings]


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("~ is frying an egg.", []),
        ("Frying", [("near-keyword", "Flying")]),
        ("It gains flyng.", [("near-keyword", "flying")]),
        ("Flying, Armor", [("keyword-number", None)]),
        ("Flying 2", [("keyword-number", None)]),
        ("Fox 1 gains Armor 3.", [("own-name", "~")]),
        ("Find a card named Fox 1.", []),
    ],
)
def test_the_checker_knows_keywords_and_the_own_name(tmp_path, text, faults):
    assert found(tmp_path, "Flying, Armor 1", text) == faults


def test_an_unused_keyword_and_a_misspelt_reminder_are_found(tmp_path):
    assert found(tmp_path, "Flying") == [("unused-keyword", None)]
    game = make_game(tmp_path, "- {name: A, text: Ward}", top="keywords: {Ward: Prevnt 1 damage.}")
    assert [each.suggestion for each in cardgen.check(game)] == ["Prevent"]


@pytest.mark.parametrize("given", ["(Once) draw (or two)", "((Once) draw (or two))"])
def test_a_reminder_keeps_its_own_brackets(tmp_path, given):
    game = make_game(tmp_path, "- {name: Fox, text: Dig}", top=f"keywords: {{Dig: '{given}'}}")
    result = printed(game)
    assert "((Once) draw (or two))" in result.text_in(result.pieces[0])
