"""Replacing, renaming and removing, without the page."""

import json
import re
import shutil
from pathlib import Path

import pytest
from sheets import with_parts, workbook
from support import make_game, write

import cardgen
from cardgen.api.translating import po_update
from cardgen.base.findings import Conflict, Findings, UsageError
from cardgen.base.shipped_files import ASSETS, GAMES, KITS
from cardgen.graphics.fingerprint import fingerprint
from cardgen.layout.faces import SIDES, Faces
from cardgen.model.reading import Reading
from cardgen.studio.workspace import Workspace, names, settings
from cardgen.studio.workspace.names import Request

EXAMPLES = Path(__file__).parents[2] / "examples"
ZOO = {
    "game.yaml": """\
format: 1
rules: rules.md
ruleset: rules.yaml
translations: {fr: fr.yaml}
keywords:
  Guard: It must be attacked first.  # Mine
  Wall: {reminder: "It has Guard, and {{ n }} more life."}
lists:
  aggro: aggro.txt
  slow: [2 Fox, Fox Cub x3]
boosters:
  pack: [{count: 1, where: power > 1}]
strategies:
  keen: [Fox, {card: Owl, if: card.power > 0}]
check:
  words: [grimble, zorp]
  costs: {beasts: {field: power}}
  house_rules:
    strong: {deck: beasts, where: "name == 'Fox'", require: power >= 2}
decks:
  beasts:
    cards: beasts.csv
    front: card
    back: plain-back
    fields:
      power: integer
      grows: {type: optional card, deck: beasts}
      note: optional text
  events:
    cards:
      - name: Hunt
        text: |
          A Fox with **Guard** hides.
          Foxes guard the Fox Cub.
        flavor: A palace guard.
""",
    "beasts.csv": "name,Power,grows,note,text\r\nFox,2,,shy,Guard. Gain {fire} fire.\r\n"
    'Fox Cub,1,Fox,,"Small, quick. Bites guards."\r\nOwl,3,,,Wall 2\r\n',
    "aggro.txt": "# Fox deck\n3 Fox\nFox Cub x2\n",
    "fr.yaml": "decks:\n  beasts:\n    cards:\n      Fox: {name: Renard, note: timide}\n",
    "rules.md": """\
# Guard

There are {{ game.decks.beasts.total }} beasts. See [Guard](#guard), and the Fox.

![A Fox](card:beasts/Fox "30mm")

::: callouts beasts/Fox
1. power: How much power it has.
:::
""",
    "rules.yaml": """\
zones:
  deck: {starts_with: card.deck == 'beasts', seen_by: nobody}
  hand: {for: player, seen_by: owner}
  board: {for: player}
players: 2
setup: [deal: 1]
turn:
  - {choose: card in hand, do: [{move: card, to: board}]}
rounds: 1
score: board | sum(it.power)
""",
    "templates/card.yaml": """\
draw:
  - column:
      - {text: "{{ name }}", style: title}
      - {text: "Strength {{ power }}", if: power > 0}  # power
      - "{{ text }} {{ card['note'] }}"
      - {text: Guard it well, color: accent}
    padding: 5mm
""",
}


def opened(folder):
    workspace = Workspace(folder, {}, Reading())
    assert workspace.errors == []
    return workspace


@pytest.fixture
def zoo(tmp_path):
    return opened(write(tmp_path / "zoo", {name: text.encode() for name, text in ZOO.items()}))


def files_of(workspace):
    files = (path for path in workspace.folder.rglob("*") if path.is_file())
    return {path.relative_to(workspace.folder).as_posix(): path.read_bytes() for path in files}


def text_of(workspace, name):
    return (workspace.folder / name).read_bytes().decode()


def key_of(workspace, name):
    return next(key for key, card in workspace.snapshot.cards.items() if card.name == name)


def usual(preview):
    return [number for number, place in enumerate(preview["places"]) if place["choice"]]


