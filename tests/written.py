"""Small games with rules in YAML."""

import textwrap

import pytest
from support import write

import cardgen
from cardgen import api
from cardgen.play.log import Log
from cardgen.play.runs import make_match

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


def started(game, number=1, **setup):
    return make_match(game, bot="random", **setup).start(number, Log(True))[0]


def offered(state):
    return [str(move) for move in state.moves()]


def make(state, *moves):
    for move in moves:
        state.apply(state.moves()[offered(state).index(move)])
    return state


def said(state):
    """Up to the table that a finished game shows."""
    lines = [line.strip() for line, _ in state.log.lines]
    return lines[: -1 - lines[::-1].index("")] if state.outcome else lines


def story(game, **setup):
    lines = []
    api.narrate(game, 1, lines.append, bot="random", **setup)
    return "\n".join(lines)


def faults(game):
    with pytest.raises(cardgen.GameError) as raised:
        cardgen.simulate(game, 3, bot="random", invariants=True)
    return raised.value.findings
