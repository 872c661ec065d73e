"""The filters that go through a list. `each` is what their brackets work out for an item.

Rules compile most of these to plain Python, for speed, and call the ones that they import.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby as runs_of
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.filters import make_attrgetter

from cardgen.base.budget import spend
from cardgen.base.findings import Problem
from cardgen.expressions.cells import NO_ITEM, NO_NUMBER, Column, is_empty
from cardgen.expressions.filters import to_text
from cardgen.text.english import SHORTEST_LABEL

Each = Callable[[Any], Any]
Items = Iterable[Any]
_LISTS = (list, tuple, range, Column)


def order_key(value: Any) -> Any:
    """Capitals do not count in the order of texts."""
    return value.lower() if isinstance(value, str) else value


def likeness_key(value: Any) -> Any:
    """Nor do they tell words apart, but they do tell the tile a from the tile A."""
    return value.lower() if isinstance(value, str) and len(value) >= SHORTEST_LABEL else value


def groups(items: Items, key: Each) -> list[list[Any]]:
    found: dict[Any, list[Any]] = {}
    for item in items:
        found.setdefault(key(item), []).append(item)
    return list(found.values())


def longest_run(numbers: Iterable[float]) -> int:
    lengths: dict[float, int] = {}
    for number in sorted(set(numbers)):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)


def starting_with(items: Sequence[Any], item: Any) -> list[Any]:
    at = items.index(item) if item in items else 0
    return [*items[at:], *items[:at]]


def average(numbers: Items) -> float:
    """The mean of the values that are not empty."""
    filled = [number for number in numbers if number not in (None, "")]
    if not filled:
        raise Problem("expression-failed", "there are no numbers to take the average of")
    return float(sum(filled) / len(filled))


def _values(env: Environment, items: Items, each: Each | None, attribute: Any) -> list[Any]:
    return list(map(each or make_attrgetter(env, attribute), items))


def _filled(env: Environment, items: Items, each: Each | None, attribute: Any) -> list[Any]:
    """As in rules, an item's empty field is an empty text among texts, and otherwise 0."""
    values = _values(env, items, each, attribute)
    if each is None and attribute is None:
        return values
    empty = "" if any(isinstance(value, str) and value for value in values) else 0
    return [empty if is_empty(value) else value for value in values]


def _keys(values: list[Any], case_sensitive: bool) -> list[Any]:
    return values if case_sensitive else list(map(order_key, values))


