"""One game told move by move, perhaps with a person in a seat."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from cardgen.play.contract import Bot, Ruleset
from cardgen.play.log import Log
from cardgen.play.match import Match
from cardgen.text.card_text import printed

Tell = Callable[[str], None]
# Given what the seat sees and its moves, the index of the one chosen.
Ask = Callable[[str, Sequence[str]], int]


def plain(text: object) -> str:
    return printed(str(text))


def tell_game(
    match: Match, number: int, tell: Tell, seat: int | None = None, ask: Ask | None = None
) -> None:
    """With no `seat`, all secrets are told. The story so far is told even if the game breaks."""
    log = Log(True, seat)

    def catch_up() -> None:
        for text, only_to in log.lines:
            if seat is None or only_to in (None, seat):
                tell(plain(text))
        log.lines.clear()

    def choose(state: Ruleset, bot: Bot) -> Any:
        catch_up()
        moves = state.moves()
        if ask and state.seat == seat:
            described = [plain(state.describe(move)) for move in moves]
            return moves[ask(plain(state.view(state.seat)), described)]
        return moves[0] if len(moves) == 1 else bot.choose(state.view(state.seat), moves)

    if (understanding := match.rules.understanding) and understanding.unread:
        share = f"{understanding.understood} of {understanding.cards}"
        tell(f"Only {share} cards are understood in full; simulate lists the rest.")
    try:
        state = match.play(number, log, choose)
    finally:
        catch_up()
    outcome = re.sub(r"^(seat|team)-(\d+)$", r"\1 \2 wins", str(state.outcome))
    tell(f"Outcome: {outcome}, on {state.length_unit} {state.length}.")
