"""What differs between two versions of a game."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from cardgen.expressions import to_text
from cardgen.model.game import Card, Game
from cardgen.source import nodes

RULES = "rules"
RULESET = "ruleset"

# These bound the work of pairing cards by their likeness.
_MOST_PAIRS = 250_000
_MOST_NAMESAKES = 50
# Two cards so alike are one.
_ALIKE = 0.8
# So is a card that keeps all but its name, if what it keeps has enough letters.
_RENAMED = 0.9
_TELLING_LETTERS = 15


@dataclass(frozen=True, slots=True)
class Change:
    """`kind` is added, removed, renamed, changed or redrawn; or rules, for a paragraph of those.

    A paragraph's `field` is its heading. Neither it nor a parameter has a deck or a card.
    Nor has a change of the kind ruleset, whose `field` is "name", "code" or a place in the rules.
    """

    deck: str | None
    card: str | None
    kind: str
    field: str | None = None
    old: Any = None
    new: Any = None
    cards: tuple[Card | None, Card | None] = (None, None)


def changes_between(old: Game, new: Game) -> tuple[Change, ...]:
    changes = [*ruleset_changes(old, new), *parameter_changes(old, new)]
    for before, after in paired_cards(old, new):
        changes += card_changes(before, after)
    return tuple(changes)


def parameter_changes(old: Game, new: Game) -> list[Change]:
    return [
        Change(None, None, "changed", name, old.parameters.get(name), new.parameters.get(name))
        for name in {**old.parameters, **new.parameters}
        if old.parameters.get(name) != new.parameters.get(name)
    ]


def ruleset_changes(old: Game, new: Game) -> list[Change]:
    """Another kit or file is one change. Within one, each part that differs is a change."""
    was, now = old.ruleset, new.ruleset
    if not (was and now):
        return []
    if was.code != now.code and was.name == now.name:
        return [Change(None, None, RULESET, "code")]
    parts = list(_differing_parts(was.tree, now.tree, ()))
    if was.name != now.name and (parts or was.code != now.code or not now.tree):
        return [Change(None, None, RULESET, "name", was.name, now.name)]
    return parts


def _differing_parts(
    was: nodes.Node | None, now: nodes.Node | None, path: tuple[str, ...]
) -> Iterator[Change]:
    if isinstance(was, nodes.Mapping) and isinstance(now, nodes.Mapping):
        for key in {**now.values, **was.values}:
            # The parameters are compared as the game has them.
            if path or key != "parameters":
                yield from _differing_parts(was.values.get(key), now.values.get(key), (*path, key))
    elif _plain(was) != _plain(now):
        values = _plain(was), _plain(now)
        are_short = all(value is None or isinstance(value, str) for value in values)
        yield Change(None, None, RULESET, ".".join(path), *(values if are_short else ()))


def _plain(node: nodes.Node | None) -> object:
    if isinstance(node, nodes.Mapping):
        return {key: _plain(value) for key, value in node.values.items()}
    if isinstance(node, nodes.Sequence):
        return list(map(_plain, node.items))
    return node.text if node else None


def paired_cards(old: Game, new: Game) -> Iterator[tuple[Card | None, Card | None]]:
    """Each card with its other version, in the new order; then those that are gone."""
    # A bare file's one deck is the same deck under any name.
    names = [(*old.decks, *new.decks)] if len(old.decks) == len(new.decks) == 1 else None
    for old_name, new_name in names or [(name, name) for name in {**new.decks, **old.decks}]:
        before = old.decks[old_name].cards if old_name in old.decks else ()
        after = new.decks[new_name].cards if new_name in new.decks else ()
        twins = _twins(before, after)
        yield from ((twins.get(card), card) for card in after)
        kept = set(twins.values())
        yield from ((card, None) for card in before if card not in kept)


def _content(card: Card, *without: str) -> tuple[tuple[str, str], ...]:
    return tuple(
        (key, text)
        for key, value in card.fields.items()
        if key not in without and (text := to_text(value))
    )


def _twins(before: Sequence[Card], after: Sequence[Card]) -> dict[Card, Card]:
    """Match by ever weaker likeness: the id, everything, the name, and at last most of the rest."""
    keys: list[Callable[[Card], Any]] = [
        lambda card: card.fields["id"] and (card.fields["id"], card.name),
        lambda card: card.fields["id"],
        _content,
        lambda card: card.name,
    ]
    twins: dict[Card, Card] = {}
    left = list(before)
    for key in keys:
        waiting: dict[Any, list[Card]] = {}
        for card in left:
            waiting.setdefault(key(card), []).append(card)
        for card in after:
            candidates = waiting.get(key(card)) if card not in twins and key(card) else None
            if candidates:
                twins[card] = max(
                    candidates[:_MOST_NAMESAKES], key=lambda other: _likeness(other, card)
                )
                candidates.remove(twins[card])
        taken = set(twins.values())
        left = [card for card in left if card not in taken]
    fresh = [card for card in after if card not in twins]
    if len(left) * len(fresh) <= _MOST_PAIRS:
        scored = [(_likeness(a, b), a, b) for a in left for b in fresh]
        for score, was, card in sorted(scored, key=lambda entry: -entry[0]):
            has_other_id = was.fields["id"] and card.fields["id"]
            if score >= _ALIKE and not has_other_id and card not in twins and was not in taken:
                twins[card] = was
                taken.add(was)
    return twins


def _likeness(one: Card, other: Card) -> float:
    """From 0 to 1. Long fields count for more, and a name may change wholly if all else is kept."""
    from rapidfuzz.fuzz import ratio

    first, second = dict(_content(one, "count")), dict(_content(other, "count"))
    pairs = {key: (first.get(key, ""), second.get(key, "")) for key in first | second}
    weights = {key: max(map(len, pair)) for key, pair in pairs.items()}
    alike = sum(ratio(*pairs[key]) / 100 * weight for key, weight in weights.items())
    rest = [pair for key, pair in pairs.items() if key != "name"]
    all_else_kept = sum(len(a) for a, _ in rest) >= _TELLING_LETTERS and all(
        a == b for a, b in rest
    )
    return max(alike / sum(weights.values()), _RENAMED if all_else_kept else 0)


def card_changes(before: Card | None, after: Card | None) -> Iterator[Change]:
    card = after or before
    assert card
    if before is None or after is None:
        kind = "added" if after else "removed"
        yield Change(card.deck, card.name, kind, cards=(before, after))
        return
    for key in {**after.fields, **before.fields}:
        old, new = before.fields.get(key), after.fields.get(key)
        if to_text(old) != to_text(new):
            kind = "renamed" if key == "name" else "changed"
            yield Change(card.deck, card.name, kind, key, old, new, (before, after))


def differing_words(old: str, new: str) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Each text in stretches, with whether they differ from the other's."""
    before, after = (re.findall(r"\S+|\s+", text) for text in (old, new))
    steps = SequenceMatcher(None, before, after, False).get_opcodes()
    was = [("".join(before[a:b]), kind != "equal") for kind, a, b, _, _ in steps if a < b]
    return was, [("".join(after[c:d]), kind != "equal") for kind, _, _, c, d in steps if c < d]
