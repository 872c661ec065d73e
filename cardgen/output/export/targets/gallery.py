"""A static web page of the cards, which works from a file or from any folder of a site."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.expressions import to_text
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame
from cardgen.model.game import Card
from cardgen.output.export.grids import no_nets
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.pictures import Form, image_files
from cardgen.output.export.rulebook import pages_of_rules, rules_pdf
from cardgen.output.export.targets.hand import hand_picture
from cardgen.output.export.wording import card_text, plain_words
from cardgen.text.english import SHORTEST_LABEL

# The longer side of a picture, in pixels.
_PICTURE = 720
_HAND_DPI = 110
_FACES_REMEMBERED = 16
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


def _entry(card: Card, job: Job, names_its_deck: bool) -> dict[str, Any]:
    deck, printed = job.game.decks[card.deck], job.printed.of(card)
    return {
        "deck": deck,
        "count": job.counts[card],
        "name": plain_words(printed.get("name", ""), card, job.game),
        "text": card_text(printed, card, job.game),
        "flavor": plain_words(printed.get("flavor", ""), card, job.game),
        "facts": ({"Deck": deck.title} if names_its_deck else {}) | _facts(printed, card, job),
    }


@target("html", stands_alone=True, takes_rules=True, objection=no_nets)
def write(job: Job) -> Iterator[File]:
    from jinja2 import Environment, StrictUndefined

    from cardgen.output.export.web_pictures import suffix_of

    entries: list[dict[str, Any]] = []
    decks, drawn, files = job.decks(), set[str](), dict[str, str]()

    @lru_cache(maxsize=_FACES_REMEMBERED)
    def stem_of(face: Frame) -> str:
        """Pictures are named by what they show, so that a shared back is one file."""
        return f"cards/{fingerprint(face).hex()[:16]}"

    def sides(cards: Iterable[Card]) -> Iterator[tuple[str, Frame]]:
        for card in cards:
            faces = {stem_of(face): face for face in filter(None, job.sides(card))}
            entries.append(_entry(card, job, len(decks) > 1) | {"sides": list(faces)})
            yield from ((stem, face) for stem, face in faces.items() if stem not in drawn)
            drawn.update(faces)

    for deck, counts in decks:
        form = Form("web", 72 * _PICTURE / max(deck.size))
        for stem, picture in image_files(job, sides(counts), form):
            files[stem] = f"{stem}.{suffix_of(picture)}"
            yield files[stem], picture
    for entry in entries:
        entry["sides"] = [files[stem] for stem in entry["sides"]]
    if decks:
        yield "hand.webp", hand_picture(job, "web", _HAND_DPI)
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
