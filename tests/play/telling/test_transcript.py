from written import TABLE, make, rules_game, said, started, table_of

from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.events import Changed, Chose, DidNothing, Moved, Resolved, Rolled
from cardgen.play.plain.moves import Action, Move
from cardgen.play.plain.observations import Zone
from cardgen.play.plain.values import CardRef
from cardgen.play.telling.transcript import Transcript
from cardgen.play.telling.wording import Wording

RULES = """
    setup: [draw: 2, {set: gold, to: 0}]
    rounds: 1
    turn:
      - choose: card in hand
        do:
          - {move: card, to: board}
          - resolve: card
          - {change: pot, by: 1}
          - {change: pot, by: 2}
          - {set: next_player, to: me}
    effects:
      pay: {phrase: Pay 1 gold., does: [{change: gold, by: -1}]}
      hurt: {phrase: Wound this., does: [{change: this.wounds, by: 1}]}"""


def test_each_step_is_told_and_so_is_an_effect_that_does_nothing(tmp_path):
    game = rules_game(tmp_path, RULES, "name,count,text\nFox,2,Pay 1 gold. Wound this.\n")
    assert said(make(started(game), "choose Fox")) == [
        "From the deck to seat 1's hand: Fox ×2.",
        "Seat 1's gold: 5 → 0.",
        "",
        "Turn 1: seat 1",
        "Seat 1: choose Fox",
        "From seat 1's hand to seat 1's board: Fox.",
        "Fox: Pay 1 gold. Wound this.",
        "Nothing comes of “Pay 1 gold”.",
        "Fox's wounds: 0 → 1.",
        "Pot: 0 → 3.",
        "Next player: seat 2 → seat 1.",
        "",
        "Turn 2: seat 1",
    ]


def test_effects_that_come_one_by_one_name_their_target_and_say_if_they_do_nothing():
    cards = [CardFacts(name) for name in ("Salve", "Ana", "Ben")]
    zones = [Zone("hand", 0), Zone("air", is_temporary=True), Zone("ward"), Zone("discards")]
    ana, ben = CardRef(1, 2, 0), CardRef(2, 2, 1)
    happened = [
        Chose(0, Move(Action("treat"), (CardRef(0, 0, 0), ana))),
        Moved(0, 0, 1),
        Resolved(0, "Heal 1.", effect=0, target=ana),
        Changed(ana, "wounds", 1, 0),
        Changed(ana, "well", False, True),
        Resolved(0, "Heal 1.", effect=0, target=ben),
        DidNothing(0, "Heal 1."),
        Resolved(0, "On a star, heal 2.", effect=1, target=ben),
        Rolled(1, 6, 2, "Moon"),
        DidNothing(0, "On a star, heal 2."),
        Moved(0, 1, 3),
    ]
    assert [p.text.strip() for p in Transcript(Wording(cards, zones), 1).of(happened)] == [
        "Seat 1: treat Salve, Ana",
        "Salve: Heal 1.",
        "Ana's wounds: 1 → 0; now well.",
        "Salve, on Ben: nothing comes of “Heal 1”.",
        "Salve: On a star, heal 2.",
        "The die shows Moon.",
        "Nothing comes of “On a star, heal 2”.",
        "From seat 1's hand to the discards: Salve.",
    ]


def test_the_table_names_a_counter_that_is_on_and_not_one_that_is_off(tmp_path):
    table = TABLE + "  frozen: {for: player, start: seat == 2}\n"
    lines = table_of(started(rules_game(tmp_path, RULES, table=table)), 0).splitlines()
    assert [line.endswith(", frozen") for line in lines if "gold" in line] == [False, True]
    assert "not frozen" not in "".join(lines)
