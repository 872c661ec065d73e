"""A game's rulebook as finished pages."""

from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.graphics.frame import Frame, Group
from cardgen.layout.faces import Faces
from cardgen.layout.rulebook.blocks import Block, BlockReader
from cardgen.layout.rulebook.expansion import expand
from cardgen.layout.rulebook.pagination import Paginator
from cardgen.model.sizes import Size
from cardgen.source.nodes import locate

RULEBOOK_TEMPLATE = "rulebook"


class RulesPage(NamedTuple):
    frame: Frame
    headings: list[str]


def rulebook_pages(faces: Faces, size: Size) -> list[RulesPage]:
    rulebook = faces.game.rulebook
    expanded = rulebook and expand(rulebook, faces.game, faces.findings)
    if not (rulebook and expanded):
        return []
    blocks = BlockReader(expanded, rulebook.file, faces.game, faces.findings).read()
    return paginated(faces, RULEBOOK_TEMPLATE, blocks, size)


def paginated(faces: Faces, name: str, blocks: list[Block], size: Size) -> list[RulesPage]:
    template = faces.templates.get(name, locate(faces.game.source, "rules"))
    if template is None:
        return []
    paginator = Paginator(template, size)
    try:
        pages = paginator.pages(blocks, 1)
        pages = paginator.pages(blocks, len(pages))
    except Problem as problem:
        faces.findings.add(problem, template.span)
        return []
    finished = []
    for page in pages:
        faces.reporter.at_source(page.background)
        for block, group in page.content:
            faces.reporter.at_source(group.frame, block.span)
        items = [Group(page.background), *(group for _, group in page.content)]
        headings = [str(b.variables["content"]) for b, _ in page.content if b.heading_level == 2]
        finished.append(RulesPage(Frame(*size, items), headings))
    return finished
