from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.preflight import coarse_art

LEAST_DPI = 150


@rule("low-resolution", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """A picture prints at under 150 pixels to the inch, so it will look blurred.

    Example: a picture that is 150 pixels wide is printed 2 inches wide.
    """
    faults = (
        (card, mark, f"a picture prints at {dpi:.0f} dpi")
        for card, _, marks in subject.proof.sides
        for mark, dpi in coarse_art(marks, LEAST_DPI)
    )
    return once_each(subject, faults, "use a larger image: 300 dpi is usual")
