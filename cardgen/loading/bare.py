"""A data file with no game.yaml, as a game in the automatic design."""

import re
from collections import abc
from dataclasses import replace
from pathlib import Path

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Span, require_known
from cardgen.loading.answers import read_answers
from cardgen.loading.card_files import describe_file
from cardgen.loading.cards import CARD_FIELDS, read_card
from cardgen.loading.columns import headers_of, renamed
from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.purposes import guesses_text, read_headers, roles_of
from cardgen.loading.design_choice import design_for
from cardgen.loading.discovery import holds_card_files
from cardgen.loading.loose_entries import with_a_name
from cardgen.loading.roles import instruction_in, likely_roles, plain_name
from cardgen.loading.translation import Translation, language_of
from cardgen.loading.values import ValueReader
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import RULES_PART, Deck, Game
from cardgen.model.reading import Reading
from cardgen.model.roles import BACK, BUILT_IN_ROLES, DESIGNS, ROLES
from cardgen.model.sizes import card_size_named
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node
from cardgen.source.records import Field

ONLY_DECK = "cards"


def template_of(path: Path) -> str:
    """A template of this name beside the file takes the place of the automatic design."""
    return f"auto-{path.stem}"


def read_bare_file(path: Path, reading: Reading) -> Game:
    for role in reading.use:
        require_known("role", role.rpartition("!")[2], ROLES)
    if reading.long_text:
        require_known("place for long text", reading.long_text, ("back",))
    if reading.design:
        require_known("design", reading.design, DESIGNS)
    findings, whole = Findings(), Span(str(path))
    reading = replace(reading, answers={**read_answers(path, findings), **reading.answers})
    home, file = (path, ".") if path.is_dir() else (path.parent, path.name)
    folder = Folder(home, tuple(Folder(Path(each)) for each in reading.allowed))
    description = describe_file(folder, file, whole, reading, findings)
    _require_known_sheets(reading, description)
    stem = path.resolve().name if path.is_dir() else path.stem
    title, has_several = label_from(stem), len(description.lists) > 1
    translation = Translation(reading.language, Mapping({}, {}, whole))
    decks: dict[str, Deck] = {}
    guesses: dict[str | None, Span] = {}
    for key, cards in list(description.lists.items()):
        description.turn_to(key)
        name, own_findings = deck_id(key, decks) if has_several else ONLY_DECK, Findings()
        cards.entries = _translated(name, cards.entries, translation, own_findings)
        deck = _deck(name, cards, description, own_findings.about(deck=name))
        printed = {h for h in {fault[0] for fault in cards.faults} if _is_printed(h, deck)}
        cards.faults = [fault for fault in cards.faults if fault[0] in printed]
        if (cards.faults or own_findings.errors_since(0)) and description.gives_up_on(key):
            continue
        findings.extend(own_findings)
        deck = replace(deck, title=label_from(key) if has_several else title, sheet=key)
        decks[name] = deck
        roles = {deck.header(field): role for field, role in deck.field_roles.items()}
        first = next(iter(headers_of(cards.entries).values()), whole)
        guesses.setdefault(guesses_text(roles), first)
    own = template_of(path) if folder.has(f"templates/{template_of(path)}.yaml") else None
    front = reading.design or own or design_for(decks.values(), folder)
    decks = {name: _in_a_design(deck, front) for name, deck in decks.items()}
    description.tell(findings)
    hint: str | None = advice(
        f"to change one, give --use ROLE=COLUMN or ROLE=none; the roles are {', '.join(ROLES)}",
        "to change one, choose its column's role under Decks",
    )
    for message, span in guesses.items():
        if message:
            findings.tell("note", "guessed", message, span._replace(column=1, length=0), hint)
            hint = None
    if translation.languages and not reading.language:
        tags = ", ".join(sorted(translation.languages))
        message = f"the columns marked {tags} are taken as translations, and are not printed"
        hint = advice(
            "print one with --lang; if it is no language, rename its column",
            "if one is no language, rename its column",
        )
        findings.tell("note", "guessed", message, whole, hint)
    return Game(
        stem,
        title,
        decks,
        tuple(findings),
        folder,
        Mapping({}, {}, whole),
        is_bare=True,
        doubts=description.doubts,
        reading=reading,
        language=reading.language,
        languages=tuple(sorted(translation.languages)),
        untranslated=tuple(translation.catalog.missing),
        messages=tuple(translation.catalog.messages),
    )


