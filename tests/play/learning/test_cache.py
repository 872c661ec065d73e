import pytest
from support import write
from tiny_games import WARES, market_game, tiny_game

import cardgen
from cardgen.play.balance import weighing
from cardgen.play.learning import course, first_weights
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers
from cardgen.report.skill import skill_text

pytestmark = pytest.mark.usefixtures("short_exams")
MORE_WARES = WARES + "".join(f"Weed {n},1,0,20\n" for n in range(8))
EDITED = MORE_WARES.replace("Herb,2", "Herb,3")


@pytest.fixture
def learnt(tmp_path, monkeypatch):
    monkeypatch.setattr(first_weights, "_MOST_GAMES", 8)
    for name in "USUAL", "AFTER_AN_EDIT", "MORE":
        monkeypatch.setattr(course, name, getattr(course, name)._replace(episodes=16))

    def learn(cards=WARES, jobs=1, cache="cache", bot="learned:16", **setup):
        monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / cache))
        game = market_game(tmp_path / "game", cards)
        with Workers(jobs) as workers:
            own = make_match(game, bot=bot, workers=workers, **setup).setup
        return own.weights.flat.tobytes(), vars(own.exam)

    return learn


def test_it_is_the_same_on_any_number_of_workers(learnt):
    assert learnt() == learnt(jobs=3, cache="another")


def test_it_is_kept_until_what_is_played_changes(learnt, tmp_path, monkeypatch):
    first = learnt()
    others = learnt(WARES.replace("Herb,2", "Herb,12")), learnt(seed=2), learnt(bot="learned:20")
    assert first not in others
    monkeypatch.delattr(course, "train")
    assert first == learnt(WARES.replace(",20\n", ", 20\n"))
    assert {path.name for path in (tmp_path / "game").iterdir()} == {"cards.csv", "rules.yaml"}


def test_a_damaged_file_is_as_good_as_none(learnt, tmp_path):
    first = learnt()
    for kept in 0, 50, -50:
        for file in (tmp_path / "cache/learned").glob("*.npz"):
            file.write_bytes(file.read_bytes()[:kept])
        assert learnt() == first


def test_each_number_of_players_has_its_own(tmp_path):
    rules = "rounds: 1\nturn: [{choose: n in range(3), do: [{set: fame, to: n}]}]\nscore: fame"
    game = tiny_game(tmp_path, rules, players="2-3")
    two, three = (make_match(game, bot="learned:16", players=n).setup.exam for n in (2, 3))
    assert (two.even, three.even) == pytest.approx((1 / 2, 1 / 3))


def test_it_goes_on_only_after_a_small_edit_and_only_if_it_may(learnt):
    alone = learnt(EDITED, bot="learned", cache="empty")
    learnt(MORE_WARES, bot="learned")
    weights, exam = learnt(EDITED, bot="learned")
    assert (exam["went_on"], weights == alone[0], alone[1]["went_on"]) == (True, False, False)
    assert learnt(EDITED, bot="learned", afresh=True) == alone
    assert not learnt(MORE_WARES.replace(",1,0,", ",4,0,"), bot="learned")[1]["went_on"]


def test_a_report_says_that_it_went_on_and_a_check_never_does(learnt, tmp_path, monkeypatch):
    learnt(MORE_WARES, bot="learned")
    game = market_game(tmp_path / "game", EDITED)
    assert "earlier version" in skill_text(cardgen.simulate(game, 5).skill)
    studied, balance_of = [], weighing.balance_of
    monkeypatch.setattr(
        weighing, "balance_of", lambda *a, **k: studied.append(a[1]) or balance_of(*a, **k)
    )
    write(tmp_path, {"check.yaml": "format: 1\nbalance: {strength: 99, games: 10}"})
    cardgen.check(game, select=["out-of-balance"], config=tmp_path / "check.yaml")
    assert [match.setup.exam.went_on for match in studied] == [False]
