import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import Finding
from cardgen.checks.peers import SILENCE
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.english import singular_of

# Each has a `help` or a `harm`, and the word that it is about.
_PAIRS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?<![\w/])(?:(?P<help>\+)|(?P<harm>[−–-]))\d+ (?P<about>[^\W\d]+)",
        r"\b(?:(?P<help>gains?)|(?P<harm>loses?)) \d+ (?P<about>[^\W\d]+)",
        r"\b(?P<about>damage) to (?:(?P<harm>yourself|you|your hero)\b|(?P<help>\w+(?: \w+)?))",
    )
]
_FEWEST_TWINS = 3
_FEWEST_OTHERS = 3


class _Use(NamedTuple):
    passage: Passage
    match: re.Match[str]

    @property
    def side(self) -> str:
        return "help" if self.match["help"] else "harm"


@rule("opposite-word", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """One card says "lose" or "−", or harms its own player, where similar cards say the opposite.

    Example: three cards say "gain 4 points", and one says "lose 4 points".

    Cards are similar if the rest of their text is the same. In a game with a ruleset, a card with
    one sentence is also compared with all those that gain the same thing.
    """
    twins, alike = defaultdict[object, list[_Use]](list), defaultdict[object, list[_Use]](list)
    for pattern in _PAIRS:
        for passage, match in subject.corpus.search(pattern):
            if passage.card and passage.field == "text":
                use, text = _Use(passage, match), match.string
                start, end = match.span(use.side)
                twins[text[:start], text[end:]].append(use)
                alike[passage.card.deck, pattern, singular_of(match["about"].lower())].append(use)
    odd = {
        use.passage: (use, rest)
        for own in twins.values()
        for use, rest in _lone(own, _FEWEST_TWINS)
    }
    for own in alike.values() if subject.game.ruleset else ():
        for use, rest in _lone(own, _FEWEST_OTHERS):
            if use.side == "harm" and not re.search(r"[.;\n]\s*\S", use.match.string):
                odd.setdefault(use.passage, (use, rest))
    for use, rest in odd.values():
        passage, match = use
        like = rest[0].match[0]
        message = f'it says "{match[0]}", where {len(rest)} other cards have the like of “{like}”'
        stretch = passage.stretch_of(*match.span(use.side))
        yield subject.within(passage, stretch, message, hint=f"check which is meant; {SILENCE}")


def _lone(uses: list[_Use], fewest: int) -> Iterator[tuple[_Use, list[_Use]]]:
    for side in "help", "harm":
        own, rest = ([use for use in uses if (use.side == side) == way] for way in (True, False))
        if len(own) == 1 and len(rest) >= fewest:
            yield own[0], rest
