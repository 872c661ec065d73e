"""The closing summary of a build."""

from cardgen.expressions.filters import plural
from cardgen.model.results import Build
from cardgen.report.reading import reading_line
from cardgen.report.terminal import printable, table


def build_text(build: Build) -> str:
    rows = [
        (pdf.path, plural(pdf.pages, "page"), plural(pdf.sheets, "sheet")) for pdf in build.pdfs
    ]
    lines = table([*rows, (build.manifest, "", "")], "<>>")
    closing = printable(f"Print {build.pdfs[0].path}. Its first page says how.")
    lines = [f"Built {printable(build.game.title)}:", *(f"  {x}" for x in lines), closing]
    return "\n".join([*lines, printable(reading_line(build.game))] if build.game.is_bare else lines)
