from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.descriptions import Describer
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card

_TELLING_WORDS = 4
# In characters. A shorter text may be on two cards by chance.
_SHORT_FLAVOR = 25
# Each card has its own if, of at least so many texts, no more than this share come again.
_MANY_TEXTS = 10
_SELDOM = 0.02
# So many cards share a text on purpose.
_A_SERIES = 4


@rule("wrong-description", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's flavor text belongs to another card.

    Example: you copy a row, change the name and the effects, and leave the old flavor text.

    It finds a text that is repeated in a deck where each card has its own. With a glossary, it also
    finds one that describes a different term.
    """
    describer = Describer(subject.glossary, subject.cards, subject.settings.types)
    names = Counter(card.name for card in subject.cards)
    sharing: dict[str, list[Card]] = defaultdict(list)
    for card in subject.cards:
        flavor = card.fields["flavor"]
        if flavor and len(flavor) > _SHORT_FLAVOR:
            sharing[flavor].append(card)
        entries = subject.glossary.entries_for(card.name) if flavor else ()
        is_described = any(entry.key_words for entry in entries)
        if is_described and names[card.name] == 1 and not describer.fit(card):
            better = describer.better_name(card)
            if better and better[1] >= _TELLING_WORDS:
                message = f'its description fits "{better[0]}", and not its name'
                yield subject.about(card, "name", message, suggestion=better[0])
    shared = [cards for cards in sharing.values() if len({card.name for card in cards}) > 1]
    if len(sharing) < _MANY_TEXTS or len(shared) > max(1, len(sharing) * _SELDOM):
        return
    for cards in shared:
        if len(cards) >= _A_SERIES:
            continue
        rightful = max(cards, key=describer.fit)
        for card in cards:
            if card.name != rightful.name:
                message = f'its flavor text is that of "{rightful.name}"'
                related = [("the same text", rightful.span)]
                yield subject.about(card, "flavor", message, "write its own", related=related)
