from written import make, rules_game, said, started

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
