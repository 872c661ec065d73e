"""What the learned bot plays by. It is kept as JSON in the user's cache."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.base.staging import staging


@dataclass(eq=False)
class Weights:
    """`kinds` gives each card the name of the first that plays the same.

    `scales` has the mean and the spread of each feature of the state that matters. A main feature
    of a move has a weight of its own in `values`, and then one for each of those; any other has
    just the one. A game that goes past `patience` decisions of one seat has got stuck.
    """

    kinds: list[str]
    scales: dict[str, tuple[float, float]]
    patience: int
    values: dict[str, list[float]] = field(default_factory=dict)


def _folder() -> Path:
    import platformdirs

    cache = os.environ.get("CARDGEN_CACHE") or platformdirs.user_cache_dir("cardgen")
    return Path(cache) / "learned"


def cached_weights(key: str, cards: int) -> Weights | None:
    """A file that is damaged is as good as none."""
    with suppress(OSError, ValueError, TypeError):
        weights = Weights(**json.loads((_folder() / f"{key}.json").read_bytes()))
        if len(weights.kinds) == cards:
            return weights
    return None


def cache_weights(key: str, weights: Weights) -> None:
    """With no cache to write to, they are learnt again next time."""
    name = f"{key}.json"
    with suppress(OSError), staging(_folder()) as own:
        own.move([(own.stage(name, json.dumps(vars(weights)).encode()), own.folder / name)])
