"""Which cards are out of line with their peers, for what they cost."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Hashable

from cardgen.model.balance import Verdict
from cardgen.play.balance.cost_line import CostLine
from cardgen.play.balance.pointless import pointless_cards
from cardgen.play.balance.study import Study
from cardgen.play.balance.survey import GLADLY, SELDOM
from cardgen.play.estimates import FEWEST_SAMPLES

# As shares of a win. A card is out of line if it is twice as far from the line as its peers are,
# but never when it is nearer than the first of these, and always when it is beyond the second.
_SPREADS = 2
_TOLERANCES = 0.05, 0.07
# Gifts come early, which flatters some cards that are taken and slights others.
_SPREADS_FOR_TAKEN = 3
_MOST_FOR_TAKEN = 0.1
_FEWEST_PEERS = 4
UNREAD = "some of the text is not played"
NOT_MET = "too few games brought them out"
NO_PEERS = "there are too few cards like them"
WANTED_LATE = "they were measured early in the game, and the bot wants them late"
UNSKILLED = "the bot may not have learnt to make the choices that they offer"
# How a card is got: its deck, and whether it is chosen.
_Way = tuple[str, bool]


def _is_seldom(taken: float | None) -> bool:
    return taken is not None and taken < SELDOM


class Judge:
    """`unjudged` says, for each card that has no figure or no verdict, why that is."""

    def __init__(self, study: Study) -> None:
        self._study, rules = study, study.match.rules
        self._facts, labels = rules.cards, rules.peer_labels(study.match.setup.players)
        unread = {each.card for each in rules.understanding.unread} if rules.understanding else ()
        self.unjudged: dict[int, str] = {}
        for card, printed in enumerate(study.match.game.cards):
            if printed in unread:
                self.unjudged[card] = UNREAD
            elif card not in study.strengths or study.strengths[card].trials < FEWEST_SAMPLES:
                self.unjudged[card] = NOT_MET
            elif not labels[card]:
                self.unjudged[card] = NO_PEERS
        self._labels = labels
        # With no cost to go by, a hazard cannot be held against a prize.
        kinds = Counter(labels[card] for card in study.strengths if card not in self.unjudged)
        for card in study.strengths.keys() - self.unjudged.keys():
            is_of_a_rare_kind = len(kinds) > 1 and kinds[labels[card]] < _FEWEST_PEERS
            if is_of_a_rare_kind and self._facts[card].cost is None:
                self.unjudged[card] = NO_PEERS
        self._find_peers()
        for card in sorted(study.with_open_choices() & self.peers.keys()):
            if self.distance(card) < 0 and _is_seldom(study.survey.habits.taken(card)):
                self.unjudged[card] = UNSKILLED
        self._find_peers()
        if late := [card for card in self.peers if self._is_only_weak_early(card)]:
            self.unjudged |= dict.fromkeys(late, WANTED_LATE)
            self._find_peers()
        self.outdone = pointless_cards(study, self.peers)

    def _is_only_weak_early(self, card: int) -> bool:
        """Gifts come early. Once they are over, the bot wants this card more than its peers."""
        habits = self._study.survey.habits
        if self._verdict_by_distance(card) != "weak" or habits.late_takes[card] < FEWEST_SAMPLES:
            return False
        return habits.taken_late(card) > statistics.fmean(map(habits.taken_late, self.peers[card]))

    def _find_peers(self) -> None:
        """Those with too few of their own kind have all that are got in the same way."""
        study, cards = self._study, self._study.match.game.cards
        ways = defaultdict[_Way, list[int]](list)
        kinds = defaultdict[tuple[_Way, Hashable], list[int]](list)
        for card in study.strengths:
            if card not in self.unjudged:
                way = cards[card].deck, study.is_taken(card)
                ways[way].append(card)
                kinds[way, self._labels[card]].append(card)
        self.peers: dict[int, list[int]] = {}
        self.lines: dict[int, CostLine] = {}
        for (way, _), own in kinds.items():
            peers = own if len(own) >= _FEWEST_PEERS else ways[way]
            points = [(self.cost(card), study.strengths[card].mean) for card in peers]
            line = CostLine.through(points) if len(peers) >= _FEWEST_PEERS else CostLine()
            self.peers |= dict.fromkeys(own, peers)
            self.lines |= dict.fromkeys(own, line)
        self._tolerances = {way: self._tolerance_among(own) for way, own in ways.items()}

    def _tolerance_among(self, cards: list[int]) -> float:
        """Cards differ a little in any good game."""
        usual = statistics.median(abs(self.distance(card)) for card in cards)
        noise = statistics.median(self._study.strengths[card].error for card in cards)
        spread = math.sqrt(max((usual / statistics.NormalDist().inv_cdf(0.75)) ** 2 - noise**2, 0))
        is_taken = self._study.is_taken(cards[0])
        spreads, most = (
            (_SPREADS_FOR_TAKEN, _MOST_FOR_TAKEN) if is_taken else (_SPREADS, _TOLERANCES[1])
        )
        return min(max(spreads * spread, _TOLERANCES[0]), most)

    def cost(self, card: int) -> float:
        return self._facts[card].cost or 0

    def _taken(self, card: int) -> float:
        return self._study.survey.habits.taken(card) or 0

    def expected(self, card: int) -> float:
        return self.lines[card].at(self.cost(card))

    def distance(self, card: int) -> float:
        return self._study.strengths[card].mean - self.expected(card)

    def tolerance(self, card: int) -> float:
        return self._tolerances[self._study.match.game.cards[card].deck, self._study.is_taken(card)]

    def bar(self, card: int) -> float:
        """How far from the line it must be found, to get a verdict."""
        return max(self.tolerance(card), self._study.margin(card) + _TOLERANCES[0] / 4)

    def is_a_bargain(self, card: int) -> bool:
        """When all players buy a card, one more copy adds little, and its figure understates it."""
        is_for_sale = card in self.outdone and self._study.is_taken(card)
        return is_for_sale and self.distance(card) > self._study.margin(card)

    def verdict(self, card: int) -> Verdict | None:
        return "strong" if self.is_a_bargain(card) else self._verdict_by_distance(card)

    def _verdict_by_distance(self, card: int) -> Verdict | None:
        if card not in self.peers or abs(distance := self.distance(card)) <= self.bar(card):
            return None
        verdict: Verdict = "strong" if distance > 0 else "weak"
        is_priced = self._study.is_taken(card) and self.lines[card].slope > 0
        return verdict if not is_priced or self._do_buyers_agree(card, verdict) else None

    def _do_buyers_agree(self, card: int, verdict: Verdict) -> bool:
        """The dearest card may well be the best, and one that costs nothing need not be wanted."""
        others = [peer for peer in self.peers[card] if peer != card]
        strength, cost = self._study.strengths, self.cost(card)
        if verdict == "strong":
            rivals = (strength[peer].mean for peer in others if self.cost(peer) >= cost)
            is_the_better_buy = strength[card].mean > max(min(rivals, default=1), 0)
            return is_the_better_buy and self._taken(card) > SELDOM
        is_for_sale = cost > 0 and card not in self._study.starters
        return (
            is_for_sale
            and self._taken(card) < SELDOM
            and any(self._taken(peer) > GLADLY for peer in others)
        )
