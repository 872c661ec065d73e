import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardgen.base.findings import Finding
from cardgen.checks.box.mentions import stem_of, stems_in
from cardgen.checks.box.quantities import cards_code
from cardgen.checks.box.texts import is_an_example
from cardgen.checks.proofreading.name_patterns import any_of
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.expressions.filters import listing
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Term
from cardgen.text.card_text import printed
from cardgen.text.english import NUMBER_WORDS
from cardgen.text.jinja import JINJA

_GAP = r"(?:&nbsp;|[\s>*])"
_COUNT = rf"\d{{1,4}}|an?|{'|'.join(NUMBER_WORDS)}"
_RUN = re.compile(
    rf"\b(?P<verb>[^\W\d]+){_GAP}+(?P<run>(?:(?:\d{{1,2}}{_GAP}*)?\{{[\w/-]+\}}(?:{_GAP}|,|\band\b|\bthen\b)*)+)"
)
_SENTENCE_END = re.compile(rf"[.!?](?={_GAP}|$)(?!{_GAP}+It\b)")
_ASKS = frozenset(map(stem_of, ("needs", "costs", "requires", "starts", "with")))
_WILD = frozenset(("wild", "any", "joker"))
_SHORTEST_NAME = 4


class _Fault(NamedTuple):
    """`code` is Jinja that prints what is right."""

    start: int
    end: int
    now: str
    right: str | None = None
    code: str | None = None


class _Bag(NamedTuple):
    """A list of terms on a card, with the stems of the verbs that would tell of it."""

    terms: Counter[Term]
    verbs: frozenset[str]


