"""Removing a deck, a field, a back or an accepted word. Files of cards and templates are kept."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.base.findings import UsageError
from cardgen.editing.renaming import cards, decks
from cardgen.editing.renaming.fields import FieldUses
from cardgen.editing.renaming.mentions import Name, require_its_own
from cardgen.editing.renaming.passages import Kind, Passage, Place, YamlScalar, YamlStep
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.settings import setting
from cardgen.editing.renaming.sources import GamePath, Sources
from cardgen.editing.yaml_text import Path as Steps
from cardgen.editing.yaml_text import YamlText
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.description.verdicts import SECTION
from cardgen.model.game import Deck

_STILL = "This still names it."
# For places that are only listed.
_NO_NAME = "…"


def deck_removed(sources: Sources, deck: Deck) -> Plan:
    if len(sources.game.decks) < 2:
        raise UsageError("a game needs at least one deck")
    require_its_own(sources, Kind.DECK, deck.id, ("decks", deck.id))
    named = list(decks.places_naming(sources, Name(deck.id, _NO_NAME)))
    # Translations and expansions have someone's work in them, and are left whole.
    own = [
        place
        for place in named
        if _is_a_key(place) and sources.sections.get(place.passage.file) in ((), ("check",))
    ]
    places = [_removal(place.passage) for place in own]
    named = [place for place in named if place not in own]
    named += (
        place for card in deck.cards for place in cards.places_naming(sources, card, _NO_NAME)
    )
    # What belongs to the deck goes with it.
    places += _left(place for place in named if place.passage.deck != deck.id)
    files = {Path(card.source.span.file).resolve() for card in deck.cards}
    notes = ["Its card files and templates stay in the game's folder."]
    if sources.game_file in files:
        notes.append("Its cards are written in game.yaml, and go with it. Undo brings them back.")
    return Plan(sources, f"Remove the deck {deck.title}", places, notes)


def field_removed(sources: Sources, deck: Deck, field: str) -> Plan:
    """Its column stays in the card file, and the deck is told to skip it."""
    if field in CARD_FIELDS or field not in deck.fields:
        raise UsageError("only a field that the game declares can be removed")
    require_its_own(sources, Kind.FIELD, field, ("decks", deck.id, "fields", field))
    places, named, notes = [], [], []
    for place in FieldUses(sources, field).places(_NO_NAME, _NO_NAME, set()):
        path, is_of_this_deck = place.passage.path, place.passage.deck == deck.id
        if is_of_this_deck and _is_a_key(place):
            places.append(_removal(place.passage))
        elif place.passage.kind is not Kind.HEADER and (is_of_this_deck or path[0] != "decks"):
            named.append(place)
    files = {Path(c.source.span.file).resolve() for c in deck.cards if c.is_given(field)}
    # A sheet's headings are no column.
    if files - {sources.game_file} and deck.header(field) != SECTION:
        header, path = deck.header(field), ("decks", deck.id, "read", "skip")
        shown = Name("", f"skip: {header}")
        places.append(setting(sources, path, shown, lambda text, steps: text.insert(steps, header)))
        notes.append(
            "Its values stay in the card file, unread. Adding the field again brings them back."
        )
    if sources.game_file in files:
        notes.append("Its values in game.yaml go with it. Undo brings them back.")
    return Plan(sources, f"Remove the field {field}", [*places, *_left(named)], notes)


def back_removed(sources: Sources, deck: Deck) -> Plan:
    path = ("decks", deck.id, "back")
    own = [passage for passage in sources.passages if passage.path == path]
    if not own or any(passage.locked for passage in own):
        raise UsageError("its back is the base game's" if own else "this deck has no back")
    places = [_removal(passage) for passage in own if passage.file == sources.game_file]
    shown = (
        place
        for place in decks.places_naming(sources, Name(deck.id, _NO_NAME))
        if place.passage.text.endswith(("back:", "pile:"), 0, place.start)
    )
    notes = (
        ["Its template stays in the game's folder."]
        if sources.game.folder.has(f"templates/{deck.back}.yaml")
        else []
    )
    return Plan(sources, f"Remove the back of {deck.title}", [*places, *_left(shown)], notes)


def word_removed(sources: Sources, word: str) -> Plan:
    def remove(text: YamlText, steps: GamePath) -> None:
        words = text.get(steps)
        if word not in (words if isinstance(words, list) else [words]):
            raise UsageError(f'"{word}" is not among this game\'s own accepted words')
        remove_setting(text, (*steps, words.index(word)) if isinstance(words, list) else steps)

    place = setting(sources, ("check", "words"), Name(word, ""), remove)
    return Plan(sources, f"Stop accepting {word}", [place])


def remove_setting(text: YamlText, steps: Steps) -> None:
    """With any mapping or list that is left empty, unless that is a deck or a card."""
    holder = text.get(steps[:-1])
    is_alone = isinstance(holder, dict | list) and len(holder) == 1
    is_needed = len(steps) == 1 or isinstance(steps[-2], int) or steps[:-2] == ("decks",)
    if is_alone and not is_needed:
        remove_setting(text, steps[:-1])
    else:
        text.remove(steps)


def _is_a_key(place: Place) -> bool:
    address = place.passage.address
    return isinstance(address, YamlScalar) and address.is_key and not place.locked


def _removal(passage: Passage) -> Place:
    address = passage.address
    assert isinstance(address, YamlScalar)
    step = YamlStep(lambda text: remove_setting(text, address.steps))
    return replace(passage, address=step).whole("")


def _left(places: Iterable[Place]) -> Iterator[Place]:
    return (place._replace(locked=_STILL) for place in places if place.choice is not False)
