"""Editing the cards of a workbook, and seeing what became of it."""

import io
import zipfile

from sheets import saved

import cardgen
from cardgen.editing.card_edits import CardEdits, locked_fields, values_of


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert archive.testzip() is None
        return {name: archive.read(name) for name in archive.namelist()}


class Book:
    """Its edits all go through the game that was first read."""

    def __init__(self, folder, data, suffix=".xlsx", **reading):
        self.path, self.first, self.data = saved(folder, f"book{suffix}", data), data, data
        self.reading = cardgen.Reading(**reading)
        self.game = cardgen.load(self.path, reading=self.reading)
        self.deck = next(iter(self.game.decks.values()))

    def edits(self, name=None):
        card = next((card for card in self.game.cards if card.name == name), None)
        assert card or not name
        return CardEdits(self.game, self.game.decks[card.deck] if card else self.deck, card)

    def do(self, name, edit, *arguments):
        self.data = getattr(self.edits(name), edit)(self.data, *arguments)
        return self

    def change(self, card, **values):
        return self.do(card, "changed", values)

    def locked(self):
        return {card.name: why for card, why in locked_fields(self.game, self.deck).items()}

    def cards(self):
        """As they are read now."""
        self.path.write_bytes(self.data)
        game = cardgen.load(self.path, reading=self.reading)
        return [values_of(card, game.decks[card.deck]) for card in game.cards]

    def differs_only_by(self, part, old, new):
        expected = members(self.first)
        assert expected[part].count(old.encode()) == 1
        expected[part] = expected[part].replace(old.encode(), new.encode())
        assert list(members(self.data).items()) == list(expected.items())
