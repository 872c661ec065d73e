import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT

import cardgen

LEDUC = (ROOT / "examples/classics/leduc/rules.yaml").read_text().split(" ")


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(range(len(LEDUC))), st.sampled_from(LEDUC)), max_size=2))
def test_any_slip_gives_a_finding_or_a_game(tmp_path_factory, slips):
    words = list(LEDUC)
    for at, word in slips:
        words[at] = word
    (file := tmp_path_factory.getbasetemp() / "slipped.yaml").write_text(" ".join(words))
    try:
        with contextlib.suppress(cardgen.UsageError):
            cardgen.simulate(ROOT / "examples/classics/leduc", 1, bot="random", rules=file)
    except cardgen.GameError as error:
        assert "ruleset-failed" not in [finding.rule for finding in error.findings]