def change(workspace, *asked, **options):
    """With the places that are ticked at first."""
    preview = names.preview(workspace, request := Request(*asked, **options))
    names.carry_out(workspace, request, preview["stamp"], usual(preview), False)
    return preview


def expected(**changes):
    """The zoo's files with these pairs of old and new text, each of which it has just once."""
    files = dict(ZOO)
    for name in files:
        for old, new in changes.get(name.replace("templates/", "").replace(".", "_"), ()):
            assert files[name].count(old) == 1, old
            files[name] = files[name].replace(old, new)
    return {name: text.encode() for name, text in files.items()}


def test_a_card_is_renamed_wherever_it_is_named_as_one_step(zoo):
    key = key_of(zoo, "Fox")
    assert len(names.places_naming_card(zoo, key)) == 12
    assert names.places_naming_card(zoo, key_of(zoo, "Hunt")) == []
    change(zoo, "rename-card", key, "Jack's Lynx")
    assert files_of(zoo) == expected(
        game_yaml=[
            ("2 Fox,", "2 Jack's Lynx,"),
            ("[Fox,", "[Jack's Lynx,"),
            ("'Fox'", r"'Jack\\'s Lynx'"),
            ("A Fox", "A Jack's Lynx"),
            ("Foxes", "Jack's Lynxes"),
        ],
        beasts_csv=[("Fox,2", "Jack's Lynx,2"), ("1,Fox", "1,Jack's Lynx")],
        aggro_txt=[("3 Fox", "3 Jack's Lynx")],
        fr_yaml=[("Fox", "Jack's Lynx")],
        rules_md=[
            ("the Fox", "the Jack's Lynx"),
            ("A Fox](card:beasts/Fox", "A Jack's Lynx](card:beasts/Jack's Lynx"),
            ("s beasts/Fox", "s beasts/Jack's Lynx"),
        ],
    )
    assert zoo.snapshot.card(key).name == "Jack's Lynx"
    zoo.undo()
    assert files_of(zoo) == expected()


def test_a_keyword_is_renamed_in_its_own_case_but_not_in_flavor(zoo):
    change(zoo, "rename-keyword", "Guard", "Watch")
    assert files_of(zoo) == expected(
        game_yaml=[
            ("  Guard:", "  Watch:"),
            ("has Guard", "has Watch"),
            ("**Guard**", "**Watch**"),
            ("Foxes guard", "Foxes watch"),
        ],
        beasts_csv=[("Guard", "Watch"), ("guards", "watches")],
        rules_md=[("# Guard", "# Watch"), ("[Guard](#guard)", "[Watch](#watch)")],
        card_yaml=[("Guard", "Watch")],
    )


def test_a_field_is_renamed_in_headers_settings_and_expressions_but_not_in_words(zoo):
    change(zoo, "rename-field", "power", "Raw might")
    change(zoo, "rename-field", "note", "remark")
    assert files_of(zoo) == expected(
        game_yaml=[
            ("power > 1", "raw_might > 1"),
            ("card.power", "card.raw_might"),
            ("field: power", "field: raw_might"),
            ("power >= 2", "raw_might >= 2"),
            ("power: integer", "raw_might: integer"),
            ("note:", "remark:"),
        ],
        beasts_csv=[("Power", "Raw might"), ("note", "remark")],
        fr_yaml=[("note", "remark")],
        rules_md=[("1. power", "1. raw_might")],
        rules_yaml=[("power", "raw_might")],
        card_yaml=[
            ("{{ power", "{{ raw_might"),
            ("if: power", "if: raw_might"),
            ("note", "remark"),
        ],
    )


