import contextlib

from generating import made_of, thorough
from hypothesis import given

from cardgen.base.findings import Problem
from cardgen.base.units import parse_length
from cardgen.model.sizes import CARD_SIZES, parse_size
from cardgen.source.scalars import parse_number


@thorough
@given(made_of(*"0159.+-%x ", "mm", "in", "pt", "e-", "e", "٣", "²", "−", "9" * 400))
def test_units_give_a_finite_number_or_a_problem(text):
    for parse in (parse_length, lambda t: [parse_number(t)], lambda t: parse_size(t, CARD_SIZES)):
        with contextlib.suppress(Problem):
            assert all(abs(number) < 1e19 for number in parse(text))
