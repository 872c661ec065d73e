"""A safe fix changes neither what a text means nor how it is parsed."""

import csv

import pytest
from support import run, write

import cardgen

OTHERS = ["Deal 2 damage to a creature.", "Draw a card.", "Heal 1 damage.", "Return a creature."]


def sheet(folder, *texts):
    with (folder / "cards.csv").open("w", newline="") as file:
        rows = [(f"Card {'I' * (n + 1)}", text) for n, text in enumerate([*texts, *OTHERS])]
        csv.writer(file).writerows([("Name", "Rules"), *rows])
    return folder / "cards.csv"


def fixed(folder, *texts, options=()):
    path = sheet(folder, *texts)
    run("check", path, "--fix", "--ignore", "print", *options)
    return [row[1] for row in csv.reader(path.read_text().splitlines())][1 : len(texts) + 1]


def faults(folder, *texts):
    return [f for f in cardgen.check(sheet(folder, *texts)) if f.severity != "note"]


@pytest.mark.parametrize(
    "text",
    [
        "Return a card. This cannot be a card of * rank.",
        "Draw a card of * or ** rank.",
        "Pay one <coin> and draw a card.",
        'Pay one <span class="coin"></span> and draw a card.',
        "Draw a card if cost <max and life> 2.",
    ],
)
def test_what_only_looks_like_markup_is_no_fault(tmp_path, text):
    assert [f.message for f in faults(tmp_path, text)] == []
    assert fixed(tmp_path, text) == [text]


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        (
            "<b>Deal</b> 2<br>Deal 3 <I>damgae</I> to it.",
            "<b>Deal</b> 2<br>Deal 3 <I>damage</I> to it.",
        ),
        (r"Rest.\nDraw <b>the</b> the card.", r"Rest.\nDraw <b>the</b> card."),
        ("Draw the **the top** card.", "Draw **the top** card."),
        ("Draw <em>a  card</em> now.", "Draw <em>a card</em> now."),
    ],
)
def test_a_fix_lands_on_its_words_among_markup(tmp_path, text, mended):
    assert fixed(tmp_path, text) == [mended]


@pytest.mark.parametrize(
    "text",
    [
        "Deal 3 <b>dam</b>gae to it.",
        "Deal 3 d<b>am</b>gae to it.",
        "Draw the<br>the card.",
        "Pay 2 Or or draw a card.",
        'Say ,,rest" and draw a card.',
    ],
)
def test_a_fix_that_would_change_markup_or_meaning_is_not_made(tmp_path, text):
    assert faults(tmp_path, text)
    assert fixed(tmp_path, text) == [text]


@pytest.mark.parametrize(
    "texts",
    [
        ["Summon a craeture. Then return a craeture."],
        ["Summon a craeture.", "Summon a craeture."],
        ["Summon a craeture.", "Return a craeture to play."],
        ["Summon a craeture.", "All craetures rest."],
    ],
)
def test_a_word_that_is_typed_twice_may_be_invented(tmp_path, texts):
    assert fixed(tmp_path, *texts) == texts
    assert fixed(tmp_path, "Summon a craeture.") == ["Summon a creature."]


@pytest.mark.parametrize(
    ("rule", "text", "mended", "count"),
    [
        (
            "avoid: strong, prefer: big",
            "<strong>A</strong> strong foe.",
            "<strong>A</strong> big foe.",
            1,
        ),
        ("avoid: kill, prefer: defeat", r"Rest.\nKill it.", r"Rest.\nDefeat it.", 1),
        ("avoid: hit points, prefer: life", "Gain <b>2 hit</b> points.", None, 1),
        ("avoid: hit points, prefer: life", "Gain hit <b>dice</b>.", None, 0),
        (
            "avoid: Guard, prefer: '**Guard**'",
            "Guard and **Guard**.",
            "**Guard** and **Guard**.",
            1,
        ),
        ("avoid_pattern: 'b>', prefer: 'i>'", "A <b>foe</b>.", None, 2),
    ],
)
def test_house_rules_know_markup(tmp_path, rule, text, mended, count):
    write(tmp_path, {"own.yaml": f"house_rules: {{mine: {{{rule}}}}}"})
    options = "--config", tmp_path / "own.yaml", "--select", "house"
    assert run("check", sheet(tmp_path, text), *options).output.count("[mine]") == count
    assert fixed(tmp_path, text, options=options) == [mended or text]
