"""A shipped design, as a game's own template."""

import re

from cardgen.base.shipped_files import TEMPLATES

_ACCENT = re.compile(r'(?m)^  colors: \{accent: "(#\w+)"\}\n|accent: "(#\w+)", ')
_EMPTY_THEME = re.compile(r"(?m)^theme:\n(?! )")


def own_copy(design: str) -> tuple[bytes, str]:
    """The template, and its accent. That belongs in game.yaml, where the backs share it."""
    text = (TEMPLATES / f"{design}.yaml").read_text("utf-8")
    accent = "".join(_ACCENT.findall(text)[0])
    return _EMPTY_THEME.sub("", _ACCENT.sub("", text)).encode(), accent
