"""Simulations as JSON and as text."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from cardgen.base.advice import advice
from cardgen.expressions import to_text
from cardgen.expressions.filters import plural
from cardgen.model.playtests import CardResult, Simulation
from cardgen.play.estimates import Z, interval, strict_z
from cardgen.report.skill import distrust_text, skill_json, skill_text
from cardgen.report.terminal import printable, table
from cardgen.report.understanding import understanding_json, understanding_lines

# Each run of a sweep, with the values that were swept.
Sweep = Sequence[tuple[Mapping[str, Any], Simulation]]


class Share(NamedTuple):
    label: str
    games: int
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%}–{self.high:.1%})"


def share_of(run: Simulation, label: str) -> Share:
    count = run.outcomes.get(label, 0)
    return Share(label, count, count / run.games, *interval(count, run.games))


def labels_of(sweep: Sweep) -> list[str]:
    return sorted({label for _, run in sweep for label in run.outcomes}, key=lambda x: (len(x), x))


def simulation_json(run: Simulation) -> dict[str, Any]:
    return {
        "games": run.games,
        "seed": run.seed,
        "players": run.players,
        "bot": run.bot,
        "parameters": dict(run.game.parameters),
        "outcomes": dict(run.outcomes),
        "length": {"mean": run.length.mean, "sd": run.length.sd, "median": run.length.median},
        "cards": [
            {
                "deck": result.card.deck,
                "name": result.card.name,
                "drawn": result.drawn,
                "played": result.played,
                "fired": result.fired,
                "shift": result.shift,
                "margin": result.margin,
                "noise": result.is_noise,
            }
            for result in run.cards
        ],
        **({"scores": [asdict(score) for score in run.scores]} if run.scores else {}),
        **skill_json(run.skill),
        **understanding_json(run.understanding),
    }


def sweep_json(sweep: Sweep) -> dict[str, Any]:
    return {"sweep": [{"setting": dict(setting), **simulation_json(run)} for setting, run in sweep]}


def heading(run: Simulation) -> str:
    facts = [plural(run.games, "game"), plural(run.players, "player"), f"bot {run.bot}"]
    facts += [
        f"seed {run.seed}",
        *(f"{name}={value}" for name, value in run.game.overrides.items()),
    ]
    return ", ".join(facts)


def length_text(run: Simulation) -> str:
    length = run.length
    margin = Z * length.sd / math.sqrt(run.games)
    span = f"from {min(length.counts)} to {max(length.counts)}"
    return (
        f"Length in {run.length_unit}s: {length.mean:.1f} ± {margin:.1f} on average, {span}. "
        f"Half of the games end within {length.median:g}."
    )


def score_text(run: Simulation) -> str | None:
    scores = (f"{score.mean:z.1f}" for score in run.scores)
    return f"Average scores, by seat: {', '.join(scores)}." if run.scores else None


def notes(run: Simulation) -> list[str | None]:
    return [length_text(run), score_text(run), seat_text(run), skill_text(run.skill)]


def seat_text(run: Simulation) -> str | None:
    """Whether any seat wins more or less than its share."""
    wins = [run.outcomes.get(f"seat-{seat}", 0) for seat in range(1, run.players + 1)]
    if not any(wins) or run.players < 2 or not run.seats_are_alike:
        return None
    fair, total, bar = 1 / run.players, sum(wins), strict_z(run.players)
    marked = []
    for seat, count in enumerate(wins, 1):
        low, high = interval(count, total, bar)
        if not low <= fair <= high:
            marked.append(f"seat {seat} {points(count / total - fair)}")
    if not marked:
        return "Seat advantage: none beyond chance."
    return f"Seat advantage, in games won in 100 beyond an even share: {', '.join(marked)}."


def points(share: float) -> str:
    return f"{share * 100:+z.1f}"


def shift_text(result: CardResult) -> str:
    return "" if result.shift is None else f"{points(result.shift)} ± {result.margin * 100:.1f}"


def by_deck(run: Simulation) -> Iterator[tuple[str, list[CardResult]]]:
    """Each deck's cards, from the most helpful to the most harmful, with noise in the middle."""
    for deck in run.game.decks.values():
        if results := [result for result in run.cards if result.card.deck == deck.id]:
            results.sort(key=lambda r: (0 if r.is_noise else -(r.shift or 0), -(r.shift or 0)))
            yield deck.title, results


def shift_meaning() -> str:
    return (
        "Shift: how many more games in 100 a player wins after getting this card than after "
        "getting any card from its pile. Chance may have moved it by the number after ±. A card "
        f"that is unclear may yet be too strong: {advice('cardgen balance', 'Balance')} tests that."
    )


def simulation_text(run: Simulation) -> str:
    distrust = [*map(printable, filter(None, [distrust_text(run.skill)]))]
    lines = [*distrust, shift_meaning(), ""]
    for title, results in by_deck(run):
        rows: list[tuple[object, ...]] = [(title, "Drawn", "Played", "Fired", "Shift", "")]
        for r in results:
            remark = "unclear" if r.is_noise else ""
            rows.append((f"  {r.card.name}", r.drawn, r.played, r.fired, shift_text(r), remark))
        lines += [*table(rows, "<>>>><"), ""]
    lines += understanding_lines(run.understanding)
    # The headline comes last, where a terminal leaves it in view.
    outcomes = [(f"  {s.label}", s.games, s) for s in (share_of(run, x) for x in run.outcomes)]
    lines += [printable(f"{run.game.title}: {heading(run)}")]
    lines += table([("  Outcome", "Games", "Share (likely range)"), *outcomes], "<>>")
    return "\n".join([*lines, *map(printable, filter(None, notes(run))), *distrust])


def sweep_text(sweep: Sweep) -> str:
    names, first = list(sweep[0][0]), sweep[0][1]
    labels = labels_of(sweep)
    rows: list[list[object]] = [[*names, *labels, f"Mean {first.length_unit}s", "Median"]]
    for setting, run in sweep:
        lengths = f"{run.length.mean:.2f}", f"{run.length.median:g}"
        rows.append(
            [*map(to_text, setting.values()), *(share_of(run, x) for x in labels), *lengths]
        )
    title = f"{first.game.title}: {plural(first.games, 'game')} for each row, bot {first.bot}"
    doubts = dict.fromkeys(filter(None, (distrust_text(run.skill) for _, run in sweep)))
    lines = [*map(printable, doubts), *understanding_lines(first.understanding)]
    lines.append(printable(f"{title}, seed {first.seed}"))
    return "\n".join([*lines, *table(rows, ">" * len(rows[0]))])
