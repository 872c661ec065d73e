"""Renaming a field, in every deck that has it, since decks share their templates and rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.base.findings import Findings, UsageError
from cardgen.editing.card_edits import CardEdits
from cardgen.editing.renaming.aliases import with_aliases
from cardgen.editing.renaming.code import Token, tokens_in
from cardgen.editing.renaming.mentions import Name, new_name, require_its_own
from cardgen.editing.renaming.passages import Column, Kind, Passage, Place, YamlScalar
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.settings import added_setting
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.words import callouts_in
from cardgen.expressions import expression_for
from cardgen.loading.card_files import YAML_SUFFIXES
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.roles import plain_name
from cardgen.loading.translation import language_of
from cardgen.model.card_values import as_a_name
from cardgen.model.game import Card, Deck
from cardgen.source.nodes import as_mapping, items_of

_CARDS = ("card", "cards", "copies", "all")
_NOT_CARDS = (
    *("game", "loop", "design", "panel", "paper", "stamp", "play", "parameters", "roles"),
    *("terms", "decks", "tables", "me", "player", "players", "rival", "rivals"),
)
# What terms, effects, decks and the rows of tables have, whatever the game.
_ATTRIBUTES = "label icon color about plural position kind icons title total cards width height"
_ATTRIBUTES += " shape result low high roll rows owner score team top first value image side"
_BY_ATTRIBUTE = ("selectattr", "rejectattr", "groupby")
_WORDS_OF_JINJA = "and or not in is if else for it loop none true false all cards copies me"


def field_renamed(sources: Sources, field: str, typed: str) -> Plan:
    decks = [deck for deck in sources.game.decks.values() if field in deck.fields]
    if field in CARD_FIELDS or not decks:
        raise UsageError("only a field that the game declares can be renamed")
    header = new_name(field, typed, "field").new
    name = Name(field, as_a_name(header))
    _require_free(name, header, decks)
    for deck in decks:
        require_its_own(sources, Kind.FIELD, field, ("decks", deck.id, "fields", field))
    places = [place for deck in decks for place in _columns(sources, deck, name, header)]
    keeps_headers = {place.passage.path[1] for place in places if place.passage.path[0] == "decks"}
    uses = FieldUses(sources, field).places(name.new, header, keeps_headers)
    places += with_aliases(sources, name, list(uses))
    titles = ", ".join(deck.title for deck in decks)
    notes = [f"It is renamed in each deck that has it: {titles}."] if decks[1:] else []
    notes.append("Words that players read stay as they are. Find and replace changes those.")
    return Plan(sources, f"Rename the field {field} to {name.new}", places, notes, name)


def _require_free(name: Name, typed: str, decks: list[Deck]) -> None:
    if not name.new.isidentifier():
        raise UsageError("a field's name starts with a letter")
    if expression_for(name.new) != name.new or name.new in _WORDS_OF_JINJA.split():
        raise UsageError(f'"{typed}" has a meaning of its own in templates; choose another name')
    for deck in decks:
        others = [
            own for each in deck.fields if each != name.old for own in (each, deck.header(each))
        ]
        if plain_name(name.new) in map(plain_name, others):
            raise UsageError(f'{deck.title} already has a field "{typed}"')


def _columns(sources: Sources, deck: Deck, name: Name, typed: str) -> list[Place]:
    """Each card file's header. If one cannot be changed, the deck is told to `use` it."""
    old, options = deck.header(name.old), as_mapping(deck.source, Findings())
    is_used = name.old in as_mapping(options.given("use"), Findings()).values
    named = as_mapping(options.given("read"), Findings()).given("columns")
    is_named = old in (getattr(item, "text", "") for item in items_of(named))
    if is_named or (is_used and plain_name(old) != plain_name(name.old)):
        return []
    cards = {CardEdits(sources.game, deck, card).file.resolve(): card for card in deck.cards}
    cards.pop(sources.game_file, None)
    with suppress(UsageError):
        found = [_headers_in(file, card, name, typed, sources) for file, card in cards.items()]
        places = [place for own in found for place in own]
        # A sheet with no header has the field's values, and nothing to rename.
        if places or not (cards and any(card.is_given(name.old) for card in deck.cards)):
            return places
    # If it is under `use` already, that key is renamed with the others.
    return [added_setting(sources, ("decks", deck.id, "use", name.new), old)]


def _headers_in(
    file: Path, card: Card, name: Name, typed: str, sources: Sources
) -> Iterator[Place]:
    """Raises UsageError if the file, which has this card, cannot be written."""
    deck = sources.game.decks[card.deck]
    old, is_yaml = deck.header(name.old), file.suffix.lower() in YAML_SUFFIXES
    # In YAML that was written for the game, keys are the fields' own names.
    new = name.new if is_yaml and old == name.old else typed
    headers = {old: new} | {h: new + h[len(old) :] for h in _translations_of(deck, old)}
    if is_yaml:
        keys = sources.cards.keys_in(file, deck)
        yield from (key.whole(headers[key.text]) for key in keys if key.text in headers)
        return
    edits, data = CardEdits(sources.game, deck, card), sources.files[file]
    for was, now in headers.items():
        column = Column(card, name.old if was == old else was)
        if edits.renamed_column(data, column.field, now) != data:
            yield Passage(
                Kind.HEADER, was, file, 0, ("cards", deck.id, ""), "Column", column
            ).whole(now)


