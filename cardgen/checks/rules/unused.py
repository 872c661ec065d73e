from collections.abc import Iterator

from cardgen.base.findings import Finding, Span
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject


@rule("unused-effect", "data")
def unused_effects(subject: Subject) -> Iterator[Finding]:
    """An effect is declared, but no card or table has it.

    Example: game.yaml still declares `burn`, after you removed the last card that burned.
    """
    game = subject.game
    if game.has_errors or game.folder.bases:
        return
    rows = (row for table in game.tables.values() for row in table.rows)
    used = {effect.kind for row in rows for effect in row.effects.walk()}
    used |= {effect.kind for card in subject.cards for effect in card.effects}
    for name, kind in game.effects.items():
        # A ruleset in YAML plays an effect wherever a card has its words.
        if name not in used and not (game.ruleset and name in game.ruleset.effects):
            message = f'the effect "{name}" is never used'
            yield subject.about(None, name, message, "use it, or remove it", span=kind.source.span)


@rule("unused-icon", "data", needs_layout=True)
def unused_icons(subject: Subject) -> Iterator[Finding]:
    """An icon in game.yaml or in your icons folder is never printed.

    Example: you drew icons/poison.svg, but no card says `{poison}`.
    """
    game = subject.game
    # An expansion may leave out what its base has a use for.
    if game.is_bare or game.has_errors or game.folder.bases:
        return
    templates = subject.proof.faces.templates
    if subject.findings.errors_since(0):
        return
    declared = {
        name: Span(game.folder.shown(file)) for name, file in templates.library.own_icons.items()
    }
    declared |= {name: alias.span for name, alias in game.icons.items()}
    used = templates.used_icons() | templates.library.used_files()
    for name, span in declared.items():
        if name not in used:
            yield subject.about(
                None, None, f'the icon "{name}" is never printed', "use it, or remove it", span=span
            )
