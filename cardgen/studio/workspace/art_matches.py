"""Which card each of some pictures is for, going by their files' names."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath
from unicodedata import combining, normalize

from cardgen.expressions import to_text
from cardgen.layout.art.framing import art_field
from cardgen.model.game import Card, Deck

Words = tuple[str, ...]

# What artists and their programs put before and after a name, as in 01-fox and fox_final_v2.
_BESIDE_A_NAME = re.compile(r"\d+|art|artwork|img|image|card|copy|final|draft|the|v|x")
_LEAST_LIKENESS = 0.85


def matched(files: Sequence[str], cards: Mapping[str, Card], deck: Deck) -> list[str | None]:
    """The key of each file's card. Closer matches are made first, and a card gets one file."""
    stems = [_words(PurePosixPath(file).stem) for file in files]
    names = {key: _words(card.name) for key, card in cards.items()}
    ids = {key: _words(to_text(card.fields["id"])) for key, card in cards.items()}
    field = art_field(deck)
    present = {key: _words(_art_stem(card, field)) for key, card in cards.items()}
    by_name, by_id, by_art = _by_letters(names), _by_letters(ids), _by_letters(present)
    by_core = _by_letters({key: _core(own) for key, own in names.items()})

    def by_trimming(stem: Words) -> list[str]:
        return next(filter(None, (by_name.get("".join(own)) for own in _trimmed(stem))), [])

    def by_a_slip(stem: Words) -> list[str]:
        near = get_close_matches("".join(_core(stem)), by_core, 2, _LEAST_LIKENESS)
        return by_core[near[0]] if len(near) == 1 else []

    ways: list[Callable[[Words], list[str]]] = [
        lambda stem: by_name.get("".join(stem), []),
        lambda stem: by_id.get("".join(stem), []),
        lambda stem: _if_one(by_art.get("".join(stem), [])),
        by_trimming,
        lambda stem: [k for k in _if_one(by_a_slip(stem)) if _numbers_agree(stem, names[k])],
        lambda stem: _within(stem, by_name) or _within(stem, by_id, is_by_id=True),
    ]
    found: list[str | None] = [None] * len(files)
    # A second picture of a card must not go on to fit another card loosely.
    settled: set[int] = set()
    taken: set[str | None] = set()
    for way in ways:
        for index, stem in enumerate(stems):
            if index not in settled and (keys := way(stem)):
                found[index] = next((key for key in keys if key not in taken), None)
                taken.add(found[index])
                settled.add(index)
    return found


def _words(name: str) -> Words:
    """Without case, accents, apostrophes or leading zeros."""
    plain = "".join(c for c in normalize("NFKD", name) if not combining(c) and c not in "'’")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).casefold().replace("&", " and ")
    return tuple(re.sub(r"^0+(?=\d)", "", word) for word in re.findall(r"\d+|[^\W\d_]+", spaced))


def _art_stem(card: Card, field: str | None) -> str:
    return PurePosixPath(to_text(card.fields[field])).stem if field else ""


def _by_letters(names: Mapping[str, Words]) -> dict[str, list[str]]:
    keys = defaultdict(list)
    for key, words in names.items():
        if words:
            keys["".join(words)].append(key)
    return dict(keys)


def _core(words: Words) -> Words:
    return tuple(word for word in words if not _BESIDE_A_NAME.fullmatch(word))


def _runs(words: Words) -> list[tuple[int, int]]:
    """The start and end of each, longest first."""
    sizes = range(len(words), 0, -1)
    return [(at, at + size) for size in sizes for at in range(len(words) - size + 1)]


def _trimmed(stem: Words) -> Iterable[Words]:
    return (stem[start:end] for start, end in _runs(stem) if not _core(stem[:start] + stem[end:]))


def _within(stem: Words, known: Mapping[str, list[str]], is_by_id: bool = False) -> list[str]:
    """The cards of the one name that is among its words. IMG_0007 is not the card numbered 7."""
    runs = [(start, end) for start, end in _runs(stem) if "".join(stem[start:end]) in known]
    if is_by_id:
        runs = [(start, end) for start, end in runs if start == 0 or stem[0] == "card"]
    if not runs or any(start < runs[0][0] or end > runs[0][1] for start, end in runs):
        return []
    return known["".join(stem[slice(*runs[0])])]


def _if_one(keys: list[str]) -> list[str]:
    return keys if len(keys) == 1 else []


def _numbers_agree(stem: Words, name: Words) -> bool:
    """Goblin 2 is no slip for Goblin 1."""
    return all(word in stem for word in name if word.isdigit())
