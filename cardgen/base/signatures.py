"""Knowing the files that cardgen has made by what is in them, whichever release made them."""

import re

# The mark that a PNG of ours carries, as the text of its "Software" entry.
SOFTWARE = "cardgen"

_CREATOR = "\ufeffcardgen ".encode("utf-16-be").hex().upper().encode()
_SIGNATURES = {
    "pdf": rb"%PDF.*/Creator <" + _CREATOR,
    "manifest": rb'\{"pdf": ".*"files": \[.*"pieces": \[',
    "baseline": rb'\W{0,3}\s*\{(?=.*"format"\s*:\s*\d)(?=.*"findings"\s*:\s*\[)',
    "schema": rb'\s*\{\s*"\$schema":.{0,300}("A cardgen |"definitions":\s*\{\s*"effect")',
    "report": rb"<!doctype html>.{0,2000}: playtest</title>",
    "picture": rb"\x89PNG.{0,200}tEXtSoftware\0" + SOFTWARE.encode(),
}


def kind_of(data: bytes) -> str | None:
    # A program that adds notes to a PDF appends them, with a further end.
    if data.startswith(b"%PDF") and data.count(b"%%EOF") != 1:
        return None
    return next((k for k, pattern in _SIGNATURES.items() if re.match(pattern, data, re.S)), None)


def is_like(old: bytes, new: bytes) -> bool:
    return old == new or (kind_of(old) or "") == kind_of(new)
