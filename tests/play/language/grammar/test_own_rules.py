"""Rules that declare no effect and no word still read cards, by their own names."""

import pytest
from arranged import reading_of, sheet_of
from written import faults, make, offered, rules_game, said, started

TABLE = """
zones:
  deck: {starts_with: all, seen_by: nobody, shuffled: false}
  market:
  discard:
  hand: {for: player, seen_by: owner}
counters:
  gold: {for: player, start: 5, min: 0}
"""
RULES = """
setup:
  - {move: deck | where(it.lies == 'market'), to: market}
  - {move: deck | where(it.lies == 'rival'), to: rival.hand}
  - {move: deck | where(it.lies == 'discard'), to: discard}
turn:
  - resolve: deck | where(it.name == 'Trial')
  - say: "{{ gold }} {{ rival.gold }}; {{ hand | list }}; {{ market | list }}"
  - end_game
"""
CARDS = [
    ("Ruby", "red", 3, "market", ""),
    ("Garnet", "red", 1, "market", ""),
    ("Jade", "green", 2, "market", ""),
    ("Coral", "red", 4, "rival", ""),
    ("Flint", "grey", 1, "discard", ""),
    ("Opal", "white", 6, "", ""),
]
WORDS = """
words:
  nouns:
    jewel: {is: it.value >= 2, in: market}
  numbers:
    gold: {also: [wealth]}
  verbs:
    sell:
      says: "sell {card: jewel}"
      to: discard
      does: [{change: gold, by: card.value}, {announce: sold, with: {card: card}}]
"""


def game_with(folder, text, words=""):
    header, trial = ("name", "colour", "value", "lies", "text"), ("Trial", "", 0, "", text)
    return rules_game(folder, RULES + words, sheet_of(header, trial, *CARDS), TABLE)


def after(folder, text, *moves, words="", number=1):
    game = game_with(folder, text, words)
    assert reading_of(game, "Trial")[1] == []
    return [line for line in said(make(started(game, number), *moves)) if ";" in line][-1]


@pytest.mark.parametrize(
    ("text", "moves", "table"),
    [
        ("Gain 1 gold for each red card in the market.", [], "7 5; none; Ruby, Garnet, Jade"),
        ("Steal 2 gold from another player.", [], "7 3; none; Ruby, Garnet, Jade"),
        ("Double your gold. Draw a card.", [], "10 5; Opal; Ruby, Garnet, Jade"),
        ("Discard all red cards in the market.", [], "5 5; none; Jade"),
        ("Take a red card from the market.", ["take Garnet"], "5 5; Garnet; Ruby, Jade"),
        ("Steal a random card from your opponent's hand.", [], "5 5; Coral; Ruby, Garnet, Jade"),
        ("Put the discard pile into the market.", [], "5 5; none; Ruby, Garnet, Jade, Flint"),
        (
            "Discard a card from the market. Gain gold equal to its value.",
            ["discard Ruby"],
            "8 5; none; Garnet, Jade",
        ),
    ],
)
def test_a_counter_a_zone_and_a_column_are_words(tmp_path, text, moves, table):
    assert after(tmp_path, text, *moves) == table


def test_its_own_nouns_verbs_and_synonyms_combine_with_the_rest(tmp_path):
    text = "Sell a red jewel. If you have at least 8 wealth, draw a card."
    assert after(tmp_path, text, "sell Ruby", words=WORDS) == "8 5; Opal; Garnet, Jade"
    state = started(game_with(tmp_path, "Sell a jewel.", WORDS))
    assert offered(state) == ["sell Ruby", "sell Jade"]


@pytest.mark.parametrize(
    "text", ["Gain 1 life.", "Destroy a creature.", "Pay 1 gold: Draw a card.", "Sell a jewel."]
)
def test_what_these_rules_have_no_word_or_step_for_is_unread(tmp_path, text):
    played, unread = reading_of(game_with(tmp_path, text), "Trial")
    assert (played, [each.text for each in unread]) == ("", [text])


