"""Each slip is planted in a correct deck, and so is each right text that is like one."""

import csv
import io

import pytest
from support import write

import cardgen

FIRST = ["Amber", "Brave", "Coral", "Dusky", "Eager", "Hidden"]
SECOND = ["Archer", "Badger", "Cleric", "Falcon", "Herald"]
TEXTS = [
    "When this unit enters play, draw a card. If you can't, "
    "gain [mana] for your <b>Swarm</b> units.",
    "Gain 2 shards (at most 3). Then a [[Relic]] gets +1 power - as the Harvest Moon allows.",
    "Pay [mana] and 3 shards: exhaust a glyphwright in the lower vault. You may untap it!",
]


def deck(size=30):
    cards = []
    for n in range(size):
        first, second = FIRST[n % 6], SECOND[n // 6 % 5]
        name = f"{first} {second}" if n % 2 else f"{second} of the {first} Vale"
        cards.append(
            {
                "Name": name if n < 30 else f"{name} {n}",
                "Type": ["Unit", "Spell", "Spell"][n % 3],
                "Traits": ["Night-Watch - Human", "Elemental - Human", "Clockwork - Ward"][n % 3],
                "Text": f"{TEXTS[n % 3]} Score {n + 2} points.",
                "Flavor": f"It was the year {1800 + n}.",
            }
        )
    return cards


def saved(tmp_path, cards):
    writer = csv.DictWriter(buffer := io.StringIO(), cards[0])
    writer.writeheader()
    writer.writerows(cards)
    return write(tmp_path, {"cards.csv": buffer.getvalue().encode()}) / "cards.csv"


def findings(tmp_path, changes, size=30, more=()):
    """A text alone stands for the rules of the last card, which is a spell."""
    changes = {"Text": changes} if isinstance(changes, str) else changes
    cards = deck(size)
    for card, own in zip(reversed(cards), (changes, *more), strict=False):
        card.update(own)
    found = cardgen.check(saved(tmp_path, cards), select=["proofreading"])
    return [finding for finding in found if finding.severity != "note"]


SLIPS = {
    "spelling": [
        ("Deal 2 damage ot each unit.", "to"),
        ("Discard teh top card.", "the"),
        ("Bandage the wouds.", "wounds"),
        ("Cross a brdge, then rest.", "bridge"),
        ("Exhaust a glyphwrigt.", "glyphwright"),
        ("Shuffle it imediatly.", "immediately"),
        ("Draw acard.", "a card"),
        ("Disc ard a card.", "Discard"),
        ("Ready a [[Reli]]c.", "Relic]]"),
        ("Take the oponent's card.", "opponent's"),
        ({"Name": "Silent Guardain"}, "Guardian"),
        ({"Name": "Tactical Brillance"}, "Brilliance"),
        ({"Name": "Hudden Door"}, "Hidden"),
        ({"Name": "Swift Falkon"}, "Falcon"),
        ({"Name": "Lost Resistence"}, "Resistance"),
        ({"Name": "Sly Kingdon"}, "Kingdom"),
        ({"Name": "IRON GUARDAIN"}, "GUARDIAN"),
        ("Give it deathtuoch.", "deathtouch"),
        ("Polish a lantrn.", "lantern"),
        ("Shuffle it, then reshufle.", "reshuffle"),
    ],
    "grammar": [
        ("Destroy a enemy.", "an"),
        ("An unit dies.", "A"),
        ("Wait a hour.", "an"),
        ("Roll a 8.", "an"),
        ("Ready an [[Relic]].", "a"),
        ("Draw 2 card.", "cards"),
        ("Draw two additional card from your deck.", "cards"),
        ("Gain 4 shard.", "shards"),
        ("Draw 1 cards.", "card"),
        ("Gain 1 life for each tokens.", "token"),
        ("Each player draw a card.", "draws"),
        ("When an enemy unit enter play, rest.", "enters"),
        ("This attack deal 1 damage.", "deals"),
        ({"Name": "Iron Cape", "Text": "Iron Cape get +1 power."}, "gets"),
        ("If you draws a card, rest.", "draw"),
        ("All players discards a card.", "discard"),
        ("If it have no power, rest.", "has"),
        ("You get +1 power and gains 2 life.", "gain"),
        ("It gets +1 power and deal +1 damage.", "deals"),
        ("You may draws a card.", "draw"),
        ("Pay 1 life to draws a card.", "draw"),
        ("When it is discard, rest.", "discarded"),
        ("Return it your hand.", "to your"),
        ("Deal 2 damage target creature.", "to target"),
        ("Draw up 2 cards.", "to 2"),
        ("Put it on top your deck.", "of your"),
        ("Look the top card.", "at the"),
        ("Reveal top card of the deck.", "the top"),
        ("You must to discard a card.", ""),
        ("Shuffle the your deck.", ""),
        ("Look at each opponents hand.", "opponent's"),
        ("Draw 2 card's.", "cards"),
    ],
    "wrong-word": [
        ("If you're hand is empty, rest.", "your"),
        ("Search you deck.", "your"),
        ("At the end of you turn, rest.", "your"),
        ("Your may rest.", "You"),
        ("If your play a card, rest.", "you"),
        ("It fights with your.", "you"),
        ("Pay it's cost.", "its"),
        ("Ready one of it’s friends.", "its"),
        ("If its a spell, rest.", "it's"),
        ("They shuffle there deck.", "their"),
        ("If their is none, rest.", "there"),
        ("If you have more then 3 life, rest.", "than"),
        ("If you have more shards then any rival, rest.", "than"),
        ("Rest, than draw a card.", "then"),
        ("Take a card form your discard pile.", "from"),
        ("Loose 2 life.", "Lose"),
        ("Chose a player.", "Choose"),
        ("Add it too your hand.", "to"),
        ("Put it on top or your deck.", "of"),
        ("Deal 1 damage to and enemy.", "an"),
        ("Cancel its affect.", "effect"),
        ("It is not effected by traps.", "affected"),
        ("Shuffle it intro your deck.", "into"),
        ("Remote a counter.", "Remove"),
    ],
    "spacing": [
        ("Gain2 shards.", "Gain 2"),
        ("Draw 2cards.", "2 cards"),
        ("Rest.Then draw a card.", "Rest. Then"),
        ("<b>Rest.</b>Then draw a card.", "<b>Rest.</b> Then"),
        ("Rest,then draw a card.", "Rest, then"),
        ("Rest , then draw a card.", "Rest,"),
        ("Draw a card(at random).", "card (at"),
        ("Draw a card ( at random).", "(at"),
        ("Draw a card (at random ).", "random)."),
        ("Draw (at random)and rest.", "random) and"),
        ("Pay [mana]or rest.", "[mana] or"),
        ("Heal and/ or rest.", "and/or"),
        ("Draw  a card and  rest.", "and rest."),
        ({"Name": "Iron \u200bCape"}, ""),
    ],
    "capitals-habit": [
        ({"Name": "Call of the deep"}, "Deep"),
        ({"Name": "Call Of the Deep"}, "of"),
        ({"Name": "iron Cape"}, "Iron"),
        ("Rest. draw a card.", "Draw"),
        ("Wait for the moon.", "Moon"),
    ],
    "punctuation-habit": [
        ("Draw a card", "card."),
        ("Draw a card If you do, rest.", "card."),
        ("If you can’t, rest.", "'"),
        ("Rest – as the rules allow.", "-"),
    ],
    "near-category": [
        ({"Traits": "Night Watch - Human"}, "Night-Watch"),
        ({"Traits": "Elementel - Human"}, "Elemental"),
        ({"Traits": "Elementals - Human"}, "Elemental"),
        ({"Traits": "Elemental - Huma"}, "Human"),
        ({"Traits": "Elemental - Humman"}, "Human"),
        ({"Traits": "Clockwork, Ward"}, " - "),
        ({"Traits": "Clockwork Ward"}, ""),
        ({"Traits": "Ward - Ward"}, ""),
    ],
    "other-type": [("When this unit dies, rest.", "spell")],
    "markup-habit": [
        ("Ready a [[relic]].", "Relic"),
        ("Ready a Swarm unit.", "<b>Swarm</b>"),
    ],
    "broken-markup": [
        ("Look at an opponent?s hand.", "'"),
        ("It gets +? power.", ""),
        ("Draw a card..", "."),
        ("Rest,, then draw a card.", ","),
        ('Say \\"rest\\" aloud.', ""),
        ('Say "rest aloud.', ""),
        ("<i>Quietly<i> draw a card.", ""),
        ("Draw a card.</u>", ""),
        ("[b]Rest[/b] and [b]draw[b].", ""),
        ("*Quietly draw a card.", ""),
        ("Draw a card at random).", ""),
        ("Pay (or [not) now].", ""),
    ],
    "doubled-word": [("Draw a card card.", "card"), ({"Flavor": "It was the the year."}, "the")],
    "near-name": [
        ("Summon Brave Arcber.", "Brave Archer"),
        ("Summon the Brave archer. Brave Archer rests.", "Brave Archer"),
        ({"Name": "Twin Blades", "Text": "Twin Blades rest. Exhaust Twin Blade."}, "Twin Blades"),
        ({"Name": "Iron Fist", "Text": "Iron Fist rests. Exhaust Iron First."}, "Iron Fist"),
        ({"Name": "Iron Kraken", "Text": "Exhaust Iron Krakem."}, "Iron Kraken"),
        ({"Name": "Lola Hayes", "Text": "Lola Hayes rests. Exhaust Lol Hayes."}, "Lola Hayes"),
        ({"Name": "Brave Arzher"}, "Brave Archer"),
        (
            {"Name": "Iron Cape", "Text": "Exhaust iron cape to rest. Iron Cape is ready."},
            "Iron Cape",
        ),
        ({"Name": "Iron Cope", "Text": "Exhaust Iron Cape. Iron Cape is ready."}, "Iron Cape"),
        ({"Name": "Archer of the Amber Sale"}, "Archer of the Amber Vale"),
    ],
}


@pytest.mark.parametrize(
    ("rule", "changes", "right"), [(rule, *slip) for rule in SLIPS for slip in SLIPS[rule]]
)
def test_a_slip_is_found_with_its_mending(tmp_path, rule, changes, right):
    found = {(f.rule, f.span.line, f.suggestion or "") for f in findings(tmp_path, changes)}
    assert found == {(rule, 31, right)}


RIGHT = [
    "Rest.",
    "Summon a skaven, a wyrm or a ratkin.",
    "Summon Vorrak and a skerrin.",
    "Count the PCs and DMs.",
    "Hire two nonhuman, unblockable hatchlings.",
    "Ready a unit, a one-shot, an hourglass, an herb and a herb.",
    "Hire an Ukkra or a Ukkra.",
    "Flip to side A again, or to side A upside down.",
    "If side a is up, rest.",
    "Gain 2 gold, 3 life and +2 action.",
    "Play a level 2 card.",
    "Keep 0 or 1 cards.",
    "It has 0 card in hand.",
    "Each turn draw a card.",
    "Have target creature gain 1 power.",
    {"Name": "Twin Blades", "Text": "Twin Blades get +1 power."},
    {"Name": "Salt and Iron", "Text": "Salt and Iron get +1 power."},
    "Each player who cannot takes 1 damage.",
    "Deal 1 damage each turn.",
    "If you hand it over, rest.",
    "With 3 or more then you win.",
    "Join two units to form a deck.",
    "Ask the opponent(s) to rest.",
    "Roll 1..6 and wait...",
    "Visit www.Example.org/a,b or ask.",
    "Place it on the Tier2 space.",
    "Buy rope, nails, etc. and rest.",
    "Reveal a unit. Exhaust this unit.",
    "A) Rest. B) Smile :) and rest.",
    'Move 6" ahead.',
    "Take a coin* and rest. *Only once.",
    "The card that it had had is built-in in play.",
    "Draw from the lower vault.",
    "Keep singin' and rest.",
    "Visit Seattle, then a McGuffn and the HQZ.",
    "Sail to Murderworld or Betweener.",
    "Keep it for the brave archer.",
    "Summon Brave Archer's friend, or two Brave Archers.",
    "Take the Brave Archer, and archer tokens.",
    "Rest. A unit dies.",
    "Return this to your hand.",
    "A player takes a unit and flips it over.",
    "Score 2 * 3 points, or **bold** ones.",
    "Print \\*Quietly on it.",
    "Say „rest“ aloud.",
    "Say ”rest” aloud.",
    "Write שלום\u200f on it.",
    "Draw a card <b>If you do:</b> rest.",
    "Draw a card <i>and rest</i>",
    "Give Queen Swarm life, or a Swarm Lord.",
    {"Name": "Lost in Swarm", "Text": "Put Lost in Swarm into play."},
    {"Name": "Swarm of Ants", "Text": "Put the Swarm of Ants into play."},
    {"Name": "The Vale", "Text": "Exhaust The Sale."},
    {"Name": "Old Ox", "Text": "Exhaust Old Ax."},
    {"Name": "Old Act III", "Text": "Read Old Act VII."},
    {"Name": "Jim's Horn", "Text": "Jim's Horn rests. Exhaust Jim's Horn."},
    {"Name": "Iron Elders", "Text": "Iron Elders rest. Exhaust Iron Elder Sign."},
    {"Name": "The Deep Vale", "Text": "The Deep Vale rests. Enter the Deep Vale."},
    {"Name": "Victor von Doom"},
    {"Name": "Night is Near"},
    {"Name": "Sir Grande"},
    {"Name": "Thornbeast"},
    {"Name": "Robin Castellano"},
    {"Name": "Gare d'Orsay"},
    {"Name": "Brave Archers"},
    {"Name": "Brave Arches"},
    {"Name": "Fire over Water"},
    {"Name": "Nowhere To"},
    {"Name": "Look what I found!"},
    {"Name": "Tour de Force"},
    {"Traits": "Clockwork - Wand"},
    {"Flavor": "Me and him draw 2 card, an' runnin' ain't no no good."},
]


@pytest.mark.parametrize("changes", RIGHT, ids=str)
def test_right_text_is_left_alone(tmp_path, changes):
    assert findings(tmp_path, changes) == []


LARGE = [
    ("Exhaust a glyphwright in the lover vault.", "near-phrase", "lower"),
    ("Pay mana and 3 shards: exhaust a glyphwright.", "near-phrase", "[mana]"),
    ("If you cant, gain [mana] for your units.", "near-phrase", "can't"),
    ("Exhaust a glyphwright in the lower vaults.", "near-phrase", "vault"),
    ("Exhaust a glyphwright in the Lower vault.", "capitals-habit", "the lower"),
    ("It gets + 1 power.", "spacing", "+1"),
    ("Exhaust a glyphwright in the low vault.", None, None),
    ("Exhaust a glyphwright in the lowered vault.", "near-phrase", "lower"),
    ("Exhaust a glyphwright in the Lover Vault.", None, None),
    ("Exhaust a glyphwright in the Lower Vault Hall.", None, None),
    ("A unit pays [mana] and exhausts a glyphwright in the lower vault.", None, None),
    ("When this unit dies, rest.", "other-type", "spell"),
    ("Pay [coin] to rest.", "near-icon", None),
    ("Pay [mana2], [mana_b], [per_hero] or [R] to rest.", None, None),
    ({"Type": "trap"}, "near-category", None),
    ({"Traits": "Clock - Ward"}, "near-category", "Clockwork"),
]


@pytest.mark.parametrize("first", range(3))
def test_a_large_deck_has_habits_of_its_own(tmp_path, first):
    """Slips that are alike go in different decks, or they would vouch for one another."""
    cards, expected = deck(600), []
    for card, (changes, rule, right) in zip(cards[32::3], LARGE[first::3], strict=False):
        card.update({"Text": changes} if isinstance(changes, str) else changes)
        expected += [(card["Name"], rule, right)] if rule else []
    found = cardgen.check(saved(tmp_path, cards), select=["proofreading"])
    assert [(each.card, each.rule, each.suggestion) for each in found] == expected


@pytest.mark.parametrize(
    "changes",
    [
        {"Text": "Rest,then draw a card,and rest."},
        {"Name": "Call of the deep"},
        {"Text": "When this unit dies, rest."},
        {"Text": "*Only once. Rest."},
        {"Text": "Draw a card"},
    ],
    ids=str,
)
def test_what_many_cards_do_is_a_style(tmp_path, changes):
    many = [
        {key: f"{n + 2} {text}" if key == "Name" else text for key, text in changes.items()}
        for n in range(10)
    ]
    assert findings(tmp_path, many[0], more=many[1:]) == []


@pytest.mark.parametrize(
    ("changes", "is_safe"),
    [
        ("Discrad a card.", True),
        ("You recieve a card.", True),
        ("Draw the the top card.", True),
        ("Draw a card and  rest.", True),
        ("Visit the caf&eacute; now.", True),
        ("Cross a brdge.", False),
        ("Polish one lantren.", False),
        ("Summon the Discrad card.", False),
        ("Say &#42;rest.", False),
        ("Pay what it had to to rest.", False),
        ("Draw a card..", False),
        ("Draw a card", False),
        ("Gain2 shards.", False),
        ({"Name": "Silent Guardain"}, False),
        ({"Flavor": "Discrad a card."}, False),
        ({"Type": "spell"}, False),
    ],
    ids=str,
)
def test_only_what_cannot_be_right_has_a_safe_fix(tmp_path, changes, is_safe):
    [finding] = findings(tmp_path, changes)
    assert (bool(finding.fix), bool(finding.unsafe_fix)) == (is_safe, not is_safe)


def test_a_word_of_any_length_is_read(tmp_path):
    [finding] = findings(tmp_path, f"Say {'ab' * 4_000} ot the top card.")
    assert finding.rule == "spelling"


@pytest.mark.parametrize(
    ("changes", "others", "rules"),
    [
        (
            {"Text": "Rest in a safehouse."},
            [{"Text": f"Use {n} safehouse or safe house."} for n in "XY"],
            [],
        ),
        ({"Text": "Summon a lantren."}, [{"Text": "Ready a lantren."}], []),
        ({"Text": "Discrad a card."}, [{"Text": "Discrad it."}], ["spelling"] * 2),
        ({"Text": "Pay [coin] to rest."}, [{"Text": "Pay [coin] to draw."}], []),
        ({"Text": "Rest at this unit."}, [{"Text": f"Move {n} to this unit."} for n in "XYZ"], []),
        ({"Traits": "Clockwork Ward"}, [{"Traits": "Clockwork Ward"}], []),
        ({"Traits": "Rank II"}, [{"Traits": "Rank III"}] * 25, []),
        ({"Traits": "Tier 1"}, [{"Traits": "Tier 12"}] * 25, []),
        ({"Traits": "Hunted"}, [{"Traits": "Hunter"}] * 25, ["near-category"]),
        (
            {"Text": "Shuffle it intro your deck."},
            [{"Text": f"Move {n}, put it intro your hand."} for n in "XY"],
            [],
        ),
    ],
    ids=str,
)
def test_other_cards_bear_on_a_doubt(tmp_path, changes, others, rules):
    assert [finding.rule for finding in findings(tmp_path, changes, 90, others)] == rules


@pytest.mark.parametrize(
    ("changes", "word"),
    [
        ({"Text": "WHen it dies, rest."}, "when"),
        ({"Text": "Shuffle it intro your deck."}, "intro"),
        ({"Text": "Summon Brave Arcber."}, "Arcber"),
        ({"Text": "Exhaust a glyphwright in the lover vault."}, "lover"),
        ({"Traits": "Elementel - Human"}, "Elementel"),
    ],
    ids=str,
)
def test_a_games_own_word_is_accepted(tmp_path, changes, word):
    cards = deck(600 if word == "lover" else 30)
    cards[-1].update(changes)
    path = saved(tmp_path, cards)
    assert cardgen.check(path, select=["proofreading"])
    assert cardgen.check(path, select=["proofreading"], words=[word]) == []


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Piochez une carte et défuassez deux cartes.", "défaussez"),
        ("Piochez une carte et défaussiez deux cartes.", None),
        ("Piochez une catre, ona nous nous cachons.", None),
        ("Piochez une carte dans la forset.", None),
    ],
)
def test_in_another_language_only_the_decks_own_long_words_count(tmp_path, text, right):
    cards = [
        {"Nom": f"Renard {n}", "Texte": f"Piochez {n} cartes, puis défaussez une carte ensuite."}
        for n in range(30)
    ]
    cards[-1]["Texte"] = text
    found = cardgen.check(saved(tmp_path, cards), select=["proofreading"])
    assert [f.suggestion for f in found if f.severity != "note"] == ([right] if right else [])


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Give Cpap.", "CPAP"),
        ("Give IIIaInhibitors.", "IIIa Inhibitors"),
        ("Give Heparin, cpap and a McBride.", None),
        ("Give Aids and a Cabg.", "CABG"),
        ("Give statinz.", "statins"),
    ],
)
def test_a_glossary_knows_the_capitals_of_its_terms(tmp_path, text, right):
    cards = [*deck(), {"Name": "Nurse", "Text": text}]
    found = cardgen.check(saved(tmp_path, cards), select=["spelling"], glossaries=["medical"])
    assert [f.suggestion for f in found if f.severity != "note"] == ([right] if right else [])
