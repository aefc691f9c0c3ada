"""200 signed sheets as one PDF, while a table keeps tapping. Run: .venv/bin/python -m benchmarks.printing"""

import http.cookiejar
import io
import json
import random
import re
import statistics
import tempfile
import time
import urllib.parse
import urllib.request
from pathlib import Path

from pypdf import PdfReader

from sheets.actions.access import new_secret
from sheets.actions.common import now_ms
from sheets.actions.hosts import add_host, random_password
from sheets.cli.sample_play import SampleTable
from sheets.cli.sample_room import SAMPLE_HOST, SampleRoom
from sheets.rules.settings import Rules
from sheets.web import create_app
from tests.support.server import Server

SHEETS, RUNS, MOST_SECONDS = 200, 3, 60


class Browser:
    def __init__(self, port: int) -> None:
        self._origin = f"http://127.0.0.1:{port}"
        cookies = urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies)

    def open(self, path: str, body: bytes | None = None, key: str = "") -> tuple[str, bytes]:
        request = urllib.request.Request(self._origin + path, body, {"Authorization": f"Bearer {key}"})
        if key:
            request.add_header("Content-Type", "application/json")
        with self._opener.open(request, timeout=MOST_SECONDS) as response:
            return urllib.parse.urlsplit(response.url).path, response.read()

    def submit(self, path: str, **form: str) -> str:
        token = re.findall(r'name="csrf_token" value="([^"]+)', self.open(path)[1].decode())[0]
        return self.open(path, urllib.parse.urlencode({"csrf_token": token, **form}).encode())[0]


def tap(browser: Browser, key: str) -> float:
    """Milliseconds until one entry is stored."""
    entry = {"id": new_secret(), "v": 1, "kind": "keep-pen", "at": now_ms()}
    began = time.perf_counter()
    browser.open("/api/v1/sync", json.dumps({"entries": [entry]}).encode(), key)
    return 1000 * (time.perf_counter() - began)


def run(data: Path, password: str) -> None:
    table = SampleTable.alone(random.Random(1), Rules(), now_ms())
    with create_app(data).app_context():
        table.send()
    with Server(data) as server:
        browser = Browser(server.port)
        browser.submit("/host/sign-in", name=SAMPLE_HOST, password=password)
        quiet = [tap(browser, table.key) for _ in range(20)]
        began, busy = time.perf_counter(), []
        progress = browser.submit("/host/events/1/print", all="yes")
        while b"Open the PDF" not in browser.open(progress)[1] and time.perf_counter() - began < MOST_SECONDS:
            busy.append(tap(browser, table.key))
            time.sleep(0.2)
        pdf = browser.open(f"/host/printed/{progress.split('/')[-1]}.pdf")[1]
        seconds = time.perf_counter() - began
    print(f"{len(PdfReader(io.BytesIO(pdf)).pages)} pages, {len(pdf) / 1e6:.1f} MB, in {seconds:.1f} s.", end=" ")
    print(f"A tap meanwhile: median {statistics.median(busy):.0f} ms, worst {max(busy):.0f} ms", end=" ")
    print(f"(otherwise {statistics.median(quiet):.0f} ms)")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        data, password = Path(folder), random_password()
        with create_app(data).app_context():
            add_host(SAMPLE_HOST, password)
            SampleRoom(random.Random(1), SHEETS).play_earlier_tournaments()
        for _ in range(RUNS):
            run(data, password)


if __name__ == "__main__":
    main()
