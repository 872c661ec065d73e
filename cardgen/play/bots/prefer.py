"""A bot that has a list of favourite cards."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardgen.base.findings import require_known
from cardgen.model.game import Card, Game
from cardgen.play.contract import Bot, Ruleset


def ranks_in(listed: str, game: Game) -> dict[Card, int]:
    """Of `A+B+C`. A card's own name may have a plus in it, and capitals do not matter."""
    names = {card.name.casefold(): card.name for card in game.cards}
    parts, found = listed.split("+"), []
    while parts:
        lengths = range(len(parts), 0, -1)
        length = next((n for n in lengths if "+".join(parts[:n]).strip().casefold() in names), 1)
        name = "+".join(parts[:length]).strip()
        found.append(names.get(name.casefold(), name))
        require_known("card", found[-1], names.values())
        del parts[:length]
    return {card: found.index(card.name) for card in game.cards if card.name in found}


class Prefer(Bot):
    """Takes a move that concerns the earliest card in its list. Otherwise it passes if it may."""

    def __init__(self, ranks: Mapping[Card, int], rng: Random, state: Ruleset) -> None:
        super().__init__(rng)
        self._ranks, self._cards_in, self._is_a_pass = ranks, state.cards_in, state.is_a_pass

    def choose(self, view: Any, moves: Sequence[Any]) -> Any:
        ranks, best = self._ranks, len(self._ranks)
        chosen: list[Any] = []
        for move in moves:
            for card in self._cards_in(move):
                if card in ranks and ranks[card] <= best:
                    chosen = [*chosen, move] if ranks[card] == best else [move]
                    best = ranks[card]
        chosen = chosen or list(filter(self._is_a_pass, moves)) or list(moves)
        return chosen[0] if len(chosen) == 1 else super().choose(view, chosen)
