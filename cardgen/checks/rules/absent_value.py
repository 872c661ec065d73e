from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.base.findings import Finding, Span
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.expressions.filters import listing
from cardgen.loading.roles import words_of
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect, Term
from cardgen.source.records import Field
from cardgen.text.english import singular_of

_REFUSING = frozenset(("not", "no", "never", "except", "unless", "without"))


@rule("absent-value", "meaning")
def absent_values(subject: Subject) -> Iterator[Finding]:
    """A card refers to a term that no card has.

    Example: a card has `not_with: [fever]`, but no card has `findings: [fever]`.

    A card *has* a term if the term is in a field that is named after its set, such as `findings`
    for the set `finding`, or `type` for `card_type`. Any other field or effect only refers to it.
    """
    game = subject.game
    # An expansion may leave out what its base refers to.
    if game.has_errors or game.folder.bases:
        return
    had = {(spec.type, term) for card in subject.cards for spec, term in _had_by(card, game)}
    holders = {
        spec.type: spec.header or name
        for deck in game.decks.values()
        for name, spec in deck.fields.items()
        if _is_named_for_its_set(spec)
    }
    absent = defaultdict[tuple[str, Term], list[tuple[Card, str, Span]]](list)
    for card in subject.cards:
        for spec, term, span in _references(card, game):
            if spec.type in holders and (spec.type, term) not in had:
                absent[spec.type, term].append((card, spec.name, span))
    for (name, term), ((card, field, span), *more) in absent.items():
        message = f'its {field} names "{term.label}", which no card has under {holders[name]}'
        related = [(f"so does {other.name}", place) for other, _, place in more]
        hint = "give it to the card that should have it, or take it out here"
        own = field if field in card.fields else None
        yield subject.about(card, own, message, hint, span=span, related=related)


@rule("ruled-out", "meaning")
def ruled_out(subject: Subject) -> Iterator[Finding]:
    """A card's effect names another card, but the two can never be used together.

    Example: Insulin Drip cures Ketoacidosis. But it has `not_with: [low_volume]`, and Ketoacidosis
    has `low_volume`.

    A field rules cards out if its name has a word such as "not" or "unless".
    """
    game, named = subject.game, {card.name: card for card in subject.cards}
    for card in () if game.has_errors else subject.cards:
        for effect in card.effects:
            others = [named[name] for name in _names_in(effect, game) if name in named]
            clashes = [_clash(other, card, game) or _clash(card, other, game) for other in others]
            if clashes and all(clashes):
                refuser, field, term = next(filter(None, clashes))
                names = listing([f'"{other.name}"' for other in others], "or")
                holder = card if refuser is not card else others[0]
                message = (
                    f"its effect names {names}, but {refuser.name} has {term.label} under {field}, "
                    f"and {holder.name} has that"
                )
                related = [("it is ruled out here", refuser.span_of(field))]
                hint = f"take {term.label} off one of the two, or name another card"
                yield subject.about(card, None, message, hint, span=effect.span, related=related)


def _is_named_for_its_set(spec: Field) -> bool:
    return [singular_of(word) for word in words_of(spec.name)][-1:] == words_of(spec.type)[-1:]


def _terms_in(
    values: Mapping[str, Any], specs: Mapping[str, Field]
) -> Iterator[tuple[Field, Term]]:
    for name, spec in specs.items():
        for value in values[name] if spec.many and values[name] else (values[name],):
            if isinstance(value, Term):
                yield spec, value


def _had_by(card: Card, game: Game) -> Iterator[tuple[Field, Term]]:
    own = _terms_in(card.fields, game.decks[card.deck].fields) if card.count else ()
    return ((spec, term) for spec, term in own if _is_named_for_its_set(spec))


def _references(card: Card, game: Game) -> Iterator[tuple[Field, Term, Span]]:
    for spec, term in _terms_in(card.fields, game.decks[card.deck].fields):
        yield spec, term, card.span_of(spec.name)
    for effect in card.effects:
        for spec, term in _terms_in(effect.fields, game.effects[effect.kind].fields):
            yield spec, term, effect.span_of(spec.name)


def _names_in(effect: Effect, game: Game) -> Iterator[str]:
    for name, spec in game.effects[effect.kind].fields.items():
        if spec.type == "card" and effect.fields[name]:
            yield from effect.fields[name] if spec.many else (effect.fields[name],)


def _clash(refuser: Card, holder: Card, game: Game) -> tuple[Card, str, Term] | None:
    had = {(spec.type, term) for spec, term in _had_by(holder, game)}
    for spec, term in _terms_in(refuser.fields, game.decks[refuser.deck].fields):
        if (spec.type, term) in had and _REFUSING.intersection(words_of(spec.name)):
            return refuser, spec.name, term
    return None
