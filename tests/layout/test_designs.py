"""Six designs print every role at any size, and are chosen and fitted by what a deck holds."""

from itertools import cycle, product

import pytest
from PIL import Image
from sheets import loaded, note, png, saved
from support import MM, faces_of, letters, printed, run, texts, write

import cardgen
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Picture
from cardgen.graphics.visiting import walk
from cardgen.model.roles import DESIGNS

EVERYTHING = {
    "Name": "Marsh Witch",
    "Subtitle": "Of the reeds",
    "Type": "Mystic",
    "Rarity": "Rare",
    "Cost": "4",
    "Attack": "2",
    "bonus_points": "5",
    "Home": "The fens",
    "Skill Name": "Hex",
    "Skill Text": "Stun a foe.",
    "Flavor": "Mind the path.",
    "Id": "W7",
}
SHEET = f"{','.join(EVERYTHING)},Art\n{','.join(EVERYTHING.values())},witch.png\n"


def frames_of(game):
    faces = faces_of(game)
    frames = [faces.face(card, "front") for card in faces.game.cards]
    assert [finding for finding in faces.findings if finding.severity != "note"] == []
    return frames


def pictures(frame):
    return [item for item, _, _ in walk(frame) if isinstance(item, Picture)]


def size_of(start, frame):
    return next(item.size for words, item, _ in texts(frame) if words.startswith(start))


# Each design has the two sizes with the least room, and one of the others.
SIZED = [
    *product(DESIGNS, ["mini-us", "88x63mm"]),
    *zip(DESIGNS, cycle(["poker", "tarot", "square"])),
]


@pytest.mark.parametrize(("design", "size"), SIZED)
def test_each_design_prints_every_role_at_any_size(tmp_path, design, size):
    write(tmp_path, {"witch.png": png("green", (900, 700))})
    [frame] = frames_of(loaded(tmp_path, "a.csv", SHEET, design=design, size=size))
    shown = " ".join(words for words, _, _ in texts(frame))
    assert [value for value in EVERYTHING.values() if letters(value) not in letters(shown)] == []
    assert ("bonus_points" in shown, len(pictures(frame))) == (False, 1)
    assert all(frame.box.grown(*[-2.7 * MM] * 4).holds(box, 0) for _, _, box in texts(frame))


def test_the_designs_differ(tmp_path):
    sheet = "Name,Cost,Text\nFox,1,Bite."
    frames = [frames_of(loaded(tmp_path, "a.csv", sheet, design=name))[0] for name in DESIGNS]
    assert len(set(map(fingerprint, frames))) == len(DESIGNS) >= 5


@pytest.mark.parametrize(
    ("sheet", "design"),
    [
        ("Question\nWho laughs first?", "party"),
        ("Suit,Rank\nHearts,3\nClubs,K", "playing-card"),
        ("Name,Cost,Text\nImp,1,Cast a spell.", "fantasy"),
        ("Name,Speed,Armor,Text\nSkiff,9,1,Dock.", "banner"),
        ("Name,Cost,Text\nAudit,1,Look at a hand.", "clean"),
        ("Name,Cost,Text,Art\nAudit,1,Look at a hand.,tall.png", "full-art"),
    ],
)
def test_the_design_follows_what_the_deck_holds(tmp_path, sheet, design):
    write(tmp_path, {"tall.png": png("red", (750, 1050))})
    assert loaded(tmp_path, "a.csv", sheet).decks["cards"].front == design


def test_flags_overrule_the_design_and_the_size(tmp_path):
    path = saved(tmp_path, "a.csv", "Name,Text\nFox,Bite.")
    flags = "--design", "fantasy", "--size", "tarot"
    assert run("new", tmp_path / "game", "--from", path, *flags).exit_code == 0
    template = (tmp_path / "game/templates/card.yaml").read_text()
    assert ("# Fantasy" in template, len(template.splitlines()) < 70) == (True, True)
    [made] = frames_of(tmp_path / "game")
    [bare] = frames_of(cardgen.load(path, reading=cardgen.Reading(design="fantasy", size="tarot")))
    assert (fingerprint(made), made.height) == (fingerprint(bare), 4.75 * 72)


@pytest.mark.parametrize(
    ("flag", "said"), [("--design=fantsy", '"fantasy"'), ("--size=tarrot", '"tarot"')]
)
def test_a_misspelt_design_or_size(tmp_path, flag, said):
    result = run("cards", saved(tmp_path, "a.csv", "Name\nFox"), flag)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_a_game_has_its_own_design():
    assert '"front" and "size"' in run("cards", "heart-patient", "--design", "party").stderr


