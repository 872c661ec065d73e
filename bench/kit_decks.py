"""For each kit, a deck of equal cards, and the same with one card planted that is too strong."""

import csv
from pathlib import Path

PLANTED = "Planted"
_PILES = (Path(__file__).parent / "piles.csv").read_text().splitlines()[:-1]
_SUITS = "Red", "Blue", "Green", "Gold"
Rows = list[list[object]]


def _decks() -> dict[str, tuple[str, Rows, list[object]]]:
    """By kit: the header, the equal cards, and the planted one."""
    piles: Rows = [[*line.split(",")] for line in _PILES[1:]]
    return {
        "duel": (
            "name,type,cost,attack,health,count,text",
            [[f"Beast {n}", "creature", 3, 3, 4, 1, ""] for n in range(39)],
            [PLANTED, "spell", 2, "", "", 1, "Deal 7 damage to any target."],
        ),
        "deckbuilder": (
            _PILES[0],
            piles + [[f"Hall {n}", "action", 4, 10, "", "", "+2 Cards"] for n in range(6)],
            [PLANTED, "action", 3, 10, "", "", "+3 Cards, +1 Action"],
        ),
        "tricks": (
            "name,suit,rank,text",
            [[f"{suit} {rank}", suit, rank, ""] for suit in _SUITS for rank in range(1, 9)],
            [PLANTED, "Red", 4, "Gain 4 points."],
        ),
        "shedding": (
            "name,suit,rank,text",
            [[f"{suit} {rank}", suit, rank, ""] for suit in _SUITS for rank in range(1, 11)],
            [PLANTED, "Red", 4, "Discard up to 5 cards."],
        ),
        "draft": (
            "name,points,count",
            [[f"Herb {n}", 2, 4] for n in range(12)],
            [PLANTED, 9, 2],
        ),
        "push-your-luck": (
            "name,points,danger,count",
            [[f"Find {n}", 2, "", 2] for n in range(12)]
            + [[f"Trap {n}", "", 1, 3] for n in range(4)],
            [PLANTED, 15, "", 1],
        ),
    }


KITS = list(_decks())


def write_deck(kit: str, is_planted: bool, file: Path) -> Path:
    header, rows, planted = _decks()[kit]
    with file.open("w", newline="") as stream:
        csv.writer(stream).writerows([header.split(","), *rows, *[planted] * is_planted])
    return file
