"""One ability of a card, while its sentences are made into steps."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from cardgen.base.findings import Span
from cardgen.model.vocabulary import Effect
from cardgen.play.language.analysis.constants import Foresight, Values
from cardgen.play.language.building import lists
from cardgen.play.language.building.abilities import on_a_card
from cardgen.play.language.building.conversions import item_kind
from cardgen.play.language.building.lookup import attribute, named
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.grammar.blocks import KEPT, Block, Guard, Items, empty_value, is_empty
from cardgen.play.language.grammar.formulas import YES
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import (
    CARDS,
    PLAYERS,
    Amount,
    Description,
    Duration,
    Holders,
    Place,
    Referent,
    Test,
)
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.mistakes import Mistake
from cardgen.play.language.playable import Assumption, Deed, PlayableCard
from cardgen.play.language.reading.expressions import read
from cardgen.play.language.tree.expressions import (
    ME,
    SUBJECT_SLOT,
    THIS,
    Constant,
    Defined,
    FieldOf,
    Named,
    OverItems,
    Parameter,
    Variable,
)
from cardgen.play.language.tree.kinds import NUMBER, ValueKind, list_of
from cardgen.play.language.tree.nodes import Expr, Step, walk
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.tree.steps import (
    Argument,
    Assign,
    Binding,
    DoPhase,
    ForEach,
    If,
    Let,
    Taking,
)
from cardgen.play.language.words import Words
from cardgen.source.nodes import Node, Scalar


@dataclass
class Clause:
    """What is known of the clause in hand. Its predicate takes those of its tails that it can use.

    `items[:doing]` only pick what it is done to. `needs` are the tests of whether it can be done,
    or None if those cannot be tried beforehand.
    """

    items: Items = field(default_factory=lambda: [[]])
    doing: int | None = None
    needs: list[Expr] | None = field(default_factory=list)
    subject: Referent | None = None
    duration: Duration | None = None
    scale: Phrase[Amount] | None = None
    factor: Amount | None = None
    equal_to: Phrase[Amount] | None = None
    times: Amount | None = None
    destination: Phrase[Place] | None = None
    # The words of what X stands for.
    unknowns: list[str] = field(default_factory=list)
    object: Referent | None = None
    target: Referent | None = None
    lasted: Duration | None = None
    has_an_amount: bool = False
    is_random: bool = False
    is_rolled: bool = False
    is_repeated: bool = False
    is_a_loss: bool = False
    is_delayed: bool = False
    is_a_keyword: bool = False
    # Whether it is a declared effect, of which the grammar knows nothing more.
    is_opaque: bool = False
    was_repeated: bool = False
    # Whether its words name its subject.
    is_said_in_full: bool = False
    # Whether it uses something up, so that it cannot be done without end.
    spends: bool = False


@dataclass
class Outcome:
    """What a later clause may ask of the last. `did` gives the test of whether it was done."""

    did: Callable[[], Expr] | None = None
    otherwise: Items | None = None
    clause: Clause | None = None
    loop: "Loop | None" = None
    is_opaque: bool = False


@dataclass(eq=False)
class Loop:
    """The steps for each player who is a sentence's subject. `level` is where it stands."""

    player: Referent
    level: Items
    # For what is said of "each player": the list of them, their words, and steps that come first.
    players: Expr | None = None
    words: str = ""
    may_be_you: bool = True
    # Whether it lies within the loop before it.
    is_within: bool = False
    before: Items = field(default_factory=list)
    items: Items = field(default_factory=list)
    verbs: set[str] = field(default_factory=set)


