import json
import shlex

import pytest
from support import run
from tiny_games import market_game, shares_of_moves
from written import TABLE, rules_game

from cardgen.play.match import Episode
from cardgen.play.runs import make_match


def with_strategies(folder, strategies, rounds=1):
    end = f"score: fame + (hand.points | sum)\n    strategies: {strategies}"
    return market_game(folder, rounds=rounds, end=end)


@pytest.mark.parametrize(
    ("wishes", "shares"),
    [
        ("[Rust, Gold]", {"buy Rust": 1}),
        ("[{card: Rust, if: round == 2}, Gold]", {"buy Gold": 0.5, "buy Rust": 0.5}),
        ("[{action: buy, best: card.points}]", {"buy Gold": 1}),
        ("[{action: buy, if: card.points < 5, best: card.points}]", {"buy Herb": 1}),
        ("[action: use]", {"pass": 1}),
    ],
)
def test_it_makes_the_best_move_for_its_first_wish_that_has_one(tmp_path, wishes, shares):
    game = with_strategies(tmp_path, f"{{plan: {wishes}}}", rounds=2)
    assert shares_of_moves(make_match(game, bot="plan"), 10) == shares


def test_named_strategies_meet_in_a_tournament(tmp_path):
    with_strategies(tmp_path, "{thrift: [Herb], greed: [Gold]}")
    game = tmp_path / "cards.csv", "--rules", tmp_path / "rules.yaml"
    result = run("tournament", *game, "--bot", "thrift,greed", "--games", 10, "--format", "json")
    assert json.loads(result.stdout)["shares"] == {"thrift": {"greed": 0}, "greed": {"thrift": 1}}


def test_the_hint_for_a_fault_in_a_tournament_plays_that_game_again(tmp_path):
    with_strategies(tmp_path, "{rash: [{action: buy, best: hand.top.points}]}")
    game = tmp_path / "cards.csv", "--rules", tmp_path / "rules.yaml"
    told = run("tournament", *game, "--bot", "rash,random", "--games", 2).output
    command = told.partition("see it with: cardgen ")[2].splitlines()[0]
    assert "a value here is none" in run(*shlex.split(command)).output


GUESSING = """
setup:
  - {each_player: [{move: deck | random, to: hand}, {set: secret, to: hand.cost | sum}]}
  - {set: kept, to: deck | random}
turn:
  - {choose: "guess in [1, 2, 3, 4]", do: [{change: gold, by: 1, if: guess == (ANSWER)}]}
rounds: 1
score: gold
define: {player.held: hand.cost | sum, player.told: hand.cost | sum, worth(cards): cards.cost | sum}
shown: [told]
strategies: {guesser: [{action: choose, if: guess == (ANSWER)}]}
"""
SECRETS = TABLE + "  secret: {for: player, seen_by: owner}\n  kept: {start: none}\n"


def share_of_right_guesses(game):
    match = make_match(game, bot="guesser")
    return sum(sum(Episode(match, number).play().scores()) - 10 for number in range(60)) / 120


def guessing(folder, answer):
    """That share, and whether the wish may need an imagined game."""
    game = rules_game(folder, GUESSING.replace("ANSWER", answer), table=SECRETS)
    [wish] = make_match(game, bot="guesser").rules.program.strategies["guesser"]
    return share_of_right_guesses(game), bool(wish.peeks)


@pytest.mark.parametrize(
    "answer",
    [
        "rival.hand.cost | sum",
        "rival.held",
        "worth(rival.hand)",
        "rival.cards.cost | sum",
        "rival.secret",
        "kept.cost",
    ],
)
def test_it_can_only_guess_at_what_is_hidden(tmp_path, answer):
    assert guessing(tmp_path, answer)[0] < 0.55


@pytest.mark.parametrize(
    "answer", ["hand.cost | sum", "held", "secret", "rival.told", "rival.hand | count"]
)
def test_what_its_player_sees_is_read_from_the_game_itself(tmp_path, answer):
    assert guessing(tmp_path, answer) == (1, False)


def test_it_knows_what_its_player_can_work_out(tmp_path):
    assert guessing(tmp_path, "10 - worth(deck) - rival.held") == (1, True)


@pytest.mark.parametrize(
    ("zone", "is_known"),
    [
        ("{for: player, seen_by: nobody, starts_with: card.cost == 1}", True),
        ("{for: player, seen_by: nobody}", False),
    ],
)
def test_it_counts_its_own_face_down_cards_only_if_it_knows_them(tmp_path, zone, is_known):
    rules = GUESSING.replace("ANSWER", "stock | sum(it.cost)")
    rules = rules if is_known else rules.replace("to: hand}", "to: stock}")
    game = rules_game(tmp_path, rules, table=SECRETS.replace("  pile:", f"  stock: {zone}"))
    assert (share_of_right_guesses(game) == 1) == is_known
