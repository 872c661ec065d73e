from written import rules_game, said, started

from cardgen.play.language.building.names import BUILT_IN
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.writing.expressions import BUILT_INS, OPERATIONS, OVER_ITEMS


def test_a_games_words_stay_words(tmp_path):
    name = "'); yield COST {0} #"
    rules = 'turn: [say: \'{{ deck.top.name }} """ yield\', end_game]'
    state = started(rules_game(tmp_path, rules, f"name,cost\n{name},1\n"))
    assert said(state)[-1] == f'{name} """ yield'


def test_every_operator_and_built_in_name_can_be_written():
    built_in = {(holder, name) for holder, names in BUILT_IN.items() for name in names}
    assert (set(OPERATIONS), set(OVER_ITEMS)) == (set(Operator), set(ItemOperator))
    assert set(BUILT_INS) == built_in


def test_python_has_no_warning_to_give_of_a_constant(tmp_path):
    rules = "turn: [say: '{{ size is none }}', end_game]\nparameters: {size: 3}"
    assert said(started(rules_game(tmp_path, rules)))[-1] == "no"
