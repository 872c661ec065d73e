"""Whole abilities: triggers, abilities with a cost, and what lasts. Each gives a card's effects."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardgen.model.vocabulary import Effect
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.blocks import KEPT, variables_in
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.bonuses import Bonuses
from cardgen.play.language.grammar.english.cues import Cue, listening
from cardgen.play.language.grammar.english.delays import (
    about_the_awaited,
    await_cue,
    awaited_in,
    awaits,
)
from cardgen.play.language.grammar.english.gains import pay
from cardgen.play.language.grammar.english.joining import capitalized, under
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, rule
from cardgen.play.language.grammar.english.statics import Static
from cardgen.play.language.grammar.finishing import built, finished_steps
from cardgen.play.language.grammar.formulas import YES, all_of, among, same
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lasting import boundary, linger
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import Condition, Duration
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.playable import Assumption, Deed, PlayableCard
from cardgen.play.language.tree.definitions import Activated, Proviso, Trigger
from cardgen.play.language.tree.expressions import SUBJECT_SLOT, THIS, Variable
from cardgen.play.language.tree.kinds import CARD
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.steps import UseAbility
from cardgen.source.nodes import Mapping, text_of

# What a label is, by the first word of what it means.
_MEANT = {"while": "while", **dict.fromkeys(("when", "whenever", "at", "after"), "cue")}


def with_the_rest(draft: Draft, first: str) -> str:
    """The sentences that follow in its paragraph are a part of it."""
    return ". ".join(filter(None, [first, *map(capitalized, draft.go_on(False))]))


def _must_last(draft: Draft) -> None:
    conditions = map(draft.lexicon.source.given, ("enters_play", "is_played"))
    if any(map(draft.fails, conditions)) or not draft.scope.names.zones_in_play:
        raise Unreadable("this card does not stay in play")


def _triggered(
    draft: Draft, cue: Cue, body: Callable[[], str], guard: Entry | None = None
) -> list[Effect]:
    if cue.duration:
        raise Unreadable
    if guard:
        draft.works_from = frozenset([guard.options["from"]])
    with listening(draft, cue) as found:
        tests = [found.test]
        if guard:
            tests += (draft.written(own) for own in [guard.given("if")] if own)
            draft.run(guard, "does", {})
        words, is_about_this = with_the_rest(draft, body()), draft.is_about_this
        draft.run(cue.entry, "then", {})
    zones = draft.works_from or draft.scope.names.zones_in_play
    if not (is_about_this or draft.works_from):
        _must_last(draft)
        if cue.entry and draft.fails(cue.entry.given("for")):
            raise Unreadable("this card does not stay in play until then")
    if not is_about_this and "card" in draft.scope.source.events[cue.events[0]]:
        # A trigger hears of its own card wherever that lies.
        place = locating.zones_named(draft, (*sorted(zones),))
        tests.append(among(THIS, locating.cards_in(draft, place)))
    test, steps = all_of(*tests), finished_steps(draft, draft.root)
    proviso = None if test is YES else Proviso(draft.span, test)
    is_a_reaction = bool(draft.works_from and not guard)
    where = (
        f"from your {' or '.join(sorted(zones)).replace('_', ' ')}, " if draft.works_from else ""
    )
    lead = f"{guard.says}: " if guard else where
    draft.deeds.append(Deed(f"when {cue.events[0]}"))
    effects = [
        Trigger(draft.span, (), proviso, event, frozenset(zones), is_a_reaction, None, steps, True)
        for event in cue.events
    ]
    first, *others = (built(draft, effect, f"{lead}{found.words}, {words}") for effect in effects)
    return [first, *(replace(own, text="") for own in others)]


@rule("ability", "{cue} [,|:|-] {series}")
def _trigger(draft: Draft, cue: Phrase[Cue], series: Phrase[str]) -> list[Effect]:
    return _triggered(draft, cue(draft), partial(series, draft))


@rule(
    "ability",
    "if {condition} {cue} , {series}",
    fits=lambda said: said.parts["cue"].first.stem == "at",
)
def _trigger_after_its_condition(
    draft: Draft, condition: Phrase[Condition], cue: Phrase[Cue], series: Phrase[str]
) -> list[Effect]:
    return _triggered(draft, cue(draft), lambda: under(draft, partial(condition, draft), series))


@rule("ability", "{label: guard} [:] {cue} [,|:] {series}")
def _guarded(
    draft: Draft, label: Phrase[Entry], cue: Phrase[Cue], series: Phrase[str]
) -> list[Effect]:
    return _triggered(draft, cue(draft), partial(series, draft), label(draft))


@rule("ability", "{run}", fits=awaits, cost=0.2)
def _implied(draft: Draft, run: Phrase[str]) -> list[Effect]:
    """As in "freeze any creature damaged by this"."""
    phrase = run.find("awaited")
    assert phrase
    return _triggered(draft, awaited_in(draft, phrase)[1], partial(about_the_awaited, draft, run))


@rule("ability", "{lasting}")
def _lasting(draft: Draft, lasting: Phrase[Static]) -> list[Effect]:
    static = lasting(draft)
    if static.duration:
        raise Unreadable
    if not static.holds_anywhere:
        _must_last(draft)
    return [built(draft, static.modifier(draft), static.words)]


includes("cost", "clause")
includes("costs", "cost")


@rule("cost", "{bonuses}", cost=0.5)
def _a_price(draft: Draft, bonuses: Phrase[Bonuses]) -> str:
    with draft.statement() as items, draft.in_a_clause(None) as clause:
        clause.items = items
        words = pay(draft, bonuses(draft))
    draft.finished.append(clause)
    return words


@rule("costs", "{cost} (,|and) {costs}")
def _prices(draft: Draft, cost: Phrase[str], costs: Phrase[str]) -> str:
    return f"{cost(draft)} and {costs(draft)}"


@rule(
    "ability", "[{once: once a turn} [,]] {costs} : {series}", "{once: once a turn} [,|:] {series}"
)
def _activated(
    draft: Draft,
    series: Phrase[str],
    costs: Phrase[str] | None = None,
    once: Phrase[bool] | None = None,
) -> list[Effect]:
    if not draft.language.rules.all_of(UseAbility):
        raise Unreadable("this ruleset has no step that uses an ability")
    _must_last(draft)
    draft.depth += 1
    price, paid = costs(draft) if costs else "", [*draft.finished]
    if any(own.needs is None or own.is_opaque for own in paid) or not all(
        own.spends for own in paid
    ):
        raise Unreadable("that is no cost")
    draft.begin_sentence(series)
    draft.previous = None
    words, is_once = with_the_rest(draft, series(draft)), bool(once or draft.is_once_a_turn)
    test = all_of(*(need for own in paid for need in own.needs or ()))
    if any(own.name == KEPT for own in variables_in([test])[0]):
        raise Unreadable("one part of its cost depends on another")
    ability = Activated(
        draft.span,
        (),
        None if test is YES else Proviso(draft.span, test),
        is_once,
        finished_steps(draft, draft.root),
    )
    draft.deeds.append(Deed("ability"))
    lead = " and ".join(filter(None, ["once a turn" * is_once, price]))
    return [built(draft, ability, f"{lead}: {words}")]


@rule("once a turn", "once (a|per|each) turn")
def _once_a_turn(draft: Draft) -> bool:
    return True


@rule("series", "(activate|use) [this [ability]] only once (a|per|each) turn")
def _only_once(draft: Draft) -> str:
    draft.has_looked_back = draft.is_once_a_turn = True
    if not draft.depth or draft.event:
        raise Unreadable("there is no ability with a cost before it")
    return ""


def _is_quoted(said: Phrase[object]) -> bool:
    around = (*said.sentence[said.start - 1 : said.start], *said.sentence[said.end : said.end + 1])
    return all(word.is_quoted for word in said.words) and not any(word.is_quoted for word in around)


def _for_another(draft: Draft, phrase: Phrase[object]) -> Draft:
    """What is printed on the card that is given an ability is not known."""
    inner = Draft(
        draft.language,
        PlayableCard(draft.card.card, {"labels": ()}, draft.card.id, is_unknown=True),
        draft.span,
    )
    inner.begin_sentence(phrase)
    inner.assumptions, inner.slots = draft.assumptions, draft.slots
    return inner


@rule("granted", "{cue} [,|:] {series}", fits=_is_quoted)
def _granted_trigger(
    draft: Draft, card: Expr, duration: Duration | None, cue: Phrase[Cue], series: Phrase[str]
) -> str:
    inner = _for_another(draft, series)
    found = cue(inner)
    if found.duration:
        raise Unreadable
    words = await_cue(
        inner,
        replace(found, duration=duration and duration._replace(words="")),
        partial(series, inner),
        host=card,
    )
    draft.emit(inner.root)
    draft.deeds += inner.deeds
    draft.is_built = True
    return capitalized(words)


@rule("granted", "{lasting}", fits=_is_quoted)
def _granted_static(
    draft: Draft, card: Expr, duration: Duration | None, lasting: Phrase[Static]
) -> str:
    inner = _for_another(draft, lasting)
    since, static = boundary(inner), lasting(inner)
    if static.duration:
        raise Unreadable
    if static.is_its_own:
        static.tests.append(same(Variable(CARD, SUBJECT_SLOT, "card"), THIS))
        static.adjustments = [replace(own, is_its_own=False) for own in static.adjustments]
    expiry = duration.expiry if duration else "never"
    linger(
        draft,
        since,
        lambda _: [static.modifier(inner)],
        [],
        expiry,
        static.words,
        host=card,
        is_the_hosts=True,
        is_theirs=True,
    )
    draft.deeds += inner.deeds
    draft.is_built = True
    return capitalized(static.words)


@rule("gift", "{ability}", fits=_is_quoted)
def _on_a_token(draft: Draft, token: PlayableCard, ability: Phrase[list[Effect]]) -> list[Effect]:
    inner = Draft(draft.language, token, draft.span)
    inner.begin_sentence(ability)
    inner.assumptions = draft.assumptions
    return ability(inner)


def _noted(draft: Draft, *, entry: Entry) -> Entry:
    draft.deeds.append(Deed(entry.name))
    draft.aims_at_others |= entry.options["aims_at_others"]
    if (
        isinstance(assumed := entry.given("assumes"), Mapping)
        and (test := assumed.given("if"))
        and (note := assumed.given("that"))
    ):
        is_not_so = negation(draft.written(test, it=draft.variable(CARD)))
        draft.assumptions.append(Assumption(text_of(note), test=is_not_so))
    return entry


def _label_for(draft: Draft, *, entry: Entry, category: str) -> object:
    """It is whichever of a trigger, a cost or a "while" its words make."""
    return draft.language.phrase(category, _noted(draft, entry=entry).options["means"])(draft)


def _label_if(draft: Draft, *, entry: Entry, run: Phrase[str]) -> str:
    condition: Phrase[Condition] = draft.language.phrase(
        "while", _noted(draft, entry=entry).options["means"]
    )
    return under(draft, partial(condition, draft), run)


@from_the_lexicon
def _labels(language: Language) -> None:
    for entry in language.lexicon.labels.values():
        means = entry.options["means"] or ""
        first = language.labels.vocabulary.stems(means)[:1]
        for wording in entry.wordings:
            with language.reporting(entry):
                if not means:
                    language.add("guard", wording, partial(_noted, entry=entry))
                elif means.casefold().startswith("if "):
                    language.add("deeds", f"{wording} : {{run}}", partial(_label_if, entry=entry))
                else:
                    category = _MEANT.get("".join(first), "cost")
                    language.add(
                        category,
                        wording,
                        partial(_label_for, entry=entry, category=category),
                        fits=_is_a_label,
                    )


def _is_a_label(said: Phrase[object]) -> bool:
    """ "Summon" is one only before a colon."""
    after = said.sentence[said.end : said.end + 1]
    return len(said.words) > 1 or bool(after and after[0].stem in (":", "-"))
