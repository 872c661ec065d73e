"""What is printed on each card, in a line."""

from collections.abc import Iterator
from typing import Any

from cardgen.expressions.filters import listing
from cardgen.model.game import Card, Game
from cardgen.play.games.critical_care.cards import DECKS, counted

_TIMINGS = {
    "now": "Now",
    "rounding": "Each Rounding",
    "shift": "This shift",
    "passive": "Every day",
    "action": "Once each Consulting",
    "bonus": "Rapport bonus",
}
_TOKEN_LISTS = {"start": "Starts with {}.", "condition": "Needs {}.", "cost": "Costs {} XP."}
_NAME_LISTS = {"after": "Only with {}.", "only_with": "Only with {}.", "not_with": "Not with {}."}


def summary_of(card: Card, game: Game) -> str:
    return " ".join(_sentences(card, game)) if card.deck in DECKS else ""


def _sentences(card: Card, game: Game) -> Iterator[str]:
    fields = {name: value for name, value in card.fields.items() if value}
    kinds = [_label(fields[name]) for name in ("type", "specialty") if name in fields]
    if "hours" in fields:
        kinds.insert(0, f"{fields['hours']} hours")
    if kinds:
        yield f"{', '.join(kinds)}."
    for name, words in _TOKEN_LISTS.items():
        if name in fields:
            yield words.format(counted(map(_label, fields[name])))
    for name, words in _NAME_LISTS.items():
        if name in fields:
            yield words.format(listing(fields[name], "or"))
    if "findings" in fields:
        yield f"Has {listing(fields['findings'])}."
    if "specialist" in fields:
        yield f"Or else discard the {fields['specialist']} from the Station."
    for name, timing in _TIMINGS.items():
        if name in fields:
            yield f"{timing}: {fields[name]}"
    if card.deck == "patient":
        # The chart prints this, but it is no card of the game.
        yield f"Goals of Care has {game.parameters['goals_length']} spaces."


def _label(term: Any) -> str:
    return str(getattr(term, "label", term))
