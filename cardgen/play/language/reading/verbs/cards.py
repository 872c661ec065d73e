"""Moving and showing cards."""

from cardgen.play.language.building import cards
from cardgen.play.language.building.control import another_player
from cardgen.play.language.building.zone_parts import parts_of
from cardgen.play.language.reading.expressions import read_parts
from cardgen.play.language.reading.steps import WrittenStep, verb
from cardgen.play.language.tree.kinds import CARD, NUMBER, PLAYER, ZONE
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import BlankCards

_FROM = "The zone that they come from. By default `deck`."
_TO = "The zone that they go to. By default `hand`."


@verb(
    "move",
    {
        "to!": "The zone, on top of which they go.",
        "under": "With `true`, they go to the bottom.",
        "after": "A card in that zone. They go just after it.",
    },
)
def move(step: WrittenStep) -> Step:
    """Moves a card, several cards, or all that a zone holds.

    - {move: hand, to: discard}
    - {move: market.top, to: deck, under: true}
    - {move: deck | top(2), to: market, after: market.first}
    """
    to = step.value("to")
    if not parts_of(to):
        to = step.one("to", ZONE)
    moved = step.several("move", CARD)
    return cards.move(step.scope, moved, to, step.optional("under"), step.optional("after", CARD))


@verb("blank_out")
def blank_out(step: WrittenStep) -> Step:
    """Takes away a card's keywords, effects and changes to its fields, until it leaves play.

    - blank_out: rival.board
    """
    return BlankCards(step.span, step.several("blank_out", CARD))


def _zones(step: WrittenStep) -> tuple[Expr, Expr]:
    return step.one("from", ZONE, "deck"), step.one("to", ZONE, "hand")


@verb(
    "draw", {"from": _FROM, "to": _TO, "named": "A name for the list of the cards that were drawn."}
)
def draw(step: WrittenStep) -> Step:
    """Moves this many cards from the top of a zone, which is refilled if it runs out.

    - draw: 1
    - {draw: 2, from: deck, to: market, named: new}
    - {change: gold, by: new | count(it.color == 'red')}
    """
    source, to = _zones(step)
    count = step.one("draw", NUMBER)
    name = step.word("named") if step.has("named") else None
    return cards.draw(step.scope, count, source, to, name)


@verb("deal", {"from": _FROM, "to": "A zone that each player has. By default `hand`."})
def deal(step: WrittenStep) -> Step:
    """Gives this many cards to each player. `deal: all` shares out all the cards.

    - deal: 2
    - {deal: 1, from: market, to: board}
    """
    count = None if step.word("deal") == "all" else step.one("deal", NUMBER)
    player, inner = another_player(step.scope)
    return cards.deal(step.scope, count, player, *_zones(step.within(inner)))


@verb("shuffle")
def shuffle(step: WrittenStep) -> Step:
    """Shuffles a zone.

    - shuffle: deck
    """
    return cards.shuffle(step.scope, step.one("shuffle", ZONE))


@verb("show", {"to": "A player, or several. By default, everyone."})
def show(step: WrittenStep) -> Step:
    """Lets players see cards, which stay where they are.

    - {show: deck | top(3), to: me}
    """
    shown = step.several("show", CARD)
    return cards.show(step.scope, shown, step.several("to", PLAYER, "everyone"))


@verb("say", {"to": "A player, or several. By default, everyone."})
def say(step: WrittenStep) -> Step:
    """Adds a line to the game's transcript. An expression goes in `{{ }}`.

    - {say: "The pot holds {{ pot }} gold.", to: rivals}
    """
    parts = read_parts(step["say"], step.scope)
    return cards.say(step.scope, parts, step.several("to", PLAYER, "everyone"))
