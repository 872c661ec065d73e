from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.descriptions import Describer
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card

_TELLING_WORDS = 4


@rule("wrong-description", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A card's flavor text belongs to something else.

    Either it has none of the glossary's telling words for the card's name and many for another
    term, or it is another card's word for word in a deck where each has its own.
    """
    describer = Describer(subject)
    names = Counter(card.name for card in subject.cards)
    sharing: dict[str, list[Card]] = defaultdict(list)
    for card in subject.cards:
        flavor = card.fields["flavor"]
        if flavor and len(flavor) > 25:
            sharing[flavor].append(card)
        is_described = any(entry.key_words for entry in subject.glossary.entries_for(card.name))
        if flavor and is_described and names[card.name] == 1 and not describer.fit(card):
            better = describer.better_name(card)
            if better and better[1] >= _TELLING_WORDS:
                message = f'its description fits "{better[0]}", and not its name'
                yield subject.about(card, "name", message, suggestion=better[0])
    shared = [cards for cards in sharing.values() if len({card.name for card in cards}) > 1]
    for cards in shared if len(shared) <= max(1, len(sharing) / 50) and len(sharing) > 9 else ():
        fits = {card: describer.fit(card) for card in cards}
        rightful = max(cards, key=fits.__getitem__)
        for card in cards if len(cards) < 4 else ():
            if card.name != rightful.name:
                message = f'its flavor text is that of "{rightful.name}"'
                yield subject.about(
                    card,
                    "flavor",
                    message,
                    "write its own",
                    related=[("the same text", rightful.span)],
                )
