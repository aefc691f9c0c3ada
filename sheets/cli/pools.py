"""Which threads answer a request, so that a table never queues behind a page, and nobody behind a stalled phone."""

import asyncio
import contextvars
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from a2wsgi import WSGIMiddleware

from sheets.web.safety import MAX_REQUEST_BYTES

SILENT_SECONDS = 120
"""How long a request may stall before it is given up. One that is only slow may take as long as it needs."""

_PAGES = ("/room", "/hall-of-fame", "/api/v1/next")
_HOSTS_FILES = (".pdf", ".zip", ".spades", "/backup")

Message = dict[str, Any]


class _Body:
    """A request's body. Its beginning is read before any thread is given the request."""

    def __init__(self, receive: Any) -> None:
        self._receive = receive
        self._beginning: Message | None = None

    async def read_ahead(self) -> bool:
        """Reads as much as an ordinary request may hold, and says whether there is more. Raises ConnectionError."""
        body = bytearray()
        has_more = True
        while has_more and len(body) <= MAX_REQUEST_BYTES:
            message = await self.receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body += message["body"]
            has_more = message.get("more_body", False)
        self._beginning = {"type": "http.request", "body": bytes(body), "more_body": has_more}
        return has_more

    async def receive(self) -> Message:
        if beginning := self._beginning:
            self._beginning = None
            return beginning
        try:
            async with asyncio.timeout(SILENT_SECONDS):
                return dict(await self._receive())
        except TimeoutError:
            return {"type": "http.disconnect"}


def _reading_to_the_end(app: WSGIApplication) -> WSGIApplication:
    """Werkzeug takes a body of no stated length to be empty, unless it is told that the server finds its end."""

    def marked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "CONTENT_LENGTH" not in environ:
            environ["wsgi.input_terminated"] = True
        return app(environ, start_response)

    return marked


class Pools:
    """An ASGI app that hands each request to the WSGI app in one of several pools of threads."""

    def __init__(self, app: WSGIApplication) -> None:
        def pool(threads: int) -> Any:
            return WSGIMiddleware(_reading_to_the_end(app), workers=threads)  # type: ignore[arg-type]

        # Few threads draw pages, since Python shares one core among them all.
        self._phones = pool(4)
        self._desk = pool(4)
        self._room = pool(1)
        self._sheets = pool(2)
        # A large upload or download keeps its thread while it travels. Only a host's is not refused at once.
        self._transfers = pool(200)

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        body = _Body(receive)
        try:
            is_large = await body.read_ahead()
        except ConnectionError:
            await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
            await send({"type": "http.response.body"})
            return
        pool = self._transfers if is_large else self._pool_for(scope["path"])
        # A thread that reads a body leaves its context on the connection, and Flask's `g` with it. Start from none.
        await asyncio.create_task(pool(scope, body.receive, send), context=contextvars.Context())

    def _pool_for(self, path: str) -> Any:
        if path.startswith("/host"):
            return self._transfers if path.endswith(_HOSTS_FILES) else self._desk
        if path.startswith("/sheet/") or path.endswith(".pdf"):
            return self._sheets
        return self._room if path.startswith(_PAGES) else self._phones
