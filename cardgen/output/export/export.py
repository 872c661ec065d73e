"""Running a target, and putting its files in place."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.base.files import safe_name, staging
from cardgen.base.findings import Findings, Span, UsageError, require_known
from cardgen.layout.faces import Faces
from cardgen.loading.choosing import chosen_counts
from cardgen.model.game import Game
from cardgen.model.results import Export, Progress
from cardgen.model.selection import Selection
from cardgen.output.export.job import File, Job, all_targets
from cardgen.output.printing.ledger import Ledger, digest_of, kind_of_run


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
    _check_options(to, options)
    findings = Findings()
    findings.extend(game.findings)
    faces, asked = Faces(game, findings, draft), frozenset(selection.decks)
    job = Job(
        game,
        home / to,
        chosen_counts(selection, game),
        asked,
        options,
        findings,
        faces,
        progress,
        jobs,
    )
    ledger = Ledger(home, kind_of_run(game, selection, home))
    files = _publish(
        job, _with_credit(job, targets[to].write(job)), ledger, targets[to].stands_alone
    )
    proof = home / _proof_name(job) if job.proof else None
    faces.note_borrowed_fonts()
    return Export(game, job.folder, files, proof, tuple(findings))


def _takers_of(option: str) -> list[str]:
    targets = all_targets().items()
    return [name for name, target in targets if any(own.name == option for own in target.options)]


def _check_options(to: str, given: Mapping[str, object]) -> None:
    known = {option.name: option for option in all_targets()[to].options}
    for name, value in given.items():
        if name not in known:
            takers = ", ".join(_takers_of(name))
            refusal = f"{to} takes no --{name.replace('_', '-')}"
            raise UsageError(f"{refusal}; that is for {takers}" if takers else refusal)
        if known[name].choices:
            require_known(name, str(value), known[name].choices)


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


def _proof_name(job: Job) -> str:
    return f"{job.folder.name}-proof.pdf"


def _publish(
    job: Job, files: Iterable[File], ledger: Ledger, stands_alone: bool
) -> tuple[Path, ...]:
    """Nothing is moved in until all is made. The ledger and the proof lie outside the upload."""
    home, target = ledger.home, job.folder.name
    listing = f".{target}-files.json"
    with staging(home) as own:
        staged, digests = {}, {}
        for name, data in files:
            name = "/".join(map(safe_name, [target, *name.split("/")]))
            staged[name], digests[name] = own.stage(name, data, is_synced=False), digest_of(data)
        job.findings.raise_errors()
        made = tuple(home / name for name in staged)
        if job.proof:
            staged[_proof_name(job)] = own.stage(_proof_name(job), job.proof)
            digests[_proof_name(job)] = digest_of(job.proof)
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            last = json.loads((home / listing).read_bytes())
            if isinstance(last, list):
                ledger.read((), [f"{target}/{name}" for name in last])
            else:
                ledger.read(last["runs"])
        before = ledger.runs()
        moves = ledger.make_room(digests, stands_alone, own)

        def record(runs: list[dict[str, Any]]) -> tuple[Path, Path]:
            return own.stage(listing, json.dumps({"runs": runs}).encode()), home / listing

        # If this is cut short, the next run still knows every file that is ours.
        both, final = record(before + ledger.runs()), record(ledger.runs())
        own.move([both, *moves, *((path, home / name) for name, path in staged.items()), final])
    ledger.finish(Span(job.game.source.span.file), job.findings)
    return made
