"""The cards that each zone starts with."""

from collections import Counter
from random import Random

from cardgen.base import limits
from cardgen.play.breaches import Breach
from cardgen.play.contract import Deal, Decks
from cardgen.play.language.pieces import Face, Piece, Zone
from cardgen.play.language.program import Program
from cardgen.play.language.table import Table


def starting_cards(program: Program, players: int, decks: Decks) -> list[Counter[Face]]:
    """The copies for each zone of the table."""
    table = Table(program, Deal(players), Random(0))
    program.resets["game"](table)
    found = [_copies_for(zone, table, decks) for zone in table.zones]
    if sum(sum(copies.values()) for copies in found) > limits.PIECES:
        raise Breach(limits.exceeded("the table", limits.PIECES, "cards").message)
    return found


def _copies_for(zone: Zone, table: Table, decks: Decks) -> Counter[Face]:
    starts_with = table.program.starts.get(zone.name)
    if starts_with is None:
        return Counter()
    listed = dict(decks[zone.owner.index % len(decks)]) if decks and zone.owner else None
    copies = {}
    for face in table.program.faces:
        if (
            zone.part is not None
            and face.values.get(zone.declared.options["for_each"]) != zone.part
        ):
            continue
        table.fuel = limits.STEPS
        count = starts_with(table, zone.owner or table.active, Piece(face, zone))
        if count and listed is not None:
            count = listed.get(face.id, 0)
        copies[face] = face.card.count if count is True else int(count)
    copies = {face: count for face, count in copies.items() if count > 0}
    if zone.declared.starts_with_all and listed is None:
        # Nobody shuffles tokens or a board in with cards. A game of tiles alone keeps its tiles.
        cards = {
            face: n for face, n in copies.items() if face.card.deck in table.program.card_decks
        }
        return Counter(cards or copies)
    return Counter(copies)
