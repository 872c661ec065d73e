"""What a player may do or leave, and choices among options."""

from collections.abc import Sequence

from cardgen.play.language.building import cards, choices
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.blocks import KEPT, Items
from cardgen.play.language.grammar.draft import UNKNOWN, Draft, Outcome
from cardgen.play.language.grammar.english.amounts import ANYWHERE
from cardgen.play.language.grammar.english.clauses import said_of
from cardgen.play.language.grammar.english.joining import branch
from cardgen.play.language.grammar.english.rules import from_the_lexicon, rule
from cardgen.play.language.grammar.formulas import YES, all_of
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.meanings import (
    Amount,
    Description,
    Referent,
)
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.grammar.patterns import parse_pattern
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import ActionOffer, Repeat, StepList
from cardgen.text.english import number_word, singular_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def _player(draft: Draft) -> Referent:
    subject = draft.subject
    return (
        draft.recall(subject)
        if subject and subject.one and "player" in subject.holders
        else draft.you
    )


def _offered(draft: Draft, run: Phrase[str]) -> tuple[str, Items, Expr]:
    """Its words and steps, and whether its first clause can be done in full."""
    count = len(draft.finished)
    with branch(draft) as body:
        words = run(draft)
    first = draft.finished[count] if len(draft.finished) > count else None
    is_first = first and body and body[0] is first.items
    return words, body, all_of(*first.needs or ()) if first and is_first else YES


@rule("deeds", "[then|also] may {run: deeds}", "may has {run}")
def _may(draft: Draft, run: Phrase[str]) -> str:
    who, subject = _player(draft), draft.subject
    if subject and "card" in subject.holders:
        raise Unreadable
    lead = said_of(subject, "may") if who is not draft.you else "you may"
    # No verb after "may" has an s, whoever does it.
    draft.subject_took_s = None
    with draft.statement():
        _player(draft)
        words, body, can = _offered(draft, run)
        words, done = words.removeprefix(f"{who.again} "), draft.variable(NUMBER, KEPT)
        offer = ActionOffer(
            "accept",
            condition=None if can is YES else can,
            says=(_in_the_base_form(words, who, draft),),
        )
        body.insert(0, noting := list[Step]())

        def did() -> Expr:
            noting[:] = [draft.assign(done, YES)]
            return done

        draft.block(
            lambda steps: choices.choose_one(
                draft.scope, [(offer, steps)], chooser=who.one, may_pass=YES
            ),
            body,
        )
        draft.previous = Outcome(did)
    return f"{lead} {offer.says[0]}"


@rule("deeds", "{run: deeds} {excuse}")
def _or_shows_the_hand(draft: Draft, run: Phrase[str], excuse: Phrase[None]) -> str:
    """A player who cannot do it shows the hand, so that the others can see why."""
    with draft.statement():
        words, body, can = _offered(draft, run)
        if can is YES:
            raise Unreadable
        with draft.within() as otherwise, draft.in_a_clause(_player(draft)):
            hand = locating.cards_in(draft, locating.place_in(draft, "your hand"))
            draft.emit(cards.show(draft.scope, hand, draft.name("everyone")))
        draft.branch(can, body, otherwise)
        draft.previous = None
    return f"{words} (whoever cannot, reveals their hand)"


@from_the_lexicon
def _excuses(language: Language) -> None:
    pattern = "or reveal ([a|their|his] hand (with no|without) {kind}|[that] (they|he|she) can not)"
    within = parse_pattern(pattern, language.labels.vocabulary)
    language.grammar.add(("(", *within, ")"), Production("excuse", always(None)))


def _in_the_base_form(words: str, who: Referent, draft: Draft) -> str:
    verb, _, rest = words.partition(" ")
    return words if who is draft.you else f"{singular_of(verb)} {rest}".strip()


@rule("deeds", "may {first: clause} and / or {rest: deeds}")
def _may_do_either(draft: Draft, first: Phrase[str], rest: Phrase[str]) -> str:
    return f"{_may(draft, first)}, then {_may(draft, rest)}"


