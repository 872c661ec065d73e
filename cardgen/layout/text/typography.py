"""What a game or a template may ask for in a text: the card's own name, and curly quotes."""

import re

from cardgen.layout.text.markup import Piece

_QUOTE = re.compile("[\"']")
# Opening and closing, double and then single.
_QUOTES = {
    "de": "„“‚‘",
    "cs": "„“‚‘",
    "pl": "„”‚’",
    "sv": "””’’",
    "fr": ("«\u202f", "\u202f»", "‹", "›"),
    **dict.fromkeys(("es", "it", "pt", "ru"), "«»“”"),
}
# As in 'tis and the '90s.
_ELIDED = re.compile(r"(?i)(?:tis|twas|til|em|n|cause|round|\d\ds?)\b")


def with_own_name(pieces: list[Piece], sign: str, name: str) -> list[Piece]:
    """The name has the style `own-name`. After a backslash, the sign prints as typed."""
    signs, result = re.compile(rf"(\\?{re.escape(sign)})"), []
    for piece in pieces:
        for part in filter(None, signs.split(piece.text)):
            if part == sign:
                styles = *piece.styles, "own-name"
                result.append(piece._replace(text=name, is_icon=False, styles=styles))
            else:
                result.append(piece._replace(text=sign if part == f"\\{sign}" else part))
    return result


def with_curly_quotes(pieces: list[Piece], language: str) -> list[Piece]:
    marks = _QUOTES.get(language[:2], "“”‘’")
    is_open = {'"': False, "'": False}
    whole = "".join("x" * len(piece.text) if piece.is_icon else piece.text for piece in pieces)

    def curled(at: int) -> str:
        mark, before, after = whole[at], whole[at - 1 : at], whole[at + 1 : at + 9]
        opening, closing = marks[:2] if mark == '"' else marks[2:]
        starts_a_word = not before.strip() or before in "([{—–-\"'"
        if starts_a_word and after[:1].strip() and not (mark == "'" and _ELIDED.match(after)):
            is_open[mark] = True
            return opening
        if mark == "'" and (after[:1].isalnum() or not is_open[mark]):
            return "’"
        # With nothing to close, it means inches.
        was_open, is_open[mark] = is_open[mark], False
        return closing if was_open else mark

    places = {quote.start(): curled(quote.start()) for quote in _QUOTE.finditer(whole)}
    result, start = [], 0
    for piece in pieces:
        letters = (places.get(at, letter) for at, letter in enumerate(piece.text, start))
        result.append(piece._replace(text="".join(letters)))
        start += len(piece.text)
    return result
