"""Running the Jinja in a rulebook, keeping each line's place and each value's own text."""

import re
import traceback
from typing import Any, NamedTuple

from jinja2 import nodes

from cardgen.base import limits
from cardgen.base.budget import Overrun, budgeted
from cardgen.base.findings import Findings, Span
from cardgen.expressions import to_text
from cardgen.expressions.costs import metered_tree, paid
from cardgen.expressions.expression import SyntaxProblem, explain, parse
from cardgen.expressions.sandbox import SANDBOX
from cardgen.model.game import Game, Rulebook

# Noncharacters, which Unicode sets aside for a program's own use.
HELD = re.compile("\ufdd0([0-9]+)\ufdd1")
_LINE_MARK = "\ufdd2"


class Expanded(NamedTuple):
    """Values stand in `markdown` as numbered marks, so that no value is ever read as Markdown."""

    markdown: str
    source_lines: list[int]
    values: list[str]

    def restore(self, text: str) -> str:
        return HELD.sub(lambda mark: self.values[int(mark[1])], text)


def expand(rulebook: Rulebook, game: Game, findings: Findings) -> Expanded | None:
    with budgeted(Span(rulebook.file)):
        return _expand(rulebook, game, findings)


def _expand(rulebook: Rulebook, game: Game, findings: Findings) -> Expanded | None:
    values: list[str] = []

    def hold(value: Any) -> str:
        # What a "set" block has gathered has marks in it already.
        text = HELD.sub(lambda mark: paid(values[int(mark[1])]), to_text(paid(value)))
        values.append(re.sub(f"{_LINE_MARK}[0-9]+", "", text))
        return f"\ufdd0{len(values) - 1}\ufdd1" if values[-1] else ""

    scope = {"game": game}
    try:
        tree = parse(re.sub("[\ufdd0-\ufdd2]", "", rulebook.markdown) + "\n\n")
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
    lines = [line.partition(_LINE_MARK) for line in output.split("\n")]
    numbers = [int(number) if number.isdecimal() else 1 for _, _, number in lines]
    return Expanded("\n".join(text for text, _, _ in lines), numbers, values)
