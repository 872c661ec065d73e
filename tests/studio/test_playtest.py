import shutil

from page_actions import click, field, go, save
from playwright.sync_api import expect
from support import make_game, write

import cardgen

HERBS = "name,points,count,text\n" + "".join(f"Herb {n},2,3,\n" for n in range(6))
# With one card there is nothing to choose, so `random` can be trusted.
SMALL = "--set", "hands=3", "--set", "hand_size=1"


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
    field(page, "Games").fill("200")
    field(page, "Players").select_option("2")
    field(page, "Bot").select_option("random")
    for seed in "2", "1":
        field(page, "Seed").fill(seed)
        click(page, "Run")
        expect(page.get_by_text(f"bot random, seed {seed}")).to_be_in_viewport()
    expect(page.locator(".bars").first).not_to_contain_text("chance")
    click(page, "Balance")
    expect(page.locator(".plot .strong")).to_have_text("Gold", timeout=60_000)
    click(page, "Apply")
    expect(page.locator(".notice:visible")).to_contain_text(["has changed since"] * 2)
    assert "Gold,6" not in cards.read_text()
    click(page, "Run")
    expect(page.get_by_text("Gold (cards): points was")).to_be_visible()
    setup = {"players": 2, "bot": "random", "parameters": {"hands": 3, "hand_size": 1}}
    first = cardgen.compare(old, cards, 200, rules="draft", **setup).outcomes[0]
    page.reload()
    row = page.locator(".bars tr", has_text=first.name).first
    expect(row).to_contain_text(f"{first.new:.1%}")
    expect(row).to_contain_text(f"± {first.margin * 100:.1f} points")
    field(page, "Bot").select_option("random")
    click(page, "Step through it")
    expect(page.locator(".replay option").last).to_contain_text("Outcome: ")
    expect(page.locator(".replay option").last).not_to_contain_text("seat-")


def test_a_card_with_two_tags_counts_for_each(studio, tmp_path):
    cards = 'name,tags\nA,"fast, fire"\nB,fire\nC,fast\nD,slow\n'
    page = studio(write(tmp_path, {"cards.csv": cards}) / "cards.csv", "playtest")
    field(page, "Hand size").fill("1")
    field(page, "Field").select_option("tags")
    field(page, "Value").select_option("fire")
    expect(page.locator(".now")).to_have_text("At least one fire in 1 card: 50.0%")


def test_a_sample_hand_shows_a_card_as_it_is_now(studio, tmp_path):
    page = studio(make_game(tmp_path), "playtest")
    before = page.locator(".hand img").screenshot()
    go(page, "Cards")
    field(page, "Text").fill("Bite hard.")
    save(page, "Edit Fox")
    go(page, "Playtest")
    page.locator(".hand img").evaluate("(image) => image.decode()")
    assert page.locator(".hand img").screenshot() != before
