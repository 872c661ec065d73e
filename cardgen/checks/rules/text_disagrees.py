import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.name_patterns import any_of
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card
from cardgen.model.vocabulary import Effects
from cardgen.source.records import Field
from cardgen.text.card_text import CardText
from cardgen.text.english import NUMBER_WORDS, singular_of

_WORDS = NUMBER_WORDS | {"twice": 2}
_NUMBER = re.compile(rf"(?<![\w{{-])(\d+|{'|'.join(_WORDS)})\b(?!\}})", re.IGNORECASE)


@rule("text-disagrees", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """Card text that you wrote names a card, a term or a number that the card's effects do not.

    Example: the text says "Heal 4 Lung", but the effects heal 3.

    It also reports text that names a card from the wrong deck, such as "Remove" before a card that
    effects can never remove. Either the text or the effects may be wrong, so no fix is offered.
    """
    reader = _Reader(subject)
    for passage in subject.corpus.written:
        if passage.card and passage.field == "text" and not subject.game.is_bare:
            yield from reader.faults(passage, passage.card)


def _pattern(names: list[str], flags: int = 0) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w{{])({any_of(names)})(?:e?s)?(?![\w}}])", flags)


class _Reader:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._game = subject.game

    @cached_property
    def _labels(self) -> dict[str, tuple[str, str]]:
        """The terms that effects take, by label: each one's set, and its label as declared."""
        used = {spec.type for kind in self._game.effects.values() for spec in kind.fields.values()}
        sets = ((name, terms) for name, terms in self._game.terms.items() if name in used)
        return {
            term.label.lower(): (name, term.label)
            for name, terms in sets
            for term in terms.values()
        }

    @cached_property
    def _names(self) -> re.Pattern[str]:
        return _pattern(
            [card.name for card in self._subject.cards if card.name.lower() not in self._labels]
        )

    @cached_property
    def _named(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self._subject.cards:
            found[card.name].append(card)
        return found

    @cached_property
    def _terms(self) -> re.Pattern[str]:
        return _pattern(list(self._labels), re.IGNORECASE)

    @cached_property
    def _after(self) -> dict[str, list[Field]]:
        """For each word that effects print before a card's name, what may be named there."""
        found: dict[str, set[Field]] = defaultdict(set)
        for effect in (effect for card in self._subject.cards for effect in card.effects):
            for name, spec in self._game.effects[effect.kind].fields.items():
                named = effect.fields[name] if spec.many else [effect.fields[name]]
                if spec.type == "card" and named and named[0]:
                    before = CardText(effect.text).printed.partition(named[0])[0].lower().split()
                    found[before[-1] if before else ""].add(spec)
        return {word: sorted(specs, key=repr) for word, specs in found.items()}

    def faults(self, passage: Passage, card: Card) -> Iterator[Finding]:
        lists = [value for value in card.fields.values() if isinstance(value, Effects) and value]
        if not self._game.effects:
            return
        printed = " ".join(CardText(str(each)).printed for each in lists)
        yield from self._cards(passage, card, printed)
        if lists:
            text = self._names.sub(lambda m: " " * len(m[0]), passage.printed)
            printed = self._names.sub(" ", printed)
            yield from self._wrong_terms(passage, text, printed)
            yield from self._numbers(passage, card, text, printed)

    def _cards(self, passage: Passage, card: Card, printed: str) -> Iterator[Finding]:
        text, meant = passage.printed, self._names.findall(printed)
        mentions = [match for match in self._names.finditer(text) if match[1] != card.name]
        unsaid = [name for name in meant if name not in self._names.findall(text)]
        for match in mentions:
            before = text[: match.start()].lower().split()
            specs = self._after.get(before[-1], []) if before else []
            others = self._named[match[1]]
            if match[1] not in meant and (unsaid or (specs and printed)):
                right = unsaid[0] if unsaid else None
                does = f"name {right}" if right else "do not"
                message = f'the text names "{match[1]}", but the effects {does}'
                yield self._finding(passage, match, message, right, printed)
            elif specs and not any(s.admits(o.deck, o.fields) for s in specs for o in others):
                message = (
                    f'"{match[1]}" can never be meant here: it is in the deck {others[0].deck}'
                )
                yield self._subject.within(
                    passage,
                    passage.stretch_of(*match.span(1)),
                    message,
                    None,
                    f"name a {specs[0].deck} card",
                )

    def _wrong_terms(self, passage: Passage, text: str, printed: str) -> Iterator[Finding]:
        meant = Counter(label.lower() for label in self._terms.findall(printed))
        said = Counter(label.lower() for label in self._terms.findall(text))
        extra, unsaid = said - meant, meant - said
        for match in self._terms.finditer(text):
            group, label = self._labels[match[1].lower()]
            rights = [self._labels[other][1] for other in unsaid if self._labels[other][0] == group]
            if rights and extra[label.lower()] > 0:
                extra[label.lower()] -= 1
                message = f'the text says "{match[1]}", but the effects say {rights[0]}'
                yield self._finding(passage, match, message, rights[0], printed)

    def _numbers(self, passage: Passage, card: Card, text: str, printed: str) -> Iterator[Finding]:
        meant = [(_value(match), _noun(printed, match)) for match in _NUMBER.finditer(printed)]
        said = [(match, _value(match), _noun(text, match)) for match in _NUMBER.finditer(text)]
        # An effect that is listed twice may be worded "twice".
        repeats = Counter(effect.text for effect in card.effects).values()
        possible = {value for value, _ in meant} | set(repeats) - {1}
        for match, value, noun in said:
            of_noun = _values_of_its_noun(match, noun, said, meant)
            is_loose = not match[1].isdigit() and value == 1
            is_their_sum = len(of_noun) > 1 and value == sum(of_noun)
            if value in of_noun or is_their_sum or (is_loose and not of_noun):
                continue
            unsaid = [v for v, _ in meant if v not in [other for _, other, _ in said]]
            if of_noun or (value not in possible and (unsaid or meant)):
                right = str((of_noun or unsaid)[0]) if of_noun or unsaid else None
                message = f'the text says "{match[1]}", but the effects say {right or "otherwise"}'
                yield self._finding(passage, match, message, right, printed)

    def _finding(
        self, passage: Passage, match: re.Match[str], message: str, right: str | None, printed: str
    ) -> Finding:
        """Either may be the one that is wrong, so there is no fix."""
        hint = (
            f'write "{right}" here, or mend the effects'
            if right
            else f"they print: {' '.join(printed.split())}"
        )
        found = self._subject.within(
            passage, passage.stretch_of(*match.span(1)), message, right, hint
        )
        effects = (
            [("the effects", own.span) for own in passage.card.effects] if passage.card else []
        )
        return replace(found, unsafe_fix=None, related=tuple(effects[:1]))


def _value(match: re.Match[str]) -> int:
    return int(match[1][:18]) if match[1].isdigit() else _WORDS[match[1].lower()]


def _noun(text: str, number: re.Match[str]) -> str:
    following = re.match(r" +([^\W\d]{3,})", text[number.end() :])
    return (
        singular_of(following[1].lower())
        if following and following[1] not in ("and", "more", "off")
        else ""
    )


def _values_of_its_noun(
    match: re.Match[str],
    noun: str,
    said: list[tuple[re.Match[str], int, str]],
    meant: list[tuple[int, str]],
) -> list[int]:
    """The numbers that the effects give for the thing that this number counts."""
    values = [value for value, its_noun in meant if noun and its_noun == noun]
    alike = [(other, value) for other, value, its_noun in said if its_noun == noun]
    if 1 < len(values) == len(alike):
        # Each is worded apart, so each must be one that the others have not used.
        used = Counter(value for other, value in alike if other is not match)
        return list(Counter(values) - used)
    return values
