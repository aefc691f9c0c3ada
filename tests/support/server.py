"""The real server in a process of its own, on loopback. The benchmarks use it too."""

import json
import re
import subprocess
import sys
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "sheets"]
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, data: Path, *options: str, cwd: Path = ROOT, command: Sequence[str] = COMMAND) -> None:
        self.data = data
        self.cwd = cwd
        self._command = [*command, *options]
        self.port = 0

    def start(self) -> Self:
        """On the same port as before, if it has run before."""
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*self._command, *options], cwd=self.cwd, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        self.banner = ""
        for line in self.process.stdout or ():
            self.banner += line
            if "Ctrl+C" in line:
                break
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.banner)
        assert address, "the server did not start"
        self.port = int(address[1])
        secure = re.search(r"https://127\.0\.0\.1:(\d+)", self.banner)
        self.https_port = int(secure[1]) if secure else None
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def get(self, path: str) -> bytes:
        with _direct.open(f"http://127.0.0.1:{self.port}{path}", timeout=60) as response:
            return bytes(response.read())

    def call(self, route: str, key: str, **body: object) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}/api/v1/{route}", json.dumps(body).encode(), headers
        )
        with _direct.open(request, timeout=60) as response:
            return dict(json.load(response))

    def entries(self, sheet_id: str) -> list[dict[str, Any]]:
        return list(json.loads(self.get(f"/api/v1/sheets/{sheet_id}"))["entries"])

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            self.kill()
