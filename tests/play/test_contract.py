import json
import pickle
from random import Random

import pytest
from support import ROOT
from tiny_games import LOCK, python_game, shares_of_moves, study_of, tiny_game
from written import make, rules_game, started

import cardgen
from cardgen.play.bots.favoring import Favoring
from cardgen.play.contests import share_against
from cardgen.play.contract import Decision, State
from cardgen.play.match import Episode, Match
from cardgen.play.plain.sending import as_json
from cardgen.play.runs import make_match, run
from cardgen.play.workers import Workers

CLASSICS = ROOT / "examples/classics"
DRAWN = "setup: [deal: 1]\nrounds: 1\nturn: [{change: fame, by: 1}]\nscore: fame"
SETTLE_OR_GAMBLE = """
turn: [one_of: {settle: [end_game], gamble: [win: players | random]}]
score: fame
"""


@pytest.mark.parametrize("players", [2, 3])
def test_rivals_share_a_draw(tmp_path, players):
    state = make_match(tiny_game(tmp_path, DRAWN, players=players), bot="random").play(1)
    assert [state.result(seat) for seat in range(players)] == [1 / players] * players


def test_a_team_gains_nothing_by_a_draw(tmp_path):
    game = python_game(tmp_path, LOCK.replace('"seat-1"', '"win"').replace('"seat-2"', '"draw"'))
    match = make_match(game, bot="random", allow_code=True)
    ended = [match.play(number) for number in range(20)]
    assert {(state.outcome, state.result(1)) for state in ended} == {("win", 1), ("draw", 0)}


@pytest.fixture(params=[0, 1])
def worth_of_a_draw(request, monkeypatch, short_exams):
    """Whatever has a value of its own for a draw will not follow this."""
    monkeypatch.setattr(
        State,
        "result",
        lambda state, seat: request.param if state.outcome == "draw" else state.has_won(seat),
    )
    return request.param


def test_every_figure_takes_its_value_for_a_draw_from_the_state(tmp_path, worth_of_a_draw):
    study = study_of(tiny_game(tmp_path, DRAWN), games=10)
    assert {each for record in study.survey.records for each in record.results} == {worth_of_a_draw}
    [tally] = run([study.match], 10, Workers()).each
    assert {points for *_, points in tally.draws} == {2 * worth_of_a_draw}
    assert share_against(Workers(), study.match, "random", "random", 4) == worth_of_a_draw


@pytest.mark.parametrize("bot", ["learned:300", "search:60,learned:16"])
def test_every_bot_takes_its_value_for_a_draw_from_the_state(tmp_path, worth_of_a_draw, bot):
    shares = shares_of_moves(make_match(tiny_game(tmp_path, SETTLE_OR_GAMBLE), bot=bot), 10)
    assert shares["settle"] == pytest.approx(worth_of_a_draw, abs=0.2)


class Sent(Decision):
    """Copies of the plain data, with no game behind them."""

    def __init__(self, decision):
        plain = list(decision.moves()), decision.observation()
        json.dumps(as_json(plain))
        self._moves, self._seen = pickle.loads(pickle.dumps(plain))
        self.options = list(decision.options)

    def moves(self):
        return self._moves

    def observation(self):
        return self._seen

    def zones(self):
        return self._seen.zones


@pytest.mark.parametrize("bot", ["random", "prefer:Owl+Fox", "learned:16"])
@pytest.mark.parametrize("favored", [(), ["Elk"]])
def test_a_general_bot_needs_only_copies_of_the_plain_data(tmp_path, short_exams, bot, favored):
    rules = """
    setup: [shuffle: deck, deal: 3]
    rounds: 3
    turn:
      - one_of:
          play: {choose: card in hand, do: [{move: card, to: board}, {change: gold, by: card.cost}]}
          hurt: {choose: [card in board, foe in rival.board], do: [{change: foe.wounds, by: 1}]}
          rob: {choose: victim in others, do: [{change: victim.gold, by: -1}]}
    score: gold
    """
    game = rules_game(tmp_path, rules, "name,cost,count\nFox,1,2\nOwl,2,2\nElk,3,2\n")
    match = make_match(game, bot=bot, favored=favored)
    # A match of its own, so that it shares nothing that a bot has worked out.
    far_maker = Match(game, match.setup).bots[0]
    for number in range(4):
        state = Episode(match, number).state
        near, far = match.bots[0](Random(number), state), far_maker(Random(number), None)
        if favored:
            near, far = Favoring(near, match.deal.favored), Favoring(far, match.deal.favored)
        while state.outcome is None:
            index = near.choose(Decision(state))
            assert far.choose(Sent(Decision(state))) == index
            state.apply(index)


@pytest.mark.parametrize(
    ("name", "moves"), [("hearts", 7), ("oh-hell", 9), ("goofspiel", 5), ("leduc", 1)]
)
def test_an_imagined_game_looks_the_same_and_tells_nothing_of_the_true_one(name, moves):
    state, rng = started(cardgen.load(CLASSICS / name), viewers=()), Random(1)
    for _ in range(moves):
        state.apply(rng.randrange(state.move_count))
    worlds = [state, *(Decision(state).imagine(Random(seed)) for seed in range(4))]
    assert len({repr((world.observe(state.seat), world.moves())) for world in worlds}) == 1
    assert len({world.observe(None).views for world in worlds}) > 1
    assert len({Decision(world).imagine(Random(9)).observe(None).views for world in worlds}) == 1


def test_an_imagined_game_keeps_what_the_seat_has_seen_and_forgets_secret_choices(tmp_path):
    rules = """
    setup: [deal: 1, {show: players.first.hand, to: players.last}]
    rounds: 1
    round: [at_once: {choose: bid in range(9), do: [{set: gold, to: bid}]}]
    score: gold
    """
    state = make(started(rules_game(tmp_path, rules)), "choose 8")
    hand = [(zone.name, zone.owner) for zone in state.zones()].index(("hand", 0))
    worlds = [state.resample(1, Random(seed)) for seed in range(12)]
    assert {world.observe(None).views[hand] for world in worlds} == {
        state.observe(None).views[hand]
    }
    assert len({make(world, "choose 0").scores()[0] for world in worlds}) > 3
