"""Places that add or remove a setting, where others only change a text."""

from collections.abc import Callable

from cardgen.editing.renaming.mentions import Name
from cardgen.editing.renaming.passages import Kind, Passage, Place, YamlStep
from cardgen.editing.renaming.sources import GamePath, Sources
from cardgen.editing.yaml_text import YamlText
from cardgen.source.text_file import Value


def setting(
    sources: Sources,
    path: GamePath,
    shown: Name,
    change: Callable[[YamlText, GamePath], None],
) -> Place:
    """A change to the shape of game.yaml, or of the file that holds that section."""
    file, steps = sources.holder_of(*path)
    step = YamlStep(lambda text: change(text, steps))
    return Passage(Kind.SETTING, shown.old, file, 0, path, " › ".join(path), step).whole(shown.new)


def added_setting(sources: Sources, path: GamePath, value: str) -> Place:
    shown = Name("", f"{path[-1]}: {value}")
    return setting(sources, path, shown, setter(value))


def setter(value: Value) -> Callable[[YamlText, GamePath], None]:
    return lambda text, steps: text.set(steps, value)
