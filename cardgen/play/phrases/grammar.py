"""Matching the words of one sentence with a game's wordings. All of it must match, or none does."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from cardgen.base.findings import Findings, Problem
from cardgen.model.game import Game
from cardgen.model.vocabulary import EffectKind
from cardgen.play.phrases.wordings import (
    Alternatives,
    EffectWording,
    FieldSlot,
    WordPattern,
    is_a_number,
    other_wordings,
    parse_pattern,
    printed_wordings,
)
from cardgen.play.phrases.words import PUNCTUATION, Vocabulary, Words
from cardgen.source.records import Field
from cardgen.source.scalars import parse_number

_NUMBER = re.compile(r"\d{1,6}(?:\.\d+)?")
_JOINERS = frozenset((",", ";", "and", "then", "also"))
_LONGEST_LABEL = 5
# No card's sentence comes near these.
_MOST_WORDS = 80
_MOST_TRIES = 200_000


class ParsedEffect(NamedTuple):
    """An effect as it was read. A field of nested effects holds a tuple of these."""

    kind: EffectKind
    values: Mapping[str, Any]


def is_an_action(kind: EffectKind) -> bool:
    """Whether it happens once, when it is resolved. The others last, or wait for an event."""
    return kind.source.values.keys().isdisjoint(("when", "modifies", "keyword"))


class _TooManyTries(Exception):
    pass


class Grammar:
    """`labels` holds the names and short values of the game's cards, by their words."""

    def __init__(
        self, game: Game, vocabulary: Vocabulary, labels: Mapping[Words, str], findings: Findings
    ) -> None:
        kinds = list(game.ruleset.effects.values()) if game.ruleset else []
        self.labels = labels
        self.printed = [w for kind in kinds for w in printed_wordings(kind, game, vocabulary)]
        others = [w for kind in kinds for w in other_wordings(kind, vocabulary, findings)]
        self.wordings = self.printed + others
        self.choices: dict[Field, list[tuple[WordPattern, Any]]] = {}
        for field in chain.from_iterable(kind.fields.values() for kind in kinds):
            values = field.choices or game.terms.get(field.type, {}).values()
            if values and field.type != "effect" and not is_a_number(field):
                self.choices[field] = [
                    (pattern, value)
                    for value in values
                    for pattern in _ways_to_name(value, vocabulary, findings)
                ]

    def parse(self, words: Words, own_name: Words) -> tuple[ParsedEffect, ...]:
        """A sentence that cannot be read gives no effects."""
        while words and words[-1] in PUNCTUATION:
            words = words[:-1]
        try:
            found = _Parser(self, words, own_name).series(0) if len(words) <= _MOST_WORDS else {}
        except (_TooManyTries, RecursionError):
            return ()
        return found.get(len(words), ())


def _ways_to_name(value: Any, vocabulary: Vocabulary, findings: Findings) -> Iterator[WordPattern]:
    facts = getattr(value, "exposed", {})
    yield vocabulary.words(str(facts.get("label", value)))
    for other in facts.get("also") or ():
        try:
            yield parse_pattern(other, {}, vocabulary)
        except Problem as problem:
            findings.add(problem, value.span)


