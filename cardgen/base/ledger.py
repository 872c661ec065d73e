"""Putting a run's files in an output folder, and harming none that were there.

A run replaces and removes only the files of its own kind, and only while they are as it left them.
Those of another kind that are in its way move below `kept`, and a user's own stop it.
"""

import contextlib
import errno
import itertools
import os
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Literal

from cardgen.base.findings import Finding, Findings, Span
from cardgen.base.record import RECORD, Entries, Entry, RunKind, digest_of, read_record, record_of
from cardgen.base.staging import Move, Staging, locked, staging
from cardgen.base.unrecorded import export_listing, listed_output, looks_like_output

KEPT = "kept"
# For files that belong to no set, such as a report. Each replaces only the last of its name.
SINGLE_FILES = RunKind("")
# So many runs of one maker, language and scope are kept, with their different options.
MOST_KEPT = 10

_UNRECORDED = "earlier"

# What becomes of an earlier run's file.
Fate = Literal["stays", "unchanged", "replaced", "removed", "kept"]


def publish(
    home: Path,
    kind: RunKind,
    files: Iterable[tuple[str, bytes]],
    *,
    stands_alone: bool = False,
    indexes: Collection[str] = (),
    span: Span | None = None,
) -> list[Finding]:
    """Nothing is moved in until all is made. Gives notes on what became of the earlier files.

    If the run `stands_alone`, its files are one set, and no others may be left among them.
    `indexes` name files that only describe the others, and are not worth keeping without them.
    """
    with staging(home) as own:
        staged = {}
        digests = {}
        for name, data in files:
            # An export may have thousands of pictures, each of which would wait for the disk.
            staged[name] = own.stage(name, data, is_synced="/" not in name)
            digests[name] = digest_of(data)
            # The next file may be as large, and is made before this name is bound again.
            del data
        with locked(home):
            ledger = _Ledger(own, kind)
            moves = ledger.make_room(digests, stands_alone, indexes)

            def record(*states: Entries) -> Move:
                return own.stage(RECORD, record_of(*states)), home / RECORD

            # If this is cut short, the next run still knows every file that is ours.
            first, last = record(ledger.after, ledger.before), record(ledger.after)
            own.move([first, *moves, *((path, home / name) for name, path in staged.items()), last])
            ledger.remove_empty_folders()
    return ledger.notes(span or Span(str(home / next(iter(staged), ""))))


def not_ours(path: Path) -> FileExistsError:
    reason = "cardgen did not make this file, or it has been changed since"
    advice = "nothing was written: move the file away, or write somewhere else"
    return FileExistsError(errno.EEXIST, f"{reason}, so {advice}", str(path))


def _is_kept(name: str) -> bool:
    return name.startswith(f"{KEPT}/")


def _folded(name: str) -> str:
    """macOS and Windows take names for the same that differ only in this."""
    return unicodedata.normalize("NFC", name).casefold()


def _files(count: int) -> str:
    return f"{count} file{'s' * (count != 1)}"


