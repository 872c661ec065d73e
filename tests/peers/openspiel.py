"""The classics, move by move against OpenSpiel. CI installs it, and runs this file by name."""

from random import Random

import pyspiel
from support import ROOT

import cardgen
from cardgen.play.match import Episode
from cardgen.play.runs import make_match

GAMES = 200
SUITS = ["clubs", "diamonds", "hearts", "spades"]
OH_HELL_SUITS = ["clubs", "diamonds", "spades", "hearts"]


def games_of(name):
    match = make_match(cardgen.load(ROOT / "examples/classics" / name), bot="random")
    return (Episode(match, number).state for number in range(1, GAMES + 1))


def zone(state, name, seat=None):
    seen = state.observe(None)
    view = seen.views[[(zone.name, zone.owner) for zone in seen.zones].index((name, seat))]
    return [state.rules.game.cards[card] for card in view.cards]


def counter(state, name):
    return state.observe(None).counters[name]


def choices(state):
    """For each move, the card or the number that it chooses, or else the name of its action."""
    return [
        state.rules.game.cards[move.cards[0]] if move.cards else (*move.chosen, move.action.name)[0]
        for move in state.moves()
    ]


def rank(card):
    return card.fields["rank"]


def playing_card(card, suits=SUITS):
    return (rank(card) - 2) * 4 + suits.index(card.fields["suit"])


def agree(ours, theirs, action_of, chance=None):
    """Both must offer the same moves to the same seat. One is then made in each."""
    rng = Random(len(theirs.history()) + sum(theirs.history()))
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            theirs.apply_action(chance())
            continue
        moves = {action_of(choice): index for index, choice in enumerate(choices(ours))}
        assert (ours.seat, sorted(moves)) == (theirs.current_player(), theirs.legal_actions())
        action = rng.choice(sorted(moves))
        ours.apply(moves[action])
        theirs.apply_action(action)
    assert ours.outcome


def dealt(game, *actions, **parameters):
    state = pyspiel.load_game(game, parameters).new_initial_state()
    for action in actions:
        assert action in dict(state.chance_outcomes())
        state.apply_action(action)
    return state


def test_kuhn():
    for ours in games_of("kuhn"):
        theirs = dealt("kuhn_poker", *(rank(zone(ours, "hand", s)[0]) - 1 for s in (0, 1)))
        agree(ours, theirs, ["pass", "bet"].index)
        assert ours.scores() == theirs.returns()


def test_leduc():
    for ours in games_of("leduc"):
        ranks = [rank(zone(ours, *at)[-1]) for at in (("hand", 0), ("hand", 1), ("deck",))]
        *hands, board = (2 * (r - 1) + ranks[:at].count(r) for at, r in enumerate(ranks))
        theirs = dealt("leduc_poker", *hands)
        agree(ours, theirs, ["fold", "call", "raise"].index, lambda b=board: b)
        assert ours.scores() == theirs.returns()


def test_hearts():
    for ours in games_of("hearts"):
        hands = zip(*(zone(ours, "hand", seat) for seat in range(4)), strict=True)
        theirs = dealt(
            "hearts", counter(ours, "passing"), *(playing_card(p) for h in hands for p in h)
        )
        agree(ours, theirs, playing_card)
        assert [26 - score for score in ours.scores()] == theirs.returns()


def test_oh_hell():
    for ours in games_of("oh-hell"):
        hands = zip(*(zone(ours, "hand", seat) for seat in range(3)), strict=True)
        cards = [*(piece for hand in hands for piece in hand), zone(ours, "trump")[0]]
        deal = (playing_card(piece, OH_HELL_SUITS) for piece in cards)
        theirs = dealt("oh_hell", 7, counter(ours, "dealer").seat, *deal, num_tricks_fixed=7)
        agree(
            ours,
            theirs,
            lambda m: 52 + m if type(m) is int else playing_card(m, OH_HELL_SUITS),
        )
        assert ours.scores() == theirs.returns()


def test_goofspiel():
    rng = Random(1)
    for ours in games_of("goofspiel"):
        theirs = dealt("goofspiel", num_cards=13, returns_type="total_points")
        while not theirs.is_terminal():
            theirs.apply_action(rank(zone(ours, "prize")[0]) - 1)
            bids = []
            for seat in (0, 1):
                moves = {rank(card) - 1: index for index, card in enumerate(choices(ours))}
                assert (ours.seat, sorted(moves)) == (seat, theirs.legal_actions(seat))
                bids.append(rng.choice(sorted(moves)))
                ours.apply(moves[bids[-1]])
            theirs.apply_actions(bids)
        # OpenSpiel makes the last bids by itself.
        while not ours.outcome:
            assert ours.move_count == 1
            ours.apply(0)
        assert ours.scores() == theirs.returns()
