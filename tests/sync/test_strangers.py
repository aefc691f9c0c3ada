"""What someone with no account can store, pass off as a host's, or learn of real names."""

import io
import re
import zipfile

import pytest

from sheets.ledger.replay import replay
from sheets.sync import intake, visitors
from tests.support.api import Caller
from tests.support.desk import EventTable
from tests.support.games import Pen
from tests.support.pdf import pages_of
from tests.support.printing import website_of


def test_visitors_games_have_a_total_and_a_host_clears_them(desk, client, table, monkeypatch):
    monkeypatch.setattr(visitors, "MAX_BYTES", 12_000)
    game = Pen({"hands": 1}).play((4, 3, 3, 2), 8).entries
    callers = [Caller(client) for _ in range(6)]
    answers = [caller.send(game) for caller in callers]
    assert (answers[0].status_code, answers[-1].status_code) == (200, 422)
    assert "no more room" in answers[-1].json["message"]
    assert table.finish().scores == (132, 110)

    desk.post("/host/games/2/adopt", value=callers[0].sheet_id)
    assert "that visitors made and no event uses" in desk.get("/host/data").press("Clear them")
    assert "They take 0.0 of" in desk.go_on()
    assert [client.get(f"/sheet/{caller.sheet_id}").status_code for caller in callers[:2]] == [200, 404]
    assert callers[-1].send(game).status_code == 200


@pytest.mark.parametrize("forgery", ["made up", "changed", "from another sheet"])
def test_nothing_without_the_seal_is_taken_for_a_hosts(desk, table, client, forgery):
    other = EventTable(client, desk.card(2), 2, phone="phone-two")
    backup = desk.backup()
    desk.rule(game=2 if forgery == "from another sheet" else 1, words="Forged words.")
    source = other if forgery == "from another sheet" else table
    source.sync()
    [ruling] = [entry for entry in source.entries if entry["kind"] == "ruling"]
    desk.post("/host/data/restore", file=backup).press("Restore it")
    changes = {"made up": {"id": "made-up-id"}, "changed": {"host": "Lee"}, "from another sheet": {}}[forgery]

    news = table.caller.post("sync", entries=[{**ruling, **changes}]).json
    assert news["entries"][-1]["id"] == {**ruling, **changes}["id"]
    assert "Forged" not in str(news) + client.get(f"/sheet/{table.caller.sheet_id}").text
    assert "Count it" not in desk.game(1)


def test_an_events_signatures_are_for_the_table_and_the_hosts_alone(desk, table, client):
    table.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
    table.sign("N", typed="Annabel Private")
    table.sign("E", strokes=[[411, 211, 433, 233]])
    table.sync()
    asker = EventTable(client, desk.card(1), 1, phone="phone-two", playing=True)
    desk.accept(1)
    sheet = f"/sheet/{table.caller.sheet_id}"
    website = zipfile.ZipFile(io.BytesIO(website_of(desk)))
    pages = [client.get(sheet).text, website.read("sheet-1.html").decode(), *pages_of(client.get(f"{sheet}.pdf").data)]
    for text in (*pages, str(table.caller.stored()), str(asker.entries)):
        assert not re.search(r"Annabel|411,? 211", text)
    assert all("Signed by both teams" in page for page in pages)
    assert [signature.name for signature in replay(table.caller.stored()).signatures] == ["Ann", "Bo"]
    assert table.sync().signatures[0].typed == "Annabel Private"
    assert "Annabel Private" in pages_of(desk.client.get("/host/games/1.pdf").data)[0]


def test_a_game_typed_with_real_names_shows_the_nicknames(weekend, visitor):
    weekend.post("/host/events/1/games", round="Side", games="Ann Private & Bo Private v cy private & Di")
    assert "Ann & Bo" in visitor.get("/room/1")
    assert "private" not in visitor.page.text.lower()


def test_an_event_that_was_put_away_is_not_in_the_hall_of_fame(weekend, cup, visitor):
    cup.play_out()
    assert "Ann" in visitor.get("/hall-of-fame")
    weekend.post("/host/events/1/put-away", value="yes")
    assert "Ann" not in visitor.get("/hall-of-fame")


def test_a_sheet_that_would_be_slow_to_replay_takes_no_more(caller, monkeypatch):
    pen = Pen().play((4, 3, 3, 2), 8)
    assert caller.send(pen.entries).status_code == 200
    monkeypatch.setattr(intake, "MAX_REPLAY_SECONDS", -1)
    assert "changed too often" in caller.send(pen.bid(3).entries).json["message"]
