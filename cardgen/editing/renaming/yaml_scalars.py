"""Rewriting many keys and values of a YAML text at once, each in the style that it has."""

import re
from collections.abc import Iterator, Mapping, Sequence

import yaml

from cardgen.base.findings import UsageError
from cardgen.editing.renaming.passages import Place, YamlScalar
from cardgen.editing.yaml_parts import Part, roots_of, written
from cardgen.editing.yaml_text import Path as Steps

_ANCHOR = re.compile(r"(?:[&!]\S+\s+)*")


def scalars_in(text: str) -> Iterator[tuple[YamlScalar, Part]]:
    for document, root in enumerate(roots_of(text)):
        for steps, is_key, part in _below(root, ()):
            yield YamlScalar(steps, is_key, document), part


def _below(part: Part, steps: Steps) -> Iterator[tuple[Steps, bool, Part]]:
    if part.kind == "scalar":
        yield steps, False, part
    elif part.kind == "list":
        for index, item in enumerate(part.children):
            yield from _below(item, (*steps, index))
    else:
        for name, (key, value) in part.pairs.items():
            yield (*steps, name), True, key
            yield from _below(value, (*steps, name))


def edited(text: str, places: Sequence[Place]) -> str:
    """A passage's text, with these changes."""
    for place in sorted(places, key=lambda each: each.start, reverse=True):
        text = text[: place.start] + place.new + text[place.end :]
    return text


def rewritten(text: str, changes: Mapping[YamlScalar, Sequence[Place]]) -> str:
    parts = dict(scalars_in(text))
    wanted = {parts[at]: edited(parts[at].text, places) for at, places in changes.items()}
    sources = {
        parts[at]: _source(text, parts[at], places, wanted[parts[at]])
        for at, places in changes.items()
    }
    for part in sorted(sources, key=lambda each: each.start, reverse=True):
        text = text[: part.start] + sources[part] + text[part.end :]
    if _texts_in(text) != [wanted.get(part, part.text) for part in parts.values()]:
        raise UsageError("the new text cannot be written there without changing other values")
    return text


def _texts_in(text: str) -> list[str] | None:
    try:
        return [part.text for _, part in scalars_in(text)]
    except yaml.YAMLError:
        return None


def _source(text: str, part: Part, places: Sequence[Place], value: str) -> str:
    """With its own quotes and line breaks if they can hold the new value, and else on one line."""
    whole = text[part.start : part.end]
    anchor = _ANCHOR.match(whole)[0]  # type: ignore[index]
    source, in_flow = whole[len(anchor) :], bool(part.parent and part.parent.is_flow)
    kept = _in_place(source, part.text, places)
    if kept and value.strip() not in ("", "~", "null"):
        # A block of text ends in a line break, which its extent leaves out.
        read = _texts_in(f"[{kept}]" if in_flow else f"k: {kept}\n")
        if read == ([value] if in_flow else ["k", value]):
            return anchor + kept
    return anchor + written(value, in_flow)


def _in_place(source: str, value: str, places: Sequence[Place]) -> str | None:
    quote = source[:1]

    def escaped(text: str) -> str:
        if quote == '"':
            return text.replace("\\", "\\\\").replace('"', '\\"')
        return text.replace("'", "''") if quote == "'" else text

    moved = []
    for place in places:
        # A line may be folded at any space.
        typed = r"\s+".join(map(re.escape, escaped(place.old).split(" ")))
        in_source = list(re.finditer(typed, source))
        number = value.count(place.old, 0, place.start)
        if number >= len(in_source):
            return None
        start, end = in_source[number].span()
        moved.append(place._replace(start=start, end=end, new=escaped(place.new)))
    return edited(source, moved)
