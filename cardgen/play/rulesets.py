"""Finding the rules that a game names. This alone knows which engine plays them."""

from functools import lru_cache

from cardgen.base.advice import advice
from cardgen.base.findings import Findings
from cardgen.loading.rules import kit_names
from cardgen.model.game import Game
from cardgen.play.contract import Rules
from cardgen.source.nodes import locate


def find_rules(game: Game, allow_code: bool) -> Rules:
    """Raises GameError unless they can play all of the game's effects."""
    findings, source, span = Findings(), game.ruleset, locate(game.source, "ruleset")
    if source is None:
        kits = ", ".join(kit_names())
        hint = advice(
            f'with --rules, or "ruleset:" in game.yaml, name a ruleset file or a kit: {kits}',
            "choose a kit under Playtest",
        )
        findings.error("no-ruleset", "this game has no ruleset, so it cannot be played", span, hint)
    elif source.code is not None and not allow_code:
        hint = advice(
            "if you trust it, run again with --allow-code",
            "if you trust it, allow it under Playtest",
        )
        findings.error(
            "code-not-allowed", f'the ruleset "{source.name}" is Python code', span, hint
        )
    findings.raise_errors()
    return trusted_rules(game)


@lru_cache(maxsize=8)
def trusted_rules(game: Game) -> Rules:
    """For a worker: the process that sent it the game has already decided to allow any code."""
    assert game.ruleset
    if game.ruleset.tree:
        from cardgen.play.language.rules import WrittenRules

        return WrittenRules(game)
    from cardgen.play.python.loading import ruleset_of
    from cardgen.play.python.rules import PythonRules

    return PythonRules(game, ruleset_of(game, game.ruleset))
