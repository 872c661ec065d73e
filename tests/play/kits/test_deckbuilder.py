import pytest
from arranged import TRIAL, after_an_action, deckbuilder, reading_of, sheet_of
from written import kit_game, make, offered, started

import cardgen
from cardgen import api

HEADER = "name", "count", "type", "cost", "start", "points", "coins", "text"
MANOR = "Manor", 8, "victory", 99, 0, 6, "", ""


def game_of(folder, *rows, **parameters):
    return kit_game(folder, "deckbuilder", sheet_of(HEADER, MANOR, *rows), **parameters)


@pytest.mark.parametrize(
    ("text", "coins", "buys"), [("+1 Buy.", 2, 2), ("+$2", 2, 1), ("+1 Coin, +1 Buy", 3, 2)]
)
def test_a_treasure_gives_its_column_and_its_text_but_nothing_twice(tmp_path, text, coins, buys):
    game = game_of(tmp_path, ("Purse", 20, "treasure", 0, 1, "", 2, text))
    counters = started(game, players=2).observe(0).counters
    assert (counters["coins"], counters["buys"]) == (coins, buys)


@pytest.mark.parametrize(
    ("points", "text", "score", "is_read"),
    [
        ("", "+3 VP", 3, True),
        (3, "3 VP", 3, True),
        (10, "Worth 1 point for each Penny.", 10, False),
    ],
)
def test_a_victory_cards_text_scores_unless_it_clashes(tmp_path, points, text, score, is_read):
    rows = (
        ("Penny", 20, "treasure", 0, 1, "", 1, ""),
        ("Farm", 9, "victory", 50, 1, points, "", text),
    )
    game = game_of(tmp_path, *rows, most_turns=1)
    assert cardgen.simulate(game, 1, bot="random").scores[0].mean == score
    reasons = [each.reason for each in reading_of(game, "Farm")[1]]
    assert reasons == ([] if is_read else ["its column says that it is worth 10"])


def test_combat_is_a_second_currency_that_takes_a_rivals_life(tmp_path):
    table = after_an_action(tmp_path, "+4 Combat. Gain 2 Authority.", "pass", "pass")
    assert (table.now["my authority"], table.now["their authority"]) == (52, 46)


def test_a_player_with_no_life_loses(tmp_path):
    table = deckbuilder(tmp_path, (TRIAL, "action", "+4 Combat", "1 hand"), starting_authority=4)
    state = table.make("play Trial", "pass", "pass").state
    assert (state.outcome, state.result(0)) == ("seat-1", 1)


@pytest.mark.parametrize(("faction", "coins"), [("Red", 3), ("Blue", 0)])
def test_an_ally_bonus_needs_another_of_its_faction_and_comes_once(tmp_path, faction, coins):
    friends = ((name, "ship", "+1 Action", "1 hand", faction) for name in ("Skiff", "Yawl"))
    table = deckbuilder(
        tmp_path, (TRIAL, "ship", "+1 Action\nAlly: +3 Trade", "1 hand", "Red"), *friends
    )
    moves = "play Trial", "play Skiff", "play Yawl"
    assert [table.make(move).now["coins"] for move in moves] == [0, coins, coins]


def test_a_deck_with_no_factions_is_told_what_is_assumed(tmp_path):
    game = game_of(
        tmp_path,
        ("Skiff", 9, "ship", 1, 0, "", "", "Ally: +3 Trade"),
        ("Penny", 20, "treasure", 0, 1, "", 1, ""),
    )
    [note] = api.understanding_of(game, False).notes
    assert (note.card.name, "no card has a faction" in note.text) == ("Skiff", True)


def test_scrapping_is_a_choice_that_costs_the_card(tmp_path):
    table = after_an_action(tmp_path, "Scrap: +3 Trade")
    assert table.changes() == {}
    assert table.make("use Trial").changes() == {"coins": 3, "trash": TRIAL}


def test_a_base_stays_and_gives_each_turn(tmp_path):
    table = deckbuilder(tmp_path, (TRIAL, "base", "+2 Trade", "1 hand"))
    table.make("play Trial", "pass", "pass", "pass", "pass")
    assert (table.names_in("played", 0), table.now["coins"]) == ([TRIAL], 2)


@pytest.mark.parametrize(("combat", "left", "authority"), [(2, ["Keep"], 50), (5, [], 48)])
def test_an_outpost_must_fall_before_its_player_is_hurt(tmp_path, combat, left, authority):
    cards = (
        (TRIAL, "ship", f"+{combat} Combat", "1 hand"),
        ("Keep", "Base, Outpost", "", "2 played"),
    )
    table = deckbuilder(tmp_path, *cards).make("play Trial", "pass", "pass")
    if not left:
        table.make("attack Keep")
    assert (table.names_in("played", 1), table.now["their authority"]) == (left, authority)


def test_two_cards_do_not_copy_each_other_without_end(tmp_path):
    cards = (
        (name, "ship", "+1 Action, +$1. Copy another ship.", "1 hand") for name in ("Ape", "Mime")
    )
    assert deckbuilder(tmp_path, *cards).make("play Ape", "play Mime", "Ape").now["coins"] == 3


def test_an_action_can_score_at_the_end_wherever_it_lies(tmp_path):
    text = "At game end, +1 VP for every 2 cards in your deck."
    rows = ("Penny", 40, "treasure", 99, 7, "", 1, ""), ("Tower", 9, "action", 99, 1, 2, "", text)
    result = cardgen.simulate(game_of(tmp_path, *rows, most_turns=1), 1, bot="random")
    assert result.scores[0].mean == 2 + 4


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("action", "At the end of your turn, +1 Card."),
        ("action", "At the start of each round, +1 Card."),
        ("action", "At the end of the game, trash a card."),
        ("victory", "Whenever you gain a card, +1 Buy."),
    ],
)
def test_a_trigger_on_a_card_that_is_not_in_play_by_then_is_unread(tmp_path, kind, text):
    played, [unread] = reading_of(game_of(tmp_path, ("Bell", 9, kind, 1, 1, "", "", text)), "Bell")
    assert (played, "does not stay in play" in unread.reason) == ("", True)


def test_an_outpost_shields_other_bases_from_cards_too(tmp_path):
    bases = ("Keep", "Base, Outpost", "", "2 played"), ("Mill", "Base", "", "2 played")
    table = deckbuilder(tmp_path, (TRIAL, "ship", "Destroy target base.", "1 hand"), *bases)
    assert table.make("play Trial").offered == ["destroy Keep"]


def test_the_trade_row_has_none_of_the_piles(tmp_path):
    pod = "Pod", 9, "action", 1, 1, "", "", "Scrap a card in the trade row."
    state = make(started(game_of(tmp_path, pod, market=2), players=2), "play Pod")
    assert set(offered(state)) == {"trash Pod"}


@pytest.mark.parametrize(("text", "actions"), [("Gain 2 actions.", 3), ("Gain one action.", 2)])
def test_to_gain_actions_is_not_to_gain_cards(tmp_path, text, actions):
    assert after_an_action(tmp_path, text).changes() == {"actions": actions}
