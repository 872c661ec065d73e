"""What has been learnt, kept in the user's cache."""

import io
import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

from cardgen.base.cache_folder import cache_folder
from cardgen.base.staging import staging
from cardgen.play.bots.arrays import np
from cardgen.play.bots.layout import FeatureLayout
from cardgen.play.bots.weights import Scale, Weights
from cardgen.play.match import Exam


class TrainedBot(NamedTuple):
    """`cards` has a text for each card, which changes if the way that it plays does."""

    weights: Weights
    exam: Exam
    cards: list[str]


def _folder() -> Path:
    return cache_folder() / "learned"


def load_bot(key: str) -> TrainedBot | None:
    """A file that is damaged is as good as none."""
    with suppress(OSError, ValueError, TypeError, KeyError, EOFError, BadZipFile):
        with np.load(io.BytesIO((_folder() / f"{key}.npz").read_bytes())) as file:
            words, flat, *scales = (file[f"arr_{at}"] for at in range(8))
        layout, numbers, exam, cards = json.loads(words.tobytes())
        for name in "of_a_table", "of_a_move":
            layout[name] = {tuple(own): at for at, own in enumerate(layout[name])}
        layout["places"] = [tuple(place) for place in layout["places"]]
        weights = Weights(
            FeatureLayout(**layout), Scale(*scales[:3]), Scale(*scales[3:]), flat, *numbers
        )
        return TrainedBot(weights, Exam(**exam), cards)
    return None


def save_bot(key: str, learnt: TrainedBot) -> None:
    """With no cache to write to, it is learnt again next time."""
    weights, exam, cards = learnt
    own = weights.layout
    layout = vars(own) | {"of_a_table": [*own.of_a_table], "of_a_move": [*own.of_a_move]}
    words = json.dumps([layout, (weights.decisions, weights.spread), asdict(exam), cards]).encode()
    file, name = io.BytesIO(), f"{key}.npz"
    np.savez(
        file, np.frombuffer(words, np.uint8), weights.flat, *weights.of_tables, *weights.of_moves
    )
    with suppress(OSError), staging(_folder()) as staged:
        staged.move([(staged.stage(name, file.getvalue()), staged.folder / name)])
