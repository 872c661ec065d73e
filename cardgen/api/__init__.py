"""All that the command line and the studio call. Heavy modules load only when they are needed."""

from cardgen.api.balancing import balance, suggested_files, tournament
from cardgen.api.checking import Checked, check, check_all, rules
from cardgen.api.games import changes_to, load, locate_games, overwrite, read, save
from cardgen.api.playing import compare, narrate, simulate, table_of, understanding_of
from cardgen.api.printing import (
    build,
    calibration_pdf,
    cards_of,
    errata,
    export,
    layout_names,
    save_drift,
    target_options,
    targets,
    thumbnails,
)
from cardgen.api.pulling import pull
from cardgen.api.scaffold import (
    find_icons,
    kit_names,
    kit_text,
    new_game,
    schema_files,
    starter_names,
)
from cardgen.checks.baseline import baseline_of, not_in_baseline
from cardgen.checks.fixes import mended_files
from cardgen.loading.discovery import games_below
from cardgen.source.lines import SourceLines

__all__ = [
    "Checked",
    "SourceLines",
    "balance",
    "baseline_of",
    "build",
    "calibration_pdf",
    "cards_of",
    "changes_to",
    "check",
    "check_all",
    "compare",
    "errata",
    "export",
    "find_icons",
    "games_below",
    "kit_names",
    "kit_text",
    "layout_names",
    "load",
    "locate_games",
    "mended_files",
    "narrate",
    "new_game",
    "not_in_baseline",
    "overwrite",
    "pull",
    "read",
    "rules",
    "save",
    "save_drift",
    "schema_files",
    "simulate",
    "starter_names",
    "suggested_files",
    "table_of",
    "target_options",
    "targets",
    "thumbnails",
    "tournament",
    "understanding_of",
]
