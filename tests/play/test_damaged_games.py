import random
import shutil

import pytest
from generating import assert_answers, seeds
from mutations import KEYS, damage
from support import ROOT


@seeds(3)
@pytest.mark.parametrize("name", ["heart-patient", "critical-care"])
def test_damaged_games_in_play(tmp_path, name, seed):
    rng = random.Random(seed)
    game = shutil.copytree(ROOT / "decks" / name, tmp_path / name)
    files = sorted(path for path in game.rglob("*.yaml") if path.parent.name != "templates")
    damage(rng.choice(files), rng, KEYS)
    assert_answers("simulate", game, "--games", 6, "--invariants", "--jobs", 1)
