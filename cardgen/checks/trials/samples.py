"""Seeded sample games, played until every card and effect has had a fair chance."""

from collections.abc import Callable, Sequence
from itertools import cycle

from cardgen.base.findings import GameError
from cardgen.checks.trials.evidence import Evidence, Want
from cardgen.checks.trials.simulator import Simulator
from cardgen.model.game import Card
from cardgen.play.bots.finding import PREFER, RANDOM_BOT
from cardgen.play.match import Match
from cardgen.source.nodes import locate

_WATCHED_GAMES = 4
_ORDINARY_GAMES = 20
# A chance as small as 1 in 40, even when favored, is missed in so many games once in 25,000 runs.
_FAVORED_GAMES = 400
# For a card that costs no less than one which could never be played.
_GAMES_IF_DEARER = 40
_MOST_PURSUED = 12
# Cards that ordinary games have missed are first favored so many at a time, so many times over.
_AT_A_TIME = 8
_PASSES = 2
_MOST_PREFERRED = 30


class Samples:
    """`dead` holds what never happened, with the games that it had.

    A rare effect may take hundreds of games, which are played only if it `tries_effects`.
    """

    def __init__(self, simulator: Simulator, tries_effects: bool) -> None:
        self._tries_effects = tries_effects
        self.game, self.unread, self._simulator = simulator.game, simulator.unread, simulator
        self.evidence = Evidence(self.game)
        self.dead: dict[Want, int] = {}
        if not (match := simulator.match):
            return
        try:
            self._sample(match)
        except GameError as error:
            simulator.close(error)
            self.dead = {}
            return
        if not (self.evidence.has_begun or match.rules.warnings):
            message = f"every sample game ended before its first {match.rules.length_unit}"
            span = locate(self.game.source, "ruleset")
            simulator.findings.tell("warning", "unused-rule", message, span, match.replay_hint(1))

    @property
    def match(self) -> Match | None:
        return self._simulator.match

    def try_out(
        self, card: Card, games: int, goes_on: Callable[[], bool], tables: Sequence[Match] = ()
    ) -> None:
        """Deal the card early and have the bots try it, for so many games or while it `goes_on`."""
        self.evidence.tried = card
        for number, table in zip(
            range(1, games + 1), cycle(tables or self._simulator.matches([card]))
        ):
            if not goes_on():
                break
            self.evidence.play(table, number)
        self.evidence.tried = None

    def _sample(self, match: Match) -> None:
        evidence = self.evidence
        for tables, games in (
            (self._simulator.matches(watch=True), _WATCHED_GAMES),
            (self._simulator.matches(), _ORDINARY_GAMES),
        ):
            for number in range(1, games + 1):
                for table in tables:
                    evidence.play(table, evidence.games + number)
        cards = self._in_play(match)
        for _ in range(_PASSES):
            missed = [card for card in cards if (card, None) not in evidence.happened]
            for at in range(0, len(missed), _AT_A_TIME):
                tables = self._simulator.matches(missed[at : at + _AT_A_TIME])
                evidence.play(tables[evidence.games % len(tables)], evidence.games)
        for card in sorted(cards, key=self.cost_of):
            if self._wants(match, card) and len(self.dead) < _MOST_PURSUED:
                self._pursue(match, card)

    def _in_play(self, match: Match) -> list[Card]:
        happened = self.evidence.happened
        decks = {card.deck for card in self.evidence.drawn} | {card.deck for card, _ in happened}
        types = {(card.deck, card.fields["type"]) for card, _ in happened}
        return [
            card
            for card in self.game.cards
            if card.count
            and (card.deck in decks or any(card.effects))
            and card not in self.unread
            and (not match.rules.has_idle_cards or (card.deck, card.fields["type"]) in types)
        ]

    def cost_of(self, card: Card) -> float:
        assert self.match
        return self.match.rules.cards[self.game.card_ids[card]].cost or 0

    def _wants(self, match: Match, card: Card) -> list[Want]:
        effects = filter(match.rules.can_fire, card.effects) if self._tries_effects else ()
        wants: list[Want] = [(card, None), *((card, effect) for effect in effects)]
        return [want for want in wants if want not in self.evidence.happened]

    def _pursue(self, match: Match, card: Card) -> None:
        """It is favored with the cards that it names."""
        records = [card.fields, *(effect.fields for effect in card.effects)]
        values = [value for record in records for value in record.values()]
        values += [item for value in values if isinstance(value, tuple) for item in value]
        tables = self._simulator.matches(
            [card, *(other for other in self.game.cards if other.name in values)]
        )
        cost, is_unplayed = self.cost_of(card), (card, None) not in self.evidence.happened
        unplayed = (own for own, effect in self.dead if not effect and own.deck == card.deck)
        is_dearer = is_unplayed and any(0 < self.cost_of(own) <= cost for own in unplayed)
        if is_unplayed and cost and match.setup.bots == (RANDOM_BOT,):
            tables.append(self._saving_up_for(card))
        games = _GAMES_IF_DEARER if is_dearer else _FAVORED_GAMES
        self.try_out(card, games, lambda: bool(self._wants(match, card)), tables)
        wants = self._wants(match, card)
        # A card that is never played has no more said of its effects.
        for want in wants[:1] if wants and wants[0][1] is None else wants:
            self.dead[want] = self.evidence.games

    def _saving_up_for(self, card: Card) -> Match:
        """Random play grows rich slowly. These bots take the dearest card that they can."""
        others = sorted(filter(self.cost_of, self.game.cards), key=lambda own: -self.cost_of(own))
        names = dict.fromkeys(own.name for own in (card, *others[:_MOST_PREFERRED]))
        table = self._simulator.matches([card])[0]
        return table.played_by(PREFER + "+".join(names))
