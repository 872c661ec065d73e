"""What each column of a bare file is for. Headers settle most roles, and values the rest."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardgen.loading.description.switches import off_values
from cardgen.loading.description.verdicts import SECTION
from cardgen.loading.discovery import IMAGE_SUFFIXES
from cardgen.loading.roles import (
    likely_roles,
    may_name_cards,
    mentions_a_count,
    plain_name,
    role_by_words,
    words_of,
)
from cardgen.model.roles import SHARED_ROLES, is_color

_LETTER = re.compile(r"[^\W\d]")
# Such as 3, +2, 1-3, 2d6, X, */* or IV.
_FIGURE = re.compile(r"(?!.*[^\W\d]{3}).{1,7}|[IVX]{1,4}|n/a", re.IGNORECASE)
_DIGITS = re.compile(r"\W*\d+")
_HEX_COLOR = re.compile(r"#[0-9a-fA-F]{3,8}|rgba?\(.*")
_COMPUTED = re.compile(r"-?\d*[.,]\d{4,}")
_ADDRESS = re.compile(r"(https?://|www\.)\S+|\S+\.(png|jpe?g|svg|webp|gif|psd|ttf|otf)", re.I)
_LAYOUT_WORDS = "template layout font fontsize width height scale spacing offset override padding "
_LAYOUT_WORDS += "margin align css rotation watermark errata uuid guid slug"
_WORKING_WORDS = "est estimate estimated todo playtest playtesting debug calc changelog winrate"
_NOTE_WORDS = "note notes comment comments remarks feedback idea ideas notiz notizen kommentar"
_ABOUT_THE_WORK = "status done version author updated modified created tested balance"
_TAG_WORDS = "type types subtype supertype kind category class rarity faction race tribe element "
_TAG_WORDS += "realm suit traits tags keywords school difficulty culture color colour family stage"
_RANK_WORDS = "rank value number level year points vp rang valeur wert"
_LEAD_WORDS = "power ability skill keyword move"
# These often mean the number of copies, and these sometimes.
_LIKELY_COUNTS = ("num", "nb", "nbr", "amount", "amt", "#", "frequency", "freq", "x", "stuck")
_POSSIBLE_COUNTS = ("number", "n", "no", "nombre", "total", "cards", "times", "repeat")
# nanDECK's users put the copies first, under no header.
_UNHEADED_FIRST = "Column A"
# Averages, in characters, past which a column is too long for the role that its header names.
_LONGEST = {"cost": 12, "type": 40, "id": 20, "name": 45, "lead": 30, "tag": 24, "fact": 30}
_MOST_COPIES_GUESSED = 60
_FEW_CARDS = 8
# A name tells apart at least this share of the different cards.
_DISTINCT = 0.7
# Shares of a column's cells. A few odd ones must not decide what it holds.
_SOME = 0.25
_MOST = 0.5
_NEARLY_ALL = 0.9
# In words. Anything longer is a sentence or a title, even with no full stop.
_LONGEST_LABEL = 4


@dataclass
class ColumnValues:
    """`values` holds the filled cells of the different cards. `header` is without "Front"."""

    header: str
    values: list[str]

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / len(self.values)

    def has(self, words: str) -> bool:
        return not set(words.split()).isdisjoint(self.words)

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.header)

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.values)) / len(self.values)

    @cached_property
    def is_worded(self) -> bool:
        return self.share(_LETTER.search) > _MOST

    @cached_property
    def is_figures(self) -> bool:
        return self.share(_FIGURE.fullmatch) > _NEARLY_ALL

    @cached_property
    def is_prose(self) -> bool:
        is_sentences = self.share(_is_a_sentence) >= _MOST
        return self.is_worded and (self.length > _LONGEST["fact"] or is_sentences)

    @property
    def is_files(self) -> bool:
        return self.share(lambda value: value.lower().endswith(IMAGE_SUFFIXES)) > _MOST


def _is_a_sentence(value: str) -> bool:
    words = value.split()
    is_a_title = sum(word[0].isupper() for word in words) * 2 > len(words)
    return (len(words) > _LONGEST_LABEL and not is_a_title) or (
        len(words) > 1 and value.endswith((".", "?", "。"))
    )


@dataclass
class Guess:
    """`unprinted` gives the reason for each column that is not to be printed."""

    roles: dict[str, str]
    unprinted: dict[str, str]
    # A column that may hold the number of copies, though it was not taken so.
    possible_count: str | None = None


def guess_roles(
    columns: dict[str, ColumnValues], cards: int, chosen: Mapping[str, list[str]], kept: set[str]
) -> Guess:
    """`cards` counts the different cards. `chosen` gives the user's columns for some roles."""
    return _Guesser(columns, cards, chosen, kept).guess()


