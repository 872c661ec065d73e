"""How games of Critical Care go, with the skilled bot.

usage: python bench/critical_care.py tables|diagnoses|cards|pairings [GAMES [SEED [GAME]]]
"""

import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

import cardgen
from cardgen.model.game import Game
from cardgen.play.match import Episode
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers

TUESDAY = 2
Tally = Counter[Any]


def _read(lines: list[str], tally: Tally) -> str:
    """Counts what a game's story tells. Gives the last card that acted before a Code Blue."""
    acting = last_blow = ""
    for line in map(str.strip, lines):
        tally["Pagers"] += line.startswith("Pager: ")
        tally["shifts"] += " starts a shift" in line
        tally["Therapies"] += line.startswith("Play ")
        tally["survived"] += line.startswith("The team gets them back")
        if line.startswith("Code Blue for"):
            tally["codes"], last_blow = tally["codes"] + 1, acting
        elif line.startswith("Play ") and " on " in line:
            card, _, patient = line[5:].rpartition(",")[0].rpartition(" on ")
            tally["on", card.removesuffix(" from the Station"), patient] += 1
        elif ": " in line:
            acting = line.partition(": ")[0]
    return last_blow


def play(game: Game, players: int, seed: int, numbers: range) -> Tally:
    match, tally = make_match(game, players=players, seed=seed), Tally()
    for number in numbers:
        ended: Any = Episode(match, number, viewers=[None]).play()
        state, log = ended.ruleset, ended.ruleset.log
        last_blow = _read([line[0] for line in log.lines], own := Tally())
        diagnoses = {p.person.name: p.diagnosis.name for p in state.ward.patients}
        for key, count in own.items():
            tally[("on", key[1], diagnoses[key[2]]) if key[0] == "on" else key] += count
        tally.update(["games", state.outcome, ("day", state.length)])
        tally.update(("drawn", card.name) for _, card, _ in log.draws if card.deck == "therapy")
        tally.update(("played", card.name) for card in log.plays)
        for patient in state.ward.patients:
            tally.update([("had", patient.diagnosis.name), (patient.exit, patient.person.name)])
            tally["won", patient.diagnosis.name] += state.outcome == "win"
        if state.outcome == "loss":
            tally.update({("blow", last_blow): 1, "early": state.length <= TUESDAY})
            tally["unplayed"] += not own["Therapies"]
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
                workers.map(play, game, [(players, int(seed), part) for part in parts]), Tally()
            )

    seats = cardgen.load(name).decks["chart"].total
    tally = Tally() if what == "tables" else run(1 if what == "diagnoses" else seats, 1)
    if what == "tables":
        tables(run, seats)
    elif what == "diagnoses":
        shares(named(tally, "won"), named(tally, "had"))
    elif what == "cards":
        shares(named(tally, "played"), named(tally, "drawn"))
        hospice = named(tally, "hospice")
        shares(hospice, hospice + named(tally, "stabilized"))
    else:
        pairs = [key[1:] for key in tally if key[0] == "on"]
        for diagnosis in sorted(named(tally, "had")):
            given = {card for card, own in pairs if own == diagnosis}
            print(f"{diagnosis} never gets: {', '.join(sorted({c for c, _ in pairs} - given))}")
