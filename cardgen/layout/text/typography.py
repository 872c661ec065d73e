"""What a game or a template may ask for in a text: the card's own name, and curly quotes."""

import re

from cardgen.layout.text.markup import Fragment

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


def with_own_name(fragments: list[Fragment], sign: str, name: str) -> list[Fragment]:
    """The name has the style `own-name`. After a backslash, the sign prints as typed."""
    signs, result = re.compile(rf"(\\?{re.escape(sign)})"), []
    for fragment in fragments:
        for part in filter(None, signs.split(fragment.text)):
            if part == sign:
                styles = *fragment.styles, "own-name"
                result.append(fragment._replace(text=name, is_icon=False, styles=styles))
            else:
                result.append(fragment._replace(text=sign if part == f"\\{sign}" else part))
    return result


def with_curly_quotes(fragments: list[Fragment], language: str) -> list[Fragment]:
    if not any(_QUOTE.search(fragment.text) for fragment in fragments):
        return fragments
    marks = _QUOTES.get(language[:2], "“”‘’")
    is_open = {'"': False, "'": False}
    whole = "".join(
        "x" * len(fragment.text) if fragment.is_icon else fragment.text for fragment in fragments
    )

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
    result = []
    start = 0
    for fragment in fragments:
        letters = (places.get(at, letter) for at, letter in enumerate(fragment.text, start))
        result.append(fragment._replace(text="".join(letters)))
        start += len(fragment.text)
    return result
