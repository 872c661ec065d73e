"""The work of the Print view, which runs in a process of its own, and what is kept of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen import api
from cardgen.base.findings import Finding
from cardgen.model.game import RULES_PART, Game
from cardgen.model.results import Progress
from cardgen.output.printing.printed_cards import Copies, copies_of
from cardgen.studio.sources import Sources, noting_sources
from cardgen.studio.versions import Version

if TYPE_CHECKING:
    from cardgen.studio.workspace import Workspace


class Origin(NamedTuple):
    version: Version
    sources: Sources

    def is_current(self, workspace: "Workspace") -> bool:
        return self.version.is_current(workspace) and self.sources.are_unchanged()


class Survey(NamedTuple):
    """How each of a game's cards looks, in the game's order."""

    origin: Origin
    cards: list[Copies]


class Made(NamedTuple):
    """`looks` has the cards that were asked after, by their indices in the game."""

    origin: Origin
    files: list[Path]
    proof: Path | None
    findings: tuple[Finding, ...]
    looks: dict[int, Copies]


@dataclass
class PrintLog:
    """`held_before` is what was on paper before the last print, if that print was counted."""

    made: Made | None = None
    summary: dict[str, Any] = field(default_factory=dict)
    held_before: list[Copies] | None = None
    survey: Survey | None = None


def survey(version: Version, progress: Progress) -> Survey:
    with noting_sources() as sources:
        game = version.load()
        return Survey(Origin(version, sources), copies_of(game, game.cards, progress))


def make(
    version: Version,
    to: str,
    cards: Mapping[int, int] | None,
    looked_at: list[int],
    **settings: Any,
) -> Made:
    """`cards` gives the copies of the chosen ones, by their indices. None is for all."""
    with noting_sources() as sources:
        game = version.load()
        everything = game.cards
        if cards is not None:
            settings["cards"] = {everything[index]: copies for index, copies in cards.items()}
        files, proof, findings = _files(game, to, settings)
        if looked_at:
            settings["progress"].name("Noting what was printed")
        looks = copies_of(game, [everything[index] for index in looked_at], settings["progress"])
    by_index = dict(zip(looked_at, looks, strict=True))
    return Made(Origin(version, sources), files, proof, findings, by_index)


def _files(
    game: Game, to: str, settings: dict[str, Any]
) -> tuple[list[Path], Path | None, tuple[Finding, ...]]:
    if to == "pdf":
        build = api.build(game, **settings, jobs=None)
        return [build.pdfs[0].path], None, build.findings
    if to == "booklet":
        build = api.build(game, **settings, decks=[RULES_PART], booklet=True)
        return [build.pdfs[-1].path], None, build.findings
    if to == "release":
        release = api.release(game, **settings)
        return [release.path], None, release.findings
    export = api.export(game, to, **settings, jobs=None)
    return list(export.files), export.proof, export.findings