@rule("stale-example", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """An example in the rulebook quotes a number or a condition that its card no longer has.

    Example: the rulebook says "Cardioversion takes 6 hours", but the card now has `hours: 9`.

    It reads quoted blocks, paragraphs that begin with "Example", and paragraphs that follow a
    picture of the card. It compares the numbers, icons, terms and sums after a card's name with
    that card.
    """
    game = subject.game
    # A token may be named for its term.
    labels = {term.label for terms in game.terms.values() for term in terms.values()}
    named = {
        c.name: c for c in subject.cards if len(c.name) >= _SHORTEST_NAME and c.name not in labels
    }
    if game.has_errors or not (game.rulebook and named):
        return
    names, pictured = re.compile(rf"(?<!\w)({any_of([*named])})(?:e?s)?(?!\w)"), ""
    for passage in (own for own in subject.box if own.kind == "rulebook"):
        text = JINJA.sub(lambda code: "?" * len(code[0]), passage.text)
        text = re.sub(r"\]\([^)\]]*\)", lambda link: " " * len(link[0]), text)
        found = [*names.finditer(text), None]
        for name, following in pairwise(found):
            assert name
            if is_an_example(passage) or name[1] in pictured:
                end = following.start() if following else len(text)
                stop = _SENTENCE_END.search(text, name.end(), end)
                card, clause = named[name[1]], (name.end(), stop.start() if stop else end)
                for fault in _faults(text, clause, card, game):
                    words = " ".join(
                        re.sub("&nbsp;|[>*]", " ", text[fault.start : fault.end]).split()
                    )
                    message = f'the example says "{words}", but {card.name} {fault.now}'
                    hint = (
                        f"write {fault.code}, which stays true"
                        if fault.code
                        else "mend the example"
                    )
                    yield subject.within(passage, fault[:2], message, fault.right, hint)
                    break
        pictured = " ".join(re.findall(r"card:([^)>]*)", passage.text))


def _faults(text: str, clause: tuple[int, int], card: Card, game: Game) -> Iterator[_Fault]:
    bags = list(_bags_of(card))
    if not any(term in _WILD for bag in bags for term in bag.terms):
        yield from _of_icons(text, clause, bags, game)
        yield from _of_labels(text, clause, bags, game)
    yield from _of_fields(text, clause, card, game)
    yield from _of_sums(text, clause, card)


def _bags_of(card: Card) -> Iterator[_Bag]:
    def terms(value: object) -> Counter[Term]:
        return (
            Counter(own for own in value if isinstance(own, Term))
            if type(value) is tuple
            else Counter()
        )

    for name, value in card.fields.items():
        if own := terms(value):
            yield _Bag(own, _ASKS | {*stems_in(name)})
    for effect in card.effects:
        for own in filter(None, map(terms, effect.fields.values())):
            yield _Bag(
                own, frozenset([*stems_in(effect.kind), *stems_in(printed(effect.text))[:1]])
            )


def _has(bags: list[_Bag], icons: bool) -> str:
    def words(bag: Counter[Term]) -> str:
        if icons:
            return " ".join(
                f"{{{term.exposed['icon']}}}" for term in bag.elements() if term.exposed.get("icon")
            )
        return listing(f"{count} {term.label}" for term, count in bag.items())

    return "now has " + (listing(filter(None, (words(bag.terms) for bag in bags)), "or") or "none")


def _of_icons(text: str, clause: tuple[int, int], bags: list[_Bag], game: Game) -> Iterator[_Fault]:
    terms = {own.exposed.get("icon"): own for each in game.terms.values() for own in each.values()}
    for match in _RUN.finditer(text, *clause):
        said = Counter[Term | None]()
        icons = [*re.finditer(rf"(\d*){_GAP}*\{{([\w/-]+)\}}", match["run"])]
        for icon in icons:
            said[terms.get(icon[2])] += int(icon[1] or 1)
        told = [bag for bag in bags if stem_of(match["verb"]) in bag.verbs]
        if None in said or not (told or (bags and icons[0][1])):
            continue
        whole = sum((bag.terms for bag in told), Counter[Term]())
        if told:
            is_true = said == whole or any(said == bag.terms for bag in told)
        else:
            is_true = any(all(bag.terms[t] == n for t, n in said.items() if t) for bag in bags)
        if not is_true:
            start = match.start("run")
            yield _Fault(start, start + icons[-1].end(), _has(told or bags, True))


def _of_labels(
    text: str, clause: tuple[int, int], bags: list[_Bag], game: Game
) -> Iterator[_Fault]:
    terms = {own.label: own for each in game.terms.values() for own in each.values()}
    pattern = re.compile(rf"\b([^\W\d]+){_GAP}+(({_COUNT}){_GAP}+({any_of([*terms])}))(?!\w)")
    for match in pattern.finditer(text, *clause) if bags else ():
        told = [bag for bag in bags if stem_of(match[1]) in bag.verbs]
        if told and not any(bag.terms[terms[match[4]]] == _count(match[3]) for bag in told):
            yield _Fault(*match.span(2), _has(told, False))


def _count(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS.get(word, 1)


def _of_fields(text: str, clause: tuple[int, int], card: Card, game: Game) -> Iterator[_Fault]:
    for name, value in card.fields.items():
        if type(value) is not int or name == "count" or not name.isalpha():
            continue
        word = rf"{stem_of(name)}e?s?"
        pattern = re.compile(
            rf"(?i)(?<![+−-])\b(\d{{1,6}}){_GAP}+{word}\b|\b{word}{_GAP}+(?:of )?(\d{{1,6}})\b"
        )
        said = [*pattern.finditer(text, *clause)]
        # Several cards may be counted together, and a card's text may give more of the same.
        others = {int(own) for own in re.findall(r"\d{1,6}", str(card.fields["text"] or ""))}
        is_several = text[clause[0] - 1] != card.name[-1]
        if said and not is_several and not {int(m[1] or m[2]) for m in said} & {value, *others}:
            own = f'selectattr("name", "eq", {json.dumps(card.name, ensure_ascii=False)})'
            code = f"{{{{ ({cards_code(card.deck)} | {own} | first).{name} }}}}"
            now = f"now has {game.decks[card.deck].header(name)} {value}"
            yield _Fault(*said[0].span(1 if said[0][1] else 2), now, str(value), code)


def _of_sums(text: str, clause: tuple[int, int], card: Card) -> Iterator[_Fault]:
    numbers = {abs(v) for effect in card.effects for v in effect.fields.values() if type(v) is int}
    if len(numbers) != 1 or not (number := numbers.pop()):
        return
    now = f"now says “{' '.join(printed(effect.text) for effect in card.effects)}”"
    units = (stem_of(name) for effect in card.effects for name in effect.fields)
    counted = re.compile(rf"\b({_COUNT}){_GAP}+(?:{any_of(units)})e?s?\b").search(text, *clause)
    if counted and _count(counted[1]) != number:
        yield _Fault(*counted.span(), now)
    elif added := re.compile(r"\d{1,6}(?: [+−-] \d{1,6})+(?= =)").search(text, *clause):
        if number not in map(int, re.findall(r"\d+", added[0])):
            yield _Fault(*added.span(), now)
    elif moved := re.compile(r"(?:down|up) to (\d{1,6})").search(text, *clause):
        earlier = re.findall(r"\d{1,6}", text[max(moved.start() - 300, 0) : moved.start()])
        if earlier and number not in (abs(int(earlier[-1]) - int(moved[1])), int(earlier[-1])):
            yield _Fault(*moved.span(), now)