class Draft:
    """`items` is the list that steps now go to, and `named` all that a pronoun could mean."""

    def __init__(self, language: Language, card: PlayableCard, span: Span) -> None:
        self.language, self.card, self.span = language, card, span
        self.lexicon = language.lexicon
        self.scope: Scope = on_a_card(language.scope.at(span))
        self.slots = count(-1, -1)
        self.root: Items = [[]]
        self.items = self.root
        self.you = single(ME, PLAYERS, "you")
        self.this = replace(single(THIS, CARDS, "this"), origin=self.root[0])
        self.named: list[Referent] = []
        # Each referent that a later word has gone back to.
        self.recalled: list[Referent] = []
        self.has_looked_back = False
        self.follows_unread = False
        self.follows_other_cards = False
        # Whether it is a lasting effect's, which has values and no steps.
        self.has_no_steps = False
        self.clause = Clause()
        self.previous: Outcome | None = None
        self.loop: Loop | None = None
        self.subject: Referent | None = None
        self.subject_took_s: bool | None = None
        self.sentence = 0
        self.words: Words = ()
        self.clauses = 0
        self.clauses_before = 0
        self.finished: list[Clause] = []
        self.choices_differ = False
        # Whether its paragraph stops something from happening.
        self.cancels = False
        self.is_once_a_turn = False
        self.has_a_choice = False
        # The sentences that are yet to come, each with whether it starts a paragraph.
        self.following: deque[tuple[Phrase[Any], bool]] = deque()
        # How deep the clause in hand is within conditions, choices and triggers.
        self.depth = 0
        self.duration: Duration | None = None
        self.replacing: Clause | None = None
        self.last_amount: Amount | Referent | None = None
        self.last_counted: tuple[Any, ...] = ()
        # What a bonus in the last option was given to, for "or +2 health".
        self.last_receiver: Phrase[Description] | None = None
        self.x: Phrase[Amount] | Amount | None = None
        self.is_an_option = False
        # By verb and slot, the words that last filled it.
        self.objects: dict[tuple[str, str], Phrase[Any] | None] = {}
        self.gave_for_good = False
        self.has_only_keywords = True
        self.aims_at_others = False
        self.counts_all_cards = False
        self.event: Expr | None = None
        self.works_from: frozenset[str] | None = None
        self.this_has_left = False
        self.is_about_this = False
        # What "the next card that you play" or the like stands for.
        self.awaited: Referent | None = None
        self.deeds: list[Deed] = []
        self.assumptions: list[Assumption] = []
        # Declared effects that need no steps to be built, and whether anything else has been done.
        self.declared: list[Effect] = []
        self.is_built = False

    @property
    def actor(self) -> Referent:
        """The player who does the clause in hand."""
        subject = self.clause.subject
        return self.recall(subject) if subject and subject.holders == PLAYERS else self.you

    @property
    def me(self) -> Expr:
        assert self.actor.one
        return self.actor.one

    def variable(self, kind: ValueKind, name: str = "") -> Variable:
        """Its slot is below 0, so it cannot be one that a constructor binds."""
        return Variable(kind, next(self.slots), name)

    def emit(self, *items: Any) -> None:
        self.items += items

    def keep(self, value: Expr, items: Items | None = None) -> Expr:
        """The value as it is now, or where those items stand."""
        if isinstance(value, Constant | Variable) or self.has_no_steps:
            return value
        kept = self.variable(list_of(value.kind.item) if value.kind.item else NUMBER, KEPT)
        (self.items if items is None else items).append(self.assign(kept, value))
        return kept

    def assign(self, variable: Variable, value: Expr) -> Step:
        if value.kind.item and not isinstance(value, OverItems):
            value = lists.rearranged(Operator.COPY, value)
        return Assign(self.span, value, variable, False)

    def declare(self, variable: Variable) -> Step:
        """For one that a loop must not start afresh."""
        return Let(self.span, (Binding(variable, empty_value(variable)),))

    @contextmanager
    def in_a_clause(self, subject: Referent | None) -> Iterator[Clause]:
        outer, self.clause = self.clause, Clause(subject=subject)
        yield self.clause
        self.clause = outer

    def guard(self, test: Expr) -> None:
        self.require(test)
        self.emit(Guard(test, self.span))

    def require(self, test: Expr) -> None:
        """The clause cannot be done in full unless this holds."""
        clause = self.clause
        if clause.needs is not None and self.items is clause.items and is_empty(clause.items):
            clause.needs.append(test)

    def begin_doing(self) -> None:
        if self.clause.doing is None:
            self.clause.doing = len(self.clause.items)

    @contextmanager
    def within(self, items: Items | None = None) -> Iterator[Items]:
        outer, self.items = self.items, [] if items is None else items
        yield self.items
        self.items = outer

    def block(self, make: Callable[..., Step], *bodies: Items) -> None:
        self.emit(Block(make, bodies))

    def branch(self, test: Expr, then: Items, otherwise: Items) -> None:
        self.block(lambda *steps: If(self.span, test, *steps), then, otherwise)

    def for_each(self, whom: Referent, do: Callable[[Expr], object]) -> None:
        if whom.one:
            do(whom.one)
            return
        item = self.variable(item_kind(whom.items))
        with self.within() as body:
            do(item)
        self.block(lambda steps: ForEach(self.span, Taking(item, whom.items, None), steps), body)

    def over(self, operator: ItemOperator, items: Expr, each: Test) -> Expr:
        item = self.variable(item_kind(items))
        value = each(item)
        if operator is ItemOperator.WHERE and value is YES:
            return items
        kinds = {
            ItemOperator.WHERE: list_of(item.kind),
            ItemOperator.UNIQUE: list_of(item.kind),
            ItemOperator.MAP: list_of(value.kind),
            ItemOperator.GATHER: list_of(value.kind.item or value.kind),
        }
        return OverItems(kinds.get(operator, NUMBER), operator, items, item, value)

    def where(self, items: Expr, test: Test) -> Expr:
        return self.over(ItemOperator.WHERE, items, test)

    def value_of(self, subject: Expr, name: str) -> Expr:
        return attribute(self.scope, subject, name)

    def name(self, name: str, me: Expr = ME) -> Expr:
        return named(self.scope.having({"me": me}), name)

    def written(self, node: Node | str, **values: Expr) -> Expr:
        """An expression from the lexicon, in which `me` is whoever does the clause."""
        given = Scalar(node, self.span) if isinstance(node, str) else node
        try:
            return read(given, self.scope.having({"me": self.me} | values))
        except Mistake:
            raise Unreadable from None

    def noting_reads(self, value: Expr) -> Expr:
        """So that no keyword in it is reported as idle."""
        names = (node.name for node in walk([value]) if isinstance(node, FieldOf))
        self.assumptions += (Assumption("", reads=name) for name in names)
        return value

    def run(self, entry: Entry | None, key: str, values: Mapping[str, Expr]) -> None:
        """Does steps from the lexicon, if it has any there. The values may hold `this`."""
        if phase := self.language.phases.get((entry, key)):
            arguments = tuple(Argument(name, values[name]) for name, _ in phase.given[1:])
            this = values.get("this", THIS)
            self.emit(DoPhase(self.span, arguments, self.me, this, None, phase))

    def need(self, condition: Node | None) -> None:
        """For a word that has a meaning only with some parameters."""
        if condition and self.language.parameters.truth(self.written(condition)) is False:
            raise Unreadable(f"it needs the setting {getattr(condition, 'text', '')}")

    def never_passes(self, test: Test) -> bool:
        """Whether what is printed on this card already fails a test."""
        foresight = Foresight(self.language.written(), self._printed)
        return foresight.truth(test(THIS)) is False

    def printed_value(self, formula: Node) -> Any:
        """That of an expression about `it`, for this card, if it is known before play."""
        foresight = Foresight(self.language.written(), self._printed)
        known = foresight.constant(self.written(formula, it=THIS))
        return known and known.value

    def fails(self, condition: Node | None) -> bool:
        return bool(condition and self.never_passes(lambda it: self.written(condition, it=it)))

    def _printed(self, value: Named) -> Values | Named:
        if isinstance(value, Parameter):
            return value
        if not (
            isinstance(value.subject, Variable) and value.subject.slot in (THIS.slot, SUBJECT_SLOT)
        ):
            return None
        if isinstance(value, Defined):
            return value
        if not isinstance(value, FieldOf) or self.card.is_unknown:
            return None
        is_a_keyword = (kind := self.language.effects.get(value.name)) and kind.is_a_keyword
        if is_a_keyword:
            return None if self.card.may_have_keywords else [0]
        printed = self.card.values.get(value.name)
        return None if printed is None else [printed]

    def does(self, kind: str, amounts: Mapping[str, Any] | None = None, worth: int = 0) -> None:
        fixed = {name: value for name, value in (amounts or {}).items() if value is not None}
        if self.actor is not self.you:
            kind, worth = f"others {kind}", -worth
        self.deeds.append(Deed(kind, fixed, worth))
        self.is_built = True

    def mention(self, referent: Referent) -> Referent:
        if referent.origin is None:
            referent.origin = []
            self.emit(referent.origin)
        self.named.append(referent)
        return referent

    def recall(self, referent: Referent) -> Referent:
        self.recalled.append(referent)
        if referent.when_recalled:
            referent.when_recalled()
        return referent

    @contextmanager
    def without_steps(self) -> Iterator[Items]:
        """Nothing but guards may then be among the items."""
        before, self.has_no_steps = self.has_no_steps, True
        with self.within() as items:
            yield items
        self.has_no_steps = before
        if not is_empty(items):
            raise Unreadable

    @contextmanager
    def speaking_of(self, referent: Referent) -> Iterator[None]:
        """It is the last thing named, and what is named meanwhile is then forgotten."""
        before = self.named
        self.named = [*before, referent]
        yield
        self.named = before

    def looking_back(self) -> Iterator[Referent]:
        """The last that was named comes first."""
        self.has_looked_back = True
        return reversed(self.named)

    @contextmanager
    def statement(self) -> Iterator[Items]:
        """Its steps join those of the players who are the subject, if they need any of theirs."""
        outer, loop, recalled, before = self.items, self.loop, len(self.recalled), {*self.named}
        with self.within([[]]) as own:
            yield own
        is_open = loop is not None and loop.level is outer
        is_inside = is_open and any(each.loop is loop for each in self.recalled[recalled:])
        (loop.items if loop and is_inside else outer).append(own)
        if self.loop is not loop and self.loop:
            self._end_loop(self.loop)
        self.loop = loop
        if loop and is_inside:
            for each in {*self.named} - before - {self.this}:
                each.loop = loop
            if self.previous:
                self.previous.loop = loop
        elif loop and is_open:
            self._end_loop(loop)

    def open_loop(self, loop: Loop) -> None:
        if self.loop and self.loop.level is loop.level and not loop.is_within:
            self._end_loop(self.loop)
        elif self.loop and self.loop.level is loop.level:
            for each in self.named:
                each.loop = loop if each.loop is self.loop else each.loop
        self.loop = loop
        self.named.append(loop.player)

    def close_loop(self, outer: Loop | None) -> None:
        if self.loop:
            self._end_loop(self.loop)
        self.loop = outer

    def _end_loop(self, loop: Loop) -> None:
        # A pronoun must not pass over these to something earlier.
        left = (own for own in self.named if own is not loop.player)
        self.named = [UNKNOWN if each.loop is loop else each for each in left]
        self.loop = None
        if self.subject is loop.player:
            self.subject = None

    def go_on(self, in_any_paragraph: bool) -> list[str]:
        """Takes in the sentences that follow, and gives their words."""
        words = []
        while self.following and (in_any_paragraph or not self.following[0][1]):
            phrase, _ = self.following.popleft()
            self.begin_sentence(phrase)
            words.append(phrase(self))
        return words

    def begin_sentence(self, phrase: Phrase[Any]) -> None:
        self.words = phrase.sentence
        self.sentence += 1
        self.clauses_before, self.clauses = self.clauses, 0
        self.subject = self.duration = self.x = None
        self.gave_for_good, self.has_only_keywords = False, True


def single(item: Expr, holders: Holders, words: str) -> Referent:
    return Referent(lists.list_with(item), holders, words, words, item)


# It stands for what has been named where the grammar cannot see it.
UNKNOWN = single(THIS, CARDS, "it")
