"""Choosing how a deck's pieces lie on their sheets."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cardgen.base.advice import advice
from cardgen.graphics.frame import Frame
from cardgen.graphics.paths import Path
from cardgen.layout.faces import Faces
from cardgen.model.game import Deck
from cardgen.model.shapes import HEXAGONS
from cardgen.model.sizes import Size
from cardgen.output.sheets.arrangement import Arrangement, arrangement_of
from cardgen.output.sheets.cutters import CutterGrid
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.honeycomb import Honeycomb
from cardgen.output.sheets.standees import flat_size
from cardgen.output.sheets.tiles import Tiling
from cardgen.output.sheets.whole_page import WholePage
from cardgen.source.nodes import locate


@dataclass
class Planner:
    """What the chosen layout cannot take goes on ordinary sheets."""

    faces: Faces
    paper: Size
    chosen: Arrangement
    cutter: str | None
    flap_label: Callable[[int, int], Frame]

    def for_pieces(self, size: Size, outline: Path | None) -> Grid | Tiling | WholePage:
        return (
            Grid.best(self.paper, size, outline, self._ordinary(self.chosen))
            or (None if outline else WholePage(self.paper, size))
            or Tiling(self.paper, size, self.flap_label, outline)
        )

    def for_a_deck(self, deck: Deck, has_backs: bool) -> Grid | Tiling | WholePage:
        is_a_standee = deck.kind == "standee"
        size, outline = (flat_size(deck.size), None) if is_a_standee else self.faces.cut(deck)
        chosen, is_special = self._layout_of(deck), bool(self.cutter)
        if self.cutter:
            grid: Grid = CutterGrid.on(self.paper, size, outline, self.cutter, chosen.corners)
        else:
            is_foldable = has_backs and not is_a_standee
            chosen = self._ordinary(chosen) if chosen.fold and not is_foldable else chosen
            grid, is_special = (
                self._grid(deck, size, outline, chosen),
                bool(chosen.cell or chosen.fold),
            )
        plan = grid or self.for_pieces(size, outline)
        if isinstance(plan, WholePage) and plan.scale < 1:
            message = f'the deck "{deck.id}" is printed at {plan.scale:.0%}, to fit this paper'
            self.faces.findings.tell("note", "scaled", message, locate(deck.source, "size"))
        elif is_special and not grid and not isinstance(plan, WholePage):
            self._tell_of_a_misfit(deck, f"({size}) does not fit this layout")
        return plan

    def _layout_of(self, deck: Deck) -> Arrangement:
        if not deck.layout:
            return self.chosen
        own = arrangement_of(deck, self.faces.game.folder)
        if own.paper not in (None, self.paper):
            self._tell_of_a_misfit(deck, f"has a layout for paper of {own.paper}")
            return self._ordinary(self.chosen)
        return replace(own, corners=own.corners or self.chosen.corners)

    def _grid(self, deck: Deck, size: Size, outline: Path | None, plan: Arrangement) -> Grid:
        """Hexagons share their cuts wherever cards would."""
        is_plain = plan == replace(self._ordinary(plan), bleed=plan.bleed, margin=plan.margin)
        if deck.shape in HEXAGONS and outline and is_plain and not deck.net:
            ways = (
                Honeycomb(self.paper, size, a, outline, plan, shape=deck.shape) for a in (0, 90)
            )
            return max(ways, key=len)
        return Grid.best(self.paper, size, outline, plan)

    @staticmethod
    def _ordinary(plan: Arrangement) -> Arrangement:
        return Arrangement(
            marks=Arrangement.marks if plan.cell else plan.marks, corners=plan.corners
        )

    def _tell_of_a_misfit(self, deck: Deck, fault: str) -> None:
        message = f'the deck "{deck.id}" {fault}, and is on ordinary sheets'
        hint = advice("print it apart, with --deck", "choose that deck alone, and print it apart")
        self.faces.findings.tell("warning", "left-out", message, deck.source.span, hint)
