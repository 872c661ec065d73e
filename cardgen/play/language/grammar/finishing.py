"""From a finished draft to the effects of a card."""

from cardgen.model.vocabulary import Effect
from cardgen.play.language.grammar.blocks import KEPT, Items, declaring, steps_of, variables_in
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.playable import BuiltEffect
from cardgen.play.language.tree.definitions import ActingEffect, CardEffect
from cardgen.play.language.tree.steps import StepList
from cardgen.source.nodes import Scalar


def as_a_sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", ".”")) else ".")


def finished_steps(draft: Draft, items: Items) -> StepList:
    steps = steps_of(items)
    kept = (own for own in variables_in(steps)[0] if own.name == KEPT)
    return declaring(kept, steps, draft.span)


def built(draft: Draft, definition: CardEffect, words: str) -> Effect:
    name = draft.language.define(definition).name
    return BuiltEffect(
        name, {}, as_a_sentence(words), (), Scalar("", draft.span), tuple(draft.deeds)
    )


def effects_of(draft: Draft, words: str) -> list[Effect]:
    """For what is done when the card is played. Declared effects stay as they are, if they can."""
    kinds = draft.language.effects
    if not draft.is_built and draft.declared:
        return draft.declared
    lasting = [own for own in draft.declared if not kinds[own.kind].is_an_action]
    for own in lasting:
        text = own.text.rstrip(".")
        for said in (text, text[:1].lower() + text[1:]):
            words = (
                words.replace(f"{said}, then ", "", 1)
                if f"{said}, then " in words
                else words.replace(f", then {said}", "", 1)
            )
    return [
        *lasting,
        built(draft, ActingEffect(draft.span, (), None, finished_steps(draft, draft.root)), words),
    ]
