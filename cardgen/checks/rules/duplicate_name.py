from collections import defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.descriptions import Describer
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.expressions import to_text
from cardgen.model.game import Card

# In a big game where more names than this come again, they are reprints.
_REPRINT_SHARE = 0.04


@rule("duplicate-name", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """Two different cards have the same name, or one card is written out twice.

    Example: you copy IV Antibiotics to make IV Electrolytes, and forget to rename it.

    For several copies of one card, use `count`. With a glossary, the finding suggests the name that
    fits the card's description. A large file with many reprints is left alone.
    """
    groups: dict[tuple[str, ...], list[Card]] = defaultdict(list)
    for card in subject.cards:
        if card.is_given("name"):
            # Cards that do something must differ across decks too. Tokens and boards need not.
            among = "" if any(card.effects) else card.deck
            name = " ".join(card.name.casefold().split())
            groups[among, name, *_suit_and_rank(card, subject)].append(card)
    repeated = [cards for cards in groups.values() if len(cards) > 1]
    if len(repeated) > max(5, len(groups) * _REPRINT_SHARE):
        return
    describer = Describer(subject.glossary, subject.cards, subject.settings.types)
    for cards in repeated:
        contents = {
            card: [to_text(v) for k, v in card.fields.items() if k not in ("count", "id")]
            for card in cards
        }
        if all(content == contents[cards[0]] for content in contents.values()):
            # Spreadsheets often give a row to each copy.
            if subject.game.is_bare:
                continue
            for card in cards[1:]:
                related = [("first written", cards[0].span)]
                yield subject.about(
                    card,
                    "name",
                    "this card is written out twice",
                    'write it once, with a "count"',
                    related=related,
                )
            continue
        fits = {card: describer.fit(card) for card in cards}
        rightful = max(cards, key=fits.__getitem__)
        is_clear = any(fit < fits[rightful] for fit in fits.values())
        for card in cards:
            if card is not rightful or (subject.glossary.entries and not is_clear):
                other = (
                    rightful if card is not rightful else next(c for c in cards if c is not card)
                )
                better = describer.better_name(card)
                message = f'"{card.name}" is also the name of a different card'
                hint = f'its description fits "{better[0]}"' if better else "rename one of them"
                related = [("the other card", other.span)]
                yield subject.about(
                    card, "name", message, hint, better and better[0], related=related
                )


def _suit_and_rank(card: Card, subject: Subject) -> list[str]:
    """The King of Hearts and the King of Spades may both be called King."""
    deck = subject.game.decks[card.deck]
    return [
        to_text(card.fields[field])
        for field, role in deck.field_roles.items()
        if role in ("suit", "color", "rank") or deck.header(field).casefold() == "suit"
    ]
