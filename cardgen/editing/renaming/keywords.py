"""Renaming a keyword."""

from collections.abc import Iterator

from cardgen.base.findings import UsageError, require_known
from cardgen.editing.renaming.code import quotations
from cardgen.editing.renaming.mentions import Name, mentions, new_name, require_its_own
from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.settings import added_setting
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.words import Sought, cased_like
from cardgen.editing.renaming.yaml_scalars import edited
from cardgen.text.english import plural_of


def keyword_renamed(sources: Sources, keyword: str, typed: str) -> Plan:
    keywords, name = sources.game.keywords, new_name(keyword, typed, "keyword")
    require_known("keyword", keyword, keywords)
    require_its_own(sources, Kind.KEYWORD, keyword, ("keywords", keyword))
    for other in keywords.values():
        if other.name != keyword and name.new.lower() in map(str.lower, other.forms):
            raise UsageError(f'"{name.new}" is already the keyword {other.name}')
    places = [
        place
        for each in sources.naming(keyword, plural_of(keyword))
        for place in _places(each, name, sources)
    ]
    notes = []
    if forms := keywords[keyword].forms[1:]:
        notes.append(f"Its other forms stay as they are, and still count: {', '.join(forms)}.")
    return Plan(sources, f"Rename {keyword} to {name.new}", places, notes, name)


def _places(passage: Passage, name: Name, sources: Sources) -> Iterator[Place]:
    if passage.kind is Kind.KEYWORD or passage.path[0] == "baseline":
        if passage.text == name.old and passage.kind in (Kind.KEYWORD, Kind.ARGUMENT):
            yield passage.whole(name.new)
    elif not sources.is_the_games(passage.file):
        yield from _reworded(passage, name, sources)
    else:
        yield from _in_words(passage, name, sources)
        yield from quotations(passage, *name)


def _in_words(passage: Passage, name: Name, sources: Sources) -> Iterator[Place]:
    """It may be an everyday word in a name or in flavor text, and in part of another keyword."""
    game, text = sources.game, passage.text
    keyword = game.keywords[name.old]
    others = [found.span("word") for own, found in game.keywords.find(text) if own is not keyword]
    others += _names_in(text, name.old, sources)
    is_flavor = passage.path[0] == "cards" and passage.path[2] == "flavor"
    is_a_label = passage.kind is Kind.OWN_NAME or passage.path in (("title",), ("subtitle",))
    plural = Name(*map(plural_of, name))
    forms = [name] if plural.old.lower() in map(str.lower, keyword.forms) else [name, plural]
    found = (
        (form, place)
        for form in forms
        for place in mentions(passage, Sought(form.old, True, keyword.is_exact), form.new)
    )
    for form, place in found:
        is_joined = "-" in text[max(place.start - 1, 0) : place.start] + text[place.end :][:1]
        is_in_another = any(start <= place.start and place.end <= end for start, end in others)
        is_plain = is_flavor or is_a_label or is_joined or is_in_another
        new = cased_like(place.old, *form)
        yield place._replace(new=new, choice=bool(place.choice) and not is_plain)


def _names_in(text: str, word: str, sources: Sources) -> Iterator[tuple[int, int]]:
    for card in sources.game.cards:
        if word in card.name and word != card.name and (at := text.find(card.name)) >= 0:
            yield at, at + len(card.name)


def _reworded(passage: Passage, name: Name, sources: Sources) -> Iterator[Place]:
    """A kit knows a keyword by the phrase of an effect, which game.yaml may word anew."""
    match passage.path:
        case ("ruleset", "effects", effect, "phrase"):
            is_its_own = ("effects", effect, "phrase") in (p.path for p in sources.naming(name.old))
            first = next(mentions(passage, Sought(name.old, True, False), name.new), None)
            if first and first.start == 0 and effect == name.old.lower() and not is_its_own:
                path = ("effects", effect, "phrase")
                yield added_setting(sources, path, edited(passage.text, [first]))
