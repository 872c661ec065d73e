"""Columns that switch cards off, such as `disabled` or `status`."""

from collections.abc import Iterable, Iterator, Set

from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.values import sample_of
from cardgen.loading.description.verdicts import CARD, Verdict
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import plain_name, roles_by_name, words_of
from cardgen.source.nodes import Mapping, Node, Scalar

_YES = frozenset(("true", "yes", "y", "x", "1", "✓", "✔", "on", "ja", "oui", "wahr", "vrai"))
_NO = frozenset(("false", "no", "n", "0", "-", "off", "nein", "non", "falsch", "faux"))
_OFF_HEADERS = "disabled removed deleted excluded exclude deprecated archived donotprint dontprint "
_OFF_HEADERS += "noprint skip ignore retired cut unused inactive"
_ON_HEADERS = "enabled include included print active inuse ingame export"
_OF_INCLUDING = "product box print printed include included final release use used keep approved"
_IN_SUCH_HEADERS = f"{_OF_INCLUDING} is in the this to part of card game deck set ready for ok"
_STATE_HEADERS = "status state"
_OFF_STATES = "cut removed deleted disabled deprecated retired archived scrapped rejected dropped"
# A game that declares one of these as a field means something on its cards: an active ability.
_WORDS_OF_PLAY = "skip ignore retired cut unused inactive active inuse ingame state"
_STATES_OF_PLAY = ("removed", "disabled", "retired", "rejected", "dropped")


def off_values(header: str, values: set[str]) -> frozenset[str] | None:
    """The values that switch a card off, if this column is a switch. A blank is ""."""
    name, marks = plain_name(header), {value.casefold() for value in values} - {""}
    if name in _STATE_HEADERS.split():
        return frozenset(_OFF_STATES.split()) if marks & set(_OFF_STATES.split()) else None
    if not marks or not marks <= _YES | _NO:
        return None
    if name in _OFF_HEADERS.split():
        return _YES
    # Where cards are only ever ticked, a blank is the way to say no.
    is_ticked = marks <= {"x", "✓", "✔"}
    return _NO | ({""} if is_ticked else set()) if name in _ON_HEADERS.split() else None


def may_include_cards(header: str, values: Set[str]) -> bool:
    """Whether a column of ticks, such as "In the box?", may say which cards are in the game."""
    words = set(words_of(header))
    is_of_ticks = {value.casefold() for value in values} <= _YES | _NO | {""}
    is_headed_so = words & set(_OF_INCLUDING.split()) and words <= set(_IN_SUCH_HEADERS.split())
    return is_of_ticks and bool(is_headed_so) and not may_be_a_switch(header)


def may_be_a_switch(header: str) -> bool:
    return plain_name(header) in f"{_STATE_HEADERS} {_OFF_HEADERS} {_ON_HEADERS}".split()


def _switches(
    entries: list[Mapping], headers: Iterable[str], description: Description
) -> Iterator[tuple[str, Set[str]]]:
    """Each switch's header, with the values that switch a card off."""
    for header in filter(may_be_a_switch, headers):
        name, is_declared = plain_name(header), description.is_declared(header)
        off = off_values(header, {_text(entry, header) for entry in entries})
        if off and not (is_declared and name in _WORDS_OF_PLAY.split()):
            yield header, off.difference(_STATES_OF_PLAY if is_declared else ())


def drop_switched_off(cards: CardList, description: Description) -> None:
    entries = [entry for entry in cards.entries if isinstance(entry, Mapping)]
    headers = dict.fromkeys(header for entry in entries for header in entry.values)
    names = description.reading.use.get("name") or roles_by_name(headers).get("name", "")
    verdicts: dict[Node, Verdict] = {}
    for header in headers:
        ticks = {_text(entry, header) for entry in entries} if _may_tick(header) else {"?"}
        if may_include_cards(header, ticks) and not description.is_declared(header):
            own = [entry for entry in entries if _text(entry, header).casefold() not in _YES]
            if len(own) < len(entries):
                verdicts |= dict.fromkeys(own, Verdict(doubt=f'not ticked under "{header}"'))
    for header, off in _switches(entries, headers, description):
        own = [entry for entry in entries if _text(entry, header).casefold() in off]
        if len(own) < len(entries):
            verdicts |= dict.fromkeys(own, Verdict(f'switched off by "{header}"'))
    if verdicts or description.reading.skip or description.reading.keep:
        cards.entries = [
            entry
            for entry in cards.entries
            if description.takes(_part(entry, names, description), verdicts.get(entry, CARD))
        ]


def _may_tick(header: str) -> bool:
    return may_include_cards(header, set())


def _part(entry: Node, names: str, description: Description) -> FilePart:
    cells = entry.values.values() if isinstance(entry, Mapping) else ()
    sample = sample_of(cell.text for cell in cells if isinstance(cell, Scalar))
    # Among the files of a folder, a line's number says nothing.
    kind = "row" if entry.span.file == description.whole.file else "card"
    return FilePart(kind, _text(entry, names), entry.span, sample)


def _text(entry: Node, header: str) -> str:
    value = entry.given(header) if isinstance(entry, Mapping) else None
    return value.text if isinstance(value, Scalar) else ""