def test_a_deck_is_renamed_by_its_id_or_by_its_title_alone(zoo):
    change(zoo, "rename-deck", "beasts", "Wild things")
    assert files_of(zoo) == expected(
        game_yaml=[
            ("{beasts:", "{wild-things:"),
            ("{deck: beasts", "{deck: wild-things"),
            ("  beasts:", "  wild-things:"),
            ("deck: beasts}", "deck: wild-things}"),
        ],
        fr_yaml=[("beasts", "wild-things")],
        rules_md=[
            ("decks.beasts", "decks['wild-things']"),
            ("card:beasts", "card:wild-things"),
            ("s beasts/", "s wild-things/"),
        ],
        rules_yaml=[("beasts", "wild-things")],
    )
    change(zoo, "rename-deck", "events", "Omens & Signs", changes_id=False)
    assert zoo.snapshot.game.decks["events"].title == "Omens & Signs"


def test_translations_and_a_baseline_follow_each_rename(zoo):
    po = po_update(zoo.folder, "de").change
    text = po.after.decode().replace('msgid "Fox"\nmsgstr ""', 'msgid "Fox"\nmsgstr "Fuchs"')
    text = text.replace('"shy"\nmsgstr ""', '"shy"\nmsgstr "scheu"')
    text = text.replace('fire."\nmsgstr ""', 'fire."\nmsgstr "Wache."')
    text = text.replace('"Guard"\nmsgstr ""', '"Guard"\nmsgstr "Wache"')
    text = text.replace('Fox."\nmsgstr ""', 'Fox."\nmsgstr "{{ game.decks.beasts.total }} Tiere."')
    known = {"rule": "spelling", "deck": "beasts", "card": "Fox", "field": "note", "about": "shy"}
    baseline = json.dumps({"format": 1, "findings": [known]})
    write(zoo.folder, {"translations/de.po": text, "known.json": baseline})
    zoo.reload()
    change(zoo, "rename-card", key_of(zoo, "Fox"), "Lynx")
    change(zoo, "rename-keyword", "Guard", "Watch")
    change(zoo, "rename-field", "note", "remark")
    change(zoo, "rename-deck", "beasts", "Animals")
    german = cardgen.load(zoo.folder, reading=Reading(language="de"))
    fox = german.cards[0].fields
    assert (fox["name"], fox["remark"], fox["text"]) == ("Fuchs", "scheu", "Wache.")
    assert "Wache" in german.keywords
    assert "{{ game.decks.animals.total }} Tiere." in german.rulebook.markdown
    assert german.findings == ()
    known |= {"deck": "animals", "card": "Lynx", "field": "remark"}
    assert text_of(zoo, "known.json") == json.dumps({"format": 1, "findings": [known]})


def test_an_expansion_within_the_game_follows_and_its_base_is_not_changed_from_it(zoo):
    more = (
        "format: 1\nextends: ..\ndecks:\n  beasts: {change: [{name: Fox, power: 4}], remove: [Owl]}"
    )
    write(zoo.folder, {"more/game.yaml": more})
    change(zoo, "rename-card", key_of(zoo, "Fox"), "Lynx")
    change(zoo, "rename-card", key_of(zoo, "Owl"), "Bat")
    change(zoo, "rename-field", "power", "might")
    after = more.replace("Fox", "Lynx").replace("Owl", "Bat").replace("power", "might")
    assert text_of(zoo, "more/game.yaml") == after
    expansion = Workspace(zoo.folder / "more", {}, Reading(allowed=(str(zoo.folder),)))
    for asked in (
        ("rename-field", "might", "x"),
        ("rename-keyword", "Guard", "X"),
        ("rename-deck", "beasts", "X"),
    ):
        with pytest.raises(UsageError, match="belongs to the base game"):
            change(expansion, *asked)
    with pytest.raises(UsageError, match="no id keeps its name"):
        change(expansion, "rename-card", key_of(expansion, "Lynx"), "X")
    places = change(expansion, "replace", "Guard", "Watch", match_case=True)["places"]
    assert {place["file"] for place in places if "base game" in place["locked"]} == {
        "zoo/game.yaml",
        "zoo/rules.md",
        "templates/card.yaml",
    }
    assert expansion.snapshot.game.cards[0].fields["text"].startswith("Watch.")


