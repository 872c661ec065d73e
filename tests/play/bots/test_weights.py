import pytest
from tiny_games import WARES, market_game, tiny_game

from cardgen.play.runs import make_match
from cardgen.play.workers import Workers


@pytest.fixture
def weights(tmp_path, monkeypatch):
    def learn(cards=WARES, jobs=1, cache="cache", bot="learned:100", seed=1):
        monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / cache))
        game = market_game(tmp_path / "game", cards)
        with Workers(jobs) as workers:
            return make_match(game, bot=bot, seed=seed, workers=workers).setup.weights.values

    return learn


def test_they_are_the_same_on_any_number_of_workers(weights):
    assert weights() == weights(jobs=2, cache="another")


def test_they_are_kept_until_what_is_played_changes(weights, tmp_path, monkeypatch):
    first = weights()
    assert first != weights(WARES.replace("Herb,2", "Herb,12"))
    assert first != weights(seed=2)
    assert first != weights(bot="learned:300")
    monkeypatch.delattr("cardgen.play.learning.stages.Training")
    assert first == weights(WARES.replace(",20\n", ", 20\n"))
    assert {path.name for path in (tmp_path / "game").iterdir()} == {"cards.csv", "rules.yaml"}


def test_a_damaged_file_is_as_good_as_none(weights, tmp_path):
    first = weights()
    [file] = (tmp_path / "cache/learned").glob("*.json")
    file.write_text("{damaged")
    assert weights() == first


def test_each_number_of_players_has_its_own(tmp_path):
    rules = "rounds: 1\nturn: [{choose: n in range(3), do: [{set: fame, to: n}]}]\nscore: fame"
    game = tiny_game(tmp_path, rules, players="2-3")
    two, three = (make_match(game, bot="learned:16", players=n).setup.weights for n in (2, 3))
    assert two.values != three.values
