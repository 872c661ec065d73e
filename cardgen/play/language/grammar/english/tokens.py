"""Cards that a text makes: tokens, which it describes, and copies."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect
from cardgen.play.language.building.names import CARDS as CARD_LIST
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.pronouns import last_card
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, rule
from cardgen.play.language.grammar.formulas import among
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.meanings import Amount, Description, How, Want
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import copy_of, pick
from cardgen.play.language.playable import PlayableCard
from cardgen.play.language.tree.expressions import Constant, Operation
from cardgen.play.language.tree.kinds import CARD, NOTHING
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.words import Words
from cardgen.source.nodes import Mapping, text_of
from cardgen.text.english import singular_of

_LONGEST_NAME = 5
_COLORS = frozenset(("white", "blue", "black", "red", "green", "colorless"))
_A_CARD = Want(Description(), is_anywhere=True)


def _names(words: Words, at: int) -> Iterator[tuple[int, Words]]:
    """Words with capitals, or one without."""
    if words[at].typed.isalpha() and words[at].typed.islower():
        yield at + 1, words[at : at + 1]
    for end in range(at, min(at + _LONGEST_NAME, len(words))):
        typed = words[end].typed
        if typed[0].isupper() and typed != "OR":
            yield end + 1, words[at : end + 1]
        elif not (typed in _COLORS or (typed == "of" and end > at)):
            break


@from_the_lexicon
def _scan(language: Language) -> None:
    language.grammar.scan("token name", _names)


@rule("pair", "{first: number} / {second: number} [s]")
def _pair(draft: Draft, first: Phrase[Amount], second: Phrase[Amount]) -> dict[str, Any]:
    names = draft.lexicon.options["pair"]
    if len(names) != 2:
        raise Unreadable("this ruleset has no pair of numbers")
    return dict(zip(names, (first(draft).fixed, second(draft).fixed), strict=True))


includes("gifts", "gift")


@rule("gifts", "{gift} (,|[,] and) {gifts}")
def _gifts(
    draft: Draft, token: PlayableCard, gift: Phrase[list[Effect]], gifts: Phrase[list[Effect]]
) -> list[Effect]:
    return [*gift(draft, token), *gifts(draft, token)]


def _name_in(words: Words) -> str:
    typed = [word.typed for word in words if word.typed not in _COLORS]
    if typed and words[-1].ends_in_s:
        last = typed[-1]
        typed[-1] = (
            last[:-3] + "f" if last.endswith("lves") else last[0] + singular_of(last.casefold())[1:]
        )
    return " ".join(typed)


@rule("token", "{pair} [{name: token name}] [with {gifts}]", cost=0.1)
@rule("token", "{pair} [{name: token name}] {noun} [token] [with {gifts}]")
@rule("token", "{pair} [{name: token name}] token [with {gifts}]")
def _token(
    draft: Draft,
    pair: Phrase[dict[str, Any]],
    name: Phrase[Words] | None = None,
    noun: Phrase[Description] | None = None,
    gifts: Phrase[list[Effect]] | None = None,
) -> Description:
    """What kind of card it is depends on the verb, unless a noun says."""
    stats, words = pair(draft), name(draft) if name else ()
    if any(draft.language.phrases("keyword", word.typed) for word in words[-1:]):
        raise Unreadable("a keyword could be a part of its name", is_doubtful=True)
    is_one = pair.start > 0 and pair.sentence[pair.start - 1].stem == "1"
    called = (
        " ".join(word.typed for word in words if word.typed not in _COLORS)
        if is_one
        else _name_in(words)
    )
    kind = noun(draft) if noun else Description()
    if noun and not any(own.given("token") for own in kind.nouns):
        raise Unreadable(f"this ruleset cannot make a {kind.noun}")
    title = f"{'/'.join(map(str, stats.values()))} {called or kind.noun}"
    shown = Description(
        title, home=kind.home, how=How.ALL, is_plural=bool((noun or name or pair).last.ends_in_s)
    )

    def make(wanted: Description) -> tuple[Expr, Description]:
        token = _new_token(draft, called, stats, kind if noun else wanted)
        token.effects = gifts(draft, token) if gifts else []
        texts = " and ".join(effect.text.rstrip(".") for effect in token.effects)
        token = draft.language.tokens.setdefault(
            (token.card.name, repr(token.values), texts), token
        )
        new = Operation(CARD, Operator.NEW_CARD, (Constant(NOTHING, token),))
        return new, replace(shown, after=(f"with “{texts}”",) if texts else ())

    return replace(shown, make=make)


def _new_token(draft: Draft, name: str, stats: dict[str, Any], kind: Description) -> PlayableCard:
    language, maker = draft.language, draft.card.card
    entry = next((own for own in kind.nouns if own.given("token")), None)
    if entry is None or not isinstance(given := entry.given("token"), Mapping):
        raise Unreadable("it does not say what kind of card that is")
    fields = {key: text_of(node) for key, node in given.values.items()}
    name = name[:1].upper() + name[1:] or f"{'/'.join(map(str, stats.values()))} token"
    spelt = map(language.labels.spelling, (*name.split(), *fields.values()))
    labels = (name, *(word for word in spelt if word in language.labels.sorts))
    defaults = {
        key: 0 if own.options["type"] == "number" else ""
        for key, own in language.declaration.fields.items()
    }
    values = (
        defaults | fields | stats | {"name": name, "deck": maker.deck, "labels": labels, "count": 0}
    )
    card = Card(
        maker.deck, name, 0, dict.fromkeys(maker.fields) | {"name": name} | fields, maker.source
    )
    return PlayableCard(card, values)


def copies_of(draft: Draft, original: Description) -> tuple[Expr, Description]:
    """With what to call them."""
    whom = pick(draft, original, _A_CARD)
    copies = draft.over(ItemOperator.MAP, whom.items, copy_of)
    assert copies.kind == CARD_LIST
    return copies, Description("copy", after=(f"of {whom.words}",), is_plural=whom.is_plural)


@rule("token", "[exact|{pair}] copy [of {original: selector}]", cost=-0.2)
def _copy(
    draft: Draft,
    said: Phrase[Description],
    original: Phrase[Description] | None = None,
    pair: Phrase[dict[str, Any]] | None = None,
) -> Description:
    if pair:
        raise Unreadable("a copy cannot be given other numbers", is_doubtful=True)

    def asked() -> Description:
        return original(draft) if original else Description(same_as=lambda _: last_card(draft))

    def make(_: Description) -> tuple[Expr, Description]:
        return copies_of(draft, asked())

    if "gain" in draft.lexicon.verbs and not draft.language.makes_cards:
        # Where cards are gained from a supply, a copy is another of the same name.
        whom = pick(draft, asked(), _A_CARD)
        names = draft.over(ItemOperator.MAP, whom.items, lambda card: draft.value_of(card, "name"))
        if whom.is_plural:
            raise Unreadable
        alike = Description(
            "copy", name="copy", is_plural=any(w.typed.casefold() == "copies" for w in said.words)
        )
        return alike.having(
            lambda card: among(draft.value_of(card, "name"), names), after=f"of {whom.words}"
        )

    return Description(
        "copy",
        how=How.ALL,
        make=make,
        is_plural=any(w.typed.casefold() == "copies" for w in said.words),
    )
