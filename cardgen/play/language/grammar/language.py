"""The words of one game: its lexicon and its cards' labels, as a grammar."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.model.game import Game
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.analysis.constants import Foresight
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.grammar.lexicon import Entry, Lexicon
from cardgen.play.language.grammar.parser import (
    Chart,
    Grammar,
    Phrase,
    Production,
    TooInvolved,
    Unreadable,
)
from cardgen.play.language.grammar.patterns import Pattern, parse_pattern
from cardgen.play.language.grammar.routines import roles_of
from cardgen.play.language.labels import Labels
from cardgen.play.language.playable import PlayableCard
from cardgen.play.language.tree.expressions import Parameter
from cardgen.play.language.tree.nodes import Definition, Reference, walk
from cardgen.play.language.tree.steps import Announce

Build = Callable[..., Any]


@dataclass(eq=False)
class Language:
    """`rules` has the facts of the rules alone, and `written` all of their definitions.

    What is built from card text is kept in `definitions` and `tokens`, whether it is used or not.
    """

    game: Game
    declaration: Declaration
    lexicon: Lexicon
    labels: Labels
    scope: Scope
    rules: RuleFacts
    written: Callable[[], Mapping[Reference, Definition]]
    phases: Mapping[tuple[Entry | None, str], Reference]
    grammar: Grammar = field(default_factory=Grammar)
    definitions: dict[Reference, Definition] = field(default_factory=dict)
    tokens: dict[object, PlayableCard] = field(default_factory=dict)
    # By their words, the numbers that they may mean.
    numbers: dict[tuple[str, ...], list[Any]] = field(default_factory=dict)
    # The phrases of its effects and verbs, and whether any runs over two sentences.
    shown: list[str] = field(default_factory=list)
    has_long_phrases: bool = False
    _phrases: dict[tuple[str, str], list[Phrase[Any]]] = field(default_factory=dict)

    @property
    def findings(self) -> Findings:
        return self.declaration.findings

    @property
    def effects(self) -> Mapping[str, EffectKind]:
        return self.game.ruleset.effects if self.game.ruleset else {}

    def add(self, category: str, pattern: str | Pattern, build: Build, **options: Any) -> None:
        if isinstance(pattern, str):
            pattern = parse_pattern(pattern, self.labels.vocabulary)
        self.grammar.add(pattern, production_of(category, build, **options))

    def phrases(self, category: str, text: str) -> list[Phrase[Any]]:
        """For words that the lexicon gives."""
        if (category, text) not in self._phrases:
            words = self.labels.vocabulary.words(text)
            try:
                self._phrases[category, text] = Chart(self.grammar, words).whole(category)
            except TooInvolved:
                self._phrases[category, text] = []
        return self._phrases[category, text]

    def phrase(self, category: str, text: str) -> Phrase[Any]:
        if not (found := self.phrases(category, text)):
            raise Unreadable
        return found[0]

    @contextmanager
    def reporting(self, entry: Entry) -> Iterator[None]:
        """A shipped entry that does not fit these rules is passed over."""
        try:
            yield
        except Problem as problem:
            if not entry.is_shipped:
                self.findings.add(problem, entry.source.span)

    def define(self, definition: Definition) -> Reference:
        reference = Reference.of_card_text(len(self.definitions))
        self.definitions[reference] = definition
        return reference

    @cached_property
    def parameters(self) -> Foresight:
        """It knows only the game's parameters."""
        return Foresight({}, lambda value: value if isinstance(value, Parameter) else None)

    @cached_property
    def announcements(self) -> Collection[Announce]:
        return [node for node in walk(self.written().values()) if isinstance(node, Announce)]

    def can_be_stopped(self, event: str) -> bool:
        is_an_attack = bool(self.lexicon.attacks and self.lexicon.attacks["event"] == event)
        steps = (own.steps for own in self.announcements if own.event.kind.named == event)
        return is_an_attack or any(steps)

    @cached_property
    def makes_cards(self) -> bool:
        """Whether a card that is named may come from outside the game."""
        verbs = self.lexicon.verbs.values()
        return any(role.qualifier == "new" for verb in verbs for role in roles_of(verb))

    @property
    def has_one_rival(self) -> bool:
        return self.declaration.player_counts[-1] == 2


def production_of(category: str, build: Build, **options: Any) -> Production:
    """`build` is given a draft, what else the phrase is called with, and its parts by name.

    With a parameter `said`, it is given the phrase too.
    """
    wants_it = "said" in _parameters(build)

    def called(phrase: Phrase[Any], *given: Any) -> Any:
        return build(*given, **phrase.parts, **({"said": phrase} if wants_it else {}))

    options = {"name": _name_of(build), "sense": _sense_of(build)} | options
    return Production(category, called, **options)


def _parameters(build: Build) -> Collection[str]:
    """`inspect` is too slow for some hundreds of these at every start."""
    code = getattr(build, "func", build).__code__
    names: tuple[str, ...] = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return names


def _sense_of(build: Build) -> Hashable:
    if not isinstance(build, partial):
        return build
    given = (*build.args, *build.keywords.values())
    return build.func, *(own if isinstance(own, str) else id(own) for own in given)


def _name_of(build: Build) -> str:
    return str(getattr(build, "func", build).__name__).lstrip("_")
