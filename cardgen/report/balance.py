"""A study of balance as JSON, as text and as a web page."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cardgen.expressions.filters import listing, plural
from cardgen.model.balance import Balance, CardBalance, Rate
from cardgen.model.game import Card
from cardgen.report.skill import distrust_text, skill_json, skill_text
from cardgen.report.terminal import printable, table
from cardgen.report.understanding import understanding_json, understanding_lines

MEANING = (
    "Strength: how many more games in 100 a player wins with this card than with a typical one. "
    "Chance may have moved it by the number after ±. Peers: the strength of a typical card of its "
    "kind and cost."
)
_NEVER = 0.01
_MOST_NAMED = 6
_FIGURES = ("strength", "margin", "trials", "cost", "taken", "verdict", "expected", "unjudged")
Line = tuple[str, CardBalance | None]


def balance_json(result: Balance) -> dict[str, Any]:
    cards = [
        {"deck": each.card.deck, "name": each.card.name}
        | {key: getattr(each, key) for key in _FIGURES}
        | {"suggestion": each.suggestion and asdict(each.suggestion)}
        | {"makes_pointless": [card.name for card in each.makes_pointless]}
        for each in result.cards
    ]
    rates = {"first_seat": result.first_seat, "early_leader": result.early_leader}
    facts = "games", "games_played", "seed", "players", "bot", "could_miss"
    return {
        **{key: getattr(result, key) for key in facts},
        "cards": cards,
        **{key: rate and asdict(rate) for key, rate in rates.items()},
        "never_taken": [each.card.name for each in _never_taken(result)],
        "likes": list(result.likes),
        "limits": list(result.limits),
        **skill_json(result.skill),
        **understanding_json(result.understanding),
    }


def _never_taken(result: Balance) -> list[CardBalance]:
    """Only those that were judged, since nothing is known of the others' worth."""
    return [c for c in result.cards if c.taken is not None and c.taken < _NEVER and not c.unjudged]


def heading(result: Balance) -> str:
    facts = plural(result.games_played, "game"), plural(result.players, "player")
    return f"{', '.join(facts)}, bot {result.bot}, seed {result.seed}"


def strength_text(each: CardBalance) -> str:
    return "" if each.strength is None else f"{each.strength:+z.1f} ± {each.margin:.1f}"


def _rate_text(rate: Rate) -> str:
    return f"{rate.share:.0%} ({rate.low:.0%}–{rate.high:.0%})"


def facts(result: Balance) -> Iterator[str]:
    yield from filter(None, [skill_text(result.skill)])
    yield from (f"It {like}." for like in result.likes)
    if never := _never_taken(result):
        yield f"It hardly ever takes {_names(each.card for each in never)}."
    if result.first_seat:
        even = f"{1 / result.players:.0%}"
        yield f"The first seat wins {_rate_text(result.first_seat)}, where {even} is even."
    if result.early_leader:
        yield f"Whoever leads after a third of the game wins {_rate_text(result.early_leader)}."
    yield from result.limits


