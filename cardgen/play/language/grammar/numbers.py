"""The counters and fields that a text can name: reading them and changing them."""

from dataclasses import dataclass, replace
from functools import partial

from cardgen.play.language.building import counters
from cardgen.play.language.building.conversions import as_number, constant
from cardgen.play.language.building.lookup import held
from cardgen.play.language.building.operations import conditional, is_a, on_numbers
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.formulas import at_least, minus, negative, same
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lasting import undo_later
from cardgen.play.language.grammar.lexicon import Entry, implied_entry
from cardgen.play.language.grammar.meanings import Amount, Description, Duration, Referent
from cardgen.play.language.grammar.parser import Unreadable
from cardgen.play.language.grammar.routines import holder_of
from cardgen.play.language.grammar.selecting import as_a
from cardgen.play.language.tree.definitions import NamedExpr
from cardgen.play.language.tree.expressions import ME, Constant
from cardgen.play.language.tree.kinds import ANYTHING, NUMBER
from cardgen.play.language.tree.nodes import Expr, Reference
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.tree.steps import Assign
from cardgen.text.english import COUNTED, plural_of, singular_of

_COUNTED = frozenset((*COUNTED.split(), "crystal", "pile", "type"))


@dataclass(frozen=True, eq=False)
class Number:
    """`holder` is card, player or game. One that `is_a_mark` is only true or false."""

    entry: Entry
    holder: str
    can_change: bool
    is_afresh_each_turn: bool = False
    is_a_mark: bool = False

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def says(self) -> str:
        return self.entry.says

    @property
    def plural(self) -> str:
        """Things such as coins are counted, and others such as life are not."""
        is_counted = self.says.rpartition(" ")[2] in _COUNTED
        return plural_of(self.says) if is_counted else self.says

    def unit_for(self, figure: str) -> str:
        if figure != "1":
            return self.plural
        before, _, last = self.says.rpartition(" ")
        return f"{before} {singular_of(last)}".strip()

    @property
    def whose(self) -> str:
        """A number of the game is spoken of as the player's."""
        return "card" if self.holder == "card" else "player"


# Those that one word may mean, in the order of the rules.
Numbers = tuple[Number, ...]


def numbers_of(language: Language) -> list[Number]:
    """Those of the lexicon, and then the counters and fields that it does not mention."""
    names, declared = language.scope.names, language.declaration.counters
    entries = dict(language.lexicon.numbers)
    own = [name for name, counter in declared.items() if not counter.options["if_used"]]
    fields = [
        name
        for name in names.fields
        if name not in (*language.effects, *language.lexicon.marks, "count", "blank", "id")
    ]
    for name in (*own, *(name for name in fields if names.kind_of_field(name) == NUMBER)):
        entries.setdefault(name, implied_entry("numbers", name))
    found = []
    for name, entry in entries.items():
        if not (holder := holder_of(entry, names)):
            continue
        counter = declared.get(name) if (holder, name) in names.counters else None
        start = counter and language.written()[Reference("start", name, holder)]
        if isinstance(start, NamedExpr) and start.value.kind != NUMBER:
            continue
        value = start.value if isinstance(start, NamedExpr) else None
        is_a_mark = isinstance(value, Constant) and isinstance(value.value, bool)
        # To change a field that the rules never read would do nothing.
        can_change = bool(counter) or (holder == "card" and name in language.rules.fields)
        resets = entry.options["lasts"] or (counter and counter.options["resets"])
        found.append(Number(entry, holder, can_change, resets == "turn", is_a_mark))
    return found


def for_a(holder: str, numbers: Numbers) -> Number | None:
    return next((own for own in numbers if own.whose == holder), None)


def bearers(draft: Draft, number: Number) -> Description:
    """The cards that have it."""
    nouns = number.entry.options["of"]
    kind: Description = draft.language.phrase("kind", nouns)(draft) if nouns else Description()
    return kind


def read(draft: Draft, number: Number, item: Expr) -> Expr:
    if formula := number.entry.given("is"):
        return as_number(draft.written(formula, it=item))
    return as_number(
        held(draft.scope, number.holder, ME if number.holder == "game" else item, number.name)
    )


