"""Runs of many games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from cardgen.base.advice import advice
from cardgen.base.findings import UsageError, require_known
from cardgen.loading.deck_lists import listed_cards
from cardgen.model.game import Game
from cardgen.model.playtests import Simulation
from cardgen.model.results import Progress
from cardgen.play.bots.finding import (
    LEARNED,
    SEARCH,
    any_is_learned,
    bot_names,
    check_bot,
    names_in,
    split,
)
from cardgen.play.contract import Decks, Rules
from cardgen.play.estimates import card_results, scores_of, summary
from cardgen.play.match import Episode, Match, Setup, match_for, play_together
from cardgen.play.rulesets import find_rules
from cardgen.play.tally import Tally
from cardgen.play.workers import Workers, batches

_USUAL_PLAYERS = 4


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
    workers: Workers | None = None,
    learning_seed: int | None = None,
    afresh: bool = False,
) -> Match:
    """A bot that learns does so now, with the workers' help, unless it has before.

    If it learns `afresh`, it does not go on from what it knew of an earlier version.
    """
    rules = find_rules(game, allow_code)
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
        check_bot(name, rules)
    setup = Setup(players, bots, seed, tuple(favored), invariants)
    setup = replace(setup, lists=tuple(lists), decks=_decks(lists, rules))
    return Match(game, trained(rules, setup, bots, workers or Workers(), learning_seed, afresh))


def match_to_follow(
    game: Game, seats: Sequence[int], progress: Progress | None, **setup: Any
) -> Match:
    """For one game, with people in these seats."""
    # A person gets a new seed for each game, and should not wait for the bots to learn it anew.
    learning_seed = 1 if seats else None
    with Workers(None, None, progress) as workers:
        match = make_match(
            game, invariants=True, workers=workers, learning_seed=learning_seed, **setup
        )
    for seat in seats:
        if not 0 <= seat < match.setup.players:
            raise UsageError(f"there is no seat {seat + 1} with {match.setup.players} players")
    return match


def _decks(lists: Sequence[str], rules: Rules) -> Decks:
    if lists and not rules.takes_decks:
        raise UsageError(
            "in this ruleset no player starts with a deck"
            + advice(", so there is none for --list to give")
        )
    ids = rules.game.card_ids
    decks = (listed_cards(name, rules.game, with_sideboard=False) for name in lists)
    return tuple(tuple((ids[card], count) for card, count in deck.items()) for deck in decks)


def trained(
    rules: Rules,
    setup: Setup,
    bots: Sequence[str],
    workers: Workers,
    seed: int | None = None,
    afresh: bool = False,
) -> Setup:
    """With weights, if one of these bots needs them."""
    kinds = [split(name) for name in bots]
    sizes = {size for kind, size in kinds if kind == LEARNED}
    searches_by_them = bot_names(rules)[0] == LEARNED and any(k == SEARCH for k, _ in kinds)
    if LEARNED in rules.bots or not (sizes or searches_by_them):
        return setup
    from cardgen.play.learning.course import learn

    episodes, *others = sizes or {None}
    if others:
        raise UsageError("all learned bots share one policy, so give them the same number")
    plain = replace(setup, seed=setup.seed if seed is None else seed, favored=(), invariants=False)
    weights, exam, _ = learn(workers, rules.game, plain, episodes, afresh=afresh)
    return replace(setup, weights=weights, exam=exam)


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


def play_batch(versions: Sequence[tuple[Game, Setup]], numbers: range) -> Tallies:
    matches = [match_for(game, setup) for game, setup in versions]
    result = Tallies([Tally(setup.players) for _, setup in versions])
    played = [play_together(Episode(match, number) for number in numbers) for match in matches]
    for number, *episodes in zip(numbers, *played, strict=True):
        ended = [episode.state for episode in episodes]
        for match, tally, state in zip(matches, result.each, ended, strict=True):
            with match.blaming(number, state):
                tally.add(state)
        if len(ended) > 1:
            result.ends[tuple(str(state.outcome) for state in ended)] += 1
            result.extra_length[ended[-1].length - ended[0].length] += 1
    return result


def run(matches: Sequence[Match], games: int, workers: Workers) -> Tallies:
    if games < 1:
        raise UsageError("the number of games must be 1 or more")
    versions = [(match.game, match.setup) for match in matches]
    result = Tallies([Tally(match.setup.players) for match in matches])
    go_together = any_is_learned(matches[0].setup.bots)
    jobs = [(numbers,) for numbers in batches(range(1, games + 1), go_together)]
    workers.begin("Playing", 0.9)
    for part in workers.map(play_batch, versions, jobs, shows=(0, 1)):
        result.merge(part)
    return result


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
        seats_are_alike=match.setup.has_one_bot and len(set(match.setup.decks)) < 2,
        understanding=match.rules.understanding,
    )
