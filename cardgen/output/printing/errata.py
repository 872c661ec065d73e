"""An addendum for two versions of a game, with the cards to reprint."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from cardgen.base.findings import Findings, Span
from cardgen.base.ledger import publish
from cardgen.expressions import to_text
from cardgen.layout.rulebook.block import Block
from cardgen.layout.rulebook.pages import paginated
from cardgen.layout.text.markup import Fragment, Marked, parse_markup
from cardgen.model.changes import Change, differing_words
from cardgen.model.game import Card, Game
from cardgen.model.results import Errata
from cardgen.model.selection import Selection
from cardgen.model.sizes import Size
from cardgen.output.printing.decks import deck_parts
from cardgen.output.printing.parts import Imposer, PrintOptions
from cardgen.output.printing.printed_changes import PrintedChanges
from cardgen.output.printing.rules import paged_part
from cardgen.output.printing.run_kinds import kind_of_run, sheet_options
from cardgen.output.printing.versions import Versions
from cardgen.output.printing.volume import Volume
from cardgen.output.sheets.page import Flip
from cardgen.text.card_text import printed
from cardgen.text.markup import MARKUPS

_MOST_PICTURED = 150
_PICTURE_DPI = 150
_LONGEST_VALUE = 240
_WHOLE_CARD = {
    "added": "This card is new.",
    "removed": "Take this card out.",
    "redrawn": "Its design has changed.",
}


def write_errata(
    old: Game,
    new: Game,
    folder: Path,
    paper: Size,
    flip: Flip,
    options: PrintOptions,
    with_pictures: bool = False,
) -> Errata:
    findings = Findings()
    versions = Versions(old, new, findings, options.ink)
    told = PrintedChanges(old, new, versions, findings)
    after = versions.after
    imposer = Imposer(after, paper, flip, lambda: None, options)
    pages = paginated(after, "errata", list(_blocks(told, versions)), paper)
    # The pages show the old cards too.
    after.makers |= versions.before.makers
    parts = [paged_part("errata", "Errata", pages, imposer)]
    parts += deck_parts(list(told.reprints.items()), imposer)
    findings.raise_errors()
    path = folder / f"{new.id}-errata.pdf"
    files = {path.name: Volume(parts, imposer).pdf(f"{new.title}: errata")}
    pictures = {}
    if with_pictures:
        for card, name, data in _pictures(told, versions):
            files[name], pictures[card] = data, folder / name
        if pictures and after.credit:
            files["errata/CREDITS.txt"] = f"{after.credit}.\n".encode()
    given = sheet_options(paper, flip, options) | ({"pictures": True} if with_pictures else {})
    # A version may be a passing copy of a revision, so where it lies tells nothing.
    kind = kind_of_run("errata", new, Selection(), folder, given)._replace(game="")
    findings.extend(publish(folder, kind, files.items()))
    changes = (*told.changes, *told.rules)
    return Errata(
        changes,
        told.reprints,
        path,
        tuple(findings),
        pictures,
        new.title,
        told.values,
        after.credit,
    )


def _pictures(told: PrintedChanges, versions: Versions) -> Iterator[tuple[Card, str, bytes]]:
    """Each is numbered as its change is in the addendum."""
    from cardgen.output.pdf.pixels import rasterize, signed_png

    pairs = [cards for cards, _ in groupby(told.changes, lambda change: change.cards)]
    drawn = []
    for number, (was, card) in enumerate(pairs[:_MOST_PICTURED], 1):
        for own, face, label in zip(
            (was, card), versions.pictures(was, card), ("was", "is"), strict=True
        ):
            if own and face:
                words = re.sub(r"\W+", "-", _name(own, told).lower()).strip("-")[:40]
                drawn.append(
                    (own, f"errata/{number:03}-{words}-{label}.png", versions.after.inked(face))
                )
    if drawn:
        images = rasterize([face for _, _, face in drawn], _PICTURE_DPI)
        for (own, name, _), image in zip(drawn, images, strict=True):
            yield own, name, signed_png(image)


def _name(card: Card, told: PrintedChanges) -> str:
    return printed(told.values[card].get("name", "")) or "a card"


def _words(text: str) -> Marked:
    return Marked.of([Fragment(" ".join(text.split()))])


def _blocks(told: PrintedChanges, versions: Versions) -> Iterator[Block]:
    changes, copies = told.changes, sum(told.reprints.values())
    before, after = versions.before, versions.after
    span = Span(after.game.source.span.file)
    yield Block("heading1", span, {"content": _words(f"{after.game.title}: errata")}, is_wide=True)
    intro = (
        f"The cards to reprint follow these pages: {copies} in all."
        if copies
        else "No card needs reprinting."
    )
    yield Block(
        "paragraph",
        span,
        {"content": _words(intro if changes or told.rules else "Nothing has changed.")},
    )
    groups = [list(own) for _, own in groupby(changes, lambda change: change.cards)]
    for number, own in enumerate(groups, 1):
        was, card = own[0].cards
        game, shown = (before.game, was) if was else (after.game, card)
        title = f"{game.decks[shown.deck].title}: {_name(shown, told)}" if shown else "Parameters"
        faces = versions.pictures(was, card) if number <= _MOST_PICTURED else (None, None)
        lines = tuple(map(_sentence, own[:12]))
        yield Block(
            "change",
            span,
            {
                "heading": _words(f"{number}. {title}"),
                "lines": lines,
                "before": faces[0],
                "after": faces[1],
            },
        )
    for heading, of_rules in groupby(told.rules, lambda change: change.field):
        yield Block("heading3", span, {"content": _words(f"Rulebook: {heading}"), "level": 3})
        for fragments in (line for change in of_rules for line in _was_and_now(change)):
            yield Block("paragraph", span, {}, "content").with_parts(tuple(fragments))


def _was_and_now(change: Change) -> Iterator[list[Fragment]]:
    """The words that differ are bold."""
    was, now = differing_words(change.old or "", change.new or "")
    for label, side in (("Was" if now else "Removed", was), ("Now" if was else "New", now)):
        words = [
            own._replace(bold=differs and bool(was and now))
            for text, differs in side
            for word in re.findall(r"\S+\s*|\s+", text)
            for own in (
                parse_markup(word) if re.fullmatch(r"\{\S+\}\W*", word) else [Fragment(word)]
            )
        ]
        yield from [[Fragment(f"{label}: ", italic=True), *words]] * bool(words)


def _sentence(change: Change) -> Marked:
    """The words that differ are bold."""
    if change.field is None:
        return _words(_WHOLE_CARD[change.kind])
    typed = [to_text(getattr(value, "label", value)) for value in (change.old, change.new)]
    plain = [printed(value, MARKUPS["rich"]) for value in typed]
    # A change to the markup alone shows only as it was typed.
    values = typed if plain[0].split() == plain[1].split() else plain
    old, new = (" ".join(value.split())[:_LONGEST_VALUE] for value in values)
    what = f"Its {change.field}" if change.card else change.field
    if not (old and new):
        return _words(f"{what} should be “{new}”." if new else f"{what}, “{old}”, is gone.")
    was, now = (
        [Fragment(text, differs) for text, differs in side] for side in differing_words(old, new)
    )
    return Marked.of(
        [Fragment(f"{what} should be “"), *now, Fragment("”, not “"), *was, Fragment("”.")]
    )
