import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.findings import Finding
from cardgen.checks.box.mentions import Mention, mentions_in
from cardgen.checks.box.quantities import ENOUGH, Parameter, Quantity, Total, quantities_of
from cardgen.checks.box.texts import is_an_example
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

# A sentence with one of these may well depart from the usual number.
_ANOTHER_WAY = re.compile(
    r"(?i)\b(agree|variants?|instead|longer|shorter|harder|easier|quicker|first game|example|say|"
    r"suppose|such as|about|usually|solo|expert|advanced|beginners?|optional|"
    r"(with|for|in an?) (\d|two|three|four|five|six)[ -]players?)\b"
)
# A right number is taken to be about its own quantity, unless another's link is this much better.
_BENEFIT_OF_THE_DOUBT = 0.5


@rule("typed-number", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """The rulebook, a reference card or a board has a number that disagrees with the game's data.

    Example: the rulebook says "players start with 15 life", but the parameter `starting_life` is
    20.

    It knows your parameters, and the number of cards in each deck and of each type. It recognises a
    parameter by the words of its name and its `about`. Examples and variants are left alone. The
    hint gives what to write so that the number stays true, such as
    `{{ game.parameters.starting_life }}`.
    """
    if subject.game.has_errors or not subject.corpus.is_english:
        return
    mentions = [own for text in subject.box if not is_an_example(text) for own in mentions_in(text)]
    quantities = list(quantities_of(subject.game, [own for own in mentions if own.code]))
    typed = [
        own for own in mentions if (own.value or 0) > 1 and not _ANOTHER_WAY.search(own.sentence)
    ]
    links = [{quantity: quantity.link(own) for quantity in quantities} for own in typed]
    # How well the best of the right numbers is linked to each quantity.
    right = {
        quantity: max(
            (
                own[quantity]
                for m, own in zip(typed, links, strict=True)
                if m.value == quantity.value
            ),
            default=0,
        )
        for quantity in quantities
    }
    for mention, own in zip(typed, links, strict=True):
        best = max(quantities, key=own.__getitem__, default=None)
        if not best or own[best] < ENOUGH or _is_explained(mention, best, own):
            continue
        # One that is only just linked may count another thing, if the right number is typed too.
        is_clear = own[best] > right[best] or own[best] == right[best] > ENOUGH
        if isinstance(best, Total) or is_clear:
            yield _finding(mention, best, subject)


def _is_explained(mention: Mention, best: Quantity, links: dict[Quantity, float]) -> bool:
    equal = [own for own in links if own.value == mention.value]
    if isinstance(best, Total) and links[best] == ENOUGH:
        # It may count a part of the deck, or the whole box.
        box = sum(
            own.value for own in links if isinstance(own, Total) and own.code.endswith(".total")
        )
        return mention.value == box or any(isinstance(own, Total) for own in equal)
    if isinstance(best, Parameter) and mention.after[:1] == best.name[:1]:
        # It counts what this one is named for.
        equal = [own for own in equal if not isinstance(own, Parameter) or best.name[0] in own.name]
    return any(links[own] >= links[best] - _BENEFIT_OF_THE_DOUBT for own in equal)


def _finding(mention: Mention, quantity: Quantity, subject: Subject) -> Finding:
    passage, (start, end) = mention.passage, mention.stretch
    lead = re.search(r"[^\W\d]+[ *]+$", passage.text[max(start - 30, 0) : start])
    rest = re.match(r"[ *-]+[^\W\d]+", passage.text[end:])
    words = (
        f"{'' if rest or not lead else lead[0]}{passage.text[start:end]}{rest[0] if rest else ''}"
    )
    message = f'it says "{words.replace("*", "")}", but {quantity.what} {quantity.value:g}'
    if passage.card:
        return subject.within(passage, mention.stretch, message, f"{quantity.value:g}")
    code = f"{{{{ {quantity.code} }}}}"
    found = subject.within(
        passage, mention.stretch, message, code, f"write {code}, which stays true"
    )
    return replace(found, suggestion=f"{quantity.value:g}")
