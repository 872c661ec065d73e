"""The work of the Problems view, which runs in a process of its own."""

from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.model.results import Progress


def check_game(progress: Progress, game: Path, **settings: Any) -> api.Checked:
    # The checks themselves are of no use here, and cannot be sent from one process to another.
    return api.check_all([game], **settings, jobs=None)._replace(rules={})
