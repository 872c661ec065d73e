"""Phases, the effects of cards and tables, and events."""

from cardgen.play.language.building import effects
from cardgen.play.language.mistakes import at
from cardgen.play.language.reading.steps import WrittenStep, verb
from cardgen.play.language.tree.kinds import CARD, NUMBER
from cardgen.play.language.tree.nodes import Step
from cardgen.play.language.tree.steps import UseAbility


@verb("do", {"with": "Names and values that it can read."})
def do(step: WrittenStep) -> Step:
    """Does a phase or an effect. The name alone is short for this step.

    turn:
      - main
      - tidy
      - {do: fine, with: {victim: rival}}
    phases:
      fine: [{change: victim.fame, by: -1}]
    """
    name, values = step.word("do"), step.values("with")
    with at(step["do"].span):
        return effects.do(step.scope, name, values)


@verb("resolve")
def resolve(step: WrittenStep) -> Step:
    """Does what a card says. It also takes several cards, or a field that holds effects.

    - choose: card in hand
      do: [resolve: card, {move: card, to: discard}]
    """
    with at(step["resolve"].span):
        return effects.resolve(step.scope, step.value("resolve"))


@verb("use_ability", {"of!": "The card."})
def use_ability(step: WrittenStep) -> Step:
    """Pays for one of a card's `usable_abilities`, and does it.

    - choose: [card in board, ability in card.usable_abilities]
      do: [{use_ability: ability, of: card}]
    """
    return UseAbility(step.span, step.value("use_ability"), step.one("of", CARD), step.scope.me)


@verb(
    "roll_on",
    {
        "plus": "What is added to the roll.",
        "before": "Steps that come before the effects, and know the `row`.",
    },
)
def roll_on(step: WrittenStep) -> Step:
    """Rolls on one of the game's dice tables, and does the effects of that row. Give the table's
    name, or an expression.

    - roll_on: weather
      plus: 1 if gold > 5
      before: [say: "The weather is {{ row.result }}."]
    """
    with at(step["roll_on"].span):
        scope, word = step.scope, step.word("roll_on")
        is_a_name = word in scope.names.dice or (word.isidentifier() and not scope.knows(word))
        table = effects.table_named(scope, word) if is_a_name else step.value("roll_on")
        before = step.steps("before", effects.rolled_row(scope)[1])
        return effects.roll_on(scope, table, step.one("plus", NUMBER, "0"), before)


@verb(
    "announce",
    {
        "with": "Values that triggers read as `event.name`. By default, `player` is `me`.",
        "after": "Steps that come first. If they take the event's `card` out of play, "
        "triggers still see it as it was.",
        "do": "Steps that follow, unless a trigger cancels the event.",
    },
)
def announce(step: WrittenStep) -> Step:
    """Makes an event known, so that the triggers which wait for it happen.

    - announce: taxed
      with: {player: rival, amount: 2}
      do: [{change: rival.gold, by: -event.amount}]
    - for: card in board if card.wounds >= card.health
      do:
        - announce: dies
          with: {card: card}
          after: [{move: card, to: discard}]
    """
    name, values = step.word("announce"), step.values("with")
    event, inner = effects.new_event(step.scope, name, values)
    # In a ruleset, to announce an event is also to declare it.
    step.state.events[name] = event.kind.holds
    return effects.announce(step.scope, event, values, step.steps("do", inner), step.steps("after"))


@verb("cancel")
def cancel(step: WrittenStep) -> Step:
    """In a trigger, stops the event. No further trigger hears of it, and its `do` is skipped.

    triggers:
      no_praise_in_debt: {when: built, if: gold < 1, do: [cancel]}
    """
    step.refuse_a_value("cancel")
    return effects.cancel(step.scope)
