from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from cardgen.base.findings import Finding, Span
from cardgen.checks.peers import SILENCE, whole_decks
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.loading.roles import words_of
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Term

_FEWEST_PIECES = 4
_FEWEST_CARDS = 6
_DICE = 6, 8, 10, 12, 20


class _Piece(NamedTuple):
    name: str
    span: Span
    card: Card | None = None


@rule("shared-mark", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """Two terms or cards share a picture or a face of a die, where all the others have their own.

    Example: Heart and Lung both use the picture of a heart.

    A face is any whole number that otherwise counts from 1 through a set of terms.
    """
    game = subject.game
    for terms in () if game.has_errors else game.terms.values():
        yield from _among_terms(terms, subject)
    for deck, _, cards in whole_decks(game):
        for name, spec in deck.fields.items():
            if spec.type in ("icon", "image") or name == deck.roles.get("art"):
                # Versions of one card share its name, and may well share its picture.
                firsts = {card.name: card for card in reversed(cards) if card.fields[name]}
                marks = {
                    _Piece(card.name, card.span_of(name), card): _picture(card.fields[name], game)
                    for card in cards
                    if firsts.get(card.name) is card
                }
                if pair := _only_pair(marks, _FEWEST_CARDS):
                    yield _finding(pair, name, "picture", f"give it its own; {SILENCE}", subject)


def _picture(name: object, game: Game) -> str:
    alias = game.icons.get(str(name))
    return alias.picture if alias and alias.picture else str(name)


def _among_terms(terms: Mapping[str, Term], subject: Subject) -> Iterator[Finding]:
    game, told = subject.game, set[str]()
    for name in dict.fromkeys(name for term in terms.values() for name in term.exposed):
        values = {term: value for term in terms.values() if (value := term.exposed.get(name))}
        pair, what, hint = None, "picture", "give it its own"
        if name in ("icon", "picture", "art", "image"):
            # Where each has an icon of its own, the fault lies in the list of icons.
            has_aliases = len(set(values.values())) == len(values)
            aliases = game.icons if has_aliases else {}
            marks: dict[_Piece, Hashable] = {
                _Piece(term.label, aliases[own].span if own in aliases else term.span): _picture(
                    own, game
                )
                for term, own in values.items()
            }
            pair = _only_pair(marks, _FEWEST_PIECES)
        elif name != "position" and all(type(value) is int for value in values.values()):
            lacking = set(range(1, len(values) + 1)) - set(values.values())
            marks = {_Piece(term.label, term.span): own for term, own in values.items()}
            # Levels such as 1, 2, 2, 3 leave out the last number by design.
            if len(lacking) == 1 and (len(values) in _DICE or len(values) not in lacking):
                pair = _only_pair(marks, _FEWEST_PIECES)
                what, hint = name, f"no term has the {name} {min(lacking)}"
        if pair and pair[0].name not in told:
            told.add(pair[0].name)
            yield _finding(pair, name, what, hint, subject)


def _only_pair(marks: Mapping[_Piece, Hashable], fewest: int) -> tuple[_Piece, _Piece] | None:
    """The one that is likelier to be wrong comes first."""
    sharing = defaultdict[Hashable, list[_Piece]](list)
    for piece, mark in marks.items():
        sharing[mark].append(piece)
    if len(marks) < fewest or len(sharing) != len(marks) - 1:
        return None
    [(mark, (first, second))] = ((mark, own) for mark, own in sharing.items() if len(own) > 1)

    def suits(piece: _Piece) -> bool:
        if isinstance(mark, int):
            return [*marks].index(piece) + 1 == mark
        return any(word[:4] in str(mark).lower() for word in words_of(piece.name) if len(word) > 2)

    return (first, second) if suits(second) and not suits(first) else (second, first)


def _finding(
    pair: tuple[_Piece, _Piece], field: str, what: str, hint: str, subject: Subject
) -> Finding:
    wrong, other = pair
    who = "it" if wrong.card else f'"{wrong.name}"'
    message = f'{who} has the same {what} as "{other.name}", and all the others have their own'
    related = [("the other", other.span)]
    return subject.about(wrong.card, field, message, hint, span=wrong.span, related=related)
