import math
from collections import defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.peers import SILENCE, whole_decks
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.checks.trials.win_rates import Record, WinRates
from cardgen.expressions import to_text
from cardgen.model.game import Card
from cardgen.model.vocabulary import Term

_FIRST_GAMES = 12
# Games are played in two rounds, each of so many for a card, and at most so many in all.
_GAMES_A_CARD = 15
_MOST_GAMES = 450
_GAMES_FOR_A_SUSPECT = 400
_FEWEST_WITH_A_LABEL = 3
_MOST_LABELS = 5
# Labels say how hard a card is if their rates are so many errors apart, after each round.
_APART = 1.2, 3.3
# In errors from halfway between the labels: where a suspect is cleared, and where it is reported.
_CLEARED = 1.0
_SURE = 2.6


@rule("mislabelled", "play")
def check(subject: Subject) -> Iterator[Finding]:
    """A card has a label such as Easy, but games with it go like those with another label.

    Example: a character is marked Easy, but wins as seldom as those that are marked Hard.

    It looks at decks from which each player is dealt one card, and at fields whose values divide
    such a deck into frequent and rare winners. The games have the fewest players and the ruleset's
    usual bot. It finds a card that is two labels out, but seldom one that is only one out.
    """
    if not subject.simulator.match:
        return
    rates, labelled = subject.win_rates, list(_labelled(subject))
    rates.play(_FIRST_GAMES if labelled else 0)
    labelled = [each for each in labelled if rates.most_held[each[1][0][0].deck] == 1]
    for errors in _APART:
        most = max((sum(map(len, groups)) for _, groups in labelled), default=0)
        rates.play(min(_GAMES_A_CARD * most, _MOST_GAMES))
        labelled = [each for each in labelled if _errors_apart(each[1], rates) > errors]
    for field, groups in labelled:
        yield from _misfits(field, groups, subject)


def _labelled(subject: Subject) -> Iterator[tuple[str, list[list[Card]]]]:
    """Each field with a few values, and the cards that have each."""
    for deck, _, cards in whole_decks(subject.game):
        for name, spec in deck.fields.items():
            groups = defaultdict[object, list[Card]](list)
            is_a_label = not spec.many and (spec.choices or spec.type in subject.game.terms)
            for card in cards if is_a_label else ():
                if card.fields[name] is not None and card not in subject.simulator.unread:
                    groups[card.fields[name]].append(card)
            large = [own for own in groups.values() if len(own) >= _FEWEST_WITH_A_LABEL]
            if len(large) > 1 and len(groups) <= _MOST_LABELS:
                yield name, large


def _label(value: object) -> str:
    return value.label if isinstance(value, Term) else to_text(value)


def _extremes(groups: list[list[Card]], rates: WinRates) -> list[tuple[Record, list[Card]]]:
    """The label that wins least and that which wins most, each with its record and its cards."""
    records = [[rates.records[card] for card in own] for own in groups]
    pooled = (Record(sum(r.games for r in own), sum(r.wins for r in own)) for own in records)
    ranked = sorted(zip(pooled, groups, strict=True), key=lambda each: each[0].win_rate)
    return [ranked[0], ranked[-1]]


def _errors_apart(groups: list[list[Card]], rates: WinRates) -> float:
    (low, _), (high, _) = _extremes(groups, rates)
    return (high.win_rate - low.win_rate) / math.hypot(low.error, high.error)


def _misfits(field: str, groups: list[list[Card]], subject: Subject) -> Iterator[Finding]:
    rates = subject.win_rates
    (low, hardest), (high, easiest) = _extremes(groups, rates)
    halfway = (low.win_rate + high.win_rate) / 2
    for cards, usual, others, way in ((easiest, high, hardest, -1), (hardest, low, easiest, 1)):
        for card in cards:
            record = rates.records[card]

            def is_beyond(errors: float, own: Record = record, way: int = way) -> bool:
                return way * (own.win_rate - halfway) > errors * own.error

            rates.measure(
                card,
                _GAMES_FOR_A_SUSPECT,
                lambda: is_beyond(-_CLEARED) and not is_beyond(_SURE + 1),
            )
            if is_beyond(_SURE):
                label, other = (_label(own.fields[field]) for own in (card, others[0]))
                message = (
                    f'it is marked "{label}", but wins {record.win_rate:.0%} of '
                    f"{record.games} games; "
                    f"cards with that mark win {usual.win_rate:.0%}, and those marked {other} "
                    f"{(low if way < 0 else high).win_rate:.0%}"
                )
                replay = (record.example and record.example.hint()) or SILENCE
                yield subject.about(card, field, message, f"mend the mark or the card; {replay}")
