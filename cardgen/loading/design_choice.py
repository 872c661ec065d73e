"""Which design suits a bare file, by what its cards hold."""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import median

from cardgen.base.findings import Problem
from cardgen.loading.roles import plain_name
from cardgen.model.game import Card, Deck
from cardgen.source.bitmap_files import bitmap_in
from cardgen.source.folder import Folder
from cardgen.source.nearby import NearbyPictures

_OF_FANTASY = re.compile(
    r"(?i)\b(mana|spell|magic|creature|monster|dragon|goblin|orc|elf|dwarf|wizard|knight|hero|sword"
    r"|quest|dungeon|potion|curse|undead|beast|demon|summon|treasure|king|queen|armou?r|minion"
    r"|zauber|kreatur|monstre|sortil[eè]ge|magie|criatura|hechizo)(e?s)?\b"
)
_OF_PROMPTS = re.compile(r"[?？]|___")
_CARDS_LOOKED_AT = 200
_PICTURES_LOOKED_AT = 3
# In characters. More would cover the art, or crowd a frame.
_BRIEF = 140
_MOST_IN_A_FRAME = 380
# The share of the cards that must speak of such things.
_SHARE_OF_FANTASY = 0.2
# In pixels: about 200 to the inch on a poker card.
_SHARP_ENOUGH = 650
_MANY_STATS = 2


def design_for(decks: Iterable[Deck], folder: Folder) -> str:
    """One for the whole game: that which suits most of its cards."""
    votes: Counter[str] = Counter()
    nearby = NearbyPictures(folder)
    for deck in decks:
        if deck.cards:
            votes[_design_of(deck, folder, nearby)] += len(deck.cards)
    return max(votes, key=votes.__getitem__, default="clean")


def _design_of(deck: Deck, folder: Folder, nearby: NearbyPictures) -> str:
    cards, roles = deck.cards[:_CARDS_LOOKED_AT], Counter(deck.field_roles.values())
    length = median(len(_words(card, deck, "text", "fact", "flavor", "lead")) for card in cards)
    has_numbers = bool(roles["cost"] or roles["rank"] or roles["stat"])
    has_suits = roles["suit"] or roles["color"] or plain_name(deck.header("type")) == "suit"
    is_ranked = roles["rank"] and (has_suits or not roles["name"])
    if length < _BRIEF * 1.5 and _has_art_for_a_whole_card(deck, folder, nearby):
        return "full-art"
    if length < _BRIEF and (is_ranked or (has_numbers and not roles["name"] and not length)):
        return "playing-card"
    is_plain = not (has_numbers or roles["fact"] or (roles["art"] and roles["name"]))
    if is_plain and not (roles["name"] and length):
        return "party"
    themed = sum(bool(_OF_FANTASY.search(_words(c, deck, "name", "type", "text"))) for c in cards)
    if themed >= _SHARE_OF_FANTASY * len(cards) and length < _MOST_IN_A_FRAME:
        return "fantasy"
    asking = sum(bool(_OF_PROMPTS.search(_words(card, deck, "text"))) for card in cards)
    if is_plain and asking * 2 > len(cards):
        return "party"
    return "banner" if roles["stat"] >= _MANY_STATS else "clean"


def _words(card: Card, deck: Deck, *roles: str) -> str:
    fields = (field for field, role in deck.field_roles.items() if role in roles)
    return " ".join(str(card.exposed[field]) for field in fields if card.exposed[field])


def _has_art_for_a_whole_card(deck: Deck, folder: Folder, nearby: NearbyPictures) -> bool:
    """Whether most cards have a sharp, opaque picture that stands as the card does."""
    cards = deck.cards[:_CARDS_LOOKED_AT]
    named = nearby.named_after(frozenset(card.name for card in cards)) if deck.takes_art else {}
    given = ([*nearby.like(_words(c, deck, "art") or "?"), named.get(c.name)] for c in cards)
    files = [own[0] for own in given if own[0]]
    if len(files) * 2 <= len(cards):
        return False
    try:
        pictures = [bitmap_in(folder, file) for file in files[:_PICTURES_LOOKED_AT]]
    except Problem:
        return False
    is_upright = deck.size.height >= deck.size.width
    return all(
        not art.is_see_through
        and max(art.width, art.height) >= _SHARP_ENOUGH
        and (art.height >= art.width * 1.1) == is_upright
        for art in pictures
    )
