"""Finding the emoji in text, which are drawn as pictures in colour."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from unicode_segmentation_rs import graphemes

from cardgen.layout.art.icon_sets import emoji_art
from cardgen.layout.text.markup import Fragment

# The blocks that have emoji in them, and the marks that make one of a plainer sign.
MAY_HAVE_EMOJI = re.compile(
    "[\u203c-\u2049\u20e3\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935"
    "\u2b05-\u2b55\u3297\u3299\ufe0f\U0001f000-\U0001faff]"
)
_AS_TEXT = "\ufe0e"
_AS_EMOJI = "\ufe0f"
_JOINER = "\u200d"
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]+")
_FIRST_FLAG_LETTER = 0x1F1E6

# Whether some fonts have a character.
Covers = Callable[[str], bool]


def with_emoji(
    fragments: list[Fragment], is_in_own_font: Covers, is_in_any_font: Covers
) -> list[Fragment]:
    """Each emoji becomes an icon, unless a font that the game has chosen draws it."""
    result: list[Fragment] = []
    for fragment in fragments:
        if fragment.is_icon or not MAY_HAVE_EMOJI.search(fragment.text):
            result.append(fragment)
            continue
        pending = ""
        for cluster in graphemes(fragment.text, True):
            is_text = not MAY_HAVE_EMOJI.search(cluster) or is_in_own_font(cluster)
            if is_text or (is_in_any_font(cluster) and not _wants_color(cluster)):
                pending += cluster
            elif _FLAG.fullmatch(cluster):
                # The set has no national flags. As on Windows, the country's letters stand in.
                pending += "".join(chr(ord(c) - _FIRST_FLAG_LETTER + ord("A")) for c in cluster)
            elif parts := list(_drawable(cluster)):
                result += [fragment._replace(text=pending)] if pending else []
                result += (Fragment(part, is_icon=True) for part in parts)
                pending = ""
            else:
                pending += cluster
        result += [fragment._replace(text=pending)] if pending else []
    return result


def _wants_color(cluster: str) -> bool:
    """Signs such as ♥ and ™ are text unless marked. Those that are emoji by nature are wide."""
    is_wide = unicodedata.east_asian_width(cluster[0]) == "W"
    return _AS_TEXT not in cluster and (_AS_EMOJI in cluster or is_wide or len(cluster) > 1)


def _drawable(cluster: str) -> Iterator[str]:
    """A combination that the set lacks is shown as its parts, as a font would show it."""
    parts = [cluster] if emoji_art(cluster) else cluster.split(_JOINER)
    for part in parts:
        if found := next((each for each in (part, part[:1]) if emoji_art(each)), None):
            yield found
