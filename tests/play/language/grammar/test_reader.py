import pytest
from arranged import sheet_of
from written import kit_game, rules_game

import cardgen
from cardgen import api

TYPES = {"duel": "creature", "deckbuilder": "action"}


def readings(folder, kit, texts, kind=None):
    """For each text, what is played and its unread sentences. One game serves them all."""
    header = "name", "type", "cost", "attack", "health", "start", "tribe", "text"
    rows = (("Ember Fox", kind or TYPES[kit], 1, 1, 1, 0, "", text) for text in texts)
    other = "Fern", TYPES[kit], 1, 1, 1, 1, "Beast", ""
    game = kit_game(folder, kit, sheet_of(header, *rows, other))
    found = api.understanding_of(game, False)
    return [
        (found.readings[card], [each for each in found.unread if each.card is card])
        for card in list(game.cards)[:-1]
    ]


@pytest.mark.parametrize(
    ("kit", "wordings", "played"),
    [
        (
            "duel",
            [
                "**Deathrattle:** Draw two cards. Gain 1 life.",
                "When ~ dies, draw 2 cards. You gain one life!",
                "Whenever Ember Fox is destroyed, +2 Cards. Gain 1 life",
            ],
            "When this dies, draw 2 cards. Gain 1 life.",
        ),
        (
            "duel",
            ["Ember Fox deals 3 damage to all enemy minions!", "3 dmg to each opposing creature"],
            "Deal 3 damage to each enemy creature.",
        ),
        ("duel", ["Taunt, Armor 2 (Less damage.)", "Guard\nArmour 2"], "Guard. Armor 2."),
        (
            "duel",
            ["Choose one:\n• Draw a card.\n• Gain 3 life.", "Draw a card or gain 3 life."],
            "Choose one: draw a card; or gain 3 life.",
        ),
        (
            "deckbuilder",
            ["+$2", "+2 {coin}", "Gain {coin}{coin}.", "Add 2 Trade"],
            "Gain 2 coins.",
        ),
    ],
)
def test_the_usual_ways_of_saying_a_thing_have_one_reading(tmp_path, kit, wordings, played):
    assert readings(tmp_path, kit, wordings) == [(played, [])] * len(wordings)


def test_what_is_half_understood_is_not_played(tmp_path):
    texts = [
        "Don't draw a card.",
        "Deal 2 damage and sing.",
        "Deal 2 damage (once a game).",
        "If the moon is full, draw a card. Gain 2 life.",
        "When the moon rises:\n- Draw a card.\n- Gain 2 life.",
        "Sing to a creature. Destroy it.",
    ]
    found = readings(tmp_path, "duel", texts)
    assert [(played, bool(unread)) for played, unread in found] == [("", True)] * len(texts)


def test_an_unread_sentence_says_why(tmp_path):
    explanations = {
        "Deal 2 damage to a sleepy creature.": 'Reading stops at "sleepy creature".',
        "Draw a card and gain 2 life if you control a Beast.": "for both parts, or for the last",
        "Draw a card and gain 1 life for each creature.": "for both parts, or for the last",
        "If you have 10 life, draw a card.": "exactly so many, or at least",
        "Deal X damage to a creature.": "it does not say what X is",
        "Choose a creature.": "Nothing comes of it.",
        "Guard.": "creature",
        "Your creatures have +1/+1.": "in play",
        "Tap a creature.": "it needs the setting tapping",
    }
    found = readings(tmp_path, "duel", explanations, "spell")
    for (played, [unread]), explanation in zip(found, explanations.values(), strict=True):
        assert (played, explanation in unread.explanation) == ("", True), unread


def test_results_and_checks_say_what_was_not_understood(tmp_path):
    rows = [("Name", "Mana Cost", "ATK", "HP", "Text"), ("Rat", 1, 1, 1, "Haste")]
    rows += [("Jig", 1, "-", "-", "Draw a card. Gain 2 lyfe."), ("Blaze", "X", "", "", "")]
    game = kit_game(tmp_path, "duel", sheet_of(*rows))
    result = cardgen.simulate(game, 2, bot="random").understanding
    assert (result.understood, result.cards) == (1, 3)
    assert [(each.card.name, each.nearest) for each in result.unread] == [
        ("Jig", "Gain N life."),
        ("Blaze", None),
    ]
    found = [(f.rule, f.card, f.suggestion) for f in cardgen.check(game, select=["play"])]
    assert found == [
        ("stray-wording", "Rat", "Swift."),
        ("unread-text", "Jig", None),
        ("unread-text", "Blaze", None),
    ]


def test_markup_is_read_as_it_is_printed(tmp_path):
    texts = [
        "<B>Draw</B> <strong>two</strong> cards<BR />Gain <em>1</em> life",
        "**Draw two cards. Gain 1 life.**",
        "<b>D</b>raw 2 cards</br><i>Gain **1** life</i>",
        r"Draw 2 cards <I>(from your deck)</I>\nGain 1 life. <i><b>(Once.)</b></i>",
        "<p>Draw 2 cards</p><p><b>Gain 1 life.</p>",
    ]
    assert readings(tmp_path, "duel", texts) == [("Draw 2 cards. Gain 1 life.", [])] * len(texts)


def test_what_only_looks_like_markup_is_not_dropped_from_a_sentence(tmp_path):
    texts = [
        "Draw 2 cards <if you have none>.",
        "Draw * cards.",
        "Draw 2 * cards.",
        "Gain 1 <poison> life.",
        r"Go south\north.",
        "<b>Sing</b> a *song*.",
        "<i>Draw 2 cards (if you have none).</i>",
    ]
    found = [(played, own.text) for played, [own] in readings(tmp_path, "duel", texts)]
    assert found == [("", text) for text in texts]


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("Your {{ what }}s earn {{ n }}.", "Your birds earn 3."),
        ("{% set sort = what | upper %}Each {{ sort }} earns {{ n }}.", "Each bird earns 3."),
        ("Earn {% for each in [n, what] %}{{ each }} {% endfor %}coins.", "Earn 3 bird coins."),
    ],
)
def test_a_phrase_may_be_any_jinja(tmp_path, phrase, text):
    rules = f"""
        turn: [resolve: deck, end_game]
        score: gold
        effects:
          earn:
            fields: {{what: text, n: integer}}
            phrase: "{phrase}"
            does: [{{change: gold, by: n, if: what == 'bird'}}]"""
    game = rules_game(tmp_path, rules, f"name,type,text\nOwl,bird,{text}\n")
    assert cardgen.simulate(game, 1, bot="random").scores[0].mean == 8
