"""The `design` that a template is given, for each card of a deck whose fields have roles."""

import re
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.graphics.frame import Drawing
from cardgen.layout.art.library import Library
from cardgen.layout.design.colors import Colors, needs_dark_text, stat_color
from cardgen.layout.design.content import CardContent, Contents, name_from_file
from cardgen.layout.design.plan import height_of, plan_for
from cardgen.model.game import Card, Deck, Game
from cardgen.source.bitmaps import Bitmap
from cardgen.text.foreign import foreign_markup

_IS_A_FILE = re.compile(r".*\.\w{3,4}|.*/.*")
# In millimetres: a picture that must give way to more text is left at least this.
_SMALLEST_ART = 7.0
_PANEL_PADDING = 4.5
# A picture fills its window if that cuts off no more than these shares. Heads are at the top.
_MOST_CROPPED_ACROSS = 0.2
_MOST_CROPPED_DOWN = 0.05
# Titles longer than this on average are the cards' whole text.
_LONGEST_TITLE = 30
# A title longer than this starts the text instead.
_LONGEST_HEADER = 90
_MOST_FACT_LINES = 14
# The largest sizes of labelled values, in points.
_FACTS_BESIDE_RULES = 10.5
_FACTS_ALONE = 15.0
_MOST_BESIDE_AN_EMBLEM = 2


class Design:
    def __init__(
        self, game: Game, deck: Deck, side: str, library: Library, findings: Findings
    ) -> None:
        self._deck, self._library = deck, library
        self._contents = Contents(game, deck, side)
        self._colors = Colors(game, deck, self._contents)
        self._art: dict[str, Drawing | Bitmap | Problem] = {}
        given = [self._contents.of(card) for card in deck.cards]
        self._are_titles_text = _are_titles_text(given)
        self._plan = plan_for([self._shown(content) for content in given] or [_NOTHING])
        self._largest_fact = _FACTS_BESIDE_RULES if self._contents.having("text") else _FACTS_ALONE
        self._label_width = max((len(label) for c in given for label, _ in c.facts), default=0)
        self._tell_of_missing_art(given, findings.about(deck=deck.id))
        if game.is_bare:
            self._tell_of_foreign_markup(findings.about(deck=deck.id))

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
        if len(content.facts) > _MOST_FACT_LINES:
            run = " · ".join(": ".join(filter(None, fact)) for fact in content.facts)
            content = content._replace(facts=(), paragraphs=(*content.paragraphs, ("", run)))
        return content

    def of(self, card: Card) -> dict[str, Any]:
        content, plan = self._shown(self._contents.of(card)), self._plan
        tint, (label, corner) = self._colors.of(card), content.corner
        title, kinds = content.title, content.kinds
        if not (title or plan.is_prompt) and kinds and not self._contents.having("name"):
            title, kinds = kinds[0], kinds[1:]
        is_bare = not (content.paragraphs or content.art or plan.stats == "rows")
        is_bare = is_bare and len(content.facts) + 2 * len(content.flavor) <= _MOST_BESIDE_AN_EMBLEM
        has_stats = any(value for _, value in content.stats)
        stats = content.stats if has_stats else ()
        if plan.is_prompt:
            layout = "prompt"
        elif plan.is_dense:
            layout = "dense"
        else:
            layout = "panel"
        return {
            "layout": layout,
            "tint": tint,
            "deep": "ink" if needs_dark_text(tint) else tint,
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
            "fact_size": min(plan.size, self._largest_fact),
            "align": "center" if plan.is_centered else "start",
            "footer": content.footer,
            **self._window(content),
        }

    def _window(self, content: CardContent) -> dict[str, Any]:
        """The deck's window for art, unless the card has no words, or too many."""
        art, plan = self._picture(content.art) if content.art else None, self._plan
        if not isinstance(art, Drawing | Bitmap):
            return {"art": "", "art_height": 0, "art_fit": ""}
        words = height_of(content, plan.size, plan.width)
        height = max(min(plan.art_height, plan.height - words), _SMALLEST_ART) if words else 0
        is_icon = not content.art.isascii() and "." not in content.art
        is_icon = is_icon or (isinstance(art, Drawing) and art.is_icon)
        excess = art.width / art.height * height / (plan.width + _PANEL_PADDING) - 1
        if is_icon:
            fit = "icon"
        elif -_MOST_CROPPED_DOWN <= excess <= _MOST_CROPPED_ACROSS:
            fit = "cover"
        else:
            fit = "contain"
        return {"art": content.art, "art_height": round(height), "art_fit": fit}

    def _tell_of_missing_art(self, given: list[CardContent], findings: Findings) -> None:
        """Once for the deck. Art that is only linked to or described is no fault."""
        pairs = zip(self._deck.cards, given, strict=True)
        faults = [(card, c.art, self._picture(c.art)) for card, c in pairs if c.art]
        missing = [
            (card, name, fault) for card, name, fault in faults if isinstance(fault, Problem)
        ]
        if not missing:
            return
        field = str(self._contents.first("art"))
        files = [each for each in missing if _IS_A_FILE.fullmatch(each[1]) and "://" not in each[1]]
        card, name, problem = (files or missing)[0]
        is_lost = bool(files) or ("://" not in name and len(missing) < len(faults))
        findings = findings.about(
            card=card.name if is_lost else None, field=self._deck.header(field)
        )
        cards = "1 card is" if len(missing) == 1 else f"{len(missing)} cards are"
        message = f"{problem.message}; {cards} printed without art"
        if "://" in name:
            message = (
                f"the art is at web addresses, which are not fetched; {cards} printed without it"
            )
            problem = Problem(
                "missing-art", "", "save the pictures beside the file, under the same names"
            )
        elif not files:
            message = f'"{name}" is no picture or icon; {cards} printed without art'
            problem = Problem("missing-art", "", "find an icon's name with: cardgen icons WORD")
        problem = Problem(problem.rule, message, problem.hint, problem.suggestion)
        findings.add(problem, card.span_of(field), "warning" if is_lost else "note")

    def _tell_of_foreign_markup(self, findings: Findings) -> None:
        fields = self._contents.having("name", "text", "flavor", "lead", "fact", "cost")
        for card in self._deck.cards:
            for field in fields:
                if found := foreign_markup(card.exposed[field] or ""):
                    message = f'markup such as "{found}" is another tool\'s, and prints as typed'
                    hint = "stars, <b>, <i>, <br> and emoji work here; icons need a game.yaml"
                    findings.tell("note", "guessed", message, card.span_of(field), hint)
                    return


_NOTHING = CardContent("", (), ("", ""), (), (), (), (), "", "")


def _are_titles_text(cards: list[CardContent]) -> bool:
    has_more = any(card.paragraphs or card.stats or card.corner[1] for card in cards)
    return not has_more and sum(len(card.title) for card in cards) > _LONGEST_TITLE * len(cards)
