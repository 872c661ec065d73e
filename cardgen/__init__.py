"""Turn card data into print-ready PDFs. These names are the whole public API."""

from cardgen.api import balance, build, check, compare, errata, export, load, simulate
from cardgen.base.findings import Finding, GameError, Span, UsageError
from cardgen.base.version import __version__
from cardgen.model.balance import Balance
from cardgen.model.game import Card, Deck, Game
from cardgen.model.reading import Reading
from cardgen.model.results import Build, Comparison, Errata, Export, Pdf, Simulation
from cardgen.model.vocabulary import Effect
from cardgen.play.contract import Bot, Breach, Ruleset
from cardgen.play.log import Log
from cardgen.play.pile import Pile

__all__ = [
    "Balance",
    "Bot",
    "Breach",
    "Build",
    "Card",
    "Comparison",
    "Deck",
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
    "Ruleset",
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
    "simulate",
]
