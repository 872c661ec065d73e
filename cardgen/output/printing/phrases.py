"""cardgen's own words on the printed pages, in the game's language."""

import re
from collections.abc import Mapping
from functools import cache

import yaml

from cardgen.base.findings import Span
from cardgen.base.shipped_files import ASSETS
from cardgen.model.game import Game
from cardgen.model.messages import TEMPLATE, Message
from cardgen.source.yaml_reader import PARSER

_FOLDER = ASSETS / "phrases"
_VALUE = re.compile(r"%\((\w+)\)s")


@cache
def shipped_phrases(language: str | None = "en") -> Mapping[str, str]:
    """None of them, for a language that cardgen does not have."""
    code = re.match("[a-z]*", (language or "en").lower())
    file = _FOLDER / f"{code and code[0]}.yaml"
    return yaml.load(file.read_text("utf-8"), PARSER) if file.is_file() else {}


def phrase(game: Game, key: str, **values: object) -> str:
    """The game's own translation of the English comes first."""
    english = shipped_phrases()[key]
    words = game.strings.get(english) or shipped_phrases(game.language).get(key, english)
    return _VALUE.sub(lambda name: str(values.get(name[1], name[0])), words)


def phrases_to_translate(game: Game) -> list[Message]:
    """Those that cardgen does not have in the game's language."""
    known, span = shipped_phrases(game.language), Span("cardgen")
    return [
        Message(TEMPLATE, english, span, game.strings.get(english, ""))
        for key, english in shipped_phrases().items()
        if key not in known
    ]
