"""Keywords, which a card has, asks of another, or gives."""

from typing import Any, NamedTuple

from cardgen.model.vocabulary import Effect, EffectKind
from cardgen.play.language.building import counters
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.kinds import only_cards
from cardgen.play.language.grammar.english.rules import rule
from cardgen.play.language.grammar.formulas import negative
from cardgen.play.language.grammar.lasting import undo_later
from cardgen.play.language.grammar.meanings import Description, Duration
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.playable import Assumption, PlayableCard
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.play.language.tree.nodes import Expr
from cardgen.source.nodes import text_of


class KeywordUse(NamedTuple):
    kind: EffectKind
    effect: Effect

    @property
    def words(self) -> str:
        return self.effect.text.rstrip(".")

    @property
    def number(self) -> Any:
        numbers = (value for value in self.effect.fields.values() if type(value) in (int, float))
        return next(numbers, None)


def bearers(draft: Draft, use: KeywordUse) -> Description:
    """The cards that can have it. It is then taken to be in use."""
    draft.need(use.kind.source.given("needs"))
    note = f"{use.words} can change nothing with these cards"
    draft.assumptions.append(Assumption(note, keyword=use.kind.name))
    nouns = use.kind.source.given("for")
    kind: Description = (
        draft.language.phrase("kind", text_of(nouns))(draft) if nouns else Description()
    )
    return kind


def printed_on(draft: Draft, use: KeywordUse) -> Effect:
    kind = bearers(draft, use)
    if any(draft.never_passes(test) for test in kind.card_tests):
        raise Unreadable(f"only a {kind.noun} can have {use.words}")
    return use.effect


def can_be_given(draft: Draft, use: KeywordUse) -> None:
    if draft.scope.names.kind_of_field(use.kind.name) != NUMBER:
        raise Unreadable(f"{use.words} cannot be given")
    draft.does(f"give {use.kind.name}", {"amount": use.number}, use.kind.worth)


def give(
    draft: Draft, use: KeywordUse, card: Expr, duration: Duration | None, *, is_lost: bool = False
) -> None:
    name, scope = use.kind.name, draft.scope
    if use.number is not None:
        gain = constant(-use.number if is_lost else use.number)
        draft.emit(counters.change(scope, card, name, gain))
        if duration:
            undo_later(
                draft,
                duration,
                lambda it: draft.emit(counters.change(scope, it, name, negative(gain))),
                card,
            )
        return
    with draft.within() as steps:
        draft.emit(counters.set_to(scope, card, name, constant(not is_lost)))
        if duration:
            undo_later(
                draft,
                duration,
                lambda it: draft.emit(counters.set_to(scope, it, name, constant(is_lost))),
                card,
            )
    has_it = draft.value_of(card, name)
    # What a card had before must not be taken from it later.
    if duration:
        draft.branch(has_it if is_lost else negation(has_it), steps, [])
    else:
        draft.emit(steps)


@rule("ability name", "{keyword}")
def _with_a_keyword(draft: Draft, what: Description, keyword: Phrase[KeywordUse]) -> Description:
    use = keyword(draft)
    draft.need(use.kind.source.given("needs"))
    if use.number is not None:
        raise Unreadable
    draft.assumptions.append(Assumption("", reads=use.kind.name))
    return only_cards(what).having(
        lambda card: draft.value_of(card, use.kind.name), after=f"with {use.words}"
    )


@rule("qualifier", "without {keyword}")
def _without_a_keyword(draft: Draft, what: Description, keyword: Phrase[KeywordUse]) -> Description:
    use = keyword(draft)
    draft.assumptions.append(Assumption("", reads=use.kind.name))
    return only_cards(what).having(
        lambda card: negation(draft.value_of(card, use.kind.name)), after=f"without {use.words}"
    )


@rule("gift", "{keyword}")
def _on_a_token(draft: Draft, token: PlayableCard, keyword: Phrase[KeywordUse]) -> list[Effect]:
    own = Draft(draft.language, token, draft.span)
    effect = printed_on(own, keyword(draft))
    draft.assumptions += own.assumptions
    return [effect]
