"""Effects that are built in Python, as a grammar builds them, with no YAML of their own."""

import pytest
from written import make, offered, rules_game, said

from cardgen.base.findings import Problem
from cardgen.play.contract import Deal
from cardgen.play.language.building import abilities, cards, choices, counters, effects, lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.lookup import attribute, named
from cardgen.play.language.building.operations import compare
from cardgen.play.language.rules import WrittenRules
from cardgen.play.language.tree.definitions import Ability, Proviso
from cardgen.play.language.tree.operators import ItemOperator, Relation
from cardgen.play.language.tree.steps import ActionOffer, ForEach, InOrder

RULES = """
turn:
  - {move: deck, to: board}
  - resolve: board
  - {do: tax, with: {amount: 1}}
  - say: "{{ gold }}; {{ board.cost }}"
  - end_game
phases:
  tax: [{change: pot, by: amount}, {announce: taxed, with: {amount: amount}}]
"""
FOX, OWL, ELK, BAT = range(4)


def birds(scope, name="it"):
    each = lists.each_item(scope, named(scope, "board"), name)
    kind = attribute(each.scope, each.variable, "type")
    return each, compare(each.scope, kind, (Relation.EQUAL, constant("bird")))


def gain_for_each_bird(scope, name="it"):
    scope = abilities.on_a_card(scope)
    count = lists.of_tests(ItemOperator.COUNT, *birds(scope, name))
    return abilities.acting(scope, (counters.change(scope, None, "gold", count),))


def when_taxed_raise_a_birds_cost(scope):
    scope = abilities.hearing(abilities.on_a_card(scope), "taxed")
    each, is_a_bird = birds(scope, "bird")
    offer = ActionOffer("raise", (each.taking(is_a_bird),))
    inner = choices.after_choosing(scope, offer)
    amount = attribute(inner, named(inner, "event"), "amount")
    step = counters.change(inner, named(inner, "bird"), "cost", amount)
    return abilities.trigger(scope, (choices.choose_one(scope, [(offer, (step,))]),))


def other_cards_cost_more(scope):
    target = abilities.modifiable(scope, "card", "cost")
    scope = abilities.modifying(abilities.on_a_card(scope), target)
    is_another = compare(scope, named(scope, "card"), (Relation.UNEQUAL, named(scope, "this")))
    proviso = Proviso(scope.span, is_another)
    return abilities.modifier(scope, [(target, constant(10))], proviso, is_added=True)


def started_with(folder, build):
    return WrittenRules(rules_game(folder, RULES), build).start(Deal(2), 1, [None])


def test_an_effect_that_acts(tmp_path):
    state = started_with(tmp_path, lambda scope: [Ability(FOX, "Earn.", gain_for_each_bird(scope))])
    assert said(state)[-1] == "7; 1, 2, 3, 4"
    assert [(firing.card, firing.text) for firing in state.usage().firings] == [(FOX, "Earn.")]


def test_a_trigger_that_asks_and_changes_a_printed_field(tmp_path):
    state = started_with(
        tmp_path, lambda scope: [Ability(ELK, "Raise.", when_taxed_raise_a_birds_cost(scope))]
    )
    assert offered(state) == ["raise Owl", "raise Bat"]
    assert said(make(state, "raise Bat"))[-1] == "5; 1, 2, 3, 5"


def test_a_modifier_reaches_what_the_rules_file_reads(tmp_path):
    state = started_with(
        tmp_path, lambda scope: [Ability(OWL, "Tax.", other_cards_cost_more(scope))]
    )
    assert said(state)[-1] == "5; 11, 2, 13, 14"


def test_a_part_keeps_its_own_variables_inside_another(tmp_path):
    def build(scope):
        scope = abilities.on_a_card(scope)
        one, inner = counters.binding(scope, "one", constant(1))
        keep = counters.let(scope, [one])
        earn = InOrder(scope.span, (keep, counters.change(inner, None, "gold", one.variable)))
        each, is_a_bird = birds(scope)
        discard = cards.move(each.scope, each.variable, named(scope, "pile"))
        loop = ForEach(scope.span, each.taking(is_a_bird), (earn, discard))
        return [Ability(BAT, "Sell.", abilities.acting(scope, (loop,)))]

    assert said(started_with(tmp_path, build))[-1] == "7; 1, 3"


def test_readings_that_mean_the_same_are_equal(tmp_path):
    def build(scope):
        elsewhere = scope.at(scope.span._replace(line=99))
        readings.update((gain_for_each_bird(scope), gain_for_each_bird(elsewhere, "bird")))
        readings.update(when_taxed_raise_a_birds_cost(own) for own in (scope, elsewhere))
        return []

    readings = set()
    started_with(tmp_path, build)
    assert len(readings) == 2


ILL_TYPED = {
    "expected a zone": lambda s: cards.move(s, named(s, "hand"), named(s, "gold")),
    "cannot be changed": lambda s: counters.set_to(s, None, "hand", constant(1)),
    "unknown event": lambda s: abilities.hearing(s, "dawn"),
    "announced elsewhere": lambda s: effects.new_event(s, "taxed", {}),
    "expected a number": lambda s: effects.do(s, "tax", {"amount": s.me}),
}


def test_what_fails_or_is_not_used_leaves_no_trace(tmp_path):
    def build(scope):
        for message, attempt in [*ILL_TYPED.items()] * 2:
            with pytest.raises(Problem, match=message):
                attempt(scope)
        when_taxed_raise_a_birds_cost(scope)
        other_cards_cost_more(scope)
        effects.do(abilities.on_a_card(scope), "tax", {"amount": constant(2)})
        effects.new_event(scope, "dawn", {})
        assert "dawn" not in scope.source.events
        return []

    game = rules_game(tmp_path, RULES)
    tried, plain = WrittenRules(game, build), WrittenRules(game)
    for name in ("actions", "changed", "heard", "lines"):
        assert getattr(tried.program, name) == getattr(plain.program, name)
    assert (tried.cards, tried.warnings) == (plain.cards, plain.warnings)


def test_a_phase_is_read_anew_for_what_an_ability_gives_it(tmp_path):
    def build(scope):
        scope = abilities.on_a_card(scope)
        tax = effects.do(scope, "tax", {"amount": constant(30)})
        return [Ability(FOX, "Tax.", abilities.acting(scope, (tax,)))]

    assert started_with(tmp_path, build).observe(None).counters["pot"] == 31
