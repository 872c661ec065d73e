"""Running a target, and putting its files in place."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.base.advice import advice
from cardgen.base.files import safe_name
from cardgen.base.findings import Findings, Span, UsageError, require_known
from cardgen.base.ledger import publish
from cardgen.layout.faces import Faces
from cardgen.loading.choosing import chosen_counts
from cardgen.model.game import RULES_PART, Card, Game
from cardgen.model.results import Export, Progress
from cardgen.model.selection import Selection
from cardgen.output.export.job import File, Job, all_targets
from cardgen.output.printing.run_kinds import kind_of_run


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
    faces = Faces(game, findings, draft)
    has_rules = _has_rules(game, to, selection)
    job = Job(
        game,
        home / to,
        _counts(game, selection),
        has_rules,
        selection,
        options,
        findings,
        faces,
        progress,
        jobs,
        targets[to].objection,
    )
    usual = {own.name: own.choices[0] for own in targets[to].options if own.choices}
    unusual = {name: value for name, value in options.items() if value != usual.get(name)}
    made: list[Path] = []
    notes = publish(
        home,
        kind_of_run(to, game, selection, home, unusual),
        _placed(job, _with_credit(job, targets[to].write(job)), made),
        stands_alone=targets[to].stands_alone,
        span=Span(game.source.span.file),
    )
    findings.extend(notes)
    proof = home / _proof_name(job) if job.proof else None
    faces.note_borrowed_fonts()
    return Export(game, job.folder, tuple(made), proof, tuple(findings))


def _has_rules(game: Game, to: str, selection: Selection) -> bool:
    """As in a build, the rulebook comes when it is named, or with the whole game."""
    takers = [name for name, target in all_targets().items() if target.takes_rules]
    if RULES_PART not in selection.decks:
        return (
            bool(game.rulebook) and to in takers and not (selection.decks or selection.picks_cards)
        )
    if not game.rulebook:
        raise UsageError('this game has no rulebook; name one in game.yaml, as "rules: rules.md"')
    if to not in takers:
        raise UsageError(f"{to} cannot take a rulebook; export it to one of {', '.join(takers)}")
    return True


def _counts(game: Game, selection: Selection) -> dict[Card, int]:
    decks = [name for name in selection.decks if name != RULES_PART]
    if selection.decks and not decks:
        return {}
    return chosen_counts(replace(selection, decks=decks), game)


def _takers_of(option: str) -> list[str]:
    targets = all_targets().items()
    return [name for name, target in targets if any(own.name == option for own in target.options)]


def _check_options(to: str, given: Mapping[str, object]) -> None:
    known = {option.name: option for option in all_targets()[to].options}
    for name, value in given.items():
        if name not in known:
            takers = ", ".join(_takers_of(name))
            refusal = f"{to} takes no " + advice(f"--{name.replace('_', '-')}", name)
            raise UsageError(f"{refusal}; that is for {takers}" if takers else refusal)
        if known[name].choices:
            require_known(name, str(value), known[name].choices)


def _with_credit(job: Job, files: Iterable[File]) -> Iterator[File]:
    """A card's own image has no margin to say it in."""
    yield from files
    if credit := job.faces.credit:
        hint = "put the line in CREDITS.txt on your box or in the rulebook, and share that file too"
        message = "the cards use icons whose makers must be credited"
        job.findings.tell("note", "credit", message, Span(job.game.source.span.file), hint)
        yield "CREDITS.txt", f"{credit}.\n".encode()


def _proof_name(job: Job) -> str:
    return f"{job.folder.name}-proof.pdf"


def _placed(job: Job, files: Iterable[File], made: list[Path]) -> Iterator[File]:
    """Named from the game's output folder. The proof lies outside the upload, and is not `made`."""
    for name, data in files:
        name = "/".join(map(safe_name, [job.folder.name, *name.split("/")]))
        made.append(job.folder.parent / name)
        yield name, data
    job.findings.raise_errors()
    if job.proof:
        yield _proof_name(job), job.proof
