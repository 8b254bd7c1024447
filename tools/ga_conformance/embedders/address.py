"""Where the Ollama server is."""

import os
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from ga_conformance.support.errors import CannotGoOn

_OLLAMA_PORT = 11434
_LOOPBACK = {4: "127.0.0.1", 6: "::1"}


def _as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _reachable(host: str) -> str:
    """Return a host as a client must write it.

    A server is told to listen everywhere with no host, 0.0.0.0 or ::. Its clients read the same
    variable, and must then call this machine.
    """
    if (address := _as_ip(host or "0.0.0.0")) is None:
        return host
    host = _LOOPBACK[address.version] if address.is_unspecified else host
    return f"[{host}]" if address.version == 6 else host


def ollama_address() -> str:
    """Return the server's URL from OLLAMA_HOST, read as Ollama reads it.

    Ollama's port is the default only where no scheme is given.
    """
    given = os.environ.get("OLLAMA_HOST", "").strip().strip("\"'").strip()
    scheme, _, rest = given.rpartition("://")
    server, _, path = rest.partition("/")
    try:
        parts = urlsplit(f"//{_reachable(server) if _as_ip(server) else server}")
        port = parts.port or (None if scheme else _OLLAMA_PORT)
    except ValueError as error:
        raise CannotGoOn(f"OLLAMA_HOST is '{given}', which is no address: {error}") from None
    host = _reachable(parts.hostname or "")
    server = f"{host}:{port}" if port else host
    return f"{scheme or 'http'}://{server}/{path}".rstrip("/")


def is_on_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    address = _as_ip(host)
    return address.is_loopback if address else host == "localhost"
