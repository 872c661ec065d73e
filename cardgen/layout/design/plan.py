"""Choosing a deck's layout and its size of type, by estimate. Lengths are in millimetres."""

import math
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.units import MM
from cardgen.layout.design.content import CardContent, as_printed

# The room below the header of a poker card, and what the other parts take from it.
_WIDTH = 52.0
_HEIGHT = 62.0
_DENSE_WIDTH = 55.0
_DENSE_HEIGHT = 70.0
_RAIL_WIDTH = 11.0
_STRIP_ROW_HEIGHT = 11.5
_LEAST_ART = 22.0
_MOST_ART = 42.0
_MOST_IN_A_RAIL = 6
_MOST_IN_A_STRIP_ROW = 5
_MOST_IN_ROWS = 8
# In characters: a label's longest word and a number, beside or in a rail's badge.
_LONGEST_RAIL_WORD = 10
_LONGEST_RAIL_FIGURE = 5
# In points. The steps are wide, so that rewording one card seldom changes the whole deck.
_SIZES = (17.0, 15.0, 13.0, 11.5, 10.0, 9.0, 8.0)
_PROMPT_SIZES = (24.0, 20.0, *_SIZES)
_LARGEST_BESIDE_ART = 11.5
_SMALLEST_BESIDE_A_RAIL = 9.0
_SMALLEST = 6.0
# The deck's size suits this share of its cards. The wordier ones shrink.
_TYPICAL = 0.7
_MOST_MEASURED = 400
_MOST_SPELT = 50
# Text looks crammed if it fills more of its panel than this.
_FULL = 0.92
# In characters.
_BRIEF = 160
_LONG_WORD = 12
_NEARLY_ALL = 0.8
# A line with room for fewer holds a word at a time.
_LONG_WORDS_A_LINE = 1.4
# Stats in rows of their own leave the rest of the card little room.
_MOST_FACTS_WITH_ROWS = 2
# Of the size: an average letter's width, with its share of ragged line ends.
_LETTER = 0.46
# Of the size: a line's height.
_LEADING = 1.18


class Plan(NamedTuple):
    """`stats` stand in the "header", a "rail" down the left, a "strip", or "rows" of their own."""

    is_prompt: bool
    stats: str
    stat_columns: int
    size: float
    width: float
    height: float
    art_height: float
    is_dense: bool
    is_centered: bool


def plan_for(cards: Sequence[CardContent]) -> Plan:
    """`art` is empty on the cards whose pictures cannot be had."""
    sample = cards[:: len(cards) // _MOST_MEASURED + 1]
    longest = max(cards, key=_letters)
    stats, has_art = len(longest.stats), any(card.art for card in cards)
    has_header = any(card.title or card.corner[1] for card in cards)
    is_prompt = not (has_header or stats) and any(card.paragraphs for card in cards)
    is_wordless = not (has_art or any(card.paragraphs or card.flavor for card in cards))

    sizes = list(_PROMPT_SIZES if is_prompt else _SIZES)
    if has_art and not is_prompt:
        sizes = [size for size in sizes if size <= _LARGEST_BESIDE_ART]
    is_centered = _are_brief(sample)
    strip_rows = math.ceil(stats / _MOST_IN_A_STRIP_ROW)
    columns = math.ceil(stats / strip_rows) if stats else 1

    def planned(mode: str, width: float, height: float, is_dense: bool = False) -> Plan:
        room = (height - _LEAST_ART if has_art else height) * _FULL
        size = next(
            (
                s
                for s in sizes
                if _typical(sample, s, width) <= room and _fit_across(sample, s, width)
            ),
            sizes[-1],
        )
        art = min(max(height - _typical(sample, size, width), _LEAST_ART), _MOST_ART)
        return Plan(is_prompt, mode, columns, size, width, height, art, is_dense, is_centered)

    def fits(plan: Plan) -> bool:
        is_legible = _typical(sample, plan.size, plan.width) <= plan.height
        return is_legible and height_of(longest, _SMALLEST, plan.width) <= plan.height

    other = "strip"
    if is_wordless and 0 < stats <= _MOST_IN_ROWS and len(longest.facts) <= _MOST_FACTS_WITH_ROWS:
        return planned("rows", _WIDTH, _HEIGHT / 4)
    if stats == 1 and all(len(card.stats[0][1]) <= _LONGEST_RAIL_FIGURE for card in cards):
        strip_rows = 0
        other = "header"
    elif _suits_a_rail(cards):
        railed = planned("rail", _WIDTH - _RAIL_WIDTH, _HEIGHT)
        if railed.size >= _SMALLEST_BESIDE_A_RAIL and fits(railed):
            return railed
    strip = strip_rows * _STRIP_ROW_HEIGHT
    roomy = planned(other, _WIDTH, _HEIGHT - strip)
    return roomy if fits(roomy) else planned(other, _DENSE_WIDTH, _DENSE_HEIGHT - strip, True)


def _suits_a_rail(cards: Sequence[CardContent]) -> bool:
    labels = [label.split() for label, _ in cards[0].stats]
    are_short = all(
        len(words) <= 2 and max(map(len, words), default=0) <= _LONGEST_RAIL_WORD
        for words in labels
    )
    figures = (value for card in cards for _, value in card.stats)
    return (
        0 < len(labels) <= _MOST_IN_A_RAIL
        and are_short
        and max(map(len, figures)) <= _LONGEST_RAIL_FIGURE
    )


def _are_brief(cards: Sequence[CardContent]) -> bool:
    """Whether nearly all have one short paragraph at most, which looks best centred."""
    brief = sum(
        len(card.paragraphs) < 2
        and not card.facts
        and all(len(text) < _BRIEF and not lead for lead, text in card.paragraphs)
        for card in cards
    )
    return brief >= _NEARLY_ALL * len(cards)


def _fit_across(cards: Sequence[CardContent], size: float, width: float) -> bool:
    """Whether a line holds a few words, even long ones."""
    words = (
        word for card in cards[:_MOST_SPELT] for _, text in card.paragraphs for word in text.split()
    )
    longest = max((len(word) for word in words if word.isascii()), default=0)
    return min(longest, _LONG_WORD) * _LETTER * size * _LONG_WORDS_A_LINE <= width * MM


def _letters(card: CardContent) -> int:
    """A line break counts as half a line."""
    texts = [*card.flavor, *(a + b + "\n" for a, b in (*card.paragraphs, *card.facts))]
    return sum(len(text) + 25 * text.count("\n") for text in map(as_printed, texts))


def _typical(cards: Sequence[CardContent], size: float, width: float) -> float:
    heights = sorted(filter(None, (height_of(card, size, width) for card in cards))) or [0.0]
    return heights[math.ceil(len(heights) * _TYPICAL) - 1]


def height_of(card: CardContent, size: float, width: float) -> float:
    """About how tall the card's words are at this size."""
    ems = width * MM / size
    lines = 0.0
    for lead, text in card.paragraphs:
        lines += _lines(lead, ems) + _lines(text, ems) + 0.6
    lines += sum(_lines(f"{label}  {value}", ems * 0.9) + 0.3 for label, value in card.facts)
    lines += sum(0.85 * _lines(text, ems / 0.8) + 0.4 for text in card.flavor)
    return lines * size * _LEADING / MM


def _lines(text: str, ems: float) -> int:
    if not text:
        return 0
    return sum(max(math.ceil(_ems(line) / ems), 1) for line in as_printed(text).split("\n"))


def _ems(text: str) -> float:
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return wide + (len(text) - wide) * _LETTER
