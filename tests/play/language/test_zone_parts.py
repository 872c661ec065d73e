import pytest
from written import faults, make, offered, rules_game, said, started, table_of

TABLE = """
zones:
  deck: {starts_with: all, seen_by: nobody, shuffled: false}
  discards: {for_each: type}
  board: {for: player, for_each: type}
"""


def test_each_card_goes_to_the_zone_of_its_own_value(tmp_path):
    rules = """
    rounds: 1
    turn:
      - {move: deck, to: discards}
      - choose: card in discards.tops
        do: [{move: card, to: "board[card.type]"}]
      - say: "{{ discards['bird'].top }}; {{ discards | count }}; {{ rivals.board }}"
    """
    state = started(rules_game(tmp_path, rules, table=TABLE))
    assert offered(state) == ["choose Elk", "choose Bat"]
    assert "beast discards: Fox, Elk; Elk is on top" in table_of(state, 0)
    lines = said(make(state, "choose Bat", "choose Elk"))
    assert "From the bird discards to seat 1's bird board: Bat." in lines
    assert [line for line in lines if ";" in line] == ["Owl; 3; none", "Owl; 2; Bat"]


def test_each_part_starts_with_its_own_cards(tmp_path):
    table = "zones: {piles: {for_each: type, starts_with: card.cost > 1}}"
    rules = "rounds: 1\nturn: [{choose: pile in piles.zones, do: []}]"
    state = started(rules_game(tmp_path, rules, table=table))
    assert offered(state) == ["choose the beast piles", "choose the bird piles"]
    assert [view.cards for view in state.observe(0).views] == [(2,), (1, 3)]


@pytest.mark.parametrize(
    ("step", "table", "told"),
    [
        ("{draw: 1, to: discards}", TABLE, "discards[card.type]"),
        ("{shuffle: discards.bird}", TABLE, "['bird']"),
        ("{move: deck.tops, to: discards}", TABLE, '".top"'),
        ("{move: discards.top, to: deck}", TABLE, ".tops"),
        ("{shuffle: \"discards['fish']\"}", TABLE, 'no zone for "fish"'),
        ("{shuffle: deck}", TABLE.replace("each: type", "each: tpye"), 'did you mean "type"'),
        ("{move: deck, to: discards}", TABLE.replace("each: type", "each: tpye"), '"type"'),
        ("{shuffle: deck}", TABLE.replace("shuffled: false", "refill: discards"), "cannot refill"),
    ],
)
def test_mistakes(tmp_path, step, table, told):
    [fault, *_] = faults(rules_game(tmp_path, f"rounds: 1\nturn: [{step}]", table=table))
    assert told in f"{fault.message} {fault.hint}"
