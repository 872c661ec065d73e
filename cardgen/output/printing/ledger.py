"""Putting a run's files in an output folder, and harming none that were there.

A ledger says which kind of run made each file. A run replaces and removes only the files of its own
kind. Those of another kind that are in its way move below `kept`, and a user's own stop it.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, Literal, NamedTuple

from cardgen.base.files import Staging, not_ours
from cardgen.base.findings import Findings, Span
from cardgen.base.shipped_files import GAMES
from cardgen.base.signatures import kind_of
from cardgen.expressions.filters import plural
from cardgen.model.game import Game
from cardgen.model.selection import Selection

KEPT = "kept"

# What becomes of an earlier run's file.
Fate = Literal["stays", "unchanged", "replaced", "removed", "kept"]


class RunKind(NamedTuple):
    """`game` is the way to it from the output. `part` is empty for the whole game."""

    game: str
    language: str = ""
    part: str = ""

    @property
    def name(self) -> str:
        return "-".join(filter(None, (self.language, self.part))) or "whole"


class LedgerEntry(NamedTuple):
    """`digests` has those that the file may have. With none, any will do."""

    kind: RunKind
    digests: tuple[str, ...] = ()


def kind_of_run(game: Game, selection: Selection, home: Path) -> RunKind:
    path = game.path.resolve()
    is_bundled = path.is_relative_to(GAMES.resolve())
    way = (path.relative_to(GAMES.resolve()) if is_bundled else path).as_posix()
    if path.anchor == home.resolve().anchor and not is_bundled:
        way = Path(os.path.relpath(path, home.resolve())).as_posix()
    part = "some-decks" if selection.decks or game.reading.sheet else ""
    part = "some-cards" if selection.picks_cards or selection.copies else part
    language = "".join(c for c in game.reading.language or "" if c.isalnum() or c == "-")
    return RunKind(way, language, part)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _is_kept(name: str) -> bool:
    return name.startswith(f"{KEPT}/")


class Ledger:
    """Names are below `home`, the game's output folder."""

    def __init__(self, home: Path, kind: RunKind) -> None:
        self.home, self.kind = home, kind
        self.entries: dict[str, LedgerEntry] = {}
        self._moved: dict[str, LedgerEntry] = {}
        self._stayed: list[str] = []
        self._emptied: list[str] = []

    def read(self, runs: Any, unsorted: Iterable[Any] = ()) -> None:
        """`unsorted` names files that an earlier release listed, which count as a whole run's."""
        whole = LedgerEntry(RunKind(self.kind.game))
        listed = dict.fromkeys(unsorted, whole)
        for run in runs:
            kind = RunKind(*(str(run[key]) for key in RunKind._fields))
            kind = kind._replace(game=self.kind.game) if self._has_moved(kind.game) else kind
            for name, digests in run["files"].items():
                # A run that was cut short left both the old digests and the new.
                listed[name] = LedgerEntry(kind, (*listed.get(name, whole).digests, *digests))
        self._add(listed)

    def _has_moved(self, game: str) -> bool:
        """A game that is no longer where it was is most likely this one."""
        return not any(os.path.exists(folder / game) for folder in (self.home, GAMES))  # noqa: PTH110

    def _add(self, entries: Mapping[str, LedgerEntry]) -> None:
        """A ledger may come with a stranger's game, so it can name nothing outside its folder."""
        for name, entry in entries.items():
            path, is_plain = self.home / name, entry.kind.name.replace("-", "").isalnum()
            if is_plain and path.is_file() and path.resolve().is_relative_to(self.home.resolve()):
                self.entries[name] = entry

    def runs(self) -> list[dict[str, Any]]:
        """As JSON."""
        by_kind: dict[RunKind, dict[str, tuple[str, ...]]] = {}
        for name, entry in self.entries.items():
            by_kind.setdefault(entry.kind, {})[name] = entry.digests
        return [kind._asdict() | {"files": files} for kind, files in by_kind.items()]

    def _is_ours(self, name: str, entry: LedgerEntry | None) -> bool:
        try:
            data = (self.home / name).read_bytes()
        except FileNotFoundError:
            # Another run has just cleared it away, so there is nothing to harm.
            return True
        if name.endswith((".pdf", "manifest.json")):
            return kind_of(data) is not None
        return entry is not None and (not entry.digests or digest_of(data) in entry.digests)

    def make_room(
        self, digests: Mapping[str, str], stands_alone: bool, own: Staging
    ) -> list[tuple[Path, Path]]:
        """The moves that clear the way for new files. The ledger is then as it will be after.

        If the run `stands_alone`, its files are one set, and no others may be left among them.
        """
        for name in digests:
            if (self.home / name).exists() and not self._is_ours(name, self.entries.get(name)):
                raise not_ours(self.home / name)
        earlier, whole = self.entries, self.kind._replace(part="")
        has_whole = any(entry.kind == whole for entry in earlier.values())
        joins_the_whole = has_whole and self.kind != whole and not stands_alone
        self.entries = {
            name: LedgerEntry(self.kind, (own,) if own else ()) for name, own in digests.items()
        }
        moves = []
        for name, entry in earlier.items():
            fate = self._fate(name, entry, digests.get(name), joins_the_whole)
            if fate == "stays":
                self.entries.setdefault(name, entry)
                if not _is_kept(name):
                    self._stayed.append(name)
            elif fate == "unchanged":
                self.entries[name] = entry
            elif fate != "replaced" and self._is_ours(name, entry):
                target = self._keep(name, entry, earlier) if fate == "kept" else own.spare_path()
                moves.append((self.home / name, target))
                self._emptied.append(name)
        return moves

    def _fate(
        self, name: str, entry: LedgerEntry, new_digest: str | None, joins_the_whole: bool
    ) -> Fate:
        is_own_kind = entry.kind == self.kind
        if new_digest in entry.digests:
            return "unchanged" if joins_the_whole else "replaced"
        if new_digest is not None:
            return "replaced" if is_own_kind else "kept"
        if _is_kept(name):
            return "removed" if is_own_kind else "stays"
        if joins_the_whole and entry.kind._replace(part=self.kind.part) == self.kind:
            return "stays"
        return "removed" if is_own_kind else "kept"

    def _keep(self, name: str, entry: LedgerEntry, earlier: dict[str, LedgerEntry]) -> Path:
        folder = entry.kind.name
        if entry.kind.game != self.kind.game:
            folder = f"other-game-{digest_of(entry.kind.game.encode())[:4]}-{folder}"
        kept = f"{KEPT}/{folder}/{name}"
        if (self.home / kept).exists() and not self._is_ours(kept, earlier.get(kept)):
            raise not_ours(self.home / kept)
        self.entries[kept] = self._moved[kept] = entry
        return self.home / kept

    def finish(self, span: Span, findings: Findings) -> None:
        """Remove the folders that are now empty, and say what became of the earlier files."""
        for name in self._emptied:
            with contextlib.suppress(OSError):
                for parent in PurePosixPath(name).parents[:-1]:
                    (self.home / parent).rmdir()
        for kind in dict.fromkeys(entry.kind for entry in self._moved.values()):
            names = [name for name, entry in self._moved.items() if entry.kind == kind]
            place = self.home.joinpath(*PurePosixPath(names[0]).parts[:2])
            is_other = kind.game != self.kind.game
            maker = "another game of this name" if is_other else f"an earlier run ({kind.name})"
            message = f"moved {plural(len(names), 'file')} of {maker} out of the way, to {place}"
            hint = "to have both side by side, give each its own -o"
            findings.tell("warning" if is_other else "note", "kept", message, span, hint)
        if self._stayed:
            message = f"{self.home} still has {plural(len(self._stayed), 'file')} from earlier runs"
            findings.tell("note", "kept", message, span, "a run of the whole game renews them")
