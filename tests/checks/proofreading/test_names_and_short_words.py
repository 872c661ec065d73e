import csv

import pytest

import cardgen

PLAIN = [
    (f"Well {n}", f"Gain {n} gold, and draw a card from the top of your deck.") for n in range(9)
]


def suggestions(tmp_path, rows, header=("name", "text")):
    with (file := tmp_path / "cards.csv").open("w", encoding="utf-8", newline="") as own:
        csv.writer(own).writerows([header, *rows])
    return [each.suggestion for each in cardgen.check(file, select=["proofreading"])]


@pytest.mark.parametrize(
    ("name", "text", "right"),
    [
        ("Ambsuh", "Draw a card.", "Ambush"),
        ("Hiden Path", "Draw a card.", "Hidden"),
        ("Fox", "Return a card ro your hand.", "to"),
        ("Fox", "Draw a card anf gain 1 life.", "and"),
        ("Fox", "Discard th e top card of your deck.", "the"),
        ("Fox", "Choose no fewer that two cards.", "than"),
        ("Fox", "Draw a card. The discard a card.", "Then"),
        ("Fox", "Heal one of your ally.", "allies"),
        ("Fox", "Each player the top card of their deck.", None),
        ("Fox", "Look, and draw a card from the tip of your deck.", "top"),
        ("Fox", "Look, and draw a card from top of your deck.", "from the"),
        ("Fox", "THe owl sleeps.", "The"),
    ],
)
def test_a_slip_is_one_finding(tmp_path, name, text, right):
    assert suggestions(tmp_path, [*PLAIN, (name, text)]) == [right]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Thorned Protector", "Score the points that you have turned up the cards for."),
        ("Roter Knopf", "Draw a card."),
        ("Screecher", "Gain 1 gold, and draw a card from the top of their deck."),
    ],
)
def test_what_is_meant_is_no_finding(tmp_path, name, text):
    assert suggestions(tmp_path, [*PLAIN, (name, text)]) == []


def test_a_symbol_without_the_brackets_that_it_has_on_the_other_cards(tmp_path):
    rows = [(f"Imp {n}", f"Spend {n} [mana] to rest.") for n in range(9)]
    assert suggestions(tmp_path, [*rows, ("Fox", "Spend 2 mana to run.")]) == ["[mana]"]


def test_versions_of_a_name_are_no_slips(tmp_path):
    rows = [
        ("Heimdall 1.0", "Wake Heimdall 1.0."),
        ("Imp", "Find Heimdall 1.0."),
        ("Heimdall 2.0", "Rest."),
    ]
    assert suggestions(tmp_path, rows) == []


def test_words_of_another_language_are_not_joined_into_english(tmp_path):
    texts = "Er verliert sein Auto und er erhält eine Karte.", "Jeder Spieler bleibt zu Hause."
    assert suggestions(tmp_path, zip(("Unfall", "Regen"), texts, strict=True)) == []


@pytest.mark.parametrize("rare", ["金", "R", "1 // 1", "3.3"])
def test_short_values_are_no_slips_for_one_another(tmp_path, rare):
    rows = [(f"Imp {n}", "铜" if rare == "金" else "C") for n in range(20)]
    assert suggestions(tmp_path, [*rows, ("Fox", rare)], ("name", "quality")) == []
