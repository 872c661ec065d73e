"""Finding the cards in a folder that has a file for each."""

import re
from collections import Counter
from pathlib import PurePosixPath

from cardgen.base.findings import Findings
from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.sheets import is_set_aside
from cardgen.loading.description.trees import card_lists, is_one_card
from cardgen.loading.description.values import sample_of
from cardgen.loading.description.verdicts import CARD, Verdict
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import likely_roles, may_name_cards
from cardgen.source.nodes import Mapping, Node, Scalar

_OF_A_PATTERN = re.compile(
    r"(?i)_.*|(card)?[\W_\d]*(template|example|sample|defaults?)[\W_\d]*(card)?"
)
# Each card has most of the keys that this share of the files have.
_USUAL = 0.5


def cards_in_files(
    files: dict[str, list[Node]], description: Description, findings: Findings
) -> dict[str, CardList]:
    """`files` has each one's documents. A folder within is a deck, and so is a file of many."""
    roots = {n: own[0] for n, own in files.items() if len(own) == 1 and isinstance(own[0], Mapping)}
    seen = Counter(key for root in roots.values() for key in root.values)
    usual = {key for key, times in seen.items() if times >= _USUAL * len(roots)}
    lists: dict[str, CardList] = {}
    for name, documents in files.items():
        path, root = PurePosixPath(name), roots.get(name)
        cells = (
            (node.text for node in root.values.values() if isinstance(node, Scalar)) if root else ()
        )
        part = FilePart("file", name, documents[0].span, sample_of(cells))
        is_alike = root is not None and len(usual & root.values.keys()) * 2 >= len(usual) > 0
        is_alike |= root is not None and "name" in likely_roles(root.values.keys() & usual)
        if root and (is_one_card(root) or (is_alike and _has_a_value(root))):
            if description.takes(part, _verdict(path, is_alike)):
                key = path.parts[0] if len(path.parts) > 1 and path.parts[0] != "cards" else ""
                lists.setdefault(key, CardList()).entries.append(_named(root, path))
        elif description.takes(part, _verdict_of_many(path, len(roots) * 2 > len(files) > 2)):
            for key, cards in card_lists(documents, description, findings).items():
                own = " ".join(filter(None, (path.stem, "" if key == "cards" else key)))
                lists.setdefault("" if own == "cards" else own, CardList()).entries += cards.entries
    # Beside others, the files at the top need a name to be chosen by.
    return {key or "cards": own for key, own in lists.items()} if len(lists) > 1 else lists


def _has_a_value(root: Mapping) -> bool:
    return "cards" not in root.values and any(isinstance(v, Scalar) for v in root.values.values())


def _verdict(path: PurePosixPath, is_alike: bool) -> Verdict:
    if any(map(is_set_aside, path.parts[:-1])):
        return Verdict("set aside, by its folder's name")
    if _OF_A_PATTERN.fullmatch(path.stem):
        return Verdict("a pattern", "it is named as a pattern for others", False)
    # Among files of another kind, one in Markdown is a note about them.
    doubt = Verdict(None, "its keys are unlike the other files'", path.suffix.lower() != ".md")
    return CARD if is_alike else doubt


def _verdict_of_many(path: PurePosixPath, are_most_one_card: bool) -> Verdict:
    if are_most_one_card:
        return Verdict("no card", "it is not one card, as the other files are", False)
    return _verdict(path, is_alike=True)


def _named(root: Mapping, path: PurePosixPath) -> Mapping:
    """A card that has no name of its own has its file's."""
    if "name" in likely_roles(root.values) or any(map(may_name_cards, root.values)):
        return root
    words = re.sub(r"[_-]+", " ", path.stem).strip()
    name = Scalar(words[:1].upper() + words[1:], root.span, True)
    return Mapping({"name": name, **root.values}, {"name": root.span, **root.key_spans}, root.span)
