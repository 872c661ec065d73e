"""Choosing a deck's layout and its size of type, by laying out some of its cards."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.base.units import MM
from cardgen.layout.design.content import CardContent
from cardgen.model.sizes import CARD_SIZES, DEFAULT_SIZE, Size

_MOST_IN_A_STRIP_ROW = 5
# So that the labels in a strip stay legible.
_LETTERS_A_STAT = 10
_LETTERS_A_MM = 0.85
_MOST_IN_ROWS = 8
# Stats in rows of their own leave the rest of the card little room.
_MOST_FACTS_WITH_ROWS = 2
# In characters.
_LONGEST_HEADER_FIGURE = 5
_BRIEF = 160
_NEARLY_ALL = 0.8
# In points on a poker card. The steps are wide, so that rewording one card seldom changes the deck.
_SIZES = (15.0, 13.0, 11.5, 10.0, 9.0, 8.0)
_PROMPT_SIZES = (24.0, 20.0, 17.0, *_SIZES)
_LARGEST_BESIDE_ART = 11.5
# In points, on any card.
_SMALLEST_FOR_A_DECK = 6.5
_SMALLEST_BESIDE_A_MOTIF = 9.0
# Shares of the card's height, for its window.
_WINDOWS = (0.56, 0.5, 0.44, 0.38, 0.32)
_LARGEST_MOTIF = 0.44
_SMALLER_WINDOWS = (0.38, 0.32, 0.25)
# Only to keep text from overflowing.
_LAST_WINDOWS = (0.16, 0.08)
# The deck's size suits the cards up to these ranks, by length. The wordier ones shrink.
_TYPICAL = (0.7, 0.6, 0.5)
# Text looks crammed unless it would fit even if it were so much larger.
_HEADROOM = 1.06
# A card on its side has less height for its parts than its area suggests.
_LANDSCAPE = 0.88


class Plan(NamedTuple):
    """`stats` stand in the "header", a "strip", or "rows" of their own. Heights are in mm.

    With `has_motifs`, a card that has no art shows an icon or a sign in its window. If it
    `is_run_together`, its facts and stats are one more paragraph.
    """

    is_prompt: bool
    stats: str
    stat_columns: int
    is_centered: bool
    scale: float
    size: float
    art_height: float
    has_motifs: bool = False
    is_dense: bool = False
    is_run_together: bool = False


# The size at which a card's words are set under a plan. It is 0 if they overflow.
SetSize = Callable[[CardContent, Plan], float]


def outline_for(cards: Sequence[CardContent], card_size: Size) -> Plan:
    """All that needs no measuring. `art` is empty where a picture cannot be had."""
    stats = max(len(card.stats) for card in cards)
    has_header = any(card.title or card.corner[1] for card in cards)
    is_prompt = not (has_header or stats) and any(card.paragraphs for card in cards)
    scale = math.sqrt(math.prod(card_size) / math.prod(CARD_SIZES[DEFAULT_SIZE]))
    scale *= _LANDSCAPE if card_size.width > card_size.height else 1
    words = (word for card in cards for label, _ in card.stats for word in label.split())
    widest = max(max(map(len, words), default=0), _LETTERS_A_STAT)
    across = int(card_size.width / MM * _LETTERS_A_MM / widest)
    strip_rows = math.ceil(stats / min(max(across, 2), _MOST_IN_A_STRIP_ROW))
    columns = max(math.ceil(stats / strip_rows), 2) if stats else 1
    size = round((_PROMPT_SIZES if is_prompt else _SIZES)[0] * scale, 1)
    layout = _stat_layout(cards, stats)
    height = _WINDOWS[-1] * card_size.height / MM
    return Plan(is_prompt, layout, columns, _are_brief(cards), round(scale, 2), size, height)


def plan_for(
    cards: Sequence[CardContent], card_size: Size, has_icons: bool, set_size: SetSize
) -> Plan:
    """The largest type that suits most cards, and then the largest window."""
    outline = outline_for(cards, card_size)
    has_art = any(card.art for card in cards)
    by_length = sorted((card for card in cards if card.letters), key=lambda card: card.letters)
    by_length = [card for card in by_length if card.art] or by_length
    ranks = dict.fromkeys(math.ceil(len(by_length) * rank) - 1 for rank in _TYPICAL)
    typical = [by_length[rank] for rank in ranks] if by_length else []

    def suits(plan: Plan) -> bool:
        larger = plan._replace(size=plan.size * _HEADROOM)
        return all(set_size(card, larger) >= larger.size for card in typical)

    plans = list(_candidates(outline, has_art, has_icons, card_size))
    plan = next(filter(suits, plans), plans[-1])
    shares = [share for share in _WINDOWS if has_art or share <= _LARGEST_MOTIF]
    windows = (plan._replace(art_height=share * card_size.height / MM) for share in shares)
    return next(filter(suits, windows), plan) if has_art or plan.has_motifs else plan


def _candidates(outline: Plan, has_art: bool, has_icons: bool, card_size: Size) -> Iterator[Plan]:
    """From the most spacious to the most crowded."""
    sizes = [round(size * outline.scale, 1) for size in _PROMPT_SIZES]
    sizes = [size for size in sizes if _SMALLEST_FOR_A_DECK < size <= outline.size]
    beside_art = [size for size in sizes if size <= _LARGEST_BESIDE_ART * outline.scale]
    if not outline.is_prompt:
        # A mere sign is not worth small type, as an icon is.
        roomy = beside_art if has_art or has_icons else sizes[:3]
        least = min(_SMALLEST_BESIDE_A_MOTIF, *roomy[:1], outline.size)
        yield from (outline._replace(size=s, has_motifs=True) for s in roomy if s >= least)
    if has_art:
        outline = outline._replace(art_height=_SMALLER_WINDOWS[-1] * card_size.height / MM)
        sizes = sizes if outline.is_prompt else beside_art[1:]
    yield from (outline._replace(size=size) for size in sizes)
    for size in (*sizes[-1:], _SMALLEST_FOR_A_DECK):
        yield outline._replace(size=size, is_dense=True)


def roomier(plan: Plan, card: CardContent, card_size: Size) -> Iterator[tuple[Plan, float]]:
    """Plans that leave a card's words more and more room.

    Each comes with the size of type that is good enough to stop at.
    """

    def windows(shares: Sequence[float]) -> list[float]:
        heights = (share * card_size.height / MM for share in shares)
        return [height for height in heights if height < plan.art_height]

    has_art = bool(card.art)
    if card.letters < _BRIEF and not (has_art or plan.has_motifs or plan.is_prompt):
        # Among wordy cards, a brief one has room for a window.
        height = _WINDOWS[-1] * card_size.height / MM
        yield plan._replace(has_motifs=True, art_height=height), plan.size
    if has_art or plan.has_motifs:
        yield plan, plan.size * 0.9
        for height in windows(_SMALLER_WINDOWS):
            plan = plan._replace(art_height=height)
            yield plan, min(plan.size, _SMALLEST_BESIDE_A_MOTIF) * 0.85
    plan = plan._replace(has_motifs=False)
    yield plan, min(plan.size, _SMALLEST_FOR_A_DECK)
    plan = plan._replace(is_dense=True)
    yield plan, 1
    plan = plan._replace(is_run_together=True)
    yield plan, 1
    for height in windows(_LAST_WINDOWS if has_art else ()):
        yield plan._replace(art_height=height), 1


def _stat_layout(cards: Sequence[CardContent], stats: int) -> str:
    is_wordless = not any(card.art or card.paragraphs or card.flavor for card in cards)
    facts = max(len(card.facts) for card in cards)
    if is_wordless and 0 < stats <= _MOST_IN_ROWS and facts <= _MOST_FACTS_WITH_ROWS:
        return "rows"
    figures = (value for card in cards for _, value in card.stats)
    is_lone = stats == 1 and max(map(len, figures)) <= _LONGEST_HEADER_FIGURE
    return "header" if is_lone else "strip"


def _are_brief(cards: Sequence[CardContent]) -> bool:
    """Whether nearly all have one short paragraph or single words, which look best centred."""
    brief = sum(
        not card.facts
        and (len(card.paragraphs) < 2 or all(len(t.split()) < 3 for _, t in card.paragraphs))
        and all(len(text) < _BRIEF and not lead for lead, text in card.paragraphs)
        for card in cards
    )
    return brief >= _NEARLY_ALL * len(cards)
