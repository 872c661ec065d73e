"""A card's text as effects, sentence by sentence. What is half understood is not played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from cardgen.base.findings import Problem, Span
from cardgen.model.game import Card
from cardgen.model.playtests import Rewording, Unread
from cardgen.model.vocabulary import Effect
from cardgen.play.language.grammar.asides import without_a_reminder, without_asides
from cardgen.play.language.grammar.checking import check_lexicon, usual_phrases
from cardgen.play.language.grammar.checking_wordings import check_wordings
from cardgen.play.language.grammar.composing import Composer, Passage
from cardgen.play.language.grammar.english import add_english
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.parser import Chart, Phrase, TooInvolved, Unreadable
from cardgen.play.language.grammar.sentences import IN_BRACKETS, Sentence, paragraphs_of
from cardgen.play.language.playable import BuiltEffect, PlayableCard
from cardgen.play.language.words import PUNCTUATION, Stems, Word, Words, stems
from cardgen.text.card_text import printed

# What opens so, or has a colon, may govern the sentences after it.
_GOVERNS = re.compile(
    r"(?i)\W*(?:when(?:ever)?|if|at|while|once|after|before|each|on|for)\b|[^:]*:"
)
_DIFFERENT = re.compile(r"(?i)choices must be different|same (?:one|option) twice")
_NO_MEANING = frozenset(("and", "then", *PUNCTUATION))
_FULL_STOP = Word(".", ".", 0)
# A reading that costs less than this has a wording that the game declares.
_DECLARED = -5
_MOST_SENTENCES = 60
_WORDS_SHOWN = 4


@dataclass
class TextReading:
    effects: list[Effect] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    rewordings: list[Rewording] = field(default_factory=list)


@dataclass
class _Parsed:
    """`reached` is the index of the first word that no match could take."""

    text: str
    words: Words
    phrases: list[Phrase[Any]]
    reached: int = 0
    fault: str = ""


class TextReader:
    def __init__(self, language: Language) -> None:
        self._language, self._game = language, language.game
        self._vocabulary = language.labels.vocabulary
        self._parsed: dict[tuple[Words, tuple[Stems, ...]], _Parsed] = {}
        check_wordings(language)
        add_english(language)
        check_lexicon(language)

    def read(
        self, card: PlayableCard, name: str, text: str, span: Span, *, is_resolved: bool = False
    ) -> TextReading:
        """`name` is that of the field which the text is in."""
        sign = self._game.own_name
        paragraphs = paragraphs_of(text.replace(sign, "~") if sign else text)
        if sum(map(len, paragraphs)) > _MOST_SENTENCES:
            return TextReading(
                unread=[Unread(card.card, name, text, reason="it has too many sentences")]
            )
        parsed = [list(self._sentences(card.card, paragraph)) for paragraph in paragraphs]
        phrases = (own for paragraph in parsed for _, each in paragraph for own in each.phrases[:1])
        card.may_have_keywords |= any(own.find("keyword_use") for own in phrases)
        composer = Composer(self._language, card, span, bool(_DIFFERENT.search(text)), is_resolved)
        for paragraph in parsed:
            start = len(composer.passages)
            composer.cancels = any(
                own.find("cancels") for _, each in paragraph for own in each.phrases[:1]
            )
            for at, (sentence, own) in enumerate(paragraph):
                self._take(composer, sentence, own, start if at else None)
        result = TextReading()
        for passage in composer.passages:
            self._add(result, card, name, passage)
        return result

    def _sentences(
        self, card: Card, paragraph: list[Sentence]
    ) -> Iterator[tuple[Sentence, _Parsed]]:
        before, is_reminded = "", False
        for sentence in paragraph:
            text = without_asides(sentence.plain, before)
            if is_reminded and IN_BRACKETS.match(text) and text[1:2].isupper():
                text = without_a_reminder(text)[1]
            if not _NO_MEANING.issuperset(stems(text)):
                parsed = self._best_wording(card, text)
                before, is_reminded = sentence.plain, _has_a_keyword(parsed, at_the_end=False)
                yield sentence, parsed

    def _best_wording(self, card: Card, text: str) -> _Parsed:
        """A keyword that the game explains means what its reminder says, if that can be read."""
        parsed = self._parse(card, text)
        if not parsed.phrases and IN_BRACKETS.search(text):
            start, rest = without_a_reminder(text)
            is_a_sentence = text[len(start) :].lstrip("_(")[:1].isupper()
            before = self._parse(card, start)
            is_explained = _has_a_keyword(before, at_the_end=True) and (
                is_a_sentence or _is_only_keywords(before)
            )
            if is_explained or self._game.keywords.fill(start):
                return self._best_wording(card, rest)
        is_declared = bool(parsed.phrases) and parsed.phrases[0].cost < _DECLARED
        if not is_declared and (reminded := self._with_reminders(text)) != text:
            explained = self._parse(card, reminded)
            # One that only restates a keyword of the rules adds nothing.
            own = [
                each
                for each in explained.phrases
                if not (parsed.phrases and each.find("keyword_use"))
            ]
            return replace(
                parsed if parsed.phrases or not own else explained, phrases=[*own, *parsed.phrases]
            )
        return parsed

    def _with_reminders(self, text: str) -> str:
        for keyword, found in reversed(list(self._game.keywords.find(text))):
            if keyword.reminder and bool(found["number"]) == keyword.takes_a_number:
                try:
                    meaning = keyword.reminder_for(found["number"] or "")
                except Problem:
                    continue
                meaning = printed(meaning).rstrip(".")
                text = text[: found.start()] + meaning.replace(". ", ", ") + text[found.end() :]
        return text

    def _parse(self, card: Card, text: str, words: Words | None = None) -> _Parsed:
        words = self._vocabulary.words(text) if words is None else words
        while words and words[-1].stem in PUNCTUATION:
            words = words[:-1]
        said = {word.stem for word in words}
        own = map(self._vocabulary.stems, ("~", card.name, card.name.partition(",")[0]))
        key = words, tuple(name for name in own if said.issuperset(name))
        if key not in self._parsed:
            chart = Chart(self._language.grammar, *key)
            try:
                phrases = sorted(
                    (*chart.whole("series"), *chart.whole("ability")), key=lambda own: own.cost
                )
                self._parsed[key] = _Parsed(text, words, phrases, chart.reached)
            except TooInvolved:
                self._parsed[key] = _Parsed(
                    text, words, [], len(words), "it is too long or involved"
                )
        return self._parsed[key]

    def _take(
        self, composer: Composer, sentence: Sentence, parsed: _Parsed, start: int | None
    ) -> None:
        """`start` is the index of its paragraph's first passage, unless it begins the paragraph."""
        passages = composer.passages
        if start is not None and self._ends_a_phrase(
            composer, sentence, parsed, min(start, len(passages) - 1)
        ):
            return
        try:
            count, passage = composer.best(parsed.phrases, start is None)
        except Unreadable as fault:
            self._leave(passages, _unread(sentence, parsed, fault), start is not None)
            return
        if start is not None and passage.acts and not count and self._awaits_more(passages[-1]):
            self._leave(
                passages, Passage([sentence], reason="it is a part of the trigger before it"), True
            )
            return
        earlier = passages[len(passages) - count :]
        passage.sentences = [*(own for each in earlier for own in each.sentences), sentence]
        passage.words = () if count else parsed.words
        passages[len(passages) - count :] = [passage]

    def _leave(self, passages: list[Passage], unread: Passage, goes_on: bool) -> None:
        last = passages[-1] if goes_on else None
        unread.is_open = bool(_GOVERNS.match(unread.sentences[0].plain) or (last and last.is_open))
        if last and last.has_a_cost:
            # The sentence may say when that cannot be used.
            passages[-1] = Passage(last.sentences, reason="the sentence after it is unread")
        passages.append(unread)

    def _awaits_more(self, passage: Passage) -> bool:
        """Whether it is a declared trigger, or any other effect that lasts and holds others."""
        kind = self._language.effects.get(passage.effects[-1].kind) if passage.effects else None
        return bool(
            kind
            and not kind.is_an_action
            and any(own.type == "effect" for own in kind.fields.values())
        )

    def _ends_a_phrase(
        self, composer: Composer, sentence: Sentence, parsed: _Parsed, start: int
    ) -> bool:
        """A declared effect's phrase may run over several sentences."""
        passages = composer.passages
        if not (self._language.has_long_phrases or self._awaits_more(passages[-1])):
            return False
        for first in range(max(start, len(passages) - 2), len(passages)):
            if not all(own.words for own in passages[first:]):
                continue
            words = (
                *(word for own in passages[first:] for word in (*own.words, _FULL_STOP)),
                *parsed.words,
            )
            whole = [
                own
                for own in self._parse(composer.card.card, "", words).phrases
                if _is_one_effect(own)
            ]
            try:
                _, passage = Composer(self._language, composer.card, composer.span).best(
                    whole, True
                )
            except Unreadable:
                continue
            passage.sentences = [
                *(own for each in passages[first:] for own in each.sentences),
                sentence,
            ]
            passage.words, passages[first:] = words, [passage]
            return True
        return False

    def _add(self, result: TextReading, card: PlayableCard, name: str, passage: Passage) -> None:
        typed = " ".join(own.typed for own in passage.sentences)
        if not passage.said or passage.is_idle:
            reason = "nothing comes of it" if passage.is_idle else passage.reason
            nearest = None if reason else self._nearest(passage.sentences[0].plain)
            result.unread.append(
                Unread(
                    card.card,
                    name,
                    typed,
                    nearest,
                    None,
                    passage.stopped_at or None,
                    reason or None,
                )
            )
            return
        result.effects += passage.effects
        card.assumptions += passage.assumptions
        plain = " ".join(own.plain for own in passage.sentences)
        is_declared = not any(
            isinstance(own, BuiltEffect) for each in passage.effects for own in (each, *each.nested)
        )
        if (
            is_declared
            and not any(self._game.keywords.find(plain))
            and _plain(plain, card.card) != _plain(passage.reading, card.card)
        ):
            result.rewordings.append(Rewording(typed, passage.reading, name))

    @cached_property
    def _phrases(self) -> list[str]:
        return usual_phrases(self._language)

    def _nearest(self, sentence: str) -> str | None:
        from rapidfuzz import fuzz, process

        def comparable(text: str) -> str:
            return re.sub(r"\d+", "n", " ".join(self._vocabulary.stems(text[:300])))

        best = process.extractOne(
            sentence, self._phrases, scorer=fuzz.ratio, processor=comparable, score_cutoff=70
        )
        return best[0] if best else None


