"""How long it takes to read the text of 400 different cards, and to answer text that is no sense.

usage: python bench/card_text.py

The whole command is `cardgen cards --rules`, which also starts Python and compiles the rules.
"""

import csv
import random
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from timing import CARDGEN, timed_in_turn

import cardgen
from cardgen.cli import collect_garbage_rarely
from cardgen.play.language.card_effects import CardEffects
from cardgen.play.language.rules import WrittenRules
from cardgen.play.language.words import words_of

CARDS = 400
CUES = [
    "",
    "Battlecry: ",
    "Deathrattle: ",
    "At the end of your turn, ",
    "Whenever you cast a spell, ",
]
CONDITIONS = ["", "", "if you control a {tribe}, ", "if you have at least {n} cards in hand, "]
TARGETS = ["an enemy creature", "a random {tribe}", "a creature with {n} or less attack"]
SHORT_DEEDS = [
    "deal {n} damage to {target}.",
    "give {target} +{n}/+1.",
    "draw {n} cards.",
    "summon a {n}/1 {tribe}.",
    "gain {n} armor.",
]
LONG_DEEDS = [
    "deal {n} damage to {target} and freeze it.",
    "give {target} +{n}/+1 and Guard until your next turn.",
    "destroy {target}. Gain life equal to its attack.",
    "summon two {n}/1 {tribe}s with Swift.",
    "you may discard a card. If you do, draw {n} cards.",
    "choose one: restore {n} health to your hero; or return {target} to its owner's hand.",
    "gain {n} armor for each {tribe} that your opponent controls.",
]
TRIBES = ["Beast", "Dragon", "Ghost", "Pirate"]
NONSENSE = {
    "One endless sentence": "Draw a card and " * 2500,
    "One involved sentence": "Draw a card" + " then you may draw a card" * 18,
    "2,000 sentences": "Draw a card. " * 2000,
}


def different_texts(rng: random.Random, *parts: list[str]) -> list[str]:
    texts: dict[str, None] = {}
    while len(texts) < CARDS:
        text = "".join(map(rng.choice, parts))
        text = text.replace("{target}", rng.choice(TARGETS))
        texts[text.format(n=rng.randint(2, 9), tribe=rng.choice(TRIBES))] = None
    return list(texts)


def sheet_of(texts: list[str], folder: str) -> Path:
    path = Path(folder) / "cards.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = ((f"Card {at}", 2, 2, 2, TRIBES[at % 4], text) for at, text in enumerate(texts))
        csv.writer(file).writerows([("name", "cost", "attack", "health", "tribe", "text"), *rows])
    return path


def seconds_to_read(path: Path) -> float:
    """The best of five, without compiling what has been read."""
    game, spent = cardgen.load(path, reading=cardgen.Reading(rules="duel")), list[float]()

    def timed(*given: Any) -> CardEffects:
        start = time.perf_counter()
        read = CardEffects(*given)
        spent.append(time.perf_counter() - start)
        return read

    with patch("cardgen.play.language.compiler.CardEffects", timed):
        for _ in range(5):
            words_of.cache_clear()
            WrittenRules(game)
    return min(spent)


def report(label: str, texts: list[str], folder: str) -> None:
    path = sheet_of(texts, folder)
    command = [*CARDGEN, "cards", str(path), "--rules", "duel"]
    [timing] = timed_in_turn([command], 5)
    read = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).splitlines()[-1]
    words = sum(len(text.split()) for text in texts) / len(texts)
    print(f"{label}, of {words:,.0f} words: read in {seconds_to_read(path):.2f} s. {read}")
    print(f"  The whole command takes {timing.median:.2f} s.")


if __name__ == "__main__":
    collect_garbage_rarely()
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        report("One card", ["Draw a card."], folder)
        report(f"{CARDS} usual cards", different_texts(rng, CUES, SHORT_DEEDS), folder)
        report(f"{CARDS} long cards", different_texts(rng, CUES, CONDITIONS, LONG_DEEDS), folder)
        for label, text in NONSENSE.items():
            report(label, [text], folder)
