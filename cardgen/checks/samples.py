"""Seeded sample games, played until every card and effect has had a fair chance."""

from collections import Counter
from dataclasses import replace
from itertools import cycle

from cardgen.base.findings import Findings, GameError
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect
from cardgen.play.bots.finding import RANDOM_BOT
from cardgen.play.match import Episode, Match
from cardgen.play.rulesets import find_rules
from cardgen.play.runs import make_match
from cardgen.source.nodes import locate

_WATCHED_GAMES = 4
_ORDINARY_GAMES = 20
# A chance as small as 1 in 40, even when favored, is missed in so many games once in 25,000 runs.
FAVORED_GAMES = 400
_MOST_PURSUED = 12

Want = tuple[Card, Effect | None]
_USUAL_TABLE = 4


class Samples:
    """`dead` holds what never happened, with the games that it had and a command to see one."""

    def __init__(self, game: Game, findings: Findings, allow_code: bool) -> None:
        self.game = game
        self.match: Match | None = None
        self.dead: dict[Want, tuple[int, str]] = {}
        self._seen: set[Want] = set()
        self._drawn = Counter[Card]()
        self._games = 0
        self._has_begun = False
        if game.ruleset is None or game.has_errors:
            return
        try:
            # Random play needs no learning, and tries every move.
            bot = find_rules(game, allow_code).usual_bot or RANDOM_BOT
            self.match = make_match(game, bot=bot, allow_code=allow_code)
            findings.extend(self.match.rules.warnings)
            self._sample(self.match)
            if not (self._has_begun or self.match.rules.warnings):
                unit, span = self.match.rules.length_unit, locate(game.source, "ruleset")
                message = f"every sample game ended before its first {unit}"
                hint = f"see one with: {self.match.replay_command(1)}"
                findings.tell("warning", "unused-rule", message, span, hint)
        except GameError as error:
            for finding in error.findings:
                if finding.rule == "code-not-allowed":
                    message = f"simulation was skipped: {finding.message}"
                    finding = replace(finding, severity="note", message=message)
                findings.extend([finding])
            self.match = None

    def _tables(
        self, match: Match, favored: tuple[str, ...] = (), watch: bool = False
    ) -> list[Match]:
        """The fewest players, the most up to four, and those between."""
        allowed = match.rules.player_counts
        counts = [n for n in allowed if n <= _USUAL_TABLE] or [allowed[0]]
        bots = [match.setup.bots, (RANDOM_BOT,)] if watch else [match.setup.bots]
        setups = (
            replace(match.setup, players=n, bots=b, favored=favored, invariants=watch)
            for b in bots
            for n in counts
        )
        return [Match(match.game, setup) for setup in setups]

    def _play(self, match: Match, number: int) -> None:
        episode = Episode(match, number)
        state = episode.play()
        usage, cards = state.usage(), self.game.cards
        self._has_begun |= state.length > 0 or episode.history != []
        self._games += 1
        self._drawn.update(cards[gain.card] for gain in usage.gains)
        self._seen.update((cards[card], None) for card in usage.plays)
        self._seen.update((cards[c], None) for c in set(usage.choices) if not any(cards[c].effects))
        for card, effect, _ in set(usage.firings):
            if card is not None and effect is not None:
                self._seen.add((cards[card], list(cards[card].effects)[effect]))
            elif card is not None:
                self._seen.add((cards[card], None))

    def _sample(self, match: Match) -> None:
        for tables, games in (
            (self._tables(match, watch=True), _WATCHED_GAMES),
            (self._tables(match), _ORDINARY_GAMES),
        ):
            for number in range(1, games + 1):
                for table in tables:
                    self._play(table, self._games + number)
        decks = {card.deck for card in self._drawn} | {card.deck for card, _ in self._seen}
        types = {(card.deck, card.fields["type"]) for card, _ in self._seen}
        understanding = match.rules.understanding
        left_out = (
            {each.card for each in understanding.unread if each.fault} if understanding else ()
        )
        for card in self.game.cards:
            in_play = card.count and (card.deck in decks or any(card.effects))
            if match.rules.has_idle_cards:
                in_play = (
                    in_play and (card.deck, card.fields["type"]) in types and card not in left_out
                )
            if in_play and self._wants(match, card) and len(self.dead) < _MOST_PURSUED:
                self._pursue(match, card)

    def _wants(self, match: Match, card: Card) -> list[Want]:
        effects = filter(match.rules.can_fire, card.effects)
        wants: list[Want] = [(card, None), *((card, effect) for effect in effects)]
        return [want for want in wants if want not in self._seen]

    def _pursue(self, match: Match, card: Card) -> None:
        """Deal the card early, with the cards that it names, and have the bots try it."""
        records = [card.fields, *(effect.fields for effect in card.effects)]
        values = [value for record in records for value in record.values()]
        values += [item for value in values if isinstance(value, tuple) for item in value]
        named = [other.name for other in self.game.cards if other.name in values]
        tables = self._tables(match, tuple(dict.fromkeys([card.name, *named])))
        for number, table in zip(range(1, FAVORED_GAMES + 1), cycle(tables)):
            self._play(table, number)
            if not self._wants(match, card):
                return
        wants = self._wants(match, card)
        if wants[0][1] is None:
            # A card that is never played has no more said of its effects.
            wants = wants[:1]
        for want in wants:
            self.dead[want] = self._games, tables[0].replay_command(1)
