"""Kinds of card and player: nouns, labels, and the adjectives before them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import is_a, negation
from cardgen.play.language.grammar import numbers
from cardgen.play.language.grammar.draft import UNKNOWN, Draft
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, meanings, rule
from cardgen.play.language.grammar.formulas import all_of, among, any_of, outside, related
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry, mark_field
from cardgen.play.language.grammar.meanings import (
    CARDS,
    PLAYERS,
    Amount,
    Description,
    How,
    Referent,
    Test,
)
from cardgen.play.language.grammar.numbers import Numbers
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.playable import Assumption
from cardgen.play.language.tree.kinds import CARD
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator, Relation
from cardgen.play.language.words import Stems, Words

_LONGEST_LABEL = 6
_SHORTEST_ABBREVIATION = 4

meanings("noun", {"card": Description(), "player": Description("player", PLAYERS)})


def rivals(draft: Draft) -> Referent:
    words = "your opponent" if draft.language.has_one_rival else "each opponent"
    return Referent(draft.name("rivals"), PLAYERS, words, words)


@rule("noun", "opponent|rival")
def _opponent(draft: Draft) -> Description:
    return Description("player", PLAYERS, whose=rivals(draft))


def _noun(draft: Draft, *, entry: Entry) -> Description:
    if entry.options["means"]:
        meant: Description = draft.language.phrase("kind", entry.options["means"])(draft)
        return meant

    def test(item: Expr) -> Expr:
        return draft.written(entry.given("is") or "true", it=item)

    if entry.options["of"] == "player":
        return Description(entry.says, PLAYERS, player_tests=(test,), nouns=frozenset([entry]))
    home = (entry.options["in"],) if entry.options["in"] else ()
    return Description(entry.says, card_tests=(test,), nouns=frozenset([entry]), home=home)


def _scan_labels(
    spellings: Mapping[Stems, str], words: Words, at: int
) -> Iterator[tuple[int, str]]:
    stems = tuple(word.stem for word in words[at : at + _LONGEST_LABEL])
    for size in range(1, len(stems) + 1):
        if stems[:size] in spellings:
            yield at + size, spellings[stems[:size]]


def _scan_opposites(
    spellings: Mapping[Stems, str], words: Words, at: int
) -> Iterator[tuple[int, str]]:
    """As in "nonhuman"."""
    stem = words[at].stem
    if stem.startswith("non") and (stem[3:],) in spellings:
        yield at + 1, spellings[stem[3:],]


def _abbreviations(language: Language) -> dict[Stems, str]:
    """A long tribe may be cut short, if no other label starts alike."""
    found: dict[Stems, list[str]] = {}
    for label in language.labels.sorts:
        if not (word := label.casefold()).isalpha():
            continue
        for size in range(_SHORTEST_ABBREVIATION, len(word) - 3):
            found.setdefault((word[:size],), []).append(label)
    return {start: labels[0] for start, labels in found.items() if len(labels) == 1}


@from_the_lexicon
def _lexicon(language: Language) -> None:
    lexicon, vocabulary = language.lexicon, language.labels.vocabulary
    nouns: set[Stems] = {("card",), ("player",)}
    for entry in lexicon.nouns.values():
        for wording in dict.fromkeys((*entry.wordings, entry.name)):
            nouns.add(vocabulary.stems(wording))
            language.add("noun", wording, partial(_noun, entry=entry), word_cost=-0.01)
    for entry in lexicon.adjectives.values():
        for wording in entry.wordings:
            if "{" not in wording:
                language.add("quality", wording, partial(_adjective, entry=entry))
    keywords = (verb for verb in lexicon.verbs.values() if verb.options["keyword"])
    for entry in keywords:
        language.add(
            "ability name", entry.name.replace("_", " "), partial(_having_a_label, entry=entry)
        )
    for entry in lexicon.labels.values():
        if entry.name not in lexicon.nouns:
            language.add("ability name", entry.says, partial(_having_a_label, entry=entry))
    spellings = language.labels.spellings
    others = {
        words: label
        for words, label in spellings.items()
        if words not in nouns and words and not words[0].isdecimal()
    }
    language.grammar.scan("label", partial(_scan_labels, spellings))
    language.grammar.scan("tag", partial(_scan_labels, _abbreviations(language) | others))
    language.grammar.scan("opposite tag", partial(_scan_opposites, spellings))


def _has_label(draft: Draft, label: str) -> Test:
    return lambda card: related(constant(label), Relation.IN, draft.value_of(card, "labels"))


includes("sort", "noun")


@rule("sort", "{tag}", cost=0.1)
def _tagged(draft: Draft, tag: Phrase[str]) -> Description:
    label, said = tag(draft), tag.first
    if not (
        tag.first.typed[0].isupper() or said.stem in draft.language.labels.vocabulary.stems(label)
    ):
        raise Unreadable
    name = "" if label in draft.language.labels.sorts else label
    return Description(label, card_tests=(_has_label(draft, label),), name=name)


def _noted(draft: Draft, what: Description, said: Phrase[Description]) -> Description:
    """The deck may have no card of a kind that the rules know."""
    if what.nouns and what.holders == CARDS and said.sentence is draft.words:
        card = draft.variable(CARD)
        test = all_of(*(own(card) for own in what.card_tests))
        draft.assumptions.append(Assumption(f"no card is a {what.noun}", test=test))
    return what


@rule("head", "{sort}")
def _head(draft: Draft, said: Phrase[Description], sort: Phrase[Description]) -> Description:
    return replace(_noted(draft, sort(draft), said), is_plural=said.last.ends_in_s)


@rule("head", "{sort} {rest: head}", cost=0.1)
def _of_a_sort(
    draft: Draft, said: Phrase[Description], sort: Phrase[Description], rest: Phrase[Description]
) -> Description:
    """As in "Beast minion", or in "creature card", which is not in play."""
    first, inner = _noted(draft, sort(draft), said), rest(draft)
    if first.holders != CARDS or inner.holders != CARDS or first.whose or sort.last.ends_in_s:
        raise Unreadable
    both = replace(
        inner, card_tests=(*first.card_tests, *inner.card_tests), name=first.name or inner.name
    )
    if inner.noun == "card":
        noun = first.noun if first.noun.endswith("card") or first.name else f"{first.noun} card"
        return replace(both, noun=noun, nouns=first.nouns, is_out_of_play=bool(first.home))
    if first.nouns and inner.nouns:
        raise Unreadable(f"no card is both a {first.noun} and a {inner.noun}")
    return replace(both, before=(first.noun, *inner.before))


def _joins_plurals(said: Phrase[Description]) -> bool:
    first, rest = said.parts["first"], said.parts["rest"]
    is_a_union = said.has_word("and") and not said.has_word("or")
    return not rest.first.follows_the and (
        not is_a_union or (first.last.ends_in_s and said.last.ends_in_s)
    )


@rule(
    "heads",
    "{first: head} (,|[,] or|[,] and|and / or) {rest: heads}",
    fits=_joins_plurals,
    cost=-0.05,
)
def _either(draft: Draft, first: Phrase[Description], rest: Phrase[Description]) -> Description:
    one, other = first(draft), rest(draft)
    if one.make or other.make or (one.whose and "card" in one.holders):
        raise Unreadable

    def tests(holder: str) -> tuple[Test, ...]:
        def of(own: Description, item: Expr) -> Expr:
            is_theirs = own.whose and holder == "player" and among(item, own.whose.items)
            own_tests = own.card_tests if holder == "card" else own.player_tests
            return all_of(is_theirs or None, *(test(item) for test in own_tests))

        return (
            lambda item: any_of(*(of(own, item) for own in (one, other) if holder in own.holders)),
        )

    has_homes = all(own.home for own in (one, other) if "card" in own.holders)
    nouns = ("opponent" if own.whose else own.noun for own in (one, other))
    return Description(
        noun=" or ".join(nouns),
        holders=one.holders | other.holders,
        card_tests=tests("card"),
        player_tests=tests("player"),
        nouns=one.nouns | other.nouns if has_homes else frozenset(),
        home=tuple(dict.fromkeys((*one.home, *other.home))) if has_homes else (),
        is_plural=other.is_plural,
        is_out_of_play=one.is_out_of_play or other.is_out_of_play,
    )


includes("heads", "head")
includes("kind", "token")


@rule("kind", "{heads}")
def _nouns(draft: Draft, heads: Phrase[Description]) -> Description:
    what = heads(draft)
    return replace(what, kind=what)


@rule("kind", "{adjective} [,] {kind}")
def _qualified(
    draft: Draft, adjective: Phrase[Description], kind: Phrase[Description]
) -> Description:
    return adjective(draft, kind(draft))


@rule("kind", "{adjective} ones")
def _ones(draft: Draft, said: Phrase[Description], adjective: Phrase[Description]) -> Description:
    """As in "a random one", of the last kind that was named."""
    last = next((own for own in draft.looking_back() if "card" in own.holders), UNKNOWN)
    if last is UNKNOWN or said.last.is_an_article or said.last.typed.isdecimal():
        raise Unreadable
    what = last.kind or Description()
    return adjective(draft, replace(what, is_plural=said.last.ends_in_s))


def _adjective(draft: Draft, what: Description, *, entry: Entry) -> Description:
    draft.need(entry.given("needs"))
    condition = entry.given("is") or "true"
    return what.having(lambda item: draft.written(condition, it=item), before=entry.says)


def _having_a_label(draft: Draft, what: Description, *, entry: Entry) -> Description:
    def test(card: Expr) -> Expr:
        return draft.value_of(card, mark_field(entry.name))

    return only_cards(what).having(test, after=f"with {entry.name.capitalize()}")


def only_cards(what: Description) -> Description:
    if "card" not in what.holders:
        raise Unreadable("only a card can be that")
    return replace(what, holders=CARDS, noun=what.noun.removesuffix(" or player"))


includes("adjective", "quality", "ability name")


@rule("adjective", "non {sort}")
@rule("quality", "not {sort: quality}")
def _opposite(
    draft: Draft, what: Description, said: Phrase[Description], sort: Phrase[Description]
) -> Description:
    other = sort(draft) if said.first.stem == "non" else sort(draft, Description(""))
    words = "non-" + other.kind_words().strip()
    return only_cards(what).having(
        lambda card: negation(all_of(*(test(card) for test in other.card_tests))), before=words
    )


@rule("adjective", "{one: quality} or {other: quality}")
def _one_or_the_other(
    draft: Draft, what: Description, one: Phrase[Description], other: Phrase[Description]
) -> Description:
    both = [own(draft, Description("")) for own in (one, other)]
    words = " or ".join(own.kind_words().strip() for own in both)
    return what.having(
        lambda item: any_of(*(own.card_tests[0](item) for own in both)), before=words
    )


@rule("adjective", "{tag: opposite tag}")
def _without_a_tag(draft: Draft, what: Description, tag: Phrase[str]) -> Description:
    test = _has_label(draft, tag(draft))
    return only_cards(what).having(lambda card: negation(test(card)), before=f"non-{tag(draft)}")


@rule("adjective", "friendly|allied|own")
def _friendly(draft: Draft, what: Description) -> Description:
    return replace(what, whose=draft.you)


@rule("adjective", "enemy|opposing")
def _enemy(draft: Draft, what: Description) -> Description:
    return replace(what, whose=rivals(draft))


@rule("adjective", "random")
def _random(draft: Draft, what: Description) -> Description:
    return replace(what, is_random=True)


@rule("adjective", "target", cost=-0.1)
def _target(draft: Draft, what: Description) -> Description:
    return replace(what, how=How.CHOSEN)


def just_picked(draft: Draft) -> Referent | None:
    """The cards or players that this sentence has picked out, if it has."""
    return next((own for own in reversed(draft.named) if own.picked_in == draft.sentence), None)


@rule("adjective", "other")
def other(draft: Draft, what: Description) -> Description:
    """Other than what this sentence has picked out, or else than this card or this player."""
    if what.holders == PLAYERS:
        last = next(
            (own for own in reversed(draft.named) if own.holders == PLAYERS and not own.is_plural),
            draft.you,
        )
        if last is draft.you:
            return replace(what, whose=rivals(draft))
        items = draft.recall(last).items
        return what.having(lambda item: outside(item, items), after=f"other than {last.again}")
    pool = next((own for own in draft.looking_back() if own.taken is not None), None)
    if pool and (what.among or not (what.home or what.whose)):
        return replace(what, among=rest_of(draft, pool))
    earlier = just_picked(draft)
    if earlier is None:
        return what.having(lambda item: outside(item, draft.this.items), before="other")
    could_be_this = not any(draft.never_passes(test) for test in what.card_tests)
    if could_be_this and what.whose in (None, draft.you):
        raise Unreadable(
            '"other" could be other than this card, or than the one just named', is_doubtful=True
        )
    items = draft.recall(earlier).items
    return what.having(lambda item: outside(item, items), after=f"other than {earlier.again}")


def rest_of(draft: Draft, pool: Referent) -> Referent:
    left_out = [*(draft.recall(pool).taken or ()), *pool.sought]
    items = draft.where(pool.items, lambda card: all_of(*(outside(card, own) for own in left_out)))
    return replace(
        pool,
        items=items,
        words="the rest",
        again="the rest",
        source=pool,
        sought=(),
        is_plural=True,
    )


def beside(draft: Draft, what: Description, middle: Referent) -> Description:
    if middle.original.is_gone or (middle.original is draft.this and draft.this_has_left):
        raise Unreadable(f"{middle.again} has no neighbors by then")
    draft.assumptions.append(Assumption("", reads="neighbors"))
    items = middle.original.items
    if not middle.one:
        items = draft.where(items, lambda item: is_a(Operator.IS_CARD, item))
    near = draft.over(ItemOperator.GATHER, items, lambda card: draft.value_of(card, "neighbors"))
    return replace(only_cards(what), is_placed=True).having(
        lambda card: among(card, near), after=f"next to {middle.again}"
    )


@rule("adjective", "adjacent|neighboring|neighbouring")
def _adjacent(draft: Draft, what: Description) -> Description:
    earlier = just_picked(draft)
    if not earlier and draft.fails(draft.lexicon.source.given("enters_play")):
        raise Unreadable("it does not say next to what")
    return beside(draft, what, draft.recall(earlier) if earlier else draft.this)


@rule("adjective", "different|differently named|unique")
def _different(draft: Draft, what: Description) -> Description:
    def narrow(cards: Expr) -> Expr:
        return draft.over(ItemOperator.UNIQUE, cards, lambda card: draft.value_of(card, "name"))

    return replace(only_cards(what), narrow=narrow, before=("differently named", *what.before))


@rule("adjective", "{number} [-] {unit}", fits=lambda said: not said.first.is_an_article)
def _of_a_number(
    draft: Draft, what: Description, number: Phrase[Amount], unit: Phrase[Numbers]
) -> Description:
    meant, amount = unit(draft), number(draft)

    def test(card: Expr) -> Expr:
        return related(numbers.of_an_item(draft, meant, card), Relation.EQUAL, amount.value)

    return only_cards(what).having(test, after=f"with {meant[0].says} {amount.words}")
