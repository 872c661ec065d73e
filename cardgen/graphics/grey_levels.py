"""Choosing a grey for each colour, so that rivals differ and marks keep their contrast.

Each colour starts at its own lightness. One after another, they move to wherever costs least,
given where the others are, until none moves.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.graphics.frame import Frame, Picture, Text
from cardgen.graphics.paint import READABLE_CONTRAST, WHITE, Color, contrast
from cardgen.graphics.perception import chroma, difference, lab, lightness_of, luminance_at
from cardgen.graphics.scene import layers_of, seen_at, showing_at, typical_point
from cardgen.graphics.survey import Pair, Survey, key_of, rivals_among, uses_of

# In L*, from 0 to 100: enough between rivals.
_APART = 16
# Enough between other colours of one piece.
_BESIDE = 9
# In L*: the range that rivals usually have to share.
_ROOM = 50
# The farthest that a colour may move.
_FARTHEST = 36
# What a step of L* costs, squared: away from a colour's own lightness, or a grey's.
_MOVING = 0.02
_MOVING_A_GREY = 0.08
# Short of the gap to a rival, or to another colour.
_NEAR_A_RIVAL = 1
_NEAR_ANOTHER = 0.3
# Short of a mark's contrast.
_HARD_TO_READ = 30
# A mark that differs from its ground by more than this ΔE, though only in hue, is meant to be read.
_MEANT_TO_BE_READ = 40
_LEAST_CONTRAST = 3
# WCAG's stricter level. More than this is given up freely.
_AMPLE_CONTRAST = 7
_MOST_ROUNDS = 40
_LEVELS = range(101)


class _Gap(NamedTuple):
    """From another colour, or from a fixed lightness: so many steps, or else this contrast."""

    other: Color | float
    weight: float
    steps: float = 0.0
    ratio: float = 1.0

    def bounds(self, level: float) -> tuple[float, float]:
        """Between which it is too near, if the other is at this level."""
        if self.steps:
            return level - self.steps, level + self.steps
        light = luminance_at(level) + 0.05
        return lightness_of(light / self.ratio - 0.05), lightness_of(light * self.ratio - 0.05)


def _gap_between(one: Color, other: Color, most: float) -> float:
    return min(0.7 * difference(one, other), most)


def grey_levels(survey: Survey, fixed: Mapping[Color, float]) -> dict[Color, float]:
    """The lightness of each of the survey's colours. Those that are `fixed` stay so."""
    gaps: dict[Color, dict[_Gap, None]] = {c: {} for c in survey.colors if c not in fixed}
    gaps.pop(WHITE, None)
    for color, gap in _gaps(survey):
        if color == gap.other:
            continue
        if color in gaps:
            gaps[color][gap] = None
        if isinstance(gap.other, Color) and gap.other in gaps:
            gaps[gap.other][gap._replace(other=color)] = None
    levels = {color: lab(color)[0] for color in survey.colors} | {WHITE: 100.0} | dict(fixed)
    for _ in range(_MOST_ROUNDS):
        before = dict(levels)
        for color in sorted(gaps):
            levels[color] = _best_level(color, list(gaps[color]), levels)
        if levels == before:
            break
    return levels


def _gaps(survey: Survey) -> Iterator[tuple[Color, _Gap]]:
    wanted: dict[Pair, tuple[float, float]] = {}
    rivals = map(frozenset, survey.roles.values())
    for groups, weight, most in (
        (survey.neighbours, _NEAR_ANOTHER, _BESIDE),
        (set(rivals), _NEAR_A_RIVAL, _APART),
    ):
        for colors in groups:
            # The more there are, the less room each has, and the less any one pair matters.
            share = min(_ROOM / (max(len(colors) - 1, 1) * most), 1)
            for pair in rivals_among(colors):
                wanted[pair] = max(
                    wanted.get(pair, (0, 0)), (weight * share, max(most * share, _BESIDE))
                )
    for (one, other), (weight, steps) in sorted(wanted.items()):
        yield one, _Gap(other, weight, _gap_between(one, other, steps))
    for frame in survey.examples:
        yield from _from_grounds(frame)


def _from_grounds(frame: Frame) -> Iterator[tuple[Color, _Gap]]:
    layers = [layer for layer in layers_of(frame) if not layer.setting.is_shadow]
    for index, layer in enumerate(layers):
        item, below = layer.item, layers[:index]
        for kind, color in uses_of(layer):
            point = typical_point(layer, below, kind == "line")
            ground, other = WHITE, None
            top = next((each for each, own in showing_at(*point, below) if own.alpha > 0.5), None)
            if top and (uses := uses_of(top)) and uses[0].kind != "picture":
                ground = uses[0].color
            elif top and isinstance(top.item, Picture):
                ground = seen_at(*point, below)
                other = lab(ground)[0]
            if isinstance(item, Text) and item.outline and item.outline.color and kind == "text":
                edge = key_of(item.outline.color)
                yield (
                    color,
                    _Gap(edge, _HARD_TO_READ, ratio=min(contrast(color, edge), READABLE_CONTRAST)),
                )
            gap = _Gap(ground if other is None else other, _HARD_TO_READ)
            if kind == "text":
                is_meant = difference(color, ground) > _MEANT_TO_BE_READ
                had = max(contrast(color, ground), _LEAST_CONTRAST if is_meant else 1)
                yield color, gap._replace(ratio=min(had, READABLE_CONTRAST))
                yield color, gap._replace(weight=_NEAR_ANOTHER, ratio=min(had, _AMPLE_CONTRAST))
            else:
                yield (
                    color,
                    gap._replace(weight=_NEAR_A_RIVAL, steps=_gap_between(color, ground, _BESIDE)),
                )


def _best_level(color: Color, gaps: list[_Gap], levels: Mapping[Color, float]) -> float:
    own, moving = lab(color)[0], _MOVING if chroma(color) > 5 else _MOVING_A_GREY
    costs = [moving * (level - own) ** 2 for level in _LEVELS]
    at_its_own = 0.0
    for gap in gaps:
        low, high = gap.bounds(levels[gap.other] if isinstance(gap.other, Color) else gap.other)
        at_its_own += max(min(own - low, high - own), 0)
        for level in _LEVELS[max(int(low) + 1, 0) : int(high) + 1]:
            costs[level] += gap.weight * min(level - low, high - level) ** 2
    within_reach = (level for level in _LEVELS if abs(level - own) <= _FARTHEST)
    return float(min(within_reach, key=costs.__getitem__)) if at_its_own > 0.01 else own
