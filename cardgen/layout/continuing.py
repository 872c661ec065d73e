"""Text that does not fit on a card's front, and goes on to its back."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardgen.model.game import INSTRUCTIONS, Card, Deck

# After a line if that can be, else after a sentence, else between words.
_BREAKS = tuple(map(re.compile, (r"\n\s*", r"(?<=[.!?;])[\"”’)]*\s+|(?<=[。！？])", r"\s+")))
_PAIRS = (("{", "}"), ("[", "]"))
# Other texts longer than this stay on the front alone.
_LONGEST_LABEL = 60


def halves_of(card: Card, deck: Deck, fits: Callable[[Card], bool]) -> tuple[Card, Card] | None:
    """The card with each part of its longest text. They are as even as will fit."""
    texts = {
        name: value
        for name, value in card.exposed.items()
        if isinstance(value, str) and deck.fields[name].type == "text"
        if name not in ("name", *INSTRUCTIONS)
    }
    if not texts:
        return None
    longest = max(texts, key=lambda name: len(texts[name]))
    text = texts[longest]
    left_out = {name: "" for name, own in texts.items() if len(own) > _LONGEST_LABEL}
    for pattern in _BREAKS:
        ends = [at.end() for at in pattern.finditer(text) if _is_closed(text[: at.end()])]
        while ends:
            end = min(ends, key=lambda end: abs(2 * end - len(text)))
            front = replace(card, fields={**card.fields, longest: f"{text[:end].rstrip()} …"})
            back = replace(card, fields={**card.fields, **left_out, longest: f"… {text[end:]}"})
            match fits(front), fits(back):
                case True, True:
                    return front, back
                case False, False:
                    return None
                case front_fits, _:
                    ends = [each for each in ends if (each > end if front_fits else each < end)]
    return None


def _is_closed(text: str) -> bool:
    """Whether no markup is open at its end."""
    tags = re.findall(r"<(/?)(?!br|hr)\w+>", text)
    return (
        text.count("*") % 2 == text.count("**") % 2 == 0
        and 2 * tags.count("/") == len(tags)
        and all(text.rfind(start) <= text.rfind(end) for start, end in _PAIRS)
    )
