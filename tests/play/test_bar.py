from tiny_games import market_game

import cardgen


class Told:
    def __init__(self):
        self.labels, self.shares = [], []

    def name(self, label):
        self.labels.append(label)

    def __call__(self, done, total):
        self.shares.append(done / total)


def test_one_bar_never_goes_back_and_says_what_is_running(tmp_path, short_exams):
    cardgen.balance(
        market_game(tmp_path), 20, bot="learned:100", seed=77, progress=(told := Told())
    )
    assert told.shares == sorted(told.shares)
    assert len(set(told.shares)) > 10
    assert told.shares[-1] <= 1
    assert [label.split()[0] for label in told.labels] == [
        "Learning",
        "Testing",
        "Testing",
        "Weighing",
        "Trying",
    ]
