"""A template's properties. Each is described once, and that gives its validator, its schema, its
control in the studio and its row in the manual. An element describes its own in its own file."""

from typing import Any, NamedTuple

from cardgen.graphics.frame import BLEND_MODES
from cardgen.layout import property_types as types
from cardgen.layout.context import Context
from cardgen.layout.effects import OUTLINE, SHADOWS
from cardgen.layout.property_types import PropertyType


class Property(NamedTuple):
    """`default` and `example` are as a template writes them.

    Where the default depends on other things, there is none, and the `meaning` says what happens.
    A property that `is_basic` is always shown in the studio's panel, under any `label` of its own.
    """

    type: PropertyType
    meaning: str
    example: str
    default: str | None = None
    is_basic: bool = False
    label: str = ""


Properties = dict[str, Property]


def defaults_of(properties: Properties, context: Context) -> dict[str, Any]:
    """The values of those that have one."""
    given = {name: own for name, own in properties.items() if own.default is not None}
    return {name: own.type.convert(own.default, context) for name, own in given.items()}


def _edge(edge: str, kind: PropertyType, example: str) -> Property:
    meaning = (
        f"Its distance from the parent's {edge} edge. "
        "In a row or a column, it then takes no place among the others."
    )
    return Property(kind, meaning, example, is_basic=True)


PLACEMENT = {
    "x": _edge("left", types.POSITION, "center"),
    "y": _edge("top", types.POSITION, "4mm"),
    "right": _edge("right", types.LENGTH, "4mm"),
    "bottom": _edge("bottom", types.LENGTH, "10%"),
    "width": Property(types.EXTENT, "A fixed width.", "100% - 8mm", is_basic=True),
    "height": Property(types.EXTENT, "A fixed height.", "20mm", is_basic=True),
    "min_height": Property(types.POINTS, "The least height that it may have in a column.", "15mm"),
    "grow": Property(
        types.number(0, 1000),
        "Its share of the spare room in a row or a column. 2 gets twice as much as 1.",
        "1",
    ),
    "space": Property(types.POINTS, "Extra room before it in a row or a column.", "2mm"),
    "rotate": Property(
        types.number(-360, 360), "How many degrees it is turned clockwise, about its centre.", "-90"
    ),
    "offset": Property(
        types.several(types.LENGTH, 2),
        "How far it is moved from its place, across and down. Nothing else moves. A percentage is "
        "of its own size.",
        "2mm -1mm",
    ),
    "shadow": Property(
        SHADOWS,
        "A shadow under all that it draws. With 0 across and 0 down, the shadow is a glow. "
        "Put commas between several shadows.",
        "0.5mm 0.5mm 1mm black / 50%",
    ),
    "opacity": Property(types.SHARE, "How solid it is. At 0% it cannot be seen.", "50%"),
    "blend": Property(
        types.one_of(*BLEND_MODES), "How its colours mix with those below it.", "multiply"
    ),
    "stamp": Property(
        types.BOOLEAN,
        "Marks it as a date or a version, so that a list of errata ignores changes in it.",
        "true",
    ),
    "keep_clear": Property(
        types.POINTS, "Makes other text flow round it, at this distance.", "1mm"
    ),
}

COLOR = {
    "color": Property(types.FILL, "The colour of its text and icons.", "accent", "ink", True),
}

