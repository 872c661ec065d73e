"""The playtests of one run of the studio: the versions played, and the latest figures."""

import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.base.findings import UsageError
from cardgen.studio.versions import Version

_MOST_VERSIONS = 20


class Played(NamedTuple):
    """`version` has the parameters that it was played with."""

    version: Version
    kit: str
    time: float


class Result(NamedTuple):
    """`keys` are those of the cards that were played, in the game's order."""

    figures: dict[str, Any]
    version: Version
    kit: str
    keys: list[str]


@dataclass
class PlaytestLog:
    """Each run is compared with the `baseline`: the first version, until another is chosen."""

    versions: dict[int, Played] = field(default_factory=dict)
    baseline: int | None = None
    run: Result | None = None
    study: Result | None = None

    def note(self, version: Version, kit: str) -> int:
        """Gives the version's number, which it keeps if it is played again."""
        for number, played in self.versions.items():
            if played.version == version:
                return number
        number = max(self.versions, default=0) + 1
        self.versions[number] = Played(version, kit, time.time())
        if number == 1:
            self.baseline = number
        if len(self.versions) > _MOST_VERSIONS:
            del self.versions[next(each for each in self.versions if each != self.baseline)]
        return number

    def compare_with(self, number: int | None) -> None:
        if number is not None and number not in self.versions:
            raise UsageError("that version is no longer kept")
        self.baseline = number

    def earlier_than(self, version: Version) -> Version | None:
        """The baseline, unless it is this very version."""
        earlier = self.versions[self.baseline].version if self.baseline else None
        return None if earlier == version else earlier
