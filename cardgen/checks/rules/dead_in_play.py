from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.checks.trials.causes import doings_of
from cardgen.expressions.filters import plural
from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect, Effects
from cardgen.text.card_text import printed


def _hint(card: Card, subject: Subject, is_played: bool) -> str:
    evidence = subject.samples.evidence
    example = (evidence.played_in if is_played else evidence.drawn_in).get(card)
    return example.hint() if example else subject.simulator.matches([card])[0].replay_hint(1)


@rule("never-played", "play", "error")
def never_played(subject: Subject) -> Iterator[Finding]:
    """A card was never played in the sample games.

    Example: a creature costs 8, and no player ever has more than 7 to spend.

    The card gets up to 400 extra games first. In those, it and the cards that it names tend to be
    drawn early, and the bots try it when they can. A card whose text is not read in full is not
    judged.
    """
    samples = subject.samples
    for (card, effect), games in samples.dead.items():
        if effect is not None:
            continue
        drawn, deck = samples.evidence.drawn[card], subject.game.decks[card.deck]
        though = f"it came up {plural(drawn, 'time')}" if drawn else "it was favored"
        played = (own for own, _ in samples.evidence.happened if own.deck == card.deck)
        cost, dearest = samples.cost_of(card), max(map(samples.cost_of, played), default=0)
        field, why = None, doings_of(card, subject.game)
        if cost > dearest:
            field = deck.roles.get("cost", "cost")
            why = f"It costs {cost:g}, and the dearest that was played costs {dearest:g}"
        message = f"it was never played in {games:,} games, though {though}. {why}".rstrip(". ")
        own_field = field if field in deck.fields else None
        yield subject.about(card, own_field, message, _hint(card, subject, False))


@rule("never-fires", "play")
def never_fires(subject: Subject) -> Iterator[Finding]:
    """An effect never did anything in the sample games, though its card was played.

    Example: a card says "If you have 60 gold, draw a card", and no player ever has that much.

    The card gets up to 400 extra games first. An effect is not reported if it is inside another
    that never fires, or if it waits for a card that is never played.
    """
    dead = subject.samples.dead
    for (card, effect), games in dead.items():
        outer = (other for owner, other in dead if other and owner is card and other is not effect)
        if effect and not any(effect in other.nested for other in outer):
            at_fault, fault = _fault_of(effect, card, subject)
            conditions = (_condition_of(own) for own in card.effects if effect in own.nested)
            awaited = " ".join([at_fault.text, *conditions])
            if any(own.name in awaited for own, other in dead if not other):
                continue
            field = next(k for k, v in card.fields.items() if effect in getattr(v, "walk", tuple)())
            message = f"{fault} in {games:,} games, though the card was favored"
            yield subject.about(
                card, field, message, _hint(card, subject, True), span=at_fault.span
            )


def _branches(effect: Effect) -> list[Effects]:
    return [own for own in effect.fields.values() if isinstance(own, Effects) and own]


def _condition_of(effect: Effect) -> str:
    """Its words up to the first of the effects within it."""
    inner = (printed(own[0].text).rstrip(".").lower() for own in _branches(effect))
    words = printed(effect.text)
    return words[: min((max(words.lower().find(own), 0) for own in inner), default=0)].rstrip(" ,:")


def _fault_of(effect: Effect, card: Card, subject: Subject) -> tuple[Effect, str]:
    """A whole branch that is dead is the fault of what leads to it."""
    if condition := _condition_of(effect):
        return effect, f'the condition "{condition}" was never met'
    happened = subject.samples.evidence.happened
    for outer in card.effects:
        branches = _branches(outer)
        for at, branch in enumerate(branches):
            is_dead = effect in branch and not any((card, own) in happened for own in branch)
            if is_dead and len(branches) > 1 and (condition := _condition_of(outer)):
                return outer, f'the condition "{condition}" was {"always" if at else "never"} met'
    return effect, f'"{printed(effect.text)}" never did anything'