def _of_values(function: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    @pass_environment
    def call(
        env: Environment, items: Items, attribute: Any = None, each: Each | None = None
    ) -> Any:
        return function(_values(env, items, each, attribute))

    return call


@pass_environment
def _where(env: Environment, items: Items, attribute: Any = None, each: Each | None = None) -> Any:
    return list(filter(each or make_attrgetter(env, attribute), items))


@pass_environment
def _count(env: Environment, items: Any, attribute: Any = None, each: Each | None = None) -> int:
    if each is None and attribute is None:
        return len(items)
    spend(len(items))
    return len(_where(env, items, attribute, each))


@pass_environment
def _map(
    env: Environment,
    items: Items,
    attribute: Any = None,
    default: Any = None,
    each: Each | None = None,
) -> list[Any]:
    # An optional list that is not given has no items, as in Jinja.
    return list(map(each or make_attrgetter(env, attribute, default=default), items or ()))


@pass_environment
def _sum(
    env: Environment, items: Items, attribute: Any = None, start: Any = 0, each: Each | None = None
) -> Any:
    items = list(items)
    has_places = any(isinstance(item, list | tuple | dict) for item in items)
    if isinstance(attribute, int | float) and not has_places:
        return start + attribute * len(items)
    if isinstance(start, list | tuple):
        return [*start, *_flatten(_values(env, items, each, attribute))]
    return sum(_filled(env, items, each, attribute), start)


@pass_environment
def _longest_run(
    env: Environment, items: Items, attribute: Any = None, each: Each | None = None
) -> int:
    return longest_run(_filled(env, items, each, attribute))


def _extreme(choose: Callable[..., int], gives_the_item: bool) -> Callable[..., Any]:
    @pass_environment
    def call(
        env: Environment,
        items: Items,
        case_sensitive: bool = False,
        attribute: Any = None,
        each: Each | None = None,
    ) -> Any:
        items = list(items)
        is_of_items = gives_the_item or attribute is not None
        if not items:
            return NO_ITEM if is_of_items else NO_NUMBER
        values = _filled(env, items, each, attribute)
        at = choose(range(len(items)), key=_keys(values, case_sensitive).__getitem__)
        return items[at] if is_of_items else values[at]

    return call


@pass_environment
def _sort(
    env: Environment,
    items: Items,
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: Any = None,
    each: Each | None = None,
) -> list[Any]:
    items = list(items)
    fields = attribute.split(",") if isinstance(attribute, str) else [attribute]
    columns = [_keys(_filled(env, items, each, field), case_sensitive) for field in fields]
    keys = list(zip(*columns, strict=True))
    places = sorted(range(len(items)), key=keys.__getitem__, reverse=bool(reverse))
    return [items[at] for at in places]


@pass_environment
def _unique(
    env: Environment,
    items: Items,
    case_sensitive: bool = False,
    attribute: Any = None,
    each: Each | None = None,
) -> list[Any]:
    value_of = each or make_attrgetter(env, attribute)
    key = value_of if case_sensitive else lambda item: likeness_key(value_of(item))
    return [alike[0] for alike in groups(items, key)]


@pass_environment
def _groups(env: Environment, items: Items, attribute: Any = None, each: Each | None = None) -> Any:
    return groups(items, each or make_attrgetter(env, attribute))


@pass_environment
def _groupby(
    env: Environment,
    items: Items,
    attribute: Any = None,
    default: Any = None,
    case_sensitive: bool = False,
    each: Each | None = None,
) -> list[tuple[Any, list[Any]]]:
    items = list(items)
    values = _values(env, items, each or make_attrgetter(env, attribute, default=default), None)
    keys = _keys(_filled(env, values, lambda value: value, None), case_sensitive)
    places = sorted(range(len(items)), key=keys.__getitem__)
    runs = (list(run) for _, run in runs_of(places, keys.__getitem__))
    return [(values[run[0]], [items[at] for at in run]) for run in runs]


@pass_environment
def _join(env: Environment, items: Items, d: Any = "", attribute: Any = None) -> str:
    return to_text(d).join(map(to_text, _values(env, items, None, attribute)))


def _in_places(items: Items) -> Sequence[Any]:
    """All that slicing may copy is paid for."""
    listed = items if isinstance(items, str) else list(items)
    spend(len(listed))
    return listed


def _first(items: Items, count: float | None = None) -> Any:
    if count is None:
        return next(iter(items), NO_ITEM)
    return _in_places(items)[: max(int(count), 0)]


def _last(items: Any, count: float | None = None) -> Any:
    if count is None:
        return next(reversed(items), NO_ITEM)
    return _in_places(items)[::-1][: max(int(count), 0)][::-1]


def _without(items: Items, unwanted: Any) -> list[Any]:
    if isinstance(unwanted, _LISTS):
        return [item for item in items if item not in unwanted]
    return [item for item in items if item != unwanted]


def _flatten(lists: Items) -> list[Any]:
    flat: list[Any] = []
    for items in lists:
        if isinstance(items, _LISTS):
            flat += items
        elif not is_empty(items):
            raise TypeError(f'flatten takes lists, and "{to_text(items)[:40]}" is no list')
    return flat


LIST_FILTERS: Mapping[str, Callable[..., Any]] = {
    "where": _where,
    "without": _without,
    "unique": _unique,
    "first": _first,
    "bottom": _first,
    "last": _last,
    "top": _last,
    "highest": _extreme(max, gives_the_item=True),
    "lowest": _extreme(min, gives_the_item=True),
    "max": _extreme(max, gives_the_item=False),
    "min": _extreme(min, gives_the_item=False),
    "count": _count,
    "length": _count,
    "any": _of_values(any),
    "all": _of_values(all),
    "average": _of_values(average),
    "sum": _sum,
    "longest_run": _longest_run,
    "sort": _sort,
    "starting_with": lambda items, item: starting_with(list(items), item),
    "map": _map,
    "groups": _groups,
    "groupby": _groupby,
    "flatten": _flatten,
    "join": _join,
}
