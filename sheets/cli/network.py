"""The listening socket, and the addresses at which phones can reach it."""

import errno
import ipaddress
import socket
from contextlib import suppress

import psutil

from sheets.cli.arguments import CommandError

_PORTS_TRIED = 10
_LAST_PORT = 65535
_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "vpn",
    "tun",
    "tap",
    "wg",
    "bridge",
)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Spades Sheets may be running already; if not, choose another with --port."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Check --host and --port.") from error


def listen_on_first_free(host: str, port: int) -> socket.socket:
    """Tries this port and the next few. A fixed order keeps printed cards and saved links right."""
    for candidate in range(port, min(port + _PORTS_TRIED, _LAST_PORT + 1)):
        with suppress(CommandError):
            return listen(host, candidate)
    return listen(host, min(port, _LAST_PORT))


def loopback_address(host: str) -> str:
    """The address at which this computer's own browser opens the desk."""
    return "::1" if ":" in host else "127.0.0.1"


def includes_loopback(host: str) -> bool:
    return host in (*_EVERY_ADDRESS, "localhost", loopback_address(host))


def addresses(host: str, port: int) -> list[str]:
    """The URLs at which a server on this host and port answers, with the one that phones most likely reach first."""
    if host not in _EVERY_ADDRESS:
        return [_url(host, port)]
    return [_url(address, port) for address in _own_addresses() or ["127.0.0.1"]]


def local_address(host: str, port: int) -> str:
    """The URL for this computer's own browser."""
    return _url(loopback_address(host), port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_addresses() -> list[str]:
    """This computer's IPv4 addresses: real adapters' before virtual ones', and then private before public.

    They are read from the adapters. Nothing is sent to find them.
    """
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}  # Windows lists unplugged ones too.
    found = [
        (any(word in adapter.lower() for word in _VIRTUAL_ADAPTERS), ipaddress.IPv4Address(assigned.address))
        for adapter, addresses in psutil.net_if_addrs().items()
        for assigned in addresses
        if adapter in is_up and assigned.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(address) for _is_virtual, address in found if not address.is_loopback and not address.is_link_local]
