"""Plant seeded slips in the bundled games, and count those found at the right card.

usage: python bench/slips.py [SLIPS]

Slips go in ten at a time, on different cards. Only the rules of data, meaning and proofreading run.
"""

import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml

import cardgen
from cardgen.base.shipped_files import GAMES
from cardgen.checks.proofreading.lexicon import Lexicon
from cardgen.checks.proofreading.slips import one_slip_from

AT_ONCE = 10
DECKS = {"critical-care": "therapy", "heart-patient": "main"}
NEW_CARDS = yaml.safe_load(Path(__file__).with_name("new_cards.yaml").read_text("utf-8"))
ENGLISH = Lexicon(()).common
RULES = {"select": ["data", "meaning", "proofreading"], "ignore": ["unused-icon"]}

Entry = dict[str, object]
# Given a card, its deck and chance: the card's changed fields, or None if it cannot have this slip.
Slip = Callable[[Entry, list[Entry], random.Random], Entry | None]


def real_word(card: Entry, _: list[Entry], rng: random.Random) -> Entry | None:
    name = str(card["name"])
    words = re.findall(r"[A-Z][a-z]{3,}\b", name)
    slips = [(w, o) for w in words for o in sorted(one_slip_from(w.lower()) & ENGLISH)]
    slips = [(w, o) for w, o in slips if o.rstrip("s") != w.lower().rstrip("s")]
    if not slips:
        return None
    word, other = rng.choice(slips)
    return {"name": name.replace(word, other.capitalize(), 1)}


def misspelling(card: Entry, _: list[Entry], rng: random.Random) -> Entry | None:
    field = rng.choice(["name", "flavor"])
    words = re.findall(r"\b[A-Za-z][a-z]{5,}\b", str(card[field]))
    if not words:
        return None
    word = rng.choice(words)
    at = rng.randrange(1, len(word) - 1)
    before, this, then, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
    letter = rng.choice("aeioustrnl")
    wrong = before + rng.choice([then, then + this, this + this + then, letter + then]) + rest
    return None if wrong == word else {field: str(card[field]).replace(word, wrong, 1)}


def wrong_type(card: Entry, deck: list[Entry], rng: random.Random) -> Entry | None:
    others = sorted({str(other["type"]) for other in deck if "type" in other} - {card.get("type")})
    return {"type": rng.choice(others)} if "type" in card else None


def wrong_text(card: Entry, deck: list[Entry], rng: random.Random) -> Entry | None:
    """The card's own text, written by hand with one number, term or name amiss."""
    text = str(card["printed"])
    names = [name for name in CURED if name in text]
    swaps = [(m[0], str(int(m[0]) + rng.choice([1, 2]))) for m in re.finditer(r"\b\d+\b", text)]
    swaps += [(name, rng.choice([n for n in CURED + UNCURABLE if n not in text])) for name in names]
    swaps += [
        (o, rng.choice([n for n in ORGANS if n not in text]))
        for o in ORGANS
        if o in text and not all(n in text for n in ORGANS)
    ]
    if not swaps:
        return None
    old, new = rng.choice(swaps)
    return {"text": re.sub(rf"\b{re.escape(old)}(?!\w)", new, text, count=1)}


def taken_name(card: Entry, deck: list[Entry], rng: random.Random) -> Entry | None:
    return {"name": rng.choice([other["name"] for other in deck if other["name"] != card["name"]])}


SLIPS: list[Slip] = [real_word, misspelling, wrong_type, wrong_text, taken_name]
_CRITICAL_CARE = cardgen.load("critical-care")
CURED = [c.name for c in _CRITICAL_CARE.decks["complication"].cards if c.fields["rounding"]]
UNCURABLE = [card.name for card in _CRITICAL_CARE.decks["diagnosis"].cards]
ORGANS = [term.label for term in _CRITICAL_CARE.terms["token"].values()][:5]


def trial(seed: int) -> tuple[list[tuple[str, bool, bool]], int]:
    """Each slip's kind, whether its card is new, and whether it was found; and the false alarms."""
    rng, game = random.Random(seed), list(DECKS)[seed % 2]
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(GAMES / game, Path(scratch) / game)
        file = folder / f"{DECKS[game]}.yaml"
        old = yaml.safe_load(file.read_text("utf-8"))
        deck = old + [dict(card) for card in NEW_CARDS[game]]

        def faulted() -> list[str]:
            written = [{k: v for k, v in card.items() if k != "printed"} for card in deck]
            file.write_text(yaml.safe_dump(written, allow_unicode=True, width=999), "utf-8")
            findings = cardgen.check(folder, **RULES)  # type: ignore[arg-type]
            at_cards = [f for f in findings if f.span.file == str(file) and f.severity != "note"]
            cards = cardgen.api.read(folder).decks[DECKS[game]].cards
            starts = [(card.source.span.line, card.fields["id"]) for card in cards]
            return [
                max(s for s in starts if s[0] <= f.span.line)[1]
                for f in at_cards
                if f.rule != "strictly-better"
            ]

        false_alarms = len(faulted())
        for entry, card in zip(deck, cardgen.load(folder).decks[DECKS[game]].cards, strict=True):
            entry["printed"] = " ".join(
                str(card.fields.get(k, "")) for k in ("now", "rounding", "effects")
            ).strip()
        is_new = seed % 5 == 4
        planted = list(plant(deck[len(old) :] if is_new else old, deck, rng))
        found = faulted()
    return [(kind, is_new, number in found) for kind, number in planted], false_alarms


def plant(
    cards: list[Entry], deck: list[Entry], rng: random.Random
) -> Iterator[tuple[str, object]]:
    untouched = rng.sample(cards, len(cards))
    for slip in SLIPS * (AT_ONCE // len(SLIPS)):
        for card in untouched:
            if change := slip(card, deck, rng):
                card.update(change)
                untouched.remove(card)
                yield slip.__name__, card["id"]
                break


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(trial, range(count // AT_ONCE)))
    results = Counter(result for planted, _ in trials for result in planted)
    for kind in [*(slip.__name__ for slip in SLIPS), None]:
        figures = []
        for new in ((False, True), (True,)):
            chosen = {
                key: n for key, n in results.items() if kind in (None, key[0]) and key[1] in new
            }
            hits, total = sum(n for key, n in chosen.items() if key[2]), sum(chosen.values())
            figures.append(f"{hits}/{total} ({hits / max(total, 1):.1%})")
        print(f"{kind or 'all':12} {figures[0]:20} on new cards {figures[1]}")
    print(f"findings on the correct cards, new ones included: {trials[0][1] + trials[1][1]}")
