from coded import PEARL_DIVE, changed
from support import run

import cardgen


def test_compare_tells_a_real_change_from_none(tmp_path):
    game = changed(tmp_path, "cards.yaml", "pearls: 1", "pearls: 4")
    real = cardgen.compare(PEARL_DIVE, game, 200, allow_code=True)
    assert [(change.card, change.field) for change in real.changes] == [("Oyster", "effects")]
    assert (real.length.new < real.length.old, real.length.is_noise) == (True, False)
    same = run("compare", PEARL_DIVE, PEARL_DIVE, "--allow-code", "--games", 50).stdout
    assert "The cards, the parameters and the ruleset are the same" in same
    assert "beyond chance" not in same
