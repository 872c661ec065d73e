"""Games a second on one core, beside pyminion and OpenSpiel. usage: python bench/against_peers.py

It needs `pip install -e '.[peers]'`. The rivals take turns, and the median of five is given.
"""

import logging
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import pyspiel
from pyminion.bots.examples import BigMoney
from pyminion.expansions.base import base_set
from pyminion.game import Game

import cardgen

HERE = Path(__file__).parent
GAMES = 300
PILES = cardgen.load(HERE / "piles.csv", reading=cardgen.Reading(rules="deckbuilder"))
HEARTS = cardgen.load(HERE.parent / "examples/classics/hearts")
MONEY = "prefer:Manor+Crown+Mark"


def pyminion() -> None:
    game = Game([BigMoney(), BigMoney()], [base_set], log_stdout=False)
    for _ in range(GAMES):
        game.play()


def openspiel() -> None:
    game = pyspiel.load_game("hearts")
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))


def race(name: str, *rivals: Callable[[], object]) -> None:
    seconds: list[list[float]] = [[], []]
    for _ in range(6):
        for taken, play in zip(seconds, rivals, strict=True):
            start = time.process_time()
            play()
            taken.append(time.process_time() - start)
    ours, theirs = (GAMES / statistics.median(taken[1:]) for taken in seconds)
    print(f"{name}: {ours:,.0f} / {theirs:,.0f} games a second ({ours / theirs:.2f}×)")


logging.disable()
race("deck-builder, against pyminion", lambda: cardgen.simulate(PILES, GAMES, bot=MONEY), pyminion)
race("Hearts, against OpenSpiel", lambda: cardgen.simulate(HEARTS, GAMES, bot="random"), openspiel)
for games in (200, 2000):
    tracemalloc.start()
    cardgen.simulate(PILES, games, bot=MONEY)
    print(f"{games:,} games: at most {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
    tracemalloc.stop()
