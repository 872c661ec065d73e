"""A bare file looks designed: one layout for each deck, from what its columns hold."""

import json

import pytest
from PIL import Image
from sheets import loaded, note, png, saved
from support import MM, faces_of, letters, printed, texts, write

import cardgen
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.layout.text.markup import parse_markup

BANNER = cardgen.Reading(design="banner")


def fronts(tmp_path, text, name="a.csv", **reading):
    """For each card, its texts by their words, each with its size and box."""
    faces = faces_of(loaded(tmp_path, name, text, **reading))
    frames = [faces.face(card, "front") for card in faces.game.cards]
    assert [f for f in (*faces.game.findings, *faces.findings) if f.severity == "error"] == []
    return [{words: (item.size, box) for words, item, box in texts(frame)} for frame in frames]


def test_rows_that_repeat_still_have_a_name_and_rules(tmp_path):
    rows = "dash,Go two spaces along the row.,A\n" * 4 + "duck,Avoid the next shot at you.,B\n" * 4
    card = cardgen.load(saved(tmp_path, "a.csv", f"Move,Hint,In\n{rows}wait,,A\n")).cards[0]
    assert (card.name, card.fields["text"]) == ("dash", "Go two spaces along the row.")


def test_two_texts_are_equal_paragraphs(tmp_path):
    first, second = "Move one boat toward the shore.", "Move two boats out to sea."
    [card] = fronts(tmp_path, f"Name,Desc,Desc2\nEbb,{first},{second}")
    assert list(card) == ["Ebb", first, second]
    assert card[first][0] == card[second][0] > 11


def test_each_ability_follows_its_name_on_every_card(tmp_path):
    rows = [
        ["Warden", "Brace", "Ignore the first hit.", "Rockfall", "Stun that many foes."],
        ["Scout", "Vanish Into The Morning Mist", "You cannot be chosen.", "Volley", "Deal one."],
    ]
    head = "Name,Skill Name,Skill Description,Finisher Name,Finisher Description\n"
    cards = fronts(tmp_path, head + "\n".join(map(",".join, rows)))
    assert [list(map(letters, card)) for card in cards] == [list(map(letters, row)) for row in rows]


def test_numbers_alone_are_the_card_and_show_in_a_fan(tmp_path):
    faces = faces_of(
        saved(tmp_path, "a.csv", "Colour,Rank,Bonus\nRed,7,Sun\nRed,2,Sun\nBlue,7,Moon")
    )
    shown = texts(faces.face(faces.game.cards[0], "front"))
    corner, middle, _ = [(item.size, box) for words, item, box in shown if words == "7"]
    assert (corner[0] >= 18, corner[1].right < 16 * MM, middle[0] > 60) == (True, True, True)
    assert {"Red", "Sun"} < {words for words, _, _ in shown}


def test_a_number_has_the_same_place_on_every_card(tmp_path):
    text = "Name,Cost,Attack,Health,Text\nFox,1,2,3,Bite.\nWall,4,,5,Block every attack this turn."
    fox, wall = fronts(tmp_path, text)
    assert (fox["3"][0], fox["3"][1].y) == (wall["5"][0], wall["5"][1].y)
    assert fox["3"][1].x == wall["5"][1].x > fox["2"][1].x
    assert (fox["1"][1].right < 16 * MM, "Attack" in wall) == (True, False)


def test_a_suits_key_shows_and_sets_the_colour(tmp_path):
    text = "amber: [{rank: 1, text: Lead.}]\njade: [{rank: 1, text: Lead.}]"
    result = printed(saved(tmp_path, "a.yaml", text), reading=BANNER)
    (red, green, _), jade = (result.color(piece, 170, 5) for piece in result.pieces)
    assert (red > green, jade[1] > jade[0]) == (True, True)
    assert "Jade" in result.text_in(result.pieces[1])


def test_nested_data_gives_its_texts(tmp_path):
    card = {
        "task": {"text": "Own 2 farms", "parsed": {"kind": "own", "n": 2}},
        "prize": {"text": "Take 3 coins from the bank", "parsed": {"kind": "coins"}},
        "abilities": [{"name": "Haggle", "text": "Pay one less for every farm."}],
        "stats": {"attack": 7, "health": 8},
    }
    [shown] = fronts(tmp_path, json.dumps({"cards": [card]}), "a.json")
    words = {"Own 2 farms", "Take 3 coins from the bank", "7", "8"}
    assert words < set(shown)
    assert letters("Haggle: Pay one less for every farm.") in map(letters, shown)
    assert "kind" not in " ".join(shown)