class _Parser:
    """Each method gives the ways to read on from a word, with the place where each way ends."""

    def __init__(self, grammar: Grammar, words: Words, own_name: Words) -> None:
        self._grammar, self._words, self._own_name = grammar, (*words, ""), own_name
        self._effects: dict[int, list[tuple[int, ParsedEffect]]] = {}
        self._series: dict[tuple[int, Field | None], dict[int, tuple[ParsedEffect, ...]]] = {}
        self._tries = 0

    def series(self, at: int, within: Field | None = None) -> dict[int, tuple[ParsedEffect, ...]]:
        if (at, within) not in self._series:
            found = self._series[at, within] = {}
            # The longest comes first, so that a trigger takes all that follows it.
            for end, parsed in sorted(self._effect(at), key=lambda way: (-way[0], _size(way[1]))):
                if within and not _may_nest(parsed.kind, within):
                    continue
                found.setdefault(end, (parsed,))
                start = end
                while self._words[start] in _JOINERS:
                    start += 1
                is_joined = start > end or self._words[end] in ("+", "-")
                if is_joined or "keyword" in parsed.kind.source.values:
                    for last, rest in list(self.series(start, within).items()):
                        if _may_follow(parsed, rest[0]):
                            found.setdefault(last, (parsed, *rest))
        return self._series[at, within]

    def _effect(self, at: int) -> list[tuple[int, ParsedEffect]]:
        if at not in self._effects:
            found = self._effects[at] = []
            starts = (at, at + 1) if self._words[at] in ("you", "then") else (at,)
            for start in starts:
                for wording in self._grammar.wordings:
                    found += self._by_wording(wording, start)
        return self._effects[at]

    def _by_wording(self, wording: EffectWording, at: int) -> Iterator[tuple[int, ParsedEffect]]:
        defaults = {name: field.default for name, field in wording.kind.fields.items()}
        for end, values in self._match(wording.pattern, at, wording.given, False):
            if end > at:
                yield end, ParsedEffect(wording.kind, {**defaults, **values})

    def _match(
        self, pattern: WordPattern, at: int, values: Mapping[str, Any], has_begun: bool
    ) -> Iterator[tuple[int, Mapping[str, Any]]]:
        if not pattern:
            yield at, values
            return
        self._tries += 1
        if self._tries > _MOST_TRIES:
            raise _TooManyTries
        part, rest = pattern[0], pattern[1:]
        if isinstance(part, Alternatives):
            for way in part.ways:
                yield from self._match(way + rest, at, values, has_begun)
            return
        while has_begun and self._words[at] in PUNCTUATION:
            at += 1
        if isinstance(part, str):
            for end in self._word(part, at):
                yield from self._match(rest, end, values, True)
            return
        for end, value in self._slot(part, at):
            if values.get(part.field.name, value) == value:
                yield from self._match(rest, end, {**values, part.field.name: value}, True)

    def _word(self, word: str, at: int) -> Iterator[int]:
        if self._words[at] == word:
            yield at + 1
        elif word == "this":
            for name in (self._own_name, ("~",)):
                if name and self._words[at : at + len(name)] == name:
                    yield at + len(name)

    def _slot(self, slot: FieldSlot, at: int) -> Iterator[tuple[int, Any]]:
        field = slot.field
        if field.type == "effect":
            yield from list(self.series(at, field).items())
        elif is_a_number(field):
            if _NUMBER.fullmatch(self._words[at]):
                number = slot.sign * parse_number(self._words[at])
                if _admits(field, number):
                    yield at + 1, number
        else:
            for end, value in self._named(field, at):
                yield end, (value,) if field.many else value

    def _named(self, field: Field, at: int) -> Iterator[tuple[int, Any]]:
        for pattern, value in self._grammar.choices.get(field, ()):
            yield from ((end, value) for end, _ in self._match(pattern, at, {}, False))
        for end in range(at + 1, min(at + 1 + _LONGEST_LABEL, len(self._words))):
            if field not in self._grammar.choices and self._words[at:end] in self._grammar.labels:
                yield end, self._grammar.labels[self._words[at:end]]


def _size(parsed: ParsedEffect) -> int:
    """Of two readings, the one with fewer effects is meant."""
    lists = (value for value in parsed.values.values() if type(value) is tuple)
    return 1 + sum(
        _size(inner) for own in lists for inner in own if isinstance(inner, ParsedEffect)
    )


def _may_nest(kind: EffectKind, within: Field) -> bool:
    return kind.name in within.choices if within.choices else is_an_action(kind)


def _may_follow(first: ParsedEffect, second: ParsedEffect) -> bool:
    """In "When this dies, X and Y", Y is no action of its own that happens at once."""
    has_a_clause = any(field.type == "effect" for field in first.kind.fields.values())
    return not (has_a_clause and not is_an_action(first.kind) and is_an_action(second.kind))


def _admits(field: Field, number: float) -> bool:
    low = -abs(number) if field.minimum is None else field.minimum
    high = abs(number) if field.maximum is None else field.maximum
    is_whole = field.type == "number" or isinstance(number, int)
    return is_whole and low <= number <= high and number in (field.choices or (number,))
