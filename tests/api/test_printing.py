import pytest
from support import errors, make_game, printed, run


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"only": ["owl"]}, ["Owl"]),
        ({"only": ["type=beast"], "copies": 1}, ["Fox", "Red Elk"]),
        ({"only": ["Red*", "7"]}, ["Fox", "Fox", "Red Elk"]),
    ],
)
def test_choosing_cards_and_copies(tmp_path, options, names):
    cards = (
        "- {name: Fox, id: 7, type: beast, count: 2}\n- {name: Owl}\n- {name: Red Elk, type: beast}"
    )
    assert [
        piece["name"] for piece in printed(make_game(tmp_path, cards), **options).pieces
    ] == names


def test_a_game_with_no_cards_is_an_error(tmp_path):
    assert [finding.rule for finding in errors(make_game(tmp_path, "[]"))] == ["no-cards"]


def test_an_option_of_another_target_is_refused(tmp_path):
    result = run("export", "heart-patient", "--to", "csv", "--dpi", "90", "-o", tmp_path)
    assert result.exit_code == 2
    assert "csv takes no --dpi; that is for hand, jpeg, png" in result.stderr
