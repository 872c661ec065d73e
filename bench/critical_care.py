"""How games of Critical Care go, with the skilled bot.

usage: python bench/critical_care.py targets|diagnoses|cards|pairings [GAMES [SEED [GAME]]]

`targets` holds the game, and its small set, to what they are tuned for.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import cardgen
from cardgen.model.game import Game
from cardgen.play.contract import State
from cardgen.play.games.critical_care.outlook import WEIGHTS
from cardgen.play.games.critical_care.ruleset import CriticalCare
from cardgen.play.games.critical_care.shift import is_resolving_a_pager
from cardgen.play.match import Episode, Match
from cardgen.play.python.state import PythonState
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers

TUESDAY = 2
WEEK = range(1, 8)
WIN_RATES = {0: (0.6, 0.85), 1: (0.35, 0.6)}
TREATMENT = WEIGHTS["treatment"]
Tally = Counter[Any]


class Run(NamedTuple):
    """A bot that `is_heedless` judges a Therapy by its own effects, whatever a Diagnosis names."""

    games: int
    seed: int
    game: str
    players: int = 0
    sdoh: int = 1
    is_heedless: bool = False
    watches_plays: bool = False

    @property
    def seats(self) -> int:
        return cardgen.load(self.game).decks["chart"].total

    def tally(self) -> Tally:
        game = cardgen.load(self.game, parameters={"sdoh": self.sdoh})
        own = self._replace(players=self.players or self.seats)
        with Workers(None) as workers:
            parts = [(own, range(1 + part, 1 + self.games, 8)) for part in range(8)]
            return sum(workers.map(play, game, parts), Tally())


def _charts(state: State) -> list[tuple[str, dict[str, Any], str]]:
    """For each seat: its patient's name and counters, and their Diagnosis."""
    seen, cards = state.observe(None), state.rules.cards
    views = {(z.name, z.owner): view for z, view in zip(seen.zones, seen.views, strict=True)}
    charts = []
    for seat in range(state.players):
        patient, diagnosis = views["Patient", seat], views["Diagnosis", seat]
        counters = dict(patient.marked[0].counters)
        charts.append((cards[patient.known[0]].name, counters, cards[diagnosis.known[0]].name))
    return charts


def _figures(match: Match, number: int) -> Tally:
    """From the events that every game counts. To watch it would take many times as long."""
    state = match.play(number)
    cards, usage = match.game.cards, state.usage()
    tally = Tally(["games", state.outcome, ("day", state.length)])
    tally.update(("drawn", cards[g.card].name) for g in usage.gains)
    tally.update(("played", cards[card].name) for card in usage.plays)
    for _, counters, diagnosis in _charts(state):
        tally["had", diagnosis] += 1
        tally["won", diagnosis] += state.outcome == "win"
        tally.update(way for way in ("stabilized", "home on hospice") if way in counters)
    if state.outcome == "loss":
        tally["lost", state.length] += 1
        # A Complication that a Pager draws counts as the Pager's.
        assert isinstance(state, PythonState) and isinstance(state.ruleset, CriticalCare)
        tally["by a Pager"] += is_resolving_a_pager(state.ruleset)
    return tally


def _pairings(match: Match, number: int) -> Tally:
    """Each Therapy, by the Diagnosis that it is played on."""
    episode, tally = Episode(match, number), Tally()
    diagnoses = {patient: diagnosis for patient, _, diagnosis in _charts(episode.state)}

    def note(index: int) -> None:
        move = episode.state.moves()[index]
        if move.action.name in ("play", "play-stored"):
            therapy, patient = (match.rules.cards[card].name for card in move.cards)
            tally[therapy, diagnoses[patient]] += 1

    episode.watchers.append(note)
    episode.play()
    return tally


def play(game: Game, run: Run, numbers: range) -> Tally:
    WEIGHTS["treatment"] = 0.0 if run.is_heedless else TREATMENT
    match, tally = make_match(game, players=run.players, seed=run.seed), Tally()
    for number in numbers:
        tally.update((_pairings if run.watches_plays else _figures)(match, number))
    return tally


def named(tally: Tally, kind: str) -> Tally:
    return Counter({key[1]: n for key, n in tally.items() if key[0] == kind and len(key) == 2})


def verdict(is_met: bool) -> str:
    return "" if is_met else "  MISSED"


def targets(run: Run) -> Iterator[str]:
    for sdoh, (low, high) in WIN_RATES.items():
        for players in range(1, run.seats + 1):
            own = run._replace(players=players, sdoh=sdoh)
            tally = own.tally()
            won, drawn = (tally[outcome] / run.games for outcome in ("win", "draw"))
            days = sorted(named(tally, "day").elements())
            hospice = tally["home on hospice"] / (tally["home on hospice"] + tally["stabilized"])
            heedless = own._replace(is_heedless=True).tally()["win"] / run.games
            yield (
                f"sdoh {sdoh}, for {players}: won {won:.1%}, and {heedless:.1%} if heedless;"
                f" drawn {drawn:.0%}, median day {days[len(days) // 2]}, hospice {hospice:.0%}"
                + verdict(low <= won <= high and heedless < won)
            )
            if (sdoh, players) == (1, 4):
                yield from losses(tally)


def losses(tally: Tally) -> Iterator[str]:
    lost = {day: tally["lost", day] / tally["loss"] for day in WEEK}
    early = sum(tally["lost", day] for day in range(TUESDAY + 1)) / tally["games"]
    worst = max(lost[day] + lost[day + 1] for day in WEEK[:-1])
    pagers = tally["by a Pager"] / tally["loss"]
    yield f"  losses from Monday on: {', '.join(f'{share:.0%}' for share in lost.values())}"
    yield f"  games lost by Tuesday: {early:.1%}{verdict(early <= 0.08)}"
    yield f"  most losses in two days running: {worst:.0%}{verdict(worst <= 0.6)}"
    yield f"  last blows by Pagers: {pagers:.0%}{verdict(pagers < 1 / 3)}"


def shares(parts: Tally, wholes: Tally) -> str:
    ranked = sorted((parts[name] / count, name) for name, count in wholes.items())
    return ", ".join(f"{name} {share:.0%}" for share, name in ranked)


def report(what: str, run: Run) -> Iterator[str]:
    if what == "targets":
        for game in [run.game, *["critical-care-small"] * (run.game == "critical-care")]:
            yield game
            yield from targets(run._replace(game=game))
    elif what == "diagnoses":
        tally = run._replace(players=1).tally()
        yield shares(named(tally, "won"), named(tally, "had"))
    elif what == "cards":
        tally = run.tally()
        yield shares(named(tally, "played"), named(tally, "drawn"))
    else:
        tally = run._replace(watches_plays=True).tally()
        for therapy in sorted({therapy for therapy, _ in tally}):
            own = named(tally, therapy)
            commonest = ", ".join(f"{name} {count}" for name, count in own.most_common(4))
            yield f"{therapy}, {own.total()} plays: {commonest}"


if __name__ == "__main__":
    usual = ["targets", "2000", "1", "critical-care"]
    what, games, seed, name = [*sys.argv[1:], *usual[len(sys.argv) - 1 :]]
    for line in report(what, Run(int(games), int(seed), name)):
        print(line, flush=True)
