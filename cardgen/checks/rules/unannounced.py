import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.peers import SILENCE, whole_decks
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.expressions.filters import listing

# A mark singles cards out if it is on no more than so many, and on one in so many at most.
_MOST_MARKED = 4
_CARDS_FOR_EACH = 4


@rule("unannounced", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A few cards share a special mark, and the rulebook names all of them but one.

    Example: two cards have `starts: true`, but the rulebook names only one as a starting card.
    """
    rulebook = " ".join(p.printed for p in subject.corpus.written if p.kind == "rulebook")
    rulebook = " ".join(rulebook.split())
    for deck, _, cards in whole_decks(subject.game) if rulebook else ():
        for name in (name for name, spec in deck.fields.items() if spec.type == "boolean"):
            marked = [card for card in cards if card.fields[name]]
            if not 1 < len(marked) <= min(_MOST_MARKED, len(cards) / _CARDS_FOR_EACH):
                continue
            unnamed = [c for c in marked if not re.search(rf"\b{re.escape(c.name)}", rulebook)]
            if len(unnamed) == 1:
                names = listing([card.name for card in marked if card not in unnamed])
                message = (
                    f'it has "{deck.header(name)}", but of the cards with that, '
                    f"the rulebook names only {names}"
                )
                hint = f"take that off it, or name it in the rulebook; {SILENCE}"
                yield subject.about(unnamed[0], name, message, hint)
