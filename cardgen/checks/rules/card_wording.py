from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject


@rule("unread-text", "play")
def unread_text(subject: Subject) -> Iterator[Finding]:
    """The ruleset cannot read a sentence on a card, so playtests go without that sentence.

    Example: "It costs less at high tide."

    Reword the card, say what it does in a `plays_as` column, or teach the ruleset the `words`. A
    card with a value that cannot be read, such as a cost of X, is left out of playtests altogether.
    """
    match = subject.simulator.match
    if not (match and match.rules.understanding):
        return
    for each in match.rules.understanding.unread:
        if each.fault:
            yield subject.about(each.card, each.field, f"playtests leave it out: {each.fault}")
        else:
            why = each.explanation
            hint = why[:1].lower() + why[1:].removesuffix(".") or None
            yield subject.about(
                each.card, each.field, f'the ruleset cannot read "{each.text}"', hint
            )


@rule("idle-text", "play")
def idle_text(subject: Subject) -> Iterator[Finding]:
    """A card's text is understood, but your deck gives it nothing to work on, or its meaning is
    open.

    Example: a card says "Destroy a base", and no card is a base.
    """
    match = subject.simulator.match
    for card, text in (
        match.rules.understanding.notes if match and match.rules.understanding else ()
    ):
        yield subject.about(card, "text", text)


@rule("stray-wording", "play")
def stray_wording(subject: Subject) -> Iterator[Finding]:
    """A sentence means the same as one of the game's effects, but is worded differently.

    Example: the effect's phrase is "Deal 2 damage", and one card says "Inflict 2 damage". Players
    take different words to mean different things.

    To make the card's wording the usual one, give the effect that `phrase` in game.yaml.
    """
    if not (match := subject.simulator.match):
        return
    for card, (sentence, usual, field) in match.rules.rewordings:
        message = f'"{sentence}" is played as "{usual}"'
        passages = (p for p in subject.passages if p.card is card and sentence in p.text)
        if passage := next(passages, None):
            start = passage.text.index(sentence)
            yield subject.within(passage, (start, start + len(sentence)), message, usual)
        else:
            yield subject.about(card, field, message, suggestion=usual)
