"""Steps that move and show cards."""

from cardgen.play.language.building import zone_parts
from cardgen.play.language.building.conversions import as_kind, as_several, as_whole
from cardgen.play.language.building.lookup import attribute
from cardgen.play.language.building.names import CARDS
from cardgen.play.language.building.operations import text
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import Variable
from cardgen.play.language.tree.kinds import CARD, PLAYER, ZONE
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import (
    DealCards,
    DrawCards,
    ForEach,
    MoveCards,
    Say,
    ShowCards,
    ShuffleZone,
    Taking,
)


def move(
    scope: Scope, cards: Expr, to: Expr, is_under: Expr | None = None, after: Expr | None = None
) -> Step:
    """In a zone with a part for each value, each card goes to its own."""
    if parts := zone_parts.parts_of(to):
        card, inner = scope.bind("", CARD)
        own = zone_parts.part(parts, attribute(inner, card, parts.kind.column))
        each = Taking(card, as_several(cards, CARD), None)
        return ForEach(scope.span, each, (move(inner, card, own, is_under, after),))
    return MoveCards(scope.span, as_kind(to, ZONE), as_several(cards, CARD), is_under, after)


def draw(scope: Scope, count: Expr, source: Expr, to: Expr, name: str | None = None) -> Step:
    """The steps after it know the list of cards by the `name`."""
    drawn = None if name is None else scope.bind(name, CARDS)[0]
    return DrawCards(scope.span, as_kind(source, ZONE), as_kind(to, ZONE), as_whole(count), drawn)


def deal(scope: Scope, count: Expr | None, player: Variable, source: Expr, to: Expr) -> Step:
    """The zones are built in the scope that knows the `player`."""
    zones = as_kind(source, ZONE), as_kind(to, ZONE)
    return DealCards(scope.span, as_whole(count) if count else None, player, *zones)


def shuffle(scope: Scope, zone: Expr) -> Step:
    return ShuffleZone(scope.span, as_kind(zone, ZONE))


def show(scope: Scope, cards: Expr, to: Expr) -> Step:
    return ShowCards(scope.span, as_several(cards, CARD), as_several(to, PLAYER))


def say(scope: Scope, parts: list[Expr], to: Expr) -> Step:
    return Say(scope.span, text(*parts), as_several(to, PLAYER))
