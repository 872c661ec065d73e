"""What a target may be told. It may declare an option of its own beside itself."""

from typing import NamedTuple

from cardgen.model.sizes import INKS


class Option(NamedTuple):
    """It becomes a flag of `export`, a keyword of `cardgen.export` and a control in the studio.

    The first of any `choices` is the default. One that `is_file` is not offered in the studio.
    `label` is its name there.
    """

    name: str
    help: str
    metavar: str | None = None
    example: str = ""
    choices: tuple[str, ...] = ()
    is_file: bool = False
    label: str = ""


DPI = Option("dpi", "Pixels to the inch; 300 by default.", "N", "300", label="Resolution (dpi)")
BLEED = Option("bleed", "How far to run past the cut.", "LENGTH", "3mm", label="Bleed")
INK = Option("ink", "Full colour, little ink, or greys alone.", choices=INKS, label="Ink")
PAPER = Option(
    "paper", "The paper of a box, or of a rulebook with no size; letter by default.", "SIZE", "a4"
)
SERVICES = Option("services", "Your own corrections to what a service takes.", is_file=True)
