"""A host's browser without a screen, over a real connection. The benchmarks use it too."""

import http.cookiejar
import ssl
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

from bs4 import BeautifulSoup

_STAY = "Stay"


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, req: urllib.request.Request, *rest: Any) -> urllib.request.Request | None:
        return None if req.has_header(_STAY) else super().redirect_request(req, *rest)


class Browser:
    def __init__(self, origin: str, trust: ssl.SSLContext | None = None) -> None:
        self._origin = origin
        self.cookies = http.cookiejar.CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            _Redirects(),
            urllib.request.HTTPCookieProcessor(self.cookies),
            urllib.request.HTTPSHandler(context=trust),
        )
        self.path = ""
        self.status = 0

    def open(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> bytes:
        try:
            response = self._opener.open(urllib.request.Request(self._origin + path, body, headers or {}), timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            self.path = urllib.parse.urlsplit(response.url).path
            self.status = response.status
            return bytes(response.read())

    def post(self, path: str, body: bytes) -> bytes:
        """Sends a form's fields, and follows no redirect."""
        return self.open(path, body, {_STAY: "1"})

    def hidden_fields(self, action: str, on: str) -> list[tuple[str, str]]:
        """Those of the form that posts to `action`, on the page at `on`."""
        page = BeautifulSoup(self.open(on), "html.parser")
        form = next(form for form in page.select("form[method=post]") if form.get("action", on) == action)
        return [(str(field["name"]), str(field["value"])) for field in form.select("input[type=hidden]")]

    def submit(self, action: str, headers: dict[str, str] | None = None, /, on: str = "", **typed: object) -> str:
        """Sends a form. `on` is its page, if that has another address."""
        fields = [*self.hidden_fields(action, on or action), *typed.items()]
        return self.open(action, urllib.parse.urlencode(fields).encode(), headers).decode()
