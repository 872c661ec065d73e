"""The game that is on the table, which outlasts a reload of the page."""

import itertools
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.model.game import Game
from cardgen.play.contract import Viewer
from cardgen.play.match import Match
from cardgen.play.plain.observations import Observation
from cardgen.play.rulesets import find_rules
from cardgen.play.telling.sitting import Sitting
from cardgen.studio.faults import findings_json
from cardgen.studio.playing.backs import backs_of
from cardgen.studio.playing.scenes import Json, Scenes
from cardgen.studio.playing.seating import Seating
from cardgen.studio.versions import Version
from cardgen.studio.workspace import Workspace

# The bots play for this long, and then the page shows what they did and asks for more.
_SECONDS_AT_ONCE = 0.06
_LINES_KEPT = 200
_LINES_COMPARED = 50
_STAMPS = itertools.count(1)


class LiveGame:
    """Each method gives what the page should show next, as the viewer may see it.

    `stamp` changes with all that a person does, so that a move from an earlier table is refused.
    """

    def __init__(self, workspace: Workspace, seating: Seating, allow_code: bool) -> None:
        self._workspace, self._seating, self._allow_code = workspace, seating, allow_code
        self.is_a_replay, self._remark = not seating.seats, ""
        self._as_played = self._dealt()
        self._take_up(self._as_played)

    def _dealt(self) -> Sitting:
        setup, number, seats, parameters = self._seating
        self._version, snapshot = Version.of(self._workspace), self._workspace.snapshot
        game = self._version.with_parameters(parameters).load() if parameters else snapshot.game
        if setup.players not in find_rules(game, self._allow_code).player_counts:
            raise UsageError(f"the game is no longer for {setup.players} players")
        return Sitting(Match(game, setup), number, seats)

    def _take_up(self, sitting: Sitting) -> None:
        snapshot = self._workspace.snapshot
        self._sitting, self._scenes = sitting, Scenes(sitting, list(snapshot.cards))
        self._backs = backs_of(snapshot, sitting.match.rules.cards, sitting.wording.zones)
        self._start_telling()

    def _start_telling(self) -> None:
        self.stamp, self._faults = next(_STAMPS), list[Finding]()
        self._logs: dict[Viewer, list[Json]] = {each: [] for each in self._sitting.viewers}
        # A replay keeps every scene, so that a reload can go back through them.
        self._replay: list[Json] = []
        with self._noting_faults():
            if not self._told(self._seen()) and not self._sitting.seats:
                self._replay.append(self._scene(self._seen()))

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        """A game that breaks stays on the table, as it was at that moment."""
        try:
            yield
        except GameError as error:
            self._faults = list(error.findings)

    def _told(self, seen: Observation, holds_back: bool = False) -> list[Json]:
        """The viewer's next scene, if there is one.

        A scene ends only where a choice is seen. If it ended wherever a bot had to decide, it
        would tell that the bot holds a card that it could have used.
        """
        sitting, news = self._sitting, {}
        for viewer, log in self._logs.items():
            news[viewer] = self._scenes.lines(sitting.news(viewer, holds_back))
            log[:] = [*log, *news[viewer]][-_LINES_KEPT:]
        if (holds_back or self._goes_on or self._replay) and not news[sitting.seat]:
            return []
        scenes = [self._scene(seen) | {"lines": news[sitting.seat]}]
        self._replay += [] if sitting.seats else scenes
        return scenes

    def _seen(self) -> Observation:
        return self._sitting.observe(self._sitting.seat)

    def _scene(self, seen: Observation) -> Json:
        return self._scenes.scene(seen, self._sitting.last_to_act.get(self._sitting.seat))

    def whole(self) -> Json:
        """For a page that has nothing yet."""
        self._follow_the_cards()
        self._pass_on_if_nothing_is_hidden()
        setup, number, seats, _ = self._seating
        facts = {"seats": list(seats), "backs": self._backs}
        # With the seed, a person could look the deal up.
        facts |= {} if seats else {"number": number, "seed": setup.seed}
        if self._next_viewer is not None:
            return facts | self._status([]) | {"log": []}
        log = self._logs[self._sitting.seat] if seats else []
        return facts | self._status(self._replay or [self._scene(self._seen())]) | {"log": log}

    def make(self, index: int) -> Json:
        sitting = self._sitting
        if not (self._is_the_viewers_move and 0 <= index < len(sitting.offers())):
            raise UsageError("that move cannot be made now")
        self.stamp, self._as_played, self._remark = next(_STAMPS), sitting, ""
        with self._noting_faults():
            sitting.make(index)
        return self.go_on()

    def go_on(self) -> Json:
        deadline, scenes = time.monotonic() + _SECONDS_AT_ONCE, []
        # An onlooker has no secrets, and a game with no zones tells of no choices.
        holds_back = bool(self._sitting.seats and self._sitting.as_dealt.zones)
        while self._goes_on and time.monotonic() < deadline:
            before = self._seen() if holds_back else None
            with self._noting_faults():
                self._sitting.step()
            scenes += self._told(before or self._seen(), holds_back)
        if not self._goes_on:
            scenes += self._told(self._seen())
            viewer = self._sitting.seat
            self._pass_on_if_nothing_is_hidden()
            scenes += [self._scene(self._seen())] if self._sitting.seat != viewer else []
        return self._status(scenes)

    def undo(self) -> Json:
        if self._sitting.undo():
            self._as_played, self._remark = self._sitting, ""
            self._start_telling()
        return self.whole()

    def hint(self) -> Json:
        if not self._is_the_viewers_move or (index := self._sitting.hint()) is None:
            raise UsageError("there is no hint to give")
        return {"index": index}

    def pass_on(self) -> Json:
        """The next person has the screen."""
        if self._next_viewer is not None:
            self._sitting.seat, self.stamp = self._next_viewer, next(_STAMPS)
        return self.whole()

    def _pass_on_if_nothing_is_hidden(self) -> None:
        sitting, seat = self._sitting, self._next_viewer
        if seat is None or any(
            zone.seen_by in ("owner", "others") for zone in sitting.wording.zones
        ):
            return
        mine, theirs = (
            sitting.observe(each)._replace(seat=None, last_chosen=None)
            for each in (sitting.seat, seat)
        )
        # Only whoever declines a choice is told so, and that is no secret at an open table.
        told = (
            [line for line in self._logs[each] if line["text"].startswith(" ")][-_LINES_COMPARED:]
            for each in (sitting.seat, seat)
        )
        if mine == theirs and next(told) == next(told):
            sitting.seat = seat

    def _follow_the_cards(self) -> None:
        """The same deal and the same moves, with the cards as they now are."""
        if self._workspace.errors or self._version.is_current(self._workspace):
            return
        viewer, earlier = self._sitting.seat, self._as_played
        try:
            sitting = self._dealt()
            is_whole = not sitting.seats or sitting.repeat(earlier)
        except (GameError, UsageError) as error:
            why = error.findings[0].message if isinstance(error, GameError) else error
            self._remark = f"This game goes on with the cards as they were, since {why}."
            return
        sitting.seat, self._remark = viewer, _remark_on(earlier.game, sitting.game, is_whole)
        self._take_up(sitting)

    @property
    def _goes_on(self) -> bool:
        return not (self._faults or self._sitting.is_over) and self._sitting.waits_for is None

    @property
    def _next_viewer(self) -> int | None:
        seat = self._sitting.waits_for
        return None if self._faults or seat == self._sitting.seat else seat

    @property
    def _is_the_viewers_move(self) -> bool:
        seat = self._sitting.waits_for
        return seat is not None and seat == self._sitting.seat and not self._faults

    def _status(self, scenes: list[Json]) -> Json:
        sitting, moves = self._sitting, []
        if self._is_the_viewers_move and sitting.seat is not None:
            moves = [self._scenes.move(move, sitting.seat) for move in sitting.offers()]
        return {
            "stamp": self.stamp,
            "viewer": sitting.seat,
            "scenes": scenes,
            "moves": moves,
            "goes_on": self._goes_on,
            "next_viewer": self._next_viewer,
            "can_undo": sitting.can_undo,
            "can_hint": len(moves) > 1 and sitting.can_hint,
            "remark": self._remark,
            "faults": findings_json(self._faults),
            "result": {"winners": sitting.winners, "lines": list(sitting.result())}
            if sitting.is_over
            else None,
        }


def _remark_on(old: Game, new: Game, is_whole: bool) -> str:
    if [card.count for card in old.cards] != [card.count for card in new.cards]:
        return "The number of cards has changed, and so has the deal."
    if is_whole:
        return "The game has changed, and goes on from the same deal."
    return "The game has changed. It went back to the first move that is no longer possible."
