"""Crashes and stalled connections."""

import asyncio
import http.client
import io
import json
import random
import socket
import threading
from contextlib import ExitStack

import pytest
from flask import g
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from sheets.cli import pools
from sheets.cli import server as serving
from tests.support.browsing import Browser
from tests.support.desk import PASSWORD
from tests.support.kills import survive_kills
from tests.support.photos import PHOTO
from tests.support.server import Server


def test_what_was_acknowledged_survives_a_kill_and_stalled_connections_shut_nobody_out(tmp_path, run):
    with Server(tmp_path / "data") as server, ExitStack() as stack:
        assert survive_kills(server, 3, random.Random(1)) > 0
        for number in range(300):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(b"POST /api/v1/sync HTTP/1.1\r\nHost: a\r\nContent-Length: 900\r\n\r\n{" * (number % 2))
        assert server.get("/health") == b'{"ok":true}\n'
    assert "0 differences" in run("check", "--data", tmp_path / "data").out


@pytest.fixture
def port(app, monkeypatch):
    """Of the app, served from this process."""
    monkeypatch.setattr(serving, "keep_pauses_short", lambda: None)
    stopping = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=serving.serve_until, args=(stopping, app, [serving.Door([listener])], None))
        thread.start()
        yield listener.getsockname()[1]
        stopping.set()
        thread.join()


def photo_upload(host):
    """The whole request that gives game 1 a photo, made longer than an ordinary request may be."""
    fields = MultiDict(host.hidden_fields("/host/games/1/photo", on="/host/games/1/photo"))
    fields["photo"] = FileStorage(io.BytesIO(PHOTO + bytes(900_000)), "photo.jpg")
    boundary, form = encode_multipart(fields)
    [cookie] = [f"{cookie.name}={cookie.value}" for cookie in host.cookies if cookie.name == "spades_host"]
    head = f"POST /host/games/1/photo HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n"
    head += f"Content-Length: {len(form)}\r\nContent-Type: multipart/form-data; boundary={boundary}\r\n\r\n"
    return head.encode() + form


def test_stalled_uploads_hold_nobody_up_and_may_go_on(desk, port):
    host = Browser(f"http://127.0.0.1:{port}")
    host.submit("/host/sign-in", name="Pat", password=PASSWORD)
    upload = photo_upload(host)
    with ExitStack() as stack:
        uploads = [stack.enter_context(socket.create_connection(("127.0.0.1", port), 30)) for _ in range(60)]
        for number, connection in enumerate(uploads):
            connection.sendall(upload[: 700_000 if number % 2 else 2000])
        assert b"Round 1" in host.open("/host/events/1")
        assert b'"api":1' in host.open("/api/v1/status")
        uploads[1].sendall(upload[700_000:])
        assert uploads[1].recv(12) == b"HTTP/1.1 303"


def test_a_request_shares_nothing_with_one_whose_context_its_connection_has_kept(app, desk):
    """As after an upload: asyncio goes on reading a socket in the context of whoever last asked it to."""
    scope = {"type": "http", "method": "GET", "http_version": "1.1", "path": "/host/scan/AAAAAAAA"}
    scope |= {"query_string": b"", "headers": [(b"host", b"127.0.0.1")], "client": ("127.0.0.1", 1)}
    sent = []

    async def receive():
        return {"type": "http.request", "body": b""}

    async def send(message):
        sent.append(message)

    with app.app_context():
        g.host = "Pat"
        asyncio.run(pools.Pools(app)(scope, receive, send))
    assert dict(sent[0]["headers"])[b"location"] == b"/#/card/AAAAAAAA"


def test_a_tap_is_answered_while_every_kind_of_page_is_stuck(app, port):
    unstuck = threading.Event()
    answer = app.wsgi_app

    def stuck_unless_a_phones(environ, start_response):
        if not environ["PATH_INFO"].startswith("/api/"):
            unstuck.wait()
        return answer(environ, start_response)

    app.wsgi_app = stuck_unless_a_phones
    with ExitStack() as stack:
        stack.callback(unstuck.set)
        for path in ("/room/1", "/hall-of-fame", "/host/events/1/games", "/sheet/some-sheet.pdf") * 10:
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        assert b'"api":1' in Browser(f"http://127.0.0.1:{port}").open("/api/v1/status")


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        (b"", b""),
        (b"GET / HT", b""),
        (b"POST /api/v1/sync HTTP/1.1\r\nHost: a\r\nContent-Length: 900\r\n\r\n{", b"HTTP/1.1 408"),
        (b"GET / HTTP/1.1\r\nHost: " + b"a" * 70_000, b"HTTP/1.1 400"),
    ],
    ids=["nothing", "half a line", "half a body", "an endless header"],
)
def test_a_connection_that_gets_nowhere_is_closed(port, monkeypatch, sent, answer):
    for module, name in ((serving, "_IDLE_SECONDS"), (serving, "SILENT_SECONDS"), (pools, "SILENT_SECONDS")):
        monkeypatch.setattr(module, name, 0.2)
    with socket.create_connection(("127.0.0.1", port), 30) as connection:
        connection.sendall(sent)
        assert connection.recv(12) == answer


def test_a_request_that_comes_in_chunks_is_read(port):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST", "/api/v1/cards", iter([b'{"code": ', b'"AAAAAA"}']))
    assert json.load(connection.getresponse())["error"] == "unknown"
    connection.close()
