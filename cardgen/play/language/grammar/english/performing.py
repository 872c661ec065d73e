"""One use of a verb: what it is done to, how much, and how often."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardgen.play.language.building import lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.names import CARDS as CARD_LIST
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.blocks import KEPT
from cardgen.play.language.grammar.draft import UNKNOWN, Draft, single
from cardgen.play.language.grammar.english.amounts import named_x, taken_amount
from cardgen.play.language.grammar.english.pronouns import exactly
from cardgen.play.language.grammar.formulas import all_of, outside, plus, same
from cardgen.play.language.grammar.lasting import undo_later
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import (
    CARDS,
    Amount,
    Description,
    How,
    Place,
    Referent,
    Want,
)
from cardgen.play.language.grammar.moving import done_to, send
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import choose, copy_of, pick
from cardgen.play.language.grammar.routines import AMOUNT, Role, filled, roles_of
from cardgen.play.language.grammar.selecting import BOX, candidates, with_article, words_for
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.tree.steps import Repeat
from cardgen.source.nodes import Mapping as MappingNode
from cardgen.source.nodes import text_of

Parts = Mapping[str, Phrase[Any]]


_ONE = Amount.of(1)


_COUNTED_ONE = re.compile(r"\b1 ((?:(?!of )\w+ )*?)(card|crystal|point|action)s\b")


def perform(draft: Draft, entry: Entry, what: Description) -> str:
    """A verb, with its first card or player."""
    if not (roles := roles_of(entry)):
        raise Unreadable(f'the verb "{entry.name}" takes no card')
    return VerbUse(draft, entry, {}, {roles[0].name: what}).words


def kind_of(draft: Draft, role: Role) -> Description:
    kind: Description = draft.language.phrase("kind", role.noun)(draft)
    return kind


class VerbUse:
    """One use of a verb. Its first role is filled once, and the others afresh for each of those."""

    def __init__(
        self, draft: Draft, entry: Entry, parts: Parts, given: Mapping[str, Description]
    ) -> None:
        draft.need(entry.given("needs"))
        self._draft, self._entry, self._parts, self._given = draft, entry, parts, given
        self._clause = clause = draft.clause
        self._roles = roles_of(entry)
        self._said: dict[str, str] = {}
        self._amount: Amount | None = None
        # The amount as it is written, and the words for how often it is done.
        self._fixed: Any = None
        self._repeats = ""
        self._times, clause.times = clause.times, None
        if entry.given("undo"):
            clause.lasted, clause.duration = clause.duration or draft.duration, None
        doer = clause.subject
        self._doer = (
            doer if doer and "card" in doer.holders and doer.original is not draft.this else None
        )
        draft.emit(before := list[Any]())
        if "split" in parts:
            self._split(parts["split"](draft))
        elif self._roles:
            self._with_objects()
        else:
            self._take_amount()
            self._only_if()
            draft.begin_doing()
            self._do({})
        self._afterwards(before)
        self.words = self._words()

    def _only_if(self) -> None:
        if condition := self._entry.given("if"):
            self._draft.guard(self._draft.written(condition))

    def _take_amount(self) -> None:
        if f"{{{AMOUNT}}}" not in self._entry.says:
            return
        draft = self._draft
        amount = taken_amount(draft, self._parts.get(AMOUNT))
        if isinstance(amount.fixed, float):
            raise Unreadable("the amount is no whole number")
        self._said[AMOUNT], value = named_x(draft, amount), amount.value
        if not self._doer and (formula := self._entry.given("plus")):
            value = plus(value, draft.noting_reads(draft.written(formula)))
        self._fixed = amount.fixed
        # A roll is made afresh for each.
        self._amount = amount._replace(value=value if self._clause.is_rolled else draft.keep(value))

    def _asked(self, role: Role) -> Description:
        """One that is left out is that of the clause before, or else the verb's default."""
        draft, key = self._draft, (self._entry.name, role.name)
        if role.name in self._given:
            return self._given[role.name]
        phrase = self._parts.get(role.name)
        if phrase is None and draft.replacing and draft.replacing.object and role is self._roles[0]:
            return exactly(draft.recall(draft.replacing.object))
        draft.has_looked_back |= phrase is None
        if phrase is None and (earlier := draft.objects.get(key)):
            if not draft.is_an_option:
                raise Unreadable("it could be the same one as before, or any", is_doubtful=True)
            phrase = earlier
        draft.objects[key] = phrase
        what: Description = (phrase or self._default(role))(draft)
        return what

    def _default(self, role: Role) -> Phrase[Description]:
        node = self._entry.given("default")
        if isinstance(node, MappingNode):
            node = node.given(role.name)
        elif role is not self._roles[0]:
            node = None
        if node is None:
            raise Unreadable(f"it does not say which {role.noun}")
        return self._draft.language.phrase("selector", text_of(node))

    def _want(self, role: Role, what: Description) -> Want:
        draft, entry, kind = self._draft, self._entry, kind_of(self._draft, role)
        if role.qualifier == "only" and not (what.nouns and what.nouns <= kind.nouns):
            raise Unreadable
        source, is_first = None, role is self._roles[0]
        if role.qualifier == "new":
            source = BOX
        elif is_first and entry.options["from"]:
            source = locating.place_in(draft, entry.options["from"])
            is_shared = not any(locating.is_per_player(draft, name) for name in source.names)
            if (
                is_shared
                and what.place
                and any(locating.is_per_player(draft, name) for name in what.place.names)
            ):
                raise Unreadable
        condition = entry.given("if") if is_first else None
        to = self._destination() if is_first else None

        def test(item: Expr) -> Expr:
            is_there = (
                to
                and what.same_as
                and not to.end
                and same(draft.value_of(item, "zone"), locating.zone_of(draft, to, draft.me))
            )
            return all_of(
                negation(is_there) if is_there else None,
                (condition and draft.written(condition, **{role.name: item})) or None,
            )

        words = entry.says.split()
        verb = (
            " ".join(words[: next(at for at, word in enumerate(words) if "{" in word)])
            if is_first and AMOUNT not in entry.says
            else ""
        )
        return Want(kind, source, test if condition or to else None, verb or "choose", role.name)

    def _destination(self) -> Place | None:
        words = self._entry.options["to"]
        return replace(locating.place_in(self._draft, words), whose=None) if words else None

    def _pick(self, role: Role, what: Description) -> Referent:
        draft, want = self._draft, self._want(role, what)
        if offers := self._entry.options["offers"]:
            found = candidates(draft, what, want)
            if what.how is not How.CHOSEN or what.count != _ONE or what.is_random or what.make:
                raise Unreadable
            few = draft.keep(lists.taken(Operator.PICK, found.items, constant(offers)))
            chosen = choose(draft, few, _ONE, want)
            items = (
                draft.keep(draft.over(ItemOperator.MAP, chosen, copy_of))
                if found.place is BOX
                else chosen
            )
            whom = draft.mention(
                Referent(items, CARDS, words_for(draft, found, How.CHOSEN, "1"), "that card")
            )
        else:
            whom = pick(draft, what, want)
        # A subject has been picked already, and is named here for the first time.
        named = what.same_as(want.kind.holders) if what.is_implied and what.same_as else whom
        self._said[role.name] = named.words
        if what.is_implied:
            named.words = named.again
        return whom

    def _with_objects(self) -> None:
        draft, first, amount = self._draft, self._roles[0], self._parts.get(AMOUNT)
        said = self._parts.get(first.name)
        is_early = said is None or (amount and amount.start < said.start and not self._clause.scale)
        if is_early:
            self._take_amount()
        what = self._asked(first)
        if self._is_one_by_one(what):
            self._one_by_one(first, what)
            return
        whom = self._clause.object = self._pick(first, what)
        if self._clause.is_random and self._clause.scale:
            raise Unreadable("it could be one random pick, or one for each", is_doubtful=True)
        measure = None if is_early else self._clause.equal_to or amount
        is_each_ones = whom.is_plural and measure and any(w.stem == "its" for w in measure.words)
        if not is_early and not is_each_ones:
            self._take_amount()
        draft.begin_doing()
        self._do_to(whom, bool(is_each_ones))

    def _is_one_by_one(self, what: Description) -> bool:
        """Only the top of a pile can be chosen at a time, and chance is asked afresh each time."""
        source = self._entry.options["from"] and locating.place_in(
            self._draft, self._entry.options["from"]
        )
        is_shared = (
            source
            and not (what.place or what.among)
            and not locating.is_per_player(self._draft, source.names[0])
        )
        is_several = what.how is How.CHOSEN and what.count is not None and what.count.fixed != 1
        return bool(is_shared and is_several) or bool(self._times and what.is_random)

    def _one_by_one(self, role: Role, what: Description) -> None:
        draft, is_repeated = self._draft, bool(self._times)
        count, self._times = self._times or what.count or _ONE, None
        if self._amount is None:
            self._take_amount()
        draft.begin_doing()
        with draft.within() as body:
            whom = self._pick(role, what if is_repeated else replace(what, count=_ONE))
            all_of_them = draft.variable(whom.items.kind, KEPT)
            draft.emit(draft.assign(all_of_them, lists.concatenation(all_of_them, whom.items)))
            self._do_to(whom, False)
        draft.block(lambda steps: Repeat(draft.span, count.value, None, steps), body)
        whom.items, whom.is_plural, whom.again = all_of_them, True, "those cards"
        self._clause.object, self._repeats = whom, f", {named_x(draft, count)} times"

    def _split(self, how: How) -> None:
        draft, role = self._draft, self._roles[0]
        self._take_amount()
        assert self._amount
        what, total, self._amount = self._asked(role), self._amount, _ONE
        if what.same_as or what.joined or what.how not in (How.ALL, How.UP_TO) or what.count:
            raise Unreadable
        draft.begin_doing()
        with draft.within() as body:
            self._do_to(
                self._pick(
                    role, replace(what, how=How.CHOSEN, count=_ONE, is_random=how is How.RANDOM)
                ),
                False,
            )
        draft.block(lambda steps: Repeat(draft.span, total.value, None, steps), body)
        draft.named.append(UNKNOWN)
        self._clause.target = None
        self._said[AMOUNT], self._repeats = "1", f", {self._said[AMOUNT]} times"

    def _do_to(self, whom: Referent, is_each_ones: bool) -> None:
        draft, (first, *others) = self._draft, self._roles
        if to := self._destination():
            whom = replace(whom, items=draft.keep(whom.items), source=whom.original)
            send(draft, whom, to)

        def do(item: Expr) -> None:
            values = {first.name: item}
            if is_each_ones:
                with draft.speaking_of(single(item, whom.holders, "each one")):
                    self._take_amount()
            self._with_others(others, values)

        draft.for_each(whom, do)
        done_to(draft, whom, self._entry.says.replace("{", " ").split()[0])
        named = whom.original
        named.is_gone |= bool(self._entry.options["removes"])
        if (
            (self._entry.options["from"] and not to)
            or first.qualifier == "new"
            or self._entry.given("undo")
        ):
            named.zones = None

    def _with_others(self, roles: list[Role], values: dict[str, Expr]) -> None:
        if not roles:
            self._do(values)
            return
        whom = self._pick(roles[0], self._asked(roles[0]))
        self._draft.for_each(
            whom, lambda item: self._with_others(roles[1:], {**values, roles[0].name: item})
        )

    def _do(self, values: dict[str, Expr]) -> None:
        draft, entry = self._draft, self._entry
        values = {**values, AMOUNT: self._amount.value} if self._amount else values
        with draft.within() as steps:
            if self._doer:
                cards = draft.recall(self._doer)
                if cards.holders != CARDS:
                    raise Unreadable
                draft.for_each(
                    cards, lambda card: draft.run(entry, "does", {**values, "this": card})
                )
            else:
                draft.run(entry, "does", values)
        if times := self._times:
            draft.block(lambda body: Repeat(draft.span, times.value, None, body), steps)
            self._repeats = f", {times.words} times"
        else:
            draft.emit(steps)
        if duration := self._clause.lasted:
            first = self._roles[0].name if self._roles else ""
            undo_later(
                draft,
                duration,
                lambda item: draft.run(entry, "undo", {**values, first: item}),
                values.get(first, draft.me),
                f"({entry.name})",
            )

    def _afterwards(self, before: list[Any]) -> None:
        draft, entry, clause = self._draft, self._entry, self._clause
        draft.does(entry.name, {AMOUNT: self._fixed}, entry.worth)
        clause.spends = entry.worth < 0 or bool(entry.options["to"] or entry.options["removes"])
        if draft.loop and draft.actor is draft.loop.player:
            draft.loop.verbs.add(entry.name)
        if self._amount and self._amount is not _ONE and not clause.is_rolled:
            draft.last_amount = self._amount
        if name := entry.options["into"]:
            self._name_newcomers(name, before)
        if clause.destination:
            if not (clause.object and entry.options["from"]) or entry.options["to"]:
                raise Unreadable
            destination, clause.destination = clause.destination, None
            where = send(draft, clause.object, destination(draft))
            self._repeats += f", putting {'them' if clause.object.is_plural else 'it'} {where}"

    def _name_newcomers(self, zone: str, before: list[Any]) -> None:
        """The steps that note them are added only if a later clause asks."""
        draft, cards = self._draft, self._draft.name(zone, self._draft.me)
        draft.emit(after := list[Any]())
        old, new = draft.variable(CARD_LIST, KEPT), draft.variable(CARD_LIST, KEPT)
        is_plural = self._fixed != 1
        again = "those cards" if is_plural else "that card"

        def note() -> None:
            before[:] = [draft.assign(old, cards)]
            after[:] = [draft.assign(new, draft.where(cards, lambda card: outside(card, old)))]

        drawn = Referent(
            new,
            CARDS,
            again,
            again,
            is_plural=is_plural,
            zones=frozenset([zone]),
            when_recalled=note,
        )
        done_to(draft, draft.mention(drawn), self._entry.says.split()[0])

    def _words(self) -> str:
        says = self._entry.says
        self._clause.is_said_in_full |= says.startswith("{")
        words = filled(says, self._said)
        if self._said.get(AMOUNT) == "1":
            words = _COUNTED_ONE.sub(lambda found: with_article(found[1] + found[2]), words)
        extra = [
            f" for {said}"
            for name, said in self._said.items()
            if f"{{{name}" not in says and said != "you"
        ]
        lasting = f" {self._clause.lasted.words}" if self._clause.lasted else ""
        return "".join((words, *extra, self._repeats, lasting))
