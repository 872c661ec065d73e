"""The checker."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from cardgen.api.games import GameName, Parameters, read, several
from cardgen.base.findings import Finding, GameError
from cardgen.model.game import Game
from cardgen.model.reading import Reading

if TYPE_CHECKING:
    from cardgen.checks.rule import Rule


def check(
    game: Game | GameName,
    *,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    words: Collection[str] = (),
    glossaries: Collection[str] = (),
    allow_code: bool = False,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
) -> list[Finding]:
    """All that is or may be wrong with a game. `select` and `ignore` name rules or groups."""
    from cardgen.checks.runner import check_game, chosen_rules

    chosen, words, glossaries = (
        chosen_rules(several(select), several(ignore)),
        several(words),
        several(glossaries),
    )
    try:
        return check_game(read(game, parameters, reading), chosen, words, glossaries, allow_code)
    except GameError as error:
        return list(error.findings)


def rules() -> "Mapping[str, Rule]":
    from cardgen.checks.rule import all_rules

    return all_rules()
