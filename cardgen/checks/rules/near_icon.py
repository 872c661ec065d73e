import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import is_icon
from cardgen.checks.proofreading.slips import near
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

# In characters, with the brackets: [R] is a slip from [G].
_SHORTEST = 5
# A long name bears two slips.
_LONG = 8
# The other icon must be so many times as common.
_AS_OFTEN = 3
_AS_OFTEN_AS_A_WORD = 10
# With so many cards to each icon, one that stands alone is odd.
_SETTLED = 50
# As in [die3] and [rune_b].
_ONE_OF_A_SERIES = re.compile(r"\d|[_-].\W$")


@rule("near-icon", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A rare icon has a name that is close to that of a common one.

    Example: many cards say `[mana]`, and one says `[mnaa]`.

    It needs no list of icons, so it also works on a file that was written for another tool.
    """
    corpus = subject.corpus
    # A game's own braces are held against its real icons, by unknown-icon.
    icons = {
        form: count
        for form, count in corpus.forms.most_common()
        if is_icon(form) and len(form) >= _SHORTEST and (subject.game.is_bare or form[0] == "[")
    }
    meant = _odd_icons(icons, subject)
    spaced = {re.sub("[_-]", " ", icon): icon for icon in icons if re.search(r"\w[_-]\w", icon)}
    for passage in corpus.written:
        for wrong, icon in spaced.items():
            if (start := passage.text.find(wrong)) >= 0:
                message = f'"{wrong}" has a space where the icon "{icon}" has none'
                yield subject.within(passage, (start, start + len(wrong)), message, icon)
        for token in sorted(meant.keys() & passage.tokens):
            index, right = passage.tokens.index(token), meant[token]
            usual = f'"{right}" on {icons[right]}' if right else "no icon like it on any other"
            message = f'"{token}" is on {icons[token]} of the cards, and {usual}'
            yield subject.within(passage, passage.stretch(index, index), message, right)


def _odd_icons(icons: dict[str, int], subject: Subject) -> dict[str, str | None]:
    """Each with the icon that was meant, if one is near it."""
    common = [icon for icon, count in icons.items() if count >= _AS_OFTEN]
    is_settled = sum(icons.values()) >= _SETTLED * len(icons)
    meant: dict[str, str | None] = {}
    for icon, count in icons.items():
        if _ONE_OF_A_SERIES.search(icon):
            continue
        ratio = _AS_OFTEN_AS_A_WORD if subject.lexicon.has(icon[1:-1].lower()) else _AS_OFTEN
        close = near(icon, common, 1 if len(icon) < _LONG else 2)
        right = next((other for other in close if icons[other] >= ratio * count), None)
        if right or (is_settled and count == 1 and re.fullmatch("[a-z]+", icon[1:-1])):
            meant[icon] = right
    return meant
