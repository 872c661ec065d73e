"""Which of a workbook's sheets hold cards."""

import re

from cardgen.base.findings import unknown
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.headers import find_header
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import likely_roles, may_name_cards, plain_name, words_of
from cardgen.source.sheet import Worksheet

_SET_ASIDE = (
    "removed cut cuts old archive archived deprecated unused retired scrapped rejected deleted "
    "disabled backup ideas idea todo wip obsolete outdated notes changelog alt entfernt anciennes"
)
# A sheet with only "Rules" or "Description" is more likely about the game.
_HEADERS_OF_PROMPTS = ("text", "cardtext", "question", "prompt", "texte", "texto", "tekst")
_BESIDE_THAT = re.compile(r"cards?|list|sheet|versions?|stuff|and|out|karten|cartes|v?\d+|")


def is_set_aside(name: str) -> bool:
    """Whether the name says so and no more: "Old Cards" does, but "Old Gods" does not."""
    words = [word for word in words_of(name) if not _BESIDE_THAT.fullmatch(word)]
    is_marked = re.search(r"(?i)[(\[](old|removed|unused|cut|backup)[)\]]$|^copy of ", name)
    return bool(is_marked or (words and set(words) <= set(_SET_ASIDE.split())))


def card_sheets(sheets: list[Worksheet], description: Description) -> list[Worksheet]:
    reading = description.reading
    if reading.sheet is not None:
        chosen = [sheet for sheet in sheets if sheet.name == reading.sheet]
        if not chosen:
            raise unknown("sheet", reading.sheet, [sheet.name for sheet in sheets], "unknown-value")
        return chosen
    filled = [sheet for sheet in sheets if sheet.rows]
    reasons = _reasons_to_leave_out(filled, has_declared_fields=bool(reading.fields))
    return [
        sheet
        for sheet in filled
        if not description.omits(_part(sheet.name, description), reasons.get(sheet.name))
    ]


def _reasons_to_leave_out(filled: list[Worksheet], has_declared_fields: bool) -> dict[str, str]:
    """By the name of each sheet that seems to hold no cards."""
    headers = {sheet.name: _headers(sheet) for sheet in filled}
    reasons: dict[str, str] = {}

    def rule_out(reason: str, names: list[str]) -> None:
        """A workbook has cards somewhere, so no reason holds against all that are left."""
        if len({*reasons, *names}) < len(filled):
            reasons.update({name: reason for name in names if name not in reasons})

    rule_out("hidden", [sheet.name for sheet in filled if sheet.is_hidden])
    found = _decks({name: own for name, own in headers.items() if name not in reasons})
    if has_declared_fields:
        found = [name for name in found if "name" in likely_roles(headers[name])] or found
    # If the only cards are on a sheet named Ideas, those are the cards.
    if not found or not all(map(is_set_aside, found)):
        rule_out("set aside, by its name", list(filter(is_set_aside, headers)))
    left = [sheet for sheet in filled if sheet.name not in reasons]
    decks = _decks({sheet.name: headers[sheet.name] for sheet in left})
    decks = decks or [sheet.name for sheet in sorted(left, key=lambda s: -len(s.rows))[:1]]
    rule_out("no column of names or rules", [name for name in headers if name not in decks])
    return reasons


def _part(name: str, description: Description) -> FilePart:
    return FilePart("sheet", name, description.whole._replace(sheet=name))


def _headers(sheet: Worksheet) -> list[str]:
    """None of them, unless some row stands below."""
    rows = [row for row in sheet.rows if row]
    index = find_header(rows)
    return [] if index in (None, len(rows) - 1) else [c.text for c in rows[index or 0].values()]


def _decks(headers: dict[str, list[str]]) -> list[str]:
    """The sheets with names or rules, and those that are headed much as one of them is."""
    roles = {name: likely_roles(own) for name, own in headers.items()}

    def is_sure(name: str) -> bool:
        own = roles[name]
        if "name" in own or ("text" in own and len(own) > 1):
            return True
        is_of_prompts = plain_name(own.get("text", "")) in _HEADERS_OF_PROMPTS
        return is_of_prompts or any(map(may_name_cards, headers[name]))

    sure = list(filter(is_sure, headers))
    usual = {plain_name(header) for name in sure for header in headers[name]}

    def is_alike(name: str) -> bool:
        shared = len(usual.intersection(map(plain_name, headers[name])))
        return shared > 2 and shared * 2 > len(headers[name])

    return [name for name in headers if name in sure or is_alike(name)]