class _Guesser:
    def __init__(
        self,
        columns: dict[str, ColumnValues],
        cards: int,
        chosen: Mapping[str, list[str]],
        kept: set[str],
    ) -> None:
        self._columns, self._cards, self._kept = columns, cards, kept
        self._roles = {key: role for role, keys in chosen.items() for key in keys}
        self._settled = {role for role in chosen if role not in SHARED_ROLES or not chosen[role]}
        self._unprinted: dict[str, str] = {}

    def guess(self) -> Guess:
        self._by_headers()
        self._give("art", self._likeliest_art())
        self._set_aside_working_columns()
        self._give("name", self._likeliest_names())
        possible_count = self._find_the_count()
        self._find_the_texts()
        self._share_out_the_rest()
        roles = {key: self._roles[key] for key in self._columns if key in self._roles}
        return Guess(roles, self._unprinted, possible_count)

    @property
    def _spare(self) -> dict[str, ColumnValues]:
        taken = self._roles.keys() | self._unprinted.keys()
        return {key: column for key, column in self._columns.items() if key not in taken}

    def _first(self, test: Callable[[ColumnValues], object]) -> str | None:
        return next((key for key, column in self._spare.items() if test(column)), None)

    def _has(self, role: str) -> bool:
        return role in self._roles.values()

    def _give(self, role: str, key: str | None) -> None:
        if key is not None and not self._has(role) and role not in self._settled:
            self._roles[key] = role

    def _likeliest_art(self) -> str | None:
        """A frame or a set's symbol is a picture too, but the same on many cards."""
        files = {key: len(set(c.values)) for key, c in self._spare.items() if c.is_files}
        return max(files, key=files.__getitem__, default=None)

    def _by_headers(self) -> None:
        spare = {column.header: key for key, column in self._spare.items()}
        named = {role: spare[header] for role, header in likely_roles(spare).items()}
        self._give("section", spare.get(SECTION))
        for role, key in named.items():
            column = self._columns[key]
            if role in ("type", "cost", "color", "subtitle") and column.is_files:
                continue
            if role == "art" and not column.is_files and _is_german_for_type(column, named, spare):
                role = "type"
            elif role == "art" and self._has_better_art(column):
                continue
            elif role == "color" and column.share(is_color) < 1:
                role = "suit" if column.length <= _LONGEST["tag"] else ""
            elif role in ("cost", "type", "id") and column.length > _LONGEST[role]:
                continue
            self._give(role, key if role else None)

    def _has_better_art(self, column: ColumnValues) -> bool:
        other = self._likeliest_art()
        if other is None:
            return False
        is_constant = len(set(column.values)) == 1 < len(set(self._columns[other].values))
        return is_constant or not column.is_files

    def _set_aside_working_columns(self) -> None:
        is_note = {key: column.has(_NOTE_WORDS) for key, column in self._spare.items()}
        # In a file with no other words, the comments are the rules.
        has_rules = self._has("text") or any(
            column.is_prose and not is_note[key] for key, column in self._spare.items()
        )
        for key, column in self._spare.items():
            reason = "notes" if is_note[key] and has_rules else _working_reason(column)
            if reason and key not in self._kept:
                self._unprinted[key] = reason

    def _likeliest_names(self) -> str | None:
        """The first that may be, unless one that is headed as names tells more cards apart."""
        able = [key for key, column in self._spare.items() if self._may_be_names(column)]
        headed = [key for key in able if may_name_cards(self._columns[key].header)]
        rivals = able[:1] + headed[:1]
        return max(rivals, key=lambda key: len(set(self._columns[key].values)), default=None)

    def _may_be_names(self, column: ColumnValues) -> bool:
        is_distinct = len(set(column.values)) >= self._cards * _DISTINCT
        is_a_prompt = column.share(lambda value: value.endswith((".", "?", "。"))) > _MOST
        is_taken = role_by_words(column.header) in ("text", "flavor") or column.has(_TAG_WORDS)
        is_short = column.length < _LONGEST["name"]
        return column.is_worded and is_distinct and is_short and not (is_a_prompt or is_taken)

    def _find_the_count(self) -> str | None:
        def is_likely(column: ColumnValues) -> bool:
            is_unheaded = column.header == _UNHEADED_FIRST and self._has("text")
            return likely_counts(column) or (is_unheaded and _may_count(column))

        def is_possible(column: ColumnValues) -> bool:
            is_headed_so = plain_name(column.header) in _POSSIBLE_COUNTS
            return (is_headed_so or mentions_a_count(column.header)) and _may_count(column)

        if self._has("name"):
            self._give("count", self._first(is_likely))
        if self._has("count") or "count" in self._settled:
            return None
        is_named = self._first(lambda column: plain_name(column.header) in _LIKELY_COUNTS)
        return is_named or self._first(is_possible)

    def _find_the_texts(self) -> None:
        if "text" in self._settled:
            return
        for key, column in self._spare.items():
            named = role_by_words(column.header)
            if named == "flavor":
                self._roles[key] = "flavor"
            elif column.is_prose or (named == "text" and not column.is_figures):
                self._roles[key] = "text"
        for key, following in pairwise(self._columns):
            is_free = self._roles.get(key, "text") == "text" and key not in self._unprinted
            is_before_text = is_free and self._roles.get(following) == "text"
            if is_before_text and _leads(self._columns[key], self._columns[following]):
                self._roles[key] = "lead"

    def _share_out_the_rest(self) -> None:
        self._give("id", self._first(self._numbers_the_cards))
        self._give(
            "rank", self._first(lambda column: column.is_figures and column.has(_RANK_WORDS))
        )
        for key, column in self._spare.items():
            if _is_a_reference(column):
                self._roles[key] = "id"
            elif _is_a_tag(column):
                self._roles[key] = "tag"
            elif column.is_figures and not self._is_the_same_on_all(column):
                self._roles[key] = "stat"
            else:
                self._roles[key] = "fact"
        if not any(map(self._has, ("type", "suit", "color"))):
            layouts = (key for key in self._unprinted if self._columns[key].has("template"))
            self._give("section", next(layouts, None))

    def _is_the_same_on_all(self, column: ColumnValues) -> bool:
        return len(column.values) == self._cards > _FEW_CARDS and len(set(column.values)) == 1

    def _numbers_the_cards(self, column: ColumnValues) -> bool:
        is_headed_so = plain_name(column.header) in ("nummer", "nr", "no", "num", "#", "index")
        is_distinct = len(set(column.values)) >= len(column.values) * _DISTINCT
        counts_up = [int(v[:9]) - at for at, v in enumerate(column.values) if v.isdecimal()]
        is_serial = len(counts_up) == self._cards > _FEW_CARDS and len(set(counts_up)) == 1
        is_an_index = is_headed_so or (is_serial and not column.has(_RANK_WORDS))
        return self._has("name") and is_an_index and is_distinct and column.is_figures


