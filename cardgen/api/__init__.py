"""All that the command line and the studio call. Heavy modules load only when they are needed."""

from cardgen.api.balancing import balance, tournament
from cardgen.api.changing import cells_left, diff_of, mended_files, suggested_changes
from cardgen.api.checking import Checked, check, check_all, not_in_baseline, renewed_baseline, rules
from cardgen.api.games import changes_to, is_bare, keep_answers, load, locate_games, read, save
from cardgen.api.playing import compare, simulate, sit, table_of, understanding_of
from cardgen.api.printing import (
    build,
    calibration_pdf,
    cards_of,
    errata,
    export,
    layout_names,
    release,
    save_drift,
    target_options,
    targets,
    thumbnails,
)
from cardgen.api.pulling import pull
from cardgen.api.scaffold import (
    find_icons,
    icon_sheet,
    kit_names,
    kit_text,
    misgivings,
    new_game,
    schema_files,
    starter_names,
)
from cardgen.api.translating import po_update
from cardgen.base.changes import make_changes
from cardgen.loading.discovery import games_below
from cardgen.source.folder import noting_originals
from cardgen.source.lines import SourceLines

__all__ = [
    "Checked",
    "SourceLines",
    "balance",
    "build",
    "calibration_pdf",
    "cards_of",
    "cells_left",
    "changes_to",
    "check",
    "check_all",
    "compare",
    "diff_of",
    "errata",
    "export",
    "find_icons",
    "games_below",
    "icon_sheet",
    "is_bare",
    "keep_answers",
    "kit_names",
    "kit_text",
    "layout_names",
    "load",
    "locate_games",
    "make_changes",
    "mended_files",
    "misgivings",
    "new_game",
    "not_in_baseline",
    "noting_originals",
    "po_update",
    "pull",
    "read",
    "release",
    "renewed_baseline",
    "rules",
    "save",
    "save_drift",
    "schema_files",
    "simulate",
    "sit",
    "starter_names",
    "suggested_changes",
    "table_of",
    "target_options",
    "targets",
    "thumbnails",
    "tournament",
    "understanding_of",
]
