"""The effects that a game declares. Their wordings come before any other reading."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.loading.rules import is_a_named_effect, is_in_a_kit
from cardgen.loading.values import ValueReader
from cardgen.model.vocabulary import Effect, EffectKind, Effects
from cardgen.play.language.building import effects
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.grammar.draft import UNKNOWN, Draft
from cardgen.play.language.grammar.english.amounts import named_x, taken_amount
from cardgen.play.language.grammar.english.keywords import KeywordUse
from cardgen.play.language.grammar.english.rules import from_the_lexicon
from cardgen.play.language.grammar.english.verbs import with_other_amounts
from cardgen.play.language.grammar.finishing import effects_of
from cardgen.play.language.grammar.formulas import negative
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.meanings import PLAYERS, Amount
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.grammar.patterns import Pattern, rewritten
from cardgen.play.language.grammar.wordings import (
    EffectWording,
    choices_category,
    is_a_number,
    loose_pattern,
    other_wordings,
    printed_wordings,
)
from cardgen.play.language.playable import Deed
from cardgen.play.language.tree.expressions import EffectList
from cardgen.play.language.tree.kinds import EFFECTS
from cardgen.play.language.tree.nodes import Expr, Reference
from cardgen.source.nodes import Scalar, every_node
from cardgen.source.records import Field

# Each word that a declared wording takes outweighs all else.
_WORD_COST = -10
# It stands for an amount that is worked out in play, while a phrase is printed.
_UNKNOWN = 70_707


def _is_read_in_text(kind: EffectKind, language: Language, asked_about: str) -> bool:
    """A kit's named effects are for cards that list them, unless the game builds on them."""
    if not is_a_named_effect(kind.source.span):
        return True
    terms = (
        term
        for field in kind.fields.values()
        for term in language.game.terms.get(field.type, {}).values()
    )
    return f"'{kind.name}'" in asked_about or not all(is_in_a_kit(term.span) for term in terms)


def _questions(language: Language) -> str:
    """The game's own expressions that ask what a card `does`."""
    scalars = (node for node in every_node(language.declaration.tree) if isinstance(node, Scalar))
    return " ".join(
        own.text for own in scalars if ".does" in own.text and not is_in_a_kit(own.span)
    )


@from_the_lexicon
def _declared(language: Language) -> None:
    vocabulary, asked_about = language.labels.vocabulary, _questions(language)
    # By the category of its values, the last field that has any, with its effect.
    with_choices: dict[str, tuple[Field, EffectKind]] = {}
    for kind in language.effects.values():
        if not _is_read_in_text(kind, language, asked_about):
            continue
        printed = printed_wordings(kind, language.game, vocabulary)
        language.shown += (wording.shown for wording in printed[:1])
        for wording in (*printed, *other_wordings(kind, vocabulary, language.findings)):
            _add(language, wording)
        for field in kind.fields.values():
            if field.type != "effect" and not is_a_number(field) and choices_category(field):
                with_choices[choices_category(field)] = field, kind
    for field, kind in with_choices.values():
        _add_choices(language, field, kind, asked_about)


def _add_choices(language: Language, field: Field, kind: EffectKind, asked_about: str) -> None:
    """The grammar has its own words for the choices of a kit's named effects."""
    is_plain = is_a_named_effect(kind.source.span) and kind.name not in asked_about
    for value in field.choices or language.game.terms.get(field.type, {}).values():
        if is_plain and is_in_a_kit(getattr(value, "span", kind.source.span)):
            continue
        for pattern in _ways_to_name(value, language):
            production = Production(
                choices_category(field), always(value), word_cost=_WORD_COST + 1, is_loose=True
            )
            language.grammar.add(pattern, production)


def _add(language: Language, wording: EffectWording) -> None:
    kind = wording.kind
    if kind.is_a_keyword:
        # A kit's keyword is no likelier a reading than any other.
        cost = -0.01 if is_in_a_kit(kind.source.span) else _WORD_COST
        language.add(
            "keyword",
            wording.pattern,
            partial(_keyword_use, wording=wording),
            is_loose=True,
            word_cost=cost,
            is_a_keyword=True,
        )
        return
    language.has_long_phrases |= ". " in wording.shown or "if you do" in wording.shown
    build = partial(_declared_effect, wording=wording)
    language.add(
        "predicate",
        rewritten(wording.pattern, with_other_amounts),
        build,
        is_loose=True,
        word_cost=_WORD_COST,
        cost=1,
    )


def _ways_to_name(value: Any, language: Language) -> Iterator[Pattern]:
    facts, vocabulary = getattr(value, "exposed", {}), language.labels.vocabulary
    yield vocabulary.stems(str(facts.get("label", value)))
    for other in facts.get("also") or ():
        try:
            yield loose_pattern(other, vocabulary, _no_slot)
        except Problem as problem:
            language.findings.add(problem, value.span)


def _no_slot(name: str) -> Any:
    raise Problem("unknown-field", f'a term has no field "{name}"')


