"""The layers that can be added to a template."""

from cardgen.source.text_file import Value
from cardgen.studio.workspace.layers import POSITIONS

_AT: dict[str, Value] = {"x": "10mm", "y": "10mm"}
_WIDE: dict[str, Value] = _AT | {"width": "40mm"}
_BLOCK: dict[str, Value] = _WIDE | {"height": "25mm"}
_CENTRED: dict[str, Value] = {"align": "center", "valign": "middle"}
_FIGURE: dict[str, Value] = {"text": "1", "style": "title", "size": "16pt", "color": "white"}
_DISC: dict[str, Value] = {"width": "11mm", "height": "11mm", "radius": "50%", "fill": "accent"}
# What "Add" offers, each ready to be seen and dragged.
NEW_ELEMENTS: dict[str, dict[str, Value]] = {
    "Text": {"text": "Text", **_WIDE, "size": "12pt"},
    "Picture": {"image": "art", **_BLOCK},
    "Icon": {"icon": "star", **_AT, "size": "10mm"},
    "Rectangle": {"rect": "accent", **_BLOCK},
    "Frame": {
        "rect": "none",
        **dict.fromkeys(POSITIONS, "3.5mm"),
        "stroke": "accent",
        "stroke_width": "1.5pt",
        "radius": "2mm",
    },
    "Badge": {"box": [_FIGURE | _CENTRED], **_AT, **_DISC},
    "Circle": {"circle": "accent", **_AT, "size": "12mm"},
    "Star": {"star": "accent", **_AT, "size": "12mm"},
    "Polygon": {"polygon": "accent", **_AT, "size": "12mm"},
    "Line": {"line": "ink", **_WIDE, "height": "2mm"},
    "QR code": {"qr": "{{ name }}", **_AT, "size": "15mm"},
    "Column": {"column": [{"text": "Text"}], **_BLOCK, "gap": "1mm"},
    "Row": {"row": [{"text": "Text"}], **_WIDE, "gap": "1mm"},
}
