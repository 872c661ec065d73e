"""Where the pictures of an Excel workbook are, in the file and on its sheets."""

import cmath
import math
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from cardgen.source.workbook.parts import ON, attributes, links_of, tag_of, tree_in
from cardgen.source.workbook.pictures import Picture
from cardgen.source.workbook.placing import Axis, Outline, Placed, placed, upright

_UNITS_A_POINT = 12_700
_UNITS_A_DEGREE = 60_000
# Excel keeps a copy of what an IMAGE formula has fetched.
_FETCHED = "xl/richData/rdRichValueWebImage.xml"


@dataclass
class Sizes:
    """What a sheet says of its rows or its columns, which are counted from 0."""

    usual: float
    given: dict[int, float] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)

    def axis(self, offsets: list[tuple[int, float]]) -> Axis:
        """A row that fits its text may store no height, but reaches as far as its `offsets`."""
        sizes = dict(self.given)
        for track, offset in offsets:
            sizes[track] = max(sizes.get(track, self.usual), offset)
        axis = Axis(self.usual)
        for track in sorted(sizes.keys() | self.hidden):
            axis.add(track - axis.full.count, self.usual)
            axis.add(1, sizes.get(track, self.usual), track in self.hidden)
        return axis


def pictures_over_cells(
    archive: zipfile.ZipFile, sheet: str, heights: Sizes, widths: Sizes
) -> Iterator[Placed]:
    for part in links_of(archive, sheet).values():
        if "drawings/" in part and part.endswith(".xml"):
            yield from _Drawing(archive, part, heights, widths).pictures()


class _Drawing:
    def __init__(self, archive: zipfile.ZipFile, part: str, heights: Sizes, widths: Sizes) -> None:
        self._links, self._hidden = links_of(archive, part), heights.hidden
        self._anchors = list(_children(tree_in(archive, part)))
        corners = [c for each in self._anchors for c in each if tag_of(c) in ("from", "to")]
        self._rows = heights.axis([_mark(corner, "row") for corner in corners])
        self._columns = widths.axis([_mark(corner, "col") for corner in corners])

    def pictures(self) -> Iterator[Placed]:
        for anchor in self._anchors:
            for shape in _children(anchor):
                yield from self._placed(shape, anchor)

    def _placed(self, shape: Element, anchor: Element) -> Iterator[Placed]:
        first, last = anchor.find("{*}from"), anchor.find("{*}to")
        rows, columns = self._rows.full, self._columns.full
        if first is None:
            rows, columns = self._rows.shown, self._columns.shown
        start = _pair(anchor, "pos") if first is None else self._point(first)
        end = start + _pair(anchor, "ext") if last is None else self._point(last)
        if first is not None and last is not None and end.imag <= start.imag:
            # It has shrunk with a hidden row, and lies on that row's edge.
            row, offset = _mark(first, "row")
            if offset or row in self._hidden:
                end += 1j
            elif row - 1 in self._hidden and row - 2 not in self._hidden:
                start -= 1j
            else:
                return
        # The anchor says where the whole lies, and the shape only how its parts are arranged.
        whole = _outline(shape).bounds
        for picture, outline in self._pictures_in(shape):
            low, high = (_mapped(point, whole, (start, end)) for point in outline.bounds)
            yield placed(outline.posed(picture), low, high, rows, columns)

    def _point(self, corner: Element) -> complex:
        (column, across), (row, down) = _mark(corner, "col"), _mark(corner, "row")
        x, y = self._columns.full.start_of(column), self._rows.full.start_of(row)
        return complex(x + across, y + down)

    def _pictures_in(self, shape: Element) -> Iterator[tuple[Picture, Outline]]:
        """Their outlines are in the coordinates of whatever holds the shape."""
        if any(each.get("hidden") in ON for each in shape.iterfind("*/{*}cNvPr[@hidden]")):
            return
        if tag_of(shape) == "grpSp" and (frame := shape.find("{*}grpSpPr/{*}xfrm")) is not None:
            origin, across, down = _outline(shape)
            start = _pair(frame, "chOff")
            inside = start, start + _pair(frame, "chExt")
            for child in _children(shape):
                for picture, outline in self._pictures_in(child):
                    shares = (_mapped(point, inside, (0j, 1 + 1j)) for point in outline)
                    points = (
                        origin + s.real * (across - origin) + s.imag * (down - origin)
                        for s in shares
                    )
                    yield picture, Outline(*points)
        elif (blip := shape.find("{*}blipFill/{*}blip")) is not None and (
            part := self._links.get(attributes(blip).get("embed", ""))
        ):
            cuts = shape.iterfind("{*}blipFill/{*}srcRect")
            crop = tuple(_share(cut.get(side, "0")) for cut in cuts for side in "ltrb")[:4]
            is_oval = shape.find("{*}spPr/{*}prstGeom[@prst='ellipse']") is not None
            yield Picture(part, crop, is_oval), _outline(shape)


