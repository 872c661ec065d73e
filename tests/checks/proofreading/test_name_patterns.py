import re

from hypothesis import given
from hypothesis import strategies as st

from cardgen.checks.proofreading.name_patterns import any_of

WORDS = st.text("ab. ", min_size=1, max_size=16)


@given(st.lists(WORDS, max_size=30), WORDS)
def test_it_finds_the_longest_name_that_the_text_starts_with(names, rest):
    for text in (rest, *(name + rest for name in names)):
        found = re.match(any_of(names), text)
        assert (found and found[0]) == max(filter(text.startswith, names), key=len, default=None)