def test_the_size_of_type_follows_the_real_width_of_its_letters(tmp_path):
    sizes = []
    for word in "illili", "MWMWMW":
        rows = "".join(f"Card {n},{f'{word} ' * 45}\n" for n in range(3))
        sizes.append(size_of(word, frames_of(loaded(tmp_path, "a.csv", f"Name,Text\n{rows}"))[0]))
    assert sizes[0] > sizes[1] * 1.3


def test_cards_of_a_deck_share_a_size_of_type(tmp_path):
    rows = "".join(f"Card {n},{'Move a boat. ' * n}\n" for n in (2, 22, 23, 24))
    frames = frames_of(loaded(tmp_path, "a.csv", f"Name,Text\n{rows}"))
    assert len({size_of("Move", frame) for frame in frames[:3]}) == 1


@pytest.mark.parametrize("design", DESIGNS)
def test_art_keeps_a_useful_size_on_a_wordy_card(tmp_path, design):
    write(tmp_path, {"tall.png": png("red", (700, 1000))})
    sheet = f"Name,Cost,Text,Art\nFox,1,{'Move a boat to the shore. ' * 26},tall.png"
    [picture] = pictures(frames_of(loaded(tmp_path, "a.csv", sheet, design=design))[0])
    shown = picture.crop or picture.box
    assert min(shown.width, shown.height) > 20 * MM


def test_a_card_with_little_on_it_gets_an_icon_its_type_or_an_ornament(tmp_path):
    sheet = (
        "Name,Type,Text\nEmber Fox,,Draw a card.\nAudit,Swindle,Draw a card.\nZorp,,Draw a card."
    )
    fox, audit, zorp = frames_of(loaded(tmp_path, "a.csv", sheet))
    assert [picture.art.maker != "" for picture in pictures(fox)] == [True]
    assert max(texts(audit), key=lambda text: text[1].size)[0] == "SWINDLE"
    plain = frames_of(loaded(tmp_path, "a.csv", sheet, use={"art": "none"}))
    assert (pictures(plain[0]), fingerprint(plain[2]) == fingerprint(zorp)) == ([], False)


def test_a_name_in_another_language_gets_no_english_icon(tmp_path):
    sheet = "Name,Text\nPresent,Ziehe zwei Karten und lege danach eine davon wieder ab."
    assert pictures(frames_of(loaded(tmp_path, "a.csv", sheet))[0]) == []


def test_a_rank_in_a_suit_has_its_pips(tmp_path):
    [frame, _] = frames_of(loaded(tmp_path, "a.csv", "Suit,Rank\nHearts,7\nClubs,K"))
    assert len(pictures(frame)) == 7 + 2, "its pips, and one in each index"


def test_a_white_figure_gets_a_dark_ground(tmp_path):
    figure = Image.new("RGBA", (90, 60))
    figure.paste("white", (30, 20, 60, 40))
    figure.save(tmp_path / "mark.png")
    result = printed(saved(tmp_path, "a.csv", "Name,Text,Art\nZorp,Go.,mark.png"))
    assert max(result.color(result.pieces[0], 30, 80)) < 150


NAMED = "Name,Text\nGrey Heron,Draw a card.\nRiver Otter,Swap two.\n"


def test_art_is_found_by_the_names_of_the_cards(tmp_path):
    write(tmp_path, {"img/grey_heron.png": png("red"), "img/02-RiverOtter.png": png("blue")})
    path = saved(tmp_path, "a.csv", NAMED)
    run("new", tmp_path / "game", "--from", path)
    for game in path, tmp_path / "game":
        result = printed(game)
        colors = [result.color(piece, 90, 90) for piece in result.pieces[:2]]
        assert colors == [(255, 0, 0), (0, 0, 255)]


def test_finished_cards_are_not_taken_for_art(tmp_path):
    write(tmp_path, {"_output/grey_heron.png": png("red"), "renders/river_otter.png": png("red")})
    result = printed(saved(tmp_path, "a.csv", NAMED))
    assert (255, 0, 0) not in [result.color(piece, 90, 90) for piece in result.pieces]


@pytest.mark.parametrize("art", ["img/zorp.png", "../img/zorp.png"])
def test_art_beside_the_files_folder_needs_one_option(tmp_path, art):
    sheet = f"name,text,img\nZorp,Draw.,{art}\n"
    write(tmp_path / "box", {"img/zorp.png": png("red"), "data/a.csv": sheet})
    path, allowed = tmp_path / "box/data/a.csv", tmp_path / "box"
    assert note(printed(path).build.findings, f'"{art}" is').hint == f"give --allow-path {allowed}"
    assert "--allow-path" in run("new", tmp_path / "without", "--from", path).stderr
    run("new", tmp_path / "game", "--from", path, "--allow-path", allowed)
    result = printed(tmp_path / "game")
    assert result.color(result.pieces[0], 90, 90) == (255, 0, 0)
