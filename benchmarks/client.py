"""A light HTTP client, so that the load takes as little as it can of the cores that the server needs."""

import asyncio
import json
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from benchmarks.figures import percentile

TIMEOUT_SECONDS = 30
_REDIRECTS = (302, 303, 307)


class Tally:
    """The seconds that each request took, by its kind, and how many failed."""

    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.failures = 0

    @property
    def count(self) -> int:
        return sum(len(seconds) for seconds in self.seconds.values())

    def milliseconds(self, percent: int, *kinds: str) -> float:
        """A percentile of the requests of these kinds, or of all."""
        times = [seconds for kind in kinds or self.seconds for seconds in self.seconds[kind]]
        return 1000 * percentile(times, percent)


@dataclass(frozen=True)
class _Answer:
    status: int
    location: str
    content: bytes


class Client:
    """One connection that is kept open, as a phone's is."""

    def __init__(self, port: int, tally: Tally, header: str = "") -> None:
        self._port = port
        self._tally = tally
        self._header = f"{header}\r\n" if header else ""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def fetch(self, kind: str, path: str, body: object = None) -> bytes | None:
        """Follows a redirect. Anything else but a 200 counts as a failure, and returns None."""
        began = time.perf_counter()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                answer = await self._ask(path, body)
                if answer.status in _REDIRECTS:
                    answer = await self._ask(urlsplit(answer.location).path, None)
            content = answer.content if answer.status == 200 else None
        except (OSError, EOFError):
            content = None
            self.close()
        self._tally.seconds[kind].append(time.perf_counter() - began)
        if content is None:
            self._tally.failures += 1
        return content

    async def _ask(self, path: str, body: object) -> _Answer:
        if self._streams is None:
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        data = b"" if body is None else json.dumps(body).encode()
        method = "POST" if data else "GET"
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self._header}Content-Length: {len(data)}\r\n\r\n"
        writer.write(head.encode() + data)
        status_line, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        content = await reader.readexactly(int(headers["content-length"]))
        return _Answer(status=int(status_line.split()[1]), location=headers.get("location", ""), content=content)

    async def news(self, kind: str, path: str, body: object = None) -> dict[str, Any]:
        """The answer of one of the phones' routes, which is empty if the request failed."""
        return dict(json.loads(await self.fetch(kind, f"/api/v1/{path}", body) or "{}"))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
