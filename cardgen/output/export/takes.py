"""What of a game a target can take, known before anything is made."""

from cardgen.model.game import RULES_PART, Game
from cardgen.output.export.job import all_targets
from cardgen.output.export.services import read_service


def parts_taken(game: Game, to: str) -> list[str]:
    """The decks that have cards and draw no objection, and the rules if it has a form for them."""
    target = all_targets()[to]
    objection, takes_rules = target.objection, target.takes_rules
    if target.service:
        service = read_service(target.service, {})
        objection, takes_rules = service.objection, takes_rules and bool(service.booklets)
    decks = [deck.id for deck in game.decks.values() if deck.total and not objection(deck)]
    return [*decks, RULES_PART] if takes_rules and game.rulebook else decks
