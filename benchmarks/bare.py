"""The real server, with two bare Flask routes beside the app to measure it against."""

import sqlite3
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, jsonify, request

from sheets.cli import main, serve
from sheets.cli.server import make_server

bare, lock = Flask(__name__), threading.Lock()
rows = sqlite3.connect(Path(sys.argv[sys.argv.index("--data") + 1]) / "bare.sqlite3", check_same_thread=False)
rows.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS rows (body)")


@bare.post("/bare/nothing")
def nothing() -> Response:
    return jsonify(ok=True)


@bare.post("/bare/row")
def row() -> Response:
    with lock, rows:
        rows.execute("INSERT INTO rows VALUES (?)", [request.get_data()])
    return jsonify(ok=True)


def with_bare_routes(app: Flask, listener: object, _proxy: object) -> object:
    def either(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return (bare if environ["PATH_INFO"].startswith("/bare/") else app)(environ, start_response)

    return make_server(either, listener)  # type: ignore[arg-type]


serve.make_server = with_bare_routes  # type: ignore[assignment, attr-defined]
sys.exit(main())
