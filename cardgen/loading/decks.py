"""The decks of game.yaml."""

import re
from collections import abc
from itertools import compress

from cardgen.base.findings import Findings, Problem, unknown
from cardgen.base.units import parse_length
from cardgen.loading.cards import CARD_FIELDS, is_framing, read_card
from cardgen.loading.entries import Entries, reading_of
from cardgen.loading.fields import read_fields
from cardgen.loading.layers import Layer, merged
from cardgen.loading.translation import Translation
from cardgen.loading.values import ValueReader
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import IGNORE_CHECKS, PLAYS_AS, RULES_PART, Deck
from cardgen.model.roles import BACK, ROLES
from cardgen.model.shapes import NETS, SHAPES
from cardgen.model.sizes import CARD_SIZES, DEFAULT_SIZE, PIECE_SIZES, SMALLEST, parse_size
from cardgen.source.nodes import Mapping, Scalar, as_mapping, check_keys, locate
from cardgen.source.records import Field, declared

DEFAULT_TEMPLATE = "plain"

DECK_KEYS = declared(
    Field("title", "text"),
    Field("about", "text"),
    Field("cards", "unchecked", required=True),
    Field("total", "integer", minimum=0),
    Field("size", "text", default=DEFAULT_SIZE),
    Field("shape", "text", default=SHAPES[0], choices=SHAPES),
    Field("net", "text", choices=NETS),
    Field("depth", "text"),
    Field("front", "text", default=DEFAULT_TEMPLATE),
    Field("back", "text"),
    Field("kind", "text", choices=("card", "token", "board", "standee")),
    Field("layout", "text"),
    Field("long_text", "text", default="error", choices=("error", "back")),
    Field("online", "text"),
    *(Field(name, "unchecked") for name in ("fields", "read", "use", "roles", "change", "remove")),
)
ROLE = Field("role", "text", choices=(*ROLES, *(BACK + role for role in ROLES)))
# The id goes into file names, so it must be safe, and distinct where case is ignored.
_DECK_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def gather_decks(
    layers: list[Layer], translation: Translation, reader: ValueReader, findings: Findings
) -> dict[str, tuple[Mapping, Entries]]:
    """Each deck's options and entries, from all the layers. No card is read yet."""
    parts: dict[str, list[tuple[Layer, Mapping]]] = {}
    for layer in layers:
        section = as_mapping(layer.root.given("decks"), findings)
        for name, node in section.values.items():
            if not _DECK_ID.fullmatch(name) or name == RULES_PART:
                hint = (
                    f'use lower-case letters, digits, "-" and "_"; "{RULES_PART}" is the rulebook'
                )
                message = f'"{name}" cannot be the id of a deck'
                findings.error("reserved-name", message, section.key_spans[name], hint)
            parts.setdefault(name, []).append((layer, as_mapping(node, findings.about(deck=name))))
    gathered = {}
    for name, own in parts.items():
        labelled = findings.about(deck=name)
        options = translation.of_deck(name, _merged_options([m for _, m in own]), labelled)
        reserved = "name", "count", IGNORE_CHECKS
        entries = Entries(
            CARD_FIELDS | read_fields(options.given("fields"), reader, labelled, reserved)
        )
        for layer, mapping in own:
            entries.add_layer(mapping, layer.folder, labelled)
        is_fresh = [node in entries.fresh and own[-1][0] is layers[-1] for node in entries.nodes]
        wordless = "id", "type", PLAYS_AS, *_art_fields(options)
        worded = [
            k
            for k, spec in entries.fields.items()
            if spec.is_plain_text and k not in wordless and not is_framing(spec)
        ]
        entries.nodes = translation.of_cards(name, entries.nodes, worded, labelled)
        entries.fresh = set(compress(entries.nodes, is_fresh))
        gathered[name] = options, entries
    return gathered


def _art_fields(options: Mapping) -> list[str]:
    roles = as_mapping(options.given("roles"), Findings()).values
    return [
        name
        for name, role in roles.items()
        if isinstance(role, Scalar) and role.text.removeprefix(BACK) == "art"
    ]


def _merged_options(layers: list[Mapping]) -> Mapping:
    options = layers[0]
    for over in layers[1:]:
        # The base's total is not that of a deck that has been added to.
        kept = {key: node for key, node in options.values.items() if key != "total"}
        options = as_mapping(
            merged(Mapping(kept, options.key_spans, options.span), over), Findings()
        )
    return options


