"""A study of balance as JSON, as text and as a web page."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cardgen.expressions.filters import listing, plural
from cardgen.model.balance import Balance, CardBalance, Rate
from cardgen.play.balance.habits import NEVER
from cardgen.report.skill import skill_json, skill_text
from cardgen.report.terminal import printable, table
from cardgen.report.understanding import understanding_json, understanding_lines

MEANING = (
    "Strength: the points of win rate that a card gives whoever gets it, over a typical card that "
    "is dealt in its place, or over the next best choice. The margins hold for all cards together."
)


def balance_json(result: Balance) -> dict[str, Any]:
    cards = [
        {"deck": each.card.deck, "name": each.card.name}
        | {
            key: getattr(each, key)
            for key in ("strength", "margin", "trials", "cost", "taken", "verdict")
        }
        | {"suggestion": each.suggestion and asdict(each.suggestion)}
        for each in result.cards
    ]
    rates = {"first_seat": result.first_seat, "early_leader": result.early_leader}
    return {
        **{key: getattr(result, key) for key in ("games", "seed", "players", "bot")},
        "cards": cards,
        **{key: rate and asdict(rate) for key, rate in rates.items()},
        "never_taken": [each.card.name for each in _never_taken(result)],
        "likes": list(result.likes),
        "limits": list(result.limits),
        **skill_json(result.skill),
        **understanding_json(result.understanding),
    }


def _never_taken(result: Balance) -> list[CardBalance]:
    return [c for c in result.cards if c.taken is not None and c.taken < NEVER and c.strength < 0]


def heading(result: Balance) -> str:
    facts = plural(result.games, "game"), plural(result.players, "player")
    return f"{', '.join(facts)}, bot {result.bot}, seed {result.seed}"


def strength_text(each: CardBalance) -> str:
    return f"{each.strength:+z.1f} ± {each.margin:.1f}" if each.trials else "not met"


def _rate_text(rate: Rate) -> str:
    return f"{rate.share:.0%} ({rate.low:.0%}–{rate.high:.0%})"


def facts(result: Balance) -> Iterator[str]:
    yield from filter(None, [skill_text(result.skill, result.bot)])
    yield from (f"It {like}." for like in result.likes)
    if result.first_seat:
        even = f"{1 / result.players:.0%}"
        yield f"The first seat wins {_rate_text(result.first_seat)}, where {even} is even."
    if result.early_leader:
        yield f"Whoever leads after a third of the game wins {_rate_text(result.early_leader)}."
    if never := _never_taken(result):
        yield f"Never worth taking: {listing(each.card.name for each in never)}."
    yield from result.limits


def out_of_line(result: Balance) -> list[CardBalance]:
    return sorted((c for c in result.cards if c.verdict), key=lambda c: -c.strength)


def verdicts(result: Balance) -> list[str]:
    lines = []
    for each in out_of_line(result):
        lines.append(f"{each.card.name} is too {each.verdict}: {strength_text(each)}.")
        if own := each.suggestion:
            old, new = (f'"{v}"' if isinstance(v, str) else f"{v:g}" for v in (own.old, own.new))
            after = f"{own.strength:+z.1f} ± {own.margin:.1f}"
            lines[-1] += f" Change its {own.field} from {old} to {new}, which makes it {after}."
    margins = sorted(each.margin for each in result.cards if each.trials)
    if not margins:
        return ["No card could be measured: none is dealt to a player, or taken by one."]
    widest = f"The widest margin is {margins[-1]:.0f} points"
    unsure = f"{widest}, and a card that is off by less than its margin could have been missed"
    return lines or [
        f"No card was found to be out of line. {unsure}; more --games would narrow that."
    ]


def balance_text(result: Balance) -> str:
    rows: list[tuple[object, ...]] = [("Card", "Cost", "Taken", "Trials", "Strength", "")]
    for each in sorted(result.cards, key=lambda c: (not c.trials, -c.strength)):
        cost, taken = (
            "" if v is None else format(v, f) for v, f in ((each.cost, "g"), (each.taken, ".0%"))
        )
        rows.append(
            (each.card.name, cost, taken, each.trials, strength_text(each), each.verdict or "")
        )
    lines = [MEANING, "", *table(rows, "<>>>><"), "", *understanding_lines(result.understanding)]
    closing = [f"{result.game.title}: {heading(result)}", *facts(result), "", *verdicts(result)]
    return "\n".join([*lines, *map(printable, closing)])


def plot_of(result: Balance) -> dict[str, Any]:
    """Places from 0 to 100, down from the top. Cards of one cost stand side by side."""
    cards = [each for each in result.cards if each.trials]
    by_cost = any(each.cost is not None for each in cards)
    costs = sorted({each.cost or 0 for each in cards})
    reach = max([10.0, *(abs(each.strength) + each.margin for each in cards)])
    points = []
    for column, cost in enumerate(costs):
        own = sorted((c for c in cards if (c.cost or 0) == cost), key=lambda c: c.strength)
        for place, each in enumerate(own, 1):
            x = 100 * (column + 0.1 + 0.8 * place / (len(own) + 1)) / len(costs)
            y, margin = 50 - 50 * each.strength / reach, 50 * each.margin / reach
            title = f"{each.card.name}: {strength_text(each)}"
            points.append(
                {
                    "x": x,
                    "y": y,
                    "margin": margin,
                    "title": title,
                    "name": each.card.name,
                    "verdict": each.verdict,
                }
            )
    step = next(n for n in (5, 10, 25, 50) if reach / n <= 4)
    levels = range(-int(reach // step) * step, int(reach) + 1, step)
    return {
        "points": points,
        "across": [
            {"x": 100 * (n + 0.5) / len(costs), "label": f"{c:g}"}
            for n, c in enumerate(costs)
            if by_cost
        ],
        "up": [
            {"y": 50 - 50 * level / reach, "label": f"{level:+d}" if level else "0"}
            for level in levels
        ],
    }


def balance_page(result: Balance) -> str:
    from jinja2 import Environment, StrictUndefined

    source = Path(__file__).with_name("balance.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(source).render(
        result=result,
        heading=heading(result),
        verdicts=verdicts(result),
        facts=[*facts(result), *filter(None, understanding_lines(result.understanding))],
        plot=plot_of(result),
        meaning=MEANING,
        strength_text=strength_text,
    )
