"""A game's rulebook as finished pages."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from cardgen.base.findings import Findings, Problem
from cardgen.base.units import MM
from cardgen.graphics.frame import Frame, Group
from cardgen.layout.faces import Faces
from cardgen.layout.rulebook.block import Block
from cardgen.layout.rulebook.blocks import BlockReader
from cardgen.layout.rulebook.expansion import expand
from cardgen.layout.rulebook.pagination import Page, Paginator
from cardgen.model.sizes import Size
from cardgen.source.nodes import locate

RULEBOOK_TEMPLATE = "rulebook"
_NARROWEST_FOR_TWO_COLUMNS = 170 * MM
# A page's number may move the text that it stands in, and so the page that it names.
_MOST_PASSES = 4


class RulesPage(NamedTuple):
    """`anchors` are the names by which links know its headings."""

    frame: Frame
    headings: list[str]
    anchors: tuple[str, ...] = ()
    is_a_cover: bool = False


_known: WeakKeyDictionary[Faces, dict[tuple[Size, str], list[RulesPage]]] = WeakKeyDictionary()


def rulebook_pages(faces: Faces, size: Size) -> list[RulesPage]:
    """Laid out once for each size and ink, which may serve a booklet and several papers."""
    known = _known.setdefault(faces, {})
    if (key := (size, faces.ink)) not in known:
        known[key] = _rulebook_pages(faces, size)
    return list(known[key])


def _rulebook_pages(faces: Faces, size: Size) -> list[RulesPage]:
    rulebook = faces.game.rulebook
    expanded = rulebook and expand(rulebook, faces.game, faces.findings)
    if not (rulebook and expanded):
        return []
    numbers: dict[str, int] = {}
    for _ in range(_MOST_PASSES):
        reader = BlockReader(expanded, faces, findings := Findings(), numbers)
        pages = _pages(faces, RULEBOOK_TEMPLATE, reader.read(size), size, rulebook.columns)
        found = {name: at for at, page in enumerate(pages, 1) for name in _anchors_on(page)}
        if found == numbers or not reader.anchors.are_pages_read:
            break
        numbers = found
    faces.findings.extend(findings)
    return [_finished(page, faces, size) for page in pages]


def paginated(faces: Faces, name: str, blocks: list[Block], size: Size) -> list[RulesPage]:
    return [_finished(page, faces, size) for page in _pages(faces, name, blocks, size, None)]


def _pages(
    faces: Faces, name: str, blocks: list[Block], size: Size, columns: int | None
) -> list[Page]:
    template = faces.templates.get(name, locate(faces.game.source, "rules"))
    if template is None:
        return []
    usual = 2 if size.width >= _NARROWEST_FOR_TWO_COLUMNS else 1
    try:
        return Paginator(template, size, columns or usual).pages(blocks)
    except Problem as problem:
        faces.findings.add(problem, template.span)
        return []


def _anchors_on(page: Page) -> tuple[str, ...]:
    return tuple(name for block, _ in page.content for name in block.anchors)


def _finished(page: Page, faces: Faces, size: Size) -> RulesPage:
    background = page.background or Frame(*size)
    faces.reporter.at_source(background)
    for block, group in page.content:
        faces.reporter.at_source(group.frame, block.span)
    frame = Frame(*size, [Group(background), *(group for _, group in page.content)])
    headings = [str(b.variables["content"]) for b, _ in page.content if b.heading_level == 2]
    return RulesPage(frame, headings, _anchors_on(page), page.background is None)
