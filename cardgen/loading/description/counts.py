"""Which column gives the number of copies, where no header says so plainly."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from cardgen.base.findings import Span
from cardgen.loading.description.card_list import CardList, Description, StatedTotal
from cardgen.loading.description.values import NEARLY_ALL, ColumnValues, sample_of
from cardgen.loading.description.verdicts import SECTION, amount_of
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import (
    is_known_header,
    likely_roles,
    mentions_a_count,
    plain_name,
    words_of,
)
from cardgen.source.nodes import Mapping, Scalar
from cardgen.source.sheet import Row

# These often mean the number of copies, and these sometimes.
_LIKELY = "num nb nbr amount amt # frequency freq x stuck iterations occurrences supply"
_POSSIBLE = "number n no nombre total cards times repeat repeats stock"
# What games measure. A column of these is the cards' own.
_OF_PLAY = """attack atk att damage dmg power strength str might health hp life toughness defense
defence def armor armour shield speed spd move movement range gold coin coins money vp vps point
points pts score value level lvl lv rank tier cost mana energy price year age era round turn phase
player players difficulty weight size xp priority initiative rarity version id index order angriff
wert punkte stufe leben valeur niveau force vie ataque vida valor nivel puntos fuerza"""
_CARDS = r"cards?|copies|deck|karten|cartes|cartas|carte"
_OF_CARDS = re.compile(rf"(?i)\b({_CARDS})\b")
_STATED = re.compile(rf"(?i)(?:.*\b(?:{_CARDS})\W*(\d{{1,5}})|.*?(\d{{1,5}}) (?:{_CARDS})\b.*)")
_MOST_COPIES = 60
# A column with no sign in its header is seldom the count if it goes higher.
_MOST_COPIES_UNHEADED = 20
_USUAL_COPIES = 5
_LONGEST_LABEL = 40
_MOST_TEXTS_READ = 300


class _Column(NamedTuple):
    header: str
    numbers: list[int]


def stated_totals(rows: Iterable[Row]) -> Iterator[StatedTotal]:
    """The numbers of cards that a sheet states outside its cards, as in "Total cards: 52"."""
    for row in rows:
        for column, cell in row.items():
            if len(cell.text) > _LONGEST_LABEL or not _OF_CARDS.search(cell.text):
                continue
            following = next((amount_of(row[c]) for c in row if c > column), None)
            if stated := _STATED.fullmatch(cell.text):
                yield StatedTotal(int(stated[1] or stated[2]), None)
            elif isinstance(following, int):
                yield StatedTotal(following, None)


def likely_counts(column: ColumnValues) -> bool:
    """Whether it gives the copies, though its header may mean something else."""
    numbers = [int(value[:9]) for value in column.values] if column.is_whole_numbers else []
    return plain_name(column.header) in _LIKELY.split() and _may_count(numbers)


def count_column(cards: CardList, headers: dict[str, Span], description: Description) -> str | None:
    """None if each row is one card. A guess that the file does not prove is noted as a doubt."""
    rows = [entry for entry in cards.entries if isinstance(entry, Mapping)]
    texts = {header: _texts(rows, header) for header in headers}
    plain = likely_roles([header for header in headers if texts[header]]).get("count")
    if plain and (is_known_header(plain) or _are_mostly_numbers(texts[plain])):
        part = FilePart("count", plain, headers[plain], sample_of(texts[plain][:8]))
        is_sure = not _is_computed(rows, plain) or any(t.header == plain for t in cards.totals)
        return plain if is_sure or description.decides(part, "formulas give it", True) else None
    for header, span in headers.items():
        if description.reading.answers.get(FilePart("count", header, span).topic):
            return header
    # A mark such as ENDROW may stand alone in the column.
    rows = [row for row in rows if len(row.values.keys() - {SECTION}) > 1]
    numbers = {header: _whole_numbers(_texts(rows, header)) for header in headers}
    columns = [
        _Column(header, own)
        for header, own in numbers.items()
        if len(own) >= NEARLY_ALL * len(rows)
    ]
    for column in columns:
        if (
            column.numbers
            and not is_known_header(column.header)
            and StatedTotal(sum(column.numbers), None) in cards.totals
        ):
            return column.header if sum(column.numbers) != len(rows) else None
    if StatedTotal(len(rows), None) in cards.totals:
        return None
    for header, reason, guess in _suspects(columns, texts, cards):
        part = FilePart("count", header, headers[header], sample_of(texts[header][:8]))
        if description.decides(part, reason, guess):
            return header
        if description.is_in_doubt(part):
            break
    return None


def _suspects(
    columns: list[_Column], texts: dict[str, list[str]], cards: CardList
) -> Iterator[tuple[str, str, bool]]:
    """Each header, why it may be the count, and whether to take it so. The likeliest is first."""
    able = [c for c in columns if _may_count(c.numbers) and not is_known_header(c.header)]
    filled = [header for header, own in texts.items() if own]
    roles = likely_roles(filled)
    for header, numbers in columns:
        is_numbering = numbers == list(range(1, len(numbers) + 1))
        is_small = 1 < max(numbers, default=0) <= (_USUAL_COPIES if is_numbering else _MOST_COPIES)
        may_count = _may_count(numbers) or (is_small and len(numbers) <= _USUAL_COPIES)
        if plain_name(header) in _LIKELY.split() and may_count:
            yield header, "by its header", not is_numbering
    summed = [h for h, own in columns if own and StatedTotal(sum(own), h) in cards.totals]
    own_words = _words_in(texts)
    able = [column for column in able if not _is_of_play(column.header, own_words)]
    if len(summed) == 1 and summed[0] in (column.header for column in able):
        yield summed[0], "it alone has a total", True
    for header, numbers in columns:
        if header.isdecimal() and abs(int(header[:9]) - sum(numbers)) * 4 < sum(numbers) > len(
            numbers
        ):
            yield header, "its header is near its sum", True
    for header, numbers in able:
        is_first = header == filled[0] and bool(cards.tables)
        # nanDECK's users put the copies first, under no header.
        if is_first and header == "Column A" and "text" in roles:
            yield header, "it comes first, with no header", True
        elif _is_like_ranks(numbers):
            continue
        elif mentions_a_count(header) or plain_name(header) in _POSSIBLE.split():
            # Cards with names and rules of their own have no use for a number that repeats.
            is_a_number = plain_name(header) == "number" and _is_like_copies(numbers)
            yield header, "by its header", is_a_number and {"name", "text"} <= roles.keys()
        elif not (cards.tables and _is_like_copies(numbers)) or header.endswith("?"):
            continue
        elif is_first or _stands_alone(header, columns, filled):
            yield header, "small numbers on every card", False


def _texts(rows: list[Mapping], header: str) -> list[str]:
    cells = (row.given(header) for row in rows)
    return [cell.number or cell.text for cell in cells if isinstance(cell, Scalar) and cell.text]


def _is_computed(rows: list[Mapping], header: str) -> bool:
    """A formula under "count" may count something on the card. One of "copies" does not."""
    cells = (row.values.get(header) for row in rows)
    are_formulas = all(isinstance(cell, Scalar) and cell.look.is_formula for cell in cells)
    return plain_name(header) == "count" and are_formulas


def _whole_numbers(texts: list[str]) -> list[int]:
    return [int(text[:9]) for text in texts] if all(map(str.isdecimal, texts)) else []


def _are_mostly_numbers(texts: list[str]) -> bool:
    return sum(text[0].isdigit() and len(text) < 8 for text in texts) * 2 >= len(texts)


def _may_count(numbers: list[int]) -> bool:
    # Numbers that never repeat and leave no gaps are the cards' own.
    is_serial = len(set(numbers)) == len(numbers) > 2
    is_serial = is_serial and max(numbers) - min(numbers) < len(numbers) + len(numbers) // 4
    return bool(numbers) and 1 < max(numbers) <= _MOST_COPIES and not is_serial


def _is_like_ranks(numbers: list[int]) -> bool:
    """Each number as often as the next, as in suits."""
    times = Counter(numbers)
    return len(times) > 2 and len(set(times.values())) == 1 < times[numbers[0]]


def _is_like_copies(numbers: list[int]) -> bool:
    is_on_all = sum(number > 0 for number in numbers) >= NEARLY_ALL * len(numbers)
    return is_on_all and max(numbers) <= _MOST_COPIES_UNHEADED and median(numbers) <= _USUAL_COPIES


def _stands_alone(header: str, columns: list[_Column], filled: list[str]) -> bool:
    """A game's own numbers keep together, where copies are put anywhere."""
    at = filled.index(header)
    beside = {*filled[max(at - 1, 0) : at + 2]} - {header}
    return not any(h in beside and len(set(numbers)) > 2 for h, numbers in columns)


def _words_in(texts: dict[str, list[str]]) -> set[str]:
    some = (text for own in texts.values() for text in own[:_MOST_TEXTS_READ] if " " in text)
    return set(re.findall(r"\w+", " ".join(some).casefold()))


def _is_of_play(header: str, own_words: set[str]) -> bool:
    """Whether games measure it, or the cards themselves speak of it."""
    words = set(words_of(header))
    is_spoken_of = len(words) == 1 and words <= own_words and words.isdisjoint(_POSSIBLE.split())
    is_spoken_of |= len(header) == 2 and header.isupper() and header.isalpha()
    return not mentions_a_count(header) and (is_spoken_of or not words.isdisjoint(_OF_PLAY.split()))
