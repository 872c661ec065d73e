"""Finding words in a text that has markup, and never within the markup."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.text import tokens
from cardgen.text.card_text import CardText
from cardgen.text.directives import DIRECTIVE
from cardgen.text.jinja import JINJA

# Each stands for a character: of markup that a word runs on through, and of any other.
_MARK, _HIDDEN = "\1", "\0"
_ADDRESS = r"(?:https?://|www\.)\S+|[\w./-]{1,200}\.(?i:png|jpe?g|svg|webp|gif)\b"
_NOT_IN_A_CARD = re.compile(rf"{_ADDRESS}|&#?\w+;")
_NOT_IN_MARKDOWN = re.compile(
    rf"(?s:<!--.*?-->)|!?\[(?=[^\]]*\]\()|\]\((?:<[^>\n]*>)?[^)\n]*\)|\[\^[^\]]*\]:?|{_ADDRESS}"
    r"|\{[^{}\s]*\}|</?[a-zA-Z][^<>\n]*>|&#?\w+;|\\."
    r"|^ *(?:(?:#+|>|[-*+]|\d+[.)]) +)+|^[ :|-]{3,}\r?$|\|",
    re.MULTILINE,
)
_EMPHASIS = re.compile(r"[*`]+|~~|\b_+|_+\b")
_CALLOUTS = re.compile(r"(?ms)^ *:::+ *callouts\b.*?^ *:::")
_CALLOUT = re.compile(r"(?m)^ *(?:\d+[.)]|[-*+]) +([^:\n]+):")
_HAS_MARKUP = "Part of it is bold or italic, so it is changed by hand."

PROSE = (Kind.WORDS, Kind.OWN_NAME, Kind.TEMPLATE, Kind.MARKDOWN)


class Sought(NamedTuple):
    text: str
    is_whole_word: bool = True
    matches_case: bool = True


def callouts_in(markdown: str) -> Iterator[re.Match[str]]:
    """Group 1 of each is what the item points at: a field, or words on the card."""
    for block in _CALLOUTS.finditer(markdown):
        yield from _CALLOUT.finditer(markdown, *block.span())


def _hide(pattern: re.Pattern[str], text: str, sign: str = _HIDDEN) -> str:
    return pattern.sub(lambda found: re.sub(".", sign, found[0]), text)


def _without_code(text: str, kind: Kind) -> str:
    return text if kind in (Kind.WORDS, Kind.OWN_NAME) else _hide(JINJA, text)


def words_only(text: str, kind: Kind) -> str:
    """The text at its own length, with a stand-in for each character that is not read as words."""
    text = _without_code(text, kind)
    if kind is Kind.MARKDOWN:
        for item in callouts_in(text):
            if re.fullmatch(r"[a-z0-9_]+", item[1]):
                text = text[: item.start(1)] + _HIDDEN * len(item[1] + ":") + text[item.end() :]
        return _hide(_EMPHASIS, _hide(_NOT_IN_MARKDOWN, _hide(DIRECTIVE, text)), _MARK)
    parts = []
    for stretch in CardText(text).stretches:
        typed = text[stretch.start : stretch.end]
        sign = _MARK if stretch.is_a_mark else _HIDDEN
        parts.append(typed if stretch.kind is tokens.Kind.TEXT else sign * len(typed))
    return _hide(_NOT_IN_A_CARD, "".join(parts))


def has_markup(text: str) -> bool:
    return bool(_markup_of(text))


def _markup_of(text: str) -> list[tokens.Kind]:
    return [each.kind for each in CardText(text).stretches if each.kind is not tokens.Kind.TEXT]


def occurrences(passage: Passage, sought: Sought, new: str) -> Iterator[Place]:
    """Markup is found only where the `sought` text has it too, and then only whole."""
    text, flags = passage.text, 0 if sought.matches_case else re.IGNORECASE
    if not re.search(re.escape(sought.text[:1]), text, flags):
        return
    words = words_only(text, passage.kind)
    # A rulebook's lines are wrapped anywhere.
    space = r"(?: ?\r?\n *| )" if passage.kind is Kind.MARKDOWN else "[ \xa0]"
    letters = [space if letter == " " else re.escape(letter) for letter in sought.text]
    is_typed_markup = has_markup(sought.text)
    searched = _without_code(text, passage.kind) if is_typed_markup else words
    for found in re.finditer(f"{_MARK}*".join(letters), searched, flags):
        start, end = found.span()
        if sought.is_whole_word and not _stands_alone(words, start, end):
            continue
        if is_typed_markup and _cuts_markup(words, start, end):
            continue
        place = passage.place(start, end, new, True)
        yield place.refused(_HAS_MARKUP if _MARK in found[0] else _harm(place))


def _stands_alone(words: str, start: int, end: int) -> bool:
    before = words[max(start - 20, 0) : start].replace(_MARK, "")[-2:]
    after = words[end : end + 20].replace(_MARK, "")[:2]
    # "can" is no word of "can't", but "Fox" is one of "Fox's".
    runs_in = re.match(r"\w", words[start]) and re.search(r"\w['’]?\Z", before)
    runs_on = re.match(r"\w", words[end - 1]) and re.match(r"\w|['’][^\Ws]", after)
    return not (runs_in or runs_on)


def _cuts_markup(words: str, start: int, end: int) -> bool:
    return any(at and words[at - 1 : at + 1] == _MARK * 2 for at in (start, end))


def _harm(place: Place) -> str:
    """Why the new text would not be read as it was typed, if it would not."""
    text, kind = place.passage.text, place.passage.kind
    if kind not in (Kind.WORDS, Kind.OWN_NAME) and re.search(r"\{[{%#]", place.new):
        return "Here the new text would be read as code."
    if kind is Kind.MARKDOWN or has_markup(place.old) or has_markup(place.new):
        return ""
    after = text[: place.start] + place.new + text[place.end :]
    return "" if _markup_of(after) == _markup_of(text) else "That would change the markup here."


def cased_like(found: str, old: str, new: str) -> str:
    """The new name, in capitals or small letters if the old one was found so."""
    if found == old:
        return new
    if found.isupper():
        return new.upper()
    return new.lower() if found.islower() else new[:1].upper() + new[1:]
