"""Words to lines."""

from dataclasses import dataclass

from cardgen.graphics.glyphs import Word

SLACK = 1e-6
# In ems. That is less than most letters, so a finer search would seldom move a word.
_BALANCED_WITHIN = 0.2


@dataclass(slots=True)
class TextLine:
    """`width` is in ems, without trailing spaces."""

    words: list[Word]
    width: float

    @property
    def spaces(self) -> int:
        """Those between its words, which justifying widens."""
        return sum([word.text.endswith(" ") for word in self.words[:-1]])


def break_lines(words: list[Word], measure: float) -> list[TextLine]:
    """Fill each line as far as `measure` ems. A word wider than that gets a line to itself."""
    lines = []
    measure += SLACK
    start = 0
    while True:
        position = -words[start].lead if start < len(words) else 0.0
        split, end, split_end = start, 0.0, 0.0
        for index in range(start, len(words)):
            word = words[index]
            if word.width:
                end = position + word.width
                if end > measure and split > start:
                    break
            position += word.advance
            if word.breaks_after and end:
                if not word.hyphen:
                    split, split_end = index + 1, end
                elif end + word.hyphen.width <= measure or split == start:
                    split, split_end = index + 1, end + word.hyphen.width
        else:
            lines.append(TextLine(words[start:], end))
            return lines
        hyphen = words[split - 1].hyphen
        lines.append(
            TextLine([*words[start:split], hyphen] if hyphen else words[start:split], split_end)
        )
        start = split


def balance_lines(words: list[Word], measure: float) -> list[TextLine]:
    """The same number of lines as `break_lines` gives, as even in length as they can be."""
    best = break_lines(words, measure)
    too_narrow, wide_enough = 0.0, measure
    while len(best) > 1 and wide_enough - too_narrow > _BALANCED_WITHIN:
        trial = (too_narrow + wide_enough) / 2
        lines = break_lines(words, trial)
        if len(lines) == len(best):
            best, wide_enough = lines, trial
        else:
            too_narrow = trial
    return best
