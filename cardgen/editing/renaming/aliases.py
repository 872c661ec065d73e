"""A bundled kit or template cannot be changed, so it is told a field's new name."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.base.findings import Findings
from cardgen.editing.renaming.mentions import Name
from cardgen.editing.renaming.passages import Kind, Passage, Place, YamlStep
from cardgen.editing.renaming.settings import setter, setting
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.yaml_parts import written
from cardgen.loading.rules import RULES_FILE
from cardgen.source.nodes import as_mapping, items_of, text_of
from cardgen.source.text_file import Value


def with_aliases(sources: Sources, name: Name, places: Sequence[Place]) -> list[Place]:
    """The places in such files give way to the aliases that stand in for them."""
    borrowed = [place for place in places if not sources.is_the_games(place.passage.file)]
    aliases = list(_for_a_kit(sources, name))
    settled = {"ruleset"} if aliases else set()
    if in_templates := [p.passage for p in borrowed if p.passage.path[0] == "template"]:
        # If they have a value of that name themselves, it is not the field that they read.
        has_its_own = any(passage.kind is Kind.VARIABLE for passage in in_templates)
        setters = [
            p.passage.file for p in places if p.passage.path == ("template", "let", name.old)
        ]
        files = list(filter(sources.owns, setters)) if has_its_own else _heirs(sources)
        aliases += (_passed_on(file, name) for file in dict.fromkeys(files))
        settled |= {"template"} if files or has_its_own else set()
    return [*(p for p in places if not (p in borrowed and p.passage.path[0] in settled)), *aliases]


def _for_a_kit(sources: Sources, name: Name) -> Iterator[Place]:
    """A ruleset may list, under `also`, other headers for a field that it reads."""
    ruleset = sources.game.ruleset
    if not (ruleset and ruleset.tree):
        return
    own = {
        p.path[2]
        for p in sources.passages
        if p.path[:2] == ("ruleset", "fields") and not p.locked and p.kind is Kind.FIELD
    }
    for field, node in as_mapping(ruleset.tree.given("fields"), Findings()).values.items():
        also = [text_of(item) for item in items_of(as_mapping(node, Findings()).given("also"))]
        if name.old not in (field, *also) or (field == name.old and field in own):
            continue
        headers: list[Value] = [*also, name.new]
        shown = Name("", f"{field}: {written({'also': headers})}")
        if name.new in (field, *also):
            continue
        if ("ruleset",) in sources.sections.values():
            path = ("ruleset", "fields", field, "also")
            yield setting(sources, path, shown, setter(headers))
        else:
            yield from _extension(sources, ruleset.name, shown.new)
        return


def _extension(sources: Sources, kit: str, field: str) -> Iterator[Place]:
    names = (RULES_FILE if n == 1 else f"rules-{n}.yaml" for n in range(1, 10**6))
    name = next(each for each in names if not sources.game.folder.has(each))
    file = Passage(Kind.SETTING, "", sources.home / name, 1, ("ruleset",), "A new file")
    yield file.whole(f"extends: {kit}\nfields:\n  {field}\n")
    yield setting(sources, ("ruleset",), Name(kit, name), setter(name))


def _heirs(sources: Sources) -> list[Path]:
    """The game's own templates that extend a bundled one."""
    return [
        passage.file
        for passage in sources.passages
        if passage.path == ("template", "extends") and not passage.locked
        if not sources.game.folder.has(f"templates/{passage.text}.yaml")
    ]


def _passed_on(template: Path, name: Name) -> Place:
    """The template gives the value under its old name too."""
    value = f"{{{{ {name.new} }}}}"
    step = YamlStep(lambda text: text.set(("let", name.old), value))
    alias = Passage(Kind.SETTING, "", template, 0, ("template", "let"), "let", step)
    return alias.whole(f'{name.old}: "{value}"')
