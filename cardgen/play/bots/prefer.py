"""A bot that has a list of favourite cards."""

from collections.abc import Mapping
from random import Random

from cardgen.base.findings import require_known
from cardgen.model.game import Game
from cardgen.play.contract import Agent, Decision
from cardgen.play.plain.values import CardRef


def ranks_in(listed: str, game: Game) -> dict[int | None, int]:
    """By id, from `A+B+C`. A name may have a plus in it, and capitals do not matter."""
    names = {card.name.casefold(): card.name for card in game.cards}
    parts, found = listed.split("+"), []
    while parts:
        lengths = range(len(parts), 0, -1)
        length = next((n for n in lengths if "+".join(parts[:n]).strip().casefold() in names), 1)
        name = "+".join(parts[:length]).strip()
        found.append(names.get(name.casefold(), name))
        require_known("card", found[-1], names.values())
        del parts[:length]
    return {n: found.index(card.name) for card, n in game.card_ids.items() if card.name in found}


class Prefer(Agent):
    """Takes a move that concerns the earliest card in its list. Otherwise it passes if it may."""

    def __init__(self, ranks: Mapping[int | None, int], rng: Random) -> None:
        super().__init__(rng)
        self._ranks = ranks

    def choose(self, decision: Decision) -> int:
        ranks, moves, wanted = self._ranks, decision.moves(), []
        for index in decision.options:
            for value in moves[index].chosen:
                if type(value) is CardRef and value.card in ranks:
                    wanted.append((ranks[value.card], index))
        if wanted:
            best = min(wanted)[0]
            options = [index for rank, index in wanted if rank == best]
        else:
            options = [index for index in decision.options if moves[index].action.is_a_pass]
        return options[0] if len(options) == 1 else self.any_of(options or decision.options)
