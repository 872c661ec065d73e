import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import is_icon
from cardgen.checks.proofreading.slips import near
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject


@rule("near-icon", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A rare {icon} or [icon] whose name is close to that of a common one.

    This needs no list of icons, so it also serves a file that was written for another tool.
    """
    corpus = subject.corpus
    icons = {form: n for form, n in corpus.forms.items() if is_icon(form) and len(form) > 4}
    # A game's own braces are held against its real icons, by unknown-icon.
    icons = {form: n for form, n in icons.items() if subject.game.is_bare or form[0] == "["}
    common = sorted(
        (icon for icon, count in icons.items() if count >= 3), key=lambda icon: -icons[icon]
    )
    is_settled = sum(icons.values()) >= 50 * len(icons)
    meant: dict[str, str | None] = {}
    for icon, count in icons.items():
        if count <= 5 and not any(character.isdigit() for character in icon):
            close = near(icon, common, 1 if len(icon) < 8 else 2)
            ratio = 10 if subject.lexicon.has(icon[1:-1].lower()) else 3
            # In a series such as rune_a, rune_b, the last letter is meant to differ.
            close = [o for o in close if not (re.search(r"[_-].\W$", icon) and o[:-2] == icon[:-2])]
            right = next((other for other in close if icons[other] >= ratio * count), None)
            if right or (is_settled and count == 1 and icon.islower() and icon[1:-1].isalpha()):
                meant[icon] = right
    spaced = {icon.replace("_", " "): icon for icon in common if "_" in icon}
    for passage in corpus.written:
        for wrong, icon in spaced.items() if "[" in passage.text or "{" in passage.text else ():
            if (start := passage.text.find(wrong)) >= 0:
                message = f'"{wrong}" has a space where the icon "{icon}" has none'
                yield subject.within(passage, (start, start + len(wrong)), message, icon)
        for index, token in enumerate(passage.tokens) if meant else ():
            if token in meant:
                right = meant[token]
                usual = f'"{right}" on {icons[right]}' if right else "no icon like it on any other"
                message = f'"{token}" is on {icons[token]} of the cards, and {usual}'
                yield subject.within(passage, passage.stretch(index, index), message, right)
