import pytest
from support import ROOT, write
from written import CARDS, TABLE, rules_game

from cardgen import Reading, UsageError
from cardgen.play.runs import match_to_follow
from cardgen.studio.playing.live_game import LiveGame, Seating
from cardgen.studio.workspace import Workspace

BUYING = """
setup:
  - {each_player: [{draw: 2, from: deck, to: hand}]}
turn:
  - choose: card in hand if card.cost <= gold
    optional: true
    do: [{move: card, to: board}, {change: gold, by: -card.cost}]
rounds: 3
score: gold
"""


def seated(folder, rules=BUYING, seats=(0,), **more):
    game = rules_game(folder, rules, **more)
    workspace = Workspace(folder / "cards.csv", {}, game.reading)
    setup = match_to_follow(game, seats, None, bot="random").setup
    return workspace, LiveGame(workspace, Seating(setup, 1, seats, {}), False)


def make(live, text):
    news = live.make([move["text"] for move in live.whole()["moves"]].index(text))
    while news["goes_on"]:
        news = live.go_on()
    return news


def board(news):
    zones = news["scenes"][-1]["zones"]
    own = next(zone for zone in zones if (zone["title"], zone["owner"]) == ("board", 0))
    return [card["name"] for card in own["cards"]]


def gold(news):
    return news["scenes"][-1]["seats"][0]["counters"][0]["value"]


def test_a_changed_card_is_played_from_the_same_deal_as_far_as_the_moves_allow(tmp_path):
    workspace, live = seated(tmp_path)
    make(live, "choose Bat")
    for cost, cards, left, remark in (
        (3, ["Bat"], "2", "goes on from the same deal"),
        (9, [], "5", "no longer possible"),
        # The move is not forgotten until another is made.
        (4, ["Bat"], "1", "goes on from the same deal"),
    ):
        write(tmp_path, {"cards.csv": CARDS.replace("Bat,4", f"Bat,{cost}")})
        workspace.reload()
        news = live.whole()
        assert (board(news), gold(news)) == (cards, left) and remark in news["remark"]
    assert board(live.undo()) == [] and not live.whole()["can_undo"]


def test_a_move_that_is_not_on_offer_is_refused(tmp_path):
    _, live = seated(tmp_path)
    for index in -1, len(live.whole()["moves"]):
        with pytest.raises(UsageError, match="cannot be made now"):
            live.make(index)


def test_a_rival_who_declines_to_use_a_held_card_leaves_no_trace(tmp_path):
    """Else the mere number of scenes would tell that the rival holds a card that it could use."""
    rules = BUYING.replace(
        "do: [{move: card, to: board}, {change: gold, by: -card.cost}]", "do: []"
    )
    heard = []
    for cost in 1, 9:
        cards = CARDS.replace("Fox,1", f"Fox,{cost}").replace("Owl,2", "Owl,9")
        _, live = seated(tmp_path / str(cost), rules, cards=cards)
        live._sitting._episode.agents[1].choose = lambda decision: decision.options[-1]
        heard.append(make(live, "pass")["scenes"])
    assert heard[0] == heard[1]


def test_the_screen_is_passed_only_where_something_is_hidden(tmp_path):
    _, live = seated(tmp_path / "hidden", seats=(0, 1))
    news = make(live, "pass")
    assert (news["viewer"], news["next_viewer"], news["moves"]) == (0, 1, [])
    with pytest.raises(UsageError):
        live.make(0)
    assert [move["text"] for move in live.pass_on()["moves"]][:2] == ["choose Owl", "choose Fox"]
    table = TABLE.replace(", seen_by: owner", "")
    _, live = seated(tmp_path / "open", seats=(0, 1), table=table)
    news = make(live, "pass")
    assert (news["viewer"], news["next_viewer"]) == (1, None) and news["moves"]


def test_a_game_that_breaks_stays_on_the_table_with_its_fault(tmp_path):
    _, live = seated(tmp_path, BUYING.replace("by: -card.cost", "by: 1 / (card.cost - 4)"))
    news = make(live, "choose Bat")
    assert news["faults"] and not (news["moves"] or news["goes_on"])
    assert board(live.whole()) == ["Bat"] and live.undo()["moves"]


@pytest.mark.parametrize(("before", "after"), [(1, 9), (9, 1)])
def test_a_pass_that_a_changed_card_adds_or_takes_away_does_not_stop_the_game(
    tmp_path, before, after
):
    cards = f"name,cost,type\nFox,9,a\nOwl,9,a\nOx,2,a\nZap,{before},a\n"
    rules = BUYING.replace("card.cost <= gold", "card.cost <= round").replace(
        "rounds: 3", "rounds: 6"
    )
    workspace, live = seated(tmp_path, rules, cards=cards)
    while live.whole()["scenes"][-1]["round"] < 3:
        make(live, "pass")
    make(live, "choose Ox")
    write(tmp_path, {"cards.csv": cards.replace(f"Zap,{before}", f"Zap,{after}")})
    workspace.reload()
    assert board(news := live.whole()) == ["Ox"] and "same deal" in news["remark"]


def test_a_python_ruleset_that_describes_no_table_is_replayed_move_by_move():
    workspace = Workspace(ROOT / "examples/pearl-dive", {}, Reading())
    setup = match_to_follow(workspace.snapshot.game, [], None, bot="random", allow_code=True).setup
    live = LiveGame(workspace, Seating(setup, 1, [], {}), True)
    while live.go_on()["goes_on"]:
        pass
    assert len(live.whole()["scenes"]) > 20


PEEKING = """
setup:
  - {move: deck | where(it.name == 'Owl'), to: (players | last).hand}
turn:
  - {choose: "guess in [1, 2, 3]", do: [{change: gold, by: guess}]}
rounds: 1
score: gold
strategies: {peek: [{action: choose, best: guess == (rival.hand.cost | sum)}]}
"""


def test_a_hint_does_not_tell_of_a_hidden_card_that_a_strategy_reads(tmp_path):
    hints = set()
    for rivals in "Fox", "Owl", "Elk":
        _, live = seated(tmp_path / rivals, PEEKING.replace("Owl", rivals))
        hints.add(live.hint()["index"])
    assert len(hints) == 1