TEXT_STYLE = COLOR | {
    "font": Property(types.FONT, "The name of one of the theme's fonts.", "display", "text", True),
    "size": Property(
        types.TYPE_SIZE,
        "The size of the type. Text that does not fit shrinks from this size.",
        "12pt",
        "9pt",
        True,
    ),
    "min_size": Property(
        types.TYPE_SIZE,
        "The smallest size that the text may shrink to. "
        "By default that is 75% of its size, and no less than 6 pt.",
        "7pt",
    ),
    "wrap_size": Property(
        types.TYPE_SIZE,
        "The text shrinks as far as this size before it takes a second line.",
        "10pt",
    ),
    "bold": Property(types.BOOLEAN, "Whether it is bold.", "true", "false"),
    "italic": Property(types.BOOLEAN, "Whether it is italic.", "true", "false"),
    "align": Property(
        types.one_of("start", "left", "center", "right", "justify"),
        "How its lines are aligned. Start is the left, or the right in a right-to-left language.",
        "center",
        "start",
    ),
    "valign": Property(
        types.one_of("top", "middle", "bottom"),
        "Where the text lies in a box that is taller than it.",
        "middle",
        "top",
    ),
    "line_height": Property(
        types.number(0.5, 10),
        "The distance from one line to the next, as a multiple of the size.",
        "1.05",
        "1.2",
    ),
    "paragraph_gap": Property(types.POINTS, "Extra room at each line break.", "1mm", "0"),
    "tracking": Property(
        types.number(-0.2, 5), "Extra room between letters, as a multiple of the size.", "0.07", "0"
    ),
    "case": Property(
        types.one_of("none", "upper", "lower", "small-caps"),
        "Prints it in capitals, lower case or small capitals. "
        "If the font has no small capitals, its capitals are scaled down.",
        "small-caps",
        "none",
    ),
    "outline": Property(OUTLINE, "A line round the outside of its letters.", "0.4mm black"),
    "underline": Property(types.BOOLEAN, "Whether it is underlined.", "true", "false"),
    "script": Property(
        types.one_of("none", "super", "sub"),
        "Makes it a superscript or a subscript.",
        "super",
        "none",
    ),
    "features": Property(
        types.FEATURES,
        "The font's OpenType features to turn on. A minus sign turns one off.",
        "onum -liga",
    ),
    "hyphenate": Property(
        types.BOOLEAN,
        "Whether words may be divided at the end of a line. "
        "By default they are divided only in justified text that has `markup: rich`.",
        "true",
    ),
    "quotes": Property(
        types.one_of("typed", "curly"),
        "Whether straight quotation marks and apostrophes become curly.",
        "curly",
        "typed",
    ),
    "keywords": Property(
        types.one_of("true", "false", "brief"),
        "Whether the game's keywords are styled in it. With brief, they have no reminders.",
        "brief",
        "true",
    ),
    "max_lines": Property(
        types.number(1, 1000, is_whole=True),
        "The text shrinks until it takes no more lines than this.",
        "2",
    ),
    "balance": Property(
        types.BOOLEAN, "Whether its lines are made about equally long.", "true", "false"
    ),
    "icon_scale": Property(
        types.number(0.1, 10), "The height of its icons, as a multiple of the size.", "1.4", "1.15"
    ),
    "markup": Property(
        types.one_of("standard", "true", "false", "emphasis", "tags", "rich"),
        "Which [markup](writing-card-text.md#markup) works in it. Standard has bold, italic, line "
        "breaks and icons. Rich adds named styles, bullets and dividing lines. False prints the "
        "text exactly as it is typed.",
        "false",
        "standard",
    ),
}

PEN = {
    "stroke_width": Property(types.POINTS, "The width of its line.", "1pt", "0.5pt"),
    "dash": Property(types.several(types.POINTS), "The lengths of dashes and gaps.", "2pt 1pt"),
    "cap": Property(types.one_of("butt", "round", "square"), "How its line ends.", "round", "butt"),
}

STROKE = {"stroke": Property(types.FILL, "The colour of its edge.", "rule", is_basic=True)} | PEN

BACKGROUND = {
    "fill": Property(types.FILL, "The colour behind it.", "accent 15%", is_basic=True),
    "radius": Property(
        types.several(types.EXTENT, 1, 2, 3, 4),
        "How round its corners are. Give one radius for all, or four, clockwise from the top left. "
        "Two or three work as in CSS.",
        "4mm 0",
    ),
} | STROKE

CONTAINER = BACKGROUND | {
    "padding": Property(
        types.several(types.POINTS, 1, 2, 3, 4),
        "Room inside its edges. Give one length for all sides, two for top and bottom and then "
        "the sides, or four, clockwise from the top. Three work as in CSS.",
        "2mm 4mm",
    ),
    "clip": Property(
        types.BOOLEAN, "Whether anything that sticks out of it is cut off.", "true", "false"
    ),
}

GAP = {
    "gap": Property(
        types.several(types.POINTS, 1, 2),
        "Room between its children. Give one length, or one across and one down.",
        "2mm",
    )
}


def alignment(across: str, down: str) -> dict[str, Property]:
    """For a row or a column, with these defaults."""
    return {
        "align": Property(
            types.one_of("left", "center", "right", "stretch", "spread"),
            "Where its children lie from left to right. "
            "Spread puts a row's spare room between them. Stretch makes them as wide as a column.",
            "center",
            across,
        ),
        "valign": Property(
            types.one_of("top", "middle", "bottom", "stretch", "spread"),
            "Where its children lie from top to bottom. "
            "Spread puts a column's spare room between them. Stretch makes them as tall as a row.",
            "middle",
            down,
        ),
    }
