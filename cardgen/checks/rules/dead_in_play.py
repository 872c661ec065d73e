from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.card_text import printed


@rule("never-played", "play")
def never_played(subject: Subject) -> Iterator[Finding]:
    """A card was never played in the sample games.

    A card that ordinary games miss gets 400 more, in which it and the cards that it names tend to
    be drawn first and the bots try it when they can. The games are seeded, so the result never
    flickers.
    """
    for (card, effect), (games, command) in subject.samples.dead.items():
        if effect is None:
            message = f"it was never played in {games:,} games, though it was favored"
            yield subject.about(card, None, message, f"see one with: {command}")


@rule("never-fires", "play")
def never_fires(subject: Subject) -> Iterator[Finding]:
    """An effect never did anything in the sample games, though its card was played.

    It gets the same 400 further games as a card that is never played. What is nested in a dead
    effect is not reported again.
    """
    dead = subject.samples.dead
    for (card, effect), (games, command) in dead.items():
        outer = (other for owner, other in dead if other and owner is card and other is not effect)
        if effect and not any(effect in other.nested for other in outer):
            field = next(k for k, v in card.fields.items() if effect in getattr(v, "walk", tuple)())
            words = printed(effect.text)
            message = (
                f'"{words}" never did anything in {games:,} games, though the card was favored'
            )
            yield subject.about(card, field, message, f"see one with: {command}", span=effect.span)