def _children(element: Element) -> Iterator[Element]:
    """Of several forms of one thing, the first is what the program showed."""
    for child in element:
        if tag_of(child) == "AlternateContent":
            yield from (shape for choice in child[:1] for shape in choice)
        else:
            yield child


def _mark(corner: Element, axis: str) -> tuple[int, float]:
    """A row or column, and how far into it."""
    offset = float(corner.findtext(f"{{*}}{axis}Off") or 0) / _UNITS_A_POINT
    return max(int(corner.findtext(f"{{*}}{axis}") or 0), 0), offset


def _pair(holder: Element, tag: str) -> complex:
    """A point or a size."""
    facts = next((each.attrib for each in holder.iterfind(f"{{*}}{tag}")), {})
    x, y = (float(facts.get(axis) or facts.get(f"c{axis}") or 0) for axis in "xy")
    return complex(x, y) / _UNITS_A_POINT


def _share(written: str) -> int:
    """Strict Open XML writes 50% for 50000."""
    return round(float(written.rstrip("%")) * (1000 if written.endswith("%") else 1))


def _outline(shape: Element) -> Outline:
    """A shape is flipped, and then turned about its centre."""
    frame = shape.find("*/{*}xfrm")
    if frame is None:
        return upright(0j, 1 + 1j)
    size = _pair(frame, "ext")
    centre = _pair(frame, "off") + size / 2
    flips = (-1 if frame.get(flip) in ON else 1 for flip in ("flipH", "flipV"))
    width, height = (
        flip * (side or 1) for flip, side in zip(flips, (size.real, size.imag), strict=True)
    )
    turn = cmath.rect(1, math.radians(float(frame.get("rot", 0)) / _UNITS_A_DEGREE))
    flipped = complex(width, height)
    return Outline(*(centre + turn * corner for corner in upright(-flipped / 2, flipped)))


def _mapped(point: complex, old: tuple[complex, complex], new: tuple[complex, complex]) -> complex:
    """The point that lies in the `new` box as this one does in the `old`."""
    offset, before, after = point - old[0], old[1] - old[0], new[1] - new[0]
    x = offset.real / (before.real or 1) * after.real
    return new[0] + complex(x, offset.imag / (before.imag or 1) * after.imag)


def pictures_in_cells(archive: zipfile.ZipFile, name: str) -> dict[str, str]:
    """The picture's name for each `vm` of a cell. Each of five lists points into the next."""

    def listed(part: str, path: str) -> dict[str, Element]:
        return {str(n): each for n, each in enumerate(tree_in(archive, part).iterfind(path))}

    blocks = listed("xl/metadata.xml", "{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    if not blocks:
        return {}
    values = listed("xl/richData/rdrichvalue.xml", "{*}rv")
    structures = listed("xl/richData/rdrichvaluestructure.xml", "{*}s")
    relations = listed("xl/richData/richValueRel.xml", "{*}rel")
    links = links_of(archive, "xl/richData/richValueRel.xml")
    fetched = listed(_FETCHED, "{*}webImageSrd")
    copies = links_of(archive, _FETCHED)
    pictures = {}
    for index, record in listed("xl/metadata.xml", "{*}valueMetadata/{*}bk/{*}rc").items():
        value = values[blocks[record.get("v", "")].get("i", "")]
        keys = (key.get("n") for key in structures[value.get("s", "")])
        fields = dict(zip(keys, (part.text or "" for part in value), strict=False))
        if relation := fields.get("_rvRel:LocalImageIdentifier"):
            part = links[attributes(relations[relation])["id"]]
        elif (source := fetched.get(fields.get("WebImageIdentifier", ""))) is not None:
            ids = (attributes(copy).get("id", "") for copy in source.iterfind("{*}blip"))
            part = copies.get(next(ids, ""), "")
        else:
            continue
        if part:
            pictures[str(int(index) + 1)] = f"{name}/{part}"
    return pictures
