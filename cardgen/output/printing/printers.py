"""Printers' drift: the page that shows it, and the file that remembers it."""

import os
from pathlib import Path
from typing import NamedTuple

import click

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Span, UsageError, require_known
from cardgen.layout.faces import SIDES, Faces
from cardgen.model.game import Game
from cardgen.model.sizes import Size
from cardgen.output.pdf.document import pdf_of
from cardgen.source.folder import Folder
from cardgen.source.nodes import as_mapping
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.versioned import read_versioned

_FILE_KEYS = declared(Field("format", "integer", minimum=1), Field("printers", "unchecked"))
_KEYS = declared(
    *(Field(name, "number", default=0, minimum=-20, maximum=20) for name in "xy"),
    Field("flip", "text", default="long-edge", choices=("long-edge", "short-edge")),
)


class Drift(NamedTuple):
    """How far right and down the backs land, in mm, seen through the sheet from its front."""

    x: float
    y: float
    flip: str


def settings_file() -> Path:
    return Path(os.environ.get("CARDGEN_CONFIG") or click.get_app_dir("cardgen")) / "printers.yaml"


def saved_printers() -> dict[str, Drift]:
    path, findings, reader = settings_file().resolve(), Findings(), RecordReader()
    if not path.exists():
        return {}
    root = read_versioned(Folder(path.parent), path.name, Span(str(path)), findings)
    reader.record(root, _FILE_KEYS, findings, "key")
    entries = as_mapping(root.given("printers"), findings).values.items()
    printers = {
        name: Drift(**reader.record(as_mapping(n, findings), _KEYS, findings, "key"))
        for name, n in entries
    }
    findings.raise_errors()
    return printers


def drift_of(printer: str, flip: str) -> Drift:
    printers = saved_printers()
    require_known("printer", printer, printers, advice('measure it with "cardgen calibrate"'))
    if flip not in ("none", printers[printer].flip):
        measured = printers[printer].flip
        how = advice(
            f"--backs {measured}; give", f"a turn on the {measured.replace('-', ' ')}; choose"
        )
        raise UsageError(f'"{printer}" was measured with {how} that too')
    return printers[printer]


def calibration_pdf(paper: Size, flip: str) -> bytes:
    template = Faces(Game.empty("Calibration"), Findings()).templates.get("calibration", Span(""))
    assert template
    pages = [template.draw(paper, {"side": side, "flip": flip}) for side in SIDES]
    return pdf_of(pages, "Printer calibration", flip)
