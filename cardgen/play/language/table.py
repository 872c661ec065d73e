"""A game in progress: its players, its zones, and the moving of cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypeVar

from cardgen.base import limits
from cardgen.play.breaches import Breach, Endless, Overgrown
from cardgen.play.contract import GIFT, Deal, Gifts
from cardgen.play.language.declaration import Declared
from cardgen.play.language.lingering import Lingering
from cardgen.play.language.pieces import (
    Announcement,
    Box,
    DiceRow,
    DiceTable,
    LegalMove,
    Piece,
    Piles,
    Player,
    Zone,
    make,
    words_for,
)
from cardgen.play.language.program import Program
from cardgen.play.plain.events import Firing, Gain, Usage
from cardgen.play.plain.moves import Action

Items = TypeVar("Items", bound=Sequence[Any])
Weighed = TypeVar("Weighed")
# Favored cards come up soon, but not always first, so they meet the game in many states.
_FAVORED_CHANCE = 0.5
# To go through a zone of so many cards costs no step.
_SMALL_ZONE = 15


class EndlessLoop(Endless):
    """One move has gone on for too long."""


class Watcher:
    """Is told what happens. A game that nobody watches runs faster."""

    # It grows whenever anything comes of a step.
    progress = 0

    def began(self, turn_of: Player | None) -> None: ...
    def chose(self, player: Player, option: LegalMove, among: Sequence[LegalMove]) -> None: ...
    def moved(self, piece: Piece, source: Zone) -> None: ...
    def shuffled(self, zone: Zone) -> None: ...
    def shown(self, pieces: Sequence[Piece], players: Sequence[Player]) -> None: ...
    def changed(self, holder: Any, name: str, old: Any, new: Any) -> None: ...
    def rolled(self, dice: int, sides: int, total: int) -> None: ...
    def resolved(self, piece: Piece, trigger: Firing | None = None) -> None: ...
    def did_nothing(self, me: Player, this: Piece | None, firing: Firing) -> None: ...
    def went_out(self, player: Player) -> None: ...
    def said(self, text: str, players: Sequence[Player] | None = None) -> None: ...


class Table:
    """`players` are those who are still in. `fuel` is the work that this move may yet do."""

    # Python reads attributes fastest when a `__dict__` has few, so it has only the rules' own.
    __slots__ = (
        *("__dict__", "_favored", "_gifts", "_takes", "active", "applied", "audience", "everyone"),
        *("firings", "fuel", "in_play", "marked", "modifying", "next_player", "players"),
        *("plays", "program", "rng", "round", "secret", "shown", "sitting_out", "spent", "turns"),
        *("_box", "happened", "lingering", "recalled", "running", "usage", "used", "watcher"),
        "zones",
    )

    def __init__(self, program: Program, deal: Deal, rng: Random) -> None:
        self.program, self.rng = program, rng
        self._favored, self._gifts = deal.favored, deal.gifts
        self._takes = [0] * deal.players
        self.usage = Usage()
        self.plays, self.firings = self.usage.plays, self.usage.firings
        self.watcher: Watcher | None = None
        self.everyone = [Player(index) for index in range(deal.players)]
        # Those who are out only until the round ends.
        self.sitting_out: list[Player] = []
        self.close_ranks()
        self.active = self.everyone[0]
        self.next_player = self.active.left
        self.round = 0
        self.turns = 0
        self.spent = 0
        self.fuel = limits.STEPS
        # The moves that have been made so far, while all choose at once.
        self.secret: list[tuple[Player, LegalMove]] | None = None
        # Those who are told what is happening, if not all are.
        self.audience: Sequence[Player] | None = None
        # Who knows each hidden card, for as long as it stays where it was shown.
        self.shown: dict[Piece, set[Player]] = {}
        # Cards with a counter that resets; modifiers being worked out; those that have told.
        self.marked: dict[Piece, None] = {}
        self.modifying: list[Any] = []
        self.applied: dict[Firing, None] = {}
        self.lingering: list[Lingering] = []
        # The events that cards ask about, and the turn in which each ability was last used.
        self.happened: list[Announcement] = []
        self.used: dict[tuple[Piece, str], int] = {}
        # The triggers that are under way, each with its card.
        self.running: set[tuple[Piece, Firing]] = set()
        # Cards that keep their counters while an event is heard, and whether each has left play.
        self.recalled: dict[Piece, bool] = {}
        self._box: Box | None = None
        self.zones: list[Zone] = []
        self._lay_out()
        self.in_play = [zone for zone in self.zones if zone.in_play]

    def _lay_out(self) -> None:
        for declared, attribute, credits in self.program.zones:
            owners = self.everyone if declared.holder == "player" else [None]
            values = self.program.parts.get(declared.name)
            for owner in owners:
                if values is None:
                    setattr(owner or self, attribute, self._add_zone(declared, owner, credits))
                else:
                    parts = {v: self._add_zone(declared, owner, credits, v) for v in values}
                    setattr(owner or self, attribute, parts)
        places = {(zone.name, zone.owner): zone for zone in self.zones}
        for zone in self.zones:
            if refill := zone.declared.options["refill"]:
                zone.refill = places[refill, zone.owner if (refill, zone.owner) in places else None]

    def _add_zone(
        self, declared: Declared, owner: Player | None, credits: bool, part: Any = None
    ) -> Zone:
        kind = Piles if declared.options["piles"] else Zone
        zone = kind(declared, owner, credits, len(self.zones))
        zone.part = part
        self.zones.append(zone)
        if owner:
            owner.zones.append(zone)
            zone.is_accounted = zone.seen_by == "nobody" and zone.name in self.program.starts
        return zone

    @property
    def box(self) -> Box:
        if self._box is None:
            self._box = Box(face for face in self.program.faces if face.card.count)
        return self._box

    def sit_out(self, players: Sequence[Player]) -> None:
        for player in players:
            if not player.out:
                player.out = True
                self.sitting_out.append(player)
                if self.watcher:
                    self.watcher.went_out(player)
        self.close_ranks()

    def bring_back(self) -> None:
        """Those who sat out are in again, and take their usual places in the order of turns."""
        if not self.sitting_out:
            return
        is_usual_next = self.next_player is self.active.left or self.next_player.out
        for player in self.sitting_out:
            player.out = False
        self.sitting_out.clear()
        self.close_ranks()
        if is_usual_next:
            self.next_player = self.active.left

    def close_ranks(self) -> None:
        self.players = [player for player in self.everyone if not player.out]
        for player in self.everyone:
            after = self.everyone[player.seat :] + self.everyone[: player.index]
            others = [other for other in after if not other.out] or [player]
            player.left, player.right = others[0], others[-1]

    def around(self, first: Player) -> list[Player]:
        """Those who are still in, clockwise."""
        order = self.everyone[first.index :] + self.everyone[: first.index]
        return order if len(self.players) == len(order) else [p for p in order if not p.out]

    def pay(self, items: Items, each: int = 1) -> Items:
        self.fuel -= len(items) * each + 1
        if self.fuel < 0:
            self.run_dry(len(items))
        return items

    def weigh(self, value: Weighed) -> Weighed:
        """Pays for all that is in a list, and in the lists in it, as often as each occurs.

        A list that holds another twice is quick to make, but not to say, compare or sort.
        """
        size = 0
        depth = 0
        level: list[Any] = [value] if isinstance(value, list | tuple) else []
        while level:
            size, depth = size + sum(map(len, level)), depth + 1
            if size > max(self.fuel, limits.PIECES):
                break
            if depth > limits.NESTING:
                raise Overgrown(f"this list has lists in it more than {limits.NESTING} deep")
            level = [item for items in level for item in items if isinstance(item, list | tuple)]
        self.fuel -= size
        if self.fuel < 0:
            self.run_dry(size)
        return value

    def run_dry(self, size: int) -> None:
        """A list is to blame if it is longer than any list of cards can be."""
        if size > limits.PIECES:
            raise Overgrown(
                f"this list has grown to {size:,} values or more, "
                f"which takes the move past the limit of {limits.STEPS:,} steps"
            )
        self.tick(0)

    def tick(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise EndlessLoop(
                f"this has gone on for {limits.STEPS:,} steps, and no player has moved"
            )

    def refuel(self) -> None:
        self.spent += limits.STEPS - self.fuel
        self.fuel = limits.STEPS
        if self.spent > limits.GAME_STEPS:
            raise Endless(f"the game has not ended after {limits.GAME_STEPS:,} steps")

    def move(self, piece: Piece | None, to: Zone) -> None:
        if piece is None:
            return
        source = piece.zone
        self.fuel -= len(source) >> 4
        source.remove(piece)
        to.append(piece)
        self._arrive((piece,), source, to)

    def move_all(self, pieces: Sequence[Piece], to: Zone) -> None:
        if not pieces:
            return
        moved = list(pieces)
        self.fuel -= len(moved)
        source = moved[0].zone
        # Cards that all leave one zone arrive together, which is quicker.
        staying = [] if pieces is source else self._staying(moved, source)
        if staying is not None and type(source) is Zone and type(to) is Zone:
            source[:] = staying
            to += moved
            self._arrive(moved, source, to)
        else:
            for piece in moved:
                self.move(piece, to)

    def _staying(self, pieces: list[Piece], source: Zone) -> list[Piece] | None:
        """The other cards there, if these can leave it together."""
        if self.watcher or self.shown or len(source) > _SMALL_ZONE:
            # Whoever follows the cards must see a part of a zone leave one by one.
            return [] if pieces == source[:] else None
        leaving = set(pieces)
        staying = [piece for piece in source if piece not in leaving]
        return staying if len(staying) + len(pieces) == len(source) else None

    def move_under(self, pieces: Iterable[Piece], to: Zone) -> None:
        for piece in reversed(list(pieces)):
            self.move(piece, to)
            if type(to) is Zone:
                to.insert(0, to.pop())

    def move_after(self, pieces: Iterable[Piece], to: Zone, other: Piece | None) -> None:
        for piece in reversed(list(pieces)):
            self.move(piece, to)
            if type(to) is Zone and other and other.zone is to and other is not piece:
                to.pop()
                to.insert(to.index(other) + 1, piece)

    def _arrive(self, pieces: Sequence[Piece], source: Zone, to: Zone) -> None:
        if self.shown:
            self._lose_track(pieces, source, to)
        # Once a card has come or gone unseen, an owner cannot say what is in their deck.
        if source.is_accounted and source.owner and source is not to:
            source.is_accounted = self.sees(source.owner, to)
        if to.is_accounted and to.owner and source is not to:
            to.is_accounted = self.sees(to.owner, source)
        owner = to.owner
        if owner is None:
            for piece in pieces:
                piece.zone = to
            if self.program.is_cooperative:
                for piece in pieces:
                    # In a team, a card that is turned up is everyone's luck.
                    if not piece.credited:
                        self._credit(piece, source, self.active)
        else:
            for piece in pieces:
                piece.zone = to
                piece.owner = owner
                if piece.credited is not owner and to.credits:
                    self._credit(piece, source, owner)
        if self.lingering or self.recalled:
            for piece in pieces:
                self._follow(piece, source, to)
        elif source.in_play and not to.in_play and self.program.has_card_counters:
            for piece in pieces:
                piece.refresh()
        if self.watcher:
            for piece in pieces:
                self.watcher.moved(piece, source)

    def _follow(self, piece: Piece, source: Zone, to: Zone) -> None:
        """What lingers on a card goes to its copy, and ends when the card leaves play."""
        if type(source) is Box and (original := source.originals.get(piece)):
            self.lingering += [
                replace(own, this=piece, host=piece)
                for own in self.pay(self.lingering)
                if own.this is original and own.host is original
            ]
        if self.recalled.get(piece):
            self.forget(piece)
        if source.in_play and not to.in_play and piece in self.recalled:
            self.recalled[piece] = True
        elif source.in_play and not to.in_play:
            self._refresh(piece)

    def forget(self, piece: Piece) -> None:
        """It is no longer recalled as it was."""
        if self.recalled.pop(piece, False):
            self._refresh(piece)

    def _refresh(self, piece: Piece) -> None:
        piece.refresh()
        self.lingering = [own for own in self.lingering if own.host is not piece]

    def overrule(self, piece: Piece, field: str) -> None:
        """Once a field has been set, an earlier change to it is not taken back."""
        self.lingering = [
            own for own in self.pay(self.lingering) if own.host is not piece or own.undoes != field
        ]

    def blank_out(self, piece: Piece) -> None:
        """What lingers on it ends, unless that is to take back something which this does not."""
        reset = "", *(name for name, _ in self.program.changed)
        self.lingering = [
            own for own in self.lingering if own.host is not piece or own.undoes not in reset
        ]
        printed = dict(piece.face.fresh)
        for name, attribute in self.program.changed:
            new = self.program.when_blank.get(name, printed[attribute])
            new = bool(new) if isinstance(printed[attribute], bool) else new
            if self.watcher:
                self.watcher.changed(piece, name, getattr(piece, attribute), new)
            setattr(piece, attribute, new)

    def _credit(self, piece: Piece, source: Zone, player: Player) -> None:
        piece.credited = player
        if type(source) is Box:
            return
        name, gifts = source.name, self._gifts
        if gifts and name in gifts.sources and self._is_a_gift(gifts, player):
            name = GIFT
            piece.become(self.program.face_of[self.rng.choice(gifts.cards)])
        self.usage.gains.append(make(Gain, (name, piece.face.id, player.index)))

    def _is_a_gift(self, gifts: Gifts, player: Player) -> bool:
        """What a player is made to gain in another's turn is no choice of theirs."""
        if self.program.has_turns and player is not self.active:
            return False
        self._takes[player.index] += 1
        return self._takes[player.index] <= gifts.first and self.rng.random() < gifts.chance

    def _lose_track(self, pieces: Sequence[Piece], source: Zone, to: Zone) -> None:
        """Whoever was shown a card in a hand cannot tell whether it is the one that leaves."""
        for piece in pieces:
            knew = self.shown.pop(piece, set())
            if not source.is_a_hand:
                continue
            for player in self.everyone:
                known = [each for each in source if self.was_shown(player, each)]
                if self.sees(player, to):
                    known = [] if player in knew else [p for p in known if p.face is piece.face][:1]
                for each in known:
                    self.shown[each].remove(player)

    def draw(self, count: int, source: Zone, to: Zone) -> list[Piece]:
        """As many as there are, from the top."""
        drawn: list[Piece] = []
        while count > 0 and (source or self._refill(source)):
            taken = source[: -count - 1 : -1]
            if type(source) is Zone and type(to) is Zone:
                del source[-count:]
                to += taken
                self._arrive(taken, source, to)
            else:
                self.move_all(taken, to)
            count -= len(self.pay(taken))
            drawn += taken
        return drawn

    def deal(self, count: int | None, hands: Sequence[tuple[Zone, Zone]]) -> None:
        """From each zone to its hand. With no count, all that there are, as evenly as can be."""
        for place, (source, hand) in enumerate(hands):
            sharers = sum(other is source for other, _ in hands[place:])
            self.draw(-(-len(source) // sharers) if count is None else count, source, hand)

    def _refill(self, zone: Zone) -> bool:
        if discards := zone.refill:
            self.move_all(
                discards[:-1] if discards.declared.options["keeps_top"] else discards, zone
            )
            if zone.owner is None:
                # Whoever draws one of these gains it anew, even if they have had it before.
                for piece in zone:
                    piece.credited = None
            self.shuffle(zone)
        return bool(zone)

    def uncover(self, zone: Zone, count: int) -> None:
        """A zone that is too short is refilled beneath the cards that it has."""
        if len(zone) < count and zone.refill and type(zone) is Zone:
            top, zone[:] = zone[:], []
            self._refill(zone)
            zone += top

    def shuffle(self, zone: Zone) -> None:
        random = self.rng.random
        # By the next random number for each card, which is much quicker than Random.shuffle.
        self.pay(zone).sort(key=partial(next, iter(random, None)))
        if self._favored:
            zone.sort(key=lambda p: p.face.id in self._favored and random() < _FAVORED_CHANCE)
        if self.shown:
            for piece in zone:
                self.shown.pop(piece, None)
        if self.watcher:
            self.watcher.shuffled(zone)

    def show(self, pieces: Sequence[Piece], players: Sequence[Player]) -> None:
        """Within a secret, to show everyone is to show those who are in on it."""
        if self.audience is not None and len(players) == len(self.everyone):
            players = self.audience
        for piece in pieces:
            self.shown.setdefault(piece, set()).update(players)
        if self.watcher:
            self.watcher.shown(pieces, players)

    def roll(self, sides: int, dice: int = 1) -> int:
        if sides < 1:
            raise Breach(f"a die cannot have {sides} sides")
        self.tick(max(dice, 0))
        total = sum(int(self.rng.random() * sides) + 1 for _ in range(dice))
        if self.watcher:
            self.watcher.rolled(dice, sides, total)
        return total

    def roll_on(self, tables: Mapping[str, DiceTable], name: str, plus: float) -> DiceRow:
        if name not in tables:
            raise Breach(f'there is no table "{words_for(name)}"')
        table = tables[name]
        row = table.row_for(self.roll(table.die) + plus)
        if self.watcher:
            self.watcher.said(row.text)
        return row

    def pick(self, items: Sequence[Any], count: int | None = None) -> Any:
        """One at random, or a list of so many."""
        if count is None:
            return items[int(self.rng.random() * len(items))] if items else None
        return self.rng.sample(list(self.pay(items)), max(min(count, len(items)), 0))

    def dead_end(self, player: Player, actions: Sequence[Action]) -> None:
        names = ", ".join(action.name for action in actions)
        raise Breach(f"{player} must do one of {names}, and can do none")

    def lets_see(self, player: Player, audience: str, owner: Player | None) -> bool:
        if audience == "team" and self.program.is_cooperative:
            return True
        if audience == "team" and owner and self.program.team:
            return bool(self.program.team(self, owner) == self.program.team(self, player))
        is_own = owner is player
        return audience == "everyone" or (audience != "nobody" and is_own != (audience == "others"))

    def sees(self, player: Player, zone: Zone) -> bool:
        if zone.seen_by == "owner":
            return zone.owner is player
        return zone.seen_by == "everyone" or self.lets_see(player, zone.seen_by, zone.owner)

    def was_shown(self, player: Player, piece: Piece) -> bool:
        return player in self.shown.get(piece, ())

    def is_blind(self, player: Player, action: Action, zone: Zone) -> bool:
        """Whether cards there are chosen face down. Otherwise, to be offered one is to see it."""
        is_unseen = action.number in self.program.blind or zone.seen_by == "others"
        return is_unseen and not self.sees(player, zone)
