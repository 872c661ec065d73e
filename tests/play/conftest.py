"""In a tiny game, far less work than usual is enough to train a bot, or to test one."""

import pytest

from cardgen.play.learning import course, examining, first_weights


@pytest.fixture
def short_training(monkeypatch, tmp_path):
    """Bots that are made in this way have a cache of their own, so that no other test meets one."""
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(first_weights, "_MOST_GAMES", 30)
    for name in "USUAL", "AFTER_AN_EDIT", "MORE", "CHALLENGE":
        schedule = getattr(course, name)._replace(episodes=160, rates=course.USUAL.rates)
        monkeypatch.setattr(course, name, schedule)


@pytest.fixture
def short_exams(monkeypatch, short_training):
    """For a test whose subject is not the challenger."""
    monkeypatch.setattr(course, "CHALLENGE", course.CHALLENGE._replace(episodes=4))
    monkeypatch.setattr(course, "_FEWEST_EPISODES", 4)
    monkeypatch.setattr(examining, "_GAMES", 24)
