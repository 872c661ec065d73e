"""Finding the cards in JSON or YAML."""

from collections import Counter

from cardgen.base.findings import Findings
from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.sheets import is_set_aside
from cardgen.loading.description.values import sample_of
from cardgen.loading.description.verdicts import CARD, Verdict
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import likely_roles, role_by_words, roles_by_name
from cardgen.source.folder import PICTURE_SUFFIXES
from cardgen.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    every_node,
    is_blank,
    long_form,
    wrong_shape,
)

_Lists = dict[str, list[Node]]

# A shorter list of sentences is more likely notes than cards.
_FEWEST_PROMPTS = 4
_ON_A_CARD = ("attacks", "moves", "skills", "powers", "options", "choices", "steps", "answers")
_MOST_ON_A_CARD = 8


def card_lists(
    documents: list[Node], description: Description, findings: Findings
) -> dict[str, CardList]:
    """Each of several YAML documents may be a card, or a list of them."""
    lists: _Lists = {}
    for root in documents:
        if is_blank(root):
            continue
        if len(documents) > 1 and isinstance(root, Mapping) and not _holds_only_lists(root):
            found: _Lists = {"": [root]}
        else:
            found = _lists_in(root, description, findings)
        for key, entries in found.items():
            lists.setdefault(key, []).extend(entries)
    if description.reading.sheet is None and len(lists) > 1:
        lists = _without_set_aside(lists, description)
    return {key: CardList(_without_patterns(own, description)) for key, own in lists.items()}


def _without_patterns(entries: list[Node], description: Description) -> list[Node]:
    """An entry that is only there to be merged into others. YAML gives those its very values."""
    values = [_values_in(entry) for entry in entries]
    uses = Counter(value for own in values for value in own)
    if max(uses.values(), default=1) == 1:
        return entries
    most = {value: len(own) for own in sorted(values, key=len) for value in own}
    kept = []
    for entry, own in zip(entries, values, strict=True):
        name = _name_of(entry)
        # Under a key, every entry has a name.
        is_keyed = name is not None and name.quoted and name.span == entry.span
        lent = [value for value in own if uses[value] > 1 and most[value] > len(own)]
        is_a_pattern = (name is None or is_keyed) and len(lent) * 2 >= len(own) - is_keyed > 0
        reason = "only merged into others"
        verdict = Verdict(reason, reason if is_keyed else None, False) if is_a_pattern else CARD
        if verdict is CARD or description.takes(
            FilePart("row", name.text if name else "", entry.span), verdict
        ):
            kept.append(entry)
    return kept


def _values_in(entry: Node) -> set[Node]:
    return {node for node in every_node(entry) if isinstance(node, Scalar)}


def _name_of(entry: Node) -> Scalar | None:
    """Its own, or that of its front."""
    for part in every_node(entry):
        if isinstance(part, Mapping) and (key := roles_by_name(part.values).get("name")):
            return name if isinstance(name := part.values[key], Scalar) else None
    return None


def is_one_card(root: Mapping) -> bool:
    """Its keys are a card's fields. A deck may have a title too, but then it lists its cards."""
    roles = likely_roles([k for k, value in root.values.items() if isinstance(value, Scalar)])
    lists = _lists_within(root)
    if "cards" in lists or not ("name" in roles or len(roles_by_name(root.values)) > 1):
        return False
    is_a_card = bool(roles.keys() & {"type", "cost", "count", "flavor"})
    return bool(roles) and all(
        role_by_words(key) == "text"
        or (is_a_card and len(entries) <= _MOST_ON_A_CARD)
        or (key.casefold() in _ON_A_CARD and len(entries) <= _MOST_ON_A_CARD)
        for key, entries in lists.items()
    )


def _holds_only_lists(root: Mapping) -> bool:
    return all(isinstance(value, Sequence) for value in root.values.values())


def _without_set_aside(lists: _Lists, description: Description) -> _Lists:
    aside = [key for key in lists if is_set_aside(key)]
    kept, names = {}, set[str]()
    for key, entries in lists.items():
        own = [name.text for name in map(_name_of, entries) if name]
        verdict = CARD
        if key in aside and len(aside) < len(lists):
            verdict = Verdict("set aside, by its name")
        elif len(names.intersection(own)) * 2 > len(own) > 2 and not description.reading.fields:
            verdict = Verdict(doubt="most of its names are in earlier lists too")
        names.update(own)
        if entries and description.takes(
            FilePart("list", key, entries[0].span, sample_of(own[:4])), verdict
        ):
            kept[key] = entries
    return kept


