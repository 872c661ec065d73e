import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.checks.trials.causes import doings_of, last_words
from cardgen.checks.trials.evidence import Count
from cardgen.checks.trials.oddities import Oddity, harms, oddities, stillbirths
from cardgen.checks.trials.watching import Sign
from cardgen.model.game import Card
from cardgen.model.vocabulary import Effects

_SAYS_IT_ENDS = re.compile(r"(?i)\b(win|wins|out|eliminated|the game|game (ends|over))\b")
_SAYS_IT_LEAVES = re.compile(
    r"(?i)\b(discard|trash|destroy|sacrifice|return|remove|exile|banish|shuffle|put|transform|scrap)"
    r"\w* (this|it|itself|all|each|every)\b"
)


def _found(subject: Subject, sign: Sign, unless: re.Pattern[str] | None = None) -> Iterator[Oddity]:
    for each in oddities(subject.samples, sign) if subject.samples.match else ():
        if not (unless and unless.search(doings_of(each.card, subject.game))):
            yield each


def _finding(subject: Subject, oddity: Oddity, fault: str) -> Finding:
    card, count, usual, peers, _ = oddity
    others = f"{usual:.0%} for {peers.others(len(peers.cards) - 1)}"
    return _told(subject, card, count, fault, others)


def _told(subject: Subject, card: Card, count: Count, fault: str, others: str) -> Finding:
    assert count.example
    times = f"{count.seen} times in {count.chances}"
    message = f"{fault}: {times}, against {others}. {doings_of(card, subject.game)}"
    return subject.about(card, None, message.rstrip(". "), count.example.hint("it"))


@rule("ends-the-game", "play")
def ends_the_game(subject: Subject) -> Iterator[Finding]:
    """A card ends the game as soon as it is played, or before anyone has made a decision.

    Example: a spell deals 30 damage to your opponent, and was meant to deal 3.

    An end on being played must happen almost every time. An end before any decision must happen in
    half of the card's games. A card whose text says that it wins or ends the game is accepted.
    """
    told = set()
    for card, count, usual in stillbirths(subject.samples) if subject.samples.match else ():
        told.add(card)
        assert count.example
        fault = f"the game is over before anyone makes a decision{last_words(count.example)}"
        yield _told(subject, card, count, fault, f"{usual:.0%} without it")
    for each in _found(subject, Sign.ENDS, _SAYS_IT_ENDS):
        if each.card not in told:
            yield _finding(subject, each, "the game is over as soon as it is played")


@rule("shuts-off-play", "play")
def shuts_off_play(subject: Subject) -> Iterator[Finding]:
    """After this card, no other card is played in that turn, or by that player in that game.

    Example: "You cannot play Staff" has lost its type, and so forbids every card.
    """
    told = set()
    for each in _found(subject, Sign.LOCKS):
        if each.card not in told:
            told.add(each.card)
            deck = subject.game.decks[each.deck]
            what = f"none of the {deck.title}" if len(subject.game.decks) > 1 else "no card"
            yield _finding(subject, each, f"after it, {what} can be played in the rest of the turn")
    for each in _found(subject, Sign.SILENCES, _SAYS_IT_ENDS):
        if each.card not in told:
            yield _finding(subject, each, "after it, its player never plays another card")


@rule("dead-on-arrival", "play")
def dead_on_arrival(subject: Subject) -> Iterator[Finding]:
    """A card always leaves play at once, while the others of its type stay.

    Example: a creature has a health of 0.

    A card whose text says that it leaves is accepted. So are several cards that all lack a kind of
    effect which most others have, such as a lasting one.
    """
    for each in _found(subject, Sign.LEAVES, _SAYS_IT_LEAVES):
        if not _is_a_kind_of_its_own(each):
            yield _finding(subject, each, "it is gone as soon as it is played")


def _is_a_kind_of_its_own(oddity: Oddity) -> bool:
    """Such as the cards with no lasting effect, in a deck where most have one."""
    peers = oddity.peers.cards
    for name, value in oddity.card.fields.items():
        if isinstance(value, Effects) and not value:
            lacking = sum(not card.fields.get(name) for card in peers)
            if 1 < lacking < len(peers) / 2:
                return True
    return False


@rule("hurts-its-player", "play")
def hurts_its_player(subject: Subject) -> Iterator[Finding]:
    """A card that does only one thing nearly always leaves its player worse off, while similar
    cards help.

    Example: a spell says "Lose 3 life", and nothing else.

    It goes by the ruleset's `standing` or `score`. A ruleset in Python has neither, so there
    `odd-effect` does this job.
    """
    for card, times, peers in harms(subject.samples) if subject.samples.match else ():
        others = f"help from most of {peers.others(len(peers.cards) - 1)}"
        yield _told(subject, card, times, "it sets its own player back, and no rival", others)