def prints(folder):
    faces = Faces(game := cardgen.load(folder), Findings(), stamps=False)
    return [fingerprint(faces.face(card, side)) for card in game.cards for side in SIDES]


def plays(folder):
    if cardgen.load(folder).ruleset:
        result = cardgen.simulate(folder, 3, bot="random", seed=5)
        return result.outcomes, result.length, result.scores
    return None


@pytest.mark.parametrize(
    ("source", "asked"),
    [
        (GAMES / "heart-patient", ("rename-field", "art", "picture file")),
        (EXAMPLES / "fogbound", ("rename-field", "color", "hue")),
        (EXAMPLES / "classics/hearts", ("rename-deck", "main", "Pack")),
        (EXAMPLES / "lanterns", ("rename-deck", "main", "Lights")),
        (ASSETS / "starters/trading", ("rename-field", "faction", "guild")),
        (KITS / "duel/starter", ("rename-field", "health", "Morale")),
        (KITS / "tricks/starter", ("rename-field", "rank", "worth")),
    ],
    ids=lambda each: each[1] if isinstance(each, tuple) else each.name,
)
def test_a_shipped_game_prints_and_plays_the_same(tmp_path, source, asked):
    workspace = opened(folder := shutil.copytree(source, tmp_path / "copy"))
    before = prints(folder), plays(folder)
    change(workspace, *asked)
    game = cardgen.load(folder)
    assert not any(asked[1] in (deck.id, *deck.fields) for deck in game.decks.values())
    assert (game.findings, prints(folder), plays(folder)) == ((), *before)


def test_a_kit_learns_a_keywords_and_two_fields_new_names(tmp_path):
    workspace = opened(folder := shutil.copytree(KITS / "duel/starter", tmp_path / "copy"))
    before, files = plays(folder), files_of(workspace)
    change(workspace, "rename-keyword", "Flying", "Soaring")
    change(workspace, "rename-field", "cost", "Shells")
    change(workspace, "rename-field", "attack", "Pinch")
    assert "Flying" not in text_of(workspace, "cards.csv")
    assert plays(folder) == before
    for _ in range(3):
        workspace.undo()
    assert files_of(workspace) == files


@pytest.mark.parametrize(
    ("source", "asked", "reason"),
    [
        (
            EXAMPLES / "market-street",
            ("points", "fame"),
            "no longer understand the text of Fountain",
        ),
        (EXAMPLES / "pearl-dive", ("effects", "does"), r"rules\.py:\d+ names it"),
    ],
)
def test_a_rename_that_would_change_play_is_refused_whole(tmp_path, source, asked, reason):
    workspace = opened(shutil.copytree(source, tmp_path / "copy"))
    files = files_of(workspace)
    with pytest.raises(UsageError, match=reason):
        change(workspace, "rename-field", *asked)
    assert (files_of(workspace), workspace.history.done) == (files, ())


def test_a_rename_is_refused_if_the_same_seeds_would_give_other_games(zoo):
    rules = ZOO["rules.yaml"].replace("it.power", "it.name | length")
    write(zoo.folder, {"rules.yaml": rules})
    zoo.reload()
    with pytest.raises(UsageError, match="would play differently"):
        change(zoo, "rename-card", key_of(zoo, "Fox"), "Lynx")


def test_a_rename_that_would_change_the_print_is_refused(tmp_path):
    front = "draw: [{rect: \"{{ card['ti' ~ 'nt'] | default('red') }}\"}]"
    game = make_game(tmp_path, "- {name: Fox, tint: blue}", "fields: {tint: text}", front=front)
    with pytest.raises(UsageError, match="More than the name would change on Fox"):
        change(opened(game), "rename-field", "tint", "hue")


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (("rename-field", "power", "Note"), "already has a field"),
        (("rename-field", "power", "Game"), "meaning of its own"),
        (("rename-field", "power", "2nd"), "starts with a letter"),
        (("rename-field", "text", "words"), "only a field that the game declares"),
        (("rename-keyword", "Guard", "wall"), "already the keyword Wall"),
        (("rename-keyword", "Guard", " "), "give the keyword a name"),
        (("rename-deck", "beasts", "Events"), "already a deck"),
        (("replace", "a\nb", ""), "on one line"),
    ],
)
def test_a_bad_name_is_refused(zoo, asked, reason):
    with pytest.raises(UsageError, match=reason):
        names.preview(zoo, Request(*asked))


