"""How much of the cards' text the ruleset could read. Every result of play says so."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.base.advice import advice
from cardgen.expressions.filters import plural
from cardgen.model.game import PLAYS_AS, Card
from cardgen.model.playtests import Understanding, Unread
from cardgen.report.terminal import printable
from cardgen.text.card_text import printed

_MOST_LISTED = 40
_MOST_NAMED = 4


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
            "stopped_at": each.stopped_at,
            "reason": each.reason,
            "explanation": each.explanation,
        }
        for each in understanding.unread
    ]
    notes = [
        {"deck": card.deck, "name": card.name, "text": text} for card, text in understanding.notes
    ]
    counts = {"cards": understanding.cards, "understood": understanding.understood}
    return {"understanding": counts | {"unread": unread, "notes": notes}}


def unread_cards(understanding: Understanding | None) -> set[Card]:
    """Those that are played without some of their text, or not at all."""
    return {each.card for each in understanding.unread} if understanding else set()


def understanding_text(understanding: Understanding) -> str:
    if not understanding.cards:
        return "No card has text for the ruleset to read."
    cards = plural(understanding.cards, "card")
    return f"{understanding.understood} of {cards} with text understood in full."


def unread_text(unread: Unread) -> str:
    if unread.fault:
        return f"{unread.card.name} is left out: {unread.fault}."
    return f'{unread.card.name} plays without "{unread.text}" {unread.explanation}'.rstrip()


def _note_lines(understanding: Understanding) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for card, text in understanding.notes:
        names.setdefault(text, []).append(card.name)
    for text, own in names.items():
        more = f" and {len(own) - _MOST_NAMED} more" if len(own) > _MOST_NAMED else ""
        yield f"  Note on {', '.join(own[:_MOST_NAMED])}{more}: {text}."


def understanding_lines(understanding: Understanding | None) -> list[str]:
    if understanding is None:
        return []
    lines = [f"  {unread_text(each)}" for each in understanding.unread[:_MOST_LISTED]]
    if (more := len(understanding.unread) - _MOST_LISTED) > 0:
        lines.append(f"  There are {more:,} more{advice(', which --format json lists')}.")
    lines += _note_lines(understanding)
    return [*map(printable, [understanding_text(understanding), *lines]), ""]


def readings_text(cards: Sequence[Card], understanding: Understanding) -> str:
    """Each card's text, and below it what is played."""
    unread: dict[Card, list[Unread]] = {}
    for each in understanding.unread:
        unread.setdefault(each.card, []).append(each)
    notes: dict[Card, list[str]] = {}
    for card, text in understanding.notes:
        notes.setdefault(card, []).append(text)
    lines = []
    for card in cards:
        rows = list(_reading_rows(card, understanding.readings.get(card), unread.get(card, [])))
        rows += (("Note:", f"{text[:1].upper()}{text[1:]}.") for text in notes.get(card, ()))
        if rows:
            lines += [
                card.name,
                *(f"  {label:<10}{_on_a_line(words)}" for label, words in rows),
                "",
            ]
    return "\n".join(map(printable, [*lines, understanding_text(understanding)]))


def _reading_rows(
    card: Card, reading: str | None, unread: list[Unread]
) -> Iterator[tuple[str, str]]:
    for label, name in (("Text:", "text"), ("Plays as:", PLAYS_AS)):
        if card.fields[name]:
            yield label, card.fields[name]
    if reading or (reading == "" and (card.fields["text"] or card.fields[PLAYS_AS])):
        yield "Played:", reading or "Nothing."
    for each in unread:
        yield ("Left out:", f"{each.fault}.") if each.fault else ("Unread:", each.text)
        if each.explanation:
            yield "", each.explanation


def _on_a_line(text: str) -> str:
    return " ".join(printed(text).split())
