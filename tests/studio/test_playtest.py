import shutil
from itertools import combinations

from page_actions import click, field, go, save, save_by_renaming
from playwright.sync_api import expect
from support import make_game, write

import cardgen

HERBS = "name,points,count,text\n" + "".join(f"Herb {n},2,3,\n" for n in range(6))
# With one card there is nothing to choose, so `random` can be trusted.
SMALL = "--set", "hands=3", "--set", "hand_size=1"


def set_up(page, games):
    field(page, "Games").fill(str(games))
    field(page, "Players").select_option("2")
    field(page, "Bot").select_option("random")


def run(page, games, version):
    set_up(page, games)
    click(page, "Run")
    expect(page.get_by_text(f"Version {version}: ")).to_contain_text(f"{games} games")


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_kit_is_picked_and_says_what_it_cannot_read(studio, tmp_path):
    cards = write(tmp_path, {"cards.csv": f"{HERBS}Odd,1,1,Sing a song.\n"}) / "cards.csv"
    page = studio(cards, "playtest")
    field(page, "Kit").select_option("draft")
    expect(page.get_by_text("0 of 1 card with text understood in full")).to_be_visible()
    expect(page.locator(".unread")).to_contain_text("Odd plays without “Sing a song.”")
    click(page, "Undo")
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_hidden()


def test_a_suggestion_is_applied_and_the_comparison_is_the_commands(studio, tmp_path):
    cards = write(tmp_path, {"cards.csv": f"{HERBS}Gold,6,1,\n"}) / "cards.csv"
    old = shutil.copy(cards, tmp_path / "old.csv")
    page = studio(cards, "playtest", "--rules", "draft", *SMALL)
    set_up(page, 200)
    for seed in "2", "1":
        field(page, "Seed").fill(seed)
        click(page, "Run")
        expect(page.get_by_text(f"bot random, seed {seed}")).to_be_in_viewport()
    expect(page.locator(".bars").first).not_to_contain_text("chance")
    click(page, "Balance")
    expect(page.locator(".plot .strong")).to_have_text("Gold", timeout=60_000)
    expect(page.locator(".strength-plot .caption")).to_contain_text(["Strength", "Cards"])
    expect(page.locator(".point-name:visible")).to_have_count(7)
    expect(page.locator(".strengths tr", has_text="Gold")).to_contain_text("strong")
    stale = page.locator(".notice:visible", has_text="has changed since")
    click(page, "Apply")
    expect(stale).to_have_count(2)
    click(page, "Undo")
    expect(stale).to_have_count(0)
    click(page, "Apply")
    expect(page.get_by_text("Applied")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Applied")).to_be_visible()
    expect(page.get_by_role("button", name="Apply", exact=True)).to_have_count(0)
    assert "Gold,6" not in cards.read_text()
    set_up(page, 200)
    click(page, "Run")
    expect(page.get_by_text("Gold (cards): points was")).to_be_visible()
    setup = {"players": 2, "bot": "random", "parameters": {"hands": 3, "hand_size": 1}}
    first = cardgen.compare(old, cards, 200, rules="draft", **setup).outcomes[0]
    page.reload()
    row = page.locator(".bars tr", has_text=first.name).first
    expect(row).to_contain_text(f"{first.new:.1%}")
    expect(row).to_contain_text(f"± {first.margin * 100:.1f} points")


def test_the_version_to_compare_with_stays_until_another_is_chosen(studio, tmp_path):
    cards = write(tmp_path, {"cards.csv": f"{HERBS}Gold,6,1,\n"}) / "cards.csv"
    page = studio(cards, "playtest", "--rules", "draft", *SMALL)
    changes, stale = page.locator(".changes li"), page.get_by_text("has changed since")
    run(page, 20, version=1)
    save_by_renaming(cards, f"{HERBS}Gold,5,1,\n")
    expect(stale).to_be_visible()
    for games in 20, 30:
        run(page, games, version=2)
        expect(changes).to_have_text(['Gold (cards): points was "6", is now "5"'])
    field(page, "Compare with").select_option("2")
    save_by_renaming(cards, f"{HERBS}Gold,4,1,\n")
    expect(stale).to_be_visible()
    run(page, 20, version=3)
    expect(changes).to_have_text(['Gold (cards): points was "5", is now "4"'])
    page.reload()
    expect(field(page, "Compare with")).to_have_value("2")


def test_a_broken_file_is_not_played_and_nothing_old_stays_on_show(studio, tmp_path):
    rows = "name,points,count,cost\n" + "".join(f"Herb {n},2,9,1\n" for n in range(12))
    cards = write(tmp_path, {"cards.csv": rows}) / "cards.csv"
    page = studio(cards, "playtest", "--rules", "draft")
    start, outcomes = (
        page.get_by_role("button", name="Run", exact=True),
        page.get_by_text("Outcomes"),
    )
    run(page, 20, version=1)
    page.get_by_text("Parameters").click()
    field(page, "Hands").fill("many")
    start.click()
    expect(page.get_by_role("alert")).to_contain_text("many")
    field(page, "Hands").fill("1")
    save_by_renaming(cards, rows + '"Open,1,1,1\n')
    expect(page.get_by_text("cannot be played until")).to_be_visible()
    expect(start).to_be_disabled()
    expect(page.get_by_role("alert").get_by_text("many")).to_have_count(0)
    save_by_renaming(cards, rows)
    expect(start).to_be_enabled()
    expect(page.get_by_text("has changed since")).to_have_count(0)
    field(page, "Kit").select_option("deckbuilder")
    expect(outcomes).to_have_count(0)
    click(page, "Undo")
    expect(outcomes).to_be_visible()


def test_unread_cards_look_different_and_the_view_fits_a_phone(studio, tmp_path):
    cards = write(tmp_path, {"cards.csv": f"{HERBS}Odd,2,3,Sing a song.\n"}) / "cards.csv"
    page = studio(cards, "playtest", "--rules", "draft", *SMALL)
    page.set_viewport_size({"width": 390, "height": 800})
    run(page, 200, version=1)
    click(page, "Balance")
    expect(page.locator(".strength-plot .unread-card")).to_have_text(["Odd"], timeout=60_000)
    expect(page.locator(".strengths tr", has=page.locator(".tag"))).to_contain_text(["Odd"])
    names = [each.bounding_box() for each in page.locator(".point-name:visible").all()]
    assert len(names) > 3 and not any(overlap(*pair) for pair in combinations(names, 2))
    view = page.locator("main > section:visible")
    assert view.evaluate("(view) => [view.clientWidth, view.scrollWidth]") == [390, 390]


def test_a_card_with_two_tags_counts_for_each(studio, tmp_path):
    cards = 'name,tags\nA,"fast, fire"\nB,fire\nC,fast\nD,slow\n'
    page = studio(write(tmp_path, {"cards.csv": cards}) / "cards.csv", "playtest")
    field(page, "Hand size").fill("1")
    field(page, "Field").select_option("tags")
    field(page, "Value").select_option("fire")
    expect(page.locator(".now")).to_have_text("At least one fire in 1 card: 50.0%")


def test_a_sample_hand_shows_a_card_as_it_is_now(studio, tmp_path):
    page = studio(make_game(tmp_path), "playtest")
    page.locator(".hand img").evaluate("(image) => image.decode()")
    before = page.locator(".hand img").screenshot()
    go(page, "Cards")
    field(page, "Text").fill("Bite hard.")
    save(page, "Edit Fox")
    go(page, "Playtest")
    page.locator(".hand img").evaluate("(image) => image.decode()")
    assert page.locator(".hand img").screenshot() != before