def test_working_columns_are_not_printed_unless_kept(tmp_path):
    head = "Name,Text,VP,Est. VP/Turn,template,text_width,border_color,Notes\n"
    text = head + "Quarry,Gain 2 stone.,3,1.6667,building,0.97,#AA3311,too cheap?"
    assert set(fronts(tmp_path, text)[0]) == {"Quarry", "Gain 2 stone.", "3", "VP"}
    told = note(cardgen.load(tmp_path / "a.csv").findings, "left out")
    assert all(header in told.message for header in head.strip().split(",")[3:])
    result = printed(tmp_path / "a.csv", reading=cardgen.Reading(keep=("Notes",)))
    assert "too cheap?" in result.text_in(result.pieces[0])


@pytest.mark.parametrize(
    ("art", "severity"),
    [("https://example.org/{}.png", "note"), ("{}.png", "warning"), ("a {} in the snow", "note")],
)
def test_art_that_cannot_be_had_gives_its_room_to_the_text(tmp_path, art, severity):
    rows = "".join(f"{name},Move two spaces.,{art.format(name)}\n" for name in ("Kite", "Sled"))
    plain = "Name,Text\nKite,Move two spaces.\nSled,Move two spaces."
    assert fronts(tmp_path, f"Name,Text,Image\n{rows}") == fronts(tmp_path, plain, "b.csv")
    found = cardgen.build(tmp_path / "a.csv", tmp_path / "output").findings
    assert [f.severity for f in found if f.rule == "missing-art"] == [severity]


def test_the_german_art_is_the_type(tmp_path):
    text = "Name,Art,Wirkung\nFunke,Angriff,Verursache Schaden.\nWall,Abwehr,Verhindere ihn."
    assert cardgen.load(saved(tmp_path, "a.csv", text)).cards[0].fields["type"] == "Angriff"


def test_art_is_found_in_nested_folders_and_shown_whole(tmp_path):
    write(tmp_path, {"static/img/tall/sentry.png": png("red", (70, 120))})
    faces = faces_of(saved(tmp_path, "a.csv", "Name,Text,Art\nSentry,Block one attack.,sentry"))
    frame = faces.face(faces.game.cards[0], "front")
    [picture] = [item for item, _, _ in walk(frame) if isinstance(item, Picture)]
    assert (picture.crop, picture.box.height > 35 * MM) == (None, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.yaml",
            "- front: {name: Calm, text: Stay.}\n  back: {name: Storm, text: Go.}\n  qty: 2",
        ),
        ("a.csv", "Name,Text,Back Name,Back Text,Qty\nCalm,Stay.,Storm,Go.,2"),
    ],
)
def test_cards_with_two_sides(tmp_path, name, text):
    result = printed(saved(tmp_path, name, text))
    sides = [result.text_in(piece) for piece in result.pieces]
    assert sides == ["Calm Stay."] * 2 + ["Storm Go."] * 2


def test_prompts_are_large_and_centred(tmp_path):
    [card, _] = fronts(tmp_path, "Question\nWho laughs first?\nWhat would you take to the moon?")
    [(size, box)] = card.values()
    assert (size >= 20, box.x + box.width / 2) == (True, pytest.approx(90))


def test_a_wordy_card_with_everything_still_fits(tmp_path):
    head, rules = "Name,Type,Cost,Attack,Health,Art,Text,Flavor,Id\n", "Some long words. " * 70
    text = f"{head}{'Very ' * 5}Old Dragon,Beast,3,4,5,fox,{rules},Old.,7"
    assert len(fronts(tmp_path, text)) == 1


