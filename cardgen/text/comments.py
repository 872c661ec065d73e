"""Finding the comments in a rulebook's Markdown, before its Jinja is run."""

import re
from collections.abc import Callable

_OPENING = "<!--"
# In code and in Jinja, and after a backslash, the same signs are no comment.
_COMMENT = re.compile(
    r"(?P<comment><!--(?:-?>|.*?(?:-->|\Z)))"
    r"|^[ >]{0,9}(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+).*?(?:^[ >]{0,9}(?P=fence)|\Z)"
    r"|(?P<ticks>`++)(?:[^\n]{1,500}?(?<!`)(?P=ticks)(?!`))?"
    r"|\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}|(?P<of_jinja>\{#(?:(?!\{#).)*?#\})"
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


def without_comments(markdown: str) -> str:
    """Jinja's go too, and everything else keeps its line. One that is never closed stays."""

    def rest(found: re.Match[str]) -> str:
        is_a_comment = found["of_jinja"] or (found["comment"] and found[0].endswith("-->"))
        return "\n" * found[0].count("\n") if is_a_comment else found[0]

    return _COMMENT.sub(rest, markdown)


def line_of_an_open_comment(markdown: str) -> int | None:
    if _OPENING not in markdown:
        return None
    for found in _COMMENT.finditer(markdown):
        if found["comment"] and not found[0].endswith("-->"):
            return markdown.count("\n", 0, found.start()) + 1
    return None
