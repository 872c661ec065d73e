"""The `design` that a template is given, for each card of a deck whose fields have roles."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.base.units import MM
from cardgen.graphics.frame import Drawing, Frame
from cardgen.layout.art.library import Library
from cardgen.layout.design.colors import DARK_TINTS, Colors, needs_dark_text, stat_color
from cardgen.layout.design.content import CardContent, Contents, as_printed, name_from_file
from cardgen.layout.design.measures import is_white, picture_of, size_of
from cardgen.layout.design.motifs import Motif, Motifs
from cardgen.layout.design.notes import (
    tell_of_foreign_markup,
    tell_of_missing_art,
    tell_of_named_art,
)
from cardgen.layout.design.plan import Plan, outline_for, plan_for, roomier
from cardgen.layout.faults import overflows
from cardgen.model.game import Card, Deck, Game
from cardgen.source.bitmaps import Bitmap

# A picture fills its window if so much of it is left. Otherwise it is shown whole.
_LEAST_KEPT = 0.62
# In points on a poker card. A picture that would be narrower than this is cropped instead.
_STAMP = 21 * MM
# Titles longer than this on average are the cards' whole text.
_LONGEST_TITLE = 30
# A title longer than this starts the text instead.
_LONGEST_HEADER = 90
_MOST_FACT_LINES = 14
# The largest sizes of labelled values, in points.
_FACTS_BESIDE_RULES = 10.5
_FACTS_ALONE = 15.0
_MOST_BESIDE_AN_EMBLEM = 2
_MOST_ROWS_BESIDE_A_MOTIF = 4
_MOST_ROWS_BESIDE_A_SIGN = 2

# Lays out a card's template with this `design`.
Draw = Callable[[Card, dict[str, Any]], Frame]


class Design:
    """For one side of a deck, in one template."""

    def __init__(
        self, game: Game, deck: Deck, side: str, library: Library, findings: Findings, draw: Draw
    ) -> None:
        self._deck, self._library, self._draw = deck, library, draw
        self._contents = Contents(game, deck, side)
        self._colors = Colors(game, deck, self._contents)
        self._art: dict[str, Drawing | Bitmap | Problem] = {}
        self._whites: dict[str, bool] = {}
        self._by_name = pictures_by_name(deck, library) if side == "front" else {}
        given = list(map(self._content_of, deck.cards))
        self._are_titles_text = _are_titles_text(given)
        self._given = list(map(self._shown, given))
        self._motifs = Motifs(self._given, is_ranked=self._contents.is_ranked)
        self._plan: Plan | None = None
        self._largest_fact = _FACTS_BESIDE_RULES if self._contents.having("text") else _FACTS_ALONE
        self._label_width = max((len(label) for c in given for label, _ in c.facts), default=0)
        findings = findings.about(deck=deck.id)
        faults = [(c.card, c.art, self._picture(c.art)) for c in given if c.art]
        if missing := [(c, name, fault) for c, name, fault in faults if isinstance(fault, Problem)]:
            tell_of_missing_art(game, self._contents.first("art") or "name", missing, findings)
        if game.is_bare:
            named = [c for c in given if c.art and c.art == self._by_name.get(c.card.name)]
            if named and not self._contents.having("art"):
                tell_of_named_art(named, findings)
            worded = self._contents.having("name", "text", "flavor", "lead", "fact", "cost")
            tell_of_foreign_markup(deck, worded, findings)

    def face(self, card: Card) -> Frame:
        content = self._shown(self._content_of(card))
        if card.framing:
            # It is laid out as if it had none, or the window would change as the art is zoomed.
            content = content._replace(card=replace(card, framing=None))
        if self._plan is None:
            cards = self._given or [content]
            # A template that shows another card comes back here while it is being measured.
            self._plan = outline_for(cards, self._deck.size)
            self._plan = plan_for(cards, self._deck.size, self._motifs.are_icons, self._measure)
        for plan, enough in roomier(self._plan, content, self._deck.size):
            frame = self._draw(content.card, self._values(content, plan))
            if self._set_size(content, plan, frame) >= enough:
                break
        frame, fit = self._with_art_that_suits(content, plan, frame)
        return self._draw(card, self._values(content, plan) | fit) if card.framing else frame

    def art_of(self, card: Card) -> str:
        return self._shown(self._content_of(card)).art

    def _content_of(self, card: Card) -> CardContent:
        """A picture that is named after the card stands in for art that it lacks."""
        content = self._contents.of(card)
        is_lacking = not content.art or isinstance(self._picture(content.art), Problem)
        if is_lacking and card.name in self._by_name:
            return content._replace(art=self._by_name[card.name])
        return content

    def _measure(self, content: CardContent, plan: Plan) -> float:
        return self._set_size(content, plan, self._draw(content.card, self._values(content, plan)))

    def _set_size(self, content: CardContent, plan: Plan, frame: Frame) -> float:
        """Facts are smaller than paragraphs, so theirs is scaled to compare with the plan's."""
        if overflows(frame):
            return 0
        texts = [text for _, text in content.paragraphs if text]
        asked = plan.size if texts else self._fact_size(plan)
        longest = max(texts or [value for _, value in content.facts], key=len, default="")
        size = size_of(as_printed(longest), frame) or asked
        return plan.size if size > asked - 0.01 else plan.size * size / asked

    def _fact_size(self, plan: Plan) -> float:
        return min(plan.size, self._largest_fact * plan.scale)

    def _with_art_that_suits(
        self, content: CardContent, plan: Plan, frame: Frame
    ) -> tuple[Frame, dict[str, str]]:
        """The frame has it cropped to its window. It is shown whole if that loses too much.

        With the frame comes what had to change in the design.
        """
        art = self._picture(content.art) if content.art else None
        cropped = picture_of(art, frame) if isinstance(art, Drawing | Bitmap) else None
        if not (cropped and cropped.crop):
            return frame, {}
        kept = cropped.crop.width * cropped.crop.height / (cropped.box.width * cropped.box.height)
        is_a_cutout = not isinstance(cropped.art, Bitmap) or cropped.art.is_see_through
        if kept >= (0.95 if is_a_cutout else _LEAST_KEPT):
            return frame, {}
        fit = {"art_fit": "contain"}
        whole = self._draw(content.card, self._values(content, plan) | fit)
        shown = picture_of(cropped.art, whole)
        is_a_stamp = shown is not None and shown.box.width < _STAMP * plan.scale
        return (frame, {}) if is_a_stamp and not is_a_cutout else (whole, fit)

    def _picture(self, name: str) -> Drawing | Bitmap | Problem:
        if name not in self._art:
            try:
                self._art[name] = self._library.loosely(name)
            except Problem as problem:
                self._art[name] = problem
        return self._art[name]

    def _shown(self, content: CardContent) -> CardContent:
        """Without a picture that cannot be had, so that the words get its room."""
        if content.art and isinstance(self._picture(content.art), Problem):
            is_all_it_has = not (content.title or content.paragraphs or content.corner[1])
            title = name_from_file(content.art) if is_all_it_has else content.title
            content = content._replace(art="", title=title)
        if self._are_titles_text or len(content.title) > _LONGEST_HEADER:
            content = content._replace(
                title="", paragraphs=(("", content.title), *content.paragraphs)
            )
        return (
            _with_facts_run_together(content) if len(content.facts) > _MOST_FACT_LINES else content
        )

    def _values(self, content: CardContent, plan: Plan) -> dict[str, Any]:
        if plan.is_run_together:
            filled = tuple(stat for stat in content.stats if stat[1])
            content = content._replace(stats=(), facts=(*filled, *content.facts))
            content = _with_facts_run_together(content) if content.facts else content
        tint, (label, corner) = self._colors.of(content.card), content.corner
        title, kinds = content.title, content.kinds
        if not (title or plan.is_prompt) and kinds and not self._contents.having("name"):
            title, kinds = kinds[0], kinds[1:]
        stats = content.stats if any(value for _, value in content.stats) else ()
        has_rows = bool(stats) and plan.stats == "rows"
        is_bare = not (content.paragraphs or content.art or has_rows)
        is_bare = is_bare and len(content.facts) + 2 * len(content.flavor) <= _MOST_BESIDE_AN_EMBLEM
        motif = self._motifs.of(content, is_bare)
        is_full = has_rows and len(stats) > _MOST_ROWS_BESIDE_A_MOTIF
        if content.art or is_full or not (self._deck.takes_art and (plan.has_motifs or is_bare)):
            motif = Motif(suit=motif.suit)
        elif has_rows and len(stats) > _MOST_ROWS_BESIDE_A_SIGN:
            motif = motif._replace(sign="", has_ornament=False)
        layout = "dense" if plan.is_dense else "panel"
        return {
            "layout": "prompt" if plan.is_prompt else layout,
            "scale": plan.scale,
            "tint": tint,
            "deep": "ink" if needs_dark_text(tint) else tint,
            "dark_tints": DARK_TINTS,
            "title": title,
            "kinds": " · ".join(kinds),
            "corner": corner,
            "corner_label": label,
            "emblem": (content.title or corner or title) if is_bare else "",
            "stats": tuple((k, v, stat_color(k) or tint) for k, v in stats),
            "stat_layout": plan.stats,
            "stat_columns": plan.stat_columns,
            "facts": content.facts,
            "label_letters": self._label_width,
            "paragraphs": content.paragraphs,
            "flavor": content.flavor,
            "size": plan.size,
            "fact_size": self._fact_size(plan),
            "align": "center" if plan.is_centered else "start",
            "footer": content.footer,
            "art": content.art,
            "art_height": round(plan.art_height) if content.letters and not has_rows else 0,
            "is_art_white": bool(content.art) and self._is_white(content.art),
            "art_fit": self._first_fit(content.art),
            **motif._asdict(),
        }

    def _is_white(self, name: str) -> bool:
        if name not in self._whites:
            art = self._picture(name)
            self._whites[name] = not isinstance(art, Problem) and is_white(art)
        return self._whites[name]

    def _first_fit(self, name: str) -> str:
        if not name:
            return ""
        art, is_an_emoji = self._picture(name), not name.isascii() and "." not in name
        return "icon" if is_an_emoji or (isinstance(art, Drawing) and art.is_icon) else "cover"


def pictures_by_name(deck: Deck, library: Library) -> dict[str, str]:
    names = {card.name for card in deck.cards if card.is_given("name")}
    return library.nearby.named_after(frozenset(names)) if names and deck.takes_art else {}


def _with_facts_run_together(content: CardContent) -> CardContent:
    run = " · ".join(": ".join(filter(None, fact)) for fact in content.facts)
    return content._replace(facts=(), paragraphs=(*content.paragraphs, ("", run)))


def _are_titles_text(cards: list[CardContent]) -> bool:
    has_more = any(card.paragraphs or card.stats or card.corner[1] for card in cards)
    return not has_more and sum(len(card.title) for card in cards) > _LONGEST_TITLE * len(cards)
