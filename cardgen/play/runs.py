"""Runs of many games, in this process or in others."""

import pickle
import secrets
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from typing import Any, Self

from cardgen.base.findings import UsageError, require_known
from cardgen.loading.deck_lists import listed_cards
from cardgen.model.game import Game
from cardgen.model.results import Progress, Simulation
from cardgen.play.bots.finding import LEARNED, SEARCH, bot_names, check_bot, names_in, split
from cardgen.play.contract import Ruleset
from cardgen.play.crew import Crew
from cardgen.play.estimates import card_results, scores_of, summary
from cardgen.play.log import Log
from cardgen.play.match import Match, Setup
from cardgen.play.rulesets import find_ruleset
from cardgen.play.spread import spread
from cardgen.play.tally import Counting, Tally

_USUAL_PLAYERS = 4
# A worker builds a run's matches once, and not for each batch.
_built_here: dict[str, list[Match]] = {}


def make_match(
    game: Game,
    *,
    players: int | None = None,
    bot: str | None = None,
    seed: int = 1,
    allow_code: bool = False,
    invariants: bool = False,
    favored: Sequence[str] = (),
    lists: Sequence[str] = (),
    crew: Crew | None = None,
    learning_seed: int | None = None,
) -> Match:
    """A bot that learns does so now, with the crew's help, unless it has before."""
    rules = find_ruleset(game, allow_code)
    counts = rules.player_counts
    bots = names_in(bot or bot_names(rules)[0], bot_names(rules))
    if players is None:
        usual = rules.usual_players or _USUAL_PLAYERS
        players = len(bots) if len(bots) > 1 else min(max(usual, counts[0]), counts[-1])
    if players not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise UsageError(f"{game.title} is for {allowed} players, not {players}")
    for name in favored:
        require_known("card", name, dict.fromkeys(card.name for card in game.cards))
    for name in bots:
        check_bot(name, game, rules)
    setup = Setup(
        players,
        bots,
        seed,
        tuple(favored),
        invariants,
        None,
        tuple(lists),
        _decks(lists, game, rules),
    )
    return Match(game, rules, taught(setup, bots, crew or Crew(game), learning_seed))


def _decks(
    lists: Sequence[str], game: Game, rules: type[Ruleset]
) -> tuple[tuple[tuple[int, int], ...], ...]:
    program = getattr(rules, "program", None)
    own = (
        [z for z, *_ in program.zones if z.holder == "player" and z.name in program.starts]
        if program
        else []
    )
    if lists and not own:
        raise UsageError(
            "in these rules no player starts with a deck, so there is none for --list to give"
        )
    places = {card: place for place, card in enumerate(game.cards)}
    decks = (listed_cards(name, game, with_sideboard=False) for name in lists)
    return tuple(tuple((places[card], count) for card, count in deck.items()) for deck in decks)


def taught(setup: Setup, bots: Sequence[str], crew: Crew, seed: int | None = None) -> Setup:
    """With a lesson, if one of these bots needs it."""
    sizes = [
        size if kind == LEARNED else None
        for kind, size in map(split, bots)
        if kind in (LEARNED, SEARCH)
    ]
    if not (sizes and crew.game.ruleset and crew.game.ruleset.tree):
        return setup
    from cardgen.play.bots.learning import USUAL_PRACTICE, learn

    plain = replace(setup, seed=setup.seed if seed is None else seed, favored=(), invariants=False)
    games = max(filter(None, sizes), default=USUAL_PRACTICE)
    if any((size or USUAL_PRACTICE) != games for kind, size in map(split, bots) if kind == LEARNED):
        raise UsageError("all learned bots share one lesson, so give them the same number")
    return replace(setup, lesson=learn(crew, plain, games))


@dataclass
class Tallies:
    """One tally for each match. `ends` counts games by how they ended in each."""

    each: list[Tally]
    ends: Counter[tuple[str, ...]] = field(default_factory=Counter)
    extra_length: Counter[int] = field(default_factory=Counter)

    def merge(self, other: Self) -> None:
        for mine, theirs in zip(self.each, other.each, strict=True):
            mine.merge(theirs)
        self.ends.update(other.ends)
        self.extra_length.update(other.extra_length)


class Batch:
    """Plays numbered games of each match. It carries its games, so a worker needs no files."""

    def __init__(self, matches: list[Match]) -> None:
        self._matches: list[Match] | None = matches
        self._key = secrets.token_hex()
        self._packed = b""

    def __getstate__(self) -> dict[str, Any]:
        if self._matches and not self._packed:
            self._packed = pickle.dumps([(match.game, match.setup) for match in self._matches])
        return vars(self) | {"_matches": None}

    def _unpacked(self) -> list[Match]:
        matches = _built_here.get(self._key)
        if matches is None:
            # The process that sent this has already decided whether code is allowed.
            pairs = pickle.loads(self._packed)
            matches = [Match(game, find_ruleset(game, True), setup) for game, setup in pairs]
            _built_here.clear()
            _built_here[self._key] = matches
        return matches

    def __call__(self, numbers: range) -> Tallies:
        matches = self._matches or self._unpacked()
        counted = [(match, Counting(match.game)) for match in matches]
        result = Tallies([])
        for number in numbers:
            ended = []
            for match, counting in counted:
                log = Log()
                ended.append(match.play(number, log))
                counting.add(ended[-1], log)
            if len(ended) > 1:
                result.ends[tuple(str(state.outcome) for state in ended)] += 1
                result.extra_length[ended[-1].length - ended[0].length] += 1
        result.each += (counting.tally() for _, counting in counted)
        return result


def run(
    matches: list[Match],
    games: int,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tallies:
    if games < 1 or (jobs is not None and jobs < 1):
        raise UsageError("the numbers of games and of jobs must be 1 or more")
    return spread(Batch(matches), games, jobs, executor, progress)


def simulation_of(match: Match, tally: Tally) -> Simulation:
    outcomes = sorted(tally.outcomes.items(), key=lambda pair: (len(pair[0]), pair[0]))
    return Simulation(
        game=match.game,
        games=tally.outcomes.total(),
        seed=match.setup.seed,
        players=match.setup.players,
        bot=",".join(match.setup.bots),
        outcomes=dict(outcomes),
        length=summary(tally.lengths),
        length_unit=match.rules.length_unit,
        cards=card_results(match.game, tally),
        scores=scores_of(tally),
        seats_are_alike=len(set(match.setup.bots)) == 1 and len(set(match.setup.decks)) < 2,
        understanding=match.rules.understanding,
    )
