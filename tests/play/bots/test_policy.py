import pytest
from support import ROOT
from tiny_games import favorite_game
from written import offered

import cardgen
from cardgen.play.contract import Decision
from cardgen.play.match import Episode, play_together
from cardgen.play.runs import make_match

pytestmark = pytest.mark.usefixtures("short_exams")


def test_it_ranks_its_best_move_first_and_keeps_to_the_options(tmp_path):
    episode = Episode(make_match(favorite_game(tmp_path), bot="learned:200"), 1)
    state, agent = episode.state, episode.agents[0]
    fox = offered(state).index("choose Fox")
    others = [index for index in range(state.move_count) if index != fox]
    assert agent.ranking(Decision(state))[0] == fox
    for index in others:
        assert agent.choose(Decision(state).among([index, fox])) == fox
        assert agent.choose(Decision(state).among([index])) == index


def test_a_game_goes_the_same_alone_as_beside_others(tmp_path):
    match = make_match(cardgen.load(ROOT / "examples/classics/leduc"), bot="learned:32")
    together = play_together(Episode(match, number) for number in range(40))
    for number, episode in enumerate(together):
        (alone := Episode(match, number)).play()
        assert alone.history == episode.history
