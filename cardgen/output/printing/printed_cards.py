"""The cards that a person has on paper, and those that the game now needs beyond them."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.base.findings import Findings
from cardgen.base.ledger import SINGLE_FILES, publish
from cardgen.base.record import digest_of
from cardgen.graphics.fingerprint import fingerprint
from cardgen.layout.faces import SIDES, Faces
from cardgen.model.game import Card, Game
from cardgen.model.results import Progress

PRINTED_CARDS = "printed-cards.json"
_FORMAT = 1


class Copies(NamedTuple):
    """So many of one card. Two with the same `look` print alike, whatever their names."""

    deck: str
    name: str
    look: str
    copies: int


class Reprint(NamedTuple):
    """`card` is an index among the wanted ones."""

    card: int
    copies: int
    reason: Literal["new", "changed", "more copies"]


def copies_of(game: Game, cards: Sequence[Card], progress: Progress | None = None) -> list[Copies]:
    """Stamps are left out, as in errata, so that a new version number reprints nothing."""
    faces, found = Faces(game, Findings(), draft=True, stamps=False), list[Copies]()
    for card in cards:
        deck = game.decks[card.deck]
        cut = repr((deck.size, deck.shape, deck.net, deck.kind)).encode()
        look = digest_of(cut + b"".join(fingerprint(faces.face(card, side)) for side in SIDES))
        found.append(Copies(card.deck, card.name, look, card.count))
        if progress:
            progress(len(found), len(cards))
    return found


def _by_look(cards: Iterable[Copies]) -> Counter[str]:
    totals = Counter[str]()
    for each in cards:
        totals[each.look] += each.copies
    return totals


def reprints(held: Sequence[Copies], wanted: Sequence[Copies]) -> list[Reprint]:
    spare, names = _by_look(held), {(each.deck, each.name) for each in held}
    found = []
    for index, card in enumerate(wanted):
        is_held = card.look in spare
        taken = min(spare[card.look], card.copies)
        if is_held:
            spare[card.look] -= taken
        if taken == card.copies:
            continue
        if is_held:
            found.append(Reprint(index, card.copies - taken, "more copies"))
        else:
            is_known = (card.deck, card.name) in names
            found.append(Reprint(index, card.copies, "changed" if is_known else "new"))
    return found


def left_over(held: Sequence[Copies], wanted: Sequence[Copies]) -> list[Copies]:
    """What is to be taken out of the decks, beyond the old copies of a card that has changed."""
    extra = _by_look(held) - _by_look(wanted)
    looks, names = _by_look(wanted), {(each.deck, each.name) for each in wanted if each.copies}
    found = []
    for card in held:
        copies = min(extra[card.look], card.copies)
        extra[card.look] -= copies
        if copies and (card.look in looks or (card.deck, card.name) not in names):
            found.append(card._replace(copies=copies))
    return found


def with_whole_decks(
    held: Sequence[Copies], printed: Sequence[Copies], decks: Collection[str]
) -> list[Copies]:
    """After these `decks`, or with none the whole game, have been brought up to date."""
    kept = [each for each in held if decks and each.deck not in decks]
    return [*kept, *(each for each in printed if each.copies)]


def with_some_cards(
    held: Sequence[Copies], printed: Sequence[Copies], namesakes: Sequence[Copies]
) -> list[Copies]:
    """A printed card takes the place of its old copies, but not of another card of its name."""
    names, looks = {(each.deck, each.name) for each in printed}, _by_look(namesakes)
    kept = [each for each in held if (each.deck, each.name) not in names or each.look in looks]
    return [*kept, *(printed[i]._replace(copies=n) for i, n, _ in reprints(kept, printed))]


def read_printed(folder: Path) -> list[Copies] | None:
    """None if nothing has been printed, or if the record is not one that can be trusted."""
    try:
        record = json.loads((folder / PRINTED_CARDS).read_bytes())
        cards = [Copies(**each) for each in record["cards"]]
        is_sound = all(tuple(map(type, each)) == (str, str, str, int) for each in cards)
        return cards if cards and is_sound and record["format"] == _FORMAT else None
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None


def write_printed(folder: Path, cards: Sequence[Copies]) -> None:
    record = {"format": _FORMAT, "cards": [each._asdict() for each in cards]}
    publish(folder, SINGLE_FILES, [(PRINTED_CARDS, f"{json.dumps(record)}\n".encode())])
