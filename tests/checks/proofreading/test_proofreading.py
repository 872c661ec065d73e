import csv
import io
from itertools import product
from random import Random

import pytest
from support import write

import cardgen

BEASTS = ["Grimble", "Fox", "Warden", "Drake", "Valorian", "Sprite"]
PLACES = ["Ember", "Thornwick", "Frost", "Dusk", "Skyreach"]
RULES = [
    "When this enters play, draw a card from your deck.",
    "Pay [mana]: untap target <b>Beast</b> at your location.",
    "Each opponent discards a card (at random).",
    "Deal 2 damage to an enemy at your location, then scry 1.",
    "Gain [mana] for each Ember Fox at your location.",
]


def deck():
    """Thirty correct cards, with invented names and the jargon of games."""
    return [
        {
            "Name": f"{place} {beast}",
            "Type": ["Creature", "Spell", "Relic"][index % 3],
            "Text": f"{RULES[index % 5]} Costs {index} less in {place}.",
        }
        for index, (place, beast) in enumerate(product(PLACES, BEASTS))
    ]


def faults(tmp_path, cards, **options):
    writer = csv.DictWriter(buffer := io.StringIO(), cards[0])
    writer.writeheader()
    writer.writerows(cards)
    file = write(tmp_path, {"cards.csv": buffer.getvalue().encode()}) / "cards.csv"
    findings = cardgen.check(file, ignore=["print"], **options)
    return [finding for finding in findings if finding.severity != "note"]


def test_a_correct_deck_is_quiet(tmp_path):
    assert faults(tmp_path, deck()) == []


@pytest.mark.parametrize(
    ("column", "value", "rule", "suggestion"),
    [
        ("Text", "Deal 3 damgae to an enemy.", "spelling", "damage"),
        ("Text", "Shuffle it imediately.", "spelling", "immediately"),
        ("Text", "Each op ponent draws.", "spelling", "opponent"),
        ("Text", "WHen it dies, draw.", "spelling", "When"),
        ("Name", "Lightnign Bolt", "spelling", "Lightning"),
        ("Text", "Return Ember Fax to play.", "near-name", "Ember Fox"),
        ("Type", "Craeture", "near-category", "Creature"),
        ("Type", "spell", "near-category", "Spell"),
        ("Text", "Pay [mnaa] to draw.", "near-icon", "[mana]"),
        ("Text", "Deal 2 damage to an enemy as your location.", "near-phrase", "at"),
        ("Text", "Untap a <b>Beast<b> now.", "broken-markup", None),
        ("Text", "Draw (at random.", "broken-markup", None),
        ("Text", "Visit the caf&eacute; now.", "broken-markup", "é"),
        ("Text", "Draw the the top card.", "doubled-word", "the"),
        ("Text", "Draw a card", "punctuation-habit", "card."),
        ("Text", "Draw a card , then stop.", "spacing", "card,"),
        ("Name", "Ember Grimble", "duplicate-name", None),
    ],
)
def test_a_slip_is_found_at_its_cell(tmp_path, column, value, rule, suggestion):
    cards = deck()
    cards[7][column] = value
    found = [(f.rule, f.span.line, f.field, f.suggestion) for f in faults(tmp_path, cards)]
    assert found == [(rule, 9, column, suggestion)]


def wordy_deck(count):
    """Texts that often start with "Play", and never with "Place"."""
    random, words = Random(1), " ".join(RULES[0::2]).split()
    return [
        {"Name": f"Fox {n}", "Text": f"Play {' '.join(random.sample(words, 9))}"}
        for n in range(count)
    ]


def phrase_faults(tmp_path, cards):
    return faults(tmp_path, cards, select=["near-phrase"])


def test_a_first_word_is_not_judged_by_how_other_texts_start(tmp_path):
    cards = wordy_deck(2000)
    cards[7]["Text"] = "Place - Ruin"
    assert [f.message for f in phrase_faults(tmp_path, cards) if f.span.line == 9] == []


@pytest.mark.parametrize(("repeats", "findings"), [(2, 2), (20, 0)])
def test_a_text_on_many_cards_is_a_habit(tmp_path, repeats, findings):
    slip = "Deal 2 damage to an enemy as your location."
    cards = deck() + [{"Name": f"Imp {n}", "Text": slip} for n in range(repeats)]
    messages = [finding.message for finding in phrase_faults(tmp_path, cards)]
    usual = '"as" is out of place: the deck\'s usual wording is "enemy at your"'
    assert messages == [usual] * findings


def test_numerals_tell_names_apart(tmp_path):
    cards = deck()
    cards[0]["Name"], cards[1]["Name"] = "Long March Step I", "Long March Step II"
    assert faults(tmp_path, cards) == []


def test_another_language_is_not_held_to_english(tmp_path):
    texts = [
        "Piochez une carte et défaussez les cartes adverses",
        "Nous nous cachons dans la forêt",
    ]
    cards = [
        {"Nom": f"Renard {n}", "Texte": f"{texts[n % 2]} pendant {n} tours."} for n in range(30)
    ]
    assert faults(tmp_path, cards) == []


def test_speech_is_not_corrected(tmp_path):
    cards = "Name,Text,Flavor\nSmith,Draw a card from your deck.,'Tis nothin' but a scrath.\n"
    [finding] = cardgen.check(write(tmp_path, {"c.csv": cards}) / "c.csv", ignore=["guessed"])
    assert (finding.suggestion, finding.fix) == ("scratch", None)


def test_an_escaped_brace_needs_no_partner(tmp_path):
    cards = deck()
    cards[7]["Text"] = r"Draw a card marked \{ or \{fire}."
    assert faults(tmp_path, cards) == []
