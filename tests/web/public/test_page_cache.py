"""The room's pages are drawn once while nothing changes, and are never out of date."""

import gzip
import time

import pytest
from flask import template_rendered

from sheets.web import create_app
from tests.support.pages import Visitor
from tests.support.weekend import FOUR


@pytest.fixture
def drawn(app):
    """The names of the templates that have been rendered."""
    names = []

    def note(_app, template, **_):
        names.append(template.name)

    with template_rendered.connected_to(note, app):
        yield names


@pytest.fixture
def cup(weekend):
    cup = weekend.make("Cup", FOUR)
    cup.draw("Ann", "Cy", "Ed", "Gus")
    cup.publish(1)
    return cup


@pytest.fixture
def _minute_stands_still(monkeypatch):
    monkeypatch.setattr("sheets.web.public.page_cache.MINUTE_MS", 10**12)


@pytest.mark.usefixtures("_minute_stands_still")
def test_a_page_is_drawn_once_while_tables_only_play(weekend, cup, visitor, drawn):
    table = weekend.table(1)
    drawn.clear()
    first = visitor.get("/room").text
    table.bid(3).sync()
    assert Visitor(weekend.app).get("/room").text == first
    assert drawn == ["room/pairings.html"]


@pytest.mark.both_databases
def test_every_process_sees_a_claim_a_release_and_a_result_at_once(weekend, cup, tmp_path, database_url):
    visitor = Visitor(create_app(tmp_path / "data", database_url))
    pages = ("/room/1", "/room/1?name=Ann", "/room/players/1", cup.public)

    def pages_with(words):
        return [path for path in pages if words.lower() in visitor.get(path).text.lower()]

    assert pages_with("Table 1") == []
    table = weekend.table(1)
    assert pages_with("Table 1") == list(pages)
    table.caller.post("release")
    assert pages_with("Table 1") == []
    weekend.finish(1, "Ann")
    assert pages_with(" Final") == ["/room/1?name=Ann", "/room/players/1", cup.public]


def test_a_start_time_goes_once_it_has_come(weekend, cup, visitor, wait, monkeypatch):
    half_past_a_minute = (time.time_ns() // 60_000_000_000 * 60 + 90) * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: half_past_a_minute)
    for game, teams in cup.games().items():
        weekend.finish(game, teams[0])
    assert "Starts at" in visitor.get("/room/1?name=Ann")
    wait(9.6)
    assert "Starts at" not in visitor.get("/room/1?name=Ann")


def test_each_browser_gets_an_encoding_that_it_accepts(cup, client):
    packed = client.get("/room/1", headers={"Accept-Encoding": "gzip"})
    plain = client.get("/room/1")
    assert gzip.decompress(packed.data) == plain.data
    assert "Content-Security-Policy" in plain.headers
    assert "Set-Cookie" not in plain.headers
