import pytest
from support import MM, front_of, letters, make_game, only_error, printed, run, texts, write

import cardgen

TEXT = " ".join(
    f"On night {n}, **every ally who wakes. Or sleeps** gains a point." for n in range(28)
)
CARDS = f"- {{name: Ritual, text: '{TEXT}'}}\n- {{name: Spark, text: Short.}}"


def test_text_goes_on_to_the_back_whole_and_other_cards_keep_their_backs(tmp_path):
    result = printed(make_game(tmp_path, CARDS, "long_text: back\nback: plain-back"))
    front, _, back, usual = (result.text_in(p) for p in (*result.sides(), *result.sides("back")))
    assert front.endswith("a point. …") and "*" not in front + back
    assert letters(front + back).replace("ritual", "") == letters(TEXT)
    assert usual == "Game"


def test_a_sheet_is_told_how_and_then_prints(tmp_path):
    sheet = write(tmp_path, {"spells.csv": f'Name,Rules\nRitual,"{TEXT} {TEXT}"\n'})
    refused = run("build", sheet / "spells.csv", "-o", tmp_path)
    assert refused.exit_code == 1 and "--long-text back" in refused.stderr
    result = printed(sheet / "spells.csv", reading=cardgen.Reading(long_text="back"))
    assert "night 27" in result.text_in(result.sides("back")[0])


def test_text_too_long_for_both_sides_is_still_an_error(tmp_path):
    game = make_game(tmp_path, CARDS.replace(TEXT, TEXT * 4), "long_text: back")
    assert only_error(game).rule == "text-overflow"


def test_a_back_that_shows_the_cards_own_values_is_not_overwritten(tmp_path):
    game = make_game(tmp_path, CARDS, "long_text: back", back="draw: [{text: '{{ name }}'}]")
    assert only_error(game).rule == "text-overflow"


def test_leaving_out_the_backs_is_told(tmp_path):
    result = printed(make_game(tmp_path, CARDS, "long_text: back"), backs="none")
    assert [finding.rule for finding in result.build.findings] == ["left-out"]


@pytest.mark.parametrize("size", ["width: 50mm, height: 6mm", "width: 6mm, height: 50mm"])
@pytest.mark.parametrize("angle", [90, -90, 270])
def test_text_runs_along_an_edge_whichever_way_its_box_was_measured(tmp_path, angle, size):
    place = f"x: center, y: center, align: center, valign: middle, rotate: {angle}, {size}"
    front = f"draw: [{{text: Lights cost 1 less, size: 12pt, {place}}}]"
    [(_, text, box)] = texts(front_of(make_game(tmp_path, front=front)))
    assert text.size == 12 and box.width < 6 * MM < 25 * MM < box.height
    assert (box.x + box.width / 2, box.y + box.height / 2) == pytest.approx((90, 126), abs=1)
