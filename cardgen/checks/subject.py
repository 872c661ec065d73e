"""The game under check, with all that rules work out about it, each once and only if asked."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.base.findings import Finding, Findings, Fix, Span
from cardgen.checks.proofreading.corpus import Corpus
from cardgen.checks.proofreading.glossary import load_glossary, words_in
from cardgen.checks.proofreading.lexicon import Lexicon
from cardgen.checks.proofreading.passages import Passage, passages_of
from cardgen.checks.settings import Settings
from cardgen.model.game import Card, Game
from cardgen.source.lines import SourceLines

if TYPE_CHECKING:
    from cardgen.checks.proof import Proof
    from cardgen.checks.samples import Samples


class Subject:
    """Rules make findings with `about` and `within`. The runner fills in the rule and its grade."""

    def __init__(
        self, game: Game, settings: Settings, findings: Findings, allow_code: bool
    ) -> None:
        self.game = game
        self.settings = settings
        self.findings = findings
        self.allow_code = allow_code
        self.cards = list(game.cards)
        self.glossary = load_glossary(settings.glossaries, game.folder, findings)
        self._sources = SourceLines()

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.glossary.vocabulary | self.own_words)

    @cached_property
    def own_words(self) -> set[str]:
        return {word for text in self.settings.words for word in words_in(text)}

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus(list(passages_of(self.game)), self.lexicon)

    @cached_property
    def proof(self) -> "Proof":
        from cardgen.checks.proof import Proof

        return Proof(self.game, self.findings)

    @cached_property
    def samples(self) -> "Samples":
        from cardgen.checks.samples import Samples

        return Samples(self.game, self.findings, self.allow_code)

    def bring_to_light(self, group: str) -> object:
        """Do the work that reports this group's faults by itself: laying out, or playing."""
        if group == "print":
            return self.proof
        return self.samples if group == "play" else None

    def about(
        self,
        card: Card | None,
        field: str | None,
        message: str,
        hint: str | None = None,
        suggestion: str | None = None,
        span: Span | None = None,
        related: Iterable[tuple[str, Span]] = (),
    ) -> Finding:
        place = span or (card.span_of(field or "name") if card else self.game.source.span)
        if card and field:
            field = self.game.decks[card.deck].header(field)
        hint = hint or (f'did you mean "{suggestion}"?' if suggestion else None)
        deck, name = (card.deck, card.name) if card else (None, None)
        return Finding(
            "", "warning", message, place, deck, name, field, suggestion, hint, tuple(related)
        )

    def within(
        self,
        passage: Passage,
        stretch: tuple[int, int],
        message: str,
        suggestion: str | None = None,
        hint: str | None = None,
        is_safe: bool = False,
    ) -> Finding:
        """A finding at a stretch of a passage. If `is_safe`, --fix puts the suggestion there."""
        exact = self._exact_span(passage, *stretch)
        finding = self.about(
            passage.card, passage.field, message, hint, suggestion, exact or passage.span
        )
        if is_safe and exact and suggestion is not None:
            return replace(finding, fix=Fix(passage.text[slice(*stretch)], suggestion))
        return finding

    def _exact_span(self, passage: Passage, start: int, end: int) -> Span | None:
        """The nth occurrence of some words in a value is their nth in the file, from its start."""
        span, words = passage.span, passage.text[start:end]
        if not span or span.sheet or not words or "\n" in words:
            return None
        lines = self._sources.of(span.file)
        before = passage.text.count(words, 0, start)
        # A value on one line ends there. A longer one may have been folded.
        count = 1 if span.length else passage.text.count("\n") + passage.text.count(" ") + 2
        for number, line in enumerate(lines[span.line - 1 : span.line - 1 + count], span.line):
            at = span.column - 1 if number == span.line else 0
            stop = at + span.length if span.length else len(line)
            while (at := line.find(words, at, stop)) >= 0:
                if not before:
                    return Span(span.file, number, at + 1, len(words))
                before, at = before - 1, at + len(words)
        return None
