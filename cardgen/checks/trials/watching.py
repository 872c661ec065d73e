"""One game, watched for what follows each card."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgen.play.match import Episode

# With fewer decisions still to come for each player, not to play again says nothing.
_LONG_ENOUGH = 4


class Sign(Enum):
    # The game ends, with no further decision.
    ENDS = auto()
    # No card of some deck is played in the rest of the turn.
    LOCKS = auto()
    # Its player plays no other card in the rest of the game.
    SILENCES = auto()
    # It is not in play at the next decision.
    LEAVES = auto()


class Sighting(NamedTuple):
    """Whether a sign followed a card. `deck` is the one that is locked."""

    card: int
    sign: Sign
    is_seen: bool
    deck: str = ""


class Swing(NamedTuple):
    """What a card did at once to its player's standing, and whether a rival's then fell."""

    card: int
    own: float
    harms_a_rival: bool


class _Step:
    """A decision, and the cards that were played before the next. The first is the setup."""

    def __init__(self, seat: int | None, round_: int, standings: Sequence[float] | None) -> None:
        self.seat, self.round, self.standings = seat, round_, standings
        self.plays: list[int] = []
        self.may_pass = False
        # For those of the plays that were looked into: who chose each, and whether it stayed.
        self.players: dict[int, int] = {}
        self.stayed: dict[int, bool] = {}


class Watcher:
    """Looking at the table is slow, so it looks only after the cards that are still `in_doubt`."""

    def __init__(self, episode: Episode, in_doubt: Callable[[int], bool]) -> None:
        self._state, self._in_doubt = episode.state, in_doubt
        self._cards = self._state.rules.game.cards
        self._steps, self._counted = [_Step(None, 0, None)], 0
        # By seat, the card that it last chose. Some are chosen long before they are played.
        self._chosen: dict[int, int | None] = {}
        episode.watchers.append(self._note)

    def _note(self, index: int) -> None:
        state = self._state
        self._close()
        standings = state.standings()
        self._steps.append(_Step(state.seat, state.round, standings))
        if standings:
            moves = state.moves()
            subject, self._steps[-1].may_pass = (
                moves[index].subject,
                any(m.action.is_a_pass for m in moves),
            )
            self._chosen[state.seat] = subject and subject.card

    def _close(self) -> None:
        state, step = self._state, self._steps[-1]
        plays = state.plays_since(self._counted)
        self._counted += len(plays)
        step.plays = [card for card in plays if card < len(self._cards)]
        for card in step.plays:
            choosers = [seat for seat, own in self._chosen.items() if own == card]
            if step.seat is not None and (choosers or card == plays[0]):
                step.players[card] = choosers[0] if choosers else step.seat
        if state.outcome is None and (doubtful := [*filter(self._in_doubt, step.plays)]):
            seen = state.observe(None)
            views = zip(seen.zones, seen.views, strict=True)
            in_play = {
                card
                for zone, view in views
                if zone.in_play and not zone.is_temporary
                for card in view.cards
            }
            step.stayed = {card: card in in_play for card in doubtful}

    @property
    def has_had_a_decision(self) -> bool:
        return len(self._steps) > 1

    def sightings(self) -> Iterator[Sighting]:
        """Once the game is over."""
        self._close()
        steps = self._steps
        for at, step in enumerate(steps):
            is_last = at + 1 == len(steps)
            for card in step.plays:
                yield Sighting(card, Sign.ENDS, is_last)
            yield from (Sighting(card, Sign.LEAVES, not own) for card, own in step.stayed.items())
        yield from self._locks()
        yield from self._silences()

    def _locks(self) -> Iterator[Sighting]:
        steps, to_come = self._steps, set[str]()
        decks = {self._cards[card].deck for step in steps[1:] for card in step.plays}
        # The last turn is cut short by the end of the game.
        is_whole = False
        for at in range(len(steps) - 1, 0, -1):
            step, later = steps[at], steps[at + 1 : at + 2]
            if later and (later[0].seat, later[0].round) != (step.seat, step.round):
                to_come, is_whole = set(), True
            to_come.update(self._cards[card].deck for card in step.plays)
            for card in steps[at - 1].plays if is_whole else ():
                yield from (Sighting(card, Sign.LOCKS, own not in to_come, own) for own in decks)

    def _silences(self) -> Iterator[Sighting]:
        steps = self._steps
        lasts = {seat: at for at, step in enumerate(steps) for seat in step.players.values()}
        for at, step in enumerate(steps[: -_LONG_ENOUGH * self._state.players]):
            for card, seat in step.players.items():
                yield Sighting(card, Sign.SILENCES, lasts[seat] == at)

    def swings(self) -> Iterator[Swing]:
        """If the rules say how well each player stands."""
        steps = self._steps
        for at, step in enumerate(steps[:-1]):
            if not (step.standings and step.players and (after := steps[at + 1].standings)):
                continue
            # A target may be chosen in a decision of its own.
            later = steps[at + 1 : at + 4]
            end = next((own for own in later if own.may_pass or own.seat != step.seat), later[-1])
            is_its_doing = len({*step.players.values()}) == 1
            for card, seat in step.players.items():
                pairs = zip(step.standings, after, end.standings or after, strict=True)
                harms = any(min(now) < old for n, (old, *now) in enumerate(pairs) if n != seat)
                yield Swing(card, after[seat] - step.standings[seat], harms and is_its_doing)
