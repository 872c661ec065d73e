"""Renaming a card."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from cardgen.base.findings import UsageError
from cardgen.editing.renaming.code import quotations
from cardgen.editing.renaming.mentions import Name, mentions, new_name, references_in
from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.words import Sought
from cardgen.loading.deck_lists import names_in_a_list
from cardgen.loading.roles import plain_name
from cardgen.model.game import Card
from cardgen.text.card_text import printed
from cardgen.text.english import plural_of


def card_renamed(sources: Sources, card: Card, typed: str) -> Plan:
    name, others = new_name(card.name, typed, "card"), sources.game.cards
    own = sources.cards.name_of(card)
    if own is None or own.locked:
        raise UsageError(
            own.locked.removesuffix(".") if own else "this card is known by its first words"
        )
    if any(each.name == name.new for each in others if each is not card):
        raise UsageError(f'there is already a card named "{name.new}"')
    label = f"Rename {card.name} to {name.new}"
    places = [own.whole(name.new), *places_naming(sources, card, name.new)]
    if any(each.name == card.name for each in others if each is not card):
        note = "Another card has the same name, so tick the places that mean this one."
        return Plan(sources, label, places, [note], name)
    return Plan(sources, label, places, [], name)


def places_naming(sources: Sources, card: Card, new: str) -> list[Place]:
    """All but its own name. Where it has a namesake, each is left to the person."""
    name, cards = Name(card.name, new), sources.game.cards
    namesakes = [each for each in cards if each.name == card.name and each is not card]
    longer = {each.name for each in cards if card.name in each.name} - {card.name}
    places = []
    for passage in sources.naming(card.name, printed(card.name), plural_of(card.name)):
        if passage.kind is Kind.OWN_NAME and passage.text == card.name:
            continue
        found = list(_references(passage, name, card.deck))
        if sources.is_the_games(passage.file):
            found += _mentions(passage, name, longer, sources)
        # A translation is filed under its card's deck.
        is_sure = passage.is_translated and passage.deck == card.deck
        is_open = namesakes and not (is_sure and all(e.deck != card.deck for e in namesakes))
        places += [place._replace(choice=False) for place in found] if is_open else found
    return places


def _references(passage: Passage, name: Name, deck: str) -> Iterator[Place]:
    text, kind = passage.text, passage.kind
    if kind is Kind.CARD and text.strip() == name.old:
        yield passage.whole(name.new)
    elif kind in (Kind.ARGUMENT, Kind.CODE) and text == name.old:
        yield passage.whole(name.new, True)
    elif kind is Kind.HEADER and passage.path[-1] in ("keep", "skip"):
        if passage.path[1] == deck and plain_name(text) == plain_name(name.old):
            yield passage.whole(name.new, True)
    elif kind is Kind.DECK_LIST:
        for start, end in names_in_a_list(text, name.old):
            yield passage.place(start, end, name.new)
    for found in references_in(passage):
        if found["deck"] in (None, deck) and unquote(found["card"]) in (
            name.old,
            printed(name.old),
        ):
            is_a_link = found[0].startswith("](")
            new = re.sub(r'[()<>"]', _percent, name.new) if is_a_link else name.new
            yield passage.place(*found.span("card"), new)


def _percent(found: re.Match[str]) -> str:
    return f"%{ord(found[0]):02X}"


def _mentions(passage: Passage, name: Name, longer: set[str], sources: Sources) -> Iterator[Place]:
    """Not where it is part of a `longer` name. Where it may be a keyword, it is not ticked."""
    found = [*quotations(passage, *name), *mentions(passage, Sought(name.old), name.new)]
    found += mentions(passage, Sought(plural_of(name.old)), plural_of(name.new))
    text = passage.text
    covered = [
        each.span()
        for other in longer
        for each in re.finditer(r"\s+".join(map(re.escape, other.split())), text)
    ]
    is_in_doubt = name.old in sources.game.keywords or passage.path[0] in (
        "terms",
        "decks",
        "title",
    )
    for place in found:
        if not any(start <= place.start and place.end <= end for start, end in covered):
            yield place._replace(choice=False) if is_in_doubt else place
