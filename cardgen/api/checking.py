"""The checker."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.api.games import GameName, Parameters, read, several
from cardgen.base.changes import Change
from cardgen.base.findings import Finding, GameError, UsageError, require_known
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.model.sizes import BACKS, INKS, paper_named
from cardgen.source.folder import noting_originals

if TYPE_CHECKING:
    from cardgen.checks.rule import Rule
    from cardgen.editing.fixes import Original

Backs = Literal["long-edge", "short-edge", "none"]
Config = str | os.PathLike[str] | None


class Checked(NamedTuple):
    """`rules` has the games' house rules too. `originals` has the files that fixes start from."""

    findings: list[Finding]
    rules: "Mapping[str, Rule]"
    originals: "Mapping[Path, Original]"


def check(
    game: Game | GameName,
    *,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    words: Collection[str] = (),
    glossaries: Collection[str] = (),
    config: Config = None,
    allow_code: bool = False,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    paper: str = "letter",
    backs: Backs = "long-edge",
    ink: str = "color",
    jobs: int | None = 1,
) -> list[Finding]:
    """All that is or may be wrong with a game. `select` and `ignore` name checks or groups.

    `config` is a file of the settings that a game.yaml has under `check`. `paper`, `backs` and
    `ink` are those of the build that is to follow. With `jobs` None, long work uses more cores.
    """
    return check_all(
        [game],
        select=select,
        ignore=ignore,
        words=words,
        glossaries=glossaries,
        config=config,
        allow_code=allow_code,
        parameters=parameters,
        reading=reading,
        paper=paper,
        backs=backs,
        ink=ink,
        jobs=jobs,
    ).findings


def check_all(
    games: Sequence[Game | GameName],
    *,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    words: Collection[str] = (),
    glossaries: Collection[str] = (),
    config: Config = None,
    allow_code: bool = False,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    paper: str = "letter",
    backs: Backs = "long-edge",
    ink: str = "color",
    jobs: int | None = 1,
) -> Checked:
    """A name in `select` or `ignore` may be a house rule of any one of the games."""
    from cardgen.checks.rule import all_rules, rules_named, unknown_rule
    from cardgen.checks.runner import check_game
    from cardgen.checks.settings import Printing, read_settings
    from cardgen.editing.card_files import named_encodings
    from cardgen.editing.fixes import Original, with_fixes_withheld

    select, ignore, file = several(select), several(ignore), _file(config)
    require_known("backs", backs, BACKS)
    require_known("ink", ink, INKS)
    if jobs is not None and jobs < 1:
        raise UsageError("the number of jobs must be 1 or more")
    printing = Printing(paper_named(paper), backs, ink)
    findings: list[Finding] = []
    known, ready, encodings = dict(all_rules()), [], dict[Path, str]()
    with noting_originals() as files:
        for name in games:
            try:
                game = read(name, parameters, reading)
                settings = read_settings(game, file, several(words), several(glossaries))
            except GameError as error:
                findings += error.findings
            else:
                settings.printing, settings.jobs = printing, jobs
                known |= settings.rules
                encodings |= named_encodings(game)
                ready.append((game, settings))
        for name in (*select, *ignore):
            # A game that could not be read may have had it.
            if not rules_named(name, known) and not findings:
                raise UsageError(str(unknown_rule(name, known)))
        for game, settings in ready:
            try:
                findings += check_game(game, settings, select, ignore, allow_code)
            except GameError as error:
                findings += error.findings
    originals = {path: Original(data, encodings.get(path)) for path, data in files.items()}
    return Checked(with_fixes_withheld(list(dict.fromkeys(findings)), originals), known, originals)


def not_in_baseline(findings: Sequence[Finding], path: Path) -> list[Finding]:
    from cardgen.checks.baseline import not_in_baseline

    return not_in_baseline(findings, path)


def renewed_baseline(findings: Sequence[Finding], path: Path) -> Change:
    from cardgen.checks.baseline import renewed_baseline

    return renewed_baseline(findings, path)


def _file(config: Config) -> Path | None:
    if config is not None and not Path(config).is_file():
        raise UsageError(f'there is no file "{config}"')
    return None if config is None else Path(config)


def rules(
    games: Sequence[Game | GameName] = (), config: Config = None, reading: Reading | None = None
) -> "Mapping[str, Rule]":
    """The built-in checks, and the house rules of these games and of this file."""
    from cardgen.checks.rule import all_rules
    from cardgen.checks.settings import read_settings

    known = dict(all_rules())
    for game in [read(name, None, reading) for name in games] or [Game.empty("none")]:
        known |= read_settings(game, _file(config)).rules
    return known
