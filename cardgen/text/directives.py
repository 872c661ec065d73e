"""The lines of a rulebook that speak to cardgen, and not to its readers."""

import re

# What stands alone in a paragraph, as cardgen and as other tools write it.
MARKS = {
    "[contents]": "contents",
    "[toc]": "contents",
    "[page break]": "page-break",
    "\\newpage": "page-break",
    "\\pagebreak": "page-break",
    "[column break]": "column-break",
}
# A box's title and a call-out's explanation are for readers.
DIRECTIVE = re.compile(
    r"(?im)^ *:::+ *(?:box(?: +(?:left|right|wide|\d\S*))*|[a-z].*)?"
    rf"|^ *(?:{'|'.join(map(re.escape, MARKS))}) *$"
)
