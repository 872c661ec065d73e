"""Where cardgen keeps what it can make again."""

import os
from pathlib import Path


def cache_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("CARDGEN_CACHE") or platformdirs.user_cache_dir("cardgen"))
