"""How much of the cards' text the rules could read. Every result of play says so."""

from typing import Any

from cardgen.expressions.filters import plural
from cardgen.model.results import Understanding, Unread
from cardgen.report.terminal import printable

_MOST_LISTED = 40


def understanding_json(understanding: Understanding | None) -> dict[str, Any]:
    if understanding is None:
        return {}
    unread = [
        {
            "deck": each.card.deck,
            "name": each.card.name,
            "text": each.text,
            "nearest": each.nearest,
            "left_out": each.fault,
        }
        for each in understanding.unread
    ]
    counts = {"cards": understanding.cards, "understood": understanding.understood}
    return {"understanding": counts | {"unread": unread}}


def understanding_text(understanding: Understanding) -> str:
    return (
        f"{understanding.understood} of {plural(understanding.cards, 'card')} understood in full."
    )


def unread_text(unread: Unread) -> str:
    if unread.fault:
        return f"{unread.card.name} is left out: {unread.fault}."
    nearest = f' The nearest phrase is "{unread.nearest}"' if unread.nearest else ""
    return f'{unread.card.name} plays without "{unread.text}"{nearest}'


def understanding_lines(understanding: Understanding | None) -> list[str]:
    if understanding is None:
        return []
    lines = [f"  {unread_text(each)}" for each in understanding.unread[:_MOST_LISTED]]
    if (more := len(understanding.unread) - _MOST_LISTED) > 0:
        lines.append(f"  There are {more:,} more, which --format json lists.")
    return [*map(printable, [understanding_text(understanding), *lines]), ""]
