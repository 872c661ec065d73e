"""Renaming a deck: its title, and the id by which files and rules know it."""

import re
from collections.abc import Iterator

from cardgen.base.findings import Findings, UsageError
from cardgen.editing.renaming.code import Token, tokens_in
from cardgen.editing.renaming.mentions import (
    Name,
    mentions,
    new_name,
    references_in,
    require_its_own,
)
from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.settings import added_setting
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.words import Sought
from cardgen.loading.bare import deck_id
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Deck
from cardgen.source.nodes import as_mapping


def deck_renamed(sources: Sources, deck: Deck, typed: str, changes_id: bool) -> Plan:
    title, others = new_name(deck.title, typed, "deck"), sources.game.decks.keys() - {deck.id}
    if any(sources.game.decks[other].title == title.new for other in others):
        raise UsageError(f'there is already a deck named "{title.new}"')
    name = Name(deck.id, deck_id(title.new, others) if changes_id else deck.id)
    places, notes = list(_titles(sources, deck, title, name.new)), []
    if name.new != name.old:
        require_its_own(sources, Kind.DECK, deck.id, ("decks", deck.id))
        places += places_naming(sources, name)
        notes.append(f'Its id becomes "{name.new}". Its files keep their names.')
    return Plan(sources, f"Rename {deck.title} to {title.new}", places, notes, (*title, *name))


def _titles(sources: Sources, deck: Deck, title: Name, new_id: str) -> Iterator[Place]:
    path = ("decks", deck.id, "title")
    own = next(
        (p for p in sources.passages if p.path == path and p.file == sources.game_file), None
    )
    if own:
        yield own.whole(title.new)
    elif as_mapping(deck.source, Findings()).given("title") or title.new != label_from(new_id):
        yield added_setting(sources, ("decks", new_id, "title"), title.new)
    # A title is often an everyday word, and the rules may read it on a card.
    for passage in sources.naming(title.old):
        if not passage.locked:
            is_in_the_rulebook = passage.kind is Kind.MARKDOWN
            for place in mentions(passage, Sought(title.old), title.new):
                yield place._replace(choice=is_in_the_rulebook)


def places_naming(sources: Sources, name: Name) -> Iterator[Place]:
    """All that names a deck by its id."""
    for passage in sources.naming(name.old):
        if passage.kind is Kind.DECK and passage.text == name.old:
            yield passage.whole(name.new)
        elif passage.kind is Kind.ARGUMENT and passage.text == name.old:
            yield passage.whole(name.new, _hands_on_a_deck(passage, sources))
        for found in references_in(passage):
            part = "deck" if found["deck"] else "card"
            if found[part] == name.old:
                yield passage.place(*found.span(part), name.new)
        for token in tokens_in(passage):
            yield from _in_code(token, name, sources)


def _hands_on_a_deck(passage: Passage, sources: Sources) -> bool:
    """Whether the name that this value is given is used where a deck's id belongs."""
    variable = re.escape(passage.path[-1])
    use = re.compile(rf"\{{\{{\s*{variable}\s*\}}\}}/|decks\[{variable}\]")
    return any(use.search(each.text) for each in sources.naming(passage.path[-1]))


def _in_code(token: Token, name: Name, sources: Sources) -> Iterator[Place]:
    if token.text == name.old and token.before[-2:] == ("decks", "."):
        if name.new.isidentifier():
            yield token.renamed(name.new)
        else:
            dot = token.passage.text.rindex(".", 0, token.start)
            yield token.passage.place(dot, token.end, f"['{name.new}']")
    elif token.quoted == name.old:
        is_compared = token.before[-1] in ("==", "!=") and "deck" in token.before
        if token.before[-2:] == ("decks", "[") or is_compared:
            yield token.renamed(name.new)
        else:
            listed = {text.strip("'\"") for text in (*token.before, *token.after) if text[1:]}
            is_among_decks = "," in (token.before[-1], token.after[0]) and (
                "deck" in listed or not listed.isdisjoint(sources.game.decks)
            )
            yield token.renamed(name.new, is_among_decks)
    elif token.quoted and token.quoted.startswith(f"{name.old}/"):
        yield token.passage.place(token.start + 1, token.start + 1 + len(name.old), name.new, True)
