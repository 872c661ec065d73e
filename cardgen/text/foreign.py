"""Markup that other tools have, and the automatic design does not."""

import re

from cardgen.text.markup import MARKUPS, read_markup
from cardgen.text.tags import tag_in
from cardgen.text.tokens import Kind

_FOREIGN = re.compile(
    r"\{[\w/+-]{1,30}\}|\[/\w{1,9}\]|\[\[[^][]{1,40}\]\]"
    r"|@\[\w{1,30}\]|(?<!\w):[A-Za-z][\w-]{1,30}:(?!\w)|\\[a-z]{2,20}\{"
)


def foreign_markup(text: str) -> str | None:
    """The first thing in a bare file's text that looks like markup, and is none here."""
    for stretch in read_markup(text, MARKUPS["tags"]):
        if stretch.kind is Kind.TAG and (tag := tag_in(stretch.text)) and not tag.emphasis:
            return stretch.text
        if found := _FOREIGN.search(stretch.text):
            return found[0]
    return None
