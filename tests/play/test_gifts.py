from collections import Counter

from tiny_games import HERBS, dealt_game, id_of, market_game
from written import kit_game

from cardgen.play.contract import GIFT
from cardgen.play.gifts import gifts_for
from cardgen.play.match import Episode
from cardgen.play.runs import make_match

PILES = """name,count,type,cost,start,points,coins,text
Penny,60,treasure,0,7,,1,
Blight,30,curse,99,0,-1,,
Palace,8,victory,99,0,6,,
Hex,20,action,0,3,,,Each other player gains a Blight.
"""


def gains_with_gifts(game, bot, games=60):
    match = make_match(game, bot=bot, players=2)
    gifts = gifts_for(match)
    return [Episode(match, n, gifts=gifts).play().usage().gains for n in range(games)]


def test_cards_that_are_dealt_need_no_gifts(tmp_path):
    assert gifts_for(make_match(dealt_game(tmp_path, HERBS), bot="random")).cards == ()


def test_a_third_of_the_first_cards_that_are_taken_become_any_card(tmp_path):
    games = gains_with_gifts(market_game(tmp_path, rounds=12), "prefer:Herb")
    given = Counter(gain.card for gains in games for gain in gains if gain.source == GIFT)
    assert (sorted(given), min(given.values()) > 70, max(given.values()) < 115) == (
        [0, 1, 2, 3],
        True,
        True,
    )
    assert GIFT not in {gain.source for gains in games for gain in gains[18:]}


def test_a_card_that_nobody_can_afford_is_given_but_a_curse_is_never_swapped(tmp_path):
    game = kit_game(tmp_path, "deckbuilder", PILES, most_turns=4)
    for bot, gifts in ("prefer:Hex", {0, 1, 2, 3}), ("prefer:Palace", set()):
        games = gains_with_gifts(game, bot, 10)
        assert {gain.card for gains in games for gain in gains if gain.source == GIFT} == gifts
    cursing = kit_game(
        tmp_path, "deckbuilder", PILES.replace("action,0", "action,99"), most_turns=4
    )
    gains = [gain for own in gains_with_gifts(cursing, "prefer:Hex", 10) for gain in own]
    assert {gain.source for gain in gains if gain.card == id_of(game, "Blight")} == {"supply"}
    assert GIFT not in {gain.source for gain in gains}
