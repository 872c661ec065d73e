"""A filter gives the same in a template, in a house rule and in the rules of play."""

import json

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from written import rules_game, said, started

import cardgen
from cardgen.base.findings import Problem
from cardgen.expressions import Expression
from cardgen.expressions.catalogue import CATALOGUE
from cardgen.expressions.sandbox import SANDBOX
from cardgen.model.card_values import values_of
from cardgen.play.language import builtins
from cardgen.play.language.pieces import Piece
from cardgen.play.language.reading.filters import FILTERS

ON_BOTH_SIDES = {
    name for name, own in CATALOGUE.items() if not (own.not_in_rules or own.not_in_templates)
}

# In each, F stands for every filter that its key names.
FORMS = {
    "where any all count length groups map": """
        numbers | F; words | F; numbers | F(it > 1); numbers | F(n=n % 2)
        cards | F(it.type == 'bird')
        cards | F('cost'); cards | F(attribute='cost'); words | F(it | lower); word | F
        numbers | F(n=numbers | any(it > n)); numbers | F(true); pairs | F(attribute=0)""",
    "sum max min highest lowest sort unique longest_run": """
        numbers | F; numbers | F(it % 3); numbers | F(n=-n); cards | F(it.cost); cards | F('cost')
        cards | F(attribute='cost'); cards | F(it.bonus); cards | F(attribute='bonus')
        pairs | F(attribute=1); pairs | F(it[0]); numbers | F | default(77)""",
    "max min highest lowest sort unique": """
        words | F; word | F; words | F(case_sensitive=true); cards | F(it.name); cards | F('type')
        cards | F(attribute='name'); cards | F(it.name, case_sensitive=true); words | F(true)
        words | F | default('x'); words | F(case_sensitive=true) | d(1); cards | F(it.note)""",
    "max min highest lowest sort": "pairs | F; cards | F([it.cost, it.name])",
    "sort": """
        numbers | F(reverse=true); words | F(false, true); cards | F(true, false, 'name')
        cards | F(it.cost, reverse=number > 0); cards | F(attribute='type,name')
        cards | F(it.cost, true); numbers | F(number > 0)""",
    "sum": """
        numbers | F(start=5); cards | F('cost', 5); cards | F(it.cost, start=2); cards | F(2)
        pairs | F(1); pairs | F(start=[]); cards | F(number)""",
    "average": """
        (numbers + [1]) | F; (numbers + [1]) | F(it * 2)
        deck | F('cost'); deck | F(attribute='cost')""",
    "map": """
        words | F('upper'); pairs | F('first'); pairs | F('sum'); words | F('replace', 'a', 'b')
        pairs | F('max', -it); cards | F('title'); pairs | F('sort', reverse=true)
        cards | F(attribute='name', default='x')""",
    "groupby": """
        cards | F('type'); cards | F(attribute='name'); cards | F(it.cost % 2); pairs | F(0)
        cards | F('name', case_sensitive=true); cards | F('name', none, true)""",
    "first last top bottom": """
        numbers | F; words | F(2); cards | F; cards | F(0); cards | F(-1); numbers | F(9); word | F
        word | F(2); cards | F is none; numbers | F == none; cards | F | default('no')
        deck | F.cost; numbers | F(count=number)""",
    "select reject": """
        numbers | F; words | F; numbers | F('odd'); numbers | F('>', 1); numbers | F('lessthan', 2)
        words | F('in', ['ant', 'Bee']); [1, none] | F('none')""",
    "selectattr rejectattr": """
        cards | F('cost'); cards | F('bonus'); cards | F('cost', 'even'); cards | F('cost', 'ge', 2)
        cards | F('type', '==', 'BIRD'); cards | F('cost', 'in', numbers); pairs | F(0, '!=', 1)""",
    "without starting_with": "numbers | F(2); words | F('ant'); deck | F(deck[1]); word | F('a')",
    "without": "numbers | F([1, 2]); deck | F(cards); cards | map(it.type) | F('BIRD')",
    "reverse list tally listing join": "numbers | F; words | F; cards | F; word | F; [number] | F",
    "listing join": "words | F('or'); numbers | map(it / 2) | F('+')",
    "join": "cards | F(', ', 'name'); cards | F(attribute='cost'); numbers | F(d=0)",
    "flatten": "pairs | F; cards | groups(it.type) | F",
    "batch slice": "numbers | F(2); cards | F(3); numbers | F(3, 0); words | F(2, fill_with='x')",
    "gaps": "numbers | F; numbers | F(3); ['A-2', 'A-5'] | F(start=0)",
    "abs int float round signed string": "number | F; numbers | map(it | F)",
    "int float": "word | F; word | F(7); '2.5' | F; word | F(default=-1); '12' | F + 1",
    "int": "'ff' | F(base=16); '11' | F(0, 2)",
    "round": "number | F(1); number | F(0, 'ceil'); number | F(method='floor'); 1250 | F(-2)",
    "plural": "number | F('card'); 2 | F('ox', 'oxen'); 1 | F(one='die', many='dice')",
    "lower upper capitalize title uncapitalize trim truncate wordcount string": """
        word | F; number | F; (words | join(' ')) | F
        cards | map(it | F); cards | map(it.note | F)""",
    "trim": "word | F('a')",
    "truncate": "words | join(' ') | F(5); words | join(' ') | F(4, true, '…', 0)",
    "replace": "word | F('a', 'o'); words | join | F('a', 1, 1); number | F(old=1, new=2)",
    "format": "'%s: %.1f' | F(word, number); '%(a)s' | F(a=word); '%s' | F(deck[0])",
    "find_all": "word | F('[a-z]'); words | join | F('(.)n')",
    "default d": """
        none | F(1); none | F; number | F(1); word | F('x'); word | F('x', true)
        numbers | F([1], boolean=true); numbers | first | F(default_value=4)""",
}
EXPRESSIONS = [
    form.strip().replace("| F", f"| {name}")
    for names, forms in FORMS.items()
    for name in names.split()
    for form in forms.strip().replace("\n", ";").split(";")
]
CARDS = """name,cost,type,bonus,note,title
fox,1,beast,2,sly,Sir
Owl,2,bird,,Wise,Dame
Elk,2,Beast,-1,,Lord
bat,4,BIRD,,blind,Count
FOX,0,beast,3,Sly,Earl
ant,3,bird,1,,Queen
"""
WORDS = st.sampled_from(["ant", "Ant", "ANT", "Bee", "bee", "cat ", "a", "A", "b", "Éa", ""])
NUMBERS = st.integers(-2, 6)
# A failure names the expressions that differ, and shrinking would compile them all many times.
PHASES = (Phase.explicit, Phase.generate)


