"""A card's text as effects, sentence by sentence."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.findings import Findings, Problem, Span
from cardgen.loading.values import ValueReader
from cardgen.model.game import PLAYS_AS, Card, Game
from cardgen.model.results import Rewording, Unread
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.phrases.grammar import Grammar, ParsedEffect, is_an_action
from cardgen.play.phrases.sentences import IN_BRACKETS, Sentence, paragraphs_of
from cardgen.play.phrases.words import Vocabulary, Words, stems, tokenize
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
    """One sentence, or several that are read as one. One that is unread has nothing `parsed`.

    It `governs` if it is or follows an unread sentence on which the next ones may depend.
    """

    sentence: Sentence
    words: Words
    parsed: tuple[ParsedEffect, ...]
    governs: bool = False

    @property
    def only_acts(self) -> bool:
        return all(is_an_action(effect.kind) for effect in self.parsed)

    @property
    def is_a_trigger(self) -> bool:
        """Or any other effect that lasts, and has a part that the next sentence goes on with."""
        if not self.parsed or is_an_action(kind := self.parsed[-1].kind):
            return False
        return any(own.type == "effect" for own in kind.fields.values())

    def following(self, last: "_Clause") -> "_Clause":
        """What depends on the last clause, and could not be joined to it, is left unread."""
        depends = self.only_acts and (last.governs or last.is_a_trigger)
        parsed = () if depends else self.parsed
        opens_a_condition = not parsed and bool(_GOVERNS.match(self.sentence.plain))
        return self._replace(parsed=parsed, governs=last.governs or opens_a_condition)


# What the first sentence of a paragraph follows.
_NO_CLAUSE = _Clause(Sentence("", ""), (), ())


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
        self._parses: dict[tuple[Words, Words], tuple[ParsedEffect, ...]] = {}

    def _labels_of(self, card: Card) -> Iterator[str]:
        deck = self._game.decks[card.deck]
        unlabelled = "text", "flavor", "id", PLAYS_AS, deck.roles.get("art")
        for name, value in card.fields.items():
            if name not in unlabelled and deck.fields[name].type not in ("icon", "image"):
                for label in _labels_in(value, is_a_name=name == "name"):
                    yield self._spellings.setdefault(self._vocabulary.words(label), label)

    def labels(self, card: Card) -> tuple[str, ...]:
        """Its name, type, tags and the like, each as the first card that has it spells it."""
        return self._labels[card]

    def read(self, card: Card, name: str, text: str, span: Span) -> TextReading:
        """`name` is that of the field which the text is in."""
        result = TextReading()
        sign = self._game.own_name
        own_name = self._vocabulary.words(card.name)
        for paragraph in paragraphs_of(text.replace(sign, "~") if sign else text):
            for (typed, sentence), words, parsed, _ in self._clauses(paragraph, own_name):
                effects = self._effects(parsed, span)
                if not effects:
                    # One that could be read by itself depends on a sentence that could not.
                    nearest = None if self._parse(words, ()) else self._nearest(sentence)
                    result.unread.append(Unread(card, name, typed, nearest))
                    continue
                result.effects += effects
                has_a_keyword = next(self._game.keywords.find(sentence), None)
                if not has_a_keyword and _plain(sentence, card) != _plain(str(effects), card):
                    result.rewordings.append(Rewording(typed, str(effects), name))
        return result

    def _clauses(self, paragraph: list[Sentence], own_name: Words) -> list[_Clause]:
        clauses: list[_Clause] = []
        for written in paragraph:
            last = clauses[-1] if clauses else _NO_CLAUSE
            sentence = _after_a_reminder(written) if _ends_in_a_keyword(last.parsed) else written
            if _NO_MEANING.issuperset(tokenize(sentence.plain)):
                continue
            clause = _Clause(sentence, *self._parse_sentence(sentence.plain, own_name))
            if clauses and (both := self._joined(last, clause, own_name)):
                clauses[-1] = both
            else:
                clauses.append(clause.following(last))
        return clauses

    def _joined(self, first: _Clause, second: _Clause, own_name: Words) -> _Clause | None:
        """Two sentences are read as one only by a phrase that has both, or by a trigger."""
        are_both_read = bool(first.parsed and second.parsed)
        if not second.only_acts or (are_both_read and not first.is_a_trigger):
            return None
        start = first.words[:-1] if first.words[-1:] == (".",) else first.words
        words = (*start, ",", *second.words) if are_both_read else (*start, *second.words)
        parsed = self._parse(words, own_name)
        if not parsed or len(parsed) > max(len(first.parsed), 1):
            return None
        one, other = first.sentence, second.sentence
        sentence = Sentence(f"{one.typed} {other.typed}", f"{one.plain} {other.plain}")
        return _Clause(sentence, words, parsed)

    def _parse_sentence(
        self, sentence: str, own_name: Words
    ) -> tuple[Words, tuple[ParsedEffect, ...]]:
        """Words in brackets count, unless they are plainly a reminder."""
        bare = IN_BRACKETS.sub(lambda found: "" if found[1] and found[2] else found[0], sentence)
        words = self._vocabulary.words(bare)
        parsed = self._parse(words, own_name)
        if not parsed and (before := IN_BRACKETS.split(bare, 1)) != [bare]:
            start = self._parse(self._vocabulary.words(before[0]), own_name)
            if _ends_in_a_keyword(start):
                return self._parse_sentence(IN_BRACKETS.sub("", bare, 1), own_name)
        if not parsed and (reminded := self._with_reminders(bare)) != bare:
            words = self._vocabulary.words(reminded)
            parsed = self._parse(words, own_name)
        return words, parsed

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

    def _parse(self, words: Words, own_name: Words) -> tuple[ParsedEffect, ...]:
        key = words, own_name if set(own_name) <= set(words) else ()
        if key not in self._parses:
            self._parses[key] = self.grammar.parse(*key)
        return self._parses[key]

    def _effects(self, parsed: tuple[ParsedEffect, ...], span: Span) -> Effects | None:
        effects = []
        for kind, given in parsed:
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


def _labels_in(value: object, is_a_name: bool) -> Iterator[str]:
    texts = value if isinstance(value, tuple) else (value,)
    for text in texts:
        if isinstance(text, str) and len(text) <= _LONGEST_LABEL:
            parts = [text] if is_a_name else _LABEL_PARTS.split(text)
            yield from filter(None, map(str.strip, parts))


def _after_a_reminder(sentence: Sentence) -> Sentence:
    """Without any words in brackets that it starts with."""
    if not IN_BRACKETS.match(sentence.plain):
        return sentence
    text = CardText(sentence.typed)
    reminder = IN_BRACKETS.match(text.printed)
    typed = text.without(*reminder.span()).strip() if reminder else sentence.typed
    return Sentence(typed, IN_BRACKETS.sub("", sentence.plain, 1).strip())


def _ends_in_a_keyword(parsed: tuple[ParsedEffect, ...]) -> bool:
    return bool(parsed and "keyword" in parsed[-1].kind.source.values)


def _plain(text: str, card: Card) -> list[str]:
    own = IN_BRACKETS.sub("", printed(text)).replace("~", "this")
    words = stems(re.sub(rf"\b{re.escape(card.name)}\b(?= [a-z]+s\b)", "this", own))
    return [word for word in words if word not in _NO_MEANING]
