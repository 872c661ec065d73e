"""A clause: who does it, its predicate, and its tails. The subject carries on to the next."""

from functools import partial

from cardgen.play.language.building import effects
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import conditional
from cardgen.play.language.grammar.blocks import KEPT, Items, afresh
from cardgen.play.language.grammar.draft import UNKNOWN, Clause, Draft, Loop, Outcome, single
from cardgen.play.language.grammar.english.amounts import ANYWHERE, with_unknowns
from cardgen.play.language.grammar.english.rules import includes, rule
from cardgen.play.language.grammar.english.tails import Tails
from cardgen.play.language.grammar.formulas import YES, all_of, same
from cardgen.play.language.grammar.meanings import PLAYERS, Description, Referent
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.tree.expressions import ME, Variable
from cardgen.play.language.tree.kinds import NUMBER, PLAYER
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import AsEach, If, Repeat, StepList
from cardgen.play.language.words import Word
from cardgen.text.english import plural_of

# "Until" ends there, if what it waits for never comes.
_MOST_REPEATS = 30

includes("run", "deeds")


@rule(
    "run",
    "{subject: selector} [also|each] {deeds}",
    "(force|make|has) {subject: selector} [to] {deeds}",
)
def _with_a_subject(draft: Draft, subject: Phrase[Description], deeds: Phrase[str]) -> str:
    what = subject(draft)
    if what.is_a_bare_number or subject.find("so_many_of_them"):
        raise Unreadable
    if subject.find("you") and len(subject.words) == 1:
        draft.subject, draft.subject_took_s = draft.you, None
        return deeds(draft)
    with draft.statement(), draft.in_a_clause(None) as clause:
        clause.items = draft.items
        whom = pick(draft, what, ANYWHERE)
        is_a_new_loop = (
            whom.holders == PLAYERS
            and whom is not draft.you
            and not (draft.loop and whom is draft.loop.player)
        )
        if clause.destination:
            raise Unreadable
        loop = _loop_over(draft, whom) if is_a_new_loop else None
    if loop:
        loop.level, loop.player.loop, loop.is_within = draft.items, loop, draft.loop is not None
        draft.open_loop(loop)
        whom = loop.player
    draft.subject, draft.subject_took_s = whom, None
    return deeds(draft)


def _loop_over(draft: Draft, whom: Referent) -> Loop:
    item = draft.variable(PLAYER)
    is_several = whom.is_plural or whom.words.startswith("each")
    player = single(item, PLAYERS, whom.words)
    player.again = "that player" if is_several or whom.picked_in is not None else whom.again
    loop = Loop(player, [], draft.keep(whom.items), whom.words)
    loop.may_be_you = not ((whom.kind and whom.kind.whose) or "opponent" in whom.words)

    def make(steps: StepList) -> Step:
        assert loop.players
        steps = afresh(steps, draft.span)
        return AsEach(draft.span, loop.players, item, _as_an_attack(draft, loop, item, steps))

    draft.emit(loop.before)
    draft.block(make, loop.items)
    return loop


def _as_an_attack(draft: Draft, loop: Loop, player: Variable, steps: StepList) -> StepList:
    """Each other player may cancel what an attack makes them do."""
    attacks, labels = draft.lexicon.attacks, draft.language.labels
    if not attacks:
        return steps
    label = labels.spelling(attacks["label"] or "")
    is_labelled = label in draft.card.values["labels"]
    if not (is_labelled or (label not in labels.sorts and loop.verbs & {*attacks["verbs"]})):
        return steps
    scope = draft.scope.having({"me": player})
    event, _ = effects.new_event(scope, attacks["event"], {})
    attack = effects.announce(scope, event, {}, steps)
    return (If(draft.span, same(player, ME), steps, (attack,)),) if loop.may_be_you else (attack,)


def subject_of(draft: Draft, verb: Word) -> Referent | None:
    """In "your opponent discards and draw", the second verb is not theirs, for want of an s."""
    subject, took_s = draft.subject, draft.subject_took_s
    if subject is None and verb.ends_in_s:
        if draft.previous and draft.previous.is_opaque and draft.clauses:
            raise Unreadable("it is not clear who does that")
        return draft.this
    if subject and took_s and not verb.ends_in_s and verb.stem != "can":
        draft.subject = subject = None
    draft.subject_took_s = verb.ends_in_s
    return subject


