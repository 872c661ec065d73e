"""Pearl Dive: turn up cards until you surface with your net, or run out of air and lose it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from cardgen import Bot, Breach, Card, Ruleset

DIVE, SURFACE = "Dive deeper", "Surface"


class View(NamedTuple):
    air: int
    net: int
    boats: tuple[int, ...]
    needed: int

    def __str__(self) -> str:
        return f"Air {self.air}, net {self.net}. Pearls in the boats: {self.boats}."


class Careful(Bot):
    """Surfaces to win, or when the net is worth more than the air that is left."""

    def choose(self, view: View, moves: Sequence[str]) -> str:
        is_enough = view.net >= view.needed or view.net >= 4 * view.air - 1
        return SURFACE if is_enough else DIVE


class PearlDive(Ruleset):
    player_counts = range(2, 6)
    effects = ("pearls", "air", "snatch")
    bots: ClassVar = {"careful": Careful}
    length_unit = "dive"

    def setup(self) -> None:
        self.sea = self.pile("sea")
        self.boats = [0] * self.players
        self.start_dive()

    def start_dive(self) -> None:
        self.length += 1
        self.air: int = self.game.parameters["air"]
        self.net = 0
        self.seen: list[Card] = []
        self.log.say(f"Seat {self.seat + 1} dives.")

    def moves(self) -> Sequence[str]:
        if not (self.sea.cards or self.sea.discards):
            return [SURFACE]
        return [DIVE, SURFACE] if self.seen else [DIVE]

    def apply(self, move: str) -> None:
        card = self.sea.draw(self.seat) if move == DIVE else None
        if card is None:
            self.boats[self.seat] += self.net
            self.log.say(f"  Surfaces, and has {self.boats[self.seat]} in the boat.")
            self.end_dive()
            return
        self.seen.append(card)
        self.log.played(card)
        self.log.say(f"  {card.name}: {card.fields['effects']}")
        for effect in card.fields["effects"]:
            if self.resolve(effect.kind, **effect.fields):
                self.log.fired(card, effect)
        if self.air <= 0:
            self.log.say("  Out of air. The net is lost.")
            self.end_dive()

    def resolve(self, kind: str, amount: int = 0, by: int = 0) -> bool:
        """Carry out an effect, and say whether it did anything."""
        if kind == "snatch":
            rivals = [seat for seat in range(self.players) if seat != self.seat]
            richest = max(rivals, key=lambda seat: self.boats[seat])
            amount = min(amount, self.boats[richest])
            self.boats[richest] -= amount
        self.net += amount
        self.air += by
        return bool(amount or by)

    def end_dive(self) -> None:
        self.sea.discard(*self.seen)
        self.seen = []
        if self.boats[self.seat] >= self.game.parameters["goal"]:
            self.outcome = f"seat-{self.seat + 1}"
        else:
            self.seat = (self.seat + 1) % self.players
            self.start_dive()

    def view(self, seat: int) -> View:
        needed = self.game.parameters["goal"] - self.boats[seat]
        return View(self.air, self.net, tuple(self.boats), needed)

    def cards(self) -> Iterator[Card]:
        yield from self.sea
        yield from self.seen

    def redeal(self, seat: int) -> None:
        """Nothing is hidden but the order of the sea."""
        self.sea.shuffle()

    def scores(self) -> Sequence[float]:
        return self.boats

    def check(self) -> None:
        if min(self.boats) < 0:
            raise Breach("a boat holds fewer than no pearls")
