from collections.abc import Iterator

from cardgen.base.findings import Finding, GameError
from cardgen.checks.peers import amount_in
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.play.rulesets import find_rules


@rule("impossible-card", "data", "error")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's cost or condition can never be met.

    Example: a card costs 12, in a game where no player ever has more than 10.

    Say how much can be paid with `check: {costs: {main: {most: 10}}}`, where `main` is your deck. A
    ruleset in Python may report limits of its own.
    """
    game = subject.game
    for deck, cost in subject.settings.costs.items():
        if cost.most is None:
            continue
        for card in game.decks[deck].cards:
            amount = amount_in(card.fields.get(cost.field))
            if amount is not None and amount > cost.most:
                message = f"it costs {amount:g}, and no more than {cost.most:g} can be paid"
                yield subject.about(card, cost.field, message, "lower the cost")
    try:
        objections = list(find_rules(game, subject.allow_code).objections())
    except (GameError, LookupError):
        # The checks of play say why a ruleset cannot be used.
        return
    for card, field, reason in objections:
        yield subject.about(
            card, field, reason, "ask for less" if card.fields.get(field) else "fill it in"
        )
