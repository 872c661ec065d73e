"""How a module adds its part of the grammar."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from cardgen.play.language.grammar.language import Language, production_of
from cardgen.play.language.grammar.parser import Grammar, Production, always
from cardgen.play.language.grammar.patterns import parse_pattern
from cardgen.play.language.words import Vocabulary

Build = TypeVar("Build", bound=Callable[..., Any])
# Those that all games have, each with its pattern.
_COMMON: list[tuple[str, Production]] = []
# Each adds the productions for some of a game's own words.
_ADDERS: list[Callable[[Language], None]] = []


def add_english(language: Language) -> None:
    language.grammar.include(_common_grammar(language.labels.vocabulary))
    for add in _ADDERS:
        add(language)


@lru_cache(maxsize=8)
def _common_grammar(vocabulary: Vocabulary) -> Grammar:
    """It depends only on the synonyms, so an edited game need not build it again."""
    grammar = Grammar()
    for pattern, production in _COMMON:
        grammar.add(parse_pattern(pattern, vocabulary), production)
    return grammar


def rule(category: str, *patterns: str, **options: Any) -> Callable[[Build], Build]:
    """The function builds what these patterns mean. The options are those of a `Production`."""

    def register(build: Build) -> Build:
        _COMMON.extend((own, production_of(category, build, **options)) for own in patterns)
        return build

    return register


def meanings(category: str, values: Mapping[str, Any]) -> None:
    """For patterns that each have one meaning."""
    _COMMON.extend((own, Production(category, always(value))) for own, value in values.items())


def includes(category: str, *others: str) -> None:
    """Any phrase of those categories is one of this."""
    rule(category, *(f"{{part: {other}}}" for other in others), sense=None)(_the_same)


def _the_same(*given: Any, part: Callable[..., Any]) -> Any:
    return part(*given)


def from_the_lexicon(add: Callable[[Language], None]) -> Callable[[Language], None]:
    """For productions that depend on the game."""
    _ADDERS.append(add)
    return add
