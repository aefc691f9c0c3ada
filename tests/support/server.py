"""The real server in a process of its own, on loopback. The benchmarks use it too."""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "sheets"]
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, data: Path, cwd: Path = ROOT) -> None:
        self.data, self.cwd = data, cwd
        self.port = 0

    def start(self) -> Self:
        """On the same port as before, if it has run before."""
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*COMMAND, *options], cwd=self.cwd, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        self.banner = ""
        for line in self.process.stdout or ():
            self.banner += line
            if "Ctrl+C" in line:
                break
        address = re.search(r"127\.0\.0\.1:(\d+)", self.banner)
        assert address, "the server did not start"
        self.port = int(address[1])
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def get(self, path: str) -> bytes:
        with _direct.open(f"http://127.0.0.1:{self.port}{path}", timeout=60) as response:
            return bytes(response.read())

    def entries(self, sheet_id: str) -> list[dict[str, Any]]:
        return list(json.loads(self.get(f"/api/v1/sheets/{sheet_id}"))["entries"])

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            self.kill()
