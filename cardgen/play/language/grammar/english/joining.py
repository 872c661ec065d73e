"""Clauses together: in order, under a condition, or for each of some cards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from cardgen.play.language.building.conversions import item_kind
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar.blocks import Items, afresh
from cardgen.play.language.grammar.draft import UNKNOWN, Draft, Outcome, single
from cardgen.play.language.grammar.english.amounts import ANYWHERE
from cardgen.play.language.grammar.english.conditions import opposite
from cardgen.play.language.grammar.english.rules import includes, rule
from cardgen.play.language.grammar.meanings import (
    Amount,
    Condition,
    Duration,
    How,
)
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.tree.steps import ForEach, Repeat, Taking

includes("deeds", "clause")
includes("series", "run")
includes("passage", "series")


def capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


@contextmanager
def branch(draft: Draft, items: Items | None = None) -> Iterator[Items]:
    """For steps that may not be done."""
    draft.depth += 1
    loop = draft.loop
    with draft.within(items) as body:
        yield body
    if draft.loop and draft.loop is not loop:
        draft.close_loop(loop)
    draft.depth -= 1


@rule("series", "{run} ; [and|then] {rest: series}")
@rule("series", "{run} , {rest: otherwise}")
@rule("passage", "{run: series} . {rest: passage}")
def _in_turn(draft: Draft, run: Phrase[str], rest: Phrase[str]) -> str:
    first = run(draft)
    draft.begin_sentence(rest)
    return f"{first}. {capitalized(rest(draft))}"


@rule("series", "then [,] {series}", cost=-0.1)
def _then(draft: Draft, series: Phrase[str]) -> str:
    draft.has_looked_back = True
    if draft.previous and draft.previous.clause and draft.previous.clause.lasted:
        raise Unreadable('"then" could mean at once, or when that ends', is_doubtful=True)
    return series(draft)


@rule("series", "{run} , where x is [equal to] {value}", "{run} where x is [equal to] {value}")
def _where_x_is(draft: Draft, run: Phrase[str], value: Phrase[Amount]) -> str:
    draft.x = value
    words = run(draft)
    if draft.x is value:
        raise Unreadable
    return words


def _starts_anew(said: Phrase[str]) -> bool:
    """ "+1 Card +2 Actions" and "Flying Haste" need nothing between them."""
    return said.parts["rest"].first.stem in "+-" or bool(said.parts["clause"].find("keyword"))


@rule("deeds", "{clause} (,|[,] and|[,] [and] then) {rest: run}")
@rule("deeds", "{clause} {rest: run}", fits=_starts_anew, cost=0.2)
def _and(draft: Draft, said: Phrase[str], clause: Phrase[str], rest: Phrase[str]) -> str:
    first = clause(draft)
    earlier, recalled = draft.previous and draft.previous.clause, len(draft.recalled)
    is_plain = said.has_word("and") and not (said.has_word(",") or said.has_word("then"))
    if (
        is_plain
        and rest.production.name == "the_same"
        and rest.parts["part"].production.name == "only_if"
    ):
        raise Unreadable("the condition could be for both parts, or for the last", is_doubtful=True)
    if earlier and earlier.target:
        # With nothing to aim at, the rest of the sentence is not done.
        with draft.statement():
            draft.recall(earlier.target)
            with draft.within() as body:
                second = rest(draft)
            draft.branch(earlier.target.items, body, [])
    else:
        second = rest(draft)
    later = draft.previous and draft.previous.clause
    is_scaled = later and later is not earlier and (later.factor or later.was_repeated)
    is_apart = any(own.original.origin and own.is_plural for own in draft.recalled[recalled:])
    if (
        is_plain
        and is_scaled
        and earlier
        and earlier.has_an_amount
        and not (earlier.factor or is_apart)
    ):
        raise Unreadable('"for each" could be for both parts, or for the last', is_doubtful=True)
    return f"{first}{', ' if draft.has_only_keywords else ', then '}{second}"


def under(draft: Draft, condition: Callable[[], Condition], run: Phrase[str]) -> str:
    if any(
        part.production.name == "instead"
        or (part.production.name == "clause" and part.has_word("instead"))
        for part in run.walk()
    ):
        return _instead(draft, condition, run)
    otherwise: Items = []
    with draft.statement(), draft.in_a_clause(None):
        found = condition()
        with branch(draft) as body:
            words = run(draft)
        draft.branch(found.test, body, otherwise)
        draft.previous = Outcome(draft.previous.did if draft.previous else None, otherwise)
    return f"if {found.words}, {words}"


def _instead(draft: Draft, condition: Callable[[], Condition], run: Phrase[str]) -> str:
    """What the last clause picked stays picked, if this one speaks of it."""
    draft.has_looked_back = True
    last = draft.previous
    if not (last and (clause := last.clause) and clause.doing is not None) or clause.is_opaque:
        raise Unreadable("it is not clear what this replaces")
    if draft.clauses_before > 1 and not draft.clauses:
        raise Unreadable(
            "it could replace the whole sentence before, or its last part", is_doubtful=True
        )
    recalled, draft.replacing = len(draft.recalled), clause
    with draft.within() as test, draft.in_a_clause(None):
        found = condition()
    with branch(draft) as body:
        words = run(draft)
    draft.replacing = None
    is_shared = clause.object and any(
        own.original is clause.object.original for own in draft.recalled[recalled:]
    )
    start = clause.doing if is_shared else 1
    usual, clause.items[start:] = clause.items[start:], []
    with draft.within(clause.items):
        draft.emit(test)
        draft.branch(found.test, body, usual)
    draft.previous = None
    return f"but if {found.words}, {words} instead"


@rule(
    "deeds",
    "[then|but] (if|unless) {condition} [,|:] [then] {run}",
    "[then] (if|unless) {condition} [,|:] {run: deeds}",
)
def _if(draft: Draft, said: Phrase[str], condition: Phrase[Condition], run: Phrase[str]) -> str:
    return under(draft, lambda: _asked(draft, said, condition), run)


def _asked(draft: Draft, said: Phrase[str], condition: Phrase[Condition]) -> Condition:
    return opposite(condition(draft)) if said.has_word("unless") else condition(draft)


@rule("deeds", "{clause} [,] (if|unless) {condition}")
def _only_if(
    draft: Draft, said: Phrase[str], clause: Phrase[str], condition: Phrase[Condition]
) -> str:
    """The condition may speak of what the clause picks, so it is tried after that."""
    if clause.find("instead") or not any(
        word.stem in ("it", "its", "that") for word in condition.words
    ):
        return under(draft, lambda: _asked(draft, said, condition), clause)
    draft.depth += 1
    words, last = clause(draft), draft.previous
    draft.depth -= 1
    if not (last and (own := last.clause) and own.doing is not None):
        raise Unreadable
    body, own.items[own.doing :] = own.items[own.doing :], []
    with draft.within(own.items), draft.in_a_clause(None):
        found = _asked(draft, said, condition)
        draft.branch(found.test, body, otherwise := list[object]())
    draft.previous = Outcome(None, otherwise, loop=last.loop)
    return f"{words}, if {found.words}"


includes("run", "otherwise")


@rule("otherwise", "(otherwise|else|if not) [,] {run}")
def _otherwise(draft: Draft, said: Phrase[str], run: Phrase[str]) -> str:
    draft.has_looked_back = True
    last = draft.previous
    if (
        (said.start and said.sentence[said.start - 1].stem not in ",;.")
        or not last
        or draft.clauses
    ):
        raise Unreadable
    if last.otherwise is None:
        if not last.did or last.clause:
            raise Unreadable('there is no "if" before it')
        did = last.did
        return under(draft, lambda: Condition(negation(did()), "that was not done"), run)
    with branch(draft, last.otherwise):
        words = run(draft)
    draft.previous = None
    return f"otherwise, {words}"


@rule("deeds", "{clause} [,] (to|for) {run: deeds}", cost=0.5)
def _in_order_to(draft: Draft, clause: Phrase[str], run: Phrase[str]) -> str:
    """As in "discard a card to draw two"."""
    first, last = clause(draft), draft.previous
    if not (last and last.did and last.clause and (last.clause.spends or clause.find("reveals"))):
        raise Unreadable
    did = last.did
    return f"{first}, and {under(draft, lambda: Condition(did(), 'that was done'), run)}"


@rule("deeds", "do this {times} [,|:] {run}")
def _several_times(draft: Draft, times: Phrase[Amount], run: Phrase[str]) -> str:
    count = times(draft)
    with draft.statement():
        with branch(draft) as body:
            words = run(draft)
        draft.block(
            lambda steps: Repeat(draft.span, count.value, None, afresh(steps, draft.span)), body
        )
        draft.named.append(UNKNOWN)
        draft.previous = None
    return f"{count.words} times: {words}"


@rule("deeds", "{duration} [,] {run}")
def _for_a_time(draft: Draft, duration: Phrase[Duration], run: Phrase[str]) -> str:
    draft.duration = duration(draft)
    words, draft.duration = run(draft), None
    return words


@rule("deeds", "(for each|for every) {countable} [,|:] {run}")
def _for_each(draft: Draft, countable: Phrase[Amount], run: Phrase[str]) -> str:
    """If they are cards or players, each in turn is "it"."""
    with draft.statement(), draft.in_a_clause(None):
        if countable.production.name == "count":
            what = countable.parts["what"](draft)
            whom = pick(draft, replace(what, how=How.ALL, is_plural=True), ANYWHERE)
            taken = what.among.original.taken if what.among else None
            item = draft.variable(item_kind(whom.items))
            each = replace(
                single(item, whom.holders, f"that {whom.noun}"), zones=whom.zones, origin=[]
            )
            with branch(draft, [each.origin]) as body, draft.speaking_of(each):
                words = run(draft)
            if taken and not each.is_gone:
                # They have only been counted, and are still among the rest.
                taken[:] = (own for own in taken if own is not whom.items)
            draft.block(
                lambda steps: ForEach(
                    draft.span, Taking(item, whom.items, None), afresh(steps, draft.span)
                ),
                body,
            )
            lead = f"for {whom.words}"
        else:
            count = countable(draft)
            with (
                branch(draft) as body,
                draft.speaking_of(draft.named[-1] if draft.named else draft.this),
            ):
                words = run(draft)
            draft.block(lambda steps: Repeat(draft.span, count.value, None, steps), body)
            lead = f"as many times as {count.words}"
        draft.previous = None
    return f"{lead}: {words}"