def said_of(subject: Referent | None, words: str) -> str:
    """With its subject, unless that is "you". The subject is then known."""
    if subject is None or subject.words == "you":
        return words
    who, (verb, _, rest) = subject.words, words.partition(" ")
    subject.words = subject.again
    is_plural = subject.is_plural and not who.startswith("each")
    return f"{who} {verb if is_plural or verb == 'may' else plural_of(verb)} {rest}".strip()


@rule("clause", "[then|also|immediately|first|instead] {predicate} [{tails}]", cost=1)
def _clause(
    draft: Draft, said: Phrase[str], predicate: Phrase[str], tails: Phrase[Tails] | None = None
) -> str:
    own = tails(draft, Tails()) if tails else Tails()
    if (own.is_instead or said.has_word("instead")) and not draft.replacing:
        raise Unreadable("it is not clear what this replaces")
    subject = subject_of(draft, predicate.first)
    with draft.statement() as items, draft.in_a_clause(subject) as clause:
        clause.items, clause.scale, clause.equal_to = items, own.scale, own.equal_to
        clause.destination = own.destination
        clause.duration = own.duration or (draft.replacing.lasted if draft.replacing else None)
        clause.times, clause.is_repeated = own.times(draft) if own.times else None, bool(own.until)
        do = partial(_predicate, draft, clause, predicate, own)
        words = own.delay(draft, do) if own.delay else do()
        assert isinstance(words, str)
        draft.previous = Outcome(
            partial(_did, draft, clause), clause=clause, is_opaque=clause.is_opaque
        )
    draft.clauses += 1
    draft.finished.append(clause)
    draft.has_only_keywords &= clause.is_a_keyword
    return words


def _predicate(draft: Draft, clause: Clause, predicate: Phrase[str], tails: Tails) -> str:
    items, subject, recalled = draft.items, clause.subject, len(draft.recalled)
    words = predicate(draft)
    if (
        clause.duration
        or clause.equal_to
        or clause.destination
        or (draft.duration and not clause.lasted)
    ):
        raise Unreadable(
            "that cannot be done for a time" if clause.duration or draft.duration else ""
        )
    if (
        subject
        and subject.original is not draft.this
        and "card" in subject.holders
        and subject not in draft.recalled[recalled:]
    ):
        raise Unreadable(f"{subject.words} cannot do that")
    is_in_full = clause.is_said_in_full or (
        subject is draft.this and not (clause.object and clause.object.original is subject)
    )
    words = with_unknowns(words if is_in_full else said_of(subject, words), clause.unknowns)
    if clause.scale or clause.times or tails.until:
        words += _repeat(draft, clause, items, tails)
    return words


def _repeat(draft: Draft, clause: Clause, items: Items, tails: Tails) -> str:
    """What has no amount of its own is done that many times."""
    body, items[1:] = items[1:], []
    until = tails.until and tails.until(draft)
    count = clause.scale(draft) if clause.scale else clause.times
    if sum(map(bool, (until, clause.scale, clause.times))) > 1:
        raise Unreadable
    is_taking_away = clause.spends or (clause.object and clause.object.original.is_gone)
    if until and is_taking_away:
        raise Unreadable("it is not clear how many go at a time")
    most = count.value if count else constant(_MOST_REPEATS)
    draft.block(lambda steps: Repeat(draft.span, most, until.test if until else None, steps), body)
    clause.needs, clause.doing, clause.target, clause.was_repeated = None, 1, None, True
    if clause.object and clause.object.picked_in == draft.sentence:
        draft.named.append(UNKNOWN)
    if until:
        return f", until {until.words}"
    assert count
    return f", {count.words} times" if count.fixed else f", as many times as {count.words}"


def _did(draft: Draft, clause: Clause) -> Expr:
    """The step that finds it out is added only when it is asked for."""
    if clause.is_opaque:
        raise Unreadable("it is not known whether that was done")
    done = draft.variable(NUMBER, KEPT)
    clause.items[0].append(
        draft.assign(done, conditional(all_of(*clause.needs or ()), YES, constant(0)))
    )
    return done
