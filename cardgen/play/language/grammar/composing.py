"""The sentences of one card, gathered into abilities. A sentence with two readings has none."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice, takewhile
from typing import Any

from cardgen.base.findings import Problem, Span
from cardgen.model.vocabulary import Effect
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.joining import capitalized
from cardgen.play.language.grammar.finishing import effects_of
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.sentences import Sentence
from cardgen.play.language.playable import Assumption, PlayableCard
from cardgen.play.language.words import Words

# A sentence's phrase, and whether it starts a paragraph.
ParsedSentence = tuple[Phrase[Any], bool]
_MOST_READINGS = 60
_MOST_SENTENCES = 24


@dataclass
class Passage:
    """Sentences that are read together. With no `said`, they are unread.

    One that `is_open` is a trigger or the like, and takes in the rest of its paragraph.
    """

    sentences: list[Sentence]
    words: Words = ()
    said: list[ParsedSentence] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    acts: bool = False
    is_open: bool = False
    has_a_cost: bool = False
    is_idle: bool = False
    names_cards: bool = False
    # Why it is unread, and the words at which reading stopped.
    reason: str = ""
    stopped_at: str = ""

    @property
    def reading(self) -> str:
        return " ".join(effect.text for effect in self.effects)


@dataclass
class Composer:
    """If `is_resolved`, the rules are known to do these effects. `cancels` is for a `Draft`."""

    language: Language
    card: PlayableCard
    span: Span
    choices_differ: bool = False
    is_resolved: bool = False
    passages: list[Passage] = field(default_factory=list)
    cancels: bool = False
    _has_looked_back: bool = False

    def best(self, phrases: Sequence[Phrase[Any]], starts_a_paragraph: bool) -> tuple[int, Passage]:
        """The one reading among the cheapest that have any, and how many passages it takes in."""
        faults: list[Unreadable] = []
        for _, alike in groupby(islice(phrases, _MOST_READINGS), lambda own: round(own.cost, 6)):
            found: dict[str, tuple[int, Passage]] = {}
            for phrase in alike:
                try:
                    count, passage = self._in_context(phrase, starts_a_paragraph)
                except Unreadable as fault:
                    faults.append(fault)
                else:
                    before = self.passages[: len(self.passages) - count]
                    found[" ".join(own.reading for own in (*before, passage))] = count, passage
            if doubt := next((fault for fault in faults if fault.is_doubtful), None):
                raise doubt
            if len(found) > 1:
                one, other, *_ = (passage.reading for _, passage in found.values())
                raise Unreadable(f'it could mean "{one}" or "{other}"', is_doubtful=True)
            if found:
                return next(iter(found.values()))
        raise next(
            (fault for fault in faults if fault.reason), faults[0] if faults else Unreadable()
        )

    def _in_context(self, phrase: Phrase[Any], starts_a_paragraph: bool) -> tuple[int, Passage]:
        own, last = (phrase, starts_a_paragraph), self.passages[-1] if self.passages else None
        if phrase.production.category == "ability" or last is None:
            return 0, self.composed([own])
        goes_on = last.is_open and not starts_a_paragraph
        earlier = (
            [last]
            if goes_on
            else [*takewhile(lambda each: each.acts, reversed(self.passages))][::-1]
        )
        is_a_heading = len(phrase.words) > 1 and phrase.words[1].stem == ":"
        if not goes_on or is_a_heading or phrase.find("keyword"):
            try:
                alone = self.composed([own])
            except Unreadable:
                if not (earlier and (goes_on or self._has_looked_back)):
                    raise
            else:
                is_apart = not goes_on or is_a_heading or not alone.acts
                if not earlier or (is_apart and not self._has_looked_back):
                    return 0, alone
        if not all(each.said for each in earlier):
            raise Unreadable("it depends on a sentence that is unread")
        return len(earlier), self.composed([*(said for each in earlier for said in each.said), own])

    def composed(self, said: Iterable[ParsedSentence]) -> Passage:
        (first, _), *rest = every = list(said)
        if len(every) > _MOST_SENTENCES:
            raise Unreadable("too many sentences depend on one another")
        draft = Draft(self.language, self.card, self.span)
        draft.following, draft.choices_differ = deque(rest), self.choices_differ
        draft.cancels = self.cancels
        draft.follows_unread = any(not own.said for own in self.passages)
        draft.follows_other_cards = any(own.names_cards for own in self.passages[-1:]) and not rest
        draft.begin_sentence(first)
        passage = Passage([], said=every, assumptions=draft.assumptions)
        try:
            if first.production.category == "ability":
                passage.effects = first(draft)
                passage.is_open = first.production.name != "lasting"
                passage.has_a_cost = first.production.name == "activated"
            else:
                self._act(draft, first, passage)
        except Problem as problem:
            raise Unreadable(problem.message) from None
        except RecursionError:
            raise Unreadable("the ruleset defines one of its words by itself", True) from None
        finally:
            self._has_looked_back = draft.has_looked_back
        passage.names_cards = any(
            "card" in own.holders and own is not draft.this for own in draft.named
        ) and (passage.acts or passage.is_open)
        passage.is_idle = not (draft.deeds or draft.declared)
        return passage

    def _act(self, draft: Draft, first: Phrase[str], passage: Passage) -> None:
        words = ". ".join(filter(None, [first(draft), *map(capitalized, draft.go_on(True))]))
        kinds = self.language.effects
        passage.effects = effects_of(draft, words)
        passage.acts = any(
            own.kind not in kinds or kinds[own.kind].is_an_action for own in passage.effects
        )
        passage.is_open = bool(passage.said[-1][0].find("later"))
        if draft.is_built and not self.is_resolved:
            if not self.language.rules.resolves_effects:
                raise Unreadable('no step of this ruleset has "resolve"')
            if draft.fails(self.language.lexicon.source.given("is_played")):
                raise Unreadable("such a card is never played")
