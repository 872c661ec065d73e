"""A decision as numbers: the state of the game as its seat sees it, and the traits of each move."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any

from cardgen.play.bots.likeness import Features, Looks, is_a_number
from cardgen.play.language.pieces import Face, Move, Piece, Piles, Player, Zone
from cardgen.play.language.view import View

Gauge = Callable[[], float]
# In rounds. Games differ so much in length that progress is measured on three scales.
_EARLY, _MIDDLE, _LATE = 4, 12, 30
_MOST_COPIES = 4
_MOST_OPEN_ZONES = 2
_MOST_ROLES = 40
# In the name of a gauge that matters only for a lone hidden card, which is likely a role.
ROLE = " holds "


def gauges(view: View, looks: Looks) -> dict[str, Gauge]:
    """All that might matter to any move, each by name, for one seat of one game."""
    found: dict[str, Gauge] = {
        f"round/{n}": partial(_progress, view, n) for n in (_EARLY, _MIDDLE, _LATE)
    }
    others = [player for player in view.players if player is not view.me]
    for whose, owner in (("", None), ("my ", view.me)):
        for name, holder, attribute in view.counters(owner):
            found[whose + name] = partial(_level, [holder], attribute)
    for name, _, attribute in view.counters(view.me):
        seen = [p for p in others if any(name == own for own, *_ in view.counters(p))]
        found[f"their {name}"] = partial(_level, seen, attribute)
    groups: dict[str, list[Zone]] = {}
    for zone in view.zones:
        whose = "" if zone.owner is None else "my " if zone.owner is view.me else "their "
        groups.setdefault(whose + zone.name, []).append(zone)
    for name, zones in groups.items():
        if isinstance(zones[0], Piles):
            found[f"{name}, lowest pile"] = partial(_lowest_pile, zones[0], view)
            continue
        found[f"{name}, cards"] = partial(_size, zones)
        is_current = zones[0].in_play or zones[0].owner is None or not view.is_public(zones[0])
        for amount in (
            looks.amounts if is_current and zones[0].declared.options["seen_by"] != "nobody" else ()
        ):
            found[f"{name}, {amount}"] = partial(_total, zones, amount, view)
        if name.startswith("my ") and not view.is_public(zones[0]):
            for role in list(dict.fromkeys(looks.names.values()))[:_MOST_ROLES]:
                found[f"{name}{ROLE}{role}"] = partial(_holds, zones[0], role, view, looks)
    return found


def _progress(view: View, rounds: int) -> float:
    round_, turns = view.progress
    return min(max(round_, turns // len(view.players)) / rounds, 1.0)


def _level(holders: Sequence[Any], attribute: str) -> float:
    values = [getattr(holder, attribute) for holder in holders]
    return max([value for value in values if isinstance(value, int | float)], default=0)


def _size(zones: Sequence[Zone]) -> float:
    return sum(map(len, zones))


def _total(zones: Sequence[Zone], amount: str, view: View) -> float:
    return sum([piece.face.read[amount] for zone in zones for piece in view.known(zone)])


def _holds(zone: Zone, name: str, view: View, looks: Looks) -> float:
    return any(looks.names[piece.face] == name for piece in view.known(zone))


def _lowest_pile(zone: Piles, view: View) -> float:
    return min(map(len, zone.under.values()), default=0) if view.sees(zone) else 0


class Traits:
    """A trait is a key, for a list of features that is worked out once.

    A move's main traits are crossed with the state of the game. The others say how it stands to
    what is on the table, and are cheaper.
    """

    def __init__(self, looks: Looks) -> None:
        self._looks = looks

    def of(
        self, view: View, moves: Sequence[Move], last: Piece | None
    ) -> list[tuple[list[Hashable], list[Hashable]]]:
        """`last` is the card that the seat chose last, which a lone target is likely that of."""
        looks, seen = self._looks, _Seen(view, self._looks)
        cause = last and (last.face, looks.state(last))
        found = []
        for move in moves:
            action = move[0].index
            main: list[Hashable] = []
            other: list[Hashable] = []
            before = cause if move[0].name == "choose" else None
            for place in range(1, len(move)):
                value = move[place]
                if type(value) is Piece:
                    owner, face = value.zone.owner, value.face
                    slot = action, place, 0 if owner is None else 1 if owner is view.me else 2
                    main.append(("card", slot, face))
                    other += seen.about(slot, value)
                    state = looks.state(value)
                    other += [("state", slot, face, state)] if state else []
                    other += [("pair", slot, *before, face, state)] if before else []
                    before = face, state
                else:
                    word = seen.word_for(value)
                    main.append(("word", (action, place), word))
                    other += seen.about_a_value((action, place), value)
                    if before:
                        reached = seen.reached(value, looks.in_a_state(*before))
                        other.append(("with", (action, place, word, reached), before[0]))
            found.append((main or [("word", (action, 0), "")], other))
        return found

    def features(self, trait: Any) -> Features:
        kind, slot, *facts = trait
        named = self._features(kind, facts)
        return [(f"{kind} {' '.join(map(str, slot))}: {name}", value) for name, value in named]

    def _features(self, kind: str, facts: list[Any]) -> Features:
        looks, first = self._looks, facts[0]
        if kind == "card":
            return looks.of_a_face(first)
        if kind == "word":
            is_amount = is_a_number(first) and not isinstance(first, bool)
            return [
                ("any", 1.0),
                (f"is {first}", 1.0),
                *([("amount", _squashed(first))] if is_amount else []),
            ]
        if kind == "copies":
            held = range(1, facts[1] + 1)
            return [
                (f"{name} {n}", 1.0) for n in held for name in ("any", f"name {looks.names[first]}")
            ]
        if kind == "state":
            marks = zip(looks.marks, facts[1], strict=True)
            return [
                (name, _squashed(value - first.read.get(name, 0))) for (name, _), value in marks
            ]
        if kind == "pair":
            mine, theirs = looks.in_a_state(*facts[:2]), looks.in_a_state(*facts[2:])
            pairs = [(a, b) for a in mine for b in theirs if " less " not in a or " less " not in b]
            own = [(f"{a} reaches {b}", 0.5) for a, b in pairs if mine[a] >= theirs[b]]
            return own + [(f"for {name}", value) for name, value in looks.in_general(first)]
        if kind == "amounts":
            return [(name, _squashed(value)) for name, value in first]
        return looks.of_a_face(first) if kind == "secret" else looks.in_general(first)


def _squashed(number: float) -> float:
    return number / (abs(number) + 3)


class _Seen:
    """What is looked up once for a decision, and only if one of its moves needs it."""

    def __init__(self, view: View, looks: Looks) -> None:
        self._view, self._looks = view, looks
        self._held: Counter[Any] | None = None
        self._rows: list[tuple[str, Sequence[Piece]]] = []

    def _mine(self) -> Counter[Any]:
        if self._held is None:
            view, looks = self._view, self._looks
            names = looks.names
            self._held = Counter([names[face] for face in view.my_cards()])
            for zone in view.private_zones:
                for name in looks.categories:
                    self._held.update([(name, piece.face.read[name]) for piece in zone])
            self._rows = [(zone.name, zone) for zone in view.open_zones[:_MOST_OPEN_ZONES]]
        return self._held

    def about(self, slot: tuple[int, ...], piece: Piece) -> Iterator[Hashable]:
        looks, face, mine = self._looks, piece.face, self._mine()
        if copies := mine[looks.names[face]] - (slot[2] == 1):
            yield "copies", slot, face, max(min(copies, _MOST_COPIES), 0)
        for name in looks.categories:
            yield "beside", (*slot, name, min(mine[name, face.read[name]], _MOST_COPIES)), face
        for zone, row in self._rows:
            yield "against", (*slot, zone, self._standing(face, row), self._is_last(row)), face

    def _is_last(self, row: Sequence[Piece]) -> bool:
        return len(row) == len(self._view.players) - 1

    def _standing(self, face: Face, row: Sequence[Piece]) -> str:
        """Whether it is like the cards there, and if so whether it is higher than they are."""
        if not row:
            return "empty"
        looks, read = self._looks, face.read
        # In a long row only the top matters, and in a short one the first.
        lead = row[0 if len(row) < len(self._view.players) else -1].face.read
        same = [read[name] == lead[name] for name in looks.categories]
        if all(same[:1]):
            rivals = [p.face.read for p in row[-len(self._view.players) :]]
            rivals = [r for r in rivals if all(r[n] == read[n] for n in looks.categories[:1])]
            same += [all(read[name] > r[name] for r in rivals) for name in looks.amounts[:2]]
        return "".join("y" if each else "n" for each in same)

    def reached(self, value: Any, amounts: dict[str, float]) -> bool:
        """Whether a card has as much of something as a player has of their first counter."""
        own = self._view.counters(value) if isinstance(value, Player) else ()
        level = next((_level([value], at) for _, _, at in own), None)
        return level is not None and 0 < level <= max(amounts.values(), default=0)

    def word_for(self, value: Any) -> Hashable:
        if isinstance(value, Player):
            return "me" if value is self._view.me else "another"
        return value if isinstance(value, int | float | str) else ""

    def about_a_value(self, slot: tuple[int, int], value: Any) -> Iterator[Hashable]:
        view = self._view
        if isinstance(value, str):
            count = sum(self._mine()[name, value] for name in self._looks.categories)
            yield "amounts", slot, (("held", count),)
        elif isinstance(value, Player) and value is not view.me:
            levels = [(name, _level([value], at)) for name, _, at in view.counters(value)]
            levels += [(f"{zone.name}, cards", len(zone)) for zone in value.zones]
            yield from (("amounts", slot, (level,)) for level in levels)
            for zone in (zone for zone in value.zones if not view.is_public(zone)):
                yield from (
                    ("secret", (*slot, zone.name), piece.face) for piece in view.known(zone)[:3]
                )