@pytest.mark.parametrize(
    ("name", "cards", "after"),
    [
        ("c.yaml", "- {name: A, hp: 1, hp@fr: un}\n", "- {name: A, life: 1, life@fr: un}\n"),
        ("c.yaml", "A: {hp: 1}\nB: {hp: 2}\n", "A: {life: 1}\nB: {life: 2}\n"),
        (
            "c.yaml",
            "name: A\nhp: 1\n---\nname: B\nhp: 2\n",
            "name: A\nlife: 1\n---\nname: B\nlife: 2\n",
        ),
        ("c.csv", "name,hp,hp (fr)\nA,1,un\n", "name,life,life (fr)\nA,1,un\n"),
        ("c.json", '[{"name": "A", "hp": "1"}]', '[{"name": "A", "hp": "1"}]'),
    ],
)
def test_a_field_is_renamed_in_each_kind_of_card_file(tmp_path, name, cards, after):
    game = f"format: 1\ndecks:\n  main:\n    cards: {name}\n    fields: {{hp: text}}\n"
    workspace = opened(write(tmp_path, {"game.yaml": game, name: cards}))
    change(workspace, "rename-field", "hp", "life")
    assert (text_of(workspace, name), workspace.snapshot.game.cards[0].fields["life"]) == (
        after,
        "1",
    )


@pytest.mark.parametrize(
    ("text", "sought", "new", "options", "after"),
    [
        ("Gain {fire} fire.", "fire", "ice", {}, "Gain {fire} ice."),
        ("Gain {fire} fire.", "{fire}", "{water}", {}, "Gain {water} fire."),
        ("<b>b</b>\\nn", "b", "c", {}, "<b>c</b>\\nn"),
        ("*a* 2 * 3", "*", "x", {}, "*a* 2 x 3"),
        ("a.c abc (a.c)", "a.c", r"\1$&", {}, r"\1$& abc (\1$&)"),
        ("Cat cat cats", "cat", "dog", {}, "dog dog dogs"),
        ("Cat cat cats", "cat", "dog", {"match_case": True}, "Cat dog dogs"),
        ("can can't scan can's", "can", "may", {"whole_word": True}, "may can't scan may's"),
        ("<b>F</b>ire ire", "ire", "x", {"whole_word": True}, "<b>F</b>ire x"),
        ("one", "one", "a: 'b' \"c\" #d", {}, "a: 'b' \"c\" #d"),
        ("one", "one", "null", {}, "null"),
    ],
)
@pytest.mark.parametrize("style", ["'{}'", ">-\n    {}"])
def test_what_is_typed_is_text_and_markup_is_kept(
    tmp_path, text, sought, new, options, after, style
):
    written = style.format(text.replace("'", "''") if style[0] == "'" else text)
    workspace = opened(make_game(tmp_path, f"- name: Z\n  text: {written}\n"))
    change(workspace, "replace", sought, new, **options)
    assert workspace.snapshot.game.cards[0].fields["text"] == after


