"""Making a card of nested JSON or YAML into a flat one, as a person would copy it to a sheet."""

from cardgen.loading.description.card_list import Description
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.loose_entries import flat_text
from cardgen.loading.roles import plain_name, roles_by_name
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, Styled, TextRun

# Mappings that only gather a card's own fields.
_GROUPS = ("stats", "attributes", "properties", "props", "fields", "data", "values", "front")
_LANGUAGES = "en fr de es it pt nl pl ru sv da fi cs uk tr ja ko zh"


def unnested(entry: Node, description: Description) -> Node:
    if not isinstance(entry, Mapping) or all(isinstance(v, Scalar) for v in entry.values.values()):
        return entry
    flat = Mapping({}, {}, entry.span)
    _gather(entry, "", flat, description)
    return flat


def _gather(source: Mapping, prefix: str, flat: Mapping, description: Description) -> None:
    for key, node in source.values.items():
        name = prefix + key
        spec = description.field_for(name)
        if spec and (spec.many or description.reading.is_strict):
            flat.values[name], flat.key_spans[name] = node, source.key_spans.get(key, node.span)
        elif isinstance(node, Mapping) and plain_name(key) == "back" and not spec:
            _gather(node, f"{key} ", flat, description)
        elif isinstance(node, Mapping) and not spec and _is_a_group(key, node, source):
            is_clear = source.values.keys().isdisjoint(node.values)
            _gather(node, prefix if is_clear else f"{name} ", flat, description)
        elif isinstance(node, Mapping) and _is_by_language(node):
            # As columns that are marked with their languages, of which the first is the original.
            first = "en" if "en" in node.values else next(iter(node.values))
            for language, words in node.values.items():
                own = name if language == first else f"{name}@{language}"
                flat.values[own], flat.key_spans[own] = words, node.key_spans[language]
        else:
            text = node if isinstance(node, Scalar) else Scalar(_text(node, description), node.span)
            flat.values[name], flat.key_spans[name] = text, source.key_spans.get(key, node.span)


def _is_a_group(key: str, node: Mapping, card: Mapping) -> bool:
    """By its key; or by holding the fields of a card that has nothing but such groups."""
    has_only_groups = all(isinstance(value, Mapping) for value in card.values.values())
    return plain_name(key) in _GROUPS or (has_only_groups and _names_a_card(card))


def _names_a_card(card: Mapping) -> bool:
    groups = [group for group in card.values.values() if isinstance(group, Mapping)]
    return sum("name" in roles_by_name(group.values) for group in groups) == 1


def _is_by_language(node: Mapping) -> bool:
    are_words = all(isinstance(value, Scalar) for value in node.values.values())
    return are_words and bool(node.values) and set(node.values) <= set(_LANGUAGES.split())


def _text(node: Node, description: Description) -> str:
    parts = node.items if isinstance(node, Sequence) else [node]
    worded = [_worded(part, description) if isinstance(part, Mapping) else None for part in parts]
    if not any(worded):
        return flat_text(node)
    lines = [runs or [TextRun(flat_text(part))] for part, runs in zip(parts, worded, strict=True)]
    return Styled.of(run for line in lines for run in (*line, TextRun("\n")))


def _worded(node: Mapping, description: Description) -> list[TextRun] | None:
    """A mapping with card text is that text, after its name and any plain values beside it."""
    plain = {k: v.text for k, v in node.values.items() if isinstance(v, Scalar) and not v.is_blank}
    roles = roles_by_name(plain)
    if "text" not in roles:
        return None
    text, name = plain.pop(roles["text"]).strip(), plain.pop(roles.get("name", ""), "")
    for key, value in node.values.items():
        if isinstance(value, Scalar):
            continue
        part = FilePart("key", key, node.key_spans[key])
        # A second cost is for the players. What a program made of the text is not.
        is_data = isinstance(value, Mapping) and value.values.keys().isdisjoint(node.values)
        is_data = (
            is_data and isinstance(value, Mapping) and "cost" not in roles_by_name(value.values)
        )
        if not description.omits(part, "data beside a text" if is_data else None):
            plain[key] = flat_text(value)
    others = ", ".join(f"{key}: {value}" for key, value in plain.items() if value)
    lead = [TextRun(f"{name}: ", is_bold=True)] if name else []
    return [*lead, TextRun(f"{text} ({others})" if others else text)]
