from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.settings import Cost
from cardgen.checks.subject import Subject
from cardgen.expressions import to_text
from cardgen.loading.roles import words_of
from cardgen.model.game import ART_FRAMING, IGNORE_CHECKS, Card, Deck, Game
from cardgen.model.vocabulary import Effects

_COSMETIC = ("name", "id", "count", "flavor", IGNORE_CHECKS, ART_FRAMING)
_BOOKKEEPING = (
    "artist artists illustrator illustration photographer designer author credit credits copyright "
    "art image set expansion edition version rarity note notes comment comments status flavour "
    "flavor lore quote story subtitle"
)
_FOR_SHOW = ("art", "flavor", "id", "subtitle")
_MOST_COMPARED = 300

# Amounts of which more is better, by what they are amounts of.
Merits = dict[tuple[Any, ...], float]


@rule("strictly-better", "data")
def check(subject: Subject) -> Iterator[Finding]:
    """One card does all that another does, or more, and costs no more.

    Example: Fox and Owl both say "Draw a card", but Fox costs 1 and Owl costs 2. Nobody would pick
    Owl.

    It looks at decks that have a `cost` field, or an entry under `check: {costs: …}`. Two cards are
    compared only if they are otherwise alike. Bookkeeping such as `artist`, `set` and `rarity` does
    not count, and nor do the fields that the entry lists under `ignore`. More of an effect is
    better or worse only if the effect has `worth: good` or `worth: bad`.
    """
    for deck, cost in subject.settings.costs.items():
        alike: dict[tuple[Any, ...], list[tuple[Card, Merits]]] = defaultdict(list)
        idle = _idle_fields(subject.game.decks[deck], cost)
        for card in subject.game.decks[deck].cards:
            if card.fields.get(cost.field) is not None:
                same, merits = _profile(card, cost, idle, subject.game)
                # Cards that do nothing but cost are alike only because nothing is known of them.
                if card.fields["text"] or any(card.effects) or cost.higher or cost.lower:
                    alike[same].append((card, merits))
        for group in alike.values():
            for card, merits in group:
                better = next(
                    (o for o, more in group[:_MOST_COMPARED] if _beats(more, merits)), None
                )
                if better:
                    message = (
                        f'"{better.name}" is strictly better: it does as much or more, for no more'
                    )
                    related = [("the better card", better.span)]
                    yield subject.about(
                        card,
                        cost.field,
                        message,
                        "change the cost or effects of one",
                        related=related,
                    )


def _idle_fields(deck: Deck, cost: Cost) -> set[str]:
    """Credits and bookkeeping, which differ from card to card and play no part."""
    words = set(_BOOKKEEPING.split())
    idle = {name for name in deck.fields if words.intersection(words_of(name)[-1:])}
    idle |= {name for name, role in deck.field_roles.items() if role in _FOR_SHOW}
    return (idle | set(cost.ignore)) - {cost.field, *cost.higher, *cost.lower}


def _profile(card: Card, cost: Cost, idle: set[str], game: Game) -> tuple[tuple[Any, ...], Merits]:
    """What must be the same for two cards to be compared, and this one's merits."""
    same: list[Any] = []
    merits: Merits = defaultdict(float)
    for name, value in card.fields.items():
        is_picture = game.decks[card.deck].fields[name].type in ("icon", "image", "color")
        if (
            name in _COSMETIC
            or is_picture
            or name in idle
            or (name == "text" and any(card.effects))
        ):
            continue
        sign = 1 if name in cost.higher else -1 if name in (cost.field, *cost.lower) else 0
        if isinstance(value, Effects):
            for effect in value:
                worth = game.effects[effect.kind].worth
                amounts = _amounts(effect.fields) if worth else None
                if amounts is None:
                    same.append((name, effect.kind, effect.text))
                for key, amount in (amounts or {}).items():
                    merits[name, effect.kind, *key] += worth * amount
        elif sign and isinstance(value, tuple):
            merits |= {(name, item): sign * count for item, count in Counter(value).items()}
        elif sign and to_text(value or 0).lstrip("-").replace(".", "", 1).isdecimal():
            merits[name,] = sign * float(value or 0)
        else:
            same.append((name, to_text(value)))
    return tuple(same), dict(merits)


def _amounts(fields: Any) -> Merits | None:
    """An effect's one number, or one list of terms, as amounts. None if it has more than that."""
    counted = [
        key
        for key, value in fields.items()
        if type(value) in (int, float)
        or (type(value) is tuple and value and type(value[0]) is not str)
    ]
    if len(counted) > 1 or any(isinstance(value, Effects) for value in fields.values()):
        return None
    rest = tuple(to_text(value) for key, value in fields.items() if key not in counted)
    value = fields[counted[0]] if counted else 1
    if isinstance(value, tuple):
        return {(*rest, item): count for item, count in Counter(value).items()}
    return {rest: value}


def _beats(one: Merits, other: Merits) -> bool:
    gaps = [one.get(key, 0) - other.get(key, 0) for key in one.keys() | other.keys()]
    return min(gaps, default=0) >= 0 and any(gaps)
