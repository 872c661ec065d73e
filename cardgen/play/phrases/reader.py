"""A card's text as effects, sentence by sentence."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.findings import Findings, Problem, Span
from cardgen.loading.values import ValueReader
from cardgen.model.game import Card, Game
from cardgen.model.results import Rewording, Unread
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.phrases.grammar import Grammar, Said, is_an_action
from cardgen.play.phrases.sentences import IN_BRACKETS, Sentence, paragraphs_of
from cardgen.play.phrases.words import Vocabulary, Words, spelt, stems
from cardgen.source.nodes import Scalar
from cardgen.text.card_text import CardText, printed

# What opens so, or has a colon, may govern the sentences after it.
_GOVERNS = re.compile(r"(?i)\W*(?:when(?:ever)?|if|at|while|once|after|before|each|on)\b|[^:]*:")
_NO_MEANING = frozenset(("and", "then", *",;:.!"))
_LABEL_PARTS = re.compile(r"[,;/.]| [-–—] ")
_LONGEST_LABEL = 40


@dataclass
class TextReading:
    effects: list[Effect] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    rewordings: list[Rewording] = field(default_factory=list)


class _Clause(NamedTuple):
    sentence: Sentence
    words: Words
    said: tuple[Said, ...] | None


class TextReader:
    def __init__(self, game: Game, synonyms: Mapping[str, list[str]], findings: Findings) -> None:
        self._game, self._findings = game, findings
        self._vocabulary = Vocabulary(synonyms)
        self._values = ValueReader(
            dict(game.parameters), {k: dict(v) for k, v in game.terms.items()}
        )
        self._spellings: dict[Words, str] = {}
        self._labels = {card: tuple(self._labels_of(card)) for card in game.cards}
        self.grammar = Grammar(game, self._vocabulary, self._spellings, findings)
        self._read: dict[tuple[Words, Words], tuple[Said, ...] | None] = {}

    def _labels_of(self, card: Card) -> Iterator[str]:
        deck = self._game.decks[card.deck]
        for name, value in card.fields.items():
            for text in value if isinstance(value, tuple) else (value,):
                is_short = isinstance(text, str) and len(text) <= _LONGEST_LABEL
                if (
                    is_short
                    and name not in ("text", "flavor", "id", deck.roles.get("art"))
                    and deck.fields[name].type not in ("icon", "image")
                ):
                    parts = [text] if name == "name" else _LABEL_PARTS.split(text)
                    for part in filter(None, map(str.strip, parts)):
                        yield self._spellings.setdefault(self._vocabulary.words(part), part)

    def labels(self, card: Card) -> tuple[str, ...]:
        """Its name, type, tags and the like, each as the first card that has it spells it."""
        return self._labels[card]

    def read(self, card: Card, name: str, text: str, span: Span) -> TextReading:
        """`name` is that of the field which the text is in."""
        result = TextReading()
        sign = self._game.own_name
        for paragraph in paragraphs_of(text.replace(sign, "~") if sign else text):
            for (typed, sentence), words, said in self._clauses(
                paragraph, self._vocabulary.words(card.name)
            ):
                effects = said and self._effects(said, span)
                if not effects:
                    # One that could be read by itself depends on a sentence that could not.
                    nearest = None if self._said(words, ()) else self._nearest(sentence)
                    result.unread.append(Unread(card, name, typed, nearest))
                    continue
                result.effects += effects
                has_a_keyword = next(self._game.keywords.find(sentence), None)
                if not has_a_keyword and _plain(sentence, card) != _plain(str(effects), card):
                    result.rewordings.append(Rewording(typed, str(effects), name))
        return result

    def _clauses(self, paragraph: list[Sentence], own_name: Words) -> list[_Clause]:
        clauses: list[_Clause] = []
        is_governed = False
        for typed, sentence in paragraph:
            last = clauses[-1] if clauses else None
            if last and _ends_in_a_keyword(last.said) and IN_BRACKETS.match(sentence):
                sentence = IN_BRACKETS.sub("", sentence, 1).strip()
                typed = _after_its_reminder(typed)
            if not set(spelt(sentence)) - _NO_MEANING:
                continue
            clause = _Clause(Sentence(typed, sentence), *self._clause(sentence, own_name))
            only_acts = all(is_an_action(each.kind) for each in clause.said or ())
            goes_on = last and (not (last.said and clause.said) or _is_a_trigger(last.said))
            if last and goes_on and only_acts:
                joiner = (",",) if last.said and clause.said else ()
                start = last.words[:-1] if last.words[-1:] == (".",) else last.words
                words = (*start, *joiner, *clause.words)
                said = self._said(words, own_name)
                # Two sentences are read as one only by a phrase that has both, or by a trigger.
                if said and len(said) <= len(last.said or said[:1]):
                    both = Sentence(
                        f"{last.sentence.typed} {typed}", f"{last.sentence.plain} {sentence}"
                    )
                    clauses[-1], is_governed = _Clause(both, words, said), False
                    continue
                clause = clause._replace(said=None) if last.said else clause
            clauses.append(clause._replace(said=None) if is_governed and only_acts else clause)
            is_governed = is_governed or (not clause.said and bool(_GOVERNS.match(sentence)))
        return clauses

    def _clause(self, sentence: str, own_name: Words) -> tuple[Words, tuple[Said, ...] | None]:
        """Words in brackets count, unless they are plainly a reminder."""
        bare = IN_BRACKETS.sub(lambda found: "" if found[1] and found[2] else found[0], sentence)
        words = self._vocabulary.words(bare)
        said = self._said(words, own_name)
        if not said and (before := IN_BRACKETS.split(bare, 1)) != [bare]:
            start = self._said(self._vocabulary.words(before[0]), own_name)
            if _ends_in_a_keyword(start):
                return self._clause(IN_BRACKETS.sub("", bare, 1), own_name)
        if not said and (reminded := self._with_reminders(bare)) != bare:
            words = self._vocabulary.words(reminded)
            said = self._said(words, own_name)
        return words, said

    def _with_reminders(self, text: str) -> str:
        """A keyword that the rules do not know means what its reminder says."""
        for keyword, found in reversed(list(self._game.keywords.find(text))):
            if keyword.reminder and bool(found["number"]) == keyword.takes_a_number:
                try:
                    meaning = keyword.reminder_for(found["number"] or "")
                except Problem:
                    continue
                meaning = printed(meaning).rstrip(".")
                text = text[: found.start()] + meaning.replace(". ", ", ") + text[found.end() :]
        return text

    def _said(self, words: Words, own_name: Words) -> tuple[Said, ...] | None:
        key = words, own_name if set(own_name) <= set(words) else ()
        if key not in self._read:
            self._read[key] = self.grammar.read(*key)
        return self._read[key]

    def _effects(self, said: tuple[Said, ...], span: Span) -> Effects | None:
        effects = []
        for kind, given in said:
            values = dict(given)
            for name, own in kind.fields.items():
                if own.type == "effect" and not isinstance(values[name], Effects):
                    values[name] = self._effects(values[name], span)
            effects.append(self._values.worded(kind, values, Scalar("", span), self._findings))
        return Effects(filter(None, effects)) if all(effects) else None

    def _nearest(self, sentence: str) -> str | None:
        from rapidfuzz import fuzz, process

        shown = [wording.shown for wording in self.grammar.printed]

        def comparable(text: str) -> str:
            return re.sub(r"\d+", "n", " ".join(self._vocabulary.words(text[:300])))

        def alike(one: str, other: str, **_: object) -> float:
            starts_alike = one.split()[:1] == other.split()[:1]
            return (
                fuzz.ratio(one, other) + fuzz.token_set_ratio(one, other)
            ) / 2.5 + 20 * starts_alike

        best = process.extractOne(sentence, shown, scorer=alike, processor=comparable)
        return best[0] if best else None


def _after_its_reminder(typed: str) -> str:
    text = CardText(typed)
    reminder = IN_BRACKETS.match(text.printed)
    return text.without(*reminder.span()).strip() if reminder else typed


def _ends_in_a_keyword(said: tuple[Said, ...] | None) -> bool:
    return bool(said and "keyword" in said[-1].kind.source.values)


def _is_a_trigger(said: tuple[Said, ...]) -> bool:
    """Or any other effect that lasts, and has a clause that the next sentence goes on with."""
    kind = said[-1].kind
    return not is_an_action(kind) and any(own.type == "effect" for own in kind.fields.values())


def _plain(text: str, card: Card) -> list[str]:
    own = IN_BRACKETS.sub("", printed(text)).replace("~", "this")
    words = stems(re.sub(rf"\b{re.escape(card.name)}\b(?= [a-z]+s\b)", "this", own))
    return [word for word in words if word not in _NO_MEANING]
