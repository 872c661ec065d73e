"""What a design could not print as it was meant. Each is said once for a deck."""

import os
import re
import shlex
from pathlib import Path

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem
from cardgen.layout.design.content import CardContent
from cardgen.model.game import Card, Deck, Game
from cardgen.source.folder import PICTURE_SUFFIXES, Folder
from cardgen.text.foreign import foreign_markup

_IS_A_FILE = re.compile(r".*\.\w{3,4}|.*/.*")
_MOST_LEVELS_UP = 2


def tell_of_missing_art(
    game: Game, field: str, missing: list[tuple[Card, str, Problem]], findings: Findings
) -> None:
    """Art that is only linked to or described is no fault."""
    files = [each for each in missing if _IS_A_FILE.fullmatch(each[1]) and "://" not in each[1]]
    card, name, problem = (files or missing)[0]
    deck = game.decks[card.deck]
    with_art = sum(bool(each.exposed[field]) for each in deck.cards)
    is_lost = bool(files) or ("://" not in name and len(missing) < with_art)
    findings = findings.about(card=card.name if is_lost else None, field=deck.header(field))
    cards = "1 card is" if len(missing) == 1 else f"{len(missing)} cards are"
    message = f"{problem.message}; {cards} printed without art"
    if "://" in name:
        message = f"the art is at web addresses, which are not fetched; {cards} printed without it"
        hint = "save the pictures beside the file, under the same names"
        problem = Problem("missing-art", "", hint)
    elif not files:
        message = f'"{name}" is no picture or icon; {cards} printed without art'
        problem = Problem(
            "missing-art",
            "",
            advice("find an icon's name with: cardgen icons WORD", "choose its art under Cards"),
        )
    elif game.is_bare and (folder := _folder_that_holds(name, game.folder.path)):
        message = f'"{name}" is outside the folder of the file; {cards} printed without art'
        problem = Problem(
            "missing-art",
            "",
            advice(
                f"give --allow-path {shlex.quote(folder)}",
                "copy the pictures into the folder of the file",
            ),
        )
    problem = Problem(problem.rule, message, problem.hint, problem.suggestion)
    findings.add(problem, card.span_of(field), "warning" if is_lost else "note")


def _folder_that_holds(name: str, home: Path) -> str | None:
    """A sheet in data/ often names its art from the folder above. Nothing there is read."""
    name = name.replace("\\", "/")
    if not name.lower().endswith(PICTURE_SUFFIXES) or name.startswith("/"):
        return None
    for levels in range(1, _MOST_LEVELS_UP + 1):
        above = Folder(Path(os.path.normpath(home.joinpath(*[".."] * levels))))
        inner = name.removeprefix("../" * levels)
        if above.holds(inner) and above.has(inner):
            return str(above.path)
    return None


def tell_of_named_art(cards: list[CardContent], findings: Findings) -> None:
    message = f'pictures such as "{cards[0].art}" are named after cards, and are taken as their art'
    hint = advice(
        "if they are not that, give --use art=none",
        "if they are not that, move them out of the folder of the file",
    )
    findings.tell("note", "guessed", message, cards[0].card.span, hint)


def tell_of_foreign_markup(deck: Deck, fields: list[str], findings: Findings) -> None:
    for card in deck.cards:
        for field in fields:
            if found := foreign_markup(card.exposed[field] or ""):
                message = f'markup such as "{found}" is another tool\'s, and prints as typed'
                hint = "stars, <b>, <i>, <br> and emoji work here; icons need a game.yaml"
                findings.tell("note", "guessed", message, card.span_of(field), hint)
                return