def test_a_card_is_not_taken_to_the_hand_if_a_player_keeps_cards_elsewhere(tmp_path):
    table = TABLE.replace("  discard:", "  discard:\n  stall: {for: player}")
    cards = sheet_of(("name", "lies", "text"), ("Trial", "", "Take a card from the market."))
    _, [unread] = reading_of(rules_game(tmp_path, RULES, cards, table), "Trial")
    assert unread.reason == "it does not say where the card goes"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("{nouns: {jewel: {is: it.valeu > 1}}}", "valeu"),
        ("{nouns: {jewel: {is: true, in: markt}}}", "markt"),
        ("{nuons: {}}", "nuons"),
        ("{places: {bazaar: {also: [souk]}}}", "bazaar"),
        ('{verbs: {sell: {says: "sell {card: jewl}", to: discard}}}', "jewl"),
        ('{verbs: {sell: {says: "sell (a {card}", to: discard}}}', "brackets"),
        ('{verbs: {sell: {says: "sell {card}", to: the moon}}}', "the moon"),
        ('{verbs: {earn: {says: "earn {amount}", does: [{change: gld, by: amount}]}}}', "gld"),
        ("{labels: {harvest: {}}}", "harvest"),
        ('{nouns: {jewel: {also: ["(gem"]}}}', "brackets"),
        ('{adjectives: {cheap: {also: ["({it} is low"]}}}', "brackets"),
        ('{places: {market: "(bazaar"}}', "brackets"),
        ('{numbers: {gold: {also: ["({it} wealth"]}}}', "brackets"),
        ('{nouns: {jewel: {also: ["{number} gem"]}}}', "{number}"),
        ('{verbs: {hop: {also: ["hop {card}"], does: [draw: 1]}}}', "no card or player"),
        ("{verbs: {hop: {to: discard}}}", "no card or player"),
        ('{verbs: {hop: {also: ["hop {amount}"], does: [draw: 1]}}}', "{amount}"),
        ('{verbs: {swap: {says: "swap {card} for {card}", does: [draw: 1]}}}', "twice"),
        ("{verbs: {hop: {does: [draw: 1]}}, places: {market: {put: hop}}}", "hop"),
        ("{verbs: {hop: {does: [draw: 1], needs: legs}}}", "legs"),
        ("{pair: [value, helth]}", "helth"),
        ("{nouns: {jewel: {token: 3}}}", "token"),
        ("{labels: {toll: {means: pay 1 gold, assumes: {if: true}}}}", "assumes"),
        pytest.param(
            f"{{nouns: {{gem: {{means: {'card or ' * 80}card}}}}}}", "cannot read", id="long"
        ),
        ("{labels: {harvest: {means: when the moon rises}}}", "when the moon rises"),
    ],
)
def test_a_mistake_among_its_words_is_found_though_no_card_uses_it(tmp_path, words, message):
    [fault] = faults(game_with(tmp_path, "", f"words: {words}"))
    assert (message in fault.message, fault.span.line) == (True, 9), fault


@pytest.mark.parametrize(
    ("words", "text", "reason"),
    [
        ("{nouns: {gem: {means: jewel}, jewel: {means: gem}}}", "Discard a gem.", "by itself"),
        ("{labels: {pay up: {means: pay up}}}", "Pay up: Draw a card.", "by itself"),
        (
            "{attacks: {event: sold, verbs: [discard]}}",
            "Each opponent discards a card.",
            "announced",
        ),
    ],
)
def test_text_whose_words_cannot_be_built_is_unread(tmp_path, words, text, reason):
    more = "round: [{announce: sold, with: {card: deck.top}}, {use_ability: 0, of: deck.top}]"
    table = TABLE.replace("  market:", "  market: {in_play: true}")
    rules = f"{RULES}{more}\nwords: {words}"
    game = rules_game(
        tmp_path, rules, sheet_of(("name", "lies", "text"), ("Trial", "", text)), table
    )
    played, [unread] = reading_of(game, "Trial")
    assert (played, reason in unread.reason) == ("", True), unread.reason
