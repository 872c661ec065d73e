"""What happens in a game, as a text speaks of it: to wait for it, or to look back on it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce

from cardgen.base.findings import unknown
from cardgen.play.language.building import lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.effects import event_kind
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar.blocks import KEPT
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.kinds import only_cards
from cardgen.play.language.grammar.english.qualifiers import limit_of
from cardgen.play.language.grammar.english.rules import from_the_lexicon, meanings, rule
from cardgen.play.language.grammar.formulas import all_of, same
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry, implied_entry
from cardgen.play.language.grammar.meanings import (
    CARDS,
    EITHER,
    Amount,
    Condition,
    Description,
    How,
    Referent,
    Want,
)
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.patterns import Alternatives, Pattern, Slot, either
from cardgen.play.language.grammar.routines import filled, roles_in, roles_of
from cardgen.play.language.grammar.selecting import Candidates, matches, narrowed, words_for
from cardgen.play.language.grammar.wordings import loose_pattern
from cardgen.play.language.playable import Assumption
from cardgen.play.language.tree.definitions import EVENTS
from cardgen.play.language.tree.expressions import THIS, Operation
from cardgen.play.language.tree.kinds import ANYTHING, NUMBER, list_of
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.text.english import past_of, singular_of, verbs_for

_VERB = re.compile(r"^(\{[^{}]*\}) (\w+)")


@dataclass(frozen=True)
class Happening:
    """An event, and what is said of its values. Some wordings go only with "when", or "after"."""

    entry: Entry
    names: tuple[str, ...]
    slots: Mapping[str, Phrase[Description] | Description]
    conjunction: str = ""

    def about(self, card: Description) -> "Happening":
        return replace(self, slots={**self.slots, "card": card})


def _happening(
    draft: Draft,
    *,
    entry: Entry,
    names: tuple[str, ...],
    conjunction: str,
    **slots: Phrase[Description],
) -> Happening:
    draft.need(entry.given("needs"))
    draft.assumptions.append(
        Assumption("with these cards, what it waits for never happens", events=names)
    )
    return Happening(entry, names, slots, conjunction)


def _in_any_tense(pattern: Pattern) -> Pattern:
    """Its first word is taken to be the verb."""
    for at, part in enumerate(pattern):
        if isinstance(part, Alternatives):
            return (*pattern[:at], either(*map(_in_any_tense, part.ways)), *pattern[at + 1 :])
        if part == "is":
            return (*pattern[:at], either(("is",), ("has", "been")), *pattern[at + 1 :])
        if isinstance(part, str):
            ways = dict.fromkeys([(part,), (past_of(part),), ("has", past_of(part))])
            return (*pattern[:at], either(*ways), *pattern[at + 1 :])
    return pattern


def _entries(language: Language) -> list[Entry]:
    """An event that the lexicon does not mention is spoken of by its name."""
    own = language.lexicon.events
    taken = {name for entry in own.values() for name in entry.options["when"] or (entry.name,)}
    found = [entry for entry in own.values() if entry.options["says"]]
    for name, shape in language.scope.source.events.items():
        if name not in (*taken, *EVENTS):
            words = name.replace("_", " ")
            subject, card = ("{card}", " {card}") if "card" in shape else ("{player}", "")
            active = [f"{{player}} {verb}s{card}" for verb in verbs_for(words)]
            also = (f"{subject} {words}", *active)
            found.append(implied_entry("events", name, says=f"{subject} is {words}", also=also))
    return found


@from_the_lexicon
def _events(language: Language) -> None:
    shapes = language.scope.source.events
    for entry in _entries(language):
        asked = entry.options["when"] or (entry.name,)
        with language.reporting(entry):
            if not (names := tuple(name for name in asked if name in shapes)):
                raise unknown(
                    "event",
                    asked[0],
                    shapes,
                    "undefined-name",
                    f'no step has "announce: {asked[0]}"',
                )
            for wording in entry.wordings:
                _add(language, entry, names, wording)
            if implied := entry.options["implied"]:
                pattern = loose_pattern(
                    implied, language.labels.vocabulary, lambda name: Slot(name, "unowned selector")
                )
                language.add(
                    "implied",
                    pattern,
                    partial(_happening, entry=entry, names=names, conjunction=""),
                )


def _add(language: Language, entry: Entry, names: tuple[str, ...], wording: str) -> None:
    shape = language.scope.source.events[names[0]]

    def slot_for(text: str) -> Slot:
        if (name := text.partition(":")[0].strip()) not in shape:
            raise unknown("value", name, shape, "undefined-name")
        return Slot(name, "selector")

    pattern = loose_pattern(wording, language.labels.vocabulary, slot_for)
    conjunction = str(pattern[0]) if pattern[:1] in (("when",), ("after",)) else ""
    pattern = _in_any_tense(pattern[bool(conjunction) :])
    build = partial(_happening, entry=entry, names=names, conjunction=conjunction)
    # An attack is heard only as it reaches each player, so any other reading comes first.
    is_an_attack = bool(language.lexicon.attacks and language.lexicon.attacks["event"] in names)
    language.add("event", pattern, build, cost=is_an_attack, word_cost=-0.01)
    card = Slot("card", "selector")
    if len(pattern) > 1 and conjunction != "after" and card in (pattern[0], pattern[-1]):
        rest = tuple(part for part in pattern if part != card)
        language.add("relative", rest, build)
        if len(rest) > 1 and isinstance(rest[0], Alternatives) and ("is",) in rest[0].ways:
            language.add("relative", rest[1:], build, cost=0.1)


def _described(draft: Draft, happening: Happening, name: str) -> Description:
    slot = happening.slots[name]
    what = slot if isinstance(slot, Description) else slot(draft)
    role = next((own for own in roles_of(happening.entry) if own.name == name), None)
    if not role or role.noun == name:
        return what
    kind: Description = draft.language.phrase("kind", role.noun)(draft)
    if not what.same_as:
        return narrowed(what, Want(kind, is_anywhere=True))
    named = what.same_as(EITHER)
    if not named.holders & kind.holders or (
        named is draft.this and any(map(draft.never_passes, kind.card_tests))
    ):
        raise Unreadable(f"that never happens to {named.again}")
    return what


def _is_this(draft: Draft, what: Description) -> bool:
    return bool(what.same_as and not what.joined and what.same_as(EITHER) is draft.this)


def test_of(draft: Draft, happening: Happening, event: Expr, *, is_awaited: bool) -> Condition:
    """Whether an event is such a one. If it `is_awaited`, its values are the last things named."""
    entry, tests, words = happening.entry, [], {}
    for name in happening.slots:
        what, value = _described(draft, happening, name), draft.value_of(event, name)
        is_one = (
            what.same_as
            or what.how is How.UNSAID
            or (what.how is How.CHOSEN and what.count == Amount.of(1))
        )
        if is_awaited and not (is_one or (what.how is How.ALL and not what.is_plural)):
            raise Unreadable("it can wait only for one at a time")
        tests.append(matches(draft, what, value))
        if _is_this(draft, what):
            draft.named += [draft.this] * is_awaited
            draft.is_about_this |= is_awaited and name == "card"
        elif (
            name == "card"
            and is_awaited
            and entry.options["others_only"]
            and not what.joined
            and not what.same_as
        ):
            tests.append(negation(same(value, THIS)))
        words[name] = _words(draft, what)
        if is_awaited and not what.same_as:
            _name(draft, what, value)
    conditions = map(entry.given, ("if", "heard_if") if is_awaited else ("if",))
    tests += (draft.written(own, event=event) for own in conditions if own)
    if is_awaited and event.kind.holds.get("amount") == NUMBER:
        draft.last_amount = Amount(draft.value_of(event, "amount"), "that amount")
    needed = roles_in(entry.says.partition("[")[0])
    usual = {role.name: "anyone" if role.name == "player" else "anything" for role in needed}
    says = entry.says.removeprefix("when ").removeprefix("after ")
    if not is_awaited:
        says = _VERB.sub(
            lambda found: (
                f"{found[1]} has {'been' if found[2] == 'is' else past_of(singular_of(found[2]))}"
            ),
            says,
            1,
        )
    said = filled(says, usual | words)
    by = f" (by {words['player']})" if "player" in words and "{player" not in entry.says else ""
    return Condition(all_of(*tests), _agreeing(said) + by)


def _agreeing(words: str) -> str:
    who, _, after = words.partition(" ")
    if who != "you":
        return words
    verb, _, rest = after.partition(" ")
    return " ".join(
        filter(None, (who, {"is": "are", "has": "have"}.get(verb, singular_of(verb)), rest))
    )


def _words(draft: Draft, what: Description) -> str:
    own = (
        what.same_as(EITHER).again
        if what.same_as
        else words_for(draft, Candidates(THIS, what, what.place), How.CHOSEN, "1", is_there=True)
    )
    return f"{own} or {_words(draft, what.joined[1](draft))}" if what.joined else own


def _name(draft: Draft, what: Description, value: Expr) -> None:
    holders = what.holders if value.kind == ANYTHING else frozenset([value.kind.name])
    kept = draft.variable(list_of(value.kind), KEPT)
    again = what.called_again(False)
    draft.emit(keeping := list[object]())

    def keep() -> None:
        keeping[:] = [draft.assign(kept, lists.list_with(value))]

    draft.mention(
        Referent(kept, holders, again, again, noun=what.noun, kind=what.kind, when_recalled=keep)
    )


def past_events(draft: Draft, happening: Happening, is_whole_game: bool) -> tuple[Expr, str]:
    """The list of them, and the words for one."""
    shapes, words = draft.scope.source.events, []
    if happening.conjunction == "after":
        raise Unreadable

    def of_a_name(name: str) -> Expr:
        kind = list_of(event_kind(name, shapes[name]))
        return draft.where(
            Operation(kind, Operator.HAPPENED, (constant(name), constant(is_whole_game))), test
        )

    def test(event: Expr) -> Expr:
        found = test_of(draft, happening, event, is_awaited=False)
        words.append(found.words)
        return found.test

    first, *others = map(of_a_name, happening.names)
    every = reduce(
        lambda one, other: Operation(first.kind, Operator.CONCATENATE, (one, other)), others, first
    )
    return every, words[0]


meanings("span", {"[so far|earlier] this turn": False, "this game": True})


def _span_words(is_whole_game: bool) -> str:
    return "this game" if is_whole_game else "this turn"


@rule("qualifier", "[that] {relative} {span}")
def _that_happened(
    draft: Draft, what: Description, relative: Phrase[Happening], span: Phrase[bool]
) -> Description:
    happening = relative(draft)
    events, words = past_events(draft, happening.about(Description(own_words="them")), span(draft))
    cards = draft.over(ItemOperator.MAP, events, lambda event: draft.value_of(event, "card"))
    if span.first.stem == "earlier":
        cards = draft.where(cards, lambda card: negation(same(card, THIS)))
    past = Referent(cards, CARDS, "", "", is_plural=True)
    return replace(
        only_cards(what),
        among=past,
        is_placed=True,
        after=(*what.after, f"({words.replace('them', 'it')}, {_span_words(span(draft))})"),
    )


@rule("fact", "{event} {span}")
def _has_happened(draft: Draft, event: Phrase[Happening], span: Phrase[bool]) -> Condition:
    happening = event(draft)
    card = happening.slots.get("card")
    limit = limit_of(card(draft) if isinstance(card, Phrase) else Description())
    events, words = past_events(draft, happening, span(draft))
    often = {"exactly 0": "not once", "at least 1": ""}.get(limit.words, f"{limit.words} times")
    return Condition(
        limit.holds(lists.length(events)),
        " ".join(f"{words} {often} {_span_words(span(draft))}".split()),
    )


@rule("countable", "time {event} {span}")
def _times_it_happened(draft: Draft, event: Phrase[Happening], span: Phrase[bool]) -> Amount:
    events, words = past_events(draft, event(draft), span(draft))
    return Amount(
        lists.length(events), f"the number of times that {words} {_span_words(span(draft))}"
    )
