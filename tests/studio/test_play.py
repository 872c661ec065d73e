import re
import shutil
from random import Random
from urllib.parse import unquote_plus

import pytest
from page_actions import click, field, go, save
from play_actions import deal, move_at_random, my_move, watch_to_the_end
from playwright.sync_api import expect
from support import ROOT, write

import cardgen
from cardgen import api

# Settings for a short game, as each click takes a tenth of a second.
SHORT = {
    "deckbuilder": ["most_turns=3"],
    "draft": ["hand_size=3", "hands=2"],
    "duel": ["starting_life=2"],
    "push-your-luck": ["goal=10"],
    "shedding": ["hand_size=3", "most_turns=6"],
    "tricks": ["hand_size=3"],
    "heart-patient": ["death_roll=7"],
    "critical-care": ["days=1", "shift_hours=4"],
}


def starter(tmp_path, kit):
    api.new_game(tmp_path / kit, reading=cardgen.Reading(rules=kit))
    return tmp_path / kit


def cards_in(page, seat, zone):
    group = page.get_by_role("region", name=seat).get_by_role("group", name=zone)
    return group.locator(".card")


def names_of(cards):
    return [
        label.split(",")[0]
        for label in cards.evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    ]


@pytest.mark.parametrize("game", [*api.kit_names(), "heart-patient", "critical-care"])
def test_a_whole_game_is_played_by_clicking(studio, tmp_path, game):
    is_a_kit = game in api.kit_names()
    settings = [f"--set={setting}" for setting in SHORT[game]]
    page = studio(starter(tmp_path, game) if is_a_kit else game, "play", *settings)
    deal(page, bot="random" if is_a_kit else "skilled")
    rng, moves = Random(1), 0
    while my_move(page):
        move_at_random(page, rng)
        moves += 1
    assert moves >= 3
    expect(page.locator(".ending")).to_contain_text("Outcome: ")
    expect(page.locator(".felt .printed img[src]").first).to_be_visible()
    click(page, "Play again")
    expect(page.get_by_role("button", name="Deal")).to_be_visible()


def test_no_response_holds_a_hidden_card(studio, tmp_path):
    page, heard = studio(game := starter(tmp_path, "tricks"), "play"), []
    field(page, "Players").select_option("3")

    def listen(route):
        answer = route.fetch()
        heard.append(unquote_plus(route.request.url) + answer.body().decode("latin-1"))
        route.fulfill(response=answer)

    # The list of all the cards, their one back and the checker know nothing of any deal.
    page.route(re.compile(r"/api/(?!game\b|check\b|picture.*side=back)"), listen)
    deal(page, players=3, seed=7)
    my_move(page)
    click(page, "Hint")
    for _ in range(3):
        expect(page.locator(".hinted")).to_be_focused()
        page.keyboard.press("Enter")
        my_move(page)
        page.keyboard.press("h")
    expect(page.locator(".hinted")).to_be_visible()
    page.unroute_all(behavior="wait")
    said = " ".join(heard)
    sitting = api.sit(game, 1, players=3, bot="random", seed=7)
    seen, names = sitting.observe(None), [card.name for card in sitting.game.cards]
    hidden = {
        names[card]
        for zone, view in zip(seen.zones, seen.views, strict=True)
        if zone.seen_by == "nobody" or (zone.seen_by == "owner" and zone.owner != 0)
        for card in view.cards
    }
    played = set(
        re.findall(r"seat [23]'s hand to the trick: (.+)\.", page.locator(".log").inner_text())
    )
    assert len(played) >= 2 and len(hidden - played) > 20
    assert {name for name in hidden if re.search(rf"[\"/ ]{name}\b", said)} == played
    assert "seed" not in said


def test_people_pass_the_screen_round_and_see_only_their_own_hands(studio, tmp_path):
    page = studio(starter(tmp_path, "tricks"), "play")
    deal(page, people=(1, 2))
    for _ in range(2):
        my_move(page)
        if page.locator(".curtain").is_visible():
            page.locator(".curtain button").click()
        expect(page.locator(".own .lit").first).to_be_visible()
        seat = page.locator(".own").get_attribute("aria-label")
        hand = names_of(cards_in(page, seat, "Hand"))
        while page.locator(".curtain").is_hidden():
            move_at_random(page, Random(1))
            my_move(page)
        with page.expect_response("**/api/live-game*") as reloaded:
            page.reload()
        expect(page.locator(".curtain")).not_to_contain_text(seat, ignore_case=True)
        assert hand and not any(name in reloaded.value.text() for name in hand)
        expect(page.locator(".play .card, .play .log li")).to_have_count(0)


