import re
import sqlite3
from contextlib import closing

import pytest

from sheets.web import create_app
from tests.support.api import Caller
from tests.support.desk import PASSWORD, EventTable, HostDesk


def resend(table, client):
    """As a phone does when the server knows neither its cursor nor its key."""
    table.caller.client = client
    table.caller.code = table.news["code"]
    assert table.caller.send(table.entries).status_code == 200


@pytest.mark.parametrize(
    ("database_url", "into"),
    [("sqlite", None), ("sqlite", "postgresql"), ("postgresql", None)],
    indirect=["database_url"],
)
def test_a_restore_brings_back_cards_and_hosts_and_phones_bring_the_rest(
    request, desk, client, run, tmp_path, database_url, into
):
    card = desk.card(1)
    file = tmp_path / "backup"
    assert run("backup", file, "--data", tmp_path / "data", "--database-url", database_url or "").status == 0
    known = EventTable(client, card, 1).finish()
    desk.post("/host/events/1/games", round="Round 2", games="Ida & Jo v Kit & Lou")
    unknown = EventTable(client, card, 3).finish()
    known.sync()
    unknown.sync()

    url = into and request.getfixturevalue("postgres").new_database()
    place = ["--data", tmp_path / "new", "--database-url", url or ""]
    assert "Restored" in run("restore", file, *place).out
    app = create_app(tmp_path / "new", url)
    again = HostDesk(app)
    again.client.set_cookie("spades_host", desk.client.get_cookie("spades_host", path="/host").value, path="/host")
    assert again.board().path == "/host/sign-in"
    assert "These hosts can sign in: Pat." in again.sign_in("Pat", PASSWORD).board()
    assert len(Caller(app.test_client()).post("cards", code=card).json["waiting"]) == 2
    again.post("/host/data/visitors")
    resend(known, app.test_client())
    resend(unknown, app.test_client())
    assert len(Caller(app.test_client()).post("cards", code=card).json["waiting"]) == 1
    assert "Signed, but not turned in" in again.board()
    assert "restored data lacks Ida & Jo against Kit & Lou" in again.board()
    assert "Use it in Again" in again.post("/host/events/1/games", round="Again", games="Ida & Jo v Kit & Lou")
    assert "Signed by both teams" in again.post("/host/games/3/adopt", value=unknown.caller.sheet_id)
    assert "The data was restored" not in again.post("/host/data/restored")
    assert run("check", *place).status == 0


def test_restore_never_overwrites_unasked_and_keeps_what_it_replaces(app, desk, run, tmp_path):
    file = tmp_path / "download"
    file.write_bytes(desk.get("/host/data").press("Download a backup now").response.data)
    run("host", "add", "Lee", "--data", data := tmp_path / "other")
    refused = run("restore", file, "--data", data)
    assert (refused.status, "add --replace" in refused.err) == (2, True)
    assert run("restore", file, "--data", data, "--replace").status == 0
    assert "Round 1" in HostDesk(create_app(data)).sign_in("Pat", PASSWORD).board()
    run("restore", next((data / "backups").glob("before-restore-*")), "--data", tmp_path / "third")
    assert run("host", "reset", "Lee", "--data", tmp_path / "third").status == 0

    (broken := tmp_path / "broken").mkdir()
    (broken / "sheets.sqlite3").write_bytes(b"damaged" * 999)
    assert run("restore", file, "--data", broken).status == 2
    assert "damaged database is kept" in run("restore", file, "--data", broken, "--replace").out


def test_what_is_no_backup_is_neither_restored_nor_overwritten(desk, run, tmp_path):
    data = ["--data", tmp_path / "data"]
    notes = tmp_path / "notes.txt"
    good = tmp_path / "good"
    notes.write_text("Shopping list")
    assert [run("backup", good, *data).status for _ in range(2)] == [0, 0]
    (tmp_path / "short").write_bytes(good.read_bytes()[:20_000])
    (tmp_path / "absurd").write_bytes(good.read_bytes())
    with closing(sqlite3.connect(tmp_path / "absurd")) as absurd, absurd:
        absurd.execute("UPDATE site_values SET value = ? WHERE name = 'backup_at'", ["9" * 30])
    with closing(sqlite3.connect(good)) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    causes = {"notes.txt": "not a backup", "short": "damaged", "good": "newer Spades", "missing": "cannot be read"}
    for name, cause in {**causes, "absurd": "date is impossible"}.items():
        result = run("restore", tmp_path / name, "--data", tmp_path / "new")
        assert (result.status, name in result.err, cause in result.err) == (2, True, True)
    assert (run("backup", notes, *data).status, notes.read_text()) == (2, "Shopping list")
    assert "no data in" in run("backup", tmp_path / "x", "--data", tmp_path / "new").err
    assert "Cannot write the backup" in run("backup", tmp_path / "nowhere" / "x", *data).err


