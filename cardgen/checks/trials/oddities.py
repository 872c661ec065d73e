"""Cards after which play goes otherwise than after their peers. Each suspect has a trial."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardgen.checks.peers import Peers, by_type, whole_decks
from cardgen.checks.trials.evidence import Count, Example
from cardgen.checks.trials.samples import Samples
from cardgen.checks.trials.watching import Sign, Swing
from cardgen.model.game import Card

_FEWEST_PEERS = 3
# A sign is unusual if it follows peers no more often than this.
_SELDOM = 0.2
# A card that acts by itself from a hand may now and then hide the sign.
_ALWAYS = 0.975
# A card is the cause of games that end before a decision, if this share of its own do.
_MOST_OF_ITS_GAMES = 0.5
# A trial ends with so many chances to see the sign, or so many games.
_ENOUGH_CHANCES = 30
_MOST_GAMES = 150
_FEWEST_CHANCES = 15
_MOST_TRIALS = 60
# What the rules do by themselves, such as the next turn's draw, may hide a card's harm.
_NEARLY_ALWAYS = 0.75
# A card's peers help if this share of them are ever seen to.
_MOST_PEERS = 0.6


class Oddity(NamedTuple):
    """`usual` is the share of its chances in which the sign follows the card's peers."""

    card: Card
    times: Count
    usual: float
    peers: Peers
    deck: str


class Harm(NamedTuple):
    card: Card
    times: Count
    peers: Peers


def _groups(samples: Samples, known: Callable[[Card], bool]) -> Iterator[tuple[Peers, list[Card]]]:
    """Each with the cards that are held against it. Those of a rare type have their whole deck."""
    for deck in whole_decks(samples.game):
        rest = []
        for own in (each for each in by_type(samples.game) if each.deck is deck.deck):
            cards = [card for card in own.cards if known(card) and card not in samples.unread]
            if len(cards) > _FEWEST_PEERS:
                yield own._replace(cards=tuple(cards)), cards
            else:
                rest += cards
        if rest and len(cards := [*filter(known, deck.cards)]) > _FEWEST_PEERS:
            yield deck._replace(cards=tuple(cards)), rest


def oddities(samples: Samples, sign: Sign) -> Iterator[Oddity]:
    trials, every = 0, samples.evidence.counts
    for deck in sorted(deck for own, deck in every if own is sign):
        counts = every[sign, deck]
        shares = {card: count.share for card, count in counts.items() if count.chances}
        for peers, cards in _groups(samples, shares.__contains__):
            total = sum(shares[card] for card in peers.cards)
            # One of a rare type may be meant to leave at once, as a spell is among creatures.
            staying = {card.fields["type"] for card in cards if shares[card] < 1}
            judged = (c for c in cards if sign is not Sign.LEAVES or c.fields["type"] in staying)
            for card in sorted(judged, key=lambda card: -counts[card].seen):
                count, usual = counts[card], (total - shares[card]) / (len(peers.cards) - 1)
                if count.share >= _ALWAYS and usual <= _SELDOM and trials < _MOST_TRIALS:
                    trials += 1
                    samples.try_out(card, _MOST_GAMES, partial(_is_open, count))
                    if count.share >= _ALWAYS and count.chances >= _FEWEST_CHANCES:
                        yield Oddity(card, count, usual, peers, deck)


def _is_open(count: Count) -> bool:
    return count.share == 1 and count.chances < _ENOUGH_CHANCES


def stillbirths(samples: Samples) -> Iterator[tuple[Card, Count, float]]:
    """Each card with whose games there is no decision, and how often that is so without it."""
    openings, guilty, tried = samples.evidence.openings, set[Card](), set(samples.unread)

    def count_of(card: Card, has_it: bool = True) -> Count:
        # Others come up in the games of a card that is at fault.
        own = [g for g in openings if (card in g.cards) == has_it and guilty.isdisjoint(g.cards)]
        dead = [each.example for each in own if each.is_stillborn]
        return Count(len(dead), len(own), dead[0] if dead else None)

    def is_open(card: Card) -> bool:
        count = count_of(card)
        return count.share >= _MOST_OF_ITS_GAMES and count.chances < _ENOUGH_CHANCES

    has_decisions = not all(each.is_stillborn for each in openings)
    for _ in range(_MOST_TRIALS if has_decisions else 0):
        dead = (g for g in openings if g.is_stillborn and guilty.isdisjoint(g.cards))
        seen = Counter(card for each in dead for card in each.cards - tried)
        counts = {card: count_of(card) for card in samples.game.cards if card in seen}
        suspects = [card for card, own in counts.items() if own.share >= _MOST_OF_ITS_GAMES]
        if not suspects:
            return
        tried.add(card := max(suspects, key=lambda own: counts[own].seen * counts[own].share))
        samples.try_out(card, _MOST_GAMES, partial(is_open, card))
        count, without = count_of(card), count_of(card, False)
        is_sure = count.chances >= _FEWEST_CHANCES and without.chances >= _FEWEST_CHANCES
        if is_sure and count.share >= _MOST_OF_ITS_GAMES and without.share <= count.share / 2:
            guilty.add(card)
            yield card, count, without.share


def harms(samples: Samples) -> Iterator[Harm]:
    """Cards that do one thing, and leave their player worse off than a blank would."""
    assert samples.match
    swings, facts, ids = samples.evidence.swings, samples.match.rules.cards, samples.game.card_ids
    for peers, cards in _groups(samples, swings.__contains__):
        helpful = [
            c for c in peers.cards if any(s.own > 0 or s.harms_a_rival for s, _ in swings[c])
        ]
        # To play any card may cost something, as when cards in hand count.
        losses = Counter(own for c in helpful for own in {s.own for s, _ in swings[c] if s.own < 0})
        blank = max((own for own, count in losses.items() if 2 * count >= len(helpful)), default=0)

        for card in cards if len(helpful) >= _MOST_PEERS * (len(peers.cards) - 1) else ():
            own = swings[card]
            if len(facts[ids[card]].effects) <= 1 and 2 * len(_hurts(own, blank)) > len(own):
                samples.try_out(card, _MOST_GAMES, partial(_may_hurt, own, blank))
                hurt = _hurts(own, blank)
                if len(hurt) >= max(_NEARLY_ALWAYS * len(own), _FEWEST_CHANCES):
                    yield Harm(card, Count(len(hurt), len(own), hurt[0]), peers)


def _hurts(swings: list[tuple[Swing, Example]], blank: float) -> list[Example]:
    return [example for own, example in swings if own.own < blank and not own.harms_a_rival]


def _may_hurt(swings: list[tuple[Swing, Example]], blank: float) -> bool:
    return 2 * len(_hurts(swings, blank)) > len(swings) < _ENOUGH_CHANCES
