import math

import pytest
from pixels import shot
from support import MM, front_of, make_game, only_error, place, texts

NAMES = "[{text: '{{ space.name }}{{ space.mark }}', align: center, valign: middle}]"
NUMBERS = "[{text: '{{ space.number }}', align: center, valign: middle}]"


def board(tmp_path, element, size="200x200mm", head=""):
    return make_game(tmp_path, deck=f"size: {size}", front=f"{head}\ndraw: [{element}]")


def centres(game):
    """Of each text, in millimetres."""
    return {
        words: ((box.x + box.width / 2) / MM, (box.y + box.height / 2) / MM)
        for words, _, box in texts(front_of(game))
    }


def map_of(tmp_path, plan, more=""):
    return board(tmp_path, f'{{map: {NAMES}, plan: "{plan}", size: 20mm, {more}}}')


@pytest.mark.parametrize("plan", [r"a . b\nc d e", r"a.b\ncde\n", r"a  .  b\nc d e"])
def test_squares_lie_as_they_are_typed(tmp_path, plan):
    at = centres(map_of(tmp_path, plan, "gap: 2mm"))
    assert list(at) == ["A1a", "C1b", "A2c", "B2d", "C2e"]
    assert [at[name][0] for name in at] == pytest.approx([78, 122, 78, 100, 122], abs=0.1)
    assert at["A2c"][1] - at["A1a"][1] == pytest.approx(22, abs=0.1)


@pytest.mark.parametrize(
    ("shape", "plan"),
    [
        ("hexagon", r". n .\nn c n\nn n n"),
        ("pointed-hexagon", r". n n\nn c n\n. n n"),
        ("pointed-hexagon", r" n n\nn c n\n n n"),
        ("pointed-hexagon", r"  nn  nn\nnn  cc  nn\n  nn  nn"),
    ],
)
def test_a_hexagon_has_six_neighbours_at_one_distance(tmp_path, shape, plan):
    at = centres(map_of(tmp_path, plan, f"shape: {shape}, gap: 1mm"))
    [middle] = [at.pop(name) for name in list(at) if name.endswith("c")]
    assert [math.dist(middle, each) for each in at.values()] == pytest.approx([21] * 6, abs=0.1)


def test_rows_that_are_not_staggered_are_refused(tmp_path):
    game = map_of(tmp_path, r"a b\n a b\n a b", "shape: pointed-hexagon")
    finding = only_error(game)
    assert "row 3" in finding.message and place(finding)[0] == "front.yaml"


def test_a_map_too_large_for_its_box_says_what_would_fit(tmp_path):
    assert "18.1 mm at most" in only_error(map_of(tmp_path, "abcdefghijk")).message


def test_coordinates_stand_in_line_with_their_spaces_on_all_four_edges(tmp_path):
    found = texts(front_of(map_of(tmp_path, r"a b\nc d", "coordinates: true")))
    x_of = {words: box.x + box.width / 2 for words, _, box in found}
    assert [words for words, *_ in found[4:]] == list("1122AABB")
    assert x_of["B"] == pytest.approx(x_of["B2d"], abs=0.1)


def test_what_a_space_holds_is_cut_to_its_shape(tmp_path):
    card = shot(tmp_path, "{map: [{rect: '#f00'}], plan: a, shape: hexagon, size: 30mm}")
    assert card.where((255, 0, 0)) == pytest.approx((12.7, 5, 47.3, 35), abs=0.3)
    assert card.at(14, 6) == (255, 255, 255)


def test_let_takes_lists_and_mappings_whose_items_may_be_expressions(tmp_path):
    head = "let: {lands: {a: {label: '{{ name }} wood', cost: 2}}, steps: [1, 2.5]}"
    words = "{{ lands[space.mark].label }} {{ lands.a.cost + steps | sum }}"
    game = board(tmp_path, f"{{map: [{{text: '{words}'}}], plan: a}}", head=head)
    assert list(centres(game)) == ["Fox wood 5.5"]


@pytest.mark.parametrize(("route", "last"), [("snake", 24), ("snake", 7), ("around", 50)])
def test_each_space_of_a_track_is_next_to_the_last(tmp_path, route, last):
    at = centres(board(tmp_path, f"{{track: {NUMBERS}, last: {last}, route: {route}}}"))
    assert list(at) == [str(number) for number in range(1, last + 1)]
    places = list(at.values())
    across, down = (sorted({round(each[axis], 1) for each in places}) for axis in (0, 1))
    cells = [(across.index(round(x, 1)), down.index(round(y, 1))) for x, y in places]
    steps = zip(cells, [*cells[1:], *cells[: route == "around"]], strict=False)
    assert {math.dist(*step) for step in steps} == {1}


def test_a_track_may_count_down_in_one_row(tmp_path):
    at = centres(board(tmp_path, f"{{track: {NUMBERS}, first: 2, last: -1, y: 0}}"))
    assert {words: round(x) for words, (x, _) in at.items()} == {
        "2": 25,
        "1": 75,
        "0": 125,
        "-1": 175,
    }


@pytest.mark.parametrize("size", ["height: 0", "width: 0", "width: 0, height: 0"])
@pytest.mark.parametrize("kind", ["track: [], route: around", "track: []", "map: [], plan: a b"])
def test_a_box_with_no_room_is_no_crash(tmp_path, kind, size):
    assert texts(front_of(board(tmp_path, f"{{{kind}, {size}}}"))) == []