def choice_of(
    draft: Draft, options: Sequence[Phrase[str]], count: Amount, chooser: Referent | None = None
) -> str:
    """Several must be different, where that is said. They are done in the order of the card."""
    if len(options) > len(_ORDINALS) or not 0 < count.fixed < len(options):
        raise Unreadable
    if count.fixed > 1 and not draft.choices_differ:
        raise Unreadable("it does not say whether one may be chosen twice", is_doubtful=True)
    subject, took_s, was_an_option = draft.subject, draft.subject_took_s, draft.is_an_option
    with draft.statement():
        who = chooser or _player(draft)
        lead = "choose" if chooser or who is draft.you else said_of(subject, "choose")
        offers, bodies, said, before, draft.is_an_option = [], [], [], [*draft.named], True
        gone = [(own, own.is_gone, own.zones) for own in before]
        for ordinal, option in zip(_ORDINALS, options, strict=False):
            # What an earlier option has named again is still the last thing named.
            draft.named = [own for own in draft.named if own in before]
            draft.subject, draft.subject_took_s, draft.clauses = subject, took_s, 0
            for own, is_gone, zones in gone:
                own.is_gone, own.zones = is_gone, zones
            draft.has_only_keywords, draft.gave_for_good = True, False
            words, body, _ = _offered(draft, option)
            taken = draft.variable(NUMBER, "(taken)")
            if draft.choices_differ:
                draft.root[0].append(draft.declare(taken))
                body.insert(0, draft.assign(taken, YES))
            offers.append(
                ActionOffer(
                    f"{ordinal} option",
                    condition=negation(taken) if draft.choices_differ else None,
                    says=(words,),
                )
            )
            bodies.append(body)
            said.append(words)
        draft.named, draft.is_an_option, draft.previous = [*before, UNKNOWN], was_an_option, None

        def make(*steps: StepList) -> Step:
            step = choices.choose_one(
                draft.scope, list(zip(offers, steps, strict=True)), chooser=who.one
            )
            return step if count.fixed == 1 else Repeat(draft.span, count.value, None, (step,))

        draft.block(make, *bodies)
        draft.is_built = draft.has_a_choice = True
    draft.clauses += 1
    different = " (never the same twice)" if draft.choices_differ else ""
    lead = f"you {lead}" if chooser else lead
    return f"{lead} {number_word(count.fixed)}{different}: {'; or '.join(said)}"


def _listed(options: Phrase[str]) -> list[Phrase[str]]:
    rest = options.parts.get("rest")
    return [options.parts["first"], *(_listed(rest) if rest else ())]


def _ends_the_sentence(said: Phrase[str]) -> bool:
    return said.end == len(said.sentence) or (
        said.last.is_quoted and not said.sentence[said.end].is_quoted
    )


@rule("options", "{first: run} (; [or]|[,] or) {rest: options}", "{first: run}")
@rule("short options", "{first: clause} , [or] {rest: short options}", "{first: clause}", cost=-0.1)
def _options(draft: Draft, **parts: Phrase[str]) -> str:
    raise Unreadable


@rule(
    "deeds",
    "choose {count: number} [:|-|,] ({options}|{options: short options})",
    fits=_ends_the_sentence,
    cost=-0.5,
)
def _choose_one(draft: Draft, count: Phrase[Amount], options: Phrase[str]) -> str:
    if len(listed := _listed(options)) < 2 or any(own.find("either") for own in listed):
        raise Unreadable
    return choice_of(draft, listed, count(draft))


def _is_an_alternative(said: Phrase[str]) -> bool:
    """Only "OR" in capitals divides a sentence. A small "or" stands between two clauses."""
    word = next(own for own in said.sentence[said.parts["first"].end :] if own.stem == "or")
    is_whole = said.start == 0 or said.sentence[said.start - 1].stem == ":"
    return word.typed == "OR" and is_whole and _ends_the_sentence(said)


@rule(
    "deeds",
    "[either] {first: clause} [,] or {rest: clause} [[,] {whose: possessor} choice]",
    cost=0.3,
)
@rule("series", "{first: run} [,] or {rest: run}", fits=_is_an_alternative, cost=-0.3)
def _either(
    draft: Draft,
    said: Phrase[str],
    first: Phrase[str],
    rest: Phrase[str],
    whose: Phrase[Description] | None = None,
) -> str:
    is_part = said.production.category == "deeds" and draft.clauses and not said.has_word("either")
    joiner = said.sentence[said.start - 1].stem
    if is_part and (joiner == "," or (joiner == "and" and draft.subject is None)):
        raise Unreadable('"or" could be for the last part, or for both', is_doubtful=True)
    chooser = pick(draft, whose(draft), ANYWHERE) if whose else None
    return choice_of(
        draft, [first, rest], Amount.of(1), chooser if chooser is not _player(draft) else None
    )


@rule("series", "choices must be different", "you can not choose same (one|option) twice")
def _must_differ(draft: Draft) -> str:
    """It has been taken into account, before the choice was read."""
    draft.has_looked_back = True
    if not (draft.choices_differ and draft.has_a_choice):
        raise Unreadable("there is no choice before it")
    return ""
