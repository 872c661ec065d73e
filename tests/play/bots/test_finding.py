import pytest
from tiny_games import LOCK, favorite_game, python_game

import cardgen


def test_learned_is_the_default_and_says_how_good_it_is(tmp_path, short_exams):
    result = cardgen.simulate(favorite_game(tmp_path), 60, rate_bot=True)
    assert (result.bot, result.skill.chance) == ("learned", 0.5)
    assert result.skill.share > 0.75


@pytest.mark.parametrize(
    ("bot", "told"),
    [("lerned", "lerned"), ("prefer:Foxx", "Foxx"), ("learned:20,learned:30", "same number")],
)
def test_a_wrong_name_is_refused(tmp_path, bot, told):
    with pytest.raises(cardgen.UsageError, match=told):
        cardgen.simulate(favorite_game(tmp_path), 1, bot=bot)


@pytest.mark.parametrize(("bot", "told"), [("search", "redeal"), ("learned", "ruleset in YAML")])
def test_a_bot_that_cannot_play_a_ruleset_says_why(tmp_path, bot, told):
    game = python_game(tmp_path, LOCK.replace("def redeal", "def unused"))
    with pytest.raises(cardgen.UsageError, match=told):
        cardgen.simulate(game, 1, bot=bot, allow_code=True)
