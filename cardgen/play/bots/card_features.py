"""What a learner notices of a card. It knows nothing of any game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeGuard

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.layout import FeatureLayout
from cardgen.play.plain.cards import CardFacts

# A field with more values than this is no category.
_MOST_CATEGORIES = 16
_MOST_TRAITS = 48
_MOST_SUMMED = 24
_MOST_NAMES = 48
_MOST_AMOUNTS = 3
# Cards that are this few are known by name, even in a sum.
_FEW = 20
_MOST_RANKS = 40
# Of each group in each place: the count, the sum, and the count of the lowest rank.
GROUP_FIGURES = 3


def is_a_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float)


def _general_traits(card: CardFacts) -> dict[str, float]:
    traits = Counter[str]()
    for name, value in card.values.items():
        if is_a_number(value):
            traits[name] = value  # type: ignore[assignment]
        elif isinstance(value, str) and value:
            traits[f"{name}: {value}"] = 1
    for effect in card.effects:
        traits[f"does {effect.kind}"] = 1
        traits.update({f"{effect.kind} {name}": own for name, own in effect.amounts.items()})
    return {name: float(value) for name, value in traits.items() if value}


def _names(cards: Sequence[CardFacts]) -> list[str]:
    """Cards that play the same share the first one's, so that they are valued alike."""
    firsts: dict[str, str] = {}
    keys = (repr((c.values, c.effects)) if _general_traits(c) else c.name for c in cards)
    return [
        f"is {firsts.setdefault(key, card.name)}" for key, card in zip(keys, cards, strict=True)
    ]


def layout_for(cards: Sequence[CardFacts], places: list[tuple[str, int]]) -> FeatureLayout:
    played = [card for card in cards if card.is_in_the_game]
    fields = dict.fromkeys(name for card in played for name in card.values)
    columns = {name: {card.values.get(name) for card in played} for name in fields}
    varied = {name: own for name, own in columns.items() if len(own) > 1}
    groups = [n for n, own in varied.items() if all(isinstance(value, str) for value in own)]
    groups.sort(key=lambda name: len(varied[name]) > _MOST_CATEGORIES)
    # Keywords and other truths are no amounts.
    amounts = [n for n, own in varied.items() if all(map(is_a_number, own)) and not own <= {0, 1}]
    amounts.sort(key=lambda name: -len(varied[name]))

    traits = [_general_traits(card) for card in played]
    having = Counter(name for own in traits for name in own)
    too_varied = tuple(f"{name}: " for name in groups if len(varied[name]) > _MOST_CATEGORIES)
    if groups and _are_alike(played, groups[0]):
        # What is learnt of one suit then holds for all.
        too_varied += (f"{groups[0]}: ",)
    general = [name for name, _ in having.most_common() if not name.startswith(too_varied)]
    scales = {n: max(abs(own.get(n, 0)) for own in traits) for n in general[:_MOST_TRAITS]}
    names = _names(played)
    are_few = len(set(names)) <= _FEW
    told_apart = (name for name, card in zip(names, played, strict=True) if are_few or card.effects)
    known = dict.fromkeys([*dict.fromkeys(told_apart)][:_MOST_NAMES], 1.0)
    summed = min(len(scales), _MOST_SUMMED) + len(known) * are_few
    return FeatureLayout(
        traits=known | scales if are_few else scales | known,
        summed=summed,
        group=next(iter(groups), ""),
        rank=next(iter(amounts), ""),
        amounts=amounts[:_MOST_AMOUNTS],
        places=places,
    )


def _are_alike(cards: Sequence[CardFacts], group: str) -> bool:
    """Whether each group has the same cards, but for its name."""
    members = defaultdict[object, set[str]](set)
    for card in cards:
        members[card.values[group]].add(repr(({**card.values, group: ""}, card.effects)))
    return len(cards) > _FEW and len(set(map(frozenset, members.values()))) == 1


class CardFeatures:
    """Arrays with a row for each card, and a last row of zeros for no card or a hidden one.

    Cards of one group and rank are of one `sort`. `relations` holds, for one sort and another,
    what a copy of the other adds to each figure by which the first is held against a place.
    """

    def __init__(self, cards: Sequence[CardFacts], layout: FeatureLayout, dtype: type) -> None:
        def array(rows: Sequence[Sequence[float]], width: int) -> Array:
            return np.array([*rows, [0] * width], dtype).reshape(len(rows) + 1, width)

        named = zip(cards, _names(cards), strict=True)
        traits = [_general_traits(card) | {name: 1} for card, name in named]
        scaled = [[own.get(n, 0) / scale for n, scale in layout.traits.items()] for own in traits]
        self.traits = array(scaled, len(layout.traits))
        self.copies = array([[layout.copies.get(card.name, 0)] for card in cards], 1)[:, 0]
        amounts = [
            [*(own.get(name, 0) for name in layout.amounts), _first_amount(card)]
            for own, card in zip(traits, cards, strict=True)
        ]
        self.amounts = array(amounts, len(layout.amounts) + 1)

        ranks = sorted({own.get(layout.rank, 0) for own in traits})
        steps = {rank: at * min(_MOST_RANKS / len(ranks), 1) // 1 for at, rank in enumerate(ranks)}
        keys = [
            (repr(card.values.get(layout.group)), steps[own.get(layout.rank, 0)])
            for own, card in zip(traits, cards, strict=True)
        ]
        sorts = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self.sort = np.array([*map(sorts.__getitem__, keys), len(sorts)])
        self.of_a_sort = np.eye(len(sorts) + 1, dtype=dtype)[self.sort]
        values = {key: own.get(layout.rank, 0) for key, own in zip(keys, traits, strict=True)}
        self.relations: Array = _relations(list(sorts), [*values.values()]).astype(dtype)
        self.is_above = np.ascontiguousarray(self.relations[:, :, 2].T)
        groups = list(dict.fromkeys(group for group, _ in sorts))[: layout.groups]
        unit = max(map(abs, ranks)) or 1
        figures = [
            [(own == group) * x for group in groups for x in (1 / 2, rank / unit / 2, step == 0)]
            for (own, step), rank in values.items()
        ]
        self.in_groups = array(figures, GROUP_FIGURES * len(groups))
        self.counts_and_ranks = array([[1, rank] for rank in values.values()], 2)


def _first_amount(card: CardFacts) -> float:
    return next((amount for effect in card.effects for amount in effect.amounts.values()), 0)


def _relations(sorts: Sequence[tuple[str, float]], ranks: Sequence[float]) -> Array:
    """Within a group: the count, the sum, those above and below, and how near they are."""
    groups, steps = (np.array(column) for column in zip(*sorts, strict=True))
    gap, is_akin = steps[None, :] - steps[:, None], groups[None, :] == groups[:, None]
    nearness = 0.7 ** np.abs(gap)
    figures = (
        np.ones_like(gap),
        np.broadcast_to(np.array(ranks), gap.shape),
        gap > 0,
        gap < 0,
        nearness * (gap > 0),
        nearness * (gap < 0),
        np.abs(gap) == 1,
        np.broadcast_to(steps == steps.min(), gap.shape),
    )
    return np.pad(np.stack(figures, -1) * is_akin[..., None], ((0, 1), (0, 1), (0, 0)))