def _translations_of(deck: Deck, header: str) -> list[str]:
    """Headers such as "note@fr"."""
    entries = (getattr(card.source, "original", card.source) for card in deck.cards)
    keys = dict.fromkeys(
        key for entry in entries for key in as_mapping(entry, Findings()).key_spans
    )
    return [key for key in keys if (language_of(key) or ("",))[0].lower() == header.lower()]


class FieldUses:
    """All that names a field, but for the headers of card files."""

    def __init__(self, sources: Sources, field: str) -> None:
        self._sources, self._game, self._field = sources, sources.game, field
        self._names = {field, as_a_name(field)}

    def places(self, new: str, header: str, keeps_headers: set[str]) -> Iterator[Place]:
        """The decks in `keeps_headers` go on reading their old column."""
        for passage in self._sources.naming(*self._names):
            text, kind = passage.text, passage.kind
            tagged = language_of(text) if kind is Kind.FIELD else None
            if kind is Kind.VARIABLE and self._is_for_a_fixed_component(passage):
                continue
            if (
                kind in (Kind.FIELD, Kind.VARIABLE)
                and (tagged[0] if tagged else text) in self._names
            ):
                yield passage.place(0, len(tagged[0] if tagged else text), new)
            elif kind is Kind.HEADER and plain_name(text) == plain_name(self._field):
                if self._is_its_header(passage) and passage.path[1] not in keeps_headers:
                    yield passage.whole(header)
            elif kind is Kind.MARKDOWN:
                for item in callouts_in(text):
                    if plain_name(item[1]) == plain_name(self._field):
                        yield passage.place(
                            *item.span(1), new, None if item[1] in self._names else True
                        )
            for token in tokens_in(passage):
                yield from self._in_code(token, new)

    def _is_its_header(self, passage: Passage) -> bool:
        _, deck, section, key = passage.path
        has_it = deck in self._game.decks and self._field in self._game.decks[deck].fields
        return has_it and (section == "read" or key == self._field)

    def _in_code(self, token: Token, new: str) -> Iterator[Place]:
        *_, third, second, last = token.before
        if token.quoted in self._names:
            if last == "[" and token.after[0] == "]" and re.fullmatch(r"\w+|[])]", second):
                yield from self._of(second, token, new)
            elif (last == "(" and second in _BY_ATTRIBUTE) or (second, last) == ("attribute", "="):
                yield from self._of("", token, new)
        elif token.text in self._names and last == ".":
            is_a_decks = third == "." and token.before[0] in ("decks", "terms", "tables")
            if not is_a_decks:
                yield from self._of(second, token, new)
        elif token.text in self._names and self._reads_fields(token.passage):
            is_a_filter = last in ("|", "is", "filter") or (second, last) == ("is", "not")
            is_an_option = token.after[0] == "=" and last in "(,"
            if not (is_a_filter or is_an_option):
                yield token.renamed(new)

    def _of(self, owner: str, token: Token, new: str) -> Iterator[Place]:
        """It follows a dot. Whether `it.color` is a card's, only the person may know."""
        is_in_rules = token.passage.path[0] in ("ruleset", "strategies", "effects")
        made_of_cards = rf"\b{re.escape(owner)} +(?:=|in) [^%\n]*\bcards\b"
        if owner in _CARDS or (owner and re.search(made_of_cards, token.passage.text)):
            yield token.renamed(new)
        elif (
            owner in _NOT_CARDS or owner in self._of_terms or (owner == "deck" and not is_in_rules)
        ):
            return
        elif not self._others_have_it:
            yield token.renamed(new)
        else:
            yield token.renamed(
                new, bool(re.search(r"\bcards?\b", token.expression)) or is_in_rules
            )

    @staticmethod
    def _reads_fields(passage: Passage) -> bool:
        """Elsewhere a name with no dot before it is a counter, or the field of an effect."""
        return passage.path[0] in ("template", "check", "boosters", "decks")

    def _is_for_a_fixed_component(self, key: Passage) -> bool:
        """A component that can be changed has its parameter renamed too. Any other does not."""
        if key.path[-2] != "with" or not isinstance(key.address, YamlScalar):
            return False
        beside = key.file, YamlScalar((*key.address.steps[:-2], "use"), False)
        passages = [passage for passage in self._sources.passages if not passage.locked]
        used = next((each.text for each in passages if (each.file, each.address) == beside), "")
        parameter = ("template", "components", used, "params", key.text)
        return parameter not in (each.path for each in passages)

    @cached_property
    def _of_terms(self) -> set[str]:
        fields = (spec for deck in self._game.decks.values() for spec in deck.fields.values())
        return {spec.name for spec in fields if spec.type in self._game.terms}

    @cached_property
    def _others_have_it(self) -> bool:
        game, names = self._game, set(_ATTRIBUTES.split())
        names.update(game.parameters, *(effect.fields for effect in game.effects.values()))
        terms = as_mapping(as_mapping(game.source, Findings()).given("terms"), Findings())
        for members in terms.values.values():
            names.update(
                as_mapping(as_mapping(members, Findings()).given("fields"), Findings()).values
            )
        rules = as_mapping(game.ruleset.tree if game.ruleset else None, Findings())
        for section in ("zones", "counters"):
            names.update(as_mapping(rules.given(section), Findings()).values)
        return not names.isdisjoint(self._names)
