"""Advice in the words of whoever will read it: a person at a terminal, or one in the studio."""

from contextvars import ContextVar

# The studio sets it in its own threads and processes, and workers take it from their parent.
is_for_the_page = ContextVar("is_for_the_page", default=False)


def advice(terminal: str, page: str = "") -> str:
    """Any words that name a flag or a command go through here, when the message is made.

    `page` names the studio's own control for the same thing. If it has none, nothing is said.
    """
    return page if is_for_the_page.get() else terminal
