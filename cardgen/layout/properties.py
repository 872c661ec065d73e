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
    meaning = f"Its distance from the parent's {edge} edge. This takes it out of a flow."
    return Property(kind, meaning, example, is_basic=True)


PLACEMENT = {
    "x": _edge("left", types.POSITION, "center"),
    "y": _edge("top", types.POSITION, "4mm"),
    "right": _edge("right", types.LENGTH, "4mm"),
    "bottom": _edge("bottom", types.LENGTH, "10%"),
    "width": Property(types.EXTENT, "A fixed width.", "100% - 8mm", is_basic=True),
    "height": Property(types.EXTENT, "A fixed height.", "20mm", is_basic=True),
    "min_height": Property(types.POINTS, "In a column, its least height.", "15mm"),
    "grow": Property(types.number(0, 1000), "Its share of the spare room in a row or column.", "1"),
    "space": Property(types.POINTS, "Extra room before it in a flow.", "2mm"),
    "rotate": Property(types.number(-360, 360), "Degrees clockwise, about its centre.", "-90"),
    "offset": Property(
        types.several(types.LENGTH, 2),
        "How far it is moved from its place, across and down. Nothing else moves. A percentage is "
        "of its own size.",
        "2mm -1mm",
    ),
    "shadow": Property(
        SHADOWS,
        "The shadow of all that it draws. With no offset it is a glow. Commas divide several.",
        "0.5mm 0.5mm 1mm black / 50%",
    ),
    "opacity": Property(types.SHARE, "How much it hides of what is below.", "50%"),
    "blend": Property(types.one_of(*BLEND_MODES), "How it mixes with what is below.", "multiply"),
    "stamp": Property(types.BOOLEAN, "Whether `errata` ignores changes in it.", "true"),
    "keep_clear": Property(types.POINTS, "Other text flows round it, this far away.", "1mm"),
}

COLOR = {
    "color": Property(types.FILL, "The colour of its text and icons.", "accent", "ink", True),
}

TEXT_STYLE = COLOR | {
    "font": Property(types.FONT, "A font of the theme.", "display", "text", True),
    "size": Property(types.TYPE_SIZE, "The size of the type, if it fits.", "12pt", "9pt", True),
    "min_size": Property(
        types.TYPE_SIZE,
        "The least that it shrinks to. Otherwise 75% of the size, and no less than 6 pt.",
        "7pt",
    ),
    "wrap_size": Property(
        types.TYPE_SIZE, "It shrinks as far as this to stay on one line.", "10pt"
    ),
    "bold": Property(types.BOOLEAN, "Whether it is bold.", "true", "false"),
    "italic": Property(types.BOOLEAN, "Whether it is italic.", "true", "false"),
    "align": Property(
        types.one_of("start", "left", "center", "right", "justify"),
        "How its lines lie. For right-to-left text, start is the right.",
        "center",
        "start",
    ),
    "valign": Property(
        types.one_of("top", "middle", "bottom"), "Where it lies in a taller box.", "middle", "top"
    ),
    "line_height": Property(
        types.number(0.5, 10),
        "From one line to the next, as a multiple of the size.",
        "1.05",
        "1.2",
    ),
    "paragraph_gap": Property(types.POINTS, "Extra room at each line break.", "1mm", "0"),
    "tracking": Property(
        types.number(-0.2, 5), "Extra room between letters, as a multiple of the size.", "0.07", "0"
    ),
    "case": Property(
        types.one_of("none", "upper", "lower", "small-caps"),
        "Changes its letters' case. A font with no small capitals has its capitals scaled down.",
        "small-caps",
        "none",
    ),
    "outline": Property(OUTLINE, "A line round the outside of its letters.", "0.4mm black"),
    "underline": Property(types.BOOLEAN, "Whether it is underlined.", "true", "false"),
    "script": Property(
        types.one_of("none", "super", "sub"), "Makes it small, and high or low.", "super", "none"
    ),
    "features": Property(
        types.FEATURES, "OpenType features to turn on, or with a minus sign off.", "onum -liga"
    ),
    "hyphenate": Property(
        types.BOOLEAN,
        "Whether words may be divided, in the game's language. Otherwise only if it is rich and "
        "justified.",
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
        types.number(1, 1000, is_whole=True), "It shrinks to take no more lines than this.", "2"
    ),
    "balance": Property(types.BOOLEAN, "Whether its lines are made even.", "true", "false"),
    "icon_scale": Property(
        types.number(0.1, 10), "The height of its icons, as a multiple of the size.", "1.4", "1.15"
    ),
    "markup": Property(
        types.one_of("standard", "true", "false", "emphasis", "tags", "rich"),
        "Which [markup](writing-card-text.md#markup) works in it. Standard has stars, icons in braces, "
        "and the tags for bold, italic and a line break. True has stars and icons, tags has stars "
        "and tags, emphasis has only stars, and false has none. "
        "Rich has all of them, and named styles, bullets and dividing lines too.",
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
        "The radius of its corners: one for all, or clockwise from the top left as in CSS.",
        "4mm 0",
    ),
} | STROKE

CONTAINER = BACKGROUND | {
    "padding": Property(
        types.several(types.POINTS, 1, 2, 3, 4), "Room inside its edges, as in CSS.", "2mm 4mm"
    ),
    "clip": Property(types.BOOLEAN, "Whether what overhangs is cut off.", "true", "false"),
}

GAP = {
    "gap": Property(
        types.several(types.POINTS, 1, 2),
        "Room between its children: one length, or across and down.",
        "2mm",
    )
}


def alignment(across: str, down: str) -> dict[str, Property]:
    """For a row or a column, with these defaults."""
    how = "With spread along the flow, they part; with stretch across it, they fill."
    return {
        "align": Property(
            types.one_of("left", "center", "right", "stretch", "spread"),
            f"Where its children lie across. {how}",
            "center",
            across,
        ),
        "valign": Property(
            types.one_of("top", "middle", "bottom", "stretch", "spread"),
            f"Where its children lie up and down. {how}",
            "middle",
            down,
        ),
    }
