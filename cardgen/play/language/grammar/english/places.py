"""Where cards lie, and where they go."""

from dataclasses import replace
from functools import partial

from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, rule
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.locating import everyone, zones_named
from cardgen.play.language.grammar.meanings import PLAYERS, Description, Place, Want
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick

A_PLAYER = Want(Description("player", PLAYERS))


def _zone(draft: Draft, *, names: tuple[str, ...]) -> Place:
    return zones_named(draft, names)


@from_the_lexicon
def _zones(language: Language) -> None:
    names, entries = language.scope.names, language.lexicon.places
    zones = {name: {name.replace("_", " ")} for _, name in names.zones}
    for name, entry in entries.items():
        if name in names.of_a("game") or name in names.of_a("player"):
            zones.setdefault(name, set()).update(entry.wordings)
    # What the lexicon says of a word comes before a zone's own name.
    taken = {word for name in zones if name in entries for word in entries[name].wordings}
    for name, words in zones.items():
        for word in sorted(words if name in entries else words - taken):
            language.add("zone", f"{word} [pile|zone|area]", partial(_zone, names=(name,)))
    if "play" not in taken and names.zones_in_play:
        language.add("zone", "play", partial(_zone, names=tuple(sorted(names.zones_in_play))))
    language.add("usual place", "your cards", _all_your_cards)


def _all_your_cards(draft: Draft) -> Place:
    return Place(("cards",), "cards", draft.you)


includes("destination or place", "end", "place", "usual place")


@rule("one place", "[{owner: possessor}] [side of] {zone}")
def _place(draft: Draft, zone: Phrase[Place], owner: Phrase[Description] | None = None) -> Place:
    whose = pick(draft, owner(draft), A_PLAYER) if owner else None
    return replace(zone(draft), whose=whose, is_each=bool(whose and whose.is_plural))


@rule("one place", "(a|any|each|all|either) {zone}")
def _anyones(draft: Draft, said: Phrase[Place], zone: Phrase[Place]) -> Place:
    return replace(
        zone(draft), whose=everyone(draft), is_each=said.first.typed.casefold() in ("each", "every")
    )


includes("place", "one place")


@rule("place", "{first: one place} (or|and|and / or) {other: one place}")
def _two_places(draft: Draft, first: Phrase[Place], other: Phrase[Place]) -> Place:
    one, two = first(draft), other(draft)
    if two.whose and (one.whose is None or one.whose.items != two.whose.items):
        raise Unreadable
    return Place((*one.names, *two.names), f"{one.noun} or {two.noun}", one.whose)


@rule("end", "(top|bottom) of {place: one place}")
def _end(draft: Draft, said: Phrase[Place], place: Phrase[Place]) -> Place:
    return replace(place(draft), end=said.first.stem)


@rule("destination", "(to|into|in|on|onto) ({place: one place}|{place: end})")
def _destination(draft: Draft, place: Phrase[Place]) -> Place:
    return place(draft)


@rule("destination", "(under|beneath) {place: one place}")
def _beneath(draft: Draft, place: Phrase[Place]) -> Place:
    return replace(place(draft), end="bottom")


@rule("destination", "anywhere (in|into) {place: one place}")
def _anywhere(draft: Draft, place: Phrase[Place]) -> Place:
    return replace(place(draft), end="anywhere")
