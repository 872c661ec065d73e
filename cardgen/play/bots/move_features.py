"""Each move of a decision as numbers.

A move's main features are crossed with the state of the game. The others say how it stands to what
is on the table, and are cheaper.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardgen.play.bots.card_features import CardFeatures, Features, is_a_number
from cardgen.play.bots.state_features import highest
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation
from cardgen.play.plain.values import CardRef, Counters, SeatRef, Value

_MOST_COPIES = 4
_MOST_OPEN_ZONES = 2
_MOST_SECRETS = 3
# So many groups of each sort are remembered, so that memory does not grow with the games.
_MOST_REMEMBERED = 8000


class Group:
    """Features that always come together, so that their weights need be added up only once."""

    __slots__ = ("features",)

    def __init__(self, name: str, features: Features) -> None:
        self.features = [(f"{name}: {feature}", value) for feature, value in features]


class Described(NamedTuple):
    main: list[Group]
    other: list[Group]


class Groups:
    """Each method gives one group for the same arguments. A `slot` is one choice of an action."""

    def __init__(self, cards: CardFeatures) -> None:
        self.cards = cards
        remembered: Callable[..., Callable[..., Group]] = lru_cache(_MOST_REMEMBERED, typed=True)
        self.card = remembered(self._card)
        self.word = remembered(self._word)
        self.copies = remembered(self._copies)
        self.marks = remembered(self._marks)
        self.pair = remembered(self._pair)
        self.amount = remembered(self._amount)
        self.when = remembered(self._when)

    def _card(self, slot: str, card: int) -> Group:
        return Group(f"card {slot}", self.cards.in_particular(card))

    @staticmethod
    def _word(slot: str, word: Value) -> Group:
        features = [("any", 1.0), (f"is {word}", 1.0)]
        if is_a_number(word) and not isinstance(word, bool):
            features.append(("amount", _squashed(word)))
        return Group(f"word {slot}", features)

    def _copies(self, slot: str, card: int, held: int) -> Group:
        names = "any", f"name {self.cards.kinds[card]}"
        return Group(f"copies {slot}", [(f"{s} {n + 1}", 1.0) for n in range(held) for s in names])

    def _marks(self, slot: str, card: int | None, marks: Counters) -> Group:
        if card is None:
            return Group(f"marks {slot}", [(f"{name} {value}", 1.0) for name, value in marks])
        printed, counters = self.cards.numbers[card], self.cards.counters(card, marks)
        changes = [(name, _squashed(now - printed.get(name, 0))) for name, now in counters.items()]
        return Group(f"marks {slot}", changes)

    def _pair(self, slot: str, cause: int, marks: Counters, target: int, its: Counters) -> Group:
        """How one card measures up to the one that it is used on."""
        mine, theirs = self.cards.amounts_now(cause, marks), self.cards.amounts_now(target, its)
        pairs = [(a, b) for a in mine for b in theirs if " less " not in a or " less " not in b]
        reaches = [(f"{a} reaches {b}", 0.5) for a, b in pairs if mine[a] >= theirs[b]]
        own = [(f"for {name}", value) for name, value in self.cards.in_general(cause)]
        return Group(f"pair {slot}", reaches + own)

    @staticmethod
    def _amount(slot: str, name: str, amount: float) -> Group:
        return Group(f"amount {slot}", [(name, _squashed(amount))])

    def _when(self, slot: str, card: int, *circumstances: object) -> Group:
        """A card's general features, with weights of their own in these circumstances."""
        return Group(f"{slot} {' '.join(map(str, circumstances))}", self.cards.in_general(card))


def _squashed(number: float) -> float:
    return number / (abs(number) + 3)


