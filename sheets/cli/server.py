"""Serving the app with uvicorn, set up for a ballroom."""

import asyncio
import gc
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from socket import socket
from wsgiref.types import WSGIApplication

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from sheets.cli.pools import SILENT_SECONDS, Pools

_OPEN_FILES_WANTED = 10_240  # The most that macOS allows.
_IDLE_SECONDS = 30
_SECONDS_TO_FINISH = 3
# On Windows, asyncio's own loop stops listening for good if a phone drops out as it connects (CPython issue 93821).
_EVENT_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "asyncio"


class _Connection(H11Protocol):
    """A connection that is closed once it falls silent. uvicorn times only the wait between two requests."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._silence = self.loop.call_later(_IDLE_SECONDS, self.shutdown)

    def data_received(self, data: bytes) -> None:
        self._silence.cancel()
        self._silence = self.loop.call_later(SILENT_SECONDS, self.shutdown)
        super().data_received(data)

    def connection_lost(self, error: Exception | None) -> None:
        self._silence.cancel()
        super().connection_lost(error)


@dataclass(frozen=True)
class Door:
    """Sockets that are served in the same way: over HTTPS with this certificate's file, or else over plain HTTP."""

    listeners: list[socket]
    certificate: Path | None = None


def serve_until(stopping: threading.Event, app: WSGIApplication, doors: list[Door], trusted_proxy: str | None) -> None:
    """Answers requests until `stopping` is set, or Ctrl+C is pressed."""
    _allow_many_connections()
    keep_pauses_short()
    pools = Pools(app)
    servers = [_server(pools, door, trusted_proxy) for door in doors]
    # In a thread of its own, uvicorn leaves the signals to this one.
    threads = [
        threading.Thread(target=server.run, args=[door.listeners], name="server")
        for server, door in zip(servers, doors, strict=True)
    ]
    for thread in threads:
        thread.start()
    with suppress(KeyboardInterrupt):
        # On Windows, Ctrl+C cannot end an endless wait.
        while all(thread.is_alive() for thread in threads) and not stopping.wait(0.2):
            pass
    for server in servers:
        server.should_exit = True
    for thread in threads:
        thread.join()


def _server(pools: Pools, door: Door, trusted_proxy: str | None) -> uvicorn.Server:
    config = uvicorn.Config(
        pools,
        ssl_certfile=door.certificate,
        http=_Connection,
        loop=_EVENT_LOOP,
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=bool(trusted_proxy),
        forwarded_allow_ips=trusted_proxy,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return uvicorn.Server(config)


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = _OPEN_FILES_WANTED if hard == resource.RLIM_INFINITY else min(_OPEN_FILES_WANTED, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))


def keep_pauses_short() -> None:
    """A tap need not wait long for a thread that is drawing a page, nor for the garbage collector."""
    sys.setswitchinterval(0.001)
    gc.freeze()
    # A large page makes many short-lived objects, and every table waits while the collector runs.
    # Those that survive are moved on at once: left to pile up, they took over 100 ms to walk.
    gc.set_threshold(50_000, 0, 50)
