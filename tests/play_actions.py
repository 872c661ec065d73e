"""What a person does at the studio's table."""

from page_actions import click, field
from playwright.sync_api import expect

_MINE = ":is(.turn, .curtain, .rail .ending, .rail .finding):visible"


def deal(page, players=2, bot="random", seed=1, people=(1,)):
    field(page, "Players").select_option(str(players))
    field(page, "Bots").select_option(bot)
    for seat in people:
        page.get_by_role("checkbox", name=f"Seat {seat}").check()
    page.locator(".seating summary").click()
    field(page, "Number of the deal").fill(str(seed))
    click(page, "Deal")
    expect(page.locator(".seating")).to_be_hidden()


def my_move(page):
    """Skips the others' moves. Gives whether the game goes on."""
    while True:
        # One look, which says both that something has come and what it is.
        shown = page.locator(f"{_MINE}, .rail .repeats:visible").first.get_attribute("class")
        if not (classes := set(shown.split())) & {"repeats"}:
            return not classes & {"ending", "finding"}
        page.keyboard.press("Escape")


def watch_to_the_end(page):
    """A replay grows while its game is being played."""
    slider = field(page, "Move")
    while not page.locator(".ending").count():
        slider.press("End")
        more = f".reel input:not([max='{slider.input_value()}'])"
        page.locator(f".ending, {more}").first.wait_for()


def move_at_random(page, rng, keenness=0.85):
    """By clicking what is lit, and then a target or a button, until the move is made."""
    with page.expect_response("**/api/make-move"):
        while True:
            lit, offers = page.locator(".play .lit"), page.locator(".offer")
            lights, buttons = lit.count(), offers.count()
            if buttons and not (lights and rng.random() < keenness):
                return offers.nth(rng.randrange(buttons)).click()
            # The corner, as a fanned card lies under the next.
            lit.nth(rng.randrange(lights)).click(position={"x": 6, "y": 12})
            if not page.locator(".play .chosen").count():
                return None
