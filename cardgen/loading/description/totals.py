"""Rows that add up a table's cards."""

import math
import re

from cardgen.loading.description.verdicts import CARD, LETTER, Verdict, amount_of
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


class Totals:
    """It is shown a table's rows in order. `key` is the column that names the cards."""

    def __init__(self, rows: list[Row], key: int | None) -> None:
        self._rows, self._key = rows, key
        # For each column, the sums of the cards so far: in all, and since the last total.
        self._sums: dict[int, tuple[float, float]] = {}
        self._unsummed: list[Row] = []
        self._amounts: dict[int, list[float]] = {}
        self._follows_a_total = False

    def add_card(self, row: Row) -> None:
        self._unsummed.append(row)
        self._follows_a_total = False

    def may_be(self, row: Row) -> bool:
        return self._key not in row or bool(MAY_BE_A_TOTAL.search(row[self._key].text))

    def verdict(self, row: Row, is_numbered: bool, is_set_apart: bool) -> Verdict:
        """`is_numbered` says that it has nothing but a running number."""
        numbers = [c for c, cell in row.items() if amount_of(cell) is not None or cell.look.fault]
        labels = [row[c].text for c in row if c not in numbers and row[c].text]
        if not numbers or not all(_TOTAL_WORDS.intersection(words_of(text)) for text in labels):
            return CARD
        # Among cards that are numbers alone, one may be the sum of others by chance.
        is_marked = bool(labels) or (self._key is not None and not is_numbered)
        is_sum = any(row[column].look.is_summary for column in numbers)
        if is_sum or (is_marked and self._adds_up(row)):
            self._add_cards()
            self._sums = {column: (whole, 0) for column, (whole, _) in self._sums.items()}
            self._follows_a_total = True
            return Verdict("totals")
        others = {word for text in labels for word in words_of(text)} - _TOTAL_WORDS
        if not labels or not others <= set(_BESIDE_A_TOTAL.split()):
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
            for column, cell in row.items():
                whole, since = self._sums.get(column, (0, 0))
                amount = amount_of(cell) or 0
                self._sums[column] = whole + amount, since + amount
        self._unsummed.clear()

    def _adds_up(self, row: Row) -> bool:
        self._add_cards()
        amounts = {c: amount for c, cell in row.items() if (amount := amount_of(cell))}
        is_labelled = any(LETTER.search(cell.text) for cell in row.values())
        matches = [
            any(math.isclose(amount, total) for total in self._sums.get(column, ()))
            for column, amount in amounts.items()
        ]
        return any(matches) and (is_labelled or all(matches))

    def _exceeds(self, row: Row, quantile: float, times: int) -> bool:
        """Whether one of its numbers is over so many times that quantile of the cards' numbers."""
        for column, cell in row.items():
            if column not in self._amounts:
                cards = (each for each in self._rows if each and not self.may_be(each))
                self._amounts[column] = sorted(amount_of(each.get(column)) or 0 for each in cards)
            amounts = self._amounts[column] or [0]
            if (amount_of(cell) or 0) > times * amounts[int(quantile * (len(amounts) - 1))] > 0:
                return True
        return False
