from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject


@rule("unread-text", "play")
def unread_text(subject: Subject) -> Iterator[Finding]:
    """The rules cannot read a sentence on a card, so playtests go without it.

    A card with a value that they cannot read, such as a cost of X, is left out altogether. Reword
    the card, say what it does under `plays_as`, or teach the rules its `words`.
    """
    match = subject.tables.match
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
    """A card's text is read, but the deck gives it nothing to work on, or leaves it open.

    Flying changes nothing in a deck with no guards, and "destroy a base" nothing in one with no
    bases. Add what is missing, or change the card.
    """
    match = subject.tables.match
    for card, text in (
        match.rules.understanding.notes if match and match.rules.understanding else ()
    ):
        yield subject.about(card, "text", text)


@rule("stray-wording", "play")
def stray_wording(subject: Subject) -> Iterator[Finding]:
    """A sentence means one of the game's effects, but is not in the words of its phrase.

    Players take different words to mean different things. To make a card's way the usual one, give
    the effect that `phrase` in game.yaml.
    """
    if not (match := subject.tables.match):
        return
    for card, (sentence, usual, field) in match.rules.rewordings:
        message = f'"{sentence}" is played as "{usual}"'
        passages = (p for p in subject.passages if p.card is card and sentence in p.text)
        if passage := next(passages, None):
            start = passage.text.index(sentence)
            yield subject.within(passage, (start, start + len(sentence)), message, usual)
        else:
            yield subject.about(card, field, message, suggestion=usual)
