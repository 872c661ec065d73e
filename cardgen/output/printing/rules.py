"""The rulebook on paper: page by page, or folded into a booklet."""

from collections.abc import Iterator, Sequence

from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Frame, Group, Item, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import rectangle
from cardgen.layout.rulebook.pages import RulesPage, rulebook_pages
from cardgen.model.game import RULES_PART
from cardgen.model.sizes import Size
from cardgen.output.printing.parts import Imposer, Part, Side
from cardgen.output.printing.phrases import phrase
from cardgen.output.sheets.marks import cut_marks
from cardgen.output.sheets.page import BLEED

_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")
# In points. A page that is within this of the paper needs no trimming.
_NO_TRIM = 6.0


def rules_part(imposer: Imposer, pages: Sequence[RulesPage], is_alone: bool = False) -> Part:
    """In a file that `is_alone`, pages keep their own size. Otherwise they are on the paper."""
    game = imposer.faces.game
    part = paged_part(RULES_PART, phrase(game, "rules"), pages, imposer, is_alone)
    part.about = phrase(game, "plain_paper")
    return part


def paged_part(
    name: str, title: str, pages: Sequence[RulesPage], imposer: Imposer, is_alone: bool = False
) -> Part:
    is_simplex = imposer.flip == "none" or bool(imposer.options.arrangement.fold)
    sides = []
    for index, page in enumerate(pages):
        sheet = _finished(page, imposer)
        if not is_alone:
            # It is read as a book, whichever way the printer turns the sheet.
            is_upside_down = index % 2 and imposer.flip == "short-edge" and not is_simplex
            sheet = _on_paper(sheet, imposer.paper, 180 if is_upside_down else 0)
        sides.append(imposer.side(sheet, page.headings, page.anchors))
    part = Part(name, title)
    if is_simplex:
        part.sheets += ((side, None) for side in sides)
    else:
        part.sheets += zip(sides[::2], [*sides[1::2], None], strict=False)
    return part


def _finished(page: RulesPage, imposer: Imposer) -> Frame:
    return imposer.credited(page.frame, has_room=not page.is_a_cover)


def _on_paper(page: Frame, paper: Size, angle: int) -> Frame:
    scale = min(paper.width / page.width, paper.height / page.height, 1)
    width, height = page.width * scale, page.height * scale
    box = Rect((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    items: list[Item] = [Group(with_bleed(page, BLEED), box.x, box.y, scale=(scale, scale))]
    if scale == 1 and max(box.x, box.y) > _NO_TRIM:
        items.append(Group(cut_marks((box,), paper, "ticks"), repeated=True))
    sheet = Frame(*paper, items)
    return Frame(*paper, [turned(sheet, sheet.box, angle)]) if angle else sheet


def booklet_part(imposer: Imposer) -> Part:
    """Two pages to a side of paper that lies on its side, and turns over on its short edge."""
    game, sheet = imposer.faces.game, Size(*imposer.paper[::-1])
    assert game.rulebook
    size = game.rulebook.size or Size(sheet.width / 2, sheet.height)
    pages = [_finished(page, imposer) for page in rulebook_pages(imposer.faces, size)]
    is_reversed = (game.language or "")[:2] in _RIGHT_TO_LEFT
    sides: list[Side] = []
    for pair in folding_order(len(pages)):
        left, right = (
            pages[at] if at < len(pages) else None for at in pair[:: -1 if is_reversed else 1]
        )
        sides.append(imposer.side(_spread(left, right, size, sheet), has_links=False))
    return Part(
        RULES_PART, phrase(game, "rules"), sheets=list(zip(sides[::2], sides[1::2], strict=True))
    )


def folding_order(pages: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side, from 0. Blank pages at the end make up the fours."""
    last = -(-pages // 4) * 4 - 1
    for at in range((last + 1) // 2):
        yield (at, last - at) if at % 2 else (last - at, at)


def _spread(left: Frame | None, right: Frame | None, size: Size, sheet: Size) -> Frame:
    scale = min(sheet.width / 2 / size.width, sheet.height / size.height, 1)
    width, height = size.width * scale, size.height * scale
    whole = Rect(sheet.width / 2 - width, (sheet.height - height) / 2, 2 * width, height)
    items: list[Item] = []
    for page, half in (left, 0), (right, 1):
        if page:
            drawn = Group(
                with_bleed(page, BLEED), whole.x + half * width, whole.y, scale=(scale, scale)
            )
            own = Rect(half * sheet.width / 2, 0, sheet.width / 2, sheet.height)
            items.append(Group(Frame(*sheet, [drawn]), clip=rectangle(own)))
    if min(whole.x, whole.y) > _NO_TRIM:
        items.append(Group(cut_marks((whole,), sheet, "ticks"), repeated=True))
    return Frame(*sheet, items)
