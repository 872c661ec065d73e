"""Moving and showing cards."""

from cardgen.play.language.building import cards
from cardgen.play.language.building.control import another_player
from cardgen.play.language.building.zone_parts import parts_of
from cardgen.play.language.reading.expressions import read_parts
from cardgen.play.language.reading.steps import WrittenStep, verb
from cardgen.play.language.tree.kinds import CARD, NUMBER, PLAYER, ZONE
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import BlankCards

_FROM = "A zone, which is otherwise `deck`"
_TO = "A zone, which is otherwise `hand`"


@verb(
    "move",
    {
        "to!": "A zone, on top of which they go",
        "under": "With `true`, they go beneath",
        "after": "A card there, just after which they go",
    },
)
def move(step: WrittenStep) -> Step:
    """Moves a card, several cards, or all that a zone holds."""
    to = step.value("to")
    if not parts_of(to):
        to = step.one("to", ZONE)
    moved = step.several("move", CARD)
    return cards.move(step.scope, moved, to, step.optional("under"), step.optional("after", CARD))


@verb("blank_out")
def blank_out(step: WrittenStep) -> Step:
    """Takes away a card's keywords, effects and changes to its fields, until it leaves play."""
    return BlankCards(step.span, step.several("blank_out", CARD))


def _zones(step: WrittenStep) -> tuple[Expr, Expr]:
    return step.one("from", ZONE, "deck"), step.one("to", ZONE, "hand")


@verb("draw", {"from": _FROM, "to": _TO, "named": "A name for the list of cards that were drawn"})
def draw(step: WrittenStep) -> Step:
    """Moves so many cards from the top of a zone, which refills if it runs out."""
    source, to = _zones(step)
    count = step.one("draw", NUMBER)
    name = step.word("named") if step.has("named") else None
    return cards.draw(step.scope, count, source, to, name)


@verb("deal", {"from": _FROM, "to": "A zone that each player has, which is otherwise `hand`"})
def deal(step: WrittenStep) -> Step:
    """Gives so many cards to each player. `deal: all` shares them all out."""
    count = None if step.word("deal") == "all" else step.one("deal", NUMBER)
    player, inner = another_player(step.scope)
    return cards.deal(step.scope, count, player, *_zones(step.within(inner)))


@verb("shuffle")
def shuffle(step: WrittenStep) -> Step:
    """Shuffles a zone."""
    return cards.shuffle(step.scope, step.one("shuffle", ZONE))


@verb("show", {"to": "A player or several, who are otherwise everyone"})
def show(step: WrittenStep) -> Step:
    """Lets players see cards, which stay where they are."""
    shown = step.several("show", CARD)
    return cards.show(step.scope, shown, step.several("to", PLAYER, "everyone"))


@verb("say", {"to": "A player or several, who are otherwise everyone"})
def say(step: WrittenStep) -> Step:
    """Adds a line to the transcript. It may have `{{ }}` in it."""
    parts = read_parts(step["say"], step.scope)
    return cards.say(step.scope, parts, step.several("to", PLAYER, "everyone"))
