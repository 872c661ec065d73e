"""Games so small that the right move, and each card's worth, are known."""

from collections import Counter

from support import make_game
from written import offered, rules_game

import cardgen
from cardgen.play.balance.study import Study
from cardgen.play.balance.weighing import balance_of
from cardgen.play.gifts import gifts_for
from cardgen.play.match import Episode
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers

TABLE = """
zones:
  deck: {starts_with: all, seen_by: nobody}
  row:
  hand: {for: player, seen_by: owner}
  spent: {for: player}
counters:
  pot:
  gold: {for: player}
  fame: {for: player}
"""
MARKET = TABLE.replace("deck: {starts_with: all, seen_by: nobody}", "deck:").replace(
    "row:", "market: {starts_with: all, piles: true}"
)
ANIMALS = "name\nFox\nOwl\nElk\nBat\n"
HERBS = "name,points,count\n" + "".join(f"Herb {n},2,2\n" for n in range(6))
WARES = "name,points,bonus,count\nHerb,2,0,20\nGold,9,0,20\nWand,0,9,20\nRust,-9,0,20\n"

# The first seat wins if it turns the key to the number. A copy lists the moves in another order.
LOCK = """
from cardgen import Ruleset


class Lock(Ruleset):
    def setup(self):
        self.number, self.keys = self.rng.randrange(3), [0, 1, 2]

    def moves(self):
        return self.keys

    def apply(self, move):
        self.outcome = "seat-1" if move == self.number else "seat-2"

    def view(self, seat):
        return self.number

    def cards(self):
        return []

    def redeal(self, seat):
        self.rng.shuffle(self.keys)
"""


def tiny_game(folder, rules, cards=ANIMALS, players=2, table=TABLE):
    return rules_game(folder, rules, cards, table, players)


def python_game(folder, code):
    return cardgen.load(make_game(folder, top="ruleset: rules.py", files={"rules.py": code}))


def favorite_game(folder, name="Fox", more=""):
    """Each player names a card, and only one of them brings fame."""
    rules = f"""
    setup: [{{move: deck, to: row}}]
    rounds: 1
    turn: [{{choose: card in row, do: [{{change: fame, by: 1, if: card.name == '{name}'}}]}}]
    score: fame
    {more}
    """
    return tiny_game(folder, rules)


def dealt_game(folder, cards, score="hand.points | sum", more="", hand=1):
    """With one card each, one that beats all the others is worth half of a win."""
    rules = f"""
    setup: [deal: {hand}]
    rounds: 1
    turn: [{{set: fame, to: "{score}"}}]
    score: fame
    {more}
    """
    return tiny_game(folder, rules, cards)


def market_game(
    folder, cards=WARES, rounds=1, end="score: fame + (hand.points | sum)", resolves=False
):
    """A card's points count for whoever has bought it, and its bonus only if it is used."""
    rules = f"""
    rounds: {rounds}
    turn:
      - {{one_of: [buy], optional: true}}
      - {{one_of: [use], optional: true}}
    actions:
      buy: {{choose: card in market, do: [{{move: card, to: hand}}{", resolve: card" * resolves}]}}
      use: {{choose: card in hand if card.bonus, do: [{{change: fame, by: card.bonus}}]}}
    {end}
    """
    return tiny_game(folder, rules, cards, table=MARKET)


def id_of(game, name):
    return [card.name for card in game.cards].index(name)


def study_of(game, bot="random", games=100):
    match = make_match(game, bot=bot)
    study = Study(Workers(), match, gifts_for(match), games)
    study.measure_all()
    return study


def weighed(game, games, bot="random", suggest=True, seed=1):
    """As by `cardgen.balance`, but the bot is taken on trust."""
    match = make_match(game, bot=bot, seed=seed)
    return balance_of(Workers(), match, games, mends=suggest, rates_bot=False)


def shares_of_moves(match, games=100, bots=()):
    """By its words: how many of the first seat's choices were that move, as a share."""
    made = Counter()

    def play(episode):
        def note(index):
            if episode.state.seat == 0:
                made[offered(episode.state)[index]] += 1

        episode.watchers.append(note)
        episode.play()

    for number in range(1, games + 1):
        play(Episode(match, number, bots))
    return Counter({words: count / made.total() for words, count in made.items()})


def learned_score(game, episodes=400):
    """Once it has trained: the mean score of the seat that does worst."""
    return min(each.mean for each in cardgen.simulate(game, 100, bot=f"learned:{episodes}").scores)
