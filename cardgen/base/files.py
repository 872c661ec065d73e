"""Names for the files that cardgen makes."""

import re

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def safe_name(name: str) -> str:
    """Windows keeps some names for devices, whatever their suffix."""
    return f"_{name}" if _RESERVED.fullmatch(name) else name
