"""A release: every print of a game that a player may want, in one zip."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cardgen.base.files import safe_name
from cardgen.base.findings import Finding, Findings, GameError, Span
from cardgen.base.ledger import SINGLE_FILES, publish
from cardgen.base.workers import can_fork, ctrl_c_held, process_pool, usable_cores
from cardgen.base.zips import zipped
from cardgen.graphics.credits import credit_for
from cardgen.layout.faces import Faces
from cardgen.loading.choosing import chosen_cards
from cardgen.loading.game import reread
from cardgen.model.game import RULES_PART, Game
from cardgen.model.results import Progress, Release
from cardgen.model.selection import Selection
from cardgen.model.sizes import PAPER_SIZES
from cardgen.output.printing.files import printed_files
from cardgen.output.printing.parts import Imposer, PrintOptions
from cardgen.output.sheets.page import Flip

NO_VERSION = "draft"
_LONGEST_VERSION = 60
_PAPERS = ("letter", "a4")
_INKS = ("color", "low")
# A print of photographs may take much of the memory.
_MOST_AT_ONCE = 4


class _Print(NamedTuple):
    """A language in one ink, on each paper."""

    game: Game
    flip: Flip
    options: PrintOptions
    # What its files are named for, if the game has several.
    language: str


class _Printed(NamedTuple):
    files: dict[str, bytes]
    makers: set[str]
    findings: tuple[Finding, ...]


_served: list[_Print] = []


def release_game(
    game: Game,
    folder: Path,
    flip: Flip,
    options: PrintOptions,
    check: Callable[[], Sequence[Finding]],
    progress: Progress | None,
) -> Release:
    """`check` runs while the workers print. Nothing is written unless all is sound."""
    findings = Findings()
    findings.extend(game.findings)
    findings.raise_errors()
    if not game.version:
        message = f'the game has no version, so its release is called "{NO_VERSION}"'
        hint = 'add a line such as "version: 1.0" to game.yaml' if not game.is_bare else None
        findings.tell("note", "no-version", message, Span(game.source.span.file), hint)
    games = [game, *(reread(game, {}, code) for code in game.languages if code != game.language)]
    options = replace(options, for_players=True)
    prints = [
        _Print(
            own,
            flip,
            replace(options, ink=ink, booklet=bool(own.rulebook)),
            _language_of(own, games),
        )
        for own, ink in product(games, _INKS)
    ]
    files, makers = dict[str, bytes](), set[str]()
    with _printing(prints) as results:
        findings.extend(check())
        findings.raise_errors()
        for done, printed in enumerate(results, 1):
            files |= printed.files
            makers |= printed.makers
            findings.extend(printed.findings)
            if progress:
                progress(done, len(prints))
    findings.raise_errors()
    files["CREDITS.txt"] = _credits(games, makers).encode()
    version = re.sub(r"[^\w.+]+", "-", game.version or "").strip("-.")[:_LONGEST_VERSION]
    name = safe_name(f"{game.id}-{version or NO_VERSION}")
    data = zipped((f"{name}/{file}", files[file]) for file in sorted(files))
    findings.extend(publish(folder, SINGLE_FILES, [(f"{name}.zip", data)]))
    return Release(game, folder / f"{name}.zip", tuple(sorted(files)), tuple(findings))


def _language_of(game: Game, games: Sequence[Game]) -> str:
    return (game.language or "original") if len(games) > 1 else ""


@contextmanager
def _printing(prints: list[_Print]) -> Iterator[Iterator[_Printed]]:
    """On all cores, where workers can inherit the games."""
    if usable_cores() < 2 or not can_fork():
        yield map(_printed, prints)
        return
    pool = process_pool(min(usable_cores(), _MOST_AT_ONCE), partial(_served.extend, prints), "fork")
    try:
        with ctrl_c_held():
            results = pool.map(_printed_for_the_parent, range(len(prints)))
        yield results
    finally:
        with ctrl_c_held():
            pool.shutdown(cancel_futures=True)


def _printed_for_the_parent(number: int) -> _Printed:
    return _printed(_served[number])


def _printed(own: _Print) -> _Printed:
    findings, files = Findings(), dict[str, bytes]()
    findings.extend(own.game.findings)
    faces = Faces(own.game, findings)
    try:
        for paper in _PAPERS:
            imposer = Imposer(faces, PAPER_SIZES[paper], own.flip, lambda: None, own.options)
            files.update(_files_of(own, paper, imposer))
    except GameError as error:
        findings.extend(error.findings)
    return _Printed(files, faces.makers, tuple(findings))


def _files_of(own: _Print, paper: str, imposer: Imposer) -> Iterator[tuple[str, bytes]]:
    """No two have one name, even out of their folders."""
    game, language = own.game, own.language
    printed = printed_files(imposer, chosen_cards(Selection(), game, ()), bool(game.rulebook))
    folder, stem = language and f"{language}/", safe_name(game.id)
    ink = "low-ink" if own.options.ink == "low" else "color"

    def named(*parts: str) -> str:
        return folder + "-".join(filter(None, (stem, language, *parts)))

    yield f"{named(paper, ink)}.pdf", next(iter(printed.pdfs.values())).make()
    if game.rulebook and printed.rules:
        # With a size of its own, it is the same on either paper.
        yield (
            f"{named(RULES_PART, '' if game.rulebook.size else paper, ink)}.pdf",
            printed.rules.make(),
        )
    if printed.booklet:
        yield f"{named(RULES_PART, 'booklet', paper, ink)}.pdf", printed.booklet.make()
    for name, data in printed.cuts.items():
        yield f"cuts/{stem}-{paper}{name.removeprefix(game.id)}", data


def _credits(games: Sequence[Game], makers: set[str]) -> str:
    title = " ".join(filter(None, (games[0].title, games[0].version)))
    paragraphs = [title, *(game.credits for game in games), credit_for(makers)]
    return "\n\n".join(dict.fromkeys(each.strip() for each in paragraphs if each)) + "\n"
