"""Moving and showing cards."""

from cardgen.play.language.compiling.kinds import CARD, PLAYER, ZONE, Value, list_of
from cardgen.play.language.compiling.step import Step, verb

_FROM = "A zone, which is otherwise `deck`"
_TO = "A zone, which is otherwise `hand`"


@verb("move", {"to!": "A zone, on top of which they go", "under": "With `true`, they go beneath"})
def move(step: Step) -> None:
    """Moves a card, several cards, or all that a zone holds."""
    to, cards = step.code("to", ZONE), step.value("move")
    if step.has("under"):
        method = f"(t.move_under if {step.value('under').code} else t.move_all)"
        step.add(f"{method}({step.several('move', CARD)}, {to})")
    elif cards.kind == CARD:
        step.add(f"t.move({cards.code}, {to})")
    else:
        step.add(f"t.move_all({step.several('move', CARD)}, {to})")


@verb("draw", {"from": _FROM, "to": _TO, "named": "A name for the list of cards that were drawn"})
def draw(step: Step) -> None:
    """Moves so many cards from the top of a zone, which refills if it runs out."""
    zones = step.code("from", ZONE, "deck"), step.code("to", ZONE, "hand")
    drawn = step.kept(f"t.draw({step.whole('draw')}, {', '.join(zones)})")
    if step.has("named"):
        step.scope = step.scope.having({step.word("named"): Value(drawn, list_of(CARD))})


@verb("deal", {"from": _FROM, "to": "A zone that each player has, which is otherwise `hand`"})
def deal(step: Step) -> None:
    """Gives so many cards to each player. `deal: all` shares them all out."""
    count = "None" if step.word("deal") == "all" else step.whole("deal")
    player = step.scope.names.source.fresh()
    each = step.within(step.node, step.scope.having({"me": Value(player, PLAYER)}))
    zones = each.code("from", ZONE, "deck"), each.code("to", ZONE, "hand")
    step.add(f"t.deal({count}, [({', '.join(zones)}) for {player} in t.players])")


@verb("shuffle")
def shuffle(step: Step) -> None:
    """Shuffles a zone."""
    step.add(f"t.shuffle({step.code('shuffle', ZONE)})")


@verb("show", {"to": "A player or several, who are otherwise everyone"})
def show(step: Step) -> None:
    """Lets players see cards, which stay where they are."""
    step.add(f"t.show({step.several('show', CARD)}, {step.several('to', PLAYER, 'everyone')})")


@verb("say", {"to": "A player or several, who are otherwise everyone"})
def say(step: Step) -> None:
    """Adds a line to the transcript. It may have `{{ }}` in it."""
    # Worked out even when nobody listens, or a game that is told would have other dice.
    words = step.kept(step.scope.words(step["say"]))
    to = step.kept(step.several("to", PLAYER, "everyone"))
    step.add(f"if t.watcher: t.watcher.said({words}, {to})")
