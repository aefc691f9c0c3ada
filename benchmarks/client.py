"""A light HTTP client, so that the load takes as little as it can of the cores that the server needs."""

import asyncio
import json
import time
from collections import defaultdict
from typing import Any

TIMEOUT_SECONDS = 20


class Tally:
    def __init__(self) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        self.errors = 0

    def percentile(self, share: float, *kinds: str) -> float:
        times = sorted(each for kind in kinds or self.times for each in self.times[kind])
        return 1000 * times[min(len(times) - 1, int(share * len(times)))]


class Client:
    """One connection that is kept open, as a phone's is."""

    def __init__(self, port: int, tally: Tally, header: str = "") -> None:
        self._port, self._tally, self._header = port, tally, header and f"{header}\r\n"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def fetch(self, kind: str, path: str, body: object = None) -> bytes | None:
        """None, and an error counted, for anything but a 200."""
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self._header}"
        began = time.perf_counter()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                self._streams = reader, writer = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
                writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
                answer = await reader.readuntil(b"\r\n\r\n")
                content = await reader.readexactly(int(answer.partition(b"Content-Length: ")[2].split()[0]))
        except (OSError, EOFError):
            answer = b""
            self.close()
        self._tally.times[kind].append(time.perf_counter() - began)
        self._tally.errors += not answer.startswith(b"HTTP/1.1 200")
        return content if answer.startswith(b"HTTP/1.1 200") else None

    async def news(self, kind: str, path: str, body: object = None) -> dict[str, Any]:
        return dict(json.loads(await self.fetch(kind, f"/api/v1/{path}", body) or "{}"))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
