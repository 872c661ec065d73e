"""Choosing which cards to print, and how many of each."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase

from cardgen.base import limits
from cardgen.base.advice import advice
from cardgen.base.findings import UsageError, nearest, require_known
from cardgen.expressions import to_text
from cardgen.model.game import Card, Game
from cardgen.model.references import names_of
from cardgen.text.card_text import printed


@dataclass(frozen=True, slots=True, kw_only=True)
class Selection:
    """Each of `only` is a name or an id, perhaps with * in it, or FIELD=VALUE. A card needs one.

    `picked` gives the very cards, each with its copies.
    """

    decks: Collection[str] = ()
    only: Collection[str] = ()
    picked: Mapping[Card, int] | None = None
    new: bool = False
    copies: int | None = None
    where: str | None = None
    lists: Collection[str] = ()
    sort: Collection[str] = ()
    booster: str | None = None
    packs: int = 1
    seed: int = 1

    @property
    def picks_cards(self) -> bool:
        narrows = self.only or self.new or self.where or self.lists or self.booster
        return bool(narrows) or self.picked is not None

    def cards(self, game: Game, other_parts: Collection[str] = ()) -> list[Card]:
        """By its decks, `only`, `picked` and `new` alone. loading/choosing.py does the rest."""
        for name in self.decks:
            require_known("deck", name, [*game.decks, *other_parts])
        if self.copies is not None and not 0 < self.copies <= limits.COPIES:
            raise UsageError(f"copies must be from 1 to {limits.COPIES:,}")
        if self.new and all(card.is_new for card in game.cards):
            raise UsageError(
                advice(
                    "--new is for an expansion, and this game extends no other",
                    "this game extends no other, so all of its cards are new",
                )
            )
        cards = [card for card in game.cards if not self.decks or card.deck in self.decks]
        cards = [card for card in cards if card.is_new or not self.new]
        if self.picked is not None:
            _check_picked(self.picked, game)
            cards = [card for card in cards if card in self.picked]
        if self.only:
            picked = {card for pattern in self.only for card in _matching(pattern, cards, game)}
            cards = [card for card in cards if card in picked]
        return cards

    def counts(self, game: Game, other_parts: Collection[str] = ()) -> dict[Card, int]:
        picked = self.picked or {}
        return {
            card: self.copies or picked.get(card, card.count)
            for card in self.cards(game, other_parts)
            if card.count or card in picked or (self.copies and self.only)
        }


def _check_picked(picked: Mapping[Card, int], game: Game) -> None:
    if not picked or not set(game.cards).issuperset(picked):
        raise UsageError("choose one or more of this game's cards")
    if not all(0 < copies <= limits.COPIES for copies in picked.values()):
        raise UsageError(f"copies must be from 1 to {limits.COPIES:,}")


def _matching(pattern: str, cards: list[Card], game: Game) -> list[Card]:
    def values(card: Card, keys: Collection[str]) -> list[str]:
        deck = game.decks[card.deck]
        named = (
            v
            for k, v in card.fields.items()
            if {k.casefold(), deck.header(k).casefold()} & set(keys)
        )
        texts: list[str] = []
        for value in named:
            items = value if isinstance(value, tuple) else (value,)
            texts += (form for text in map(to_text, items) for form in (text, printed(text)))
        return texts + names_of(card) if "name" in keys else texts

    field, is_field, wanted = pattern.partition("=")
    searches = [(["name", "id"], pattern)]
    if is_field:
        searches.append(([field.strip().casefold()], wanted.strip()))
    for keys, text in searches:
        plain = text.casefold()
        found = [
            c
            for c in cards
            if any(
                v.casefold() == plain or fnmatchcase(v.casefold(), plain) for v in values(c, keys)
            )
        ]
        if found:
            return found
    meant = nearest(
        text, list(dict.fromkeys(value for card in cards for value in values(card, keys)))
    )
    hint = f'; did you mean "{meant}"?' if meant and not text.isdecimal() else ""
    hint = advice("; give --only once for each card") if "," in pattern else hint
    raise UsageError(f'no card matches "{pattern}"{hint}')
