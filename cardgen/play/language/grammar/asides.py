"""Words in brackets. They count, unless they are plainly a reminder or say what is so anyway."""

import re

from cardgen.play.language.grammar.sentences import IN_BRACKETS

_A_NUMBER = re.compile(r"_?\((\d+)\)_?")
# The grammar rounds down, counts the card itself, and lets no cost fall below 0.
# "+1/+2 (+1 Attack/+2 Health)" says the same twice.
_NEEDLESS = re.compile(
    r"(?i)\((?:round(?:ed|ing)? down|(?:counting|including) (?:this(?: one| card)?|itself)"
    r"|including cards in [\w' ]*hands?"
    r"|including (?:you|yourself)|after drawing|[\w, ]+, etc\.?"
    r"|(?:to a minimum of|but not (?:less than|below)) \$?0[^()]{0,7})\)"
    r"|, (?:but not (?:less than|below)|to a minimum of) \$?0\b(?: \w+)?|, rounded down"
)
_RESTATED = re.compile(r"\((\+\d+) \w+/(\+\d+) \w+\)")


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def without_asides(sentence: str, before: str) -> str:
    """Every word keeps its place. `before` is the sentence before it."""
    plain = _A_NUMBER.sub(lambda found: found[1].center(len(found[0])), sentence)
    plain = IN_BRACKETS.sub(
        lambda found: _blank(found) if found[1] and found[2] else found[0], plain
    )
    said = f"{before} {sentence}"
    plain = _RESTATED.sub(
        lambda own: _blank(own) if f"{own[1]}/{own[2]}" in said else own[0], plain
    )
    return _NEEDLESS.sub(_blank, plain)


def without_a_reminder(sentence: str) -> tuple[str, str]:
    """The words before its first bracket, and the whole without what is in that."""
    return IN_BRACKETS.split(sentence, 1)[0], IN_BRACKETS.sub(_blank, sentence, 1)
