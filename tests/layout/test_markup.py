import pytest
from generating import made_of, thorough
from hypothesis import given
from hypothesis import strategies as st

from cardgen.layout.text.markup import Fragment, parse_markup


@pytest.mark.parametrize(
    ("source", "fragments"),
    [
        ("a **b** *c*", [("a ", 0, 0), ("b", 1, 0), (" ", 0, 0), ("c", 0, 1)]),
        ("***a***", [("a", 1, 1)]),
        ("**a *b***", [("a ", 1, 0), ("b", 1, 1)]),
        ("**open", [("**open", 0, 0)]),
        ("*/*", [("*/*", 0, 0)]),
        ("It is 1+*/1+*.", [("It is 1+*/1+*.", 0, 0)]),
        ("*/4 or 2/*", [("*/4 or 2/*", 0, 0)]),
        ("*a*/*b*", [("a", 0, 1), ("/", 0, 0), ("b", 0, 1)]),
        ("*on a 4+*", [("on a 4+", 0, 1)]),
        (r"\*a\* \{fire\}", [("*a* {fire}", 0, 0)]),
    ],
)
def test_markup(source, fragments):
    assert [fragment[:3] for fragment in parse_markup(source)] == fragments


@thorough
@given(made_of("*", "**", "***", "a", "2", " ", "\n", "é"))
def test_markup_drops_only_stars(text):
    shown = "".join(fragment.text for fragment in parse_markup(text))
    assert shown.replace("*", "") == text.replace("*", "")


@thorough
@given(st.text("*{}\\an ", max_size=12))
def test_any_text_can_be_escaped(text):
    escaped = "".join(f"\\{c}" if c in "*{}\\" else c for c in text)
    assert parse_markup(escaped) == ([Fragment(text)] if text else [])
