"""Who is to play a game at the table, and which bots."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.model.results import Progress
from cardgen.play.match import Setup
from cardgen.play.runs import match_to_follow
from cardgen.studio.versions import Version


class Seating(NamedTuple):
    """People sit in the `seats`. With none, the game is a replay."""

    setup: Setup
    number: int
    seats: Sequence[int]
    parameters: Mapping[str, object]


def set_up(version: Version, seats: Sequence[int], progress: Progress, **setup: Any) -> Setup:
    """A bot may have to practise first, so this is a task of its own."""
    return match_to_follow(version.load(), seats, progress, **setup).setup
