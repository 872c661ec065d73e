"""A table that is set out by hand, on which to play one card and see what it changes."""

import csv
import io
import re
import tempfile
from functools import cache
from pathlib import Path

import pytest
from support import write
from written import kit_game, offered, said, started

from cardgen import api

# Each player starts with all the cards. `lies` says where one of them keeps it, as in "2 board".
# Of those that have "maybe" after that, only the one that is chosen first is used.
_DUEL = """
extends: duel
zones:
  deck: {shuffled: false}
  unused:
setup:
  - each_player:
      - move: deck | where(it.lies != me.seat ~ ' deck')
        to: unused
      - {move: unused | where(it.owner == me and it.lies == me.seat ~ ' board'), to: board}
      - {move: unused | where(it.owner == me and it.lies == me.seat ~ ' hand'), to: hand}
      - {move: unused | where(it.owner == me and it.lies == me.seat ~ ' discard'), to: discard}
      - choose: card in unused if card.owner == me and card.lies == me.seat ~ ' hand maybe'
        do: [{move: card, to: hand}]
      - choose: card in unused if card.owner == me and card.lies == me.seat ~ ' board maybe'
        do: [{move: card, to: board}]
phases:
  main:
    - any_number_of: [look, play, attack, attack_with_hero, go_to_battle, use_card, spend_coin]
actions:
  look:
    do:
      - for: card in players.board + players.weapon_slot
        do:
          - say: >-
              {{ card.name }}={{ card.strength }}/{{ card.toughness }}
              {{ 'guard' if card.guard else '' }} {{ 'frozen' if card.frozen else '' }}
              {{ 'shield' if card.shield else '' }} {{ 'flying' if card.flying else '' }}
      - for: card in players.hand if card.cost != card.price
        do: [say: "{{ card.name }}=cost {{ card.cost }}"]
"""
_DUEL_CARDS = [
    ("Wolf", "creature", 2, 2, 2, "Beast", "1 board"),
    ("Squire", "creature", 1, 1, 3, "", "1 board"),
    ("Ogre", "creature", 5, 4, 5, "", "2 board"),
    ("Rat", "creature", 1, 1, 1, "Beast", "2 board"),
    ("Imp", "creature", 3, 3, 2, "Demon", "2 board"),
    ("Hawk", "creature", 3, 1, 1, "Beast", "1 hand"),
    ("Plot", "spell", 1, "", "", "", "2 hand"),
    ("Ghost", "creature", 2, 3, 1, "", "1 discard"),
    ("Acorn", "creature", 4, 0, 4, "", "1 deck"),
    ("Birch", "spell", 1, "", "", "", "1 deck"),
    ("Cedar", "spell", 6, "", "", "", "1 deck"),
    ("Spark", "spell", 2, "", "", "", "1 deck"),
    *((name, "spell", 9, "", "", "", "2 deck") for name in ("Dune", "Esker", "Fjord")),
]

_DECKBUILDER = """
extends: deckbuilder
zones:
  deck: {shuffled: false, starts_with: 0}
  supply: {starts_with: 0 if card.lies else card.count}
  unused: {starts_with: 1 if card.lies else 0}
setup:
  - each_player:
      - {move: unused | where(it.lies == me.seat ~ ' deck'), to: deck}
      - {move: unused | where(it.lies == me.seat ~ ' hand'), to: hand}
      - {move: unused | where(it.lies == me.seat ~ ' discard'), to: discard}
      - {move: unused | where(it.lies == me.seat ~ ' played'), to: played}
      - choose: card in unused if card.lies == me.seat ~ ' hand maybe'
        do: [{move: card, to: hand}]
phases:
  act: [any_number_of: [look, play, use_card]]
  buy: [any_number_of: [look, buy, use_card], {do: spend_combat, if: attack_power}]
actions:
  look:
    do: [{for: player in players, do: [say: "score {{ player.seat }}={{ player.score }}"]}]
"""
_DECKBUILDER_CARDS = [
    ("Penny", "treasure", 0, 1, "", ""),
    ("Mark", "treasure", 3, 2, "", ""),
    ("Crown", "treasure", 6, 3, "", ""),
    ("Farm", "victory", 5, "", 3, ""),
    ("Manor", "victory", 8, "", 6, ""),
    ("Blight", "curse", 0, "", -1, ""),
    ("Groat", "treasure", 2, 1, "", "1 hand"),
    ("Hut", "victory", 2, "", 1, "1 hand"),
    ("Attic", "victory", 2, "", 1, "1 deck"),
    ("Bead", "treasure", 3, 2, "", "1 deck"),
    ("Cart", "action", 4, "", "", "1 deck"),
    ("Relic", "treasure", 5, 1, "", "1 discard"),
    *((name, "victory", 2, "", 1, "2 hand") for name in ("Lane", "Moor", "Nook")),
    ("Opal", "treasure", 3, 2, "", "2 hand"),
    ("Pearl", "treasure", 4, 1, "", "2 deck"),
    ("Quay", "victory", 2, "", 1, "2 deck"),
]
_OWNERS = {None: "", 0: "my ", 1: "their "}
_MARKS = re.compile(r"seat \d's | \([^()]*\)")
_UNWATCHED = ("unused", "supply")
# The card that is tried goes through these zones whatever it says, so it is not listed in them.
TRIAL, _ITS_WAY = "Trial", ("hand", "played", "discard")


