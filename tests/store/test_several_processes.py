"""Two servers on one PostgreSQL database, behind Caddy with a local certificate."""

import os
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from tests.support.browsing import Browser
from tests.support.desk import PASSWORD
from tests.support.programs import free_port, program
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@contextmanager
def caddy(folder, port, servers):
    """The shipped configuration, kept to loopback and to its own folder."""
    local = "admin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects"
    (folder / "Caddyfile").write_text((ROOT / "deploy" / "Caddyfile").read_text().replace("admin off", local))
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    site = {"SITE": f"127.0.0.1:{port}", "UPSTREAMS": " ".join(f"127.0.0.1:{server.port}" for server in servers)}
    command = [program("caddy", "caddy"), "run", "--config", folder / "Caddyfile"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, env=os.environ | places | site, stderr=log) as proxy,
    ):

        def ready():
            with suppress(OSError):
                trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
                return Browser(f"https://127.0.0.1:{port}", trust).open("/health") and trust

        try:
            yield eventually(ready)
        finally:
            proxy.kill()


def test_two_processes_behind_one_address(desk, table, database_url, tmp_path, run):
    port = free_port()
    key = table.caller.key
    origin = f"https://127.0.0.1:{port}"
    options = ["--database-url", database_url, "--public-url", origin, "--trusted-proxy", "127.0.0.1"]
    with (
        Server(tmp_path / "shared", *options) as one,
        Server(tmp_path / "shared", *options) as two,
        caddy(tmp_path, port, [one, two]) as trust,
    ):
        # Both write to one sheet at once, and each entry is sent to both.
        entries = [table.write("bid", hand=1, seat="N", bid=3) for _ in range(40)]
        with ThreadPoolExecutor(6) as pool:
            sendings = [
                pool.submit(server.call, "sync", key, entries=[entry]) for entry in entries for server in (one, two)
            ]
        assert all(sending.result()["api"] == 1 for sending in sendings)
        stored = one.entries(table.caller.sheet_id)
        assert stored == two.entries(table.caller.sheet_id)
        assert sorted(entry["id"] for entry in stored[-40:]) == [entry["id"] for entry in entries]
        assert sum("held" not in entry for entry in stored[-40:]) == 1

        # Caddy sends each request to the other process.
        pat = Browser(origin, trust)
        assert "Round 1" in pat.submit("/host/sign-in", name="Pat", password=PASSWORD)
        assert [cookie.secure for cookie in pat.cookies if cookie.name == "spades_host"] == [True]
        assert origin in pat.submit("/host/invitations", on="/host/hosts")

        def both_desks_have_heard():
            one.call("sync", key, phone=table.phone)
            return all(b"In touch" in pat.open("/host/games/1") for _ in range(2))

        eventually(both_desks_have_heard)
        pat.submit("/host/events/1/print", game=1)
        job = pat.path
        eventually(lambda: b"Open the PDF" in pat.open(job))
        assert [pat.open(f"/host/printed/{job.split('/')[-1]}.pdf")[:4] for _ in range(2)] == [b"%PDF"] * 2

        guesser = Browser(origin, trust)
        for number in range(6):
            guesser.submit("/host/sign-in", {"X-Forwarded-For": f"192.0.2.{number}"}, name="Lee", password="a guess")
            assert guesser.status == (400 if number < 5 else 429)

        one.kill()
        two.kill()
        pat.open(f"/sheet/{table.caller.sheet_id}", headers={"Authorization": f"Bearer {key}"})
        log = eventually(lambda: "http.log.error" in (text := (tmp_path / "log").read_text()) and text)
        assert key not in log
        assert table.caller.sheet_id not in log
    assert run("check", "--database-url", database_url).status == 0


@pytest.mark.parametrize("options", [[], ["--trusted-proxy", "127.0.0.1"]])
def test_forwarded_headers_are_believed_only_when_configured(database_url, tmp_path, options):
    with Server(tmp_path, "--database-url", database_url, *options) as server:
        browser = Browser(f"http://127.0.0.1:{server.port}")
        page = browser.open("/host/sign-in", headers={"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"})
        assert (b'type="password"' in page) == bool(options)
