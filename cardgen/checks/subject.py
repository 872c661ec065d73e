"""The game under check, with all that checks work out about it, each once and only if asked."""

from collections.abc import Container, Iterable
from contextvars import Context
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.base.advice import advice, is_for_the_page
from cardgen.base.findings import Finding, Findings, GameError, Problem, Span
from cardgen.checks.box.texts import box_texts
from cardgen.checks.edits import MarkupChange, exact_span, is_in_a_cell, markup_change, replacing
from cardgen.checks.proofreading.corpus import Corpus
from cardgen.checks.proofreading.glossary import load_glossary, words_in
from cardgen.checks.proofreading.lexicon import Lexicon
from cardgen.checks.proofreading.passages import Passage, passages_of
from cardgen.checks.settings import Settings
from cardgen.loading.game import read_game, reread
from cardgen.model.game import Card, Game
from cardgen.source.lines import SourceLines

if TYPE_CHECKING:
    from cardgen.checks.proof import Proof
    from cardgen.checks.translations.versions import Version
    from cardgen.checks.trials.samples import Samples
    from cardgen.checks.trials.simulator import Simulator
    from cardgen.checks.trials.win_rates import Record, WinRates

_GAMES_FOR_A_HOUSE_RULE = 200


class Subject:
    """Checks make findings with `about` and `within`. The runner adds the name and severity."""

    def __init__(
        self,
        game: Game,
        settings: Settings,
        findings: Findings,
        allow_code: bool,
        running: Container[str],
    ) -> None:
        self.game = game
        self.settings = settings
        self.findings = findings
        self.allow_code = allow_code
        self._running = running
        self.cards = list(game.cards)
        self.glossary = load_glossary(settings.glossaries, settings.folder, findings)
        self._sources = SourceLines()

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.glossary.vocabulary | self.own_words)

    @cached_property
    def own_words(self) -> set[str]:
        forms = (form for keyword in self.game.keywords.values() for form in keyword.forms)
        return {word for text in (*self.settings.words, *forms) for word in words_in(text)}

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus(self.passages, self.lexicon)

    @cached_property
    def passages(self) -> list[Passage]:
        return list(passages_of(self.game))

    @cached_property
    def proof(self) -> "Proof":
        from cardgen.checks.proof import Proof

        return Proof(self.game, self.findings, self.settings.printing)

    @cached_property
    def box(self) -> list[Passage]:
        return box_texts(self.game, self.corpus.written)

    @cached_property
    def original(self) -> Game:
        """The game in its own language."""
        game = self.game
        if not game.reading.language:
            return game
        return read_game(game.path, game.overrides, replace(game.reading, language=None))

    @cached_property
    def translations(self) -> list["Version"]:
        """The one that is being checked, or else all."""
        game, versions = self.game, []
        languages = [game.reading.language] if game.reading.language else game.languages
        if game.has_errors or not languages:
            return []
        from cardgen.checks.translations.versions import Version

        for language in languages:
            if language == self.original.language:
                continue
            try:
                translated = game if game.reading.language else reread(game, {}, language)
                versions.append(Version(self.original, translated, self.settings.printing))
            except GameError as error:
                self.findings.extend(error.findings)
        return versions

    @cached_property
    def simulator(self) -> "Simulator":
        from cardgen.checks.trials.simulator import Simulator

        return Simulator(self.game, self.findings, self.allow_code)

    @cached_property
    def samples(self) -> "Samples":
        from cardgen.checks.trials.samples import Samples

        return Samples(self.simulator, tries_effects="never-fires" in self._running)

    @cached_property
    def win_rates(self) -> "WinRates":
        from cardgen.checks.trials.win_rates import WinRates

        return WinRates(self.simulator)

    def record_of(self, card: Card) -> "Record":
        """What play has measured of it, for a house rule."""
        # Games have their own limits, and do not draw on the rule's budget.
        context = Context()
        context.run(is_for_the_page.set, is_for_the_page.get())
        return context.run(self._record_of, card)

    def _record_of(self, card: Card) -> "Record":
        if not self.simulator.match:
            leave = advice("--allow-code", "your leave, under Playtest")
            hint = f"give the game a ruleset that can be played; one in Python needs {leave}"
            raise Problem("undefined-name", '"play" has no figures, as no game was played', hint)
        self.win_rates.play(max(2 * _GAMES_FOR_A_HOUSE_RULE - self.win_rates.games, 0))
        return self.win_rates.measure(card, _GAMES_FOR_A_HOUSE_RULE)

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
        habit: str | None = None,
        is_about_markup: bool = False,
    ) -> Finding:
        """A finding at a stretch of a passage, which a fix replaces with the suggestion.

        Pass `is_safe` only if the words cannot be right as they stand. Even then, a fix that
        changes the markup in the stretch is a guess, unless the finding `is_about_markup`. One that
        would change any other markup is not offered.
        """
        exact = exact_span(passage, *stretch, self._sources)
        finding = self.about(
            passage.card, passage.field, message, hint, suggestion, exact or passage.span
        )
        fix = None
        if (exact or is_in_a_cell(passage)) and suggestion is not None:
            change = markup_change(passage, stretch, suggestion)
            is_safe = is_safe and (change is MarkupChange.NONE or is_about_markup)
            if change is not MarkupChange.OUTSIDE:
                fix = replacing(passage, stretch, exact, suggestion, self._sources)
        finding = replace(finding, habit=habit or f"{message} {suggestion}")
        return replace(finding, fix=fix) if is_safe else replace(finding, unsafe_fix=fix)