@pytest.mark.parametrize(
    ("source", "pieces"),
    [
        (
            "a<br>b <b>c <i>d</i></b>",
            [("a", 0, 0), ("\n", 0, 0), ("b ", 0, 0), ("c ", 1, 0), ("d", 1, 1)],
        ),
        ("<b>open, a < b", [("<b>open, a < b", 0, 0)]),
        (r"Draw\nand go", [("Draw", 0, 0), ("\n", 0, 0), ("and go", 0, 0)]),
    ],
)
def test_tags_do_what_they_say(source, pieces):
    assert [piece[:3] for piece in parse_markup(source, "tags")] == pieces


def test_other_markup_prints_as_typed_with_one_note(tmp_path):
    rules = r"{fyre} <span>2 * 3</span> 1+*/1+* south\north"
    result = printed(saved(tmp_path, "a.csv", f"name,cost,text\nGoyf,*/*,{rules}\nOwl,1,{{x}}"))
    assert result.text_in(result.pieces[0]) == f"*/* Cost Goyf {rules}"
    assert '"{fyre}"' in note(result.build.findings, "markup such as").message


def test_a_template_beside_the_file_does_not_change_its_design(tmp_path):
    write(tmp_path, {"templates/auto.yaml": "draw: [Mine]"})
    [front] = fronts(tmp_path, "name,cost,Speed\nFox,1,2")
    assert "Fox" in front
    assert "Mine" not in front


def test_types_that_differ_only_in_capitals_have_one_colour(tmp_path):
    rows = "name,type,text\nFox,Creature,Bite.\nZap,Spell,Burn.\nOwl,CREATURE,Hoot."
    result = printed(saved(tmp_path, "a.csv", rows), reading=BANNER)
    fox, zap, owl = (result.color(piece, 6, 6) for piece in result.pieces)
    assert fox == owl != zap


def test_each_finished_picture_is_judged_by_its_own_proportions(tmp_path):
    bled = Image.new("RGB", (825, 1125), "red")
    bled.paste("blue", (36, 36, 789, 1089))
    folder = write(tmp_path / "cards", {"1.png": png("blue", (750, 1050)), "._1.png": b"junk"})
    bled.save(folder / "2.png")
    result = printed(folder)
    assert [result.color(piece, 3, 3) for piece in result.pieces] == [(0, 0, 255)] * 2


def test_a_title_too_long_for_the_header_starts_the_text(tmp_path):
    title = "A very long name " * 12
    _, card = fronts(tmp_path, f"Name,Text\nFox,Bite.\n{title},Run.")
    assert list(map(letters, card)) == [letters(title), "run"]


def test_a_column_of_ticks_prints_its_header_on_the_ticked_cards(tmp_path):
    owl, fox = fronts(tmp_path, "Name,Flying,Text\nOwl,x,Hoot.\nFox,,Bite.")
    assert [words.casefold() for words in owl] == ["owl", "flying", "hoot."]
    assert list(fox) == ["Fox", "Bite."]


def test_roles_follow_the_values(tmp_path):
    rows = "".join(
        f"{n},Card {chr(64 + n)},Spell,frame.png,{n}.png,Roll,Roll again.\n" for n in range(1, 11)
    )
    game = cardgen.load(
        saved(tmp_path, "a.csv", f"LP,Name,Typ karty,Image,Front,Desc,Desc2\n{rows}")
    )
    said = note(game.findings, "columns are read as").message
    assert said.endswith("id=LP; name=Name; type=Typ karty; art=Front; text=Desc, Desc2")


def test_one_name_may_be_in_each_suit(tmp_path):
    path = saved(tmp_path, "a.csv", "Name,Suit,Text\nKing,Hearts,Draw.\nKing,Spades,Discard.")
    assert "duplicate-name" not in [finding.rule for finding in cardgen.check(path)]


def test_markup_in_a_badge_or_a_footer_is_not_printed(tmp_path):
    text = "Name,Cost,Attack,Health,Id\nFox,**3**,<b>1</b>,*/*,<i>A7</i>\nOwl,2,4,5,A8"
    assert {"3", "1", "*/*", "A7"} <= set(fronts(tmp_path, text)[0])


def test_two_columns_with_one_label_are_kept_apart(tmp_path):
    sheet = "Name,Text,Home_town,Home town\nFox,Draw a card,North,South\n"
    result = printed(write(tmp_path, {"a.csv": sheet}) / "a.csv")
    assert "North, South" in result.text_in(result.pieces[0])
