from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from cardgen.graphics.fonts import bundled_family
from cardgen.graphics.shaping import shaper
from cardgen.layout.text.breaking import balance_lines, break_lines
from cardgen.layout.text.even_breaking import Breaks
from cardgen.layout.text.hyphenation import syllables

SHAPER = shaper((bundled_family("Source Sans 3").regular,), 0.0)
TEXT = st.lists(st.text("AVTaeiwm1-/.,", min_size=1, max_size=14), min_size=1, max_size=40).map(
    " ".join
)
WORDS = (
    "a the draw whenever discard opponent's regenerate, extraordinarily well-known pre\xadvention"
)
PROSE = st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=30).map(" ".join)
MEASURE = st.floats(1, 40)


def text_of(words):
    return "".join(word.text for word in words)


@given(TEXT, MEASURE)
def test_no_text_is_lost_or_moved(text, measure):
    for breaker in (break_lines, balance_lines):
        assert (
            "".join(text_of(line.words) for line in breaker(SHAPER.words(text, []), measure))
            == text
        )


@given(TEXT, MEASURE)
def test_a_line_is_too_long_only_if_it_cannot_break(text, measure):
    for line in break_lines(SHAPER.words(text, []), measure):
        assert line.width <= measure + 1e-5 or not any(w.breaks_after for w in line.words[:-1])


@given(TEXT, MEASURE)
def test_no_line_had_room_for_the_next_word(text, measure):
    for line, following in pairwise(break_lines(SHAPER.words(text, []), measure)):
        [joined] = break_lines(line.words + following.words[:1], 1e9)
        assert joined.width > measure


@given(TEXT, MEASURE)
def test_balancing_adds_no_line_and_no_width(text, measure):
    words = SHAPER.words(text, [])
    greedy, even = break_lines(words, measure), balance_lines(words, measure)
    assert len(even) == len(greedy)
    assert max(line.width for line in even) <= max(line.width for line in greedy) + 1e-5


def test_signs_and_short_slashes_stay_with_their_words():
    lines = break_lines(SHAPER.words("–2 s/p IIb/IIIa well-known", []), 0.1)
    assert [text_of(line.words) for line in lines] == ["–2 ", "s/p ", "IIb/IIIa ", "well-", "known"]


def hyphenated(words):
    return Breaks(words, lambda index: syllables(words[index], "en_US", SHAPER))


@given(PROSE, MEASURE, st.booleans(), st.booleans())
def test_dividing_words_only_as_needed_gives_the_lines_of_dividing_all(
    text, measure, is_justified, is_balanced
):
    words = SHAPER.words(text, [])
    divided = [part for word in words for part in syllables(word, "en_US", SHAPER)]

    def room(number):
        return measure, False

    def set_by(breaks):
        filled, evened = breaks.filled(room), breaks.evened(room, is_justified, is_balanced)
        assert len(evened) <= len(filled)
        return [(text_of(line.words), round(line.width, 4)) for line in (*filled, *evened)]

    assert set_by(hyphenated(words)) == set_by(Breaks(divided))


def test_evening_spares_a_hyphen_that_filling_takes():
    breaks = hyphenated(SHAPER.words("draw two cards whenever you discard", []))
    assert text_of(breaks.filled(lambda number: (9.5, False))[0].words) == "draw two cards when-"
    evened = breaks.evened(lambda number: (9.5, False), False, False)
    assert text_of(evened[0].words) == "draw two cards "
