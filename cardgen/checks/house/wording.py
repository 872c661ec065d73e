"""House rules that forbid some words, and say what to write instead."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.findings import Finding
from cardgen.checks.house.reach import Cards
from cardgen.checks.house.telling import names_read, worded
from cardgen.checks.house_rule import HouseRule
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.subject import Subject
from cardgen.expressions.patterns import Pattern
from cardgen.model.card_values import CardValues
from cardgen.text.tokens import Kind, Token

_NO_WORDS_IN = (Kind.OPEN, Kind.CLOSE, Kind.BREAK)

Breach = tuple[tuple[int, int], str | None]


def of_wording(
    rule: HouseRule, chosen: list[CardValues], cards: Cards, subject: Subject
) -> Iterator[Finding]:
    """With no deck, field or condition, it reads the rulebook and the tables too."""
    values = {card.card: card for card in chosen}
    breaches = _Pattern(rule) if rule.avoid_pattern else _Phrases(rule)
    is_for_all = not (rule.deck or rule.where or rule.field)
    for passage in subject.passages:
        card = values.get(passage.card) if passage.card else None
        is_read = _is_read(passage, rule, cards) if card else is_for_all and not passage.card
        if not is_read or not (card or passage.span):
            continue
        for stretch, right, is_as_typed in _breaches_in(passage, breaches):
            found = " ".join(passage.text[slice(*stretch)].split())
            scope = cards.card_scope(card, names_read(rule)) if card else None
            own = worded(rule, "message", scope) if scope else None
            message = f'{own}: "{found}"' if own else f'"{found}" is against the house style'
            advice = f'write "{right}"' if right else "take it out" if right == "" else rule.about
            hint = (worded(rule, "hint", scope) if scope else None) or advice
            # A name is how other cards and files know this one.
            finding = subject.within(
                passage,
                stretch,
                message,
                right,
                hint,
                passage.kind != "name",
                is_about_markup=is_as_typed,
            )
            yield replace(
                finding,
                rule=rule.name,
                severity=rule.severity,
                related=(("the house rule", rule.source.span),),
                habit="",
            )


def _breaches_in(
    passage: Passage, breaches: "_Phrases | _Pattern"
) -> Iterator[tuple[tuple[int, int], str | None, bool]]:
    """Each with whether it was found as typed, as a rule that spells out markup needs.

    Phrases are also looked for as they are printed, where markup may stand between their words.
    """
    text = passage.parsed
    markup = [each for each in text.stretches if each.kind in _NO_WORDS_IN]
    typed = [
        (stretch, right)
        for stretch, right in breaches.in_text(text.source)
        if isinstance(breaches, _Pattern) or not any(_cuts(stretch, each) for each in markup)
    ]
    yield from ((stretch, right, True) for stretch, right in typed)
    if markup and isinstance(breaches, _Phrases):
        for found, right in breaches.in_text(text.printed):
            start, end = text.typed_at(*found)
            is_new = not any(first < end and start < last for (first, last), _ in typed)
            # Where the rule asks for markup round some words, the words in it are no breach.
            if is_new and not breaches.is_right_at(text.source, start, end):
                yield (start, end), right, False


def _cuts(stretch: tuple[int, int], markup: Token) -> bool:
    """As the word "strong" does in `<strong>`."""
    return markup.start < stretch[0] < markup.end and stretch[1] < markup.end


def _is_read(passage: Passage, rule: HouseRule, cards: Cards) -> bool:
    """Names and flavor are not card text, so they are read only if the rule asks for them."""
    assert passage.card
    if not rule.field:
        deck = cards.game.decks[passage.card.deck]
        role = deck.field_roles.get(passage.field or "", passage.field)
        return passage.kind != "name" and role != "flavor"
    names = cards.names[cards.game.decks[passage.card.deck]]
    return any(names[name] == passage.field for name in rule.field)


class _Phrases:
    """Whole words, with any spacing. Case counts only where it is all that the rule changes."""

    def __init__(self, rule: HouseRule) -> None:
        self._prefer = prefer = rule.prefer
        phrases = sorted(filter(str.strip, rule.avoid), key=len, reverse=True)
        self._is_of_case = any(p.casefold() == (prefer or "").casefold() for p in phrases)
        flags = re.NOFLAG if self._is_of_case else re.IGNORECASE
        self._wrong = re.compile("|".join(map(_whole, phrases)), flags)
        self._right = re.compile(_whole(prefer), flags) if prefer and prefer.strip() else None

    def in_text(self, text: str) -> Iterator[Breach]:
        for match in self._wrong.finditer(text):
            if not self.is_right_at(text, *match.span()):
                yield match.span(), self._cased(match[0])

    def is_right_at(self, text: str, start: int, end: int) -> bool:
        """With "avoid: discard, prefer: discard pile", the right words hold the wrong ones."""
        rights = self._right.finditer(text) if self._right else ()
        return any(right.start() <= start and end <= right.end() for right in rights)

    def _cased(self, found: str) -> str | None:
        prefer = self._prefer
        if not prefer or self._is_of_case:
            return prefer
        if found.isupper() and prefer.islower() and " " in found:
            return prefer.upper()
        return prefer[0].upper() + prefer[1:] if found[0].isupper() else prefer


def _whole(phrase: str) -> str:
    words = r"\s+".join(re.escape(word) for word in phrase.split())
    before = r"(?<![\w{])" if re.match(r"\w", phrase.strip()) else ""
    after = r"(?![\w}]|[-.,]\d)" if re.search(r"\w$", phrase.strip()) else ""
    return before + re.sub("['’]", "['’]", words) + after


class _Pattern:
    def __init__(self, rule: HouseRule) -> None:
        self._pattern, self._prefer = Pattern.of(rule.avoid_pattern or ""), rule.prefer

    def in_text(self, text: str) -> Iterator[Breach]:
        for match in self._pattern.matches(text):
            right = self._prefer and _with_groups(self._prefer, [match[0], *match.groups("")])
            if match[0] and right != match[0]:
                yield match.span(), right


def _with_groups(prefer: str, groups: list[str]) -> str:
    return re.sub(r"\\([0-9])", lambda reference: groups[int(reference[1])], prefer)