class _Ledger:
    """The record of a folder, `before` and `after` one run. Names are below that folder."""

    def __init__(self, own: Staging, kind: RunKind) -> None:
        self._own, self._home, self._kind = own, own.folder, kind
        self._real_home = Path(os.path.realpath(own.folder))
        self._digests: dict[str, str] = {}
        self._places: dict[RunKind, str] = {}
        self._fates: dict[str, Fate] = {}
        self._dropped: list[str] = []
        self.before: Entries = {}
        self.after: Entries = {}
        for name, entry in read_record(self._home):
            # A run that was cut short left both the old entries and the new.
            if self._holds(name) and not (name in self.before and self._is_untouched(name)):
                self.before[name] = entry
        for name in listed_output(self._home, kind.maker):
            if name not in self.before and not _is_kept(name) and self._holds(name):
                self._adopt(name)

    def _holds(self, name: str) -> bool:
        """A record may come with a stranger's game, so it can name nothing outside its folder."""
        path = self._home / name
        if PurePosixPath(name).is_absolute() or ".." in name.split("/") or name == RECORD:
            return False
        # Unlike Path.is_file, this never raises.
        return os.path.isfile(path) and path.resolve().is_relative_to(self._real_home)  # noqa: PTH113

    def _digest(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = digest_of((self._home / name).read_bytes())
        return self._digests[name]

    def _is_untouched(self, name: str) -> bool:
        return self._digest(name) == self.before[name].digest

    def _adopt(self, name: str) -> None:
        """No run is of this kind, so the file is never replaced or removed."""
        self.before[name] = Entry(RunKind(self._kind.maker, part=_UNRECORDED), self._digest(name))

    def make_room(
        self, digests: Mapping[str, str], stands_alone: bool, indexes: Collection[str]
    ) -> list[Move]:
        """The moves that clear the way for new files with these digests."""
        rivals = {old: digests[new] for old, new in self._in_the_way(digests)}
        is_partial = bool(self._kind.part) and not stands_alone
        joins = is_partial and any(self._is_of_the_whole(e.kind) for e in self.before.values())
        self._fates = {name: self._fate(name, rivals.get(name), joins) for name in self.before}
        self._keep_sets_whole(rivals, indexes)
        self.after = {name: Entry(self._kind, digest) for name, digest in digests.items()}
        moves = []
        for name, fate in self._fates.items():
            entry = self.before[name]
            if fate == "kept":
                kept = f"{self._place_for(entry.kind)}/{name}"
                self.after[kept] = entry
                moves.append((self._home / name, self._home / kept))
            elif fate == "unchanged":
                self.after[name] = entry
            elif fate == "stays":
                self.after.setdefault(name, entry)
            elif name not in digests:
                moves.append(self._removal(self._home / name))
        if (listing := export_listing(self._home, self._kind.maker)).is_file():
            moves.append(self._removal(listing))
        return moves + list(self._drop_the_oldest())

    def _removal(self, path: Path) -> Move:
        return path, self._own.spare_path()

    def _in_the_way(self, digests: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """Each recorded name, with the new one that needs its place. Raises for a user's file."""
        spellings = {_folded(name): name for name in self.before}
        for new, digest in digests.items():
            path = self._home / new
            if not os.path.lexists(path):
                continue
            if not path.is_file():
                raise not_ours(path)
            old = new if new in self.before else spellings.get(_folded(new))
            if old and self._is_untouched(old) and self._digest(new) == self._digest(old):
                yield old, new
            elif self._digest(new) == digest or not path.stat().st_size:
                self.before.pop(new, None)
            elif not old and looks_like_output(path.read_bytes()):
                self._adopt(new)
                yield new, new
            else:
                raise not_ours(path)

    def _is_of_the_whole(self, kind: RunKind) -> bool:
        return self._is_of_this_game(kind) and kind.part in ("", _UNRECORDED)

    def _is_of_this_game(self, kind: RunKind) -> bool:
        own = self._kind
        is_alike = (kind.game, kind.language) == (own.game, own.language)
        return kind.maker == own.maker and (is_alike or kind.part == _UNRECORDED)

    def _fate(self, name: str, new_digest: str | None, joins: bool) -> Fate:
        """A partial run that `joins` a whole one leaves what it can of that in place."""
        kind, digest = self.before[name]
        is_own_kind = kind == self._kind
        if new_digest == digest:
            return "unchanged" if joins else "replaced"
        if new_digest:
            return "replaced" if is_own_kind else "kept"
        if kind.maker != self._kind.maker or self._kind == SINGLE_FILES:
            return "stays"
        if _is_kept(name):
            return "removed" if is_own_kind and self._is_untouched(name) else "stays"
        if (joins and self._is_of_this_game(kind)) or not self._is_untouched(name):
            return "stays"
        return "removed" if is_own_kind else "kept"

    def _keep_sets_whole(self, rivals: Collection[str], indexes: Collection[str]) -> None:
        """A kept run has even the files that the new run shares with it, and is never an index."""
        kept = {
            self.before[name].kind
            for name, fate in self._fates.items()
            if fate == "kept"
            and (name not in indexes or self.before[name].kind.part == _UNRECORDED)
        }
        for name in rivals:
            if self._fates[name] != "unchanged":
                self._fates[name] = "kept" if self.before[name].kind in kept else "replaced"

    def _place_for(self, kind: RunKind) -> str:
        """A folder that has no other run of this maker, and nothing in the way."""
        if kind not in self._places:
            holders = {
                "/".join(name.split("/")[:2]): entry.kind
                for name, entry in self.before.items()
                if _is_kept(name) and entry.kind.maker == kind.maker
            } | {place: other for other, place in self._places.items()}
            usual = f"{KEPT}/{kind.name_beside(self._kind)}"
            choices = itertools.chain(
                (place for place, holder in holders.items() if holder == kind),
                [usual],
                (f"{usual}-{number}" for number in itertools.count(2)),
            )
            names = self._names("kept", kind)
            self._places[kind] = next(
                place
                for place in choices
                if holders.get(place, kind) == kind
                and not any(os.path.lexists(self._home / place / name) for name in names)
            )
        return self._places[kind]

    def _names(self, fate: Fate, kind: RunKind) -> list[str]:
        return [n for n, own in self._fates.items() if (own, self.before[n].kind) == (fate, kind)]

    def _drop_the_oldest(self) -> Iterator[Move]:
        latest: dict[tuple[str, ...], list[RunKind]] = {}
        for name, (kind, _) in list(self.after.items()):
            if _is_kept(name) and kind.maker == self._kind.maker and kind.part != _UNRECORDED:
                kinds = latest.setdefault((kind.language, kind.part), [])
                if kind not in kinds and len(kinds) < MOST_KEPT:
                    kinds.append(kind)
                if kind not in kinds and name in self.before and self._is_untouched(name):
                    del self.after[name]
                    self._dropped.append(name)
                    yield self._removal(self._home / name)

    def remove_empty_folders(self) -> None:
        gone = (name for name, fate in self._fates.items() if fate in ("removed", "kept"))
        for name in (*gone, *self._dropped):
            with contextlib.suppress(OSError):
                for parent in PurePosixPath(name).parents[:-1]:
                    (self._home / parent).rmdir()

    def notes(self, span: Span) -> list[Finding]:
        findings = Findings()
        for kind, place in self._places.items():
            is_other = kind.game not in ("", self._kind.game)
            maker = f"an earlier run ({kind.name_beside(self._kind)})"
            hint = "to have both side by side, give each its own -o"
            if is_other:
                maker = "another game of this name, or this one before it moved,"
            elif kind.part == _UNRECORDED:
                maker = "an earlier run that left no record"
                hint = "delete that folder, unless you have changed a file in it"
            moved = _files(len(self._names("kept", kind)))
            message = f"moved {moved} of {maker} out of the way, to {self._home / place}"
            findings.tell("warning" if is_other else "note", "kept", message, span, hint)
        for place in dict.fromkeys(PurePosixPath(name).parts[1] for name in self._dropped):
            message = f"removed the oldest kept run, from {self._home / KEPT / place}"
            hint = f"the last {MOST_KEPT} are kept; to have one for good, give it its own -o"
            findings.tell("note", "kept", message, span, hint)
        stayed = [
            name
            for name, fate in self._fates.items()
            if fate == "stays"
            and not _is_kept(name)
            and self._is_of_this_game(self.before[name].kind)
        ]
        if stayed and self._kind.part:
            message = f"{self._home} still has {_files(len(stayed))} from earlier runs"
            findings.tell("note", "kept", message, span, "a run of the whole game renews them")
        return list(findings)
