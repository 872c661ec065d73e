from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.findings import Finding, Findings, GameError
from cardgen.checks.proof import Proof
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.loading.game import reread


@rule("untranslated", "data")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's field, a phrase, a term or the rulebook has no words in one of the game's languages.

    Each language is also laid out, so that a translation that no longer fits is an error.
    """
    game = subject.game
    yield from game.untranslated
    if game.reading.language or game.has_errors:
        return
    for language in game.languages:
        if language == game.language:
            continue
        findings = Findings()
        try:
            translated = reread(game, {}, language)
        except GameError as error:
            subject.findings.extend(error.findings)
            continue
        yield from translated.untranslated
        findings.extend(translated.findings)
        Proof(translated, findings)
        known = {*game.findings, *subject.proof.faces.findings}
        fresh = (finding for finding in findings if finding not in known)
        subject.findings.extend(replace(f, message=f"in {language}, {f.message}") for f in fresh)
