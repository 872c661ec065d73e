"""Where the pictures of an Excel workbook are, in the file and on its sheets."""

import posixpath
import zipfile
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from cardgen.source.workbook.parts import attributes, tree_in

_USUAL_ROW_POINTS = 15
_UNITS_A_POINT = 12_700
# A picture that starts this far down a row was dropped on the next one.
_LOW_IN_ITS_ROW = 0.6


def links_of(archive: zipfile.ZipFile, part: str) -> dict[str, str]:
    """The parts that this one refers to, by the ids that it uses for them."""
    folder, name = posixpath.split(part)
    links = map(attributes, tree_in(archive, f"{folder}/_rels/{name}.rels"))
    return {
        link["Id"]: posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
        for link in links
        if link.get("TargetMode") != "External"
    }


def pictures_over_cells(
    archive: zipfile.ZipFile, sheet: str, heights: Mapping[int, float]
) -> Iterator[tuple[int, int, str]]:
    """Each floating picture's line, column and part."""
    for drawing in links_of(archive, sheet).values():
        if "drawings/" not in drawing or not drawing.endswith(".xml"):
            continue
        links = links_of(archive, drawing)
        for anchor in tree_in(archive, drawing):
            corner, picture = anchor.find("{*}from"), anchor.find("{*}pic//{*}blip")
            if corner is None or picture is None:
                continue
            line = int(corner.findtext("{*}row", "0")) + 1
            down = int(corner.findtext("{*}rowOff", "0")) / _UNITS_A_POINT
            is_low = down > _LOW_IN_ITS_ROW * heights.get(line, _USUAL_ROW_POINTS)
            if part := links.get(attributes(picture).get("embed", "")):
                yield (line + 1 if is_low else line), int(corner.findtext("{*}col", "0")), part


def pictures_in_cells(archive: zipfile.ZipFile) -> dict[str, str]:
    """The part for each `vm` of a cell. Each of five lists points into the next."""

    def listed(part: str, path: str) -> dict[str, Element]:
        return {str(n): each for n, each in enumerate(tree_in(archive, part).iterfind(path))}

    blocks = listed("xl/metadata.xml", "{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    if not blocks:
        return {}
    values = listed("xl/richData/rdrichvalue.xml", "{*}rv")
    structures = listed("xl/richData/rdrichvaluestructure.xml", "{*}s")
    relations = listed("xl/richData/richValueRel.xml", "{*}rel")
    links = links_of(archive, "xl/richData/richValueRel.xml")
    pictures = {}
    for index, record in listed("xl/metadata.xml", "{*}valueMetadata/{*}bk/{*}rc").items():
        value = values[blocks[record.get("v", "")].get("i", "")]
        keys = (key.get("n") for key in structures[value.get("s", "")])
        fields = dict(zip(keys, (part.text or "" for part in value), strict=False))
        if relation := fields.get("_rvRel:LocalImageIdentifier"):
            pictures[str(int(index) + 1)] = links[attributes(relations[relation])["id"]]
    return pictures
