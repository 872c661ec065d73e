"""Finding icons by name, and drawing them on a sheet."""

from rapidfuzz.distance import OSA

from cardgen.base.findings import Findings, Span
from cardgen.graphics.credits import credit_for, makers_in
from cardgen.layout.faces import Faces
from cardgen.model.game import Game
from cardgen.model.sizes import Size
from cardgen.output.pdf.document import pdf_of
from cardgen.output.pdf.pixels import rasterize, signed_png

_COLUMNS = 8
_CELL = 72
_ROWS_TO_A_PAGE = 10
# A shorter word is one slip away from too many others.
_SHORTEST_MISSPELT = 4


def _faces(game: Game | None) -> Faces:
    return Faces(game or Game.empty("Icons"), Findings(), True)


def find_icons(word: str, game: Game | None = None) -> list[str]:
    """Names with the word in them, the closest first; or else those a slip away."""
    library = _faces(game).templates.library
    bare, full = library.icon_names(False), library.icon_names(True)
    # Where two sets have one name, the second needs its prefix.
    unique: dict[str, None] = dict.fromkeys(game.icons if game else ())
    seen = set()
    for name, prefixed in zip(bare, full, strict=True):
        unique[prefixed if name in seen else name] = None
        seen.add(name)
    names = list(unique)
    word = "-".join(word.lower().split())
    parts = {name: name.rpartition("/")[2].split("-") for name in names}
    found = [name for name in names if word in name.rpartition("/")[2]]
    if not found and len(word) >= _SHORTEST_MISSPELT:
        found = [n for n in names if any(OSA.distance(word, p) == 1 for p in parts[n])]
    return sorted(
        found,
        key=lambda name: (word not in parts[name], len(name), name) if word else (False, 0, name),
    )


def contact_sheet(names: list[str], game: Game | None, as_pdf: bool) -> bytes:
    faces = _faces(game)
    template = faces.templates.get("icon-sheet", Span(""))
    assert template
    per_page = _COLUMNS * _ROWS_TO_A_PAGE if as_pdf else len(names)
    frames = []
    for start in range(0, len(names), per_page):
        shown = tuple(names[start : start + per_page])
        size = Size((_COLUMNS + 0.5) * _CELL, (-(-len(shown) // _COLUMNS) + 0.5) * _CELL)
        values = {"names": shown, "columns": _COLUMNS, "credit": ""}
        frame = template.draw(size, values)
        credit = credit_for(makers_in(frame))
        frames.append(template.draw(size, values | {"credit": credit}) if credit else frame)
    if as_pdf:
        return pdf_of(frames, "Icons")
    return signed_png(next(rasterize(frames, 144)))
