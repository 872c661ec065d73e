"""Deck lists as players write them: `3 Scorch`, `3x Scorch` or `Scorch x3`, one to a line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, require_known, unknown
from cardgen.model.game import Card, Game
from cardgen.model.references import original_name
from cardgen.source.encodings import decoded, encoding_of
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, items_of, text_of
from cardgen.text.card_text import printed

_COUNTED = (
    re.compile(r"(?:[x×] ?)?(?P<count>\d{1,9}) ?[x×]?[\s,;]+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>\d{1,9})[x×](?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?:[\s,;:]+[x×]? ?\(?|\s*×)(?P<count>\d{1,9})[x)]?", re.IGNORECASE),
)
_COMMENT = re.compile(r"^\s*(?:#|//).*|\s(?:#|//) .*")
# Some programs put a card's set and number after its name.
_PRINTING = re.compile(r"\s+[(\[]\w{2,6}[)\]](?:\s+\w+)?$")
_HEADING = re.compile(r"(?i)(?:main ?)?deck|main|side(?:board)?|.*:|[^\d]+ \(\d+\):?")


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def listed_cards(name: str, game: Game, with_sideboard: bool = True) -> Counter[Card]:
    """`name` is that of a list in game.yaml, of a file, or of a deck. Raises GameError."""
    findings = Findings()
    named = as_mapping(as_mapping(game.source, findings).given("lists"), findings).values
    if name in named:
        lines = list(_lines_of(named[name], game.folder, findings))
    elif Path(name).is_file():
        lines = list(_file_lines(Folder(Path(name).parent), Path(name).name, Span(name), findings))
    else:
        require_known("list", name, [*named, *game.decks], "name a file, or a list in game.yaml")
        return Counter(game.decks[name].copies)
    reader, cards = _LineReader(game), Counter[Card]()
    for text, span in lines:
        line = _COMMENT.sub("", text).strip().removeprefix("- ")
        if line.casefold().startswith("side") and _HEADING.fullmatch(line) and not with_sideboard:
            break
        try:
            cards.update(reader.read(line))
        except Problem as problem:
            findings.add(problem, span)
    if not (+cards or len(findings)):
        span = lines[0][1] if lines else Span(name)
        findings.error("no-cards", "this list has no cards", span, 'write lines such as "3 Scorch"')
    findings.raise_errors()
    return +cards


def names_in_a_list(text: str, name: str) -> Iterator[tuple[int, int]]:
    """Where each line of a deck list that is about this card has its name."""
    names = _plain(name), _plain(printed(name))
    for row in re.finditer(r"[^\r\n]+", text):
        line = _COMMENT.sub("", row[0]).strip().removeprefix("- ")
        if typed := next((own for own, _ in _readings(line) if _plain(own) in names), None):
            start = row.start() + row[0].index(typed)
            yield start, start + len(typed)


def _readings(line: str) -> list[tuple[str, int]]:
    """Each name and count that the line may mean. The first takes all of it as a name."""
    matches = filter(None, (pattern.fullmatch(line) for pattern in _COUNTED))
    ways = [(line, 1), *((found["name"].strip('" '), int(found["count"])) for found in matches)]
    return [*ways, *((_PRINTING.sub("", name), count) for name, count in ways)]


def _lines_of(node: Node, folder: Folder, findings: Findings) -> Iterator[tuple[str, Span]]:
    if isinstance(node, Scalar) and "\n" not in node.text:
        yield from _file_lines(folder.owner(node.span), node.text, node.span, findings)
        return
    items = [node] if isinstance(node, Mapping) else items_of(node)
    for item in items:
        try:
            if isinstance(item, Mapping):
                yield from ((f"{text_of(n)}x {name}", n.span) for name, n in item.values.items())
            else:
                yield from ((line, item.span) for line in text_of(item).splitlines())
        except Problem as problem:
            findings.add(problem, item.span)


def _file_lines(
    folder: Folder, name: str, asked_at: Span, findings: Findings
) -> Iterator[tuple[str, Span]]:
    try:
        data = folder.read_bytes(name)
        lines = decoded(data, encoding_of(data)).splitlines()
    except Problem as problem:
        findings.add(problem, asked_at)
        return
    yield from (
        (line, Span(folder.shown(name), n, 1, len(line))) for n, line in enumerate(lines, 1)
    )


class _LineReader:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._cards: dict[str, list[Card]] = {}
        for card in game.cards:
            self._cards.setdefault(_plain(card.name), []).append(card)
        # A list is written once, for all the game's languages, and without markup.
        originals: dict[str, list[Card]] = {}
        for card in game.cards:
            for name in {_plain(original_name(card)), _plain(printed(original_name(card)))}:
                originals.setdefault(name, []).append(card)
        self._cards |= originals
        for card in game.cards:
            if card.fields["id"]:
                self._cards.setdefault(_plain(str(card.fields["id"])), [card])

    def read(self, line: str) -> dict[Card, int]:
        """A line that is wholly a name, such as "7 of Clubs", is one copy of that card."""
        ways = _readings(line)
        for name, count in ways:
            if cards := self._cards.get(_plain(name)):
                limits.enforce(count, "this count", limits.COPIES, "copies")
                if cards[1:]:
                    message = f'{len(cards)} different cards are named "{name}"'
                    raise Problem("duplicate-name", message, "give them ids, and list the id")
                return {cards[0]: count}
        if not line or _HEADING.fullmatch(line):
            return {}
        names = dict.fromkeys(card.name for card in self._game.cards)
        raise unknown(
            "card",
            ways[1 if len(ways) > 2 else 0][0],
            names,
            "dangling-reference",
            "name a card of the game",
        )