def test_targets_the_keyboard_undo_a_reload_and_a_changed_card(studio, tmp_path):
    page, rng = studio(game := starter(tmp_path, "duel"), "play"), Random(2)
    deal(page)
    while my_move(page) and "attack" not in page.locator(".turn .prompt").inner_text():
        move_at_random(page, rng)
    table, attacker = (
        page.locator(".felt").inner_text(),
        cards_in(page, "You", "Board").and_(page.locator(".lit")).first,
    )
    name = names_of(attacker)[0]
    attacker.hover()
    expect(page.locator(".enlarged").get_by_role("img", name=name)).to_be_visible()
    attacker.focus()
    page.keyboard.press("Enter")
    rival = page.locator(".others .lit").first
    expect(rival).to_be_visible()
    expect(cards_in(page, "You", "Hand").and_(page.locator(".lit"))).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".lit:focus")).to_have_count(1)
    rival.click()
    expect(page.locator(".log")).to_contain_text(re.compile(f"Seat 1: attack seat 2.* with {name}"))
    my_move(page)
    attacked = page.locator(".felt").inner_text()
    page.reload()
    expect(page.locator(".felt")).to_have_text(attacked, use_inner_text=True)
    cards_in(page, "You", "Board").first.hover()
    click(page, "Change this card")
    field(page, "Flavor").fill("Changed.")
    save(page, "Edit")
    go(page, "Play")
    expect(page.locator(".play .notice")).to_contain_text("goes on from the same deal")
    expect(page.locator(".felt")).to_have_text(attacked, use_inner_text=True)
    page.keyboard.press("u")
    expect(page.locator(".felt")).to_have_text(table, use_inner_text=True)
    assert attacked != table and "Changed." in "".join(
        map(str, (c.fields for c in cardgen.load(game).cards))
    )


def test_a_replay_is_the_commands_game_move_by_move(studio):
    page = studio("heart-patient", "play")
    deal(page)
    go(page, "Playtest")
    field(page, "Bot").select_option("simple")
    field(page, "Players").select_option("2")
    click(page, "Watch it")
    expect(page.locator(".play h2.heading")).to_contain_text("Game 1 of seed 1")
    sitting = api.sit("heart-patient", 1, players=2, bot="simple")
    story = [text.strip() for text, _ in sitting.go_on() if text]
    # The later moves are still on their way at first.
    expect(page.locator(".reel")).to_contain_text(re.compile(r"1 of (?!1\b)"))
    click(page, "Next move")
    expect(page.locator(".reel")).to_contain_text("2 of ")
    lines = page.locator(".log li").all_text_contents()
    assert len(lines) > 5 and "\n".join(lines) in "\n".join(story)
    expect(cards_in(page, "Seat 2", "Hand").locator(".face-down")).to_have_count(0)
    page.reload()
    watch_to_the_end(page)
    expect(page.locator(".ending")).to_contain_text(story[-1])
    click(page, "Leave the table")
    expect(page.get_by_role("region", name="You (seat 1)")).to_be_visible()


@pytest.mark.checker
def test_a_finding_opens_its_game_at_the_table(studio, tmp_path):
    rows = "".join(f"Cub {n},creature,1,1,2,5\n" for n in range(4)) + "Whale,creature,99,9,9,2\n"
    file = write(tmp_path, {"c.csv": f"name,type,cost,attack,health,count\n{rows}"}) / "c.csv"
    page = studio(file, "problems", "--rules", "duel")
    finding = page.locator(".finding", has_text="never played")
    finding.get_by_role("button", name="See it at the table").click()
    expect(page.locator(".play h2.heading")).to_contain_text("of seed")
    watch_to_the_end(page)
    expect(page.locator(".hand-look [aria-label=Whale]").first).to_be_visible()


def test_a_bare_sheet_is_given_a_kit_which_outlasts_a_reload(studio, tmp_path):
    file = shutil.copy(ROOT / "examples/forest.csv", tmp_path)
    page = studio(file, "play")
    expect(page.locator(".seating")).to_contain_text("no ruleset yet")
    field(page, "Kit").select_option("duel")
    deal(page)
    page.reload()
    click(page, "Leave the table")
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    expect(field(page, "Kit")).to_have_value("duel")