def test_replacing_leaves_keys_headers_code_and_references_and_says_why(zoo):
    change(zoo, "replace", "power", "force")
    change(zoo, "replace", "strength", "Might")
    places = change(zoo, "replace", "Fox", "Elk", whole_word=True)["places"]
    assert {(place["label"], place["locked"]) for place in places if place["locked"]} == {
        ("Fox › name", "Other places name this card, so rename it under Cards."),
        ("Fox Cub › name", "Other places name this card, so rename it under Cards."),
        ("Fox Cub › grows", "It names another card, and follows when that card is renamed."),
    }
    assert files_of(zoo) == expected(
        game_yaml=[("A Fox", "A Elk"), ("the Fox", "the Elk")],
        rules_md=[("much power", "much force"), ("the Fox", "the Elk"), ("A Fox", "A Elk")],
        card_yaml=[("Strength", "Might")],
    )
    reasons = [
        place["locked"]
        for asked in (("with Guard", "x"), ("Might", "{{ 1 }}"), ("more life", "{% x"))
        for place in names.preview(zoo, Request("replace", *asked))["places"]
    ]
    assert [reason.split()[-1] for reason in reasons] == ["hand.", "code.", "code."]


def test_only_ticked_places_change_and_only_as_they_were_shown(zoo):
    preview = names.preview(zoo, request := Request("replace", "quick", "fast"))
    with pytest.raises(UsageError, match="nothing would change"):
        names.carry_out(zoo, request, preview["stamp"], [], False)
    write(zoo.folder, {"templates/card.yaml": "draw: [So quick]"})
    with pytest.raises(Conflict, match="since this preview"):
        names.carry_out(zoo, request, preview["stamp"], [0], False)
    names.carry_out(zoo, request, names.preview(zoo, request)["stamp"], [1], False)
    assert text_of(zoo, "templates/card.yaml") == "draw: [So fast]"
    assert text_of(zoo, "beasts.csv") == ZOO["beasts.csv"]


def test_a_bare_sheet_has_its_words_replaced_but_not_its_header_or_art(tmp_path):
    rows = "Name,Text,Art\nText Fox,Some text.,text\nOwl,More text.,owl\n"
    workspace = opened(write(tmp_path, {"zoo.csv": rows}) / "zoo.csv")
    change(workspace, "replace", "text", "ink")
    assert (
        text_of(workspace, "zoo.csv")
        == "Name,Text,Art\nink Fox,Some ink.,text\nOwl,More ink.,owl\n"
    )


def test_a_workbook_has_its_words_and_headers_changed_but_not_its_formulas(tmp_path):
    rows = [["Name", "HP", "Text"], ["Fox", 1, "Bite."], ["Owl", 2, "Bite twice."]]
    formula = '<c r="C3" t="str"><f>"Bite"&amp;" twice."</f><v>Bite twice.</v></c>'

    def with_a_formula(xml):
        return re.sub(rb'<c r="C3".*?</c>', formula.encode(), xml)

    book = with_parts(workbook(("Cards", rows)), {"xl/worksheets/sheet1.xml": with_a_formula})
    game = "format: 1\ndecks:\n  main: {cards: c.xlsx, fields: {hp: integer}}\n"
    workspace = opened(write(tmp_path, {"game.yaml": game, "c.xlsx": book}))
    places = change(workspace, "replace", "Bite", "Nip")["places"]
    assert ["formula" in place["locked"] for place in places] == [False, True]
    change(workspace, "rename-field", "hp", "Life")
    deck = workspace.snapshot.game.decks["main"]
    assert deck.header("life") == "Life"
    assert [(c.fields["life"], c.fields["text"]) for c in deck.cards] == [
        (1, "Nip."),
        (2, "Bite twice."),
    ]


def test_a_field_of_a_sheet_with_no_header_is_renamed(tmp_path):
    rows = "".join(
        f"{name},Does a thing to a card.,{n}\n" for n, name in enumerate(("Fox", "Owl", "Elk"), 5)
    )
    sheet = write(tmp_path, {"zoo.csv": rows}) / "zoo.csv"
    cardgen.api.new_game(tmp_path / "made", source=sheet)
    change(workspace := opened(tmp_path / "made"), "rename-field", "Column C", "Power")
    assert [card.fields["power"] for card in workspace.snapshot.game.cards] == [5, 6, 7]
    assert text_of(workspace, "zoo.csv") == rows


