"""Rows that add up a table's cards. The numbers show it; a label only helps where they do not."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from cardgen.loading.description.verdicts import CARD, LETTER, TOTALS, Verdict, amount_of
from cardgen.loading.roles import plain_name, words_of
from cardgen.source.sheet import Row

_TOTALS = (
    "total totals subtotal subtotals sum average avg summe zwischensumme gesamt insgesamt totale "
    "totaux somme totaal razem suma итого всего 合計 小計 合计 합계"
)
_BESIDE_A_TOTAL = (
    "grand sub of in number no all the card cards copies deck count unique karten cartes"
)
_TOTAL_WORDS = frozenset(map(plain_name, _TOTALS.split()))
MAY_BE_A_TOTAL = re.compile("|".join(_TOTALS.split()), re.IGNORECASE)
# With so many cards in a sum, a match is seldom chance.
_MANY_ADDED = 4
# A column is one that cards have if this share of them do.
_USUAL = 0.8


@dataclass
class _Sum:
    """Of one column: plain, and with each card as often as it has copies."""

    plain: float = 0
    by_copies: float = 0
    added: int = 0


class Totals:
    """It is shown a table's rows in order. `key` names the cards, and `count` has their copies."""

    def __init__(self, rows: list[Row], key: int | None, count: int | None) -> None:
        self._rows, self._key, self._count = rows, key, count
        # The sums of the cards so far: in all, and since the last total.
        self._whole: dict[int, _Sum] = defaultdict(_Sum)
        self._since: dict[int, _Sum] = defaultdict(_Sum)
        self._unsummed: list[Row] = []
        self._amounts: dict[int, list[float]] = {}
        self._follows_a_total = False

    def add_card(self, row: Row) -> None:
        self._unsummed.append(row)
        self._follows_a_total = False

    def may_be(self, row: Row, is_last: bool) -> bool:
        """`is_last` holds before a gap too. Most rows are as full as the next, and pass quickly."""
        return is_last or self._is_labelled(row) or self._lacks_words(row)

    def verdict(self, row: Row, is_numbered: bool, is_set_apart: bool) -> Verdict:
        """`is_numbered` says that it has nothing but a running number."""
        numbers = [c for c, cell in row.items() if amount_of(cell) is not None or cell.look.fault]
        labels = [row[c].text for c in row if c not in numbers and row[c].text]
        if not numbers:
            return CARD
        is_named_so = all(_TOTAL_WORDS.intersection(words_of(text)) for text in labels)
        # Among cards that are numbers alone, one may be the sum of others by chance.
        is_marked = is_named_so and (bool(labels) or (self._key is not None and not is_numbered))
        is_sum = any(row[c].look.is_summary and c not in self._summaries for c in numbers)
        # A sum of subtotals is written with plus signs.
        is_sum |= self._key in row and self._is_labelled(row) and self._has_a_formula_alone(row)
        if is_sum and (is_named_so or self._lacks_words(row)):
            verdict = Verdict(TOTALS)
        elif is_numbered:
            verdict = CARD
        else:
            verdict = self._by_its_sums(row, is_marked)
        if verdict.reason and not verdict.doubt:
            self._add_cards()
            self._since.clear()
            self._follows_a_total = True
        if verdict is CARD and is_named_so and labels:
            return self._by_its_label(row, labels, is_set_apart)
        return verdict

    def _has_a_formula_alone(self, row: Row) -> bool:
        cell = row.get(self._count) if self._count is not None else None
        return bool(cell and cell.look.is_formula and self._exceeds({self._count or 0: cell}, 1, 1))

    def _is_labelled(self, row: Row) -> bool:
        return self._key not in row or bool(MAY_BE_A_TOTAL.search(row[self._key].text))

    def _lacks_words(self, row: Row) -> bool:
        return not self._worded <= row.keys()

    @cached_property
    def _worded(self) -> set[int]:
        """The columns in which a card has words. Totals may be up to half of the rows."""
        rows = sorted((row for row in self._rows if len(row) > 1), key=len, reverse=True)
        rows = rows[: (len(rows) + 1) // 2][:200]
        seen = Counter(c for row in rows for c, cell in row.items() if LETTER.search(cell.text))
        return {column for column, times in seen.items() if times >= _USUAL * len(rows)}

    @cached_property
    def _summaries(self) -> set[int]:
        """The columns in which each card has a formula that sums something up."""
        seen = Counter(c for row in self._rows for c, cell in row.items() if cell.look.is_summary)
        return {column for column, times in seen.items() if times * 2 > len(self._rows) > 2}

    def _by_its_sums(self, row: Row, is_marked: bool) -> Verdict:
        self._add_cards()
        amounts = {c: amount for c, cell in row.items() if (amount := amount_of(cell))}
        added = [self._cards_in(amount, column) for column, amount in amounts.items()]
        matches = [cards for cards in added if cards]
        is_labelled = any(LETTER.search(cell.text) for cell in row.values())
        if is_marked and matches and (is_labelled or len(matches) == len(added)):
            return Verdict(TOTALS)
        matches = [cards for cards in matches if cards > 1]
        if matches and self._key in row and self._is_labelled(row) and self._lacks_words(row):
            return Verdict(TOTALS)
        if len(matches) * 2 <= len(added):
            return CARD
        # Two columns with the same numbers are one coincidence.
        matches = sorted(matches)[-len(set(amounts.values())) :]
        # Each of these is a sign of its own, and none is enough alone.
        signs = (
            self._lacks_words(row),
            len(self._worded - row.keys()) > 1,
            len(matches) > 1,
            len(matches) > 3,
            max(matches) >= _MANY_ADDED,
            max(matches) >= _MANY_ADDED * 2,
            self._key in row and self._is_labelled(row),
        )
        is_likely = sum(signs) > 1 or max(matches) > _MANY_ADDED
        is_sure = sum(signs) > (2 if max(matches) < _MANY_ADDED and not self._since_one else 1)
        return Verdict.of(TOTALS, is_sure, "a total of the rows above") if is_likely else CARD

    @property
    def _since_one(self) -> bool:
        """Whether a total has been met before, which makes another likely."""
        return self._since != self._whole

    def _cards_in(self, amount: float, column: int) -> int:
        """How many cards add up to this amount, if they do."""
        for own in self._whole.get(column), self._since.get(column):
            if own and any(math.isclose(amount, total) for total in (own.plain, own.by_copies)):
                return own.added
        return 0

    def _by_its_label(self, row: Row, labels: list[str], is_set_apart: bool) -> Verdict:
        others = {word for text in labels for word in words_of(text)} - _TOTAL_WORDS
        if not others <= set(_BESIDE_A_TOTAL.split()):
            return CARD
        # In a game about numbers, Sum and Average are cards.
        is_a_name = len(labels) == 1 and labels[0].isalpha() and self._key in row
        is_a_last_total = row is self._rows[-1] and "total" in labels[0].casefold()
        is_too_great = self._exceeds(row, 0.5, 1) if is_a_last_total else self._exceeds(row, 1, 2)
        is_sure = not is_a_name or is_set_apart or self._follows_a_total or is_too_great
        return Verdict.of("totals that do not add up", is_sure, "totals that do not add up")

    def _add_cards(self) -> None:
        """Most tables have no totals, so nothing is added until a row may be one."""
        for row in self._unsummed:
            copies = amount_of(row.get(self._count)) if self._count is not None else None
            for column, cell in row.items():
                if amount := amount_of(cell):
                    times = 1 if copies is None or column == self._count else copies
                    for own in self._whole[column], self._since[column]:
                        own.plain += amount
                        own.by_copies += amount * times
                        own.added += 1
        self._unsummed.clear()

    def _exceeds(self, row: Row, quantile: float, times: int) -> bool:
        """Whether one of its numbers is over so many times that quantile of the cards' numbers."""
        for column, cell in row.items():
            if column not in self._amounts:
                cards = (each for each in self._rows if each and not self._is_labelled(each))
                self._amounts[column] = sorted(amount_of(each.get(column)) or 0 for each in cards)
            amounts = self._amounts[column] or [0]
            if (amount_of(cell) or 0) > times * amounts[int(quantile * (len(amounts) - 1))] > 0:
                return True
        return False
