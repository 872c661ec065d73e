"""What the generated tests share. CARDGEN_FUZZ=100 tries 100 times as many inputs."""

import os

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from support import run

EFFORT = int(os.environ.get("CARDGEN_FUZZ", "1"))

thorough = settings(max_examples=150 * EFFORT)


def made_of(*parts):
    return st.lists(st.sampled_from(parts), max_size=12).map("".join)


def seeds(count):
    return pytest.mark.parametrize("seed", range(count * EFFORT))


def assert_answers(*arguments):
    """`run` lets any exception through, and a failure must say where it is."""
    result = run(*arguments)
    assert result.exit_code == 0 or "error[" in result.output or "Error: " in result.output
    return result.exit_code == 0
