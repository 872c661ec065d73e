from collections.abc import Iterator

from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.checks.rule import rule
from cardgen.checks.settings import Expectation
from cardgen.checks.subject import Subject
from cardgen.loading.game import reread
from cardgen.play.estimates import interval
from cardgen.play.runs import make_match, play_batch

_STEPS = (60, 200, 600, 2000)
# Chance alone crosses this bar in about one run in a thousand.
_Z = 3.3


@rule("win-rate", "play")
def check(subject: Subject) -> Iterator[Finding]:
    """An outcome comes more or less often than you expect under `check: {play: …}`.

    Example: you expect two players to win 60–85% of their games, and after a change they win 30%.

    It plays from 60 to 2,000 games, and stops as soon as the rate is inside your range. It reports
    a rate only if chance would put it so far out less than once in a thousand runs.
    """
    if not (subject.settings.expectations and subject.simulator.match):
        return
    for expected in subject.settings.expectations:
        try:
            yield from _measure(expected, subject)
        except GameError as error:
            subject.findings.extend(error.findings)
        except UsageError as error:
            subject.findings.error("unknown-value", str(error), expected.span)


def _measure(expected: Expectation, subject: Subject) -> Iterator[Finding]:
    game = reread(subject.game, expected.parameters)
    match = make_match(
        game, players=expected.players, bot=expected.bot, allow_code=subject.allow_code
    )
    hits = played = 0
    for games in _STEPS:
        [tally] = play_batch([(game, match.setup)], range(played + 1, games + 1)).each
        hits += tally.outcomes[expected.outcome]
        played = games
        low, high = interval(hits, games, _Z)
        if expected.low <= hits / games <= expected.high:
            return
        if high < expected.low or low > expected.high:
            message = (
                f'"{expected.outcome}" came in {hits / games:.0%} of {games:,} games with '
                f"{match.setup.players} playing, not {expected.low:.0%}–{expected.high:.0%}"
            )
            hint = match.replay_hint(1)
            yield subject.about(None, "rate", message, hint, span=expected.span)
            return
