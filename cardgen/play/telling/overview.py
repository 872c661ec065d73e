"""An observation in words."""

from collections.abc import Iterator, Sequence

from cardgen.expressions.filters import plural
from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.observations import Observation, Zone, ZoneView
from cardgen.play.plain.values import CardRef, cards_among
from cardgen.play.telling.wording import Wording, capitalized, counted, seat_words


def table_lines(seen: Observation, cards: Sequence[CardFacts]) -> Iterator[str]:
    wording = Wording(cards, seen.zones)
    for owner in (None, *range(len(seen.players))):
        # One that is off goes without saying, as in the studio.
        counters = seen.counters_of(owner).items()
        each = [wording.fact(name, value) for name, value in counters if value is not False]
        facts = ("; " if any(", " in fact for fact in each) else ", ").join(each)
        zones = _zone_lines(seen, owner, wording)
        if facts or zones:
            yield f"{_title(seen, owner)}: {facts}" if facts else _title(seen, owner)
            yield from zones
    yield from seen.text.splitlines()


def cards_in_question(seen: Observation) -> list[int]:
    """Those in play, on sale, in hand or named by a counter, whose words a player needs."""
    cards = []
    for zone, view in zip(seen.zones, seen.views, strict=True):
        is_at_hand = zone.owner == seen.seat and not zone.is_stack
        if zone.in_play or zone.has_piles or zone.seen_by != "everyone" or is_at_hand:
            cards += view.known
    return cards + cards_among(tuple(seen.counters.values()))


def _zone_lines(seen: Observation, owner: int | None, wording: Wording) -> list[str]:
    """Face-down stacks share the last line."""
    lines = []
    stacks = []
    for zone, view in zip(seen.zones, seen.views, strict=True):
        if zone.owner != owner or not view.cards:
            continue
        if zone.is_stack and zone.seen_by == "nobody":
            stacks.append(f"{len(view.cards)} in the {zone.title}")
        else:
            lines.append(f"  {zone.title}: {_contents(zone, view, wording)}")
    return [*lines, f"  face down: {', '.join(stacks)}"] if stacks else lines


def _title(seen: Observation, owner: int | None) -> str:
    if owner is None:
        return f"Round {seen.round}" if seen.round else "The table"
    note = " (you)" if owner == seen.seat else " (out)" if seen.players[owner].is_out else ""
    return capitalized(seat_words(owner)) + note


def _contents(zone: Zone, view: ZoneView, wording: Wording) -> str:
    if view.copies:
        piles = zip(view.cards, view.copies, strict=True)
        return wording.names([card for card, copies in piles for _ in range(copies)])
    if zone.seen_by == "nobody" and len(view.known) == len(view.cards) > 1 and zone.owner is None:
        return plural(len(view.cards), "card")
    if zone.is_stack and len(view.known) == len(view.cards) > 1:
        return f"{plural(len(view.cards), 'card')}; {wording.name(view.cards[-1])} is on top"
    marked = {ref.position: ref for ref in view.marked}
    names = [
        wording.card(marked.get(at) or CardRef(card), zone.owner)
        for at, card in enumerate(view.cards)
        if card is not None or at in marked
    ]
    if len(names) < len(view.cards):
        return plural(len(view.cards), "card") + (f", among them {counted(names)}" if names else "")
    has_a_top = len(set(names)) > 1 and zone.owner is None and not zone.in_play
    return counted(names) + (f"; {names[-1]} is on top" if has_a_top else "")