class Describer:
    """For one decision. What it looks up, it looks up once, and only if a move needs it."""

    def __init__(self, groups: Groups, seen: Observation) -> None:
        self._groups, self._cards, self._seen = groups, groups.cards, seen

    def of(self, move: Move) -> Described:
        found, number = Described([], []), move.action.number
        # A lone target is likely that of the card that the seat chose last.
        cause = self._seen.last_chosen if move.action.name == "choose" else None
        for place, value in enumerate(move.chosen):
            if type(value) is CardRef:
                self._add_card(found, f"{number}.{place} {self._whose(value)}", value, cause)
                cause = value
            else:
                self._add_value(found, f"{number}.{place}", value, cause)
        if not move.chosen:
            found.main.append(self._groups.word(str(number), ""))
        return found

    def _whose(self, ref: CardRef) -> str:
        owner = None if ref.zone is None else self._seen.zones[ref.zone].owner
        return "shared" if owner is None else "mine" if owner == self._seen.seat else "theirs"

    def _add_card(self, found: Described, slot: str, ref: CardRef, cause: CardRef | None) -> None:
        groups, cards, card = self._groups, self._cards, ref.card
        if card is None:
            found.main.append(groups.word(slot, ref.position))
            found.other.append(groups.marks(slot, None, ref.counters))
            return
        found.main.append(groups.card(slot, card))
        held, values = self._held, cards.cards[card].values
        if (copies := held[cards.kinds[card]] - slot.endswith("mine")) > 0:
            found.other.append(groups.copies(slot, card, min(copies, _MOST_COPIES)))
        for name in cards.categories:
            alike = min(held[name, values[name]], _MOST_COPIES)
            found.other.append(groups.when(slot, card, "beside", name, alike))
        for name, row in self._open_rows:
            is_last = len(row) == len(self._seen.players) - 1
            found.other.append(groups.when(slot, card, name, self._against(card, row), is_last))
        if cards.cards[card].counters:
            found.other.append(groups.marks(slot, card, ref.counters))
        if cause and cause.card is not None:
            found.other.append(groups.pair(slot, cause.card, cause.counters, card, ref.counters))

    def _add_value(self, found: Described, slot: str, value: Value, cause: CardRef | None) -> None:
        groups, word = self._groups, value if isinstance(value, int | float | str) else ""
        if isinstance(value, str):
            held = sum(self._held[name, value] for name in self._cards.categories)
            found.other.append(groups.amount(slot, "held", held))
        elif isinstance(value, SeatRef):
            word = "me" if value.seat == self._seen.seat else "another"
            if word == "another":
                found.other.extend(self._about_a_player(slot, value.seat))
        found.main.append(groups.word(slot, word))
        if cause and cause.card is not None:
            amounts = self._cards.amounts_now(cause.card, cause.counters)
            is_enough = isinstance(value, SeatRef) and self._reaches(value.seat, amounts)
            found.other.append(groups.when(slot, cause.card, "on", word, is_enough))

    def _about_a_player(self, slot: str, seat: int) -> list[Group]:
        groups, seen = self._groups, self._seen
        found = [groups.amount(slot, n, highest([seat], n, seen)) for n in seen.counters_of(seat)]
        for zone, view in zip(seen.zones, seen.views, strict=True):
            if zone.owner == seat:
                found.append(groups.amount(slot, f"{zone.name}, cards", len(view.cards)))
            if zone.owner == seat and zone.seen_by != "everyone":
                found += (groups.card(f"{slot} {zone.name}", c) for c in view.known[:_MOST_SECRETS])
        return found

    def _reaches(self, seat: int, amounts: dict[str, float]) -> bool:
        """Whether a card has as much of something as a player has of their first counter."""
        first = next(iter(self._seen.counters_of(seat)), "")
        return 0 < highest([seat], first, self._seen) <= max(amounts.values(), default=0)

    @cached_property
    def _held(self) -> Counter[object]:
        """The seat's own cards by their kinds, and those in its hand also by their categories."""
        seen, cards, keys = self._seen, self._cards, list[object]()
        for zone, view in zip(seen.zones, seen.views, strict=True):
            if zone.owner == seen.seat and view.cards:
                known = view.known
                keys += [cards.kinds[card] for card in view.contents or known]
                if zone.seen_by in ("owner", "team"):
                    keys += [(n, cards.cards[c].values[n]) for n in cards.categories for c in known]
        return Counter(keys)

    @cached_property
    def _open_rows(self) -> list[tuple[str, list[int]]]:
        """The zones in the middle that all can see, but for piles. Those in play come first."""
        shared = [
            (zone, view)
            for zone, view in zip(self._seen.zones, self._seen.views, strict=True)
            if zone.owner is None and zone.seen_by == "everyone" and not zone.has_piles
        ]
        shared.sort(key=lambda pair: not pair[0].in_play)
        return [(zone.name, view.known) for zone, view in shared[:_MOST_OPEN_ZONES]]

    def _against(self, card: int, row: Sequence[int]) -> tuple[bool, ...]:
        """Whether it matches the lead, and if it follows suit, whether it is the highest that does.

        The suit is the first category. The lead is the first card of a row as short as a trick, and
        otherwise the top one, as on a pile of discards.
        """
        if not row:
            return ()
        cards, players = self._cards, len(self._seen.players)
        led = row[0] if len(row) < players else row[-1]
        own, lead = cards.cards[card].values, cards.cards[led].values
        matches = [own[name] == lead[name] for name in cards.categories]
        if not all(matches[:1]):
            return tuple(matches)
        suits, numbers = cards.categories[:1], cards.numbers
        rivals = [
            c for c in row[-players:] if all(cards.cards[c].values[s] == own[s] for s in suits)
        ]
        beats = [all(numbers[card][n] > numbers[c][n] for c in rivals) for n in cards.amounts[:2]]
        return (*matches, *beats)
