"""The listening socket, and the addresses at which phones can reach it."""

import errno
import ipaddress
import socket

import ifaddr

from sheets.cli.arguments import CommandError

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vpn", "tun", "tap", "wg", "bridge")


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Spades Sheets may be running already; if not, choose another with --port."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Check --host and --port.") from error


def addresses(host: str, port: int) -> list[str]:
    """The likeliest first. They are read from this computer's adapters: nothing is sent to find them."""
    hosts = (_local_hosts() or ["127.0.0.1"]) if host in ("0.0.0.0", "::", "") else [host]
    return [f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in hosts]


def _local_hosts() -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS)
        for address in (ipaddress.ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                ranked.append((virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(ranked, key=lambda each: each[:2])]
