"""The words that give a picture or a box its size and place, such as "40mm right"."""

import re
from dataclasses import replace

from cardgen.base.findings import Problem
from cardgen.base.units import parse_length
from cardgen.layout.rulebook.block import Block

_WORD = re.compile(r"\s*(left|right|wide|\d[\d.]*(?:mm|cm|in|pt|%))(?!\S)")


def placed(block: Block, text: str) -> tuple[Block, str]:
    """The block as the first words say, and the words that are left."""
    at = 0
    while found := _WORD.match(text, at):
        word, at = found[1], found.end()
        if word == "wide":
            block = replace(block, is_wide=True)
        elif word in ("left", "right"):
            block = replace(block, side=word)
        elif any(width := parse_length(word)):
            block = replace(block, width=width)
        else:
            raise Problem("out-of-range", f'a width cannot be "{word}"', "give more than 0")
    return block, text[at:].strip()
