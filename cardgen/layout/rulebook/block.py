"""The units in which a rulebook is laid out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from cardgen.base.findings import Span
from cardgen.base.units import Length
from cardgen.layout.text.markup import Marked
from cardgen.model.sizes import Size

COVER, PAGE_BREAK, COLUMN_BREAK = "cover", "page-break", "column-break"
_PICTURES = ("figure", "callouts", "table-plan")


@dataclass(frozen=True, slots=True)
class Block:
    """It is drawn by the template's `component`.

    `parts` are the words or rows between which the block may break, at `variables[divides]`.
    The blocks of a side box, or of a quotation that holds more than paragraphs, share a box. Each
    has its place as `boxed_at`, and the component that is drawn behind them as `box`.
    """

    component: str
    span: Span
    variables: dict[str, Any] = field(default_factory=dict)
    divides: str | None = None
    parts: tuple[Any, ...] = ()
    is_wide: bool = False
    boxed_at: Span | None = None
    box: str = "quote"
    opens_its_box: bool = False
    width: Length | None = None
    # Left or right, if text flows round it.
    side: str = ""
    # The names that links know it by.
    anchors: tuple[str, ...] = ()
    # More variables, which depend on the most room that it may have.
    fitted: Callable[[Size], dict[str, Any]] | None = None

    @property
    def heading_level(self) -> int:
        return int(self.variables.get("level", 0))

    @property
    def is_a_picture(self) -> bool:
        """Then it can be made smaller, and text may go on before it."""
        return self.component in _PICTURES and not self.boxed_at

    def width_in(self, room: float) -> float:
        return min(self.width.of(room), room) if self.width else room

    def in_its_box(self, blocks: Iterable["Block"]) -> list["Block"]:
        """Those at the start that share its box."""
        return list(takewhile(lambda b: b.boxed_at and b.boxed_at == self.boxed_at, blocks))

    def with_parts(self, parts: tuple[Any, ...], continued: bool = False) -> "Block":
        assert self.divides
        content = Marked.of(list(parts)) if self.divides == "content" else parts
        variables = self.variables | {self.divides: content}
        if continued and "marker" in variables:
            variables["marker"] = ""
        return replace(self, variables=variables, parts=parts)