def of_an_item(draft: Draft, numbers: Numbers, item: Expr) -> Expr:
    if item.kind == ANYTHING:
        of_a_card, of_a_player = (
            read(draft, own, as_a(holder, item)) if (own := for_a(holder, numbers)) else constant(0)
            for holder in ("card", "player")
        )
        return conditional(is_a(Operator.IS_CARD, item), of_a_card, of_a_player)
    if not (number := for_a(item.kind.name, numbers)):
        raise Unreadable(f"a {item.kind.name} has no {numbers[0].says}")
    return read(draft, number, item)


def total(draft: Draft, numbers: Numbers, whom: Referent) -> Amount:
    """That of a card which has gone is as it was when the card was named."""
    if not any(own.whose in whom.holders for own in numbers):
        raise Unreadable(f"{whom.again} has no {numbers[0].says}")
    named = whom.original
    if whom.one:
        value = of_an_item(draft, numbers, whom.one)
    else:
        value = draft.over(ItemOperator.SUM, named.items, partial(of_an_item, draft, numbers))
    if named.is_gone and named.origin is not None:
        value = draft.keep(value, named.origin)
    says = next(own.says for own in numbers if own.whose in whom.holders)
    return Amount(value, f"{whom.possessive} {'total ' * whom.is_plural}{says}")


def check_whose(draft: Draft, meant: Numbers, whom: Referent) -> None:
    number = for_a("player", meant)
    is_anothers = whom.holders == {"player"} and whom is not draft.you
    if number and number.is_afresh_each_turn and is_anothers and not draft.event:
        raise Unreadable(f"another player's {number.says} starts afresh before it can count")


def set_mark(
    draft: Draft, mark: Number, player: Expr, is_on: bool, duration: Duration | None
) -> None:
    draft.emit(counters.set_to(draft.scope, player, mark.name, constant(is_on)))
    if duration:
        undo_later(draft, duration, lambda it: set_mark(draft, mark, it, not is_on, None), player)


def _store(draft: Draft, number: Number, item: Expr, value: Expr, is_added: bool) -> None:
    key = "change" if is_added else "set"
    if number.entry.given(key):
        draft.run(number.entry, key, {"it": item, "amount": value})
    elif not is_added and (number.entry.given("change") or number.holder == "player"):
        _store(draft, number, item, minus(value, read(draft, number, item)), True)
    else:
        subject = None if number.holder == "game" else item
        store = counters.change if is_added else counters.set_to
        draft.emit(store(draft.scope, subject, number.name, value))


def change(
    draft: Draft,
    number: Number,
    item: Expr,
    value: Expr,
    duration: Duration | None,
    *,
    is_added: bool = True,
) -> None:
    if not number.can_change:
        raise Unreadable(f"this ruleset makes nothing of a change in {number.says}")
    is_the_turns = number.holder == "game" and number.is_afresh_each_turn
    if is_the_turns and item != ME:
        raise Unreadable(f"only the player whose turn it is has {number.says}")
    least, now = number.entry.options["least"], read(draft, number, item)
    is_a_gain = isinstance(value, Constant) and value.value >= 0
    is_plain = number.holder == "card" and not (duration or number.entry.given("change"))
    if is_added and least is not None and is_plain:
        # The limit is for the card's own number, whatever lasting effects make of that.
        step = counters.change(draft.scope, item, number.name, value)
        assert isinstance(step, Assign)
        draft.emit(replace(step, least=constant(least)))
        return
    if is_added and least is not None and not is_a_gain:
        value = on_numbers(
            Operator.GREATER,
            value,
            on_numbers(Operator.LESSER, constant(0), minus(constant(least), now)),
        )
    elif least is not None and not is_a_gain:
        value = at_least(least, value)
    if duration and number.is_afresh_each_turn and duration.expiry != "turn":
        raise Unreadable(f"{number.says} lasts only for a turn")
    with draft.within() as steps:
        if duration and not number.is_afresh_each_turn:
            gain = draft.keep(value if is_added else minus(value, now))
            _store(draft, number, item, gain, True)
            undo_later(
                draft,
                duration,
                lambda it: _store(draft, number, it, negative(gain), True),
                item,
                number.name,
            )
        else:
            _store(draft, number, item, value, is_added)
    if is_the_turns and draft.event:
        draft.branch(same(draft.name("active"), ME), steps, [])
    else:
        draft.emit(steps)
