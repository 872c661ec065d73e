"""The matches by which the checker plays a game."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.base.findings import Findings, GameError
from cardgen.model.game import Card, Game
from cardgen.play.bots.finding import RANDOM_BOT
from cardgen.play.match import Match
from cardgen.play.rulesets import find_rules
from cardgen.play.runs import make_match

_USUAL_TABLE = 4


class Simulator:
    """There is no `match` if the game cannot be played, and then `findings` says why.

    The `unread` cards are played without some of their text, so their play shows nothing.
    """

    def __init__(self, game: Game, findings: Findings, allow_code: bool) -> None:
        self.game, self.findings = game, findings
        self.match: Match | None = None
        self.unread: set[Card] = set()
        if game.ruleset is None or game.has_errors:
            return
        try:
            # Random play needs no learning, and tries every move.
            bot = find_rules(game, allow_code).usual_bot or RANDOM_BOT
            self.match = make_match(game, bot=bot, allow_code=allow_code)
            findings.extend(self.match.rules.warnings)
            if understanding := self.match.rules.understanding:
                self.unread = {each.card for each in understanding.unread}
        except GameError as error:
            self.close(error)

    def close(self, error: GameError) -> None:
        """No more is played after this fault."""
        self.match = None
        for finding in error.findings:
            if finding.rule == "code-not-allowed":
                message = f"simulation was skipped: {finding.message}"
                finding = replace(finding, severity="note", message=message)
            self.findings.extend([finding])

    def matches(self, favored: Iterable[Card] = (), watch: bool = False) -> list[Match]:
        """The fewest players, the most up to four, and those between."""
        assert self.match
        setup, allowed = self.match.setup, self.match.rules.player_counts
        counts = [n for n in allowed if n <= _USUAL_TABLE] or [allowed[0]]
        bots = [setup.bots, (RANDOM_BOT,)] if watch else [setup.bots]
        names = tuple(dict.fromkeys(card.name for card in favored))
        setups = (
            replace(setup, players=n, bots=b, favored=names, invariants=watch)
            for b in bots
            for n in counts
        )
        return [Match(self.game, own) for own in setups]
