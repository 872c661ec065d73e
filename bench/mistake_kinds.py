"""Every place in a game where a mistake of each kind could be made.

Some kinds go by the names of fields and effects in the bundled games and the kits.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen import Finding, Game
from cardgen.base.findings import Span
from cardgen.model.game import Card
from cardgen.model.vocabulary import Term

Edit = tuple[str, int, str, str]


class Mistake(NamedTuple):
    """Each edit is a file, a line, and old and new words. It may also be named at other `cards`."""

    edits: list[Edit]
    cards: tuple[str, ...] = ()
    # Or at any line of this file.
    file: str = ""

    def is_named_by(self, finding: Finding) -> bool:
        places = [finding.span, *(span for _, span in finding.related)]
        lines = {(Path(file).name, line) for file, line, _, _ in self.edits}
        return (
            finding.card in self.cards
            or Path(finding.span.file).name == self.file
            or any((Path(own.file).name, own.line) in lines for own in places)
        )


def _line(span: Span) -> str:
    return Path(span.file).read_text("utf-8").split("\n")[span.line - 1]


def _edit(game: Game, span: Span, pattern: str, new: str) -> list[Edit]:
    """At the first match from the span's column on, if there is one."""
    line, file = _line(span), str(Path(span.file).resolve().relative_to(game.path.resolve()))
    match = re.compile(pattern).search(line, span.column - 1)
    if not match:
        return []
    return [(file, span.line, line[: match.end()], line[: match.start()] + match.expand(new))]


def _on(game: Game, card: Card, span: Span, pattern: str, new: str) -> Iterator[Mistake]:
    if edits := _edit(game, span, pattern, new):
        yield Mistake(edits, (card.name,))


def _numbers(game: Game) -> Iterator[tuple[Card, str, int]]:
    for card in game.cards:
        for name, value in card.fields.items():
            if type(value) is int and value and name != "count" and card.is_given(name):
                yield card, name, value


def _costs(game: Game) -> Iterator[tuple[Card, str]]:
    names = "cost", "hours"
    return ((card, name) for card in game.cards for name in names if card.fields.get(name))


def opposite_effect(game: Game) -> Iterator[Mistake]:
    def shape(kind: str) -> list[tuple[str, str]]:
        return [(name, spec.type) for name, spec in game.effects[kind].fields.items()]

    for card in game.cards:
        for effect in card.effects:
            worth = game.effects[effect.kind].worth
            opposites = (k for k, own in game.effects.items() if worth and own.worth == -worth)
            if other := next((k for k in opposites if shape(k) == shape(effect.kind) != []), None):
                yield from _on(game, card, effect.span, rf"\b{effect.kind}:", f"{other}:")


def flipped_sign(game: Game) -> Iterator[Mistake]:
    for card, name, value in _numbers(game):
        yield from _on(game, card, card.span_of(name), r"-?\d+", str(-value))
    for card in game.cards:
        for effect in card.effects:
            for name, value in effect.fields.items():
                if type(value) is int and name in ("by", "amount", "steps"):
                    yield from _on(game, card, effect.span, r"-?\d+", str(-value))
        if re.search(r"\+\d", card.fields["text"] or ""):
            yield from _on(game, card, card.span_of("text"), r"\+(\d)", r"−\1")


def missing_cost(game: Game) -> Iterator[Mistake]:
    for card, name in _costs(game):
        yield from _on(game, card, card.span_of(name), r"\[.*\]|\d+", "")


def huge_number(game: Game) -> Iterator[Mistake]:
    """Its key is struck twice."""
    for card, name, value in _numbers(game):
        yield from _on(game, card, card.span_of(name), r"\d+", f"{abs(value)}{abs(value) % 10}")
    for card in game.cards:
        spans = [own.span for own in card.effects if int in map(type, own.fields.values())]
        if re.search(r"\d", card.fields["text"] or ""):
            spans.append(card.span_of("text"))
        for span in spans:
            yield from _on(game, card, span, r"([1-9])", r"\1\1")


