"""Why a card goes wrong in play, in the game's own words."""

from cardgen.checks.peers import amount_in
from cardgen.checks.trials.evidence import Example
from cardgen.expressions import to_text
from cardgen.expressions.filters import listing
from cardgen.model.game import PLAYS_AS, Card, Game
from cardgen.model.vocabulary import Effects
from cardgen.play.match import Episode
from cardgen.play.plain.events import Said
from cardgen.text.card_text import printed

_LONGEST = 160


def doings_of(card: Card, game: Game) -> str:
    """Its numbers, its lists of terms and its rules."""
    deck, facts, rules = game.decks[card.deck], [], []
    for name, value in card.fields.items():
        if isinstance(value, Effects):
            rules.append(str(value))
        elif type(value) is tuple and value and deck.fields[name].type in game.terms:
            counts = (f"{value.count(own)} {own.label}" for own in dict.fromkeys(value))
            words = listing(
                counts if len(set(value)) < len(value) else (own.label for own in value)
            )
            facts.append(f"{deck.header(name)} {words}")
        elif type(value) is not tuple and name not in ("name", "id", "count"):
            amount = amount_in(value)
            facts += [] if amount is None else [f"{deck.header(name)} {amount:g}"]
    text = to_text(card.fields[PLAYS_AS] or card.fields["text"] or " ".join(rules))
    text = " ".join(printed(text).split())
    text = f"{text[:_LONGEST]}…" if len(text) > _LONGEST else text
    parts = [f"has {'; '.join(facts)}"] * bool(facts) + [f"says “{text}”"] * bool(text)
    return f"It {', and '.join(parts)}" if parts else ""


def last_words(example: Example) -> str:
    """What the rules last said in that game, in brackets."""
    state = Episode(example.match, example.number, viewers=[None]).play()
    said = [
        own.text.strip() for own in state.take_events(None) if isinstance(own, Said) and own.depth
    ]
    return f" (“{said[-1]}”)" if said else ""