class Arranged:
    """Its moves are named by any part of their words."""

    def __init__(self, game, number=1, chosen=None):
        self.game = game
        self.understanding = api.understanding_of(game, False)
        unread = [(each.text, each.explanation) for each in self.understanding.unread]
        assert not unread, unread
        self.state = started(game, number, viewers=(None, 0, 1))
        if chosen is not None:
            self.state.apply(chosen)
        self._before = self.now
        for seat in (0, 1):
            said(self.state, seat)

    @property
    def offered(self):
        return [move for move in self._moves if move != "look"]

    @property
    def _moves(self):
        return [_MARKS.sub("", move) for move in offered(self.state)]

    def make(self, *moves):
        for move in moves:
            fitting = [at for at, own in enumerate(self._moves) if move in own]
            assert fitting, f"{move} is not among {self.offered}"
            self.state.apply(fitting[0])
            self.state.check_invariants()
        return self

    def play(self, *moves):
        return self.make(f"play {TRIAL}", *moves)

    def names_in(self, name, owner):
        seen, cards = self.state.observe(None), self.state.rules.cards
        [view] = (
            view
            for zone, view in zip(seen.zones, seen.views, strict=True)
            if (zone.name, zone.owner) == (name, owner)
        )
        return [cards[each].name for each in view.cards]

    @property
    def now(self):
        said(self.state)
        lines = (" ".join(line.split()) for line in said(self.make("look").state))
        table = dict(line.split("=") for line in lines if "=" in line)
        seen = self.state.observe(None)
        for zone in seen.zones:
            if zone.name not in _UNWATCHED:
                names = self.names_in(zone.name, zone.owner)
                shown = (own for own in names if own != TRIAL or zone.name not in _ITS_WAY)
                table[_OWNERS[zone.owner] + zone.name] = " ".join(shown)
        for owner, word in _OWNERS.items():
            table |= {word + name: value for name, value in seen.counters_of(owner).items()}
        return table

    def changes(self):
        """Since it was last asked. Cards that have left play are seen to go from their zones."""
        before, self._before = self._before, self.now
        return {key: value for key, value in self._before.items() if before.get(key) != value}


def sheet_of(*rows):
    csv.writer(sheet := io.StringIO()).writerows(rows)
    return sheet.getvalue()


def _game(folder, rules, rows, parameters):
    path = write(folder, {"rules.yaml": rules}) / "rules.yaml"
    return kit_game(folder, str(path), sheet_of(*rows), **parameters)


def duel(folder, *cards, **parameters):
    return Arranged(duel_game(folder, *cards, **parameters))


def deckbuilder(folder, *cards, **parameters):
    return Arranged(deckbuilder_game(folder, *cards, **parameters))


def duel_game(folder, *cards, **parameters):
    """Each card is its name, type, text and where it lies. It is a free 2/2, if it is no spell."""
    header = "name", "type", "cost", "attack", "health", "tribe", "lies", "text", "price"
    own = (
        (name, kind, 0, *(("", "") if kind == "spell" else (2, 2)), "", lies, text, 0)
        for name, kind, text, lies in cards
    )
    rows = header, *((*row, "", row[2]) for row in _DUEL_CARDS), *own
    return _game(folder, _DUEL, rows, {"starting_mana": 5} | parameters)


def deckbuilder_game(folder, *cards, **parameters):
    """Each card is its name, type, text and where it lies, and perhaps its faction."""
    header = "name", "type", "cost", "coins", "points", "lies", "count", "start", "text"
    own = (
        (name, kind, 4, "", "", lies, 8, 0, text, *(faction or [""]), 3 if "ase" in kind else "")
        for name, kind, text, lies, *faction in cards
    )
    usual = ((*row, 8, 0, "", "", "") for row in _DECKBUILDER_CARDS)
    rows = (*header, "faction", "defense"), *usual, *own
    return _game(folder, _DECKBUILDER, rows, parameters)


def after_a_spell(folder, text, *moves):
    return duel(folder, (TRIAL, "spell", text, "1 hand")).make("play Trial", *moves)


def after_an_action(folder, text, *moves):
    """The action that it takes to play it is given back."""
    table = deckbuilder(folder, (TRIAL, "action", f"+1 Action\n{text}", "1 hand"))
    return table.make("play Trial", *moves)


def trials(names, rows, text="{}", kind="spell", *, name=TRIAL, lies="1 hand", game_of=duel_game):
    """Parametrizes a test. Its `trial()` gives a new table, with a card that has the row's text.

    Each row's first value is put into `text`. The rows share one game, as compiling it takes far
    longer than playing it.
    """
    texts = list(dict.fromkeys(text.format(first) for first, *_ in rows))

    @cache
    def game():
        with tempfile.TemporaryDirectory() as folder:
            return game_of(Path(folder), *((name, kind, own, f"{lies} maybe") for own in texts))

    def case(first, *others):
        def trial(number=1):
            return Arranged(game(), number, texts.index(text.format(first)))

        return pytest.param(trial, *others, id=first)

    return pytest.mark.parametrize(("trial", *names), [case(*row) for row in rows])


def action_trials(names, rows):
    """In a deckbuilder, as for `after_an_action`."""
    return trials(names, rows, "+1 Action\n{}", "action", game_of=deckbuilder_game)


def reading_of(game, name):
    """What a card is played as, and its unread sentences."""
    found = api.understanding_of(game, False)
    [card] = (card for card in game.cards if card.name == name)
    return found.readings.get(card, ""), [each for each in found.unread if each.card is card]
