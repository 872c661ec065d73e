"""Running the Jinja in a rulebook, keeping each line's place and each value's own text."""

import re
import traceback
from collections.abc import Iterator
from typing import Any, NamedTuple

from jinja2 import nodes

from cardgen.base import limits
from cardgen.base.budget import Overrun, budgeted
from cardgen.base.findings import Findings, Span
from cardgen.expressions import to_text
from cardgen.expressions.binding import SyntaxProblem
from cardgen.expressions.costs import metered_tree, paid
from cardgen.expressions.expression import explain, parse
from cardgen.expressions.sandbox import SANDBOX
from cardgen.model.game import Game, Rulebook
from cardgen.text.comments import line_of_an_open_comment, with_comments_as

# Noncharacters, which Unicode sets aside for a program's own use.
HELD = re.compile("\ufdd0([0-9]+)\ufdd1")
_LINE_MARK = "\ufdd2"
# What stands for a comment.
_COMMENT = "\ufdd3"
# What ends each line that a comment runs on from.
_RUNS_ON = "\ufdd4"
_ONLY_COMMENTS = re.compile(f"[\\s>]*{_COMMENT}[\\s{_COMMENT}]*")
_A_COMMENT = re.compile(f"{_COMMENT}(?:[ {_COMMENT}]*{_COMMENT})? *")


class Expanded(NamedTuple):
    """Values stand in `markdown` as numbered marks, so that no value is ever read as Markdown."""

    markdown: str
    source_lines: list[int]
    values: list[str]

    def restore(self, text: str) -> str:
        return HELD.sub(lambda mark: self.values[int(mark[1])], text)


def expand(rulebook: Rulebook, game: Game, findings: Findings) -> Expanded | None:
    if line := line_of_an_open_comment(rulebook.markdown):
        message = "this comment is never closed, so it would hide the rest of the rulebook"
        findings.error("rulebook-markup", message, Span(rulebook.file, line), 'end it with "-->"')
        return None
    with budgeted(Span(rulebook.file)):
        return _expand(rulebook, game, findings)


def _expand(rulebook: Rulebook, game: Game, findings: Findings) -> Expanded | None:
    values: list[str] = []

    def hold(value: Any) -> str:
        # What a "set" block has gathered has marks in it already.
        text = HELD.sub(lambda mark: paid(values[int(mark[1])]), to_text(paid(value)))
        values.append(re.sub(f"{_LINE_MARK}[0-9]+|[{_COMMENT}{_RUNS_ON}]", "", text))
        return f"\ufdd0{len(values) - 1}\ufdd1" if values[-1] else ""

    scope = {"game": game}
    try:
        markdown = re.sub("[\ufdd0-\ufdd4]", "", rulebook.markdown)
        tree = parse(with_comments_as(markdown, _stand_in) + "\n\n")
        for data in tree.find_all(nodes.TemplateData):
            *ended, last = data.data.split("\n")
            numbered = (f"{line}{_LINE_MARK}{n}\n" for n, line in enumerate(ended, data.lineno))
            data.data = "".join(numbered) + last
        output = SANDBOX.overlay(finalize=hold).from_string(metered_tree(tree)).render(scope)
        length = len(output) + sum(map(len, values))
        limits.enforce(length, "the rulebook", limits.RULEBOOK_CHARACTERS, "characters")
    except SyntaxProblem as problem:
        findings.add(problem, Span(rulebook.file, problem.line))
        return None
    except Exception as error:
        stack = traceback.extract_tb(error.__traceback__)
        line = next((f.lineno for f in reversed(stack) if f.filename == "<template>"), None)
        if isinstance(error, Overrun):
            error.span = Span(rulebook.file, line or 1)
            raise
        findings.add(explain(error, scope), Span(rulebook.file, line or 1))
        return None
    lines = list(_lines(output))
    return Expanded("\n".join(text for text, _ in lines), [number for _, number in lines], values)


def _stand_in(comment: str) -> str:
    """It has as many lines, so that Jinja still knows the number of each."""
    return _COMMENT + f"{_RUNS_ON}\n" * comment.count("\n")


def _lines(output: str) -> Iterator[tuple[str, int]]:
    """Each with its number in the file. A line of comments does not divide a table or a list."""
    parts: list[str] = []
    first = 1
    for line in output.split("\n"):
        text, _, number = line.partition(_LINE_MARK)
        first = first if parts else int(number) if number.isdecimal() else 1
        parts.append(text.removesuffix(_RUNS_ON))
        if not text.endswith(_RUNS_ON):
            whole, parts = "".join(parts), []
            if not _ONLY_COMMENTS.fullmatch(whole):
                yield _A_COMMENT.sub(_gap, whole), first


def _gap(comment: re.Match[str]) -> str:
    """One space, if the words on both sides would otherwise run together."""
    before = comment.string[comment.start() - 1 : comment.start()]
    return " " if before.strip() and " " in comment[0] else ""
