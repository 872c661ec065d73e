"""The closing summary of a build or a release."""

from cardgen.expressions.filters import plural
from cardgen.model.results import Build, Release
from cardgen.report.reading import reading_line
from cardgen.report.terminal import printable, table


def build_text(build: Build) -> str:
    rows = [
        (pdf.path, plural(pdf.pages, "page"), plural(pdf.sheets, "sheet")) for pdf in build.pdfs
    ]
    lines = table([*rows, *((file, "", "") for file in (*build.cut_files, build.manifest))], "<>>")
    closing = printable(f"Print {build.pdfs[0].path}. Its first page says how.")
    lines = [f"Built {printable(build.game.title)}:", *(f"  {x}" for x in lines), closing]
    return "\n".join([*lines, printable(reading_line(build.game))] if build.game.is_bare else lines)


def release_text(release: Release) -> str:
    size = f"{max(release.path.stat().st_size / 1e6, 0.1):.1f} MB"
    lines = [f"Released {release.game.title}:", *(f"  {name}" for name in release.files)]
    return "\n".join(map(printable, [*lines, f"Upload {release.path} ({size})."]))
