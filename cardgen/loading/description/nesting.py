"""Making a card of nested JSON or YAML into a flat one, as a person would copy it to a sheet."""

from cardgen.loading.description.card_list import Description
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.loose_entries import flat_text
from cardgen.loading.roles import plain_name, roles_by_name
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, Styled, TextRun

# Mappings that only gather a card's own fields.
_GROUPS = ("stats", "attributes", "properties", "props", "fields", "data", "values", "front")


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
        elif isinstance(node, Mapping) and plain_name(key) in _GROUPS and not spec:
            is_clear = source.values.keys().isdisjoint(node.values)
            _gather(node, prefix if is_clear else f"{name} ", flat, description)
        else:
            text = node if isinstance(node, Scalar) else Scalar(_text(node, description), node.span)
            flat.values[name], flat.key_spans[name] = text, source.key_spans.get(key, node.span)


def _text(node: Node, description: Description) -> str:
    parts = node.items if isinstance(node, Sequence) else [node]
    worded = [_worded(part, description) if isinstance(part, Mapping) else None for part in parts]
    if not any(worded):
        return flat_text(node)
    lines = [runs or [TextRun(flat_text(part))] for part, runs in zip(parts, worded, strict=True)]
    return Styled.of(run for line in lines for run in (*line, TextRun("\n")))


def _worded(node: Mapping, description: Description) -> list[TextRun] | None:
    """A mapping with rules text is that text, after its name and any plain values beside it."""
    plain = {k: v.text for k, v in node.values.items() if isinstance(v, Scalar) and not v.is_blank}
    roles = roles_by_name(plain)
    if "text" not in roles:
        return None
    text, name = plain.pop(roles["text"]).strip(), plain.pop(roles.get("name", ""), "")
    for key, value in node.values.items():
        if isinstance(value, Scalar):
            continue
        part = FilePart("key", key, node.key_spans[key])
        is_data = isinstance(value, Mapping)
        if not description.omits(part, "data beside a text" if is_data else None):
            plain[key] = flat_text(value)
    others = ", ".join(f"{key}: {value}" for key, value in plain.items() if value)
    lead = [TextRun(f"{name}: ", is_bold=True)] if name else []
    return [*lead, TextRun(f"{text} ({others})" if others else text)]