def _admits(field: Field, number: float) -> bool:
    low = -abs(number) if field.minimum is None else field.minimum
    high = abs(number) if field.maximum is None else field.maximum
    is_whole = field.type == "number" or isinstance(number, int)
    return is_whole and low <= number <= high and number in (field.choices or (number,))


def _values(draft: Draft, wording: EffectWording, parts: dict[str, Phrase[Any]]) -> dict[str, Any]:
    """One that is worked out in play is an `Amount`."""
    fields = wording.kind.fields
    values = {name: field.default for name, field in fields.items()} | dict(wording.given)
    numbers = [
        name for name, field in fields.items() if is_a_number(field) and name not in wording.given
    ]
    is_scalable = wording.kind.is_an_action and len(numbers) == 1
    for slot, part in parts.items():
        name, field = slot.lstrip("-"), fields[slot.lstrip("-")]
        if field.type == "effect":
            value: Any = _nested(draft, field, part)
        elif is_a_number(field):
            value = _number(
                field, taken_amount(draft, part) if is_scalable else part(draft), slot[0] == "-"
            )
        else:
            if part.words[0].stem == "it" and draft.clauses:
                raise Unreadable
            value = (part(draft),) if field.many else part(draft)
        if wording.given.get(name, value) != value:
            raise Unreadable
        values[name] = value
    for name in numbers:
        if values[name] is None and fields[name].required:
            values[name] = _number(fields[name], taken_amount(draft, None), False)
    return values


def _number(field: Field, amount: Amount, is_negative: bool) -> Any:
    if amount.fixed is None and not field.choices:
        return amount._replace(value=negative(amount.value)) if is_negative else amount
    number = amount.fixed and -amount.fixed if is_negative else amount.fixed
    if number is None or not _admits(field, number):
        raise Unreadable(f"its {field.name} cannot be {amount.words}")
    return number


def _nested(draft: Draft, field: Field, part: Phrase[str]) -> Effects:
    inner = Draft(draft.language, draft.card, draft.span)
    inner.begin_sentence(part)
    inner.named = [UNKNOWN] if draft.named else []
    found = effects_of(inner, part(inner))
    kinds = draft.language.effects
    allowed = field.choices or [name for name, kind in kinds.items() if kind.is_an_action]
    if any(own.kind not in allowed for own in found if field.choices or own.kind in kinds):
        raise Unreadable
    draft.assumptions += inner.assumptions
    return Effects(found)


def _effect(draft: Draft, kind: EffectKind, values: dict[str, Any]) -> Effect:
    game = draft.language.game
    reader = ValueReader(
        dict(game.parameters), {name: dict(own) for name, own in game.terms.items()}
    )
    if not (effect := reader.worded(kind, values, Scalar("", draft.span), Findings())):
        raise Unreadable
    return effect


def _keyword_use(draft: Draft, *, wording: EffectWording, **parts: Phrase[Any]) -> KeywordUse:
    return KeywordUse(wording.kind, _effect(draft, wording.kind, _values(draft, wording, parts)))


def _declared_effect(draft: Draft, *, wording: EffectWording, **parts: Phrase[Any]) -> str:
    kind, clause = wording.kind, draft.clause
    subject = clause.subject
    if subject and subject.holders != PLAYERS and subject is not draft.this:
        raise Unreadable
    values = _values(draft, wording, parts)
    amounts = {name: value for name, value in values.items() if isinstance(value, Amount)}
    effect = _effect(draft, kind, values | dict.fromkeys(amounts, _UNKNOWN))
    is_plain = not (amounts or draft.depth or draft.actor is not draft.you)
    if is_plain:
        draft.declared.append(effect)
    if not kind.is_an_action and not is_plain:
        raise Unreadable("that can only stand by itself")
    if kind.is_an_action:
        draft.begin_doing()
        draft.emit(
            effects.do(
                draft.scope.having({"me": draft.me}),
                kind.name,
                {name: _argument(draft, value) for name, value in values.items()},
            )
        )
        draft.deeds.append(
            Deed(
                kind.name,
                {name: own for name, own in values.items() if type(own) in (int, float)},
                kind.worth,
            )
        )
        draft.is_built |= not is_plain
        draft.named.append(UNKNOWN)
    clause.is_opaque, clause.needs, draft.last_amount = True, None, UNKNOWN
    words = effect.text.rstrip(".")
    for amount in amounts.values():
        words = words.replace(f"{_UNKNOWN:,}", str(_UNKNOWN)).replace(
            str(_UNKNOWN), named_x(draft, amount), 1
        )
    return words[:1].lower() + words[1:]


def _argument(draft: Draft, value: Any) -> Expr:
    if isinstance(value, Effects):
        return EffectList(
            EFFECTS, tuple(Reference("effect", own.kind) for own in value.walk()), draft.card, value
        )
    return value.value if isinstance(value, Amount) else constant(value)
