from support import ROOT

import cardgen
from cardgen.play.balance.changes import changes_for
from cardgen.play.rulesets import trusted_rules

CREATURES = "name,type,cost,attack,health,text\n" + "".join(
    f"Beast {n},creature,{n},{n},{n},\n" for n in range(1, 6)
)


def changes(folder, cards, kit, way):
    """Of the last card: each new number, by its field, and whether that is in keeping."""
    (file := folder / "cards.csv").write_text(cards)
    rules = trusted_rules(cardgen.load(file, reading=cardgen.Reading(rules=kit)))
    peers = range(len(rules.game.cards))
    return {
        (own.tunable.name, own.tunable.number + own.by): not (
            own.is_off_curve or own.outdoes or own.is_outdone
        )
        for own in changes_for(rules, peers[-1], peers, way)
    }


def test_a_creature_far_above_the_curve_is_priced_as_the_deck_would_price_it(tmp_path):
    found = changes(tmp_path, f"{CREATURES}Bear,creature,2,6,6,\n", "duel", -1)
    assert [key for key, is_in_keeping in found.items() if is_in_keeping] == [
        ("cost", cost) for cost in (6, 7, 8)
    ]
    assert found["attack", 2] is False


def test_a_treasure_is_priced_by_those_with_its_wording(tmp_path):
    piles = (ROOT / "bench/piles.csv").read_text()
    found = changes(tmp_path, f"{piles}Hoard,treasure,4,30,,,+5 Coins\n", "deckbuilder", -1)
    assert next(key for key, is_in_keeping in found.items() if is_in_keeping) == ("cost", 9)


def test_a_weak_card_gets_no_more_than_the_next_cost_has(tmp_path):
    found = changes(tmp_path, f"{CREATURES}Rager,creature,3,5,1,\n", "duel", 1)
    assert max(number for name, number in found if name == "health") == 3


def test_a_number_in_text_of_its_own_may_come_all_the_way_down(tmp_path):
    found = changes(tmp_path, f"{CREATURES}Blast,spell,1,,,Deal 20 damage.\n", "duel", -1)
    assert {("text", 2), ("text", 19), ("cost", 4)} <= found.keys()
    assert ("cost", 5) not in found