def likely_counts(column: ColumnValues) -> bool:
    """Whether it gives the copies, though its header may mean something else."""
    return plain_name(column.header) in _LIKELY_COUNTS and _may_count(column)


def _may_count(column: ColumnValues) -> bool:
    if column.share(str.isdecimal) < 1:
        return False
    numbers = [int(value[:9]) for value in column.values]
    # Numbers that never repeat are more likely the cards' own.
    is_serial = len(set(numbers)) == len(numbers) > 2
    return max(numbers) <= _MOST_COPIES_GUESSED and not is_serial


def _is_a_tag(column: ColumnValues) -> bool:
    """A word that needs no label, such as Rare or Goblin."""
    is_numbered = any(word.isdigit() for word in column.words)
    is_headed_so = column.words[-1:] and column.words[-1] in _TAG_WORDS.split()
    is_words = column.is_worded and column.length <= _LONGEST["tag"]
    return bool(is_headed_so) and is_words and not is_numbered


def _is_a_reference(column: ColumnValues) -> bool:
    """Such as "Set No." or "card_num"."""
    *first, last = column.words or [""]
    return first in (["set"], ["card"], ["collector"]) and last in ("num", "no", "number", "code")


def _leads(column: ColumnValues, text: ColumnValues) -> bool:
    """Whether it names the text that follows it, as Skill Name does for Skill Description."""
    if not column.is_worded or column.length > _LONGEST["lead"]:
        return False
    if column.has("name title nom"):
        return True
    # "Effect 1" and "Effect 2" are two of a kind.
    is_a_twin = column.words[:-1] == text.words[:-1] and role_by_words(column.header) == "text"
    is_a_twin = is_a_twin or _DIGITS.sub("", column.header) == _DIGITS.sub("", text.header)
    is_paired = column.has(_LEAD_WORDS) or column.has(" ".join(set(text.words[:-1]) - {"column"}))
    return is_paired and not (is_a_twin or column.is_prose)


def _is_german_for_type(column: ColumnValues, named: dict[str, str], spare: dict[str, str]) -> bool:
    """Types repeat and are capitalised, where the names of icons are neither."""
    repeats = len(set(column.values)) < len(column.values)
    is_german = bool(re.search(r"(?i)wirkung|kosten|anzahl|beschreibung|effekt", " ".join(spare)))
    is_like_types = column.share(lambda value: value[0].isupper() and " " not in value) == 1
    is_headed_so = plain_name(column.header) == "art" and "type" not in named
    return is_headed_so and is_like_types and (repeats or is_german)


def _working_reason(column: ColumnValues) -> str | None:
    """Why the column is for the designer or another tool, and not for players."""
    is_a_setting = len(column.words) > 1 or column.words[:1] not in (
        ["width"],
        ["height"],
        ["scale"],
    )
    if (column.has(_LAYOUT_WORDS) and is_a_setting) or column.share(_HEX_COLOR.fullmatch) > _MOST:
        return "layout"
    if column.share(_ADDRESS.fullmatch) > _MOST or role_by_words(column.header) == "art":
        return "files or addresses"
    # A formula often comes out round, so some long decimals are enough to give it away.
    if column.has(_WORKING_WORDS) or column.share(_COMPUTED.fullmatch) > _SOME:
        return "working figures"
    is_a_switch = off_values(column.header, set(column.values)) is not None
    if is_a_switch or (
        plain_name(column.header) in _ABOUT_THE_WORK.split() and not column.is_prose
    ):
        return "about the work"
    return None
