"""Running a target, and putting its files in place."""

import contextlib
import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardgen.exporting.job import File, Job, all_targets
from cardgen.findings import Findings, Span, UsageError, require_known
from cardgen.layout.faces import Faces
from cardgen.model.game import Game
from cardgen.model.results import Export, Progress
from cardgen.model.selection import Selection
from cardgen.printing.files import write_together


def export_game(
    game: Game,
    to: str,
    home: Path,
    selection: Selection,
    options: Mapping[str, object],
    draft: bool,
    progress: Progress | None,
    jobs: int | None,
) -> Export:
    targets = all_targets()
    require_known("target", to, targets)
    for name in options.keys() - set(targets[to].options):
        takers = ", ".join(other for other, target in targets.items() if name in target.options)
        raise UsageError(
            f"{to} takes no --{name.replace('_', '-')}" + f"; that is for {takers}" * bool(takers)
        )
    findings = Findings()
    findings.extend(game.findings)
    faces, asked = Faces(game, findings, draft), frozenset(selection.decks)
    job = Job(
        game, home / to, selection.counts(game), asked, options, findings, faces, progress, jobs
    )
    files = _publish(job, _with_credit(job, targets[to].write(job)))
    proof = home / f"{to}-proof.pdf" if job.proof else None
    if proof and job.proof:
        write_together(home, {proof.name: job.proof})
    faces.note_borrowed_fonts()
    return Export(game, job.folder, files, proof, tuple(findings))


def _with_credit(job: Job, files: Iterable[File]) -> Iterator[File]:
    """A card's own image has no margin to say it in."""
    yield from files
    if credit := job.faces.credit:
        hint = (
            "put the line in CREDITS.txt on your box or in your rules, and share it with the files"
        )
        message = "the cards use icons whose makers must be credited"
        job.findings.tell("note", "credit", message, Span(job.game.source.span.file), hint)
        yield "CREDITS.txt", f"{credit}.\n".encode()


@contextlib.contextmanager
def _scratch_folder(home: Path) -> Iterator[Path]:
    """Not tempfile's, whose files would stay private to their owner on Windows."""
    scratch = home / f".{secrets.token_hex(6)}.part"
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _publish(job: Job, files: Iterable[File]) -> tuple[Path, ...]:
    """Nothing is moved in until all is made. The list of what is ours lies outside the upload."""
    folder, home = job.folder, job.folder.parent
    listing = home / f".{folder.name}-files.json"
    with _scratch_folder(home) as scratch:
        staged: dict[str, Path] = {}
        for name, data in files:
            staged[name] = scratch / str(len(staged))
            staged[name].write_bytes(data)
        job.findings.raise_errors()
        stale = _listed(listing, folder) - set(staged)
        # If this is cut short, the next run still knows every file that is ours.
        write_together(home, {listing.name: json.dumps([*stale, *staged]).encode()})
        for name in stale:
            (folder / name).unlink(missing_ok=True)
            with contextlib.suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        for name, path in staged.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(folder / name)
    write_together(home, {listing.name: json.dumps(list(staged)).encode()})
    return tuple(folder / name for name in staged)


def _listed(listing: Path, folder: Path) -> set[str]:
    try:
        names = set(json.loads(listing.read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return set()
    return names & {
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    }
