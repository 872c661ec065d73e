from collections.abc import Iterator

from cardgen.base.findings import Finding, GameError
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.play.rulesets import find_rules


@rule("impossible-card", "data", "error")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's condition or cost can never be met.

    A cost is held against `most` under `check: {costs: …}`. A ruleset knows its own limits, such as
    how many tokens a chart can hold.
    """
    game = subject.game
    for deck, cost in subject.settings.costs.items():
        if cost.most is None:
            continue
        for card in game.decks[deck].cards:
            value = card.fields.get(cost.field)
            amount = len(value) if isinstance(value, tuple) else value
            if isinstance(amount, int | float) and amount > cost.most:
                message = f"it costs {amount:g}, and no more than {cost.most:g} can be paid"
                yield subject.about(card, cost.field, message, "lower the cost")
    try:
        objections = list(find_rules(game, subject.allow_code).objections())
    except (GameError, LookupError):
        # The rules of play say why a ruleset cannot be used.
        return
    for card, field, reason in objections:
        yield subject.about(
            card, field, reason, "ask for less" if card.fields.get(field) else "fill it in"
        )
