import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from written import kit_game, rules_game

import cardgen
from cardgen import api
from cardgen.base.findings import Findings, Span
from cardgen.play.language.declaration import Declaration
from cardgen.play.phrases.reader import TextReader

SHEET = "name,type,cost,start,suit,rank\nEmber Fox,creature,1,0,Red,1\nFern,action,1,1,Green,2\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    readers = {}
    for kit in api.kit_names():
        game = kit_game(tmp_path_factory.mktemp("sheet"), kit, SHEET)
        declared = Declaration(game.ruleset.tree, Findings())
        synonyms = declared.word_lists(declared.section("synonyms"))
        readers[kit] = game, TextReader(game, synonyms, Findings())

    def reading(kit, text):
        game, reader = readers[kit]
        result = reader.read(game.cards[0], "text", text, Span(""))
        return [effect.text for effect in result.effects], [each.text for each in result.unread]

    reading.readers = readers
    return reading


@pytest.mark.parametrize(
    ("kit", "text", "effects"),
    [
        (
            "duel",
            "When this dies, deal 2 damage and draw a card.",
            ["When this dies, deal 2 damage to any target. Draw a card."],
        ),
        (
            "duel",
            "**Deathrattle:** Draw two cards. Gain 1 life.",
            ["When this dies, draw 2 cards. Gain 1 life."],
        ),
        (
            "duel",
            "When ~ dies, draw 1 card.\nGain 1 life.",
            ["When this dies, draw a card.", "Gain 1 life."],
        ),
        (
            "duel",
            "Ember Fox deals 3 damage to all enemy minions!",
            ["Deal 3 damage to each enemy creature."],
        ),
        ("duel", "Taunt, Armor 2 (Less damage.)", ["Guard.", "Armor 2."]),
        ("duel", "Target creature gets -1/−2", ["Give a creature −1/−2."]),
        (
            "duel",
            "Choose one:\n• Draw a card.\n• Gain 3 life.",
            ["Choose one: Draw a card; or gain 3 life."],
        ),
        (
            "deckbuilder",
            "+1 Card +2 Actions\n+$1; +1 buy",
            ["+1 Card.", "+2 Actions.", "+1 Coin.", "+1 Buy."],
        ),
        ("deckbuilder", "Each opponent gains a Fern.", ["Each other player gains a Fern."]),
        ("shedding", "The next player draws four and misses a turn", None),
        ("duel", "Other creatures you control get +1/+1.", ["Your other creatures have +1/+1."]),
        ("duel", "Sacrifice a creature.", ["Sacrifice a creature."]),
        (
            "duel",
            "You may discard a card. If you do draw 3 cards.",
            ["You may discard a card. If you do, draw 3 cards."],
        ),
        ("draft", "2 VP per fern", ["+2 for each Fern that you have."]),
    ],
)
def test_the_usual_ways_of_saying_a_thing(read, kit, text, effects):
    found, unread = read(kit, text)
    assert unread == []
    assert found == (effects or ["The next player draws 4 cards and skips a turn."])


@pytest.mark.parametrize(
    "text",
    [
        "Deal 2 damage to a creature for each card in your hand.",
        "Draw a card unless your opponent pays 2.",
        "Don't draw a card.",
        "Deal 2 damage and sing.",
        "Deal 2 damage (once a game).",
        "Deal 1-3 damage.",
        "Deal 1.5 damage.",
        "{T}: Draw a card.",
        "2: Draw a card.",
        "If you have no cards, draw a card. Gain 2 life.",
        "When the moon rises:\n- Draw a card.\n- Gain 2 life.",
    ],
)
def test_what_is_half_understood_is_not_played(read, text):
    found, unread = read("duel", text)
    assert (found, bool(unread)) == ([], True)


@given(st.data())
def test_whatever_a_phrase_prints_is_read_back(read, data):
    kit = data.draw(st.sampled_from(api.kit_names()))
    game, reader = read.readers[kit]
    plain = [k for k in game.effects.values() if all(f.type != "effect" for f in k.fields.values())]
    kind = data.draw(st.sampled_from(plain))

    def value(field):
        if field.type == "integer":
            return data.draw(
                st.integers(int(field.minimum if field.minimum is not None else -9), 30)
            )
        return data.draw(st.sampled_from([*game.terms.get(field.type, {"": "Fern"}).values()]))

    values = {name: value(field) for name, field in kind.fields.items()}
    [effect] = reader.read(
        game.cards[0], "text", str(kind.phrase.evaluate(values)), Span("")
    ).effects
    assert (effect.kind, effect.fields) == (kind.name, values)


@given(st.data())
def test_a_strange_word_anywhere_spoils_its_sentence(read, data):
    words = [
        "When",
        "this",
        "dies,",
        "deal",
        "2",
        "damage",
        "to",
        "a",
        "creature",
        "and",
        "draw",
        "a",
        "card",
    ]
    words.insert(data.draw(st.integers(0, len(words))), data.draw(st.text("qxz?%#@", min_size=2)))
    assert read("duel", " ".join(words))[0] == []


@given(
    st.text(max_size=60)
    | st.lists(
        st.sampled_from(["you", "may", "draw", "2", ",", ".", "(", ")", ":", "+", "-", "\n", "~"])
    ).map(" ".join)
)
def test_any_text_is_read_or_listed(read, text):
    found, unread = read("duel", text)
    assert found or unread or not any(map(str.isalnum, text)) or "<" in text or "(" in text


def test_results_and_checks_say_what_was_not_understood(tmp_path):
    rows = [("Name", "Mana Cost", "ATK", "HP", "Text"), ("Rat", 1, 1, 1, "Haste")]
    rows += [("Jig", 1, "-", "-", "Draw a card. Gain 2 lyfe."), ("Blaze", "X", "", "", "")]
    csv.writer(sheet := io.StringIO()).writerows(rows)
    game = kit_game(tmp_path, "duel", sheet.getvalue())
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


@pytest.mark.parametrize(
    "text",
    [
        "<B>Draw</B> <strong>two</strong> cards<BR />Gain <em>1</em> life",
        "**Draw two cards. Gain 1 life.**",
        "<b>D</b>raw 2 cards</br><i>Gain **1** life</i>",
        r"Draw 2 cards <I>(from your deck)</I>\nGain 1 life. <i><b>(Once.)</b></i>",
        "<p>Draw 2 cards</p><p><b>Gain 1 life.</p>",
    ],
)
def test_markup_is_read_as_it_is_printed(read, text):
    assert read("duel", text) == (["Draw 2 cards.", "Gain 1 life."], [])


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards <if you have none>.",
        "Draw * cards.",
        "Draw 2 * cards.",
        "Gain 1 <poison> life.",
        r"Go south\north.",
        "<b>Sing</b> a *song*.",
        "<i>Draw 2 cards (if you have none).</i>",
    ],
)
def test_what_only_looks_like_markup_is_not_dropped_from_a_sentence(read, text):
    assert read("duel", text) == ([], [text])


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