def unaffordable(game: Game) -> Iterator[Mistake]:
    for card, name in _costs(game):
        cost = card.fields[name]
        new = f"[{', '.join((cost * 16)[:16])}]" if type(cost) is tuple else "40"
        yield from _on(game, card, card.span_of(name), r"\[.*\]|\d+", new)


def dead_on_arrival(game: Game) -> Iterator[Mistake]:
    for card, name, _ in _numbers(game):
        if name == "health":
            yield from _on(game, card, card.span_of(name), r"\d+", "0")
        elif name == "danger":
            yield from _on(game, card, card.span_of(name), r"\d+", "5")


def self_harm(game: Game) -> Iterator[Mistake]:
    swaps = (
        (r"to (any target|an enemy|your opponent)", "to yourself"),
        (r"\bGain\b", "Lose"),
        (r"\bgain\b", "lose"),
    )
    for card in (card for card in game.cards if card.fields["text"]):
        for old, new in swaps:
            if re.search(rf"{old}(?! a card)", card.fields["text"]):
                yield from _on(game, card, card.span_of("text"), old, new)


def no_limit(game: Game) -> Iterator[Mistake]:
    """A ban loses what it was limited to."""
    for card in game.cards:
        for effect in (own for own in card.effects if own.kind == "forbid"):
            yield from _on(game, card, effect.span, r"forbid:.*", "forbid")


def fatal_start(game: Game) -> Iterator[Mistake]:
    for card in game.cards:
        if type(card.fields.get("start")) is tuple:
            worst = game.decks[card.deck].fields["start"].choices[-1]
            first = next(card.effects).span
            edits = _edit(game, card.span_of("start"), r"\]", f", {worst}" * 3 + "]")
            more = _edit(game, first, r"\]", f", {worst}" * 2 + "]")
            if edits and more and not next(card.effects).nested:
                yield Mistake(edits + more, (card.name,))


def stray_mark(game: Game) -> Iterator[Mistake]:
    for deck in game.decks.values():
        for name in (name for name, spec in deck.fields.items() if spec.type == "boolean"):
            if sum(card.fields[name] for card in deck.cards) == 1:
                for card in (card for card in deck.cards if not card.is_given(name)):
                    yield from _on(game, card, card.span, "$", rf"\n  {name}: true")


def wrong_label(game: Game) -> Iterator[Mistake]:
    for card in game.cards:
        for name, value in card.fields.items():
            if isinstance(value, Term) and "level" in value.exposed:
                first, *_, last = game.terms[game.decks[card.deck].fields[name].type]
                if value in (first, last):
                    new = last if value == first else first
                    yield from _on(game, card, card.span_of(name), rf"\b{value}\b", new)


def lost_term(game: Game) -> Iterator[Mistake]:
    """A term is taken off all the few cards that have it, though others still refer to it."""
    holders, referrers = dict[Term, list[tuple[Card, str]]](), dict[Term, list[str]]()
    for card in game.cards:
        for name, value in card.fields.items():
            for term in value if type(value) is tuple else ():
                if game.decks[card.deck].fields[name].type + "s" == name:
                    holders.setdefault(term, []).append((card, name))
                else:
                    referrers.setdefault(term, []).append(card.name)
    for term, own in holders.items():
        if term in referrers:
            edits = [_edit(game, c.span_of(name), rf"\b{term}\b,? ?", "")[0] for c, name in own]
            yield Mistake(edits, tuple(referrers[term]))