def _unread(sentence: Sentence, parsed: _Parsed, fault: Unreadable) -> Passage:
    at = parsed.reached
    if parsed.phrases:
        at = fault.phrase.start if fault.phrase and fault.phrase.sentence is parsed.words else 0
    rest = parsed.text[parsed.words[at].start :].split() if at < len(parsed.words) else []
    stopped_at = " ".join(rest[:_WORDS_SHOWN]).rstrip(".,;") + "…" * (len(rest) > _WORDS_SHOWN)
    reason = fault.reason or parsed.fault or ("" if rest else "it ends too soon")
    return Passage([sentence], parsed.words, reason=reason, stopped_at=stopped_at)


def _has_a_keyword(parsed: _Parsed, *, at_the_end: bool) -> bool:
    parts = (part for phrase in parsed.phrases[:1] for part in phrase.walk())
    return any(
        part.production.is_a_keyword and (part.end == len(parsed.words) or not at_the_end)
        for part in parts
    )


def _is_only_keywords(parsed: _Parsed) -> bool:
    clauses = (part for part in parsed.phrases[0].walk() if part.production.name == "clause")
    return all(
        own.parts["predicate"].production.name == "keyword"
        or own.parts["predicate"].production.is_a_keyword
        for own in clauses
    )


def _is_one_effect(phrase: Phrase[Any]) -> bool:
    effect = phrase.find("declared_effect")
    return bool(effect and len(effect.words) == len(phrase.words))


def _plain(text: str, card: Card) -> list[str]:
    own = IN_BRACKETS.sub("", printed(text)).replace("~", "this")
    words = stems(re.sub(rf"\b{re.escape(card.name)}\b(?= [a-z]+s\b)", "this", own))
    return [word for word in words if word not in _NO_MEANING]
