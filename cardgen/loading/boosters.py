"""Booster packs, drawn slot by slot from a seed."""

import re
from random import Random

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, UsageError, unknown
from cardgen.expressions import to_text
from cardgen.model.card_values import values_of
from cardgen.model.conditions import cards_where
from cardgen.model.game import Card, Game
from cardgen.source.nodes import Node, Scalar, as_mapping, items_of, text_of
from cardgen.source.records import Field, RecordReader, declared
from cardgen.text.english import plural_of

SLOT_KEYS = declared(
    Field("count", "integer", default=1, minimum=1, maximum=limits.COPIES),
    Field("where", "text", required=True),
)
_SLOT = re.compile(r"\s*(\d{1,4})x?\s+(.+?)\s*")
# How many cards it gives, and from which.
Slot = tuple[int, set[Card]]


def packs_of(booster: str, packs: int, seed: int, game: Game, cards: list[Card]) -> list[Card]:
    """Pack after pack. A card's count is its weight, and no pack has it twice if it need not."""
    slots, rng, drawn = _slots(booster, game), Random(seed), list[Card]()
    if packs * sum(count for count, _ in slots) > limits.CARDS:
        raise UsageError(limits.exceeded("that", limits.CARDS, "cards").message)
    pools = [
        (count, [card for card in cards if card in own and card.count]) for count, own in slots
    ]
    if not all(pool for _, pool in pools):
        raise UsageError("no card that was chosen fits one of the booster's slots")
    for _ in range(packs):
        pack: dict[Card, None] = {}
        for pool in (pool for count, pool in pools for _ in range(count)):
            fresh = [card for card in pool if card not in pack] or pool
            drawn += rng.choices(fresh, [card.count for card in fresh])
            pack[drawn[-1]] = None
    return drawn


def _slots(booster: str, game: Game) -> list[Slot]:
    findings = Findings()
    named = as_mapping(as_mapping(game.source, findings).given("boosters"), findings).values
    try:
        if booster not in named and not _SLOT.match(booster):
            raise unknown("booster", booster, named, "", 'write its slots, like "7 common, 1 rare"')
        if booster not in named:
            return _by_rarity(booster, game)
    except Problem as problem:
        raise UsageError(str(problem)) from None
    slots = [slot for node in items_of(named[booster]) for slot in _declared(node, game, findings)]
    findings.raise_errors()
    return slots


def _declared(node: Node, game: Game, findings: Findings) -> list[Slot]:
    try:
        if isinstance(node, Scalar):
            return _by_rarity(text_of(node), game)
        values = RecordReader().record(as_mapping(node, findings), SLOT_KEYS, findings, "key")
        return [(values["count"], cards_where(values["where"] or "true", game))]
    except Problem as problem:
        findings.add(problem, node.span)
        return []


def _by_rarity(text: str, game: Game) -> list[Slot]:
    """As in "7 common, 1 rare or mythic"."""
    rarities: dict[str, set[Card]] = {}
    for each in (each for deck in game.decks.values() for each in values_of(deck, game)):
        if rarity := to_text(each.exposed.get("rarity")).casefold():
            rarities.setdefault(rarity, set()).add(each.card)
    slots = []
    by_plural = {form: own for own in rarities for form in (plural_of(own), f"{own}s")}
    for part in text.split(","):
        if not (slot := _SLOT.fullmatch(part)):
            raise Problem(
                "wrong-type", f'cannot read the slot "{part.strip()}"', 'write it like "7 common"'
            )
        words = re.split(r"\s+or\s+|/", slot[2].casefold())
        words = [word if word in rarities else by_plural.get(word, word) for word in words]
        for word in words:
            if word not in rarities:
                hint = None if rarities else 'add a column "rarity"'
                raise unknown("rarity", word, rarities, "unknown-value", hint)
        slots.append((int(slot[1]), set[Card]().union(*(rarities[word] for word in words))))
    return slots
