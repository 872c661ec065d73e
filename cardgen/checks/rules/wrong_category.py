from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.glossary import GLOSSARY, stem, words_in
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card, Deck

# Effects tell types apart in a deck of at least so many types.
_FEWEST_TYPES = 3
# This share of its cards must have their type's own effects.
_MOST = 0.75
# And so many other cards must have the effect.
_ENOUGH_CARDS = 5


@rule("wrong-category", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's type disagrees with what the thing is, or with what the card does.

    Example: Ceftriaxone has the type `staff`, but the glossary knows it as a drug.

    To know what a thing is, it needs a glossary, and `check: {types: …}` to match the glossary's
    categories with your types. What a card does counts only in a deck where each type has effects
    of its own.
    """
    for deck in subject.game.decks.values():
        by_effects = _types_by_effects(deck)
        for card in deck.cards:
            own = card.fields["type"]
            if own is None:
                continue
            effect_types = by_effects.get(card, [])
            allowed, grounds = _types_by_name(card, subject, may_guess=not by_effects)
            both = [kind for kind in effect_types if kind in allowed]
            # A name's last word or ending is only a sign, which what the card does can outweigh.
            is_outweighed = own in effect_types and grounds != GLOSSARY
            if allowed and own not in allowed and not is_outweighed:
                message = f'its type is "{own}", but by {grounds} it is {" or ".join(allowed)}'
                yield subject.about(card, "type", message, suggestion=(both or allowed)[0])
            elif effect_types and own not in effect_types and (both or own not in allowed):
                only = " and ".join(effect_types)
                message = f'its type is "{own}", but only {only} cards do what it does'
                yield subject.about(card, "type", message, suggestion=(both or effect_types)[0])


def _types_by_name(card: Card, subject: Subject, may_guess: bool) -> tuple[list[str], str]:
    mapping, glossary = subject.settings.types.get(card.deck, {}), subject.glossary
    if not mapping:
        return [], ""
    categories, grounds = glossary.categories_of(card.name, subject.lexicon.common)
    if may_guess and not categories:
        stems = set(map(stem, words_in(card.fields["flavor"] or "")))
        hits = {category: len(stems & hints) for category, hints in glossary.hints.items()}
        hinted = {category for category in mapping if hits.get(category)}
        if len(hinted) == 1 and hits[next(iter(hinted))] > 1:
            categories, grounds = hinted, "its description"
    allowed = (
        kind for category, kinds in mapping.items() if category in categories for kind in kinds
    )
    return list(dict.fromkeys(allowed)), grounds


def _types_by_effects(deck: Deck) -> dict[Card, list[str]]:
    """For each card, the types of the other cards that share an effect with it, commonest first."""
    typed = [card for card in deck.cards if card.fields["type"] is not None]
    kinds = {card: sorted({effect.kind for effect in card.effects}) for card in typed}
    users: dict[str, Counter[str]] = defaultdict(Counter)
    for card in typed:
        for kind in kinds[card]:
            users[kind][str(card.fields["type"])] += 1
    types = {card.fields["type"] for card in typed}
    distinctive = [
        card
        for card in typed
        if kinds[card] and all(len(users[k]) <= len(types) / 2 + 0.5 for k in kinds[card])
    ]
    if len(types) < _FEWEST_TYPES or len(distinctive) < _MOST * len(typed):
        return {}
    found = {}
    for card in typed:
        others = sum((users[kind] for kind in kinds[card]), Counter[str]())
        others -= Counter({str(card.fields["type"]): len(kinds[card])})
        if others.total() >= _ENOUGH_CARDS:
            found[card] = [kind for kind, _ in others.most_common()]
    return found
