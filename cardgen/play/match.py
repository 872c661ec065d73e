"""Playing one game."""

import shlex
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Finding, GameError, Quit, Span, UsageError
from cardgen.model.game import Card, Game
from cardgen.play.bots.finding import BotMaker, find_bot
from cardgen.play.contract import Bot, Breach, Endless, Overgrown, Ruleset
from cardgen.play.log import Log
from cardgen.source.nodes import locate

# A curious bot's luck, from 0 to 1. Between the two it plays as usual, so that games still end.
_FAVORED_BELOW, _ANY_MOVE_ABOVE = 0.6, 0.9


@dataclass(frozen=True)
class Setup:
    """With a game's number, all that decides how it goes. `favored` holds card names."""

    players: int
    bots: tuple[str, ...]
    seed: int
    favored: tuple[str, ...] = ()
    invariants: bool = False
    # What the `learned` bot plays by.
    lesson: Any = None
    lists: tuple[str, ...] = ()
    # For each of those, the copies of each card by its place in the game.
    decks: tuple[tuple[tuple[int, int], ...], ...] = ()


class _Curious(Bot):
    """Often makes a move that names a favored card, and now and then any move at all."""

    def __init__(self, usual: Bot, favored: tuple[str, ...]) -> None:
        super().__init__(usual.rng)
        self._usual, self._favored = usual, favored

    def choose(self, view: Any, moves: Sequence[Any]) -> Any:
        luck = self.rng.random()
        if luck < _FAVORED_BELOW:
            wanted = [move for move in moves if any(name in str(move) for name in self._favored)]
            if wanted:
                return super().choose(view, wanted)
        return (
            super().choose(view, moves)
            if luck > _ANY_MOVE_ABOVE
            else self._usual.choose(view, moves)
        )


@dataclass
class Match:
    """A game with its rules and setup, from which any numbered game can be played."""

    game: Game
    rules: type[Ruleset]
    setup: Setup
    prepared: Any = None

    def __post_init__(self) -> None:
        names = self.setup.bots * (self.setup.players if len(self.setup.bots) == 1 else 1)
        if len(names) != self.setup.players:
            raise UsageError(f"name one bot, or one for each of the {self.setup.players} players")
        makers = {name: find_bot(name, self) for name in dict.fromkeys(names)}
        self.bots = [makers[name] for name in names]
        self._favored = tuple(card for card in self.game.cards if card.name in self.setup.favored)
        if self.prepared is None:
            with self._blaming(None, Log()):
                self.prepared = self.rules.prepare(self.game)
            if self.setup.decks:
                self.prepared.decks = [
                    {self.game.cards[at]: n for at, n in own} for own in self.setup.decks
                ]

    def with_setup(self, setup: Setup) -> "Match":
        return Match(self.game, self.rules, setup, self.prepared)

    def start(
        self, number: int, log: Log, makers: Sequence[BotMaker] = ()
    ) -> tuple[Ruleset, list[Bot]]:
        """The dice and the bots have separate streams, so a bot cannot disturb the deal."""
        # Each seed and game has its own two keys: an even one for the dice, an odd one for bots.
        key = (self.setup.seed % 2**64 << 64 | number) << 1
        rng, bot_rng = Random(key), Random(key | 1)
        state = self.rules(self.game, self.prepared, self.setup.players, rng, log, self._favored)
        bots = [bot(bot_rng, state) for bot in makers or self.bots]
        favored = self.setup.favored
        return state, [_Curious(bot, favored) for bot in bots] if favored else bots

    def play(
        self,
        number: int,
        log: Log,
        person: Callable[[Ruleset, Bot], Any] | None = None,
        bots: Sequence[BotMaker] = (),
    ) -> Ruleset:
        """Play to the end. `person`, if given, is asked for every move instead of the bots.

        `bots` take the place of the setup's.
        """
        try:
            state, seated = self.start(number, log, bots)
            watchful = self.setup.invariants
            for _ in range(limits.MOVES):
                if watchful:
                    self._hold_invariants(state)
                if state.outcome is not None:
                    return state
                moves = state.moves()
                if not moves:
                    raise Breach(f"seat {state.seat + 1} has no legal move")
                if person:
                    move = person(state, seated[state.seat])
                elif len(moves) == 1:
                    move = moves[0]
                else:
                    move = seated[state.seat].choose(state.view(state.seat), moves)
                if watchful and move not in moves:
                    raise Breach(f'seat {state.seat + 1} chose the illegal move "{move}"')
                state.apply(move)
            raise Endless(f"the game has not ended after {limits.MOVES:,} moves")
        except Exception:
            with self._blaming(number, log):
                raise

    def is_cooperative(self) -> bool:
        """A ruleset in Python shows it by how a game ends."""
        if program := getattr(self.rules, "program", None):
            return bool(program.is_cooperative or self.setup.players == 1)
        at_random = [lambda rng, _: Bot(rng)] * self.setup.players
        return self.play(1, Log(), bots=at_random).outcome in ("win", "loss")

    def _hold_invariants(self, state: Ruleset) -> None:
        state.check()
        present, dealt = Counter(state.cards()), state.copies_dealt()
        for card in (card for card in (*dealt, *present) if present[card] != dealt.get(card, 0)):
            what = "vanished" if present[card] < dealt.get(card, 0) else "appeared"
            counts = f"{present[card]} in play of {dealt.get(card, 0)} printed"
            raise Breach(f"a copy has {what}: there are {counts}", card)

    @contextmanager
    def _blaming(self, number: int | None, log: Log) -> Iterator[None]:
        """Turn a fault in play into a finding that says how to see it again."""
        try:
            yield
        except (GameError, UsageError, BrokenPipeError, Quit):
            raise
        except Exception as error:
            raise GameError([self._finding(error, number, log)]) from error

    def _finding(self, error: Exception, number: int | None, log: Log) -> Finding:
        last: Card | None = log.plays[-1] if log.plays else None
        card = getattr(error, "card", None) or last
        span = card.span if card else locate(self.game.source, "ruleset")
        rule, message, related = "broken-invariant", str(error), []
        tree = self.game.ruleset and self.game.ruleset.tree
        if isinstance(error, Breach) and tree:
            card, span = error.card, error.span or locate(tree, "ends_when")
            related = [("the card", card.span)] if card else []
        if isinstance(error, Endless):
            rule = "endless-game"
        elif isinstance(error, Overgrown):
            rule = "limit"
        elif not isinstance(error, Breach):
            rule, message = "ruleset-failed", f"the ruleset failed: {type(error).__name__}: {error}"
            own = self.game.ruleset and self.game.ruleset.file
            frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == own]
            span = Span(frames[-1].filename, frames[-1].lineno or 1) if frames else span
        return Finding(
            rule=rule,
            severity="error",
            message=f"in game {number}, {message}" if number else message,
            span=span,
            deck=card.deck if card else None,
            card=card.name if card else None,
            hint=f"see it with: {self.replay_command(number)}" if number else None,
            related=tuple(related),
        )

    def replay_command(self, number: int) -> str:
        setup, game = self.setup, self.game
        words = ["cardgen", "replay", game.named_as, "--number", number, "--seed", setup.seed]
        words += ["--players", setup.players, "--bot", ",".join(setup.bots)]
        for name, value in game.overrides.items():
            words += ["--set", f"{name}={value}"]
        words += *game.reading.flags, *(f"--list={name}" for name in setup.lists)
        for name in setup.favored:
            words += [f"--favor={name}"]
        if game.ruleset and game.ruleset.code:
            words.append("--allow-code")
        return shlex.join(map(str, words))