def plain(value):
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return f"card {value}" if isinstance(value, Piece) or hasattr(value, "card") else value


def in_rules(folder, expressions, names=None):
    """The values themselves, caught on their way to being said."""
    steps = [{"let": {name: source}} for name, source in (names or {}).items()]
    steps += [{"say": f"{{{{ [{expression}] }}}}"} for expression in expressions]
    game = rules_game(folder, f"turn: {json.dumps([*steps, 'end_game'])}", CARDS)
    caught = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builtins, "words_for", catching(caught))
        said(started(game))
    return game, caught


def catching(caught):
    words_for = builtins.words_for

    def catch(value):
        caught.extend(plain(value) if type(value) is list else [])
        return words_for(value)

    return catch


def in_a_template(game, expressions, names):
    [deck] = game.decks.values()
    scope = {"deck": tuple(values_of(deck, game))}
    for name, source in names.items():
        scope[name] = Expression.bare(source).evaluate(scope)
    return [plain(Expression.bare(expression).evaluate(scope)) for expression in expressions]


def assert_agreement(folder, expressions, names):
    game, played = in_rules(folder, expressions, names)
    printed = in_a_template(game, expressions, names)
    pairs = zip(expressions, played, printed, strict=True)
    assert [(source, one, other) for source, one, other in pairs if one != other] == []


def listed(values, one):
    """Rules must know the kind of a list, even of an empty one."""
    return f"{[one, *values]}[1:]"


@settings(max_examples=2, phases=PHASES, derandomize=True, deadline=None)
@example([], [], [], 0, "")
@example([3, 1, 2, 1], ["bee", "Ant", "a", "ant", "A", "Bee"], [0, 1, 2, 3, 4, 5], 2.5, "Anna b")
@given(
    st.lists(NUMBERS, max_size=6),
    st.lists(WORDS, max_size=6),
    st.lists(st.integers(0, 5), max_size=6),
    st.integers(-40, 40).map(lambda quarters: quarters / 4),
    WORDS,
)
def test_every_form_gives_the_same(tmp_path_factory, numbers, words, places, number, word):
    names = {
        "numbers": listed(numbers, 0),
        "words": listed(words, ""),
        "pairs": listed([list(pair) for pair in zip(numbers, places, strict=False)], [0]),
        "cards": f"[{', '.join(f'deck[{at}]' for at in [0, *places])}][1:]",
        "number": f"({number})",
        "word": f"({word!r})",
    }
    assert_agreement(tmp_path_factory.getbasetemp(), EXPRESSIONS, names)


def test_each_example_in_the_manual_gives_the_same(tmp_path):
    examples = [CATALOGUE[name].example for name in sorted(ON_BOTH_SIDES)]
    assert_agreement(tmp_path, examples, {"cards": "deck | list"})


def test_a_name_is_on_both_sides_or_has_a_reason():
    in_templates = {name for name in SANDBOX.filters if name.isidentifier()}
    assert in_templates == {name for name, own in CATALOGUE.items() if not own.not_in_templates}
    assert set(FILTERS) == {name for name, own in CATALOGUE.items() if not own.not_in_rules}
    assert {name for names in FORMS for name in names.split()} == ON_BOTH_SIDES


@pytest.mark.parametrize("name", sorted(CATALOGUE.keys() - ON_BOTH_SIDES))
def test_the_side_that_lacks_a_filter_says_why(tmp_path, name):
    own = CATALOGUE[name]
    if own.not_in_templates:
        with pytest.raises(Problem) as raised:
            Expression.bare(own.example)
        assert raised.value.hint == own.not_in_templates
    else:
        assert Expression.bare(own.example).evaluate({})
        with pytest.raises(cardgen.GameError) as refused:
            in_rules(tmp_path, [own.example])
        assert [finding.hint for finding in refused.value.findings] == [own.not_in_rules]
