"""A static web page of the cards, which works from a file or from any folder of a site."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cardgen.expressions import to_text
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame
from cardgen.model.game import Card, Deck
from cardgen.output.export.grids import no_nets
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.pictures import Form, image_files
from cardgen.output.export.rulebook import pages_of_rules, rules_pdf
from cardgen.output.export.targets.hand import hand_picture
from cardgen.output.export.wording import plain_words, rules_text
from cardgen.text.english import SHORTEST_LABEL

# The longer side of a picture, in pixels.
_PICTURE = 720
_MOST_FILTERS = 5
_MOST_CHOICES = 24
_LONGEST_CHOICE = 30
_NO_FACTS = ("name", "id", "text", "flavor")
_NO_WORDS = ("effect", "icon", "color")


def _facts(printed: Mapping[str, Any], card: Card, job: Job) -> dict[str, str]:
    deck, facts = job.game.decks[card.deck], {}
    for name, value in printed.items():
        if name not in _NO_FACTS and deck.fields[name].type not in _NO_WORDS:
            label = deck.header(name).replace("_", " ").capitalize()
            facts[label] = plain_words(to_text(getattr(value, "label", value)), card, job.game)
    return {label: text for label, text in facts.items() if text}


def _spell_alike(entries: list[dict[str, Any]]) -> None:
    """Creature and CREATURE are one choice of a filter."""
    spellings: dict[tuple[str, str], str] = {}
    for facts in (entry["facts"] for entry in entries):
        for name, text in facts.items():
            if len(text) >= SHORTEST_LABEL:
                facts[name] = spellings.setdefault((name, text.casefold()), text)


def _filters(entries: list[dict[str, Any]]) -> dict[str, list[str]]:
    values: dict[str, dict[str, None]] = {}
    for entry in entries:
        for name, text in entry["facts"].items():
            values.setdefault(name, {})[text] = None
    most = min(_MOST_CHOICES, len(entries) - 1)
    useful = [
        n
        for n, own in values.items()
        if 1 < len(own) <= most and max(map(len, own)) <= _LONGEST_CHOICE
    ]
    return {
        name: sorted(
            values[name],
            key=lambda text: (not text.isdecimal(), text.zfill(9) if text.isdecimal() else text),
        )
        for name in useful[:_MOST_FILTERS]
    }


@target("html", stands_alone=True, takes_rules=True, objection=no_nets)
def write(job: Job) -> Iterator[File]:
    from jinja2 import Environment, StrictUndefined

    entries: list[dict[str, Any]] = []
    decks, drawn = job.decks(), set[str]()

    def sides(deck: Deck, counts: dict[Card, int]) -> Iterator[tuple[str, Frame]]:
        """Pictures are named by what they show, so that a shared back is one file."""
        for card, count in counts.items():
            faces = {
                f"cards/{fingerprint(face).hex()[:16]}.webp": face
                for face in filter(None, job.sides(card))
            }
            printed = job.printed.of(card)
            words = {
                "name": plain_words(printed.get("name", ""), card, job.game),
                "text": rules_text(printed, card, job.game),
                "flavor": plain_words(printed.get("flavor", ""), card, job.game),
                "facts": ({"Deck": deck.title} if decks[1:] else {}) | _facts(printed, card, job),
            }
            entries.append({"count": count, "deck": deck, "sides": list(faces), **words})
            yield from ((name, face) for name, face in faces.items() if name not in drawn)
            drawn.update(faces)

    for deck, counts in decks:
        yield from image_files(
            job, sides(deck, counts), Form("webp", 72 * _PICTURE / max(deck.size))
        )
    if decks:
        yield "hand.webp", hand_picture(job, "webp", 110)
    # The page credits the cards, and the rulebook credits its own icons.
    credit = job.faces.credit
    if pages := pages_of_rules(job):
        yield "rules.pdf", rules_pdf(job, pages)
    _spell_alike(entries)
    source = Path(__file__).with_name("gallery.html").read_text("utf-8")
    page = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(
        source
    )
    facts = {
        "game": job.game,
        "cards": entries,
        "filters": _filters(entries),
        "has_rules": bool(pages),
        "credit": credit,
    }
    yield "index.html", page.render(facts).encode("utf-8", "replace")
