"""How games of Critical Care go, with the skilled bot.

usage: python bench/critical_care.py tables|diagnoses|cards|pairings [GAMES [SEED [GAME]]]
"""

import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

import cardgen
from cardgen.model.game import Game
from cardgen.play.contract import State
from cardgen.play.match import Episode, Match
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers

TUESDAY = 2
Tally = Counter[Any]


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
    played = [cards[card] for card in usage.plays]
    tally = Tally(["games", state.outcome, ("day", state.length)])
    tally["shifts"] = state.observe(None).turn
    tally["Pagers"] = sum(card.deck == "pager" for card in played)
    tally["Therapies"] = sum(bool(card.fields.get("hours")) for card in played)
    tally.update(("drawn", cards[g.card].name) for g in usage.gains if g.source == "therapy")
    tally.update(("played", card.name) for card in played)
    for patient, counters, diagnosis in _charts(state):
        tally["had", diagnosis] += 1
        tally["won", diagnosis] += state.outcome == "win"
        tally["survived"] += "SD on Crisis" in counters
        for way_out in "stabilized", "home on hospice":
            tally[way_out, patient] += way_out in counters
    tally["codes"] = tally["survived"] + tally["loss"]
    if state.outcome == "loss":
        # Only a Code Blue loses, and what pays for one has no effects.
        acted = [
            cards[c].name for c, effect, _ in usage.firings if c is not None and effect is not None
        ]
        tally["blow", acted[-1] if acted else ""] += 1
        tally["early"] += state.length <= TUESDAY
        tally["unplayed"] += not tally["Therapies"]
    return tally


def _pairings(match: Match, number: int) -> Tally:
    """Each Therapy, by the Diagnosis that it is played on."""
    episode, tally = Episode(match, number), Tally()
    diagnoses = {patient: diagnosis for patient, _, diagnosis in _charts(episode.state)}

    def note(index: int) -> None:
        move = episode.state.moves()[index]
        if move.action.name in ("play", "play-stored"):
            therapy, patient = (match.rules.cards[card].name for card in move.cards)
            tally["on", therapy, diagnoses[patient]] += 1

    episode.watchers.append(note)
    episode.play()
    tally.update(("had", diagnosis) for diagnosis in diagnoses.values())
    return tally


def play(game: Game, what: str, players: int, seed: int, numbers: range) -> Tally:
    match, tally = make_match(game, players=players, seed=seed), Tally()
    count = _pairings if what == "pairings" else _figures
    for number in numbers:
        tally.update(count(match, number))
    return tally


def named(tally: Tally, kind: str) -> Tally:
    return Counter({key[1]: n for key, n in tally.items() if key[0] == kind and len(key) == 2})


def tables(run: Callable[[int, int], Tally], most_players: int) -> None:
    for sdoh in 0, 1:
        for players in range(1, most_players + 1):
            t = run(players, sdoh)
            shares = (f"{k} {t[k] / t['games']:.1%}" for k in ("win", "draw", "early", "unplayed"))
            [(card, blows)] = named(t, "blow").most_common(1) or [("none", 0)]
            days = sorted(named(t, "day").elements())
            print(
                f"sdoh {sdoh}, {players} players: {', '.join(shares)}, day {days[len(days) // 2]},",
                f"Code Blues survived {t['survived'] / max(t['codes'], 1):.0%},",
                f"{card} ends {blows / max(t['loss'], 1):.0%} of losses,",
                f"a shift has {t['Pagers'] / t['shifts']:.1f} Pagers",
                f"and {t['Therapies'] / t['shifts']:.1f} Therapies",
            )


def shares(parts: Tally, wholes: Tally) -> None:
    ranked = sorted((parts[name] / count, name) for name, count in wholes.items())
    print(", ".join(f"{name} {share:.0%}" for share, name in ranked))


if __name__ == "__main__":
    what, games, seed, name = [
        *sys.argv[1:],
        *["tables", "2000", "1", "critical-care"][len(sys.argv) - 1 :],
    ]

    def run(players: int, sdoh: int) -> Tally:
        game = cardgen.load(name, parameters={"sdoh": sdoh})
        with Workers(None) as workers:
            parts = [range(1 + part, 1 + int(games), 8) for part in range(8)]
            return sum(
                workers.map(play, game, [(what, players, int(seed), part) for part in parts]),
                Tally(),
            )

    seats = cardgen.load(name).decks["chart"].total
    tally = Tally() if what == "tables" else run(1 if what == "diagnoses" else seats, 1)
    if what == "tables":
        tables(run, seats)
    elif what == "diagnoses":
        shares(named(tally, "won"), named(tally, "had"))
    elif what == "cards":
        shares(named(tally, "played"), named(tally, "drawn"))
        hospice = named(tally, "home on hospice")
        shares(hospice, hospice + named(tally, "stabilized"))
    else:
        pairs = [key[1:] for key in tally if key[0] == "on"]
        for diagnosis in sorted(named(tally, "had")):
            given = {card for card, own in pairs if own == diagnosis}
            print(f"{diagnosis} never gets: {', '.join(sorted({c for c, _ in pairs} - given))}")
