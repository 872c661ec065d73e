import pytest
from arranged import TRIAL, after_a_spell, duel, sheet_of, trials
from written import kit_game, make, offered, said, started

import cardgen
from cardgen import api

HEADER = "name", "count", "type", "cost", "attack", "health", "text"


def mine(text, name="Own"):
    return name, "creature", text, "1 board"


def theirs(text, name="Foe"):
    return name, "creature", text, "2 board"


def spell(text):
    return TRIAL, "spell", text, "1 hand"


def test_healing_has_any_target_as_damage_has(tmp_path):
    offers = [
        after_a_spell(tmp_path, text).offered for text in ("Restore 4 health.", "Deal 4 damage.")
    ]
    assert [len(each) for each in offers] == [7, 7]
    assert after_a_spell(tmp_path, "Restore 4 health.", "seat 2").changes() == {"their life": 24}


def test_silence_takes_away_keywords_bonuses_and_triggers(tmp_path):
    foe = theirs("Guard. When this dies, gain 9 life.")
    table = duel(tmp_path, foe, spell("Give a creature +3/+3, then silence it."))
    assert table.make("play Trial", "Foe").changes() == {"Foe": "2/2"}
    assert table.make("Foe with Wolf").now["their life"] == 20


@pytest.mark.parametrize(("how_long", "later"), [("", "my board"), (" this turn", "their board")])
def test_control_of_a_creature_is_taken(tmp_path, how_long, later):
    table = after_a_spell(tmp_path, f"Take control of an enemy creature{how_long}.", "Ogre")
    assert table.changes() == {"my board": "Wolf Squire Ogre", "their board": "Rat Imp"}
    assert "Ogre" in table.make("pass").now[later]


def test_a_players_armor_is_lost_before_life(tmp_path):
    table = after_a_spell(tmp_path, "Gain 3 armor.", "pass", "seat 1 with Ogre")
    assert (table.now["my life"], table.now["my hero_armor"]) == (19, 0)


def test_overload_is_paid_in_the_next_turn_only(tmp_path):
    table = after_a_spell(tmp_path, "Overload: (2)")
    assert [table.make("pass", "pass").now["my mana"] for _ in range(2)] == [4, 7]


def test_a_weapon_wears_out(tmp_path):
    table = after_a_spell(tmp_path, "Equip a 3/1 Club.", "Imp with the hero")
    now = table.now
    assert (now["their board"], now["my life"], now["my weapon_slot"]) == ("Ogre Rat", 17, "")


@trials(
    ["target", "changes"],
    [
        ("Lifesteal.", "seat 2", {"my life": 22, "their life": 18}),
        ("First strike.", "Imp", {"their board": "Ogre Rat", "their discard": "Imp"}),
        ("Double strike.", "seat 2", {"their life": 16}),
        ("Divine Shield.", "Ogre", {"Own": "2/2", "Ogre": "4/3"}),
        ("Armor 3.", "Ogre", {"Own": "2/1", "Ogre": "4/3"}),
        ("Immune.", "Ogre", {"Ogre": "4/3"}),
        (
            "Trample.",
            "Rat",
            {"Own": "2/1", "their life": 19, "their board": "Ogre Imp", "their discard": "Rat"},
        ),
        (
            "Poisonous. Immune.",
            "Ogre",
            {"their board": "Rat Imp", "their discard": "Ogre"},
        ),
    ],
    kind="creature",
    name="Own",
    lies="1 board",
)
def test_a_keyword_changes_a_fight(trial, target, changes):
    assert trial().make(f"{target} with Own").changes() == changes


@pytest.mark.parametrize(("keyword", "attacks"), [("", 1), ("Windfury.", 2), ("Defender.", 0)])
def test_how_often_a_creature_attacks(tmp_path, keyword, attacks):
    table = duel(tmp_path, mine(keyword))
    while "attack seat 2 with Own" in table.offered:
        table.make("seat 2 with Own")
    assert table.now["their life"] == 20 - 2 * attacks


@pytest.mark.parametrize(("keyword", "targets"), [("", 0), ("Rush.", 3), ("Charge.", 4)])
def test_whom_a_creature_attacks_in_its_first_turn(tmp_path, keyword, targets):
    table = duel(tmp_path, ("Own", "creature", keyword, "1 hand")).make("play Own")
    assert sum("with Own" in move for move in table.offered) == targets


@pytest.mark.parametrize(
    ("keyword", "can_be"),
    [("", (True, True)), ("Stealth.", (False, False)), ("Hexproof.", (True, False))],
)
def test_whether_a_creature_can_be_attacked_and_chosen(tmp_path, keyword, can_be):
    table = duel(tmp_path, theirs(keyword), spell("Freeze a creature."))
    offers = table.offered, table.make("play Trial").offered
    assert tuple(any("Foe" in move for move in each) for each in offers) == can_be


