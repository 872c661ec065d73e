"""The `keywords` of game.yaml."""

from itertools import accumulate

from cardgen.base.findings import Findings, Problem, unknown
from cardgen.expressions import Expression
from cardgen.loading.values import ValueReader
from cardgen.model.keywords import NUMBER, Keyword, Keywords
from cardgen.source.nodes import Mapping, locate, long_form
from cardgen.source.records import Field, declared

KEYWORD_KEYS = declared(
    Field("reminder", "text"),
    Field("also", "text", many=True),
    Field("style", "text", default="keyword"),
    Field("exact", "boolean", default=False),
)


def read_keywords(section: Mapping, reader: ValueReader, findings: Findings) -> Keywords:
    keywords = Keywords()
    for name, node in section.values.items():
        options = long_form(node, "reminder")
        values = reader.record(options, KEYWORD_KEYS, findings, "key")
        try:
            reminder = _reminder(values["reminder"])
        except Problem as problem:
            findings.add(problem, locate(options, "reminder"))
            reminder = None
        if forms := tuple(filter(None, (form.strip() for form in (name, *(values["also"] or ()))))):
            span = section.key_spans[name]
            style, is_exact = values["style"], values["exact"]
            keywords[name] = Keyword(name, forms, reminder, style, is_exact, span, options)
    return keywords


def _is_in_brackets(text: str) -> bool:
    """The first bracket closes at the end, as it does not in "(Once) draw a card (or two)"."""
    depths = list(accumulate((letter == "(") - (letter == ")") for letter in text))
    return len(text) > 1 and min(depths[:-1]) > 0 == depths[-1]


def _reminder(text: str | None) -> Expression | None:
    if not text:
        return None
    # It is printed in brackets, so any that it was given are dropped.
    text = text.strip()
    reminder = Expression.of(text[1:-1] if _is_in_brackets(text) else text)
    if not reminder.is_constant and (strange := set(reminder.needs) - {NUMBER}):
        hint = f'a reminder reads only its keyword\'s number, as "{{{{ {NUMBER} }}}}"'
        raise unknown("name", min(strange), [], "undefined-name", hint)
    return reminder
