"""What a column may be for, in the automatic design."""

import re

# These become a card's built-in fields. The other roles only guide the design.
BUILT_IN_ROLES = ("name", "count", "id", "type", "text", "flavor")
# Several columns may have each of these.
SHARED_ROLES = ("id", "text", "flavor", "lead", "stat", "tag", "fact")
ROLES = (
    *BUILT_IN_ROLES,
    *("cost", "art", "subtitle", "color", "suit", "section", "rank"),
    *("lead", "stat", "tag", "fact"),
)
# The templates that print a deck by the roles of its fields.
DESIGNS = ("clean", "banner", "fantasy", "full-art", "party", "playing-card")
# Before a role, it puts the column on the card's back.
BACK = "back "


def is_color(value: str) -> bool:
    from PIL import ImageColor

    is_hex = re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value)
    return bool(is_hex) or value.lower() in ImageColor.colormap
