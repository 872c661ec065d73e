"""A data file with no game.yaml, as a game in the automatic design."""

import re
from collections import abc
from dataclasses import replace
from pathlib import Path

from cardgen.base.findings import Findings, Span, require_known
from cardgen.loading.card_files import describe_file
from cardgen.loading.cards import CARD_FIELDS, read_card
from cardgen.loading.columns import headers_of, renamed
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.purposes import guesses_text, read_headers, roles_of
from cardgen.loading.loose_entries import with_a_name
from cardgen.loading.roles import is_plays_as, likely_roles, plain_name
from cardgen.loading.translation import Translation, language_of
from cardgen.loading.values import ValueReader
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import PLAYS_AS, RULES_PART, Deck, Game
from cardgen.model.reading import Reading
from cardgen.model.roles import BACK, BUILT_IN_ROLES, ROLES
from cardgen.model.sizes import CARD_SIZES, DEFAULT_SIZE
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node
from cardgen.source.records import Field

AUTOMATIC_DESIGN = "designed"
ONLY_DECK = "cards"
_USE_HINT = f"to change one, give --use ROLE=COLUMN or ROLE=none; the roles are {', '.join(ROLES)}"


def template_of(path: Path) -> str:
    """A template of this name beside the file takes the place of the automatic design."""
    return f"auto-{path.stem}"


def read_bare_file(path: Path, reading: Reading) -> Game:
    for role in reading.use:
        require_known("role", role, ROLES)
    findings, folder, whole = Findings(), Folder(path.parent), Span(str(path))
    description = describe_file(folder, path.name, whole, reading, findings)
    title, has_several = label_from(path.stem), len(description.lists) > 1
    own = template_of(path)
    front = own if folder.has(f"templates/{own}.yaml") else AUTOMATIC_DESIGN
    translation = Translation(reading.language, Mapping({}, {}, whole))
    decks: dict[str, Deck] = {}
    guesses: dict[str | None, Span] = {}
    for key, cards in description.lists.items():
        name = deck_id(key, decks) if has_several else ONLY_DECK
        entries = _translated(name, cards.entries, translation, findings)
        deck = _deck(name, entries, description, findings.about(deck=name))
        decks[name] = replace(
            deck, title=label_from(key) if has_several else title, sheet=key, front=front
        )
        if deck.back and front == own:
            decks[name] = replace(decks[name], back=front)
        roles = {deck.header(field): role for field, role in deck.field_roles.items()}
        cards.faults = [fault for fault in cards.faults if _is_printed(fault[0], deck)]
        guesses.setdefault(guesses_text(roles), next(iter(headers_of(entries).values()), whole))
    description.tell(findings)
    hint: str | None = _USE_HINT
    for message, span in guesses.items():
        if message:
            findings.tell("note", "guessed", message, span._replace(column=1, length=0), hint)
            hint = None
    if translation.languages and not reading.language:
        tags = ", ".join(sorted(translation.languages))
        message = f"the columns marked {tags} are taken as translations, and are not printed"
        hint = "print one with --lang; if it is no language, rename its column"
        findings.tell("note", "guessed", message, whole, hint)
    _tell_of_versions(list(decks.values()), whole, findings)
    return Game(
        path.stem,
        title,
        decks,
        tuple(findings),
        folder,
        Mapping({}, {}, whole),
        is_bare=True,
        language=reading.language,
        languages=tuple(sorted(translation.languages)),
        untranslated=tuple(translation.catalog.missing),
        messages=tuple(translation.catalog.messages),
    )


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


def _deck(name: str, entries: list[Node], description: Description, findings: Findings) -> Deck:
    headers = read_headers(headers_of(entries), description)
    plays_as = next(filter(is_plays_as, headers), None)
    printable = {header: span for header, span in headers.items() if header != plays_as}
    roles = roles_of(entries, printable, description, findings)
    names = _built_in_fields(roles, description.reading) | (
        {plays_as: PLAYS_AS} if plays_as else {}
    )
    fields = dict(CARD_FIELDS)
    fields |= {field: fields[field].under(header) for header, field in names.items()}
    for header in headers:
        if header not in names:
            # A column that lost its role to another must not take that role's name.
            names[header] = f"{header} 2" if header in BUILT_IN_ROLES else header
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
        size=CARD_SIZES[DEFAULT_SIZE],
        front=AUTOMATIC_DESIGN,
        back=AUTOMATIC_DESIGN if any(role.startswith(BACK) for role in roles.values()) else None,
        declared_total=None,
        fields=fields,
        cards=tuple(filter(None, cards)),
        source=Mapping({}, {}, description.whole),
        field_roles=field_roles,
    )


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


def _tell_of_versions(decks: list[Deck], whole: Span, findings: Findings) -> None:
    """Sheets that share most of their names are drafts of one deck, but only their owner knows."""
    seen: set[str] = set()
    repeats = []
    for deck in decks:
        names = {card.name for card in deck.cards if card.is_given("name")}
        if len(names & seen) * 2 > len(names) > 2:
            repeats.append(f'"{deck.sheet}"')
        seen |= names
    if repeats:
        message = (
            f"all are printed, though most cards of {', '.join(repeats)} are also in earlier lists"
        )
        hint = "if they are versions of one deck, choose one with --sheet"
        findings.tell("note", "guessed", message, whole, hint)
