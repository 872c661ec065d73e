"""A game with its rules and its bots, from which any numbered episode can be played."""

import shlex
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.advice import advice, attached
from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.model.game import Game
from cardgen.play.bots.favoring import Favoring
from cardgen.play.bots.finding import find_bot
from cardgen.play.breaches import Breach, Endless, Overgrown
from cardgen.play.contract import AgentMaker, Chooser, Deal, Decision, Decks, Gifts, State, Viewer
from cardgen.play.rulesets import trusted_rules

if TYPE_CHECKING:
    from cardgen.play.bots.weights import Weights


@dataclass(frozen=True, eq=False)
class Exam:
    """How a bot fared. Shares of the wins are its rivals', beside its own `even` one.

    `shunned` are the cards that it seldom takes, though they would help it.
    """

    even: float
    challenger: float | None
    strategies: dict[str, float]
    is_beaten: bool
    beaten_by: list[str]
    stalls: bool
    shunned: list[int]
    practised_more: bool = False
    # Whether it went on from what it knew of an earlier version.
    went_on: bool = False

    @property
    def best_strategy(self) -> str | None:
        """Among those that clearly beat it."""
        return max(self.beaten_by, key=self.strategies.__getitem__, default=None)

    @property
    def is_passed(self) -> bool:
        return not (self.is_beaten or self.beaten_by or self.stalls or self.shunned)


@dataclass(frozen=True)
class Setup:
    """With a game's number, all that decides how it goes. `favored` holds card names."""

    players: int
    bots: tuple[str, ...]
    seed: int
    favored: tuple[str, ...] = ()
    invariants: bool = False
    # What the `learned` bot plays by.
    weights: "Weights | None" = None
    lists: tuple[str, ...] = ()
    decks: Decks = ()
    # How `learned` fared when it had been trained.
    exam: Exam | None = None

    @property
    def has_one_bot(self) -> bool:
        return len(set(self.bots)) == 1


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

    def played_by(self, bot: str) -> "Match":
        return Match(self.game, replace(self.setup, bots=(bot,)))

    def with_a_guest(self, name: str, make: AgentMaker, seats: Container[int]) -> "Match":
        """That bot takes those seats. The others are not made again."""
        match, names = copy(self), self.setup.bots * self.setup.players
        seated = [(name, make) if n in seats else (names[n], b) for n, b in enumerate(self.bots)]
        match.setup = replace(self.setup, bots=tuple(own for own, _ in seated))
        match.bots = [bot for _, bot in seated]
        return match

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
            hint=self.replay_hint(number, "it") if number else None,
            related=(("the card", card.span),) if card and card.span != span else (),
        )

    def replay_hint(self, number: int, what: str = "one") -> str:
        setup = self.setup
        game_setup = {
            "number": number,
            "seed": setup.seed,
            "players": setup.players,
            "bot": ",".join(setup.bots),
            "lists": setup.lists,
            "favored": setup.favored,
            "parameters": {name: str(value) for name, value in self.game.overrides.items()},
        }
        page = f"see {what} at the table{attached(game_setup)}"
        return advice(f"see {what} with: {self.replay_command(number)}", page)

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
    """One numbered game of a match. `history` has the index of each move that has been made.

    Any `bots` take the place of the setup's, and do not seek out its favored cards.
    Each of the `watchers` is told a bot's choice before it is made. A fault in a game with
    `gifts` may be no fault of the rules.
    """

    def __init__(
        self,
        match: Match,
        number: int,
        bots: Sequence[AgentMaker] = (),
        viewers: Sequence[Viewer] = (),
        gifts: Gifts | None = None,
    ) -> None:
        self._match, self.number = match, number
        self.history: list[int] = []
        self.watchers: list[Callable[[int], None]] = []
        self._has_gifts = bool(gifts and gifts.cards)
        deal = match.deal._replace(gifts=gifts) if self._has_gifts else match.deal
        # The dice have the even key and the bots the odd one, so a bot cannot disturb the deal.
        key = (match.setup.seed % 2**64 << 64 | number) << 1
        with match.blaming(number, None):
            self.state, rng = match.rules.start(deal, key, viewers), Random(key | 1)
            self.agents = [make(rng, self.state) for make in bots or match.bots]
        if match.deal.favored and not bots:
            self.agents = [Favoring(agent, match.deal.favored) for agent in self.agents]

    def blaming(self) -> AbstractContextManager[None]:
        return self._match.blaming(self.number, self.state)

    def make(self, index: int) -> None:
        with self.blaming():
            self.history.append(index)
            self.state.apply(index)

    def play(self, until: Container[int] = (), most_moves: int = limits.MOVES) -> State:
        """To the end, or `until` it is the move of one of those seats."""
        with self.blaming():
            self._go_on(None, until, False, most_moves)
        return self.state

    def try_to_play(self, choice: int | None = None, pauses: bool = False) -> bool:
        """False if it has gifts, and breaks. It `pauses` for a chooser."""
        try:
            self._go_on(choice, (), pauses)
        except Exception:
            if self._has_gifts:
                return False
            with self.blaming():
                raise
        return True

    def _go_on(
        self, index: int | None, until: Container[int], pauses: bool, most_moves: int = limits.MOVES
    ) -> None:
        state, agents, history, watchers = self.state, self.agents, self.history, self.watchers
        is_checked, last = self._match.setup.invariants, len(history) + most_moves
        while len(history) < limits.MOVES:
            if is_checked and index is None:
                state.check()
            if state.outcome is not None:
                return
            if not state.move_count:
                raise Breach(f"seat {state.seat + 1} has no legal move")
            if state.seat in until or len(history) == last:
                return
            if state.move_count > 1:
                if index is None:
                    if pauses and agents[state.seat].chooser:
                        return
                    index = agents[state.seat].choose(Decision(state))
                for watch in watchers:
                    watch(index)
            history.append(index or 0)
            state.apply(index or 0)
            index = None
        raise Endless(f"the game has not ended after {len(history):,} moves")


def play_together(episodes: Iterable[Episode], most_decisions: int = limits.MOVES) -> list[Episode]:
    """They go as they would alone, but a chooser decides in all of them at once.

    One is left unfinished if it has gifts and breaks, or asks for too many decisions.
    """
    every, waiting = [], []
    for episode in episodes:
        every.append(episode)
        waiting += [episode] * episode.try_to_play(pauses=True)
    for _ in range(most_decisions):
        asking: dict[Chooser | None, list[Episode]] = {}
        for episode in waiting:
            if episode.state.outcome is None:
                asking.setdefault(episode.agents[episode.state.seat].chooser, []).append(episode)
        if not asking:
            break
        waiting = []
        for chooser, own in asking.items():
            assert chooser
            agents = [episode.agents[episode.state.seat] for episode in own]
            with own[0].blaming():
                choices = chooser.choose_all(agents, [Decision(episode.state) for episode in own])
            waiting += (e for e, i in zip(own, choices, strict=True) if e.try_to_play(i, True))
    return every
