"""Loading the class that a game names: a bundled one, or that of its own Python file."""

import importlib
import sys
import traceback
import types
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.loading.rules import shipped_rules
from cardgen.model.game import Game, RulesetSource
from cardgen.model.vocabulary import Effect
from cardgen.play.python.ruleset import Ruleset
from cardgen.source.nodes import locate

BUNDLED = {
    "critical-care": "cardgen.play.games.critical_care.ruleset",
}


def ruleset_of(game: Game, source: RulesetSource) -> type[Ruleset]:
    """Raises GameError unless it plays all of the game's effects."""
    findings = Findings()
    try:
        rules = _only_ruleset(_module(source, findings))
    except Problem as problem:
        findings.add(problem, locate(game.source, "ruleset"))
    findings.raise_errors()
    rows = (row for table in game.tables.values() for row in table.rows)
    used: list[tuple[str | None, str | None, Effect]]
    used = [(card.deck, card.name, effect) for card in game.cards for effect in card.effects]
    used += [(None, None, effect) for row in rows for effect in row.effects.walk()]
    for deck, card, effect in used:
        if effect.kind not in rules.effects:
            message = f'the ruleset cannot play the effect "{effect.kind}"'
            hint = "use the effects that it knows, or teach it this one"
            findings.about(deck=deck, card=card).error(
                "unplayed-effect", message, effect.span, hint
            )
    findings.raise_errors()
    return rules


def _module(source: RulesetSource, findings: Findings) -> types.ModuleType:
    if source.code is None:
        if source.name not in BUNDLED:
            raise unknown("ruleset", source.name, [*shipped_rules(), *BUNDLED], "no-ruleset")
        return importlib.import_module(BUNDLED[source.name])
    # Python 3.15 warns of a traceback through a module that has no loader.
    loader = SourceFileLoader("cardgen_game_ruleset", source.file)
    module = module_from_spec(ModuleSpec(loader.name, loader))
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    try:
        exec(compile(source.code, source.file, "exec"), vars(module))
    except Exception as error:
        stack = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in stack if frame.filename == source.file]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        message = f"the ruleset cannot be loaded: {type(error).__name__}: {error}"
        findings.error("ruleset-failed", message, Span(source.file, line or 1))
        findings.raise_errors()
    return module


def _only_ruleset(module: types.ModuleType) -> type[Ruleset]:
    classes = (value for value in vars(module).values() if isinstance(value, type))
    own = [c for c in classes if issubclass(c, Ruleset) and c.__module__ == module.__name__]
    if len(own) != 1:
        message = f"the file defines {len(own)} subclasses of cardgen.Ruleset"
        raise Problem("no-ruleset", message, "define exactly one")
    return own[0]