def test_spell_damage_adds_to_spells_alone(tmp_path):
    shot = "Deal 1 damage to your opponent."
    cards = mine("Spell Damage +2"), spell(shot), ("Bow", "creature", shot, "1 hand")
    table = duel(tmp_path, *cards)
    assert [table.make(f"play {name}").now["their life"] for name in (TRIAL, "Bow")] == [17, 16]


def battle(folder, *cards, **parameters):
    table = duel(folder, *cards, blocking=True, **parameters)
    return table.make("begin the battle", "attack with Own", "pass")


def test_with_blocking_the_defender_chooses(tmp_path):
    table = battle(tmp_path, mine(""))
    assert table.offered == [*(f"block Own with {name}" for name in ("Ogre", "Rat", "Imp")), "pass"]
    assert table.make("pass").now["their life"] == 18
    now = battle(tmp_path, mine("")).make("with Rat", "pass").now
    assert (now["their life"], now["their discard"], now["Own"]) == (20, "Rat", "2/1")


def test_with_blocking_only_flying_or_reach_stops_a_flyer(tmp_path):
    table = battle(tmp_path, mine("Flying"), theirs("Flying", "Bat"), theirs("Reach", "Spider"))
    assert table.offered == ["block Own with Bat", "block Own with Spider", "pass"]


@pytest.mark.parametrize(
    ("tapping", "keyword", "can_block"),
    [(False, "", True), (True, "", False), (True, "Vigilance", True)],
)
def test_with_tapping_an_attacker_cannot_block(tmp_path, tapping, keyword, can_block):
    table = battle(tmp_path, mine(keyword), tapping=tapping).make("pass", "pass")
    table.make("begin the battle", "attack with Ogre", "pass")
    assert ("block Ogre with Own" in table.offered) == can_block


def test_a_mulligan_exchanges_the_chosen_cards(tmp_path):
    rows = ((f"Card {letter}", 1, "creature", 9, 1, 1, "") for letter in "ABCDEFGHIJKL")
    state = started(kit_game(tmp_path, "duel", sheet_of(HEADER, *rows), mulligan=True))
    exchange = offered(state)[0]
    said(state)
    make(state, exchange, "pass")
    drawn, returned = (line for line in said(state) if line.startswith("From"))
    name = exchange[exchange.index("Card") :]
    assert (name in drawn, returned) == (False, f"From seat 1's hand to seat 1's deck: {name}.")


def test_the_second_player_has_one_coin(tmp_path):
    sheet = sheet_of(HEADER, ("Elk", 20, "creature", 2, 1, 1, ""))
    state = started(kit_game(tmp_path, "duel", sheet, second_player_coin=True))
    assert (state.seat, offered(state)) == (1, ["spend coin", "pass"])
    assert set(offered(make(state, "spend coin"))) == {"play Elk", "pass"}


@pytest.mark.parametrize(
    ("other", "blocking", "idle"), [("", False, ["Bat"]), ("Guard", False, []), ("", True, [])]
)
def test_a_keyword_that_can_change_nothing_in_a_deck_is_reported(tmp_path, other, blocking, idle):
    rows = ("Bat", 9, "creature", 1, 1, 1, "Flying"), ("Elk", 9, "creature", 1, 1, 1, other)
    game = kit_game(tmp_path, "duel", sheet_of(HEADER, *rows), blocking=blocking)
    assert [note.card.name for note in api.understanding_of(game, False).notes] == idle
    assert [each.card for each in cardgen.check(game, select=["idle-text"])] == idle


def test_a_card_that_is_made_into_a_hand_is_not_named_to_the_rival(tmp_path):
    table = after_a_spell(tmp_path, "Add a random creature to your hand.")
    made = table.now["my hand"].split()[-1]
    assert [made in " ".join(said(table.state, seat)) for seat in (0, 1)] == [True, False]


def test_a_creature_may_be_put_anywhere_if_a_card_speaks_of_neighbors(tmp_path):
    def after(text, *moves):
        return duel(tmp_path, ("Own", "creature", text, "1 hand")).make("play Own", *moves)

    text = "Battlecry: Give adjacent creatures Guard."
    assert after("").now["my board"] == after(text, "place 3").now["my board"] == "Wolf Squire Own"
    assert after(text, "place 1").now["my board"] == "Own Wolf Squire"
    now = after(text, "place 2").now
    assert (now["Wolf"], now["Squire"]) == ("2/2 guard", "1/3 guard")


def test_whoever_is_frozen_misses_one_attack(tmp_path):
    def can_attack(table, who):
        return any(f"with {who}" in move for move in table.offered)

    table = after_a_spell(tmp_path, "Freeze a creature.", "Wolf")
    assert (can_attack(table, "Wolf"), can_attack(table.make("pass", "pass"), "Wolf")) == (
        False,
        True,
    )
    cards = spell("Equip a 1/5 Club."), theirs("Freeze any character damaged by this creature.")
    table = duel(tmp_path, *cards).make("play Trial", "Foe with the hero")
    assert [can_attack(table.make("pass", "pass"), "the hero") for _ in range(2)] == [False, True]


