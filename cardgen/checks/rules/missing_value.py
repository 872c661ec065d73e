from collections import defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.peers import SILENCE, by_type, played_fields
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card, Deck
from cardgen.model.vocabulary import Effects

_FEWEST_TO_MISS = 5
_FEWEST_TO_MISS_WITH_NO_TYPE = 8


@rule("missing-value", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A card lacks a cost, a number, a list or effects that all the other cards of its type have.

    Example: twelve creatures have a cost, and the thirteenth has an empty cell.

    In a bare file only the cost is checked, because an empty cell there often means 0.
    """
    for peers in by_type(subject.game):
        fewest = _FEWEST_TO_MISS if peers.type else _FEWEST_TO_MISS_WITH_NO_TYPE
        lacks = defaultdict[Card, list[str]](list)
        for name in _needed_fields(peers.deck, subject) if len(peers.cards) > fewest else ():
            lacking = [card for card in peers.cards if _lacks(card, name)]
            if len(lacking) == 1:
                lacks[lacking[0]].append(name)
        for card, (name, *more) in lacks.items():
            # One that lacks several is another kind of card, such as a token or a rules card.
            if not more:
                header, others = peers.deck.header(name), peers.others(len(peers.cards) - 1)
                message = f"its {header} is empty, and that of {others} is not"
                yield subject.about(card, name, message, f"fill it in; {SILENCE}")


def _lacks(card: Card, name: str) -> bool:
    """Effects may stand in any of the fields that take them."""
    value = card.fields[name]
    return not any(card.effects) if isinstance(value, Effects) else value in (None, "", ())


def _needed_fields(deck: Deck, subject: Subject) -> list[str]:
    """In a bare file, an empty cell often means 0."""
    names = played_fields(deck, subject.game)
    if subject.game.is_bare:
        return [name for name in names if name == deck.roles.get("cost")]
    effects = [name for name in names if deck.fields[name].type == "effect"]
    return [name for name in names if name not in effects[1:]]