def test_a_label_may_change_with_its_field_and_headings_can_be_removed(tmp_path):
    rows = "Name,HitPoints,Text\nBEASTS,,\nFox,1,Bite.\nOwl,2,Hoot.\n"
    rows += "SPELLS,,\nZap,3,Burn.\nHex,4,Rot.\n"
    cardgen.api.new_game(tmp_path / "made", source=write(tmp_path, {"a.csv": rows}) / "a.csv")
    change(workspace := opened(tmp_path / "made"), "rename-field", "HitPoints", "Life")
    change(workspace, "remove-field", "section heading", deck="cards")
    assert list(workspace.snapshot.game.decks["cards"].field_roles) == ["name", "life", "text"]


def test_a_colour_that_a_design_chose_by_the_name_is_only_a_warning(tmp_path):
    rows = "Name,Wood,Stone,Text\nHut,1,2,Rest.\nWall,2,3,Hide.\nMill,3,1,Grind.\n"
    cardgen.api.new_game(tmp_path / "made", source=write(tmp_path, {"a.csv": rows}) / "a.csv")
    workspace, request = opened(tmp_path / "made"), Request("rename-field", "Wood", "Zorb")
    verdict = names.rehearse(
        workspace, request, names.preview(workspace, request)["stamp"], [], False
    )
    assert verdict == ([], ["More than the name would change on Hut, Wall, Mill."])


def test_a_field_is_removed_and_comes_back_with_its_values(zoo):
    change(zoo, "remove-field", "grows", deck="beasts")
    assert "grows" not in zoo.snapshot.game.decks["beasts"].fields
    assert text_of(zoo, "beasts.csv") == ZOO["beasts.csv"]
    settings.add_field(zoo, "beasts", "Grows", "text")
    assert zoo.snapshot.game.cards[1].fields["grows"] == "Fox"
    assert "skip" not in text_of(zoo, "game.yaml")


@pytest.mark.parametrize("is_in_place", [True, False])
def test_a_field_of_cards_in_yaml_is_removed(tmp_path, is_in_place):
    cards = "[{name: Fox, hp: 1}, {name: Owl, hp: 2}]"
    listed = cards if is_in_place else "c.yaml"
    game = f"format: 1\ndecks:\n  main:\n    cards: {listed}\n    fields: {{hp: integer}}\n"
    workspace = opened(write(tmp_path, {"game.yaml": game, "c.yaml": cards}))
    change(workspace, "remove-field", "hp", deck="main")
    assert [(c.name, "hp" in c.fields) for c in workspace.snapshot.game.cards] == [
        ("Fox", False),
        ("Owl", False),
    ]
    assert text_of(workspace, "c.yaml") == cards


def test_what_is_still_needed_is_listed_and_stays(zoo):
    for request, files in (
        (
            Request("remove-field", "power", deck="beasts"),
            {"game.yaml", "rules.md", "rules.yaml", "templates/card.yaml"},
        ),
        (Request("remove-deck", "beasts"), {"game.yaml", "rules.md", "rules.yaml", "aggro.txt"}),
    ):
        preview = names.preview(zoo, request)
        assert {place["file"] for place in preview["places"] if place["locked"]} == files
        with pytest.raises(UsageError, match="would break the game"):
            names.carry_out(zoo, request, preview["stamp"], [], False)
    assert files_of(zoo) == expected()


def test_a_deck_a_back_and_a_word_are_removed(zoo):
    change(zoo, "remove-deck", "events")
    change(zoo, "remove-back", "beasts")
    change(zoo, "remove-word", "zorp")
    events = ZOO["game.yaml"][ZOO["game.yaml"].index("  events:") :]
    removed = [(events, ""), ("    back: plain-back\n", ""), (", zorp", "")]
    assert files_of(zoo) == expected(game_yaml=removed)
    with pytest.raises(UsageError, match="at least one deck"):
        change(zoo, "remove-deck", "beasts")
