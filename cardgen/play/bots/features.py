"""Decisions as arrays: a row for each table, and a row for each of its different moves."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.card_features import GROUP_FIGURES, CardFeatures
from cardgen.play.bots.layout import FeatureLayout
from cardgen.play.bots.noting import NO_CARD, Noted, Noter, Notes
from cardgen.play.contract import Decision
from cardgen.play.plain.cards import CardFacts


class FeatureBatch(NamedTuple):
    """`counts` has the number of `moves` for each of the `tables`.

    In a game of suits and ranks, `groups` has a row for each table and each of its suits.
    """

    tables: Array
    moves: Array
    counts: Array
    groups: Array

    @property
    def starts(self) -> Array:
        starts: Array = np.cumsum(self.counts) - self.counts
        return starts


def group_width(layout: FeatureLayout) -> int:
    return bool(layout.groups) * GROUP_FIGURES * (len(layout.places) + 2 + len(layout.unbeaten))


class Features:
    def __init__(self, cards: Sequence[CardFacts], layout: FeatureLayout, dtype: type) -> None:
        self._layout, self._dtype = layout, dtype
        self._noter, self._cards = Noter(cards, layout, False), CardFeatures(cards, layout, dtype)
        places = layout.places
        # Two places are made up: all of the seat's own cards, and those that it has not seen.
        made_up = [[owner == 0 for _, owner in places], [-1] * len(places)]
        self._widening: Array = np.vstack([np.eye(len(places)), np.array(made_up)]).astype(dtype)
        self._summed = np.ascontiguousarray(self._cards.traits[:, : layout.summed])
        self._unbeaten = np.array(layout.unbeaten).T
        marks, amounts = layout.marks, layout.amounts
        starts = {n: v for card in cards for n, v in card.counters.items() if n in marks}
        # A changed field adds to its amount. The first other number, such as wounds, may be less.
        self._changes: Array = np.zeros((len(marks), len(amounts) + 1), dtype)
        for column, name in enumerate(amounts):
            self._changes[[marks[name]] if name in marks else [], column] = 1
        counted = [n for n, v in starts.items() if type(v) is int and n not in layout.traits]
        self._harm = marks[counted[0]] if counted else None

    def of(self, decisions: Sequence[Decision]) -> tuple[FeatureBatch, list[list[list[int]]]]:
        """With, for each decision and each of its moves, the options that are that move."""
        notes, count = self._noter.notes_on(decisions), len(decisions)
        held = self._held(notes, count)
        by_sort = self._by_sort(held)
        counts = np.array([len(own) for own in notes.options])
        each = len(notes.in_focus) // count
        focus, focus_marks = self._arrays_of(notes.in_focus)
        owners = np.repeat(np.arange(count), each)
        in_focus = (
            self._cards.traits[focus],
            focus_marks,
            self._against(focus, owners, held, by_sort),
        )
        tables = (
            self._placed(
                notes.table_counts,
                notes.table_columns,
                notes.table_values,
                len(self._layout.of_a_table),
            ),
            *self._sizes_and_marks(notes, count),
            held @ self._summed,
            by_sort[:, held.shape[1] :] @ self._cards.counts_and_ranks,
            *in_focus,
        )

        owners = np.repeat(np.arange(count), counts)
        firsts, seconds, columns, values = zip(*notes.moves, strict=True)
        (first, first_marks), (second, second_marks) = map(self._arrays_of, (firsts, seconds))
        # A move with one card often answers to the card that was chosen before, as a target does.
        is_alone = second == NO_CARD
        other = np.where(is_alone, focus[owners * each], second)
        other_marks = np.where(is_alone[:, None], focus_marks[owners * each], second_marks)
        flat = [*chain.from_iterable(columns)], [*chain.from_iterable(values)]
        moves = (
            self._cards.traits[first],
            self._placed([*map(len, columns)], *flat, len(self._layout.of_a_move)),
            first_marks,
            self._against(first, owners, held, by_sort),
            self._summed[second],
            second_marks,
            self._compared(first, first_marks, other, other_marks),
        )
        return FeatureBatch(
            _side_by_side(tables, count),
            _side_by_side(moves, len(owners)),
            counts,
            self._by_group(by_sort),
        ), notes.options

    def _held(self, notes: Notes, count: int) -> Array:
        """By decision, place and card: the copies that are known to be there."""
        places, width = len(self._layout.places), len(self._cards.traits)
        rows = np.repeat(np.array(notes.run_rows, np.intp), notes.run_lengths)
        copies = None
        if notes.pile_indexes:
            copies = np.ones(len(rows))
            copies[notes.pile_indexes] = notes.pile_heights
        cells = rows * width + np.array(notes.run_cards, np.intp)
        seen: Array = np.bincount(cells, copies, count * places * width).astype(self._dtype)
        held: Array = self._widening @ seen.reshape(count, places, width)
        np.maximum(held[:, -1] + self._cards.copies, 0, out=held[:, -1])
        return held

    def _by_sort(self, held: Array) -> Array:
        """The same by sort, and then a place for each pair of the layout's `unbeaten`."""
        by_sort: Array = held @ self._cards.of_a_sort
        if not self._layout.unbeaten:
            return by_sort
        own, other = self._unbeaten
        is_unbeaten = by_sort.take(other, 1) @ self._cards.is_above == 0
        return np.concatenate([by_sort, by_sort.take(own, 1) * is_unbeaten], 1)

    def _by_group(self, by_sort: Array) -> Array:
        shape = len(by_sort), self._layout.groups, group_width(self._layout)
        if not self._layout.groups:
            return np.zeros(shape, self._dtype)
        totals: Array = (by_sort @ self._cards.in_groups).reshape(*by_sort.shape[:2], shape[1], -1)
        return totals.transpose(0, 2, 1, 3).reshape(shape)

    def _sizes_and_marks(self, notes: Notes, count: int) -> tuple[Array, Array]:
        rows, width = count * len(self._layout.places), len(self._layout.marks)
        sizes = np.bincount(np.array(notes.size_rows, np.intp), notes.sizes, rows)
        cells = np.array([row * width + column for row, column, _ in notes.marks], np.intp)
        marks = np.bincount(cells, [value for _, _, value in notes.marks], rows * width)
        return sizes.astype(self._dtype), marks.astype(self._dtype)

    def _placed(
        self, counts: list[int], columns: list[int], values: list[float], width: int
    ) -> Array:
        array: Array = np.zeros((len(counts), width), self._dtype)
        array[np.repeat(np.arange(len(counts)), counts), columns] = values
        return array

    def _arrays_of(self, noted: Sequence[Noted]) -> tuple[Array, Array]:
        cards = np.array([own.card for own in noted])
        marks: Array = np.zeros((len(noted), len(self._layout.marks)), self._dtype)
        if not marks.size:
            return cards, marks
        if cells := [(row, *mark) for row, own in enumerate(noted) for mark in own.marks]:
            rows, columns, values = zip(*cells, strict=True)
            marks[rows, columns] = values
        return cards, marks

    def _against(self, cards: Array, owners: Array, held: Array, by_sort: Array) -> Array:
        """Each card against each place of its own decision."""
        related = by_sort[owners] @ self._cards.relations[self._cards.sort[cards]]
        return np.hstack([related.reshape(len(cards), -1), held[owners, :, cards]])

    def _compared(self, one: Array, one_marks: Array, other: Array, other_marks: Array) -> Array:
        """Whether each amount of one card is less than, as much as or more than each of another."""

        def amounts(cards: Array, marks: Array) -> Array:
            now: Array = self._cards.amounts[cards] + marks @ self._changes
            return (
                now
                if self._harm is None
                else np.hstack([now, now[:, :-1] - marks[:, [self._harm]]])
            )

        signs = np.sign(
            amounts(one, one_marks)[:, :, None] - amounts(other, other_marks)[:, None, :]
        )
        both: Array = signs * ((one != NO_CARD) & (other != NO_CARD))[:, None, None]
        return both


def _side_by_side(parts: Sequence[Array], rows: int) -> Array:
    return np.hstack([part.reshape(rows, part.size // rows) for part in parts])
