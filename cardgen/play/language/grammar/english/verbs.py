"""The verbs of the lexicon, as patterns. Their objects and amounts come from the grammar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.base.findings import Problem
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.performing import VerbUse, kind_of, perform
from cardgen.play.language.grammar.english.pronouns import exactly
from cardgen.play.language.grammar.english.rules import from_the_lexicon, meanings, rule
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import (
    Description,
    How,
)
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.grammar.patterns import Alternatives, Pattern, Slot, either, rewritten
from cardgen.play.language.grammar.routines import AMOUNT, roles_of
from cardgen.play.language.grammar.wordings import loose_pattern

meanings(
    "split",
    {
        "randomly (split|divided) (among|between)": How.RANDOM,
        "(split|divided) (randomly|at random) (among|between)": How.RANDOM,
        "(split|divided) [as you choose] (among|between)": How.CHOSEN,
    },
)


def with_other_amounts(row: Pattern) -> Pattern:
    """`{amount} damage to` may also be "damage equal to …", or "… damage split among"."""
    for at, part in enumerate(row):
        if isinstance(part, Slot) and part.category == "amount":
            unit = next(
                (own for own in range(at + 1, len(row)) if not isinstance(row[own], Alternatives)),
                at,
            )
            if isinstance(row[unit], str) and row[unit] not in ("to", "of"):
                between = row[at + 1 : unit + 1]
                unsaid = (
                    either((), ("1", "amount", "of"), ("1", "number", "of")),
                    *between,
                    either((), ("equal", "to", Slot(part.name, "value"))),
                )
                return (
                    *row[:at],
                    either((part, *between), unsaid),
                    *with_other_amounts(row[unit + 1 :]),
                )
    return row


def _with_splits(row: Pattern) -> Pattern:
    if len(row) > 1 and row[-2] == "to" and isinstance(row[-1], Slot):
        return (*row[:-2], either(("to",), (Slot("split", "split"),)), row[-1])
    return row


def verb_pattern(language: Language, entry: Entry, wording: str) -> Pattern:
    """Raises Problem."""

    def slot_for(text: str) -> Slot:
        name = text.partition(":")[0].strip()
        return Slot(name, "amount" if name == AMOUNT else "selector")

    pattern = rewritten(
        loose_pattern(wording, language.labels.vocabulary, slot_for), with_other_amounts
    )
    if not pattern:
        raise Problem("missing-field", "this wording has no words")
    return (
        rewritten(pattern, _with_splits)
        if f"{{{AMOUNT}}}" in wording and roles_of(entry)
        else pattern
    )


@from_the_lexicon
def _verbs(language: Language) -> None:
    for entry in language.lexicon.verbs.values():
        for wording in entry.wordings:
            with language.reporting(entry):
                _add(language, entry, wording)


def _add(language: Language, entry: Entry, wording: str) -> None:
    first, *rest = pattern = verb_pattern(language, entry, wording)
    roles, is_a_keyword = roles_of(entry), entry.options["keyword"]
    only = (role.noun for role in roles if role.qualifier == "only")
    needed = {stem for noun in only for stem in language.labels.vocabulary.stems(noun)}
    # A wording that starts with its card or player is said of the subject.
    subject = first.name if rest and isinstance(first, Slot) and first.name != AMOUNT else ""
    language.add(
        "predicate",
        pattern[1:] if subject else pattern,
        partial(_verb, entry=entry, subject=subject),
        is_loose=True,
        cost=-1 if is_a_keyword or needed else 0,
        word_cost=-0.01,
        is_a_keyword=is_a_keyword,
        fits=partial(_has_words, needed),
    )
    if len(rest) == 1 and isinstance(first, str) and roles and wording == entry.says:
        language.grammar.add((first,), Production("bare verb", always(partial(_on, entry))))


def _has_words(needed: set[str], said: Phrase[str]) -> bool:
    return not needed or needed <= {word.stem for word in said.words}


def _on(entry: Entry, draft: Draft, what: Description) -> str:
    return perform(draft, entry, what)


def _is_a_number(draft: Draft, phrase: Phrase[Any]) -> bool:
    """ "Gain 2 actions" is no way to gain cards, though "gain 2 action cards" is."""
    last = phrase.last.stem
    is_both = last in draft.lexicon.nouns and (last,) in draft.language.numbers
    return is_both and len(phrase.words) == 2 and not phrase.first.is_an_article


def _verb(
    draft: Draft, *, said: Phrase[str], entry: Entry, subject: str, **parts: Phrase[Any]
) -> str:
    clause, given = draft.clause, {}
    amount = parts.get(AMOUNT)
    has_no_noun = amount and amount.end == said.end and not entry.options["keyword"]
    # "Draw one" is then one of the cards that have been looked at.
    if has_no_noun and (
        said.last.is_an_article or any(own.taken is not None for own in draft.looking_back())
    ):
        raise Unreadable
    if said.first.stem == "gain" and any(_is_a_number(draft, own) for own in parts.values()):
        raise Unreadable
    doer = clause.subject
    if subject:
        role = next(own for own in roles_of(entry) if own.name == subject)
        takes_a_player = "player" in kind_of(draft, role).holders
        if doer or not entry.given("default") or role.noun != "player":
            whom = draft.recall(doer) if doer else draft.you if takes_a_player else draft.this
            given[subject] = replace(exactly(whom), is_implied=True)
        clause.subject, clause.is_said_in_full = None, True
    elif (
        doer
        and "card" in doer.holders
        and doer.original is not draft.this
        and not entry.options["by_a_card"]
    ):
        raise Unreadable(f"{doer.words} cannot do that")
    elif doer and entry.options["keyword"] and doer.original not in (draft.you, draft.this):
        raise Unreadable
    return VerbUse(draft, entry, parts, given).words


@rule(
    "predicate",
    "{first: bare verb} (and / or|and|then|, then) {second: bare verb} {what: selector}",
)
def _two_verbs(
    draft: Draft,
    said: Phrase[str],
    first: Phrase[Callable[..., str]],
    second: Phrase[Callable[..., str]],
    what: Phrase[Description],
) -> str:
    """With "and/or", each takes some. Otherwise both are done to the same."""
    is_each = said.has_word("or")
    if is_each and (what(draft).how is not How.UP_TO or what(draft).count):
        raise Unreadable
    one = first(draft)(draft, what(draft))
    done = draft.clause.object
    assert done
    other = second(draft)(draft, what(draft) if is_each else exactly(done.original))
    return f"{one}, then {other}"
