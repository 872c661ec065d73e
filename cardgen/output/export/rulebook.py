"""The rulebook's pages, as the targets take them."""

from collections.abc import Iterator, Sequence

from cardgen.graphics.credits import credit_for
from cardgen.graphics.frame import Frame
from cardgen.model.sizes import Size
from cardgen.output.export.job import Job
from cardgen.output.pdf.document import write_pdf
from cardgen.output.pdf.painter import Painter


def page_size(job: Job) -> Size:
    paper, rulebook = job.paper, job.game.rulebook
    return (rulebook and rulebook.size) or paper


def pages_of_rules(job: Job, size: Size | None = None) -> list[Frame]:
    """In the job's ink, and at their own size unless one is given. None if it has no rules."""
    size = size or page_size(job)
    if not job.has_rules:
        return []
    from cardgen.layout.rulebook.pages import rulebook_pages

    frames = [page.frame for page in rulebook_pages(job.faces, size)]
    job.findings.raise_errors()
    for frame in frames:
        job.faces.note_makers(frame)
    return [job.faces.inked(frame) for frame in frames]


def numbered(stem: str, pages: Sequence[Frame]) -> Iterator[tuple[str, Frame]]:
    """Names that sort in the order of the pages."""
    digits = max(len(str(len(pages))), 2)
    return ((f"{stem}-{number:0{digits}}", page) for number, page in enumerate(pages, 1))


def rules_pdf(job: Job, pages: Sequence[Frame]) -> bytes:
    """For reading on a screen, so with no bleed."""
    painter = Painter()
    credit = credit_for(set[str]().union(*map(job.faces.note_makers, pages)))
    painted = [painter.page(page) for page in pages]
    return write_pdf(painter, painted, f"{job.game.title}: Rules", [], "none", credit)
