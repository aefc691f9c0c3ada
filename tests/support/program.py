"""The program as a double click starts it, on loopback, with a browser that only notes what it is asked to open.

SPADES_PROGRAM names a packaged one to try. Otherwise it is this checkout's `desk` command.
"""

import http.client
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from flask import Flask
from werkzeug.wrappers import Request, Response

from sheets.web import create_app
from tests.support.server import COMMAND, ROOT

PACKAGED = os.environ.get("SPADES_PROGRAM")
PROGRAM = [str(Path(PACKAGED).absolute())] if PACKAGED else COMMAND
_NOTING_BROWSER = "import sys, pathlib; print(sys.argv[1], file=pathlib.Path(__file__).with_name('opened').open('a'))"
_SECONDS = 90


class Program:
    def __init__(self, folder):
        self.folder = folder
        self.data = folder / "data"
        self.processes = []
        self._links_seen = 0
        (folder / "browser.py").write_text(_NOTING_BROWSER)
        (folder / "opened").touch()

    def double_click(self, typed="", port=0):
        """Returns the link that it opens."""
        browser = f'"{Path(sys.executable).as_posix()}" "{(self.folder / "browser.py").as_posix()}" %s'
        options = ["--host", "127.0.0.1", "--port", str(port), "--data", str(self.data)]
        window = (self.folder / "window").open("a")  # Not a pipe, which on Windows the QR code alone would fill.
        self.process = subprocess.Popen(
            [*PROGRAM, *([] if PACKAGED else ["desk"]), *options],
            cwd=self.folder if PACKAGED else ROOT,
            env={**os.environ, "BROWSER": browser, "TMPDIR": str(self.folder), "WAKEPY_FAKE_SUCCESS": "1"},
            stdin=subprocess.PIPE,
            stdout=window,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        window.close()
        self.processes.append(self.process)
        self.process.stdin.write(typed)
        self.process.stdin.flush()
        return self._next_link()

    def _next_link(self):
        deadline = time.monotonic() + _SECONDS
        while (opened := (self.folder / "opened").read_text()).count("\n") <= self._links_seen:
            assert time.monotonic() < deadline, self.said()
            assert not self.process.poll(), self.said()
            time.sleep(0.05)
        self._links_seen += 1
        return opened.splitlines()[self._links_seen - 1]

    def said(self):
        return (self.folder / "window").read_text("utf-8", errors="replace")

    def command(self, *arguments):
        done = subprocess.run([*PROGRAM, *map(str, arguments)], capture_output=True, timeout=_SECONDS, cwd=ROOT)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def end(self):
        for process in self.processes:
            if process.poll() is None:
                # A program in one file runs as a child of the process that unpacked it.
                for child in psutil.Process(process.pid).children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        child.kill()
                process.kill()
            process.wait()
            process.stdin.close()


def app_at(link, data=None):
    """An app that passes every request on to a real server, so that Visitor and its kin can use that.

    Given the server's `data`, the helpers that look inside an app work too. Close it with `close_data`.
    """

    @Request.application
    def pass_on(request):
        connection = http.client.HTTPConnection(urlsplit(link).netloc, timeout=_SECONDS)
        connection.request(request.method, request.full_path, request.get_data(), dict(request.headers))
        with connection.getresponse() as answer:
            response = Response(answer.read(), answer.status, answer.getheaders())
        connection.close()
        return response

    app = create_app(data) if data else Flask(__name__)
    app.wsgi_app = pass_on
    return app
