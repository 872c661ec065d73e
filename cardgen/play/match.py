"""A game with its rules and its bots, from which any numbered episode can be played."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from cardgen.base import limits
from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.model.game import Game
from cardgen.play.bots.favoring import Favoring
from cardgen.play.bots.finding import find_bot
from cardgen.play.bots.weights import Weights
from cardgen.play.breaches import Breach, Endless, Overgrown
from cardgen.play.contract import AgentMaker, Deal, Decision, Decks, State, Viewer
from cardgen.play.rulesets import trusted_rules


@dataclass(frozen=True)
class Setup:
    """With a game's number, all that decides how it goes. `favored` holds card names."""

    players: int
    bots: tuple[str, ...]
    seed: int
    favored: tuple[str, ...] = ()
    invariants: bool = False
    # What the `learned` bot plays by.
    weights: Weights | None = None
    lists: tuple[str, ...] = ()
    decks: Decks = ()


class Match:
    """Whoever makes one has already decided to allow any code of the game's."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.setup, self.rules = game, setup, trusted_rules(game)
        names = setup.bots * (setup.players if len(setup.bots) == 1 else 1)
        if len(names) != setup.players:
            raise UsageError(f"name one bot, or one for each of the {setup.players} players")
        makers = {name: find_bot(name, self.rules, setup.weights) for name in dict.fromkeys(names)}
        self.bots = [makers[name] for name in names]
        favored = frozenset(n for card, n in game.card_ids.items() if card.name in setup.favored)
        self.deal = Deal(setup.players, favored, setup.decks)

    def play(self, number: int, bots: Sequence[AgentMaker] = ()) -> State:
        """To the end. `bots` take the place of the setup's."""
        return Episode(self, number, bots).play()

    @property
    def is_one_team(self) -> bool:
        with self.blaming(None, None):
            return self.setup.players == 1 or self.rules.is_cooperative

    @contextmanager
    def blaming(self, number: int | None, state: State | None) -> Iterator[None]:
        """Turn a fault in play into a finding that says how to see it again."""
        try:
            yield
        except (GameError, UsageError):
            raise
        except Exception as error:
            raise GameError([self._finding(error, number, state)]) from error

    def _finding(self, error: Exception, number: int | None, state: State | None) -> Finding:
        plays = state.usage().plays if state else []
        span, card = self.rules.blame(error, self.game.cards[plays[-1]] if plays else None)
        rule, message = "broken-invariant", str(error)
        if isinstance(error, Endless):
            rule = "endless-game"
        elif isinstance(error, Overgrown):
            rule = "limit"
        elif not isinstance(error, Breach):
            rule, message = "ruleset-failed", f"the ruleset failed: {type(error).__name__}: {error}"
        return Finding(
            rule=rule,
            severity="error",
            message=f"in game {number}, {message}" if number else message,
            span=span,
            deck=card.deck if card else None,
            card=card.name if card else None,
            hint=f"see it with: {self.replay_command(number)}" if number else None,
            related=(("the card", card.span),) if card and card.span != span else (),
        )

    def replay_command(self, number: int) -> str:
        setup, game = self.setup, self.game
        words = ["cardgen", "replay", game.named_as, "--number", number, "--seed", setup.seed]
        words += ["--players", setup.players, "--bot", ",".join(setup.bots)]
        for name, value in game.overrides.items():
            words += ["--set", f"{name}={value}"]
        words += *game.reading.flags, *(f"--list={name}" for name in setup.lists)
        words += (f"--favor={name}" for name in setup.favored)
        if game.ruleset and game.ruleset.code:
            words.append("--allow-code")
        return shlex.join(map(str, words))


@lru_cache(maxsize=8)
def match_for(game: Game, setup: Setup) -> Match:
    """For a worker's batches of one run, which so share what its bots have worked out."""
    return Match(game, setup)


class Episode:
    """One numbered game of a match. `history` has the index of each move that has been made."""

    def __init__(
        self,
        match: Match,
        number: int,
        bots: Sequence[AgentMaker] = (),
        swaps: Mapping[tuple[int, int], int] | None = None,
        viewers: Sequence[Viewer] = (),
        most_moves: int = limits.MOVES,
    ) -> None:
        self._match, self._number, self._most_moves = match, number, most_moves
        self.history: list[int] = []
        deal = match.deal._replace(swaps=swaps) if swaps else match.deal
        # The dice have the even key and the bots the odd one, so a bot cannot disturb the deal.
        key = (match.setup.seed % 2**64 << 64 | number) << 1
        with match.blaming(number, None):
            self.state, rng = match.rules.start(deal, key, viewers), Random(key | 1)
            self.agents = [make(rng, self.state) for make in bots or match.bots]
        if deal.favored:
            self.agents = [Favoring(agent, deal.favored) for agent in self.agents]

    def make(self, index: int) -> None:
        with self._match.blaming(self._number, self.state):
            self.history.append(index)
            self.state.apply(index)

    def play(self, until: int | None = None, watch: Callable[[int], None] | None = None) -> State:
        """To the end, or `until` it is that seat's move. `watch` is told a bot's choice first."""
        state, agents, history = self.state, self.agents, self.history
        is_checked = self._match.setup.invariants
        with self._match.blaming(self._number, state):
            while len(history) < self._most_moves:
                if is_checked:
                    state.check()
                if state.outcome is not None:
                    return state
                if not state.move_count:
                    raise Breach(f"seat {state.seat + 1} has no legal move")
                if state.seat == until:
                    return state
                index = 0
                if state.move_count > 1:
                    index = agents[state.seat].choose(Decision(state))
                    if watch:
                        watch(index)
                history.append(index)
                state.apply(index)
            raise Endless(f"the game has not ended after {len(history):,} moves")
