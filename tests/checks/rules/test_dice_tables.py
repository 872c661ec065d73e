import pytest
from planting import found


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "- {roll: 1, result: Normal",
            "- {roll: 0, result: Optimal}\n    - {roll: 1, result: Normal",
            ("dice-table", None),
        ),
        ("roll: 3-7", "roll: 4-7", ("dice-table", "3-7")),
        ("roll: 3-7", "roll: 2-7", ("dice-table", "3-7")),
        ("roll: 6-7", "roll: 6-8", ("dice-table", "6-7")),
        ("250 or less", "Below 250", ("contradictory-bands", None)),
    ],
)
def test_tables(tmp_path, old, new, expected):
    assert found(tmp_path, "decks/heart-patient", "tables.yaml", old, new, ["data"]) == [expected]
