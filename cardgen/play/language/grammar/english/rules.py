"""How a module adds its part of the grammar."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.parser import Production, always
from cardgen.play.language.grammar.patterns import parse_pattern

Build = TypeVar("Build", bound=Callable[..., Any])
# Each adds productions to a game's grammar.
ADDERS: list[Callable[[Language], None]] = []


def rule(category: str, *patterns: str, **options: Any) -> Callable[[Build], Build]:
    """The function builds what these patterns mean. The options are those of a `Production`."""

    def register(build: Build) -> Build:
        def add(language: Language) -> None:
            for pattern in patterns:
                language.add(category, pattern, build, **options)

        ADDERS.append(add)
        return build

    return register


def meanings(category: str, values: Mapping[str, Any]) -> None:
    """For patterns that each have one meaning."""

    def add(language: Language) -> None:
        for pattern, value in values.items():
            parsed = parse_pattern(pattern, language.labels.vocabulary)
            language.grammar.add(parsed, Production(category, always(value)))

    ADDERS.append(add)


def includes(category: str, *others: str) -> None:
    """Any phrase of those categories is one of this."""
    rule(category, *(f"{{part: {other}}}" for other in others), sense=None)(_the_same)


def _the_same(*given: Any, part: Callable[..., Any]) -> Any:
    return part(*given)


def from_the_lexicon(add: Callable[[Language], None]) -> Callable[[Language], None]:
    """For productions that depend on the game."""
    ADDERS.append(add)
    return add
