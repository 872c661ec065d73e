"""Small games with rules in YAML."""

import textwrap

import pytest
from support import write

import cardgen
from cardgen import api
from cardgen.play.match import Episode
from cardgen.play.runs import make_match
from cardgen.play.telling.overview import table_lines
from cardgen.play.telling.transcript import Transcript
from cardgen.play.telling.wording import Wording

CARDS = "name,cost,type\nFox,1,beast\nOwl,2,bird\nElk,3,beast\nBat,4,bird\n"
TABLE = """
zones:
  deck: {starts_with: all, seen_by: nobody, shuffled: false}
  pile:
  hand: {for: player, seen_by: owner}
  board: {for: player, in_play: true}
counters:
  pot:
  gold: {for: player, start: 5, min: 0}
  wounds: {for: card}
"""


def rules_game(folder, rules, cards=CARDS, table=TABLE, players=2):
    """A bare file and its rules, whose own first line is line 1. The last card is the top."""
    text = f"{textwrap.dedent(rules).strip()}\nplayers: {players}\n{table}"
    write(folder, {"cards.csv": cards, "rules.yaml": text})
    return kit_game(folder, str(folder / "rules.yaml"), cards)


def kit_game(folder, kit, cards, **parameters):
    write(folder, {"cards.csv": cards})
    reading = cardgen.Reading(rules=kit)
    return cardgen.load(folder / "cards.csv", reading=reading, parameters=parameters)


def started(game, number=1, viewers=(None,), **setup):
    return Episode(make_match(game, bot="random", **setup), number, viewers=viewers).state


def wording_of(state):
    return Wording(state.rules.cards, state.zones())


def offered(state):
    return [wording_of(state).move(move, state.seat) for move in state.moves()]


def make(state, *moves):
    for move in moves:
        state.apply(offered(state).index(move))
    return state


def said(state, viewer=None):
    """The lines since this was last called."""
    transcript = Transcript(wording_of(state), state.players)
    return [passage.text.strip() for passage in transcript.of(state.take_events(viewer))]


def table_of(state, viewer):
    return "\n".join(table_lines(state.observe(viewer), state.rules.cards))


def story(game, bot="random", **setup):
    """A person in a `seat` always makes the first move."""
    sitting = api.sit(game, 1, bot=bot, **setup)
    passages = list(sitting.go_on())
    while not sitting.is_over:
        sitting.make(0)
        passages += sitting.go_on()
    return "\n".join(passage.text for passage in passages)


def faults(game):
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.simulate(game, 3, bot="random", invariants=True)
    return raised.value.findings
