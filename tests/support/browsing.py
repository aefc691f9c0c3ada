"""A host's browser without a screen, over a real connection. The benchmarks use it too."""

import http.cookiejar
import re
import ssl
import urllib.error
import urllib.parse
import urllib.request


class Browser:
    def __init__(self, origin: str, trust: ssl.SSLContext | None = None) -> None:
        self._origin, self.cookies = origin, http.cookiejar.CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPCookieProcessor(self.cookies),
            urllib.request.HTTPSHandler(context=trust),
        )
        self.path, self.status = "", 0

    def open(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> bytes:
        try:
            response = self._opener.open(urllib.request.Request(self._origin + path, body, headers or {}), timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            self.path, self.status = urllib.parse.urlsplit(response.url).path, response.status
            return bytes(response.read())

    def submit(self, path: str, headers: dict[str, str] | None = None, /, **form: object) -> str:
        token = re.findall(r'name="csrf_token" value="([^"]+)', self.open("/host/sign-in").decode())[0]
        return self.open(path, urllib.parse.urlencode({"csrf_token": token, **form}).encode(), headers).decode()
