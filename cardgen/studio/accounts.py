"""Keeping out the other accounts on this machine, where the system tells whose a connection is."""

import asyncio
import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

from uvicorn.protocols.http.h11_impl import H11Protocol

Address = tuple[str, int]

# Linux lists each connection's two ends, by family. IPv6 writes an IPv4 address after this prefix.
_TABLES = {Path("/proc/net/tcp"): b"", Path("/proc/net/tcp6"): bytes(10) + b"\xff\xff"}
# A row can be missed if others come and go while the table is read.
_LOOKS = 3
_REFUSAL = (
    b"HTTP/1.1 403 Forbidden\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"This studio belongs to another account on this computer.\n"
)


def account_at(client: Address, server: Address) -> int | None:
    """None if it is not listed, as a Windows browser is not under WSL."""
    for table, prefix in [*_TABLES.items()] * _LOOKS:
        ends = f": {_as_listed(client, prefix)} {_as_listed(server, prefix)} "
        with suppress(OSError), table.open(encoding="ascii") as rows:
            for row in rows:
                if ends in row:
                    return int(row.split()[7])
    return None


def _as_listed(address: Address, prefix: bytes) -> str:
    packed = prefix + socket.inet_aton(address[0])
    words = (int.from_bytes(packed[at : at + 4], sys.byteorder) for at in range(0, len(packed), 4))
    return f"{''.join(f'{word:08X}' for word in words)}:{address[1]:04X}"


class OwnAccountProtocol(H11Protocol):
    """Root is let in, as it can read anything anyway, and may be forwarding the port."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        client, server = map(transport.get_extra_info, ("peername", "sockname"))
        if sys.platform == "linux" and not (
            client and account_at(client, server) in (None, 0, os.geteuid())
        ):
            transport.write(_REFUSAL)
            transport.close()
