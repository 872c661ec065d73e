"""The parameters, terms and effects of a game, with those of its rules."""

from collections import abc
from dataclasses import replace

from cardgen.base.findings import Findings, Span
from cardgen.loading.rules import with_the_rules
from cardgen.loading.values import ValueReader
from cardgen.loading.vocabulary import read_effects, read_parameters, read_terms
from cardgen.model.game import Game, RulesetSource
from cardgen.source.nodes import Mapping


def declare(
    sections: dict[str, Mapping],
    ruleset: RulesetSource | None,
    parameters: abc.Mapping[str, object],
    reader: ValueReader,
    findings: Findings,
) -> RulesetSource | None:
    """They go into the reader. A YAML ruleset comes back with the effects that it can play."""
    playable = Mapping({}, {}, Span(""))
    if ruleset and ruleset.tree:
        sections, playable = with_the_rules(sections, ruleset.tree, findings)
    read_terms(sections["terms"], reader, findings)
    read_parameters(sections["parameters"], parameters, reader, findings)
    read_effects(playable, reader, findings)
    kinds = {name: kind for name, kind in reader.effects.items() if kind}
    read_effects(sections["effects"], reader, findings)
    return ruleset and replace(ruleset, effects=kinds)


def with_a_ruleset(
    game: Game,
    ruleset: RulesetSource | None,
    parameters: abc.Mapping[str, object],
    findings: Findings,
) -> Game:
    """For a bare file, which declares nothing of its own."""
    reader = ValueReader()
    empty = dict.fromkeys(("terms", "parameters", "effects"), Mapping({}, {}, game.source.span))
    ruleset = declare(empty, ruleset, parameters, reader, findings)
    return replace(
        game,
        ruleset=ruleset,
        parameters=reader.parameters,
        terms=reader.terms,
        effects=ruleset.effects if ruleset else {},
        findings=(*game.findings, *findings),
    )
