from collections.abc import Iterator

from cardgen.base.advice import advice
from cardgen.base.findings import Finding, UsageError
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.source.nodes import locate

# So many times a 95% interval is one of about 99.9%.
_SURER = 1.7


@rule("out-of-balance", "play")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's strength or a win rate is outside the bounds that you set under
    `check: {balance: …}`.

    Example: you set `first_seat: 45-55%`, and the first player wins 70% of the games.

    It runs `cardgen balance`, and reports a figure only if it is outside by more than chance could
    explain. If you name no `bot`, and the usual one plays too badly to be trusted, it reports that.
    """
    bounds = subject.settings.bounds
    if not (bounds and subject.simulator.match):
        return
    from cardgen.play.balance.weighing import balance_of, with_the_strongest_bot
    from cardgen.play.runs import make_match
    from cardgen.play.workers import Workers

    players, bot, games = bounds.run.values()
    try:
        with Workers(subject.settings.jobs) as workers:
            match = make_match(
                subject.game,
                players=players,
                bot=bot,
                allow_code=subject.allow_code,
                workers=workers,
                afresh=True,
            )
            result = balance_of(
                workers,
                match if bot else with_the_strongest_bot(match),
                games,
                mends=False,
                rates_bot=not bot,
            )
    except UsageError as error:
        subject.findings.error("unknown-value", str(error), bounds.source.span)
        return
    if result.skill and result.skill.doubts:
        message = (
            f"the balance cannot be checked with the usual bot, since {result.skill.doubts[0]}"
        )
        yield subject.about(
            None,
            "bot",
            message,
            "under bot, name one to hold the bounds by",
            span=bounds.source.span,
        )
        return
    for each in result.cards if bounds.strength is not None else ():
        if each.verdict and abs(each.strength or 0) - (each.margin or 0) > (bounds.strength or 0):
            message = f"its strength is {each.strength:+.0f}, and the bound {bounds.strength:g}"
            yield subject.about(
                each.card,
                None,
                message,
                advice(
                    "cardgen balance suggests a change",
                    "Balance, under Playtest, suggests a change",
                ),
            )
    for name, (low, high) in bounds.rates.items():
        rate = getattr(result, name)
        margin = (rate.high - rate.low) / 2 * _SURER if rate else 0
        if rate and not low - margin <= rate.share <= high + margin:
            message = (
                f"the {name.replace('_', ' ')} wins {rate.share:.0%}, not {low:.0%}–{high:.0%}"
            )
            yield subject.about(None, name, message, span=locate(bounds.source, name))
