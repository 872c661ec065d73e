"""Words that are compared with a value which can never be them."""

from collections.abc import Collection, Iterable

from cardgen.base.findings import Problem, unknown
from cardgen.loading.rules import is_in_a_kit
from cardgen.play.language.mistakes import Mistake
from cardgen.play.language.tree.expressions import StrangeWord
from cardgen.play.language.tree.nodes import TreeNode


def strange_words(nodes: Iterable[TreeNode], changed_fields: Collection[str]) -> list[Mistake]:
    words = [node for node in nodes if isinstance(node, StrangeWord)]
    return [_mistake(word) for word in words if not _is_excused(word, changed_fields)]


def _is_excused(word: StrangeWord, changed_fields: Collection[str]) -> bool:
    """A step may put any word in a field, and a kit may ask for one that these cards lack."""
    kind = word.against
    return (kind.column in changed_fields and not kind.named) or is_in_a_kit(word.span)


def _mistake(word: StrangeWord) -> Mistake:
    near = unknown("value", word.value, word.against.words, "unknown-term")
    message = f'nothing here can be "{word.value}"'
    return Mistake(Problem(near.rule, message, near.hint, near.suggestion), word.span)