def _lists_in(root: Node, description: Description, findings: Findings) -> _Lists:
    """A list, lists under keys, or a mapping from name to card."""
    if isinstance(root, Sequence):
        return {"": [_as_entry(item) for item in root.items]}
    if isinstance(root, Scalar):
        problem = wrong_shape(root, "a list of cards", 'start each card with "- name: …"')
        findings.add(problem, root.span)
        return {}
    if is_one_card(root):
        return {"": [root]}
    if _is_by_column(root):
        return {"": _rows_of(root)}
    if lists := _lists_within(root):
        others = [key for key in root.values if key not in lists and root.given(key)]
        # A lone key may only wrap the lists.
        if others and len(root.values) > 1:
            message = "these keys hold no cards, and are passed over: " + ", ".join(others)
            findings.tell("note", "guessed", message, root.key_spans[others[0]])
        return lists
    if isinstance(root.values.get("name"), Scalar):
        return {"": [root]}
    if list(root.values) == ["cards"] and not isinstance(root.values["cards"], Mapping):
        return _lists_in(root.values["cards"], description, findings) if root.given("cards") else {}
    return {"": _named_entries(root)}


def _is_by_column(root: Mapping) -> bool:
    """As Squib and pandas hold a table: a list of values under each header."""
    columns = [node.items for node in root.values.values() if isinstance(node, Sequence)]
    is_a_table = len(columns) == len(root.values) > 1 and len(set(map(len, columns))) == 1
    has_only_values = all(isinstance(item, Scalar) for column in columns for item in column)
    has_roles = roles_by_name(root.values).keys() & {"name", "count", "type", "cost"}
    return is_a_table and has_only_values and bool(has_roles)


def _rows_of(root: Mapping) -> list[Node]:
    columns = [node.items for node in root.values.values() if isinstance(node, Sequence)]
    return [
        Mapping(dict(zip(root.values, row, strict=True)), root.key_spans, row[0].span)
        for row in zip(*columns, strict=True)
    ]


def _lists_within(root: Mapping) -> _Lists:
    lists: _Lists = {}
    for key, node in root.values.items():
        if isinstance(node, Sequence) and _is_a_list_of_cards(node):
            lists[key] = [_as_entry(item) for item in node.items]
        elif isinstance(node, Mapping) and node.values:
            if all(isinstance(value, Mapping) for value in node.values.values()):
                lists[key] = _named_entries(node)
            elif len(root.values) == 1 and "name" not in node.values:
                lists |= _lists_within(node)
    # Where most keys hold a card, a list inside one of them is that card's own.
    cards = sum(isinstance(node, Mapping) for key, node in root.values.items() if key not in lists)
    return lists if "cards" in lists or cards <= len(lists) else {}


def _is_a_list_of_cards(node: Sequence) -> bool:
    """Mappings are cards. So are sentences, as in a party game's lists of questions and answers."""
    sentences = [item for item in node.items if isinstance(item, Scalar) and " " in item.text]
    is_mostly_sentences = len(sentences) * 2 > len(node.items)
    is_of_prompts = is_mostly_sentences and len(node.items) >= _FEWEST_PROMPTS
    return is_of_prompts or any(isinstance(item, Mapping) for item in node.items)


def _as_entry(node: Node) -> Node:
    """Bare text in a list is a card's name."""
    if isinstance(node, Scalar) and not node.is_blank:
        return long_form(node, "name")
    return node


def _named_entries(root: Mapping) -> list[Node]:
    entries: list[Node] = []
    are_numbers = all(isinstance(n, Scalar) and n.text.isdecimal() for n in root.values.values())
    lone = "amount" if are_numbers else "text"
    for key, node in root.values.items():
        span = root.key_spans[key]
        card = node if isinstance(node, Mapping) else Mapping({lone: node}, {lone: span}, span)
        role = "id" if "name" in roles_by_name(card.values) else "name"
        role = "art" if are_numbers and key.lower().endswith(PICTURE_SUFFIXES) else role
        values = {role: Scalar(key, span, True), **card.values}
        entries.append(Mapping(values, {role: span, **card.key_spans}, span))
    return entries