def _require_known_sheets(reading: Reading, description: Description) -> None:
    """One that a choice is about may since have been left out."""
    parts = (*description.left_out, *description.answered)
    known = [*description.lists, *reading.skip, *(p.name for p in parts if p.kind == "sheet")]
    for sheet, mark, _ in (role.rpartition("!") for role in reading.use):
        if mark and description.lists and not reading.sheet:
            require_known("sheet", sheet, known)


def described(game: Game, reading: Reading) -> Description:
    """A bare file's parts, found again."""
    file = "." if game.path.is_dir() else game.path.name
    return describe_file(game.folder, file, game.source.span, reading, Findings())


def is_of_pictures(game: Game) -> bool:
    return game.is_bare and game.path.is_dir() and not holds_card_files(game.path)


def deck_id(title: str, taken: abc.Collection[str]) -> str:
    words = (plain_name(word) for word in re.split(r"[\s_-]+", title))
    base = re.sub(r"[^a-z0-9-]", "", "-".join(words)).strip("-")[:56] or "deck"
    names = (base if number == 1 else f"{base}-{number}" for number in range(1, len(taken) + 3))
    return next(name for name in names if name not in (*taken, RULES_PART))


def _translated(
    name: str, entries: list[Node], translation: Translation, findings: Findings
) -> list[Node]:
    headers = headers_of(entries)
    tagged = list(filter(None, map(language_of, headers)))
    worded = list(dict.fromkeys(base for base, _ in tagged if base in headers))
    return translation.of_cards(name, entries, worded, findings) if tagged else entries


def _deck(name: str, listed: CardList, description: Description, findings: Findings) -> Deck:
    entries = listed.entries
    headers = read_headers(headers_of(entries), description)
    firsts = {instruction_in(header): header for header in reversed(headers)}
    instructions = {header: field for field, header in firsts.items() if field}
    printable = {header: span for header, span in headers.items() if header not in instructions}
    roles = roles_of(listed, printable, description, findings)
    names = _built_in_fields(roles, description.reading) | instructions
    fields = dict(CARD_FIELDS)
    fields |= {field: fields[field].under(header) for header, field in names.items()}
    for header in headers:
        if header not in names:
            names[header] = _field_name(header, headers)
            fields.setdefault(names[header], Field(names[header], "text", header=header))
    reader, has_names = ValueReader(), "name" in names.values()
    field_roles = {names[header]: role for header, role in roles.items()}
    cards = (
        read_card(
            with_a_name(entry, has_names, findings, field_roles), name, fields, reader, findings
        )
        for entry in renamed(entries, names)
        if not isinstance(entry, Mapping) or entry.values
    )
    return Deck(
        id=name,
        title=name,
        about=None,
        size=card_size_named(description.reading.size),
        front=DESIGNS[0],
        back=None,
        declared_total=None,
        fields=fields,
        cards=tuple(filter(None, cards)),
        source=Mapping({}, {}, description.whole),
        field_roles=field_roles,
        takes_art=description.reading.takes_art,
        continues=description.reading.long_text == "back",
    )


def _field_name(header: str, headers: abc.Collection[str]) -> str:
    """A column that lost its role to another must not take that role's name, nor a column's."""
    if header not in BUILT_IN_ROLES:
        return header
    numbered = (f"{header} {number}" for number in range(2, len(headers) + 2))
    return next(name for name in numbered if name not in headers)


def _in_a_design(deck: Deck, template: str) -> Deck:
    has_backs = any(role.startswith(BACK) for role in deck.field_roles.values())
    return replace(deck, front=template, back=template if has_backs else None)


def _built_in_fields(roles: dict[str, str], reading: Reading) -> dict[str, str]:
    """The header that becomes each built-in field. Of several texts, that is the likeliest."""
    names = {}
    for role in BUILT_IN_ROLES:
        headers = [header for header, own in roles.items() if own == role]
        chosen = [h for h in headers if plain_name(h) == plain_name(reading.use.get(role, ""))]
        if headers:
            names[likely_roles(chosen or headers).get(role, (chosen or headers)[0])] = role
    return names


def _is_printed(header: str, deck: Deck) -> bool:
    """An error in a working column harms no card. A column of nothing but errors has no role."""
    fields = [name for name in deck.fields if deck.header(name) == header]
    is_empty = not any(card.fields[name] for name in fields for card in deck.cards)
    return bool(fields) and (fields[0] in deck.field_roles or is_empty)
