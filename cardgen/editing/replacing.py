"""Find and replace, in all the words that a game prints."""

import re
from collections.abc import Iterator

from cardgen.base.findings import UsageError
from cardgen.editing.renaming.cards import places_naming
from cardgen.editing.renaming.code import quotations
from cardgen.editing.renaming.mentions import mentions
from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.words import Sought, occurrences

_PRINTED = (
    *("cards", "rules", "template", "keywords", "effects", "terms", "tables", "decks"),
    *("title", "subtitle", "credits"),
)
_MOST_PLACES = 5000
_FIXED = {
    Kind.CHOICE: "It is one of the field's fixed choices.",
    Kind.CARD: "It names another card, and follows when that card is renamed.",
    Kind.KEYWORD: "It is a keyword, which is renamed under Decks.",
}


def replaced(sources: Sources, sought: Sought, new: str) -> Plan:
    if not sought.text or re.search(r"[\0-\x08\n-\x1f]", sought.text + new):
        raise UsageError("type the text to find, on one line")
    places: list[Place] = []
    for passage in sources.passages:
        if passage.path[0] in _PRINTED and sources.is_the_games(passage.file):
            places += _places(passage, sought, new, sources)
        if len(places) > _MOST_PLACES:
            raise UsageError(f"that is found in over {_MOST_PLACES:,} places; type more of it")
    notes = []
    if places and any(passage.is_translated for passage in sources.passages):
        notes.append("Translations are not changed. Those of these texts will need looking over.")
    return Plan(sources, f'Replace "{sought.text}" with "{new}"', places, notes)


def _places(passage: Passage, sought: Sought, new: str, sources: Sources) -> Iterator[Place]:
    if passage.kind in _FIXED:
        for place in occurrences(passage, sought, new):
            yield place.refused(_FIXED[passage.kind])
        return
    found = list(mentions(passage, sought, new))
    if found and passage.kind is Kind.OWN_NAME and _is_referred_to(passage, sources):
        found = [p.refused("Other places name this card, so rename it under Cards.") for p in found]
    yield from found
    for place in quotations(passage, sought.text, new):
        yield place.refused("It is in an expression, so it is changed by hand.")


def _is_referred_to(name: Passage, sources: Sources) -> bool:
    cards = (card for card in sources.game.cards if sources.cards.name_of(card) is name)
    return any(p.choice is None for card in cards for p in places_naming(sources, card, "…"))