def test_an_immune_hero_cannot_be_attacked(tmp_path):
    table = after_a_spell(tmp_path, "Your hero is Immune until your next turn.", "pass")
    assert not any("attack seat 1 with" in move for move in table.offered)


def test_spell_damage_is_not_added_to_what_a_creature_deals(tmp_path):
    cards = mine("Spell Damage +2"), spell("Target creature deals 1 damage to your opponent.")
    table = duel(tmp_path, *cards)
    assert table.make("play Trial", "Wolf").changes() == {"their life": 19}
    shot = duel(tmp_path, cards[0], spell("Deal 1 damage."))
    assert shot.understanding.notes == ()


def test_a_creature_that_is_swift_for_a_reason_stops_when_that_does(tmp_path):
    own = "Own", "creature", "This has Charge while you control a Beast.", "1 hand"
    table = duel(tmp_path, own).make("play Own")
    assert "attack seat 2 with Own" in table.offered
    assert "attack seat 2 with Own" not in table.make("Ogre with Wolf").offered


@pytest.mark.parametrize(("damage", "gained"), [(1, 1), (2, 0)])
def test_those_that_die_together_do_not_see_one_another_die(tmp_path, damage, gained):
    watcher = theirs("Whenever another creature dies, gain 1 life.")
    table = duel(tmp_path, watcher, spell(f"Deal {damage} damage to all creatures."))
    assert table.make("play Trial").now["their life"] == 20 + gained


@pytest.mark.parametrize(
    ("word", "left"), [("Whenever", "Wolf Squire Own"), ("After", "Wolf Squire Own Ant")]
)
def test_when_is_before_a_spell_works_and_after_is_after(tmp_path, word, left):
    cards = (
        mine(f"{word} you play a card, summon a 1/1 Ant."),
        spell("Deal 1 damage to each creature."),
    )
    assert duel(tmp_path, *cards).make("play Trial").now["my board"] == left


def test_a_second_secret_is_kept_if_the_first_has_dealt_with_the_attacker(tmp_path):
    text = "Secret: When a creature attacks your hero, destroy it."
    table = duel(tmp_path, *((name, "spell", text, "1 hand") for name in ("Pit", "Snare")))
    now = table.make("play Pit", "play Snare", "pass", "seat 1 with Ogre").now
    assert (now["their discard"], now["my secret_area"]) == ("Ogre", "Snare")


def test_a_crystal_is_lost_though_mana_has_stopped_growing(tmp_path):
    table = duel(tmp_path, spell("Destroy two of your mana crystals."), most_mana=5)
    assert table.make("pass", "pass", "play Trial", "pass", "pass").now["my mana"] == 4


def test_windfury_that_comes_with_the_first_attack_gives_a_second(tmp_path):
    table = duel(tmp_path, mine("Enrage: Windfury")).make("Rat with Own", "seat 2 with Own")
    assert (table.now["their life"], "attack seat 2 with Own" in table.offered) == (18, False)


def test_a_borrowed_creature_goes_back_though_it_is_silenced(tmp_path):
    table = after_a_spell(
        tmp_path, "Take control of an enemy creature this turn. Silence it.", "Ogre"
    )
    assert table.make("pass").now["their board"] == "Rat Imp Ogre"


@pytest.mark.parametrize(("label", "can"), [("Battlecry", False), ("On play", True)])
def test_only_a_battlecry_cannot_choose_its_own_card(tmp_path, label, can):
    table = duel(tmp_path, ("Own", "creature", f"{label}: Freeze a creature.", "1 hand"))
    assert ("freeze Own" in table.make("play Own").offered) == can


def test_shroud_is_not_called_idle_beside_a_card_that_chooses(tmp_path):
    notes = [
        duel(tmp_path, mine("Shroud"), spell(text)).understanding.notes
        for text in ("Freeze a creature.", "Gain 1 life.")
    ]
    assert list(map(len, notes)) == [0, 1]


@pytest.mark.parametrize(
    "text", ["Give a creature +3/+3.", "Return a creature to its owner's hand."]
)
def test_a_creature_that_goes_when_it_is_chosen_is_not_saved_by_the_spell(tmp_path, text):
    shy = mine("When this becomes the target of a spell or ability, sacrifice it.")
    changes = duel(tmp_path, shy, spell(text)).make("play Trial", "Own").changes()
    assert changes == {"my board": "Wolf Squire", "my discard": "Ghost Own"}


def test_a_creature_that_is_dying_does_not_see_another_arrive(tmp_path):
    cards = (
        theirs("When this dies, summon a 1/1 Ant.", "Nest"),
        theirs("After you summon a creature, gain 1 life."),
    )
    now = duel(tmp_path, *cards, spell("Destroy all enemy creatures.")).make("play Trial").now
    assert (now["their board"], now["their life"]) == ("Ant", 20)
