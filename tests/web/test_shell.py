import gzip
import re
import shutil
import struct

import pytest

from sheets.resources import STATIC
from sheets.rules.settings import SETTINGS
from sheets.web import assets

BUDGET_BYTES = 90_000
GAME_BYTES = 3_000
# On the benchmark's link, each 5 kB more holds the keys back by a tenth of a second.
FIRST_SCREEN_BYTES = 50_000


def address_of(client, name, page="/"):
    return re.search(rf"/assets/\w+/{name}", client.get(page).text)[0]


def test_the_manifests_icons_are_the_size_that_it_says(client):
    icons = client.get("/manifest.webmanifest").json["icons"]
    for icon in icons:
        assert "{}x{}".format(*struct.unpack(">II", client.get(icon["src"]).data[16:24])) == icon["sizes"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}


def test_the_app_fits_its_budget_with_room_for_a_game(client):
    addresses = ["/", address_of(client, "app.js"), "/sw.js"]
    answers = [client.get(address, headers={"Accept-Encoding": "gzip"}) for address in addresses]
    assert sum(len(answer.data) for answer in answers) + GAME_BYTES < BUDGET_BYTES


def test_the_page_alone_is_small_enough_to_show_the_keys_in_time(client):
    assert len(client.get("/", headers={"Accept-Encoding": "gzip"}).data) < FIRST_SCREEN_BYTES


def test_a_reload_does_not_fetch_the_page_again(client):
    headers = {"Accept-Encoding": "gzip"}
    headers["If-None-Match"] = client.get("/", headers=headers).headers["ETag"]
    again = client.get("/", headers=headers)
    assert (again.status_code, again.data) == (304, b"")


@pytest.mark.parametrize(("name", "page"), [("app.js", "/"), ("page.js", "/rules"), ("page.css", "/rules")])
def test_built_files_are_served_unchanged(client, name, page):
    assert client.get(address_of(client, name, page)).data == (STATIC / "dist" / name).read_bytes()


def test_the_compressed_script_is_the_built_one(client):
    answer = client.get(address_of(client, "app.js"), headers={"Accept-Encoding": "gzip, br"})
    assert (answer.content_encoding, answer.headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert gzip.decompress(answer.data) == (STATIC / "dist" / "app.js").read_bytes()
    assert client.get("/rules", headers={"Accept-Encoding": "gzip;q=0"}).content_encoding is None


def test_debug_mode_serves_a_new_build_with_no_restart(app, client, tmp_path, monkeypatch):
    built = shutil.copytree(STATIC / "dist", tmp_path / "dist")
    monkeypatch.setattr(assets, "_BUILT", built)
    monkeypatch.setitem(app.config, "DEBUG", True)
    for script in ("first()", "second()"):
        (built / "app.js").write_text(script)
        assert client.get(address_of(client, "app.js")).text == script


def test_an_old_page_is_never_given_this_releases_files(client):
    assert client.get("/assets/0123456789ab/app.js").text == "location.reload()"
    assert client.get("/assets/0123456789ab/page.css").status_code == 404


def test_the_rules_page_has_every_setting(client):
    assert re.findall(r'data-setting="(\w+)"', client.get("/rules").text) == list(SETTINGS)
