"""What each column of a bare file is for. Headers settle most roles, and values the rest."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from cardgen.loading.description.counts import likely_counts
from cardgen.loading.description.values import MOST, NEARLY_ALL, ColumnValues
from cardgen.loading.description.verdicts import SECTION
from cardgen.loading.description.workings import working_columns
from cardgen.loading.roles import likely_roles, may_name_cards, plain_name, role_by_words
from cardgen.model.roles import SHARED_ROLES, is_color

_DIGITS = re.compile(r"\W*\d+")
_TAG_WORDS = "type types subtype supertype kind category class rarity faction race tribe element "
_TAG_WORDS += "realm suit traits tags keywords school difficulty culture color colour family stage"
_RANK_WORDS = "rank value number level year points vp rang valeur wert numero"
_LEAD_WORDS = "power ability skill keyword move"
# nanDECK's users put the copies first, under no header.
_UNHEADED_FIRST = "Column A"
# Averages, in characters, past which a column is too long for the role that its header names.
_LONGEST = {"cost": 12, "type": 40, "id": 20, "name": 45, "lead": 30, "tag": 24, "code": 80}
_FEW_CARDS = 8
# A name tells apart at least this share of the different cards.
_DISTINCT = 0.7


@dataclass
class Guess:
    """`unprinted` gives the reason for each column that is not to be printed."""

    roles: dict[str, str]
    unprinted: dict[str, str]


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
        self._find_equal_words()
        self._give("name", self._likeliest_names())
        self._find_the_count()
        self._find_the_texts()
        self._share_out_the_rest()
        roles = {key: self._roles[key] for key in self._columns if key in self._roles}
        return Guess(roles, self._unprinted)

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
        files = {key: len(set(c.values)) for key, c in self._spare.items() if c.is_pictures}
        return max(files, key=files.__getitem__, default=None)

    def _by_headers(self) -> None:
        spare = {column.header: key for key, column in self._spare.items()}
        named = {role: spare[header] for role, header in likely_roles(spare).items()}
        self._give("section", spare.get(SECTION))
        for role, key in named.items():
            column = self._columns[key]
            if role in ("type", "cost", "color", "subtitle") and column.is_pictures:
                continue
            if self._is_outdone(role, column):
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

    def _is_outdone(self, role: str, column: ColumnValues) -> bool:
        """Code is not the rules if there are sentences, nor a file's name the title."""
        others = [other for other in self._spare.values() if other is not column]
        if role == "text" and (column.is_code or column.is_too_long):
            is_a_program = column.is_code and column.length > _LONGEST["code"]
            return is_a_program or any(other.is_prose for other in others)
        return role == "name" and column.is_files and any(map(self._may_be_names, others))

    def _has_better_art(self, column: ColumnValues) -> bool:
        other = self._likeliest_art()
        if other is None:
            return False
        is_constant = len(set(column.values)) == 1 < len(set(self._columns[other].values))
        return is_constant or not column.is_pictures

    def _set_aside_working_columns(self) -> None:
        reasons = working_columns(self._spare, self._columns, self._has("text"))
        self._unprinted = {key: why for key, why in reasons.items() if key not in self._kept}

    def _find_equal_words(self) -> None:
        """In a word game, Word 1 is no more a title than Word 2 is."""
        worded = {key: column for key, column in self._spare.items() if column.is_worded}
        stems = {key: _DIGITS.sub("", column.header).casefold() for key, column in worded.items()}
        first = next(iter(stems.values()), None)
        equals = [key for key in worded if stems[key] == first]
        is_headed = any(may_name_cards(worded[key].header) for key in worded if key not in equals)
        if len(equals) > 1 and not (self._has("name") or self._settled & {"text"} or is_headed):
            self._roles |= dict.fromkeys(equals, "text")
            self._settled.add("name")

    def _likeliest_names(self) -> str | None:
        """The first that may be, unless one that is headed as names tells more cards apart."""
        able = [key for key, column in self._spare.items() if self._may_be_names(column)]
        headed = [key for key in able if may_name_cards(self._columns[key].header)]
        rivals = able[:1] + headed[:1]
        best = max(rivals, key=lambda key: len(set(self._columns[key].values)), default=None)
        return best or self._first(self._may_be_shared_names)

    def _may_be_shared_names(self, column: ColumnValues) -> bool:
        """A first column of capitalised words, though some cards have the same."""
        is_first = column is next(iter(self._columns.values()))
        is_varied = len(set(column.values)) > self._cards * MOST
        is_titles = column.share(str.istitle) > NEARLY_ALL and column.length < _LONGEST["tag"]
        return is_first and is_varied and is_titles and not column.is_figures

    def _may_be_names(self, column: ColumnValues) -> bool:
        is_distinct = len(set(column.values)) >= self._cards * _DISTINCT
        is_a_prompt = column.share(lambda value: value.endswith((".", "?", "。"))) > MOST
        is_taken = role_by_words(column.header) in ("text", "flavor") or column.has(_TAG_WORDS)
        is_short = column.length < _LONGEST["name"] and not (column.is_files or column.is_code)
        return column.is_worded and is_distinct and is_short and not (is_a_prompt or is_taken)

    def _find_the_count(self) -> None:
        """For a game's sheet. That of a bare file has been settled before."""

        def is_likely(column: ColumnValues) -> bool:
            is_unheaded = column.header == _UNHEADED_FIRST and self._has("text")
            return likely_counts(ColumnValues("#", column.values) if is_unheaded else column)

        if self._has("name"):
            self._give("count", self._first(is_likely))

    def _find_the_texts(self) -> None:
        if "text" in self._settled:
            return
        for key, column in self._spare.items():
            named = role_by_words(column.header)
            if named == "flavor":
                self._roles[key] = "flavor"
            elif column.is_prose or (
                named == "text" and not (column.is_figures or column.is_ticks)
            ):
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


def _is_a_tag(column: ColumnValues) -> bool:
    """A word that needs no label, such as Rare or Goblin."""
    is_numbered = any(word.isdigit() for word in column.words)
    is_headed_so = column.words[-1:] and column.words[-1] in _TAG_WORDS.split()
    is_words = column.is_worded and column.length <= _LONGEST["tag"]
    return bool(is_headed_so) and is_words and not is_numbered


def _is_a_reference(column: ColumnValues) -> bool:
    """Such as "Set No." or "card_num"."""
    *first, last = column.words or [""]
    is_numbered = first in (["set"], ["card"], ["collector"])
    return last == "id" or (is_numbered and last in ("num", "no", "number", "code"))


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
