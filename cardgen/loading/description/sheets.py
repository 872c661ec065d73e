"""Which of a workbook's sheets hold cards."""

import re

from cardgen.base.findings import unknown
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.sheet_facts import SheetFacts
from cardgen.loading.description.verdicts import CARD, Verdict
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import words_of
from cardgen.source.sheet import Worksheet

_SET_ASIDE = (
    "removed cut cuts old archive archived deprecated unused retired scrapped rejected deleted "
    "disabled backup ideas idea todo wip obsolete outdated notes changelog alt entfernt anciennes"
)
_BESIDE_THAT = re.compile(r"cards?|list|sheet|versions?|stuff|and|out|karten|cartes|v?\d+|")
_MARKED = re.compile(r"(?i)[(\[](old|removed|unused|cut|backup)[)\]]$|^copy of |\b(ideas|notes)$")
_OLD = re.compile(r"(?i)\b(old|alte?|anciennes)\b")
_ASIDE = "set aside, by its name"
_NO_CARDS = "no column of names or card text"


def is_set_aside(name: str) -> bool:
    """Whether the name says so and no more: "Old Cards" does, but "Old Gods" does not."""
    words = [word for word in words_of(name) if not _BESIDE_THAT.fullmatch(word)]
    return bool(_MARKED.search(name) or (words and set(words) <= set(_SET_ASIDE.split())))


def card_sheets(sheets: list[Worksheet], description: Description) -> list[Worksheet]:
    reading = description.reading
    if reading.sheet is not None:
        chosen = [sheet for sheet in sheets if sheet.name == reading.sheet]
        if not chosen:
            raise unknown("sheet", reading.sheet, [sheet.name for sheet in sheets], "unknown-value")
        return chosen
    filled = [sheet for sheet in sheets if sheet.rows]
    if len(filled) == 1:
        return [s for s in filled if not description.omits(_part(s.name, description))]
    facts = list(map(SheetFacts, filled))
    verdicts = _verdicts(facts, has_declared_fields=bool(reading.fields))
    return [
        own.sheet
        for own in facts
        if description.takes(_part(own.name, description, own.sample), verdicts[own.name])
    ]


def _part(name: str, description: Description, sample: str = "") -> FilePart:
    return FilePart("sheet", name, description.whole._replace(sheet=name), sample)


def _verdicts(sheets: list[SheetFacts], has_declared_fields: bool) -> dict[str, Verdict]:
    verdicts: dict[str, Verdict] = {}
    left = sheets

    def rule_out(verdict: Verdict, others: list[SheetFacts]) -> None:
        """A workbook has cards somewhere, so no reason holds against all that are left."""
        nonlocal left
        if len(others) < len(left):
            verdicts.update({sheet.name: verdict for sheet in others})
            left = [sheet for sheet in left if sheet not in others]

    rule_out(Verdict("hidden"), [own for own in left if own.sheet.is_hidden])
    found = [sheet for sheet in left if sheet.is_headed_as_cards]
    if has_declared_fields:
        found = [sheet for sheet in found if "name" in sheet.roles] or found
    # If the only cards are on a sheet named Ideas, those are the cards.
    if not found or not all(is_set_aside(sheet.name) for sheet in found):
        aside = [sheet for sheet in left if is_set_aside(sheet.name)]
        current = {name for sheet in found if sheet not in aside for name in sheet.names}
        # An old version shares names with the new. Old cards that do not may still be in the game.
        older = [s for s in aside if s in found and _OLD.search(s.name) and not s.names & current]
        rule_out(Verdict(_ASIDE), [sheet for sheet in aside if sheet not in older])
        rule_out(Verdict(_ASIDE, None if has_declared_fields else _ASIDE, False), older)
    if has_declared_fields:
        # The fields will tell which of these is the deck's.
        decks = _decks(left)
        return {s.name: CARD if s in decks else Verdict(_NO_CARDS) for s in left} | verdicts
    rule_out(Verdict("analysis"), [sheet for sheet in left if sheet.is_analysis])
    decks = _decks(left)
    looked_up = [s for s in left if not s.is_counted and any(_looks_up(d, s) for d in decks)]
    rule_out(Verdict("formulas look values up in it"), [s for s in looked_up if s not in decks])
    rule_out(
        Verdict("formulas look values up in it", "formulas look values up in it", is_read=False),
        [sheet for sheet in looked_up if sheet in decks],
    )
    decks = _decks(left)
    return verdicts | {sheet.name: _verdict(sheet, decks) for sheet in left}


def _looks_up(deck: SheetFacts, sheet: SheetFacts) -> bool:
    return sheet.size < deck.size and sheet.is_looked_up_by(deck)


def _decks(sheets: list[SheetFacts]) -> list[SheetFacts]:
    """Those that are headed as cards, or else the largest; and those that are headed much so."""
    sure = [sheet for sheet in sheets if sheet.is_headed_as_cards]
    sure = sure or sorted(sheets, key=lambda sheet: (not sheet.is_a_table, -sheet.size))[:1]
    largest = max(sheets, key=lambda sheet: sheet.size)
    sure += [largest] if largest.is_counted else []
    usual = {header for sheet in sure for header in sheet.headers}
    return [sheet for sheet in sheets if sheet in sure or _is_headed_by(usual, sheet)]


def _is_headed_by(headers: set[str], sheet: SheetFacts) -> bool:
    shared = len(headers & sheet.headers)
    return shared * 2 > len(sheet.headers) and (shared > 2 or sheet.headers == headers)


def _verdict(sheet: SheetFacts, decks: list[SheetFacts]) -> Verdict:
    if sheet not in decks:
        if sheet.is_counted or (sheet.is_a_table and sheet.has_card_text):
            return Verdict(doubt="its headers are unlike the cards'")
        may_be_cards = sheet.is_a_table or not all(d.is_headed_as_cards for d in decks)
        return Verdict(_NO_CARDS, _NO_CARDS if may_be_cards and sheet.size > 1 else None, False)
    # Of two versions, the later is in doubt, unless errors show the first to be abandoned.
    for earlier in (
        d for d in decks[: None if sheet.has_faults else decks.index(sheet)] if d is not sheet
    ):
        if len(sheet.names & earlier.names) * 2 > len(sheet.names) > 2:
            return Verdict(doubt=f'most of its names are on "{earlier.name}" too')
    if sheet.is_counted:
        return CARD
    others = [deck for deck in decks if deck is not sheet]
    for other in others:
        if header := sheet.explains(other):
            doubt = f'it may only explain "{header}" on "{other.name}"'
            return Verdict(None, doubt, is_read=sheet.is_rich)
    is_the_largest = all(other.size <= sheet.size for other in others)
    if is_the_largest and not any(other.is_counted for other in others):
        return CARD
    if sum(other.is_counted for other in others) * 2 > len(decks):
        return Verdict(doubt="it gives no copies, as the others do")
    has_card_text = sheet.has_sentences or "text" in sheet.roles
    if has_card_text or any(_is_headed_by(other.headers, sheet) for other in others):
        return CARD
    return Verdict(doubt="it has no card text, and is unlike the others")