def test_a_ruling_that_a_restore_lost_counts_again_in_order_and_is_on_record(app, desk, table, run, tmp_path):
    table.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7).sync()
    run("backup", tmp_path / "file", "--data", tmp_path / "data")
    desk.rule(hand=2, effect="replay")
    table.sync()
    assert table.play((4, 2, 4, 2), 8).scores == (151, 91)
    run("restore", tmp_path / "file", "--data", tmp_path / "again")
    again = HostDesk(restored := create_app(tmp_path / "again")).sign_in("Pat", PASSWORD)
    table.caller.client = restored.test_client()
    table.sync()
    assert (table.scores, table.sheet.conflicts) == ((151, 91), ())
    assert "So ruled." in again.get("/host/events/1/report")
    assert "The desk recovered from a phone" in again.get("/host/log")


def test_a_substitute_a_longer_clock_and_a_time_call_come_back_from_the_phone(desk, table, run, tmp_path):
    desk.post("/host/rounds/1/clock", minutes=30)
    table.sync()
    run("backup", tmp_path / "file", "--data", tmp_path / "data")
    desk.post("/host/rounds/1/clock", minutes=90)
    desk.post("/host/games/1/substitute", seat="S", name="Quin")
    table.sync()
    table.play((4, 3, 3, 2), 8).sync()
    desk.post("/host/games/1/call-time")
    table.sync()
    table.sign("N")
    table.sign("E")
    table.sync()
    run("restore", tmp_path / "file", "--data", tmp_path / "again")
    again = HostDesk(restored := create_app(tmp_path / "again")).sign_in("Pat", PASSWORD)
    table.caller.client = restored.test_client()
    table.sync()
    assert "Ann & Quin win, 71 to 50" in again.accept(1)
    assert "Signed by both teams" in again.page
    assert "90 min left" in again.board()
    assert run("check", "--data", tmp_path / "again").status == 0


def test_a_phone_that_meets_the_new_laptop_before_its_restore_keeps_what_hosts_wrote(desk, table, tmp_path):
    table.play((4, 3, 3, 2), 8).sync()
    backup = desk.backup()
    desk.post("/host/games/1/substitute", seat="S", name="Quin")
    desk.rule(hand=1, effect="adjust", team="EW", points=50)
    table.sync()
    again = HostDesk.of_new_host(empty := create_app(tmp_path / "again"), "Sam")
    table.caller.client = empty.test_client()
    table.caller.sheet_id, table.caller.code = table.news["sheet"], table.news["code"]
    assert "has yet to restore" in table.caller.send(table.entries).json["message"]
    again.get("/host/events").follow("Carry on from another laptop's backup")
    again.post("/host/data/restore", file=backup).press("Restore it")
    resend(table, empty.test_client())
    assert re.search(r"Ann & Quin\W+71\W+Bo & Di\W+100", again.sign_in("Pat", PASSWORD).board().text)


def test_a_substitute_whose_registration_was_lost_is_registered_again_and_moves_on(weekend, run, tmp_path):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    cup.draw("Ann", "Cy")
    cup.publish(1)
    table = weekend.table(1)
    table.sync()
    run("backup", tmp_path / "file", "--data", tmp_path / "data")
    weekend.post("/host/games/1/substitute", seat="S", name="Wren").press("Register them, and go on")
    weekend.rule(effect="none")
    weekend.finish(1, "Ann", table)
    table.sync()
    run("restore", tmp_path / "file", "--data", tmp_path / "again")
    again = HostDesk(restored := create_app(tmp_path / "again")).sign_in("Pat", PASSWORD)
    table.caller.client = restored.test_client()
    table.sync()
    assert "Winners: Ann & Wren." in again.get("/room/tournaments/1")
    assert "Wren" in again.get("/host/events/1/roster")
    assert "A restore lost the reason" in again.get("/host/events/1/disputes")


def test_a_ruling_that_is_made_again_before_the_phone_is_back_counts_once(desk, table, run, tmp_path, wait):
    table.play((4, 3, 3, 2), 8).sync()
    run("backup", tmp_path / "file", "--data", tmp_path / "data")
    desk.rule(hand=1, effect="adjust", team="NS", points=-50)
    assert table.scores == (21, 50)
    wait(5)
    run("restore", tmp_path / "file", "--data", tmp_path / "again")
    again = HostDesk(restored := create_app(tmp_path / "again")).sign_in("Pat", PASSWORD)
    again.rule(hand=1, effect="adjust", team="NS", points=-50, words="As I said.")
    table.caller.client = restored.test_client()
    assert table.scores == (21, 50)
    assert "1 difference to settle" in again.board()
    assert "a host seems to have done it again" in again.game(1)
    again.page.press("Keep the sheet")
    assert (table.scores, table.sheet.conflicts) == ((21, 50), ())


def test_the_desk_lists_what_a_restore_has_lost(desk):
    backup = desk.backup()
    desk.post("/host/events/1/conduct?player=Ann", step="warning", reason="Language.")
    page = desk.post("/host/data/restore", file=backup).press("Restore it")
    assert re.search(r"What hosts had done since \(1\) Pat [^.]* Ann", page.text)
