import re
from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.slips import cased_like
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.expressions import to_text
from cardgen.model.game import Card

_THIS = re.compile(r"\b[Tt]his (?P<type>[A-Za-z]+)\b")
# Cards of the right type must say it this many times as often as those of all other types.
_AS_OFTEN = 2
# If more say it than these few, or this share, it means something else, as "this location" may.
_FEW = 2
_RARE = 0.03


@rule("other-type", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A card calls itself by another type.

    Example: a spell says "When this creature dies". Either its type is wrong, or its text was
    copied from another card.
    """
    types = {card: _type_words(card) for card in subject.cards}
    known = {word for words in types.values() for word in words}
    places = [
        (passage, match, passage.card, match["type"].lower())
        for passage, match in subject.corpus.search(_THIS)
        if passage.card and types[passage.card] and match["type"].lower() in known
    ]
    rightly = Counter(word for _, _, card, word in places if word in types[card])
    wrongly = Counter(word for _, _, card, word in places if word not in types[card])
    for passage, match, card, word in places:
        # The card may become one, or speak of another card that it has named, or quote its text.
        is_introduced = len(
            re.findall(rf"(?i)(?<!this )\b{word}", passage.printed[: match.start()])
        )
        is_rare = wrongly[word] <= max(_FEW, rightly[word] * _RARE)
        is_odd = word not in types[card] and is_rare and rightly[word] >= _AS_OFTEN * wrongly[word]
        if is_odd and not is_introduced:
            own = to_text(card.fields["type"])
            message = f'this card says "{match[0]}", but its type is "{own}"'
            stretch = passage.stretch_of(*match.span("type"))
            right = cased_like(match["type"], own.lower())
            hint = f'change its type, or write "this {right}"'
            yield subject.within(passage, stretch, message, right, hint)


def _type_words(card: Card) -> list[str]:
    return re.findall(r"[a-z]+", to_text(card.fields["type"]).lower())
