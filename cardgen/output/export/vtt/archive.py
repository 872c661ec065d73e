"""A .vtt file: a zip of the table's state, and of the pictures that it names."""

import json
import zlib
from typing import Any

from cardgen.base import limits
from cardgen.base.advice import advice
from cardgen.base.zips import zipped

# That of the state's format. A later server brings it up to date as it loads it.
_VERSION = 16
# The server refuses anything from these sizes on.
_STATE_BYTES = 20 * 2**20
_PICTURE_BYTES = 10 * 2**20
_UPLOAD_BYTES = 500 * 2**20


class Archive:
    def __init__(self) -> None:
        self._pictures: dict[str, bytes] = {}

    def address_of(self, picture: bytes) -> str:
        """The server files a picture under its checksum, as a signed number, and its length."""
        what = "a picture for VirtualTabletop.io"
        limits.enforce(
            len(picture),
            what,
            _PICTURE_BYTES - 1,
            "bytes",
            advice("use a lower --dpi", "use a lower resolution"),
        )
        checksum = int.from_bytes(zlib.crc32(picture).to_bytes(4), signed=True)
        name = f"assets/{checksum}_{len(picture)}"
        self._pictures[name] = picture
        return f"/{name}"

    def zipped(self, widgets: list[dict[str, Any]], info: dict[str, str]) -> bytes:
        by_id = {widget["id"]: widget for widget in widgets}
        meta = {"version": _VERSION, "info": info}
        state = json.dumps({"_meta": meta, **by_id}, separators=(",", ":")).encode()
        what = "a table for VirtualTabletop.io"
        fewer = advice("choose less, with --deck or --only", "choose one deck, or tick fewer cards")
        limits.enforce(len(state), what, _STATE_BYTES - 1, "bytes", fewer)
        data = zipped([("0.json", state), *self._pictures.items()])
        limits.enforce(len(data), what, _UPLOAD_BYTES - 1, "bytes", fewer)
        return data
