"""Critical Care's observations, moves and events."""

from itertools import pairwise
from random import Random

import pytest
from coded import follow, given_to
from written import started

import cardgen
from cardgen.play.contract import Decision
from cardgen.play.match import Episode
from cardgen.play.plain import events
from cardgen.play.runs import make_match

GAME = cardgen.load("critical-care")
# With these, the Therapies run out and are shuffled again.
LONG = cardgen.load("critical-care", parameters={"hand": 12, "crisis_slots": 8})


def routes(happened):
    return sorted((e.source, e.to) for e in happened if isinstance(e, events.Moved))


@pytest.mark.parametrize(
    ("game", "players", "bot", "number"),
    [
        (GAME, 1, "random", 1),
        (GAME, 3, "random", 2),
        (LONG, 4, "skilled", 1),
    ],
)
def test_events_lead_from_each_observation_to_the_next(game, players, bot, number):
    episode = Episode(make_match(game, players=players, bot=bot), number, viewers=[None, 0])
    state, agents = episode.state, episode.agents
    told = follow(state, [None, 0], lambda: agents[state.seat].choose(Decision(state)))
    assert routes(told[0]) == routes(told[None])
    assert sum(len(view.cards) for view in state.observe(0).views) == state.copies()[0].total()
    names = [zone.name for zone in state.zones()]
    refill = names.index("Therapy discards"), names.index("Therapy deck")
    assert (refill in routes(told[0])) == (game is LONG)


@pytest.mark.parametrize("bot", ["random", "skilled"])
def test_to_watch_a_game_does_not_change_it(bot):
    match = make_match(GAME, players=2, bot=bot)
    assert Episode(match, 5, viewers=[0]).play().usage() == match.play(5).usage()


def test_the_counters_are_those_of_the_ward():
    state = Episode(make_match(GAME, players=2), 1).play()
    ward, seen = state.ruleset.ward, state.observe(0)
    charts = [dict(view.marked[0].counters) for view in seen.views if view.marked]
    names = ward.prepared.token_names
    for patient, chart, doctor, player in zip(
        ward.patients, charts, ward.doctors, seen.players, strict=True
    ):
        assert [chart.get(name, 0) for name in names[:6]] == patient.tokens
        assert sum(n for name, n in chart.items() if name.startswith("SD ")) == patient.sd
        assert (chart.get("Rapport", 0), chart["Goals of Care"]) == (patient.rapport, patient.goals)
        assert [player.counters.get(f"{name} XP", 0) for name in names] == doctor.xp
    assert seen.counters["hours"] == ward.hours


def test_the_order_of_decks_and_face_down_pagers_change_nothing_that_a_seat_is_given():
    one, other = (started(GAME, players=2, seed=4, viewers=[1]) for _ in range(2))
    game, rng = other.ruleset, Random(1)
    for deck in "patient", "diagnosis", "pager", "code-blue":
        game.piles[deck].cards.reverse()
    game.pagers[1][:] = [game.prepared.rules[game.piles["pager"].cards[n]] for n in range(2)]
    game.piles["pager"].cards[:2] = [rule.card for rule in one.ruleset.pagers[1]]
    moves = 0
    # The second seat's Pagers are turned up when its shift begins.
    while one.observe(1).turn == 1:
        assert given_to(one, 1) == given_to(other, 1)
        assert one.moves() == other.moves()
        assert one.observe(None) != other.observe(None)
        index = rng.randrange(one.move_count)
        one.apply(index)
        other.apply(index)
        moves += 1
    assert moves > 2
    assert given_to(one, 1) != given_to(other, 1)


def test_each_effect_either_changes_the_table_or_is_said_to_do_nothing():
    state = Episode(make_match(GAME, players=3), 3, viewers=[None]).play()
    happened, outcomes = state.take_events(None), set()
    for event, following in pairwise(happened):
        if isinstance(event, events.Resolved):
            effect = list(GAME.cards[event.card].effects)[event.effect]
            if effect.kind in ("heal", "remove", "cure", "rapport", "goals", "stop_therapy"):
                assert event.target.card is not None
                outcomes.add(type(following))
    assert outcomes == {events.Changed, events.Moved, events.Chose, events.DidNothing}


def test_a_card_is_summed_up_with_all_that_a_player_needs():
    summaries = {card.name: card.summary for card in make_match(GAME).rules.cards}
    for card in GAME.cards:
        assert all(effect.text in summaries[card.name] for effect in card.fields.get("now", ()))
    assert summaries["Thrombolytics"].count("Not with Bleeding Risk") == 1
    assert summaries["Cardiologist"].startswith("Costs ")
    assert "Only with Intubation" in summaries["Self-Extubation"]
