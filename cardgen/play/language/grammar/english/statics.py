"""What holds for as long as a card is in play, or for a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardgen.play.language.building import lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.names import HOLDERS
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating, numbers
from cardgen.play.language.grammar.blocks import Guard
from cardgen.play.language.grammar.draft import Draft, single
from cardgen.play.language.grammar.english import bonuses as giving
from cardgen.play.language.grammar.english import keywords
from cardgen.play.language.grammar.english.amounts import (
    number_called,
    with_unknowns,
)
from cardgen.play.language.grammar.english.bonuses import Bonus, Bonuses
from cardgen.play.language.grammar.english.conditions import opposite, so_many
from cardgen.play.language.grammar.english.cues import Cue, listening
from cardgen.play.language.grammar.english.delays import awaited_in
from cardgen.play.language.grammar.english.events import past_events
from cardgen.play.language.grammar.english.rules import includes, rule
from cardgen.play.language.grammar.english.tails import Tails
from cardgen.play.language.grammar.finishing import as_a_sentence
from cardgen.play.language.grammar.formulas import YES, all_of, among, any_of
from cardgen.play.language.grammar.lasting import boundary, linger
from cardgen.play.language.grammar.meanings import (
    EITHER,
    Amount,
    Condition,
    Description,
    Duration,
    How,
    Referent,
    Want,
)
from cardgen.play.language.grammar.numbers import Number, Numbers
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.selecting import (
    Candidates,
    matches,
    narrowed,
    usual_place,
    words_for,
)
from cardgen.play.language.tree.definitions import (
    Adjustment,
    CardEffect,
    Delayed,
    Modifier,
    Proviso,
)
from cardgen.play.language.tree.expressions import SUBJECT_SLOT, Variable
from cardgen.play.language.tree.nodes import Expr


@dataclass
class Static:
    """A modifier in the making. `ends_with` is what uses it up."""

    adjustments: list[Adjustment] = field(default_factory=list)
    tests: list[Expr] = field(default_factory=list)
    words: str = ""
    holder: str = "card"
    is_its_own: bool = False
    item: Expr = YES
    duration: Duration | None = None
    ends_with: Cue | None = None
    # Whether it is what a card is worth or costs, which holds wherever that lies.
    holds_anywhere: bool = False

    def subject(self, draft: Draft) -> Referent:
        return draft.this if self.is_its_own else single(self.item, frozenset([self.holder]), "it")

    def modifier(self, draft: Draft) -> Modifier:
        test = all_of(*self.tests)
        return Modifier(
            draft.span,
            (),
            None if test is YES else Proviso(draft.span, test),
            tuple(self.adjustments),
        )

    def adjust(self, draft: Draft, number: Number, value: Expr, *, is_added: bool = True) -> None:
        if not number.can_change or number.holder == "game" or number.entry.given("change"):
            raise Unreadable(f"{number.says} cannot be changed in that way")
        least = number.entry.options["least"] if is_added else None
        self.adjustments.append(
            Adjustment(self.holder, number.name, self.is_its_own, is_added, value, least)
        )


def about(
    draft: Draft, subject: Phrase[Description] | None, want: Want, zone: str | None = None
) -> Static:
    """One that applies to the subject, which is otherwise this card.

    It applies in the `zone`: with none, where such cards usually lie, and with "", anywhere.
    """
    static = Static()
    if subject and subject.find("awaited"):
        return _about_the_next(draft, subject)
    what = subject(draft) if subject else None
    named = what.same_as(EITHER) if what and what.same_as and not what.joined else None
    if what is None or named is draft.this:
        if "card" not in want.kind.holders or any(map(draft.never_passes, want.kind.card_tests)):
            raise Unreadable(f"this card is no {want.kind.noun}")
        return replace(static, is_its_own=True, words="this", item=draft.this.one or YES)
    if not (what.same_as or what.how is How.ALL or (what.name and what.how is How.UNSAID)):
        raise Unreadable
    what = what if what.same_as else narrowed(what, want)
    holders = named.holders & want.kind.holders if named else what.holders
    if len(holders) != 1:
        raise Unreadable("it cannot be for cards and players at once")
    static.holder = min(holders)
    static.item = Variable(HOLDERS[static.holder], SUBJECT_SLOT, static.holder)
    place = None
    if static.holder == "card" and not what.same_as and not what.place:
        if zone:
            whose = what.whose or locating.everyone(draft)
            place = replace(locating.zones_named(draft, (zone,)), whose=whose)
        elif zone is None:
            place = usual_place(draft, what)
    static.tests.append(matches(draft, what, static.item, place))
    static.words = (
        named.again
        if named
        else words_for(draft, Candidates(static.item, what, what.place), How.ALL, "")
    )
    return static


def _about_the_next(draft: Draft, subject: Phrase[Description]) -> Static:
    """As in "the next spell that you cast this turn"."""
    phrase = subject.find("awaited")
    if not phrase or "kind" not in phrase.parts:
        raise Unreadable
    happening, cue = awaited_in(draft, phrase)
    item = Variable(HOLDERS["card"], SUBJECT_SLOT, "card")
    player = happening.slots.get("player")
    whose = player(draft).same_as if isinstance(player, Phrase) else None
    if not whose:
        raise Unreadable
    owner, what = whose(frozenset(["player"])), phrase.parts["kind"](draft)
    is_unowned = negation(draft.value_of(item, "owner"))
    is_theirs = any_of(
        matches(draft, Description(whose=owner), item),
        all_of(is_unowned, among(draft.name("active"), owner.items)),
    )
    tests = [is_theirs, matches(draft, what, item)]
    if phrase.first.stem == "first":
        earlier, _ = past_events(draft, happening, False)
        tests += negation(lists.length(earlier)), among(draft.name("active"), owner.items)
    said = f"{owner.possessive} {phrase.first.stem} {what.kind_words()}"
    said += "" if cue.duration else " of each turn"
    return Static(
        [], tests, said, item=item, duration=cue.duration, ends_with=cue if cue.duration else None
    )


@rule("static", "[{subject: selector}] [each|also] {state} [{tails}]")
def _static(
    draft: Draft,
    state: Phrase[Static],
    subject: Phrase[Description] | None = None,
    tails: Phrase[Tails] | None = None,
) -> Static:
    own = tails(draft, Tails()) if tails else Tails()
    is_next_turn = own.delay and own.delay.production.name == "next_turn"
    if (
        own.times
        or own.until
        or own.is_instead
        or own.destination
        or (own.delay and not is_next_turn)
    ):
        raise Unreadable
    with draft.without_steps() as items, draft.in_a_clause(None) as clause:
        clause.scale, clause.equal_to = own.scale, own.equal_to
        static = state(draft, subject)
        if clause.scale or clause.equal_to or clause.destination or clause.is_rolled:
            raise Unreadable
    static.tests += (item.test for item in items if isinstance(item, Guard))
    static.duration = (
        static.duration
        or own.duration
        or (Duration("next_turn", "during the next turn") if is_next_turn else None)
    )
    static.words = with_unknowns(static.words, clause.unknowns)
    return static


def _amounts(draft: Draft, static: Static, bonuses: Bonuses) -> list[Amount | None]:
    with draft.speaking_of(static.subject(draft)):
        return giving.amounts_of(draft, bonuses, 1)


@rule("state", "(has|get|is) {bonuses}", cost=-0.1)
@rule("state", "{bonuses}", cost=0.2)
def _has(
    draft: Draft,
    subject: Phrase[Description] | None,
    said: Phrase[Static],
    bonuses: Phrase[Bonuses],
) -> Static:
    found = bonuses(draft)
    is_bare = said.start == bonuses.start
    if is_bare and not (
        draft.depth or (subject and found[0].keyword) or (found[0].sign and not subject)
    ):
        raise Unreadable
    if any(
        own.ability or own.duration or (own.meant and not own.sign) for own in found
    ) or _is_points(draft, found):
        raise Unreadable
    static = about(draft, subject, giving.wanted_for(draft, found))
    if (
        is_bare
        and not draft.depth
        and any(numbers.for_a("player", own.meant) for own in found)
        and found[0].meant[0].holder != "card"
    ):
        raise Unreadable
    amounts = _amounts(draft, static, found)
    for bonus, amount in zip(found, amounts, strict=True):
        _add(draft, static, bonus, amount)
    verb = "have" if static.words == "you" else "has"
    static.words += f" {verb} {giving.words_of(draft, found, amounts, static.holder)}"
    return static


def _add(draft: Draft, static: Static, bonus: Bonus, amount: Amount | None) -> None:
    if amount and (number := numbers.for_a(static.holder, bonus.meant)):
        static.adjust(draft, number, amount.value)
        draft.does(f"lasting {number.name}", {"amount": amount.fixed}, number.entry.worth)
    elif static.holder == "player" and (mark := bonus.mark(draft)):
        static.adjust(draft, mark, YES, is_added=False)
        draft.does(f"lasting {mark.name}")
    elif use := bonus.keyword:
        keywords.can_be_given(draft, use)
        value = YES if use.number is None else constant(use.number)
        static.adjustments.append(
            Adjustment("card", use.kind.name, static.is_its_own, use.number is not None, value)
        )


def points_of(draft: Draft) -> Number | None:
    return numbers.for_a("card", number_called(draft.language, "point"))


def _is_points(draft: Draft, bonuses: Bonuses) -> bool:
    return len(bonuses) == 1 and points_of(draft) in bonuses[0].meant


@rule(
    "static",
    "[{owner: possessor}|this] {first: unit} [and {second: unit}] "
    "is [always|each] equal to {value}",
)
def _is_equal_to(
    draft: Draft,
    first: Phrase[Numbers],
    value: Phrase[Amount],
    owner: Phrase[Description] | None = None,
    second: Phrase[Numbers] | None = None,
) -> Static:
    units: Sequence[Numbers] = [unit(draft) for unit in (first, second) if unit]
    static = about(
        draft,
        owner,
        giving.wanted_for(
            draft,
            tuple(Bonus(tuple(own for own in unit if own.holder == "card")) for unit in units),
        ),
    )
    with (
        draft.without_steps(),
        draft.in_a_clause(None),
        draft.speaking_of(static.subject(draft)),
    ):
        total = value(draft)
    for number in (numbers.for_a("card", unit) for unit in units):
        if not number:
            raise Unreadable
        static.adjust(draft, number, total.value, is_added=False)
        draft.does(f"lasting {number.name}")
    names = " and ".join(unit[0].says for unit in units)
    static.words = f"the {names} of {static.words} is always {total.words}"
    return static


@rule("while", "(while|as long as|so long as|if|unless) {condition}", "during your turn")
def _while(
    draft: Draft, said: Phrase[Condition], condition: Phrase[Condition] | None = None
) -> Condition:
    found: Condition = (condition or draft.language.phrase("condition", "it is your turn"))(draft)
    return opposite(found) if said.has_word("unless") else found


@rule("while", "(with|without) {what: selector}", cost=0.3)
def _with(draft: Draft, said: Phrase[Condition], what: Phrase[Description]) -> Condition:
    found = so_many(draft, replace(what(draft), whose=draft.you))
    return opposite(found) if said.has_word("without") else found


includes("lasting", "static")


@rule("lasting", "{static} [,] {condition: while}", "{condition: while} [,|:] {static}")
def _conditional(draft: Draft, static: Phrase[Static], condition: Phrase[Condition]) -> Static:
    draft.depth += 1
    with draft.without_steps() as items, draft.in_a_clause(None):
        early = condition(draft) if condition.start < static.start else None
        found = static(draft)
        with draft.speaking_of(found.subject(draft)):
            asked = early or condition(draft)
    draft.depth -= 1
    if found.duration and condition.has_word("if"):
        raise Unreadable
    return replace(
        found,
        tests=[*found.tests, *(own.test for own in items if isinstance(own, Guard)), asked.test],
        words=f"{found.words}, while {asked.words}",
    )


@rule(
    "lasting",
    "while this is in play , {rest: lasting}",
    "(at end of game|at game end) [,|:] {rest: lasting}",
    cost=-0.5,
)
def _as_usual(draft: Draft, said: Phrase[Static], rest: Phrase[Static]) -> Static:
    found = rest(draft)
    if said.first.stem == "at" and not found.holds_anywhere:
        raise Unreadable
    return found


@rule("deeds", "{lasting}", "{duration} [,] {lasting}", cost=1.2)
def _for_a_time(
    draft: Draft, lasting: Phrase[Static], duration: Phrase[Duration] | None = None
) -> str:
    """It holds for whatever fits from now on, and not only for what is there now."""
    with draft.statement():
        since, static = boundary(draft), lasting(draft)
        lasts = static.duration or (duration and duration(draft))
        if not lasts or static.is_its_own or (lasting.find("has") or lasting).has_word("get"):
            raise Unreadable
        effects: list[CardEffect] = [static.modifier(draft)]
        if cue := static.ends_with:
            with draft.within(), listening(draft, cue) as found:
                effects += (
                    Delayed(draft.span, (), Proviso(draft.span, found.test), event, True, ())
                    for event in cue.events
                )
            draft.named = draft.named[:-1]
        words = f"{lasts.words}, {static.words}" if lasts.words else static.words
        linger(draft, since, lambda _: effects, [], lasts.expiry, as_a_sentence(words))
    draft.previous = None
    draft.clauses += 1
    return words