def _names(cards: Iterable[Card]) -> str:
    names = [card.name for card in cards]
    more = len(names) - _MOST_NAMED
    return listing([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else names)


def _distance(each: CardBalance) -> float:
    return (each.strength or 0) - (each.expected or 0)


def _verdict_text(each: CardBalance) -> str:
    peer = "a typical card" + (" of its cost" if each.cost is not None else "")
    games = f"{abs(_distance(each)):.0f} {'more' if each.verdict == 'strong' else 'fewer'} games"
    text = f"{each.card.name} is too {each.verdict}: it wins about {games} in 100 than {peer}."
    if own := each.suggestion:
        old, new = (f'"{v}"' if isinstance(v, str) else f"{v:g}" for v in (own.old, own.new))
        text += f" Change its {own.field} from {old} to {new}, which brings it into line."
    return text


def answer(result: Balance) -> Iterator[Line]:
    """What a report leads with. Each line has the card whose verdict it gives, if there is one."""
    if distrust := distrust_text(result.skill):
        yield f"{distrust} So no card is judged.", None
        return
    found = sorted((c for c in result.cards if c.verdict), key=lambda c: -_distance(c))
    yield from ((_verdict_text(each), each) for each in found)
    outdoing = [each for each in result.cards if each.makes_pointless]
    for each in sorted(outdoing, key=lambda c: (not c.verdict, -len(c.makes_pointless)))[
        :_MOST_NAMED
    ]:
        others = _names(each.makes_pointless)
        yield (
            f"{each.card.name} makes {others} pointless: it is better, and no dearer.",
            None,
        )
    judged = sum(not each.unjudged for each in result.cards)
    if not judged or result.could_miss is None:
        yield "No card could be judged.", None
    else:
        some = f"of the {plural(judged, 'card')} that could be judged"
        if judged == len(result.cards):
            lead = "No other card" if found else "No card"
        else:
            lead = f"No other {some}" if found else f"None {some}"
        missed = f"One that is off by less than {result.could_miss:.0f} games in 100"
        yield f"{lead} was found to be out of line. {missed} could have been missed.", None
    for why in dict.fromkeys(each.unjudged for each in result.cards if each.unjudged):
        names = _names(each.card for each in result.cards if each.unjudged == why)
        yield f"Not judged, as {why}: {names}.", None


def groups(result: Balance) -> Iterator[tuple[str, list[CardBalance]]]:
    """Within each, cards go by cost and name, lest chance seem to rank them."""

    def title_of(each: CardBalance) -> str:
        if each.unjudged:
            return titles[3]
        is_clear = abs(_distance(each)) > (each.margin or 0)
        return titles[1] if not is_clear else titles[0] if _distance(each) > 0 else titles[2]

    titles = "Above their peers", "Level with their peers", "Below their peers", "Not judged"
    ordered = sorted(result.cards, key=lambda each: (each.cost or 0, each.card.name))
    for title in titles:
        if own := [each for each in ordered if title_of(each) == title]:
            yield title, own


def row_of(each: CardBalance) -> tuple[str, ...]:
    figures = (each.cost, "g"), (each.taken, ".0%"), (each.expected, "+z.0f")
    cost, taken, expected = ("" if value is None else format(value, f) for value, f in figures)
    return each.card.name, cost, taken, strength_text(each), expected, each.verdict or ""


def balance_text(result: Balance) -> str:
    rows: list[tuple[object, ...]] = [("Card", "Cost", "Taken", "Strength", "Peers", "")]
    for title, cards in groups(result):
        rows.append((title, *[""] * 5))
        rows += ((f"  {name}", *rest) for name, *rest in map(row_of, cards))
    lead = [line for line, _ in answer(result)]
    about = [f"{result.game.title}: {heading(result)}", *facts(result)]
    lines = [*map(printable, lead), "", *table(rows, "<>>>><"), MEANING, ""]
    return "\n".join([*lines, *understanding_lines(result.understanding), *map(printable, about)])


def plot_of(result: Balance) -> dict[str, Any]:
    """Places from 0 to 100, down from the top. Cards of one cost stand side by side."""
    cards = [each for each in result.cards if each.strength is not None]
    by_cost = any(each.cost is not None for each in cards)
    costs = sorted({each.cost or 0 for each in cards})
    reach = max([10.0, *(abs(each.strength or 0) + (each.margin or 0) for each in cards)])
    points = []
    for column, cost in enumerate(costs):
        own = sorted((c for c in cards if (c.cost or 0) == cost), key=lambda c: c.card.name)
        for place, each in enumerate(own, 1):
            x = 100 * (column + 0.1 + 0.8 * place / (len(own) + 1)) / len(costs)
            y, margin = 50 - 50 * (each.strength or 0) / reach, 50 * (each.margin or 0) / reach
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
        verdicts=[line for line, _ in answer(result)],
        facts=[*facts(result), *filter(None, understanding_lines(result.understanding))],
        plot=plot_of(result),
        meaning=MEANING,
        groups=groups(result),
        row_of=row_of,
    )
