"""Turn card data into print-ready PDFs. These names are the whole public API."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.api import balance, build, check, compare, errata, export, load, release, simulate
    from cardgen.base.findings import Finding, GameError, Span, UsageError
    from cardgen.base.version import __version__
    from cardgen.model.balance import Balance
    from cardgen.model.game import Card, Deck, Game
    from cardgen.model.playtests import Comparison, Simulation
    from cardgen.model.reading import Reading
    from cardgen.model.results import Build, Errata, Export, Pdf, Release
    from cardgen.model.vocabulary import Effect
    from cardgen.play.breaches import Breach
    from cardgen.play.plain.values import SeatRef
    from cardgen.play.python.described import CardAt, DescribedCounter, DescribedMove, DescribedZone
    from cardgen.play.python.log import Log
    from cardgen.play.python.pile import Pile
    from cardgen.play.python.ruleset import Bot, Ruleset

__all__ = [
    "Balance",
    "Bot",
    "Breach",
    "Build",
    "Card",
    "CardAt",
    "Comparison",
    "Deck",
    "DescribedCounter",
    "DescribedMove",
    "DescribedZone",
    "Effect",
    "Errata",
    "Export",
    "Finding",
    "Game",
    "GameError",
    "Log",
    "Pdf",
    "Pile",
    "Reading",
    "Release",
    "Ruleset",
    "SeatRef",
    "Simulation",
    "Span",
    "UsageError",
    "__version__",
    "balance",
    "build",
    "check",
    "compare",
    "errata",
    "export",
    "load",
    "release",
    "simulate",
]
_HOMES = (
    "api",
    "base.findings",
    "base.version",
    "model.balance",
    "model.game",
    "model.playtests",
    "model.reading",
    "model.results",
    "model.vocabulary",
    "play.breaches",
    "play.plain.values",
    "play.python.described",
    "play.python.ruleset",
)


def __getattr__(name: str) -> object:
    """Nothing is loaded until it is used, so that the command can first tune the collector."""
    if name == "api":
        return importlib.import_module("cardgen.api")
    homes = (importlib.import_module(f"cardgen.{home}") for home in _HOMES if name in __all__)
    for home in homes:
        if hasattr(home, name):
            return globals().setdefault(name, getattr(home, name))
    raise AttributeError(f"module 'cardgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