def read_deck(
    name: str, options: Mapping, entries: Entries, reader: ValueReader, findings: Findings
) -> Deck:
    findings, fields = findings.about(deck=name), entries.fields
    values = reader.record(options, DECK_KEYS, findings, "key")
    try:
        size = parse_size(values["size"], PIECE_SIZES, values["shape"])
    except Problem as error:
        findings.add(error, locate(options, "size"))
        size = CARD_SIZES[DEFAULT_SIZE]
    depth = _net_depth(values, options, findings)
    cards = (
        read_card(e, name, fields, reader, findings, e in entries.fresh) for e in entries.nodes
    )
    deck = Deck(
        id=name,
        title=values["title"] or label_from(name),
        about=values["about"],
        size=size,
        front=values["front"],
        back=values["back"],
        declared_total=values["total"],
        fields=fields,
        cards=tuple(filter(None, cards)),
        source=options,
        shape=values["shape"],
        net=values["net"] if depth else None,
        depth=depth,
        kind=values["kind"],
        layout=values["layout"],
        continues=values["long_text"] == "back",
        takes_art=reading_of(options, Findings(), fields).takes_art,
        field_roles=_field_roles(options, fields, reader, findings),
    )
    if deck.declared_total not in (None, deck.total) and not any(
        f.deck == name and f.severity == "error" for f in findings
    ):
        message = f"the deck has {deck.total} cards, not {deck.declared_total}"
        problem = Problem("wrong-total", message, "mend the total or the counts", str(deck.total))
        findings.about(field="total").add(problem, locate(options, "total"), "warning")
    return deck


def _field_roles(
    options: Mapping, fields: abc.Mapping[str, Field], reader: ValueReader, findings: Findings
) -> dict[str, str]:
    section = as_mapping(options.given("roles"), findings)
    check_keys(section, fields, findings, what="field")
    roles = {name: reader.value(node, ROLE, findings) for name, node in section.values.items()}
    return {name: role for name, role in roles.items() if role and name in fields}


def _net_depth(values: abc.Mapping[str, str], options: Mapping, findings: Findings) -> float:
    key = "depth" if values["depth"] else "net"
    try:
        if bool(values["net"]) != bool(values["depth"]):
            hint = 'give both, such as "net: box" and "depth: 20mm"'
            raise Problem("missing-field", '"net" and "depth" go together', hint)
        if not values["net"]:
            return 0.0
        if values["shape"] == "pointed-hexagon":
            key = "shape"
            raise Problem("unknown-value", "a net's base has a flat top", 'write "hexagon"')
        if values["shape"] == "circle" or values["back"]:
            key = "back" if values["back"] else "shape"
            raise Problem("unknown-value", "a net has straight sides, and no back", "remove this")
        depth = parse_length(values["depth"]).points
        if depth < SMALLEST:
            raise Problem("out-of-range", "the net is too shallow to fold", "use 3mm or more")
    except Problem as problem:
        findings.add(problem, locate(options, key))
        return 0.0
    return depth


def check_references(reader: ValueReader, decks: abc.Mapping[str, Deck]) -> None:
    """A reference to no card is a warning, so that the game still loads."""
    cards = [card for deck in decks.values() for card in deck.cards]
    homes = {card.name: card.deck for card in cards}
    fitting: dict[tuple[str | None, str | None], dict[str, None]] = {}
    for name, spec, span, findings in reader.references:
        key = spec.deck, spec.having
        if key not in fitting:
            fitting[key] = {
                card.name: None for card in cards if spec.admits(card.deck, card.fields)
            }
        if name in fitting[key]:
            continue
        what = f"{spec.deck} card" if spec.deck else "card"
        problem = unknown(
            what, name, fitting[key], "dangling-reference", "name a card that is in the game"
        )
        if name in homes:
            why = f"it is in the deck {homes[name]}, not {spec.deck}"
            hint = f"name a {what}"
            if spec.deck in (None, homes[name]):
                why = f'it has no "{spec.having}"'
                hint = f'name a card that has "{spec.having}", or give it that'
            message = f'"{name}" can never be meant here: {why}'
            problem = Problem(problem.rule, message, hint)
        findings.add(problem, span, "warning")
