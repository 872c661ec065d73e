"""Waiting for a game's files to be saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import watchfiles


def changes_to(paths: Sequence[Path], output: Path, stop: Any) -> Iterator[set[Path]]:
    # Editors save by replacing a file, so it is the folder that must be watched.
    folders = {(path if path.is_dir() else path.parent).resolve() for path in paths}
    ours = output.resolve()
    usual = watchfiles.DefaultFilter()

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_scratch = (
            path.name.startswith((".", "~$"))
            or path.suffix in (".pdf", ".tmp")
            or path.name == "manifest.json"
        )
        is_output = path.is_relative_to(ours) and ours not in folders
        # A game may itself lie below a folder that is usually passed over, such as .venv.
        inner = (str(path.relative_to(f)) for f in folders if path.is_relative_to(f))
        is_usual = any(usual(change, part) for part in inner)
        return is_usual and not (is_scratch or is_output or path.is_dir())

    for changes in watchfiles.watch(
        *folders,
        watch_filter=matters,
        step=15,
        stop_event=stop,
        raise_interrupt=False,
        ignore_permission_denied=True,
    ):
        yield {Path(name) for _, name in changes}
