"""The ways to say an effect: what its phrase can print, and those that it lists under `also`.

A phrase may be any Jinja, so the only sure way to learn what it prints is to print it. Each field
is given a placeholder, and the words that come out are a pattern with a slot where that stands.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice, product
from string import ascii_lowercase
from typing import Any, NamedTuple

from jinja2 import nodes as jinja

from cardgen.base.budget import budgeted
from cardgen.base.findings import Findings, Problem, unknown
from cardgen.expressions import to_text
from cardgen.loading.vocabulary import make_term
from cardgen.model.game import Game
from cardgen.model.vocabulary import Effect, EffectKind, Effects
from cardgen.play.language.grammar.patterns import (
    Pattern,
    Slot,
    always_filled,
    parse_pattern,
    rewritten,
)
from cardgen.play.language.words import PUNCTUATION, Vocabulary
from cardgen.source.nodes import items_of, locate, text_of
from cardgen.source.records import Field
from cardgen.text.card_text import printed

# Placeholders are numbers and words that no phrase has. A word must take a plural as others do.
_FIRST_PLACEHOLDER = 70_001
_PLACEHOLDER_WORD = "field{letter}word"
_SMALL_NUMBERS = range(13)
_MOST_PRINTINGS = 400


class EffectWording(NamedTuple):
    """`given` holds the values that its words imply. `shown` is for a person to read."""

    kind: EffectKind
    pattern: Pattern
    given: Mapping[str, Any]
    shown: str


def is_a_number(field: Field) -> bool:
    return field.type in ("integer", "number") and not field.many


def field_slot(name: str, kind: EffectKind) -> Slot:
    """With a minus before its name, the field gets the negative of the number that is read."""
    if (field := kind.fields.get(name.lstrip("-"))) is None:
        raise unknown("field", name.lstrip("-"), kind.fields, "unknown-field")
    if field.type == "effect":
        return Slot(name, "series" if kind.is_an_action else "passage")
    if is_a_number(field):
        return Slot(name, "amount" if kind.is_an_action else "number")
    return Slot(name, choices_category(field) or "label")


def choices_category(field: Field) -> str:
    """That of the words for a field's values, unless it takes any label."""
    is_free = field.type in ("text", "card", "boolean") and not field.choices
    return "" if is_free else f"{field.type} {field.choices}"


def loose_pattern(text: str, vocabulary: Vocabulary, slot_for: Callable[[str], Slot]) -> Pattern:
    """It has no punctuation, since a card may have any there."""
    pattern = parse_pattern(text, vocabulary, slot_for)
    return rewritten(pattern, lambda row: tuple(p for p in row if p not in PUNCTUATION))


def printed_wordings(kind: EffectKind, game: Game, vocabulary: Vocabulary) -> list[EffectWording]:
    """The most general comes first."""
    fields = list(kind.fields.values())
    placeholders = [_placeholder(field, index, kind) for index, field in enumerate(fields)]
    branches = any(kind.phrase.tree.find_all((jinja.If, jinja.CondExpr)))
    found: dict[Pattern, EffectWording] = {}
    for is_thorough in (branches, True):
        samples = (
            _values_to_try(*pair, game, is_thorough)
            for pair in zip(fields, placeholders, strict=True)
        )
        for values in islice(product(*samples), _MOST_PRINTINGS):
            with suppress(Problem):
                wording = _printed(kind, values, placeholders, game, vocabulary)
                if wording and wording.pattern:
                    found.setdefault(wording.pattern, wording)
        if found:
            break
    return list(found.values())


def _placeholder(field: Field, index: int, kind: EffectKind) -> Any:
    if is_a_number(field):
        return _FIRST_PLACEHOLDER + index
    word = _PLACEHOLDER_WORD.format(letter=ascii_lowercase[index % len(ascii_lowercase)])
    if field.type == "effect":
        return Effects([Effect("", {}, f"{word}.", (), kind.source)])
    term = make_term(word, kind.source.span, {"label": word})
    return (term,) if field.many else term


def _values_to_try(field: Field, placeholder: Any, game: Game, is_thorough: bool) -> list[Any]:
    samples = [] if field.type == "boolean" else [placeholder]
    if is_a_number(field) and (field.minimum is None or field.minimum < 0):
        samples.append(-placeholder)
    if is_thorough or not samples:
        samples += [] if field.required else [field.default]
        if is_a_number(field):
            samples += _SMALL_NUMBERS
        elif field.type == "boolean":
            samples += False, True
        elif field.type != "effect" and not field.many:
            samples += field.choices or game.terms.get(field.type, {}).values()
    return samples


def _printed(
    kind: EffectKind,
    values: tuple[Any, ...],
    placeholders: list[Any],
    game: Game,
    vocabulary: Vocabulary,
) -> EffectWording | None:
    named = dict(zip(kind.fields, values, strict=True))
    with budgeted(kind.source.span):
        scope = {"game": {"parameters": game.parameters, "terms": game.terms}, **named}
        shown = to_text(kind.phrase.evaluate(scope)).strip()
    words, slots = vocabulary.stems(shown), {}
    for (name, field), value, placeholder in zip(
        kind.fields.items(), values, placeholders, strict=True
    ):
        is_negative = is_a_number(field) and value == -placeholder
        if value is placeholder or is_negative:
            word = to_text(placeholder).rstrip(".")
            if word not in words:
                return None
            slots[word] = field_slot("-" * is_negative + name, kind)
            shown = re.sub(word, "N" if is_a_number(field) else f"<{name}>", shown, flags=re.I)
            del named[name]
    pattern = tuple(slots.get(word, word) for word in words if word not in PUNCTUATION)
    return EffectWording(kind, pattern, named, printed(shown))


def other_wordings(
    kind: EffectKind, vocabulary: Vocabulary, findings: Findings
) -> list[EffectWording]:
    found = []
    if slot := next(
        (n for n in kind.fields if f"{{{n}}}" in kind.phrase.source.replace("{{", "")), None
    ):
        hint = f'a phrase is Jinja: write "{{{{ {slot} }}}}"'
        findings.error(
            "expression-syntax",
            f'"{{{slot}}}" is no field here',
            locate(kind.source, "phrase"),
            hint,
        )
    for node in items_of(kind.source.given("also")):
        try:
            pattern = loose_pattern(text_of(node), vocabulary, lambda name: field_slot(name, kind))
            needed = {name for name, field in kind.fields.items() if field.required}
            if missing := needed - always_filled(pattern):
                message = f'this wording does not always say its "{min(missing)}"'
                hint = f"put {{{min(missing)}}} in it, or give that field a default"
                raise Problem("missing-field", message, hint)
            found.append(EffectWording(kind, pattern, {}, text_of(node)))
        except Problem as problem:
            findings.add(problem, node.span)
    return found
