from random import Random

import pytest
from coded import PEARL_DIVE, changed
from written import make, offered, said, started, table_of

import cardgen
from cardgen.play.match import Episode
from cardgen.play.plain.events import Said
from cardgen.play.runs import make_match


@pytest.mark.parametrize("game", ["critical-care", PEARL_DIVE])
def test_a_copy_plays_on_alike_and_apart(game):
    def finish(state):
        rng = Random(1)
        while state.outcome is None:
            state.apply(rng.choice(state.moves()))
        return state.outcome, state.length, [card.name for card in state.cards()]

    state = Episode(make_match(cardgen.load(game), allow_code=True), 3).state.ruleset
    state.apply(state.moves()[-1])
    copy = state.copy()
    assert finish(copy) == finish(state)


def test_a_line_for_one_seat_is_told_to_no_other(tmp_path):
    old = 'f"Seat {self.seat + 1} dives."'
    game = cardgen.load(changed(tmp_path, "rules.py", old, f"{old}, only_to=1"))
    state = started(game, viewers=[None, 0, 1], allow_code=True)
    assert [said(state, seat) for seat in (None, 0, 1)] == [
        ["Seat 1 dives."],
        [],
        ["Seat 1 dives."],
    ]


def test_a_ruleset_with_no_zones_may_use_the_names_of_the_other_hooks(tmp_path):
    own = "".join(f"def describe_{what}(self): ...\n    " for what in ("move", "card", "counters"))
    game = cardgen.load(changed(tmp_path, "rules.py", "def setup", f"{own}def setup"))
    state = make(started(game, allow_code=True), "Dive deeper")
    assert offered(state) == ["Dive deeper", "Surface"]
    assert table_of(state, 0).startswith("Air ")
    assert {type(event) for event in state.take_events(None)} == {Said}


def test_the_words_of_a_move_may_have_braces(tmp_path):
    game = cardgen.load(changed(tmp_path, "rules.py", '"Dive deeper"', '"Dive {0} {} for Oyster"'))
    state = started(game, allow_code=True)
    assert (offered(state), state.moves()[0].cards) == (["Dive {0} {} for Oyster"], [0])


def test_a_bot_may_make_its_own_move_of_a_class_with_no_equality(tmp_path):
    copy = "type('Move', (), {'__str__': lambda _: SURFACE if is_enough else DIVE})()"
    game = changed(tmp_path, "rules.py", "SURFACE if is_enough else DIVE", copy)
    runs = (cardgen.simulate(each, 5, allow_code=True) for each in (game, PEARL_DIVE))
    assert len({str(run.length) for run in runs}) == 1
