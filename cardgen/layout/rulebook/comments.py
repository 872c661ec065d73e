"""Finding the comments in a rulebook's Markdown, before its Jinja is run."""

import re
from collections.abc import Callable

_OPENING = "<!--"
# In code and in Jinja, and after a backslash, the same signs are no comment.
_COMMENT = re.compile(
    r"(?P<comment><!--(?:-?>|.*?(?:-->|\Z)))"
    r"|^[ >]{0,9}(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+).*?(?:^[ >]{0,9}(?P=fence)|\Z)"
    r"|(?P<ticks>`++)(?:[^\n]{1,500}?(?<!`)(?P=ticks)(?!`))?"
    r"|\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}"
    r"|\\[\\`<]",
    re.DOTALL | re.MULTILINE,
)


def with_comments_as(markdown: str, stand_in: Callable[[str], str]) -> str:
    """A comment that is never closed runs to the end."""
    if _OPENING not in markdown:
        return markdown
    return _COMMENT.sub(
        lambda found: stand_in(found[0]) if found["comment"] else found[0], markdown
    )


def with_blank_comments(markdown: str) -> str:
    """Everything else keeps its line and column."""
    return with_comments_as(markdown, lambda comment: re.sub(".", " ", comment))


def line_of_an_open_comment(markdown: str) -> int | None:
    if _OPENING not in markdown:
        return None
    for found in _COMMENT.finditer(markdown):
        if found["comment"] and not found[0].endswith("-->"):
            return markdown.count("\n", 0, found.start()) + 1
    return None
