"""The ways to say an effect: what its phrase can print, and those that it lists under `also`.

A phrase may be any Jinja, so the only sure way to learn what it prints is to print it. Each field
is given a placeholder, and the words that come out are a pattern with a slot where that stands.
"""

import re
from collections.abc import Iterator, Mapping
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
from cardgen.play.phrases.words import PUNCTUATION, Vocabulary
from cardgen.source.nodes import items_of, locate, text_of
from cardgen.source.records import Field
from cardgen.text.card_text import printed

# Placeholders are numbers and words that no phrase has. A word must take a plural as others do.
_FIRST_PLACEHOLDER = 70_001
_PLACEHOLDER_WORD = "field{letter}word"
_SMALL_NUMBERS = range(13)
_MOST_PRINTINGS = 400
_SIGN = re.compile(r"(\{[^{}]*\}|[\[\]()|])")
_CLOSERS = {"[": "]", "(": ")"}
_DEEPEST = 8


class FieldSlot(NamedTuple):
    field: Field
    sign: int = 1


class Alternatives(NamedTuple):
    ways: tuple["WordPattern", ...]


WordPattern = tuple[str | FieldSlot | Alternatives, ...]


class EffectWording(NamedTuple):
    """`given` holds the values that its words imply. `shown` is for a person to read."""

    kind: EffectKind
    pattern: WordPattern
    given: Mapping[str, Any]
    shown: str


def is_a_number(field: Field) -> bool:
    return field.type in ("integer", "number") and not field.many


def printed_wordings(kind: EffectKind, game: Game, vocabulary: Vocabulary) -> list[EffectWording]:
    """The most general comes first."""
    fields = list(kind.fields.values())
    placeholders = [_placeholder(field, index, kind) for index, field in enumerate(fields)]
    branches = any(kind.phrase.tree.find_all((jinja.If, jinja.CondExpr)))
    found: dict[WordPattern, EffectWording] = {}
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
    words, slots = vocabulary.words(shown), {}
    for (name, field), value, placeholder in zip(
        kind.fields.items(), values, placeholders, strict=True
    ):
        is_negative = is_a_number(field) and value == -placeholder
        if value is placeholder or is_negative:
            word = to_text(placeholder).rstrip(".")
            if word not in words:
                return None
            slots[word] = FieldSlot(field, -1 if is_negative else 1)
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
            pattern = parse_pattern(text_of(node), kind.fields, vocabulary)
            needed = {name for name, field in kind.fields.items() if field.required}
            if missing := needed - _certain(pattern):
                message = f'this wording does not always say its "{min(missing)}"'
                hint = f"put {{{min(missing)}}} in it, or give that field a default"
                raise Problem("missing-field", message, hint)
            found.append(EffectWording(kind, pattern, {}, text_of(node)))
        except Problem as problem:
            findings.add(problem, node.span)
    return found


def _certain(pattern: WordPattern) -> set[str]:
    names = {part.field.name for part in pattern if isinstance(part, FieldSlot)}
    choices = (part for part in pattern if isinstance(part, Alternatives))
    return names.union(*(set.intersection(*map(_certain, each.ways)) for each in choices))


def parse_pattern(text: str, fields: Mapping[str, Field], vocabulary: Vocabulary) -> WordPattern:
    """`{amount}` is a field, `[to]` may be left out, and `(gain|get)` is one or the other."""

    def up_to(closer: str, signs: Iterator[str], depth: int) -> Alternatives:
        ways: list[list[str | FieldSlot | Alternatives]] = [[]]
        for sign in signs:
            if sign == closer:
                return Alternatives(tuple(map(tuple, [*ways, []] if closer == "]" else ways)))
            if sign == "|":
                ways.append([])
            elif sign in _CLOSERS and depth < _DEEPEST:
                ways[-1].append(up_to(_CLOSERS[sign], signs, depth + 1))
            elif sign in ("", *"[]()"):
                break
            elif sign.startswith("{") and sign.endswith("}"):
                name = sign[1:-1].strip()
                if name.lstrip("-") not in fields:
                    raise unknown("field", name.lstrip("-"), fields, "unknown-field")
                ways[-1].append(FieldSlot(fields[name.lstrip("-")], -1 if name[0] == "-" else 1))
            else:
                ways[-1] += (word for word in vocabulary.words(sign) if word not in PUNCTUATION)
        hint = 'write it like "(gain|get) {amount} [more] life"'
        raise Problem("expression-syntax", "this wording's brackets do not pair", hint)

    whole = up_to("", iter([*filter(None, _SIGN.split(text)), ""]), 0)
    return whole.ways[0] if len(whole.ways) == 1 else (whole,)
