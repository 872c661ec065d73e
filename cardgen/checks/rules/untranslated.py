from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.checks.translations.differences import differences_in

_LONGEST = 60


@rule("untranslated", "data", needs_layout=True)
def untranslated(subject: Subject) -> Iterator[Finding]:
    """A text has no translation in one of the game's languages.

    Example: you add the card Gull, and the German file has nothing for it.

    It covers cards, phrases, terms, keywords and the rulebook. It also lays out the cards in each
    language, so a translation that does not fit is an error.
    """
    yield from subject.game.untranslated if subject.game.has_errors else ()
    for version in subject.translations:
        language = version.game.language
        yield from version.game.untranslated
        known = {*subject.game.findings, *subject.proof.faces.findings}
        subject.findings.extend(
            own
            if own.rule == "stale-translation"
            else replace(own, message=f"in {language}, {own.message}")
            for own in version.findings
            if own not in known
        )


@rule("untranslated-template", "data", needs_layout=True)
def in_templates(subject: Subject) -> Iterator[Finding]:
    """Words that are typed in a template, or a printed type or header, have no translation.

    Example: the template prints "Roll the die." on each card, and the German file has nothing for
    it.
    """
    for version in subject.translations:
        language = version.game.language
        for own in (own for own in version.in_templates if not own.translation):
            words = own.original if len(own.original) <= _LONGEST else f"{own.original[:_LONGEST]}…"
            message = f'"{words}" has no translation into "{language}"'
            yield subject.about(None, None, message, span=own.span)


@rule("translation-differs", "meaning", needs_layout=True)
def differs(subject: Subject) -> Iterator[Finding]:
    """A translation has other numbers or icons than its original, or has lost a keyword or a value.

    Example: "Sail 3" is translated as "Segeln 4".

    The numbers up to six may be written out in the commoner languages. Numbers in names and in
    flavor text are not compared.
    """
    for version in subject.translations:
        for own in (own for own in version.messages if own.translated_at):
            found = differences_in(own, subject.original, version.game) if own.translation else ()
            for difference in found:
                hint = "mend one of the two"
                if difference.what == "keyword":
                    hint = "translate the keyword too, and use that word here"
                message = f"in {version.game.language}, it {difference.text}"
                finding = subject.about(
                    None,
                    own.field,
                    message,
                    hint,
                    span=own.translated_at,
                    related=[("the original", own.span)],
                )
                yield replace(finding, deck=own.deck, card=own.card)
