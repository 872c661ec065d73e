"""A ruleset in Python, under the contract."""

import traceback
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Finding, GameError, Span
from cardgen.model.game import Card, Game
from cardgen.play.breaches import Breach
from cardgen.play.contract import Agent, Blame, Deal, Decision, Rules, State, Viewer
from cardgen.play.plain.cards import CardFacts
from cardgen.play.python.log import Log
from cardgen.play.python.recorder import Recorder
from cardgen.play.python.ruleset import Bot, Ruleset, is_described
from cardgen.play.python.state import PythonState
from cardgen.source.nodes import locate

# So many random games are enough to see one that is not drawn.
_MOST_PROBES = 20
_LIMITS = (
    "The ruleset is in Python, so only cards that are drawn are measured. "
    "No change is suggested, and offers and early leads are not counted."
)
_LIMITS_IF_DESCRIBED = (
    "The ruleset is in Python, so only cards that it counts as drawn or gained are measured. "
    "No change is suggested, and early leads are not counted."
)


class _OwnBot(Agent):
    """It is given the ruleset's own view and moves."""

    def __init__(self, bot: type[Bot], rng: Random, state: State) -> None:
        super().__init__(rng)
        assert isinstance(state, PythonState)
        self._bot, self._state = bot(rng), state

    def choose(self, decision: Decision) -> int:
        state, options = self._state, decision.options
        moves = state.own_moves
        if len(options) < len(moves):
            moves = [moves[index] for index in options]
        move = self._bot.choose(state.ruleset.view(state.seat), moves)
        with suppress(ValueError):
            return options[moves.index(move)]
        # A bot may make its own move, of a class that has no equality.
        keys = list(map(state.ruleset.move_key, moves))
        with suppress(ValueError):
            return options[keys.index(state.ruleset.move_key(move))]
        raise Breach(f'seat {state.seat + 1} chose the illegal move "{move}"')


class PythonRules(Rules):
    def __init__(self, game: Game, ruleset: type[Ruleset]) -> None:
        self.game, self._ruleset = game, ruleset
        self.cards = [CardFacts(c.name, self._summary(c), _cost(c, game)) for c in game.cards]
        self.cannot_tune = _LIMITS_IF_DESCRIBED if is_described(ruleset) else _LIMITS
        self.player_counts, self.length_unit = ruleset.player_counts, ruleset.length_unit
        self.bots = {name: partial(_OwnBot, bot) for name, bot in ruleset.bots.items()}
        self.usual_bot = next(iter(ruleset.bots), None)
        if ruleset.redeal is Ruleset.redeal:
            self.cannot_resample = 'its ruleset has no "redeal"'

    def _summary(self, card: Card) -> str:
        if not is_described(self._ruleset):
            return ""
        try:
            return str(self._ruleset.describe_card(card, self.game))
        except Exception as error:
            finding = Finding(
                rule="ruleset-failed",
                severity="error",
                message=f"describe_card failed: {type(error).__name__}: {error}",
                span=self.blame(error, card).span,
                deck=card.deck,
                card=card.name,
            )
            raise GameError([finding]) from error

    @cached_property
    def _prepared(self) -> Any:
        return self._ruleset.prepare(self.game)

    def start(self, deal: Deal, seed: int, viewers: Sequence[Viewer] = ()) -> State:
        log, cards = Recorder(viewers) if viewers else Log(), self.game.cards
        favored = [cards[card] for card in deal.favored]
        ruleset = self._ruleset(self.game, self._prepared, deal.players, Random(seed), log, favored)
        return PythonState(self, ruleset)

    @cached_property
    def is_cooperative(self) -> bool:
        """It shows by how a game ends."""
        for seed in range(_MOST_PROBES):
            state, agent = self.start(Deal(self.player_counts[-1]), seed), Agent(Random(seed))
            for _ in range(limits.MOVES):
                if not state.move_count:
                    break
                state.apply(agent.choose(Decision(state)))
            if state.outcome != "draw":
                return state.outcome in ("win", "loss")
        return False

    def objections(self) -> Iterable[tuple[Card, str, str]]:
        return self._ruleset.objections(self.game)

    def blame(self, error: Exception, last_played: Card | None) -> Blame:
        card = getattr(error, "card", None) or last_played
        own = self.game.ruleset and self.game.ruleset.file
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == own]
        if frames and not isinstance(error, Breach):
            return Blame(Span(frames[-1].filename, frames[-1].lineno or 1), card)
        return Blame(card.span if card else locate(self.game.source, "ruleset"), card)


def _cost(card: Card, game: Game) -> float | None:
    cost = card.fields.get(game.decks[card.deck].roles.get("cost", "cost"))
    cost = len(cost) if isinstance(cost, tuple) else cost
    return cost if isinstance(cost, int | float) else None