def shared_picture(game: Game) -> Iterator[Mistake]:
    for deck in game.decks.values():
        for name in (name for name, spec in deck.fields.items() if spec.type == "icon"):
            cards = [card for card in deck.cards if card.fields[name]]
            # Where pictures are shared on purpose, one more is no mistake.
            if len({card.fields[name] for card in cards}) == len(cards) > 1:
                for card, other in zip(cards[1:], cards, strict=False):
                    old = re.escape(card.fields[name])
                    for own in _on(game, card, card.span_of(name), old, other.fields[name]):
                        yield own._replace(cards=(card.name, other.name))
    for terms in game.terms.values():
        for name in "icon", "picture", "face":
            having = [term for term in terms.values() if term.exposed.get(name)]
            for term, last in zip(having[1:], having, strict=False):
                old, new = (f"{name}: {own.exposed[name]}" for own in (term, last))
                if old != new and (edits := _edit(game, term.span, re.escape(old), new)):
                    yield Mistake(edits)


def _box_lines(game: Game) -> Iterator[tuple[str, int, str]]:
    for file in sorted((*game.path.glob("*.md"), *game.path.glob("templates/*.yaml"))):
        for number, line in enumerate(file.read_text("utf-8").split("\n"), 1):
            yield str(file.relative_to(game.path)), number, line


def typed_number(game: Game) -> Iterator[Mistake]:
    """Jinja that prints a parameter or a deck's total gives way to a number that is out of date."""
    totals = {"total": max(deck.total for deck in game.decks.values())}
    code = re.compile(r"""\{\{ ([\w.]+)\.(\w+)(?: \| plural\(['"](\w+)['"]\))? \}\}""")
    for file, number, line in _box_lines(game):
        for match in code.finditer(line):
            deck = game.decks.get(match[1].rpartition(".")[2])
            value = {**game.parameters, **({"total": deck.total} if deck else totals)}.get(match[2])
            if type(value) is int and (match[2] != "total" or deck or match[1] == "main"):
                new = f"{value + max(value // 4, 1)}{f' {match[3]}s' if match[3] else ''}"
                yield Mistake([(file, number, match[0], new)])


def wrong_icon(game: Game) -> Iterator[Mistake]:
    for terms in game.terms.values():
        icons = {
            own.label: own.exposed["icon"] for own in terms.values() if own.exposed.get("icon")
        }
        for (label, icon), other in zip(icons.items(), [*icons.values()][1:], strict=False):
            typed = re.compile(rf"(?i)(\{{|'){re.escape(icon)}(\}}(&nbsp;| )\**|', '){label}")
            for file, number, line in _box_lines(game):
                if match := typed.search(line):
                    yield Mistake([(file, number, match[0], match[0].replace(icon, other, 1))])


def stale_example(game: Game) -> Iterator[Mistake]:
    """A card changes in a number or a list, and the example that tells of that stays."""
    markdown = game.rulebook.markdown if game.rulebook else ""
    examples = " ".join(re.findall(r"(?m)^> (.*)", markdown))
    file = Path(game.rulebook.file).name if game.rulebook else ""
    for card in game.cards:
        match = re.search(rf"\b{re.escape(card.name)}[^.]*\.( It [^.]*\.)?", examples)
        told = match[0] if match else ""
        places = [(card.span_of(name), value) for name, value in card.fields.items()]
        places += ((e.span, value) for e in card.effects for value in e.fields.values())
        for span, value in places if told else ():
            if type(value) is tuple and value and isinstance(value[0], Term):
                terms = next(own for own in game.terms.values() if value[0] in own)
                other = next(own for own in terms if own not in value)
                is_told = value[0] in told.lower()
                edits = _edit(game, span, rf"\b{value[0]}\b", other) if is_told else []
            elif type(value) is int and value != card.count and re.search(r"\d", told):
                edits = _edit(game, span, r"\d+", str(abs(value) + (3 if value % 3 == 0 else 1)))
            else:
                continue
            if edits:
                yield Mistake(edits, file=file)


KINDS = {
    kind.__name__.replace("_", " "): kind
    for kind in (
        *(opposite_effect, flipped_sign, missing_cost, huge_number, unaffordable),
        *(dead_on_arrival, self_harm, no_limit, fatal_start, stray_mark, wrong_label, lost_term),
        *(shared_picture, typed_number, wrong_icon, stale_example),
    )
}
