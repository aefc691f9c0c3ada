"""Restoring a backup from the desk, while the app runs."""

import sqlite3
import tempfile
import tracemalloc
from contextlib import closing

import pytest

from tests.support.desk import PASSWORD, HostDesk


def restore(desk, backup):
    return desk.post("/host/data/restore", file=backup).press("Restore it")


@pytest.mark.both_databases
def test_the_hosts_work_goes_back_and_a_phones_play_comes_again(desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    backup = desk.backup()
    table.play((4, 3, 3, 2), 8).sync()
    desk.post("/host/games/2/result", NS=142, EW=30)
    assert "The data was restored to" in restore(desk, backup)
    desk.page.press("Understood")
    assert "142" not in desk.game(2)
    assert "142" not in desk.game(1)
    assert table.scores == (142, 100)
    assert "142" in desk.game(1)


def test_a_restore_can_itself_be_taken_back(desk):
    backup = desk.backup()
    desk.post("/host/games/2/result", NS=142, EW=30)
    restore(desk, backup)
    [before] = [link for link in desk.get("/host/data/restore").all("link") if "Before restore" in link.name]
    page = desk.get(before.path)
    assert "142" in page
    page.press("Restore it")
    assert "142" in desk.game(2)


def test_a_new_laptop_takes_over_with_both_its_own_host_and_the_backups(desk, elsewhere):
    card = desk.card(1)
    assert restore(elsewhere, desk.backup()).path == "/host/events/1"
    assert elsewhere.app.secret_key == desk.app.secret_key
    for name in ("Pat", "Lee"):
        assert HostDesk(elsewhere.app).sign_in(name, PASSWORD).card(1) == card


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda backup: b"Name\nAce\n", "it is not a backup"),
        (lambda backup: backup[: len(backup) // 2], "That file was not taken"),
    ],
)
def test_what_is_not_a_whole_backup_is_refused_and_not_kept(desk, app, spoil, cause):
    assert cause in desk.post("/host/data/restore", file=spoil(desk.backup())).alerts[0]
    assert not list(app.extensions["backup_places"].first.iterdir())


def test_only_a_listed_backup_can_be_named(desk):
    assert desk.post("/host/data/restore/..%2Fsheets.sqlite3").status == 404


@pytest.mark.both_databases
def test_whatever_was_revoked_since_the_backup_stays_revoked(desk, app):
    removed = HostDesk.of_new_host(app, "Lee")
    signed_out = HostDesk(app).sign_in("Pat", PASSWORD)
    cookie = signed_out.client.get_cookie("spades_host", path="/host").value
    old_card = desk.card(1)
    backup = desk.backup()

    signed_out.post("/host/sign-out")
    signed_out.client.set_cookie("spades_host", cookie, path="/host")
    desk.get("/host/hosts").press("Yes, sign Lee out for good")
    desk.post("/host/hosts", password=PASSWORD, new_password="another password")
    desk.post("/host/tables/1/code")
    new_card = desk.card(1)

    assert "These hosts can sign in" not in restore(desk, backup)
    assert [browser.board().path for browser in (removed, signed_out)] == ["/host/sign-in"] * 2
    assert [HostDesk(app).try_to_sign_in(name, PASSWORD).status for name in ("Lee", "Pat")] == [400, 400]
    assert desk.card(1) == new_card != old_card


def test_a_backup_larger_than_any_archive_goes_down_and_up_a_piece_at_a_time(desk, app):
    with closing(sqlite3.connect(app.extensions["backup_places"].first.parent / "sheets.sqlite3")) as data, data:
        data.execute("CREATE TABLE ballast AS SELECT zeroblob(101000000) AS bytes")
    form = desk.get("/host/data").button("Download a backup now").submission()
    tracemalloc.start()
    with tempfile.TemporaryFile() as file, desk.client.post(form.path, data=form.as_posted()) as download:
        file.writelines(download.iter_encoded())
        file.seek(0)
        fields = {"csrf_token": desk.token, "once": "upload", "had_seen": "0", "file": (file, "large")}
        uploaded = desk.client.post("/host/data/restore", data=fields)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000
    assert "The backup is restored" in desk.get(uploaded.location).press("Restore it")
