"""Painted pages as a PDF file."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from reportlab.pdfbase import pdfdoc

from cardgen.base.version import __version__
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Rect, numbers
from cardgen.output.pdf.images import WHOLE, EmbeddedImage, encode_all
from cardgen.output.pdf.inks import Cmyk, Inks
from cardgen.output.pdf.objects import array, deflate, dictionary, stream, string, written
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import CATEGORIES, Content, Resources, SoftMask
from cardgen.output.pdf.shadows import BlurredShadow, EmbeddedShadow

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


class Bookmark(NamedTuple):
    title: str
    page: int
    children: Sequence["Bookmark"] = ()


def write_pdf(
    painter: Painter,
    pages: Sequence[Content],
    title: str,
    bookmarks: Sequence[Bookmark],
    flip: str,
    credit: str = "",
) -> bytes:
    """`flip` is the duplex setting that a print dialog should start from."""
    encode_all(_images_of(painter))
    blur_shadows(painter.resources)
    writer = _Writer(painter)
    document = writer.document
    tree = dictionary(Type="/Pages", Count=len(pages))
    parent = document.Reference(tree)
    objects = [writer.page(page, parent) for page in pages]
    references = list(map(document.Reference, objects))
    for content, page in zip(pages, objects, strict=True):
        if content.links:
            page["Annots"] = array(
                [_link(*each, content.box, references) for each in content.links]
            )
    tree["Kids"] = array(references)
    preferences = dictionary(
        PrintScaling="/None", Duplex=_DUPLEX.get(flip, "/Simplex"), DisplayDocTitle="true"
    )
    document.Catalog = dictionary(Type="/Catalog", Pages=parent, ViewerPreferences=preferences)
    if bookmarks:
        document.Catalog["Outlines"] = writer.outline(dictionary(), bookmarks, references)
        document.Catalog["PageMode"] = "/UseOutlines"
    # No dates are written, so that the same input gives the same bytes.
    document.info = dictionary(Title=string(title), Creator=string(f"cardgen {__version__}"))
    if credit:
        document.info["Subject"] = string(credit)
    if isinstance(painter.inks, Cmyk):
        _declare_pdf_x(document, painter.inks.own_profile)
    return written(document, writer.version)


def _link(box: Rect, to: str | int, page: Rect, pages: Sequence[Any]) -> Any:
    corners = numbers(box.x, page.height - box.bottom, box.right, page.height - box.y)
    link = dictionary(Type="/Annot", Subtype="/Link", Rect=f"[{corners}]", Border="[0 0 0]")
    if isinstance(to, int):
        link["Dest"] = array([pages[to - 1], "/Fit"])
    else:
        address = quote(to, safe="/:?#[]@!$&'*+,;=%")
        link["A"] = dictionary(S="/URI", URI=f"({address})")
    return link


def pdf_of(
    frames: Sequence[Frame], title: str = "", flip: str = "none", inks: Inks | None = None
) -> bytes:
    """A page for each frame, to be turned into pixels. Its pictures stay whole, for speed."""
    painter = Painter(inks)
    pages = [painter.page(frame) for frame in frames]
    for image in _images_of(painter):
        image.shown = WHOLE
    return write_pdf(painter, pages, title, [], flip)


def _images_of(painter: Painter) -> list[EmbeddedImage]:
    return [each for each in painter.resources.named.values() if isinstance(each, EmbeddedImage)]


def blur_shadows(resources: Resources) -> None:
    """What casts them is drawn in one PDF, so that its fonts are embedded once."""
    shadows = [each for each in resources.named.values() if isinstance(each, EmbeddedShadow)]
    if shadows:
        from cardgen.output.pdf.pdfium import pdf_pixels

        pdf, sizes = pdf_of([shadow.page for shadow in shadows]), [each.size for each in shadows]
        for shadow, image in zip(shadows, pdf_pixels(pdf, sizes, is_on_paper=False), strict=True):
            shadow.blur(image.getchannel("A"))


def _declare_pdf_x(document: Any, profile: bytes | None) -> None:
    """PDF/X-1a:2003 wants dates, and may name a registered printing condition with no profile."""
    date = "(D:20000101000000Z)"
    document.info.dict |= {
        "CreationDate": date,
        "ModDate": date,
        "Trapped": "/False",
        "GTS_PDFXVersion": "(PDF/X-1a:2003)",
    }
    intent = dictionary(Type="/OutputIntent", S="/GTS_PDFX", RegistryName="(http://www.color.org)")
    intent.dict |= {"OutputConditionIdentifier": "(FOGRA39)", "Info": "(ISO Coated v2 300%)"}
    if profile:
        del intent.dict["RegistryName"]
        intent.dict |= {
            "OutputConditionIdentifier": "(Custom)",
            "Info": "(The embedded profile)",
            "DestOutputProfile": stream(deflate(profile), N=4),
        }
    document.Catalog["OutputIntents"] = array([intent])
    del document.Catalog.dict["ViewerPreferences"]


class _Writer:
    def __init__(self, painter: Painter) -> None:
        self.version = (1, 4) if isinstance(painter.inks, Cmyk) else (1, 7)
        self._contents: dict[bytes, Any] = {}
        self.document = pdfdoc.PDFDocument(invariant=1, pdfVersion=self.version)
        self._painter = painter
        self._references: dict[str, str] = {}
        self._see_through: dict[str, bool] = {}
        self._lists: dict[tuple[str, ...], Any] = {}

    def page(self, content: Content, parent: Any) -> Any:
        self.document.updateSignature(content.operators)
        page = dictionary(
            Type="/Page",
            Parent=parent,
            MediaBox=f"[{numbers(*content.box)}]",
            Resources=self._resources(content),
            Contents=self._contents.setdefault(content.operators, stream(content.operators)),
        )
        inks = self._painter.inks
        if not inks.takes_cmyk and any(map(self._is_see_through, content.uses)):
            # Without it, colours would be blended in whatever inks the printer has.
            page["Group"] = f"<</S/Transparency/CS{inks.space}>>"
        for name, box in (("TrimBox", content.trim), ("BleedBox", content.bleed)):
            if box:
                page[name] = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        return page

    def _is_see_through(self, name: str) -> bool:
        if name not in self._see_through:
            resources = self._painter.resources
            own = resources.named[resources.aliases.get(name, name)]
            if isinstance(own, Content):
                found = bool(own.group) or any(map(self._is_see_through, own.uses))
            elif isinstance(own, EmbeddedImage):
                found = own.bitmap.is_see_through
            else:
                # Only opacity, blends and masks are set by a graphics state.
                found = name[0] == "G" or isinstance(own, EmbeddedShadow | BlurredShadow)
            self._see_through[name] = found
        return self._see_through[name]

    def _resources(self, content: Content) -> Any:
        """Pages that use the same things share one list of them."""
        if content.uses not in self._lists:
            # As text, since ReportLab is slow to write the many short entries.
            groups: dict[str, str] = defaultdict(str)
            for name in content.uses:
                groups[CATEGORIES[name[0]]] += f"/{name} {self._reference(name)}"
            listed = dictionary(**{key: f"<<{named}>>" for key, named in groups.items()})
            self._lists[content.uses] = self.document.Reference(listed)
        return self._lists[content.uses]

    def _reference(self, name: str) -> str:
        name = self._painter.resources.aliases.get(name, name)
        if name not in self._references:
            resource = self._painter.resources.named[name]
            if isinstance(resource, str):
                return resource
            if isinstance(resource, Content):
                made = self._form(resource)
            elif isinstance(resource, SoftMask):
                form = self.document.Reference(self._form(resource.form))
                made = dictionary(SMask=dictionary(S=resource.kind, G=form))
            else:
                made = resource.pdf_object(self.document)
            self._references[name] = self.document.Reference(made).format(self.document).decode()
        return self._references[name]

    def _form(self, content: Content) -> Any:
        box = content.box
        return stream(
            content.operators,
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[{numbers(box.x, box.y, box.right, box.bottom)}]",
            Resources=self._resources(content),
            **{"Group": content.group} if content.group else {},
        )

    def outline(self, node: Any, children: Sequence[Bookmark], pages: Sequence[Any]) -> Any:
        reference = self.document.Reference(node)
        entries = [
            dictionary(Title=string(title), Parent=reference, Dest=array([pages[page - 1], "/Fit"]))
            for title, page, _ in children
        ]
        links = [self.outline(e, c.children, pages) for e, c in zip(entries, children, strict=True)]
        for index in range(1, len(entries)):
            entries[index]["Prev"], entries[index - 1]["Next"] = links[index - 1], links[index]
        if links:
            node["First"], node["Last"] = links[0], links[-1]
            # A negative count shows an entry closed.
            node["Count"] = -len(links) if "Title" in node else len(links)
        return reference
