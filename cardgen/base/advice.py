"""Advice in the words of whoever will read it: a person at a terminal, or one in the studio."""

import json
import re
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

# The studio sets it in its own threads and processes, and workers take it from their parent.
is_for_the_page = ContextVar("is_for_the_page", default=False)
_ATTACHED = re.compile(r"\0(\{[^\0]*\})\0")


def advice(terminal: str, page: str = "") -> str:
    """Any words that name a flag or a command go through here, when the message is made.

    `page` names the studio's own control for the same thing. If it has none, nothing is said.
    """
    return page if is_for_the_page.get() else terminal


def attached(facts: object) -> str:
    """What the page needs for a button beside its advice, in a form that travels with the words."""
    return f"\0{json.dumps(facts)}\0"


def detached(words: str) -> tuple[str, Any]:
    """The words alone, and the first facts that were attached to them, if any."""
    found = _ATTACHED.search(words)
    # A card's own words could look like this.
    with suppress(ValueError):
        return _ATTACHED.sub("", words), found and json.loads(found[1])
    return words, None
