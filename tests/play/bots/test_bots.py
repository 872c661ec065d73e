import json
from dataclasses import replace
from random import Random

import pytest
from support import ROOT, make_game, run, write
from written import kit_game, make, offered, rules_game, started

import cardgen
from cardgen.play.contract import Decision
from cardgen.play.match import Episode, Match
from cardgen.play.python.log import Log
from cardgen.play.runs import make_match
from cardgen.play.skill import share_against
from cardgen.play.workers import Workers

CLASSICS = ROOT / "examples/classics"
PILES = (ROOT / "bench/piles.csv").read_text()
HERBS = "name,points,count\n" + "".join(f"Herb {n},{n},4\n" for n in range(1, 7))
SHORT = {"hands": 1, "hand_size": 4}


def test_learned_is_the_default_and_says_how_good_it_is(tmp_path):
    game = kit_game(tmp_path, "draft", HERBS, **SHORT)
    result = cardgen.simulate(game, 60, players=2, rate_bot=True)
    assert (result.bot, result.skill.chance, result.skill.share > 0.8) == ("learned", 0.5, True)


def test_weights_are_the_same_on_any_cores_and_are_cached_by_what_is_played(tmp_path, monkeypatch):
    def weights(cards, jobs, cache):
        monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / cache))
        game = kit_game(tmp_path / "game", "draft", cards, **SHORT)
        with Workers(jobs) as workers:
            return make_match(game, bot="learned:100", workers=workers).setup.weights.values

    first = weights(HERBS, 1, "one")
    assert first == weights(HERBS, 2, "two") == weights(HERBS.replace(",4\n", ", 4\n"), 1, "one")
    [file] = (tmp_path / "one/learned").glob("*.json")
    file.write_text("{damaged")
    assert first == weights(HERBS, 1, "one") != weights(HERBS.replace("6,4", "9,4"), 1, "one")
    assert [path.name for path in (tmp_path / "game").iterdir()] == ["cards.csv"]


def hidden(state, seat):
    table = state.table
    return [
        [p.face.name for p in z] for z in table.zones if not table.sees(table.everyone[seat], z)
    ]


@pytest.mark.parametrize(
    ("name", "moves"), [("hearts", 7), ("oh-hell", 9), ("goofspiel", 5), ("leduc", 1)]
)
@pytest.mark.parametrize("bot", ["learned:50", "search:8,learned:50"])
def test_no_bot_can_see_a_hidden_card(name, moves, bot):
    game = cardgen.load(CLASSICS / name)
    players = make_match(game, bot="random").setup.players
    match = make_match(game, bot="learned:50", players=players)
    match = Match(game, replace(match.setup, bots=(bot.split(",")[0],)))
    state, rng = Episode(match, 1).state, Random(1)
    for _ in range(moves):
        state.apply(rng.randrange(state.move_count))
    seat = state.seat
    worlds = [state, *(state.resample(seat, Random(n)) for n in range(4))]
    assert len({repr(world.observe(seat)) for world in worlds}) == 1
    assert len({str(hidden(world, seat)) for world in worlds}) > 1
    imagined = {str(hidden(world.resample(seat, Random(9)), seat)) for world in worlds}
    choices = {match.bots[seat](Random(2), w).choose(Decision(w)) for w in worlds}
    assert (len(imagined), len(choices)) == (1, 1)


def test_a_redeal_keeps_what_the_seat_has_seen_and_forgets_secret_choices(tmp_path):
    rules = """
    setup: [deal: 1, {show: players.first.hand, to: players.last}]
    rounds: 1
    round: [at_once: {choose: bid in range(9), do: [{set: gold, to: bid}]}]
    score: gold
    """
    state = make(started(rules_game(tmp_path, rules)), "choose 8")
    worlds = [state.resample(1, Random(n)) for n in range(12)]
    assert {hidden(world, 1)[1][0] for world in worlds} == {"Bat"}
    assert len({make(world, "choose 0").scores()[0] for world in worlds}) > 3


def test_search_plays_a_ruleset_in_python_that_can_redeal():
    dive = ROOT / "examples/pearl-dive"
    result = cardgen.simulate(
        dive, 6, bot="search:16,random", allow_code=True, parameters={"goal": 8}
    )
    assert result.outcomes["seat-1"] >= 4
    with pytest.raises(cardgen.UsageError, match="redeal"):
        cardgen.simulate("heart-patient", 1, bot="search")


def test_prefer_takes_its_earliest_card_and_otherwise_passes(tmp_path):
    game = kit_game(tmp_path, "deckbuilder", PILES.replace("Mark", '"Mark, +1"'))
    state = started(game)
    assert {"buy Mark, +1", "buy Penny"} <= set(
        offered(make(state, *["pass"] * ("buy Mark, +1" not in offered(state))))
    )
    for bot, move in (("prefer:Manor+mark, +1+Penny", "buy Mark, +1"), ("prefer:Manor", "pass")):
        chooser = make_match(game, bot=f"{bot},random").bots[0](Random(1), state)
        assert offered(state)[chooser.choose(Decision(state))] == move


def test_named_strategies_meet_in_a_tournament(tmp_path):
    top = """
    ruleset: deckbuilder
    strategies:
      money: [Manor, Crown, Mark]
      timely: [Manor, action: play, Crown, {card: Archive, if: round < 3}, Mark]
    """
    fields = "fields: {cost: integer, start: optional integer, points: optional integer}"
    game = make_game(tmp_path, deck=fields, top=top, files={"piles.csv": PILES})
    write(game, {"game.yaml": (game / "game.yaml").read_text().replace("cards.yaml", "piles.csv")})
    result = run(
        "tournament", game, "--bot", "money,timely", "--games", 80, "--format", "json", "--jobs", 1
    )
    shares = json.loads(result.stdout)["shares"]
    assert shares["timely"]["money"] == pytest.approx(1 - shares["money"]["timely"])
    assert shares["timely"]["money"] > 0.6


def test_a_pile_can_be_peeked_at_kept_from_refilling_and_drawn_for_nobody():
    cards, log = cardgen.load(CLASSICS / "kuhn").cards, Log()
    pile = cardgen.Pile("main", cards, Random(1), log, (), refills=False)
    assert pile.peek(2) == [pile.draw(None), pile.draw(0)]
    pile.discard(pile.draw(None))
    assert (pile.draw(0), len(log.draws)) == (None, 1)


def test_a_team_is_rated_on_a_new_deal_each_game(monkeypatch):
    numbers, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda *a, **k: numbers.append(a[1]) or play(*a, **k))
    game = cardgen.load("critical-care")
    with Workers() as workers:
        share_against(workers, make_match(game, players=4), "random", "random", 8)
    assert len({number for number in numbers if number > 1000}) == 8
