"""Finding every way in which a grammar matches some words.

A `Production` says that a pattern is a phrase of some category, and how to build what it means. A
`Phrase` is one match, and builds its meaning when it is called.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Generic, TypeVar

from cardgen.base.findings import Problem
from cardgen.play.language.grammar.patterns import Pattern, Slot
from cardgen.play.language.words import PUNCTUATION, Stems, Word, Words

Meaning = TypeVar("Meaning", covariant=True)
# It gives the end of each match that starts at a word, with its value.
Scanner = Callable[[Words, int], Iterable[tuple[int, Any]]]
# No card's sentence comes near these.
_MOST_WORDS = 120
_MOST_TRIES = 40_000


class Unreadable(Exception):
    """A match that means nothing in these rules. `phrase` is the part of it that is to blame.

    If it `is_doubtful`, it could mean two things, and so no other match may be taken in its place.
    """

    def __init__(self, reason: str = "", is_doubtful: bool = False) -> None:
        self.reason, self.is_doubtful = reason, is_doubtful
        self.phrase: Phrase[Any] | None = None


class TooInvolved(Exception):
    pass


@dataclass(frozen=True, eq=False, slots=True)
class Production:
    """`build` is given the phrase, and then whatever that is called with.

    Of two matches, the one that costs less is meant. `word_cost` is for each word that is in no
    slot. One that `is_loose` passes over punctuation, and `fits` may rule a match out.
    """

    category: str
    build: Callable[..., Any]
    cost: float = 0
    word_cost: float = 0
    is_loose: bool = False
    fits: Callable[["Phrase[Any]"], bool] | None = None
    name: str = ""
    # Words in brackets after a keyword are a reminder.
    is_a_keyword: bool = False
    # Productions that build the same have the same. One that only hands on its part has none.
    sense: Hashable = field(default_factory=object)


@dataclass(eq=False, slots=True)
class Phrase(Generic[Meaning]):
    production: Production
    parts: dict[str, "Phrase[Any]"]
    sentence: Words
    start: int
    end: int
    cost: float = 0
    # Two phrases of a chart that have the same are two ways to one meaning.
    sense: int = -1

    def __call__(self, *given: Any) -> Meaning:
        try:
            meaning: Meaning = self.production.build(self, *given)
        except Problem:
            fault = Unreadable()
            fault.phrase = self
            raise fault from None
        except Unreadable as fault:
            fault.phrase = fault.phrase or self
            raise
        return meaning

    @property
    def words(self) -> Words:
        return self.sentence[self.start : self.end]

    @property
    def first(self) -> Word:
        return self.sentence[self.start]

    @property
    def last(self) -> Word:
        return self.sentence[self.end - 1]

    def has_word(self, stem: str) -> bool:
        """Among its own, which are in no slot."""
        inner = {at for part in self.parts.values() for at in range(part.start, part.end)}
        own = (self.sentence[at] for at in range(self.start, self.end) if at not in inner)
        return any(word.stem == stem for word in own)

    def find(self, name: str) -> "Phrase[Any] | None":
        """The first part, at any depth, whose production has this name."""
        if self.production.name == name:
            return self
        for part in self.parts.values():
            if found := part.find(name):
                return found
        return None

    def walk(self) -> Iterator["Phrase[Any]"]:
        yield self
        for part in self.parts.values():
            yield from part.walk()


@dataclass(slots=True)
class _State:
    """A place in some patterns: what may come next, and the productions that may end here."""

    words: dict[str, list["_State"]] = field(default_factory=dict)
    slots: dict[str, list[tuple[str, "_State"]]] = field(default_factory=dict)
    ends: list[Production] = field(default_factory=list)
    is_loose: bool = False

    def join(self, other: "_State") -> None:
        for word, states in other.words.items():
            self.words[word] = _united(self.words.get(word, []), states)
        for category, edges in other.slots.items():
            self.slots[category] = _united(self.slots.get(category, []), edges)
        self.ends = _united(self.ends, other.ends)


def _united(one: list[Any], other: list[Any]) -> list[Any]:
    return [*{id(each): each for each in (*one, *other)}.values()] if one else other


def _leading_to(pattern: Pattern, after: _State, is_loose: bool) -> _State:
    for part in reversed(pattern):
        state = _State(is_loose=is_loose)
        if isinstance(part, str):
            state.words[part] = [after]
        elif isinstance(part, Slot):
            state.slots[part.category] = [(part.name, after)]
        else:
            for way in part.ways:
                state.join(_leading_to(way, after, is_loose))
        after = state
    return after


class Grammar:
    """No production may start with its own category."""

    def __init__(self) -> None:
        self.starts: dict[str, _State] = {}
        self.scanners: dict[str, list[Scanner]] = {}
        self._openings: dict[tuple[str, ...], frozenset[str]] = {}

    def add(self, pattern: Pattern, production: Production) -> None:
        self._openings.clear()
        start = _leading_to(pattern, _State(ends=[production]), production.is_loose)
        self.starts.setdefault(production.category, _State()).join(start)

    def include(self, other: "Grammar") -> None:
        """Its productions are shared, and it is left as it is."""
        self._openings.clear()
        for category, start in other.starts.items():
            self.starts.setdefault(category, _State()).join(start)

    def scan(self, category: str, scanner: Scanner) -> None:
        self.scanners.setdefault(category, []).append(scanner)

    def opening_with(self, stem: str, *scanned: str) -> frozenset[str]:
        """The categories that can start with this word, or with one of those categories."""
        if (key := (stem, *scanned)) not in self._openings:
            starts = self.starts.items()
            found, new = (
                set[str](),
                {*scanned, *(name for name, own in starts if stem in own.words)},
            )
            while new:
                found |= new
                new = {name for name, own in starts if not new.isdisjoint(own.slots)} - found
            self._openings[key] = frozenset(found)
        return self._openings[key]


class Chart:
    """The matches in one sentence. `own_names` are ways to say "this".

    `reached` is the index of the first word that no match could take.
    """

    def __init__(self, grammar: Grammar, words: Words, own_names: Iterable[Stems] = ()) -> None:
        self._grammar, self._words = grammar, words
        self._stems = stems = (*(word.stem for word in words), "")
        # For each place, the words before it that are no punctuation.
        self._counts = [0, *accumulate(stem not in PUNCTUATION for stem in stems)]
        self._own_name_ends = {
            at: at + len(name)
            for name in sorted(own_names, key=len)
            for at in range(len(words))
            if name and stems[at : at + len(name)] == name
        }
        self._found: dict[tuple[str, int], list[Phrase[Any]]] = {}
        self._senses: dict[Hashable, int] = {}
        self._kept: dict[tuple[str, int], Phrase[Any]] = {}
        self._tries = 0
        self.reached = 0
        self._openings: dict[int, frozenset[str]] = {len(words): frozenset()}

    def whole(self, category: str) -> list[Phrase[Any]]:
        """The cheapest first. Raises TooInvolved."""
        if len(self._words) > _MOST_WORDS:
            raise TooInvolved
        try:
            found = self._phrases(category, 0)
        except RecursionError:
            raise TooInvolved from None
        return sorted((own for own in found if own.end == len(self._words)), key=lambda p: p.cost)

    def _phrases(self, category: str, at: int) -> list[Phrase[Any]]:
        found = self._found.get((category, at))
        if found is None:
            found = self._found[category, at] = []
            if at < len(self._words):
                self._scan(category, at, found)
                if start := self._grammar.starts.get(category):
                    self._follow(start, at, at, (), found)
        return found

    def _scan(self, category: str, at: int, found: list[Phrase[Any]]) -> None:
        for scanner in self._grammar.scanners.get(category, ()):
            for end, value in scanner(self._words, at):
                self._finish(Production(category, always(value)), (), at, end, found)
                self.reached = max(self.reached, end)

    def _follow(self, state: _State, start: int, at: int, parts: Any, found: list[Any]) -> None:
        self._tries += 1
        if self._tries > _MOST_TRIES:
            raise TooInvolved
        if at > start:
            self.reached = max(self.reached, at)
            for production in state.ends:
                self._finish(production, parts, start, at, found)
        while state.is_loose and at > start and self._stems[at] in PUNCTUATION:
            at += 1
        for after in state.words.get(self._stems[at], ()):
            self._follow(after, start, at + 1, parts, found)
        if at in self._own_name_ends:
            for after in state.words.get("this", ()):
                self._follow(after, start, self._own_name_ends[at], parts, found)
        if not state.slots:
            return
        possible = self._openings[at] if at in self._openings else self._opening_at(at)
        for category, edges in state.slots.items():
            if category not in possible:
                continue
            for phrase in self._phrases(category, at):
                for name, after in edges:
                    self._follow(after, start, phrase.end, (*parts, (name, phrase)), found)

    def _opening_at(self, at: int) -> frozenset[str]:
        """Most categories cannot start at a given word, and need not be tried there."""
        grammar = self._grammar
        scanned = (
            category
            for category, scanners in grammar.scanners.items()
            if any(any(scanner(self._words, at)) for scanner in scanners)
        )
        found = grammar.opening_with(self._stems[at], *scanned)
        if at in self._own_name_ends:
            found |= grammar.opening_with("this")
        self._openings[at] = found
        return found

    def _finish(
        self, production: Production, parts: Any, start: int, end: int, found: list[Any]
    ) -> None:
        phrase: Phrase[Any] = Phrase(
            production, dict(parts), self._words, start, end, production.cost
        )
        if production.fits and not production.fits(phrase):
            return
        for part in phrase.parts.values():
            phrase.cost += part.cost
        if production.word_cost:
            inner = sum([self._counts[own.end] - self._counts[own.start] for _, own in parts])
            phrase.cost += production.word_cost * (self._counts[end] - self._counts[start] - inner)
        if production.sense is None:
            phrase.sense = parts[0][1].sense
        else:
            key = production.sense, start, end, *[(name, own.sense) for name, own in parts]
            phrase.sense = self._senses.setdefault(key, len(self._senses))
        alike = self._kept.get((production.category, phrase.sense))
        if alike is None or phrase.cost < alike.cost:
            self._kept[production.category, phrase.sense] = phrase
            if alike:
                found.remove(alike)
            found.append(phrase)


def always(value: Any) -> Callable[..., Any]:
    """A `build` for words that have one meaning."""
    return lambda *_: value
