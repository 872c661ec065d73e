"""What a user does in the studio's page."""

import re

from playwright.sync_api import expect


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, name):
    return page.get_by_label(name, exact=True).locator("visible=true")


def go(page, view):
    page.get_by_role("link", name=view).click()


def save(page, file):
    click(page, "Save")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile(file))
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()


def drag(page, start, by):
    """Both are in millimetres on the card."""
    box = page.locator(".stage").bounding_box()
    x, y = (box[axis] + start[i] * box["width"] / 63.5 for i, axis in enumerate("xy"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + by[0] * box["width"] / 63.5, y + by[1] * box["width"] / 63.5, steps=3)
    page.mouse.up()
