"""What goes wrong in a ballroom. Each test ends with phone and server holding the same sheet."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PLAIN_HOST
from tests.support.phone import SCREEN, Phone
from tests.support.server import ROOT

# A secure origin has a worker between the app and the network. Over plain HTTP there is only the browser's cache.
on_both_origins = pytest.mark.parametrize("host", ["localhost", PLAIN_HOST], ids=["secure", "plain"])

A_HAND = ["bid"] * 4 + ["tricks"]


def kinds(entries):
    return [("held " if "held" in entry else "") + entry["kind"] for entry in entries]


@on_both_origins
def test_offline_for_a_whole_game(phone, server, host):
    assert phone.page.evaluate("isSecureContext") == (host == "localhost")
    phone.wait_until_installed()
    phone.wifi.fault = "down"
    phone.page.close()
    phone.new_tab()
    phone.open().start_game(for_event=True)
    for _ in range(8):
        phone.play(2, 3, 4, 1, 7)
    phone.tap("Sheet", re.compile("Hand 2"), "Tricks 7", "6 | 7", "Back to the game")
    phone.both_sign()
    phone.sees("Signed, but not yet received")
    phone.sees("Saved on this phone")
    phone.tap("More", "All games")
    phone.sees("1 game not yet received by the host")
    phone.wifi.fault = None
    assert kinds(phone.agrees_with(server)) == ["start", *A_HAND * 8, "correct", "sign", "sign"]


@on_both_origins
def test_lost_replies_doubled_requests_a_portal_and_silence(phone, server):
    phone.start_game(for_event=True)
    for played, fault in enumerate(("lose-reply", "twice", "portal", "silent"), 1):
        phone.wifi.fault, phone.wifi.faults_done = fault, 0
        phone.play(2, 3, 4, 1, 7)
        if fault != "twice":
            phone.sees("Host out of reach")
            phone.sees("Saved on this phone")
        if fault == "lose-reply":
            copy = phone.stored()[0]
            assert len(server.entries(copy["id"])) > len(copy["log"])
        assert phone.wifi.faults_done or fault == "silent"
        phone.wifi.fault = None
        assert kinds(phone.agrees_with(server)) == ["start", *A_HAND * played]


@pytest.mark.own_server
@on_both_origins
def test_the_server_killed_and_the_tab_closed(phone, server):
    phone.start_game().play(4, 3, 3, 2, 8)
    phone.agrees_with(server)
    phone.wait_until_installed()
    link = phone.page.url
    server.kill()
    phone.play(2, 3, 4, 1, 7)
    phone.sees("Saved on this phone")
    phone.page.close()
    phone.new_tab()
    phone.open(link).sees_totals(114, 110)
    server.start()
    assert kinds(phone.agrees_with(server)) == ["start", *A_HAND * 2]


@on_both_origins
def test_the_browser_closed_with_a_full_outbox(playwright, launch_options, new_phone, server, tmp_path):
    def launch():
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **launch_options, **SCREEN)

    phone = new_phone(launch()).open().start_game(for_event=True)
    phone.wait_until_installed()
    phone.wifi.fault = "down"
    phone.play(4, 3, 3, 2, 8)
    phone.sees("Saved on this phone")
    phone.context.close()
    with launch() as context:
        again = Phone(context, phone.origin).open()
        again.sees("1 game not yet received")
        phone.wifi.fault = None
        assert kinds(again.agrees_with(server)) == ["start", *A_HAND]


def test_a_takeover_while_the_old_phone_scores_on(phone, new_phone, server):
    phone.start_game(for_event=True)
    code = phone.shown_code()
    phone.play(4, 3, 3, 2, 8)
    phone.agrees_with(server)
    phone.wifi.fault = "down"
    other = new_phone().open()
    other.tap("Join with a code")
    other.page.get_by_label("Code").fill(code.lower())
    other.tap("Open the game", "Take over the score")
    for scorer, took in ((phone, 7), (other, 6)):
        scorer.play(2, 3, 4, 1, 7)
        scorer.play(2, 3, 4, 1, took)
    other.agrees_with(server)
    phone.wifi.fault = None
    phone.sees("Another phone has taken over the score")
    other.tap("1 difference to look at")
    tricks = other.page.get_by_role("row", name=re.compile("tricks", re.IGNORECASE))
    expect(tricks.get_by_role("cell")).to_have_text(["6", "7", "7", "6"])
    other.tap("Use the other", "Back to the game", "Sheet")
    other.sees("Scorekeeping moved to another phone")
    other.tap("Back to the game")
    phone.sees_totals(175, 152)
    entries = other.agrees_with(server)
    assert phone.agrees_with(server) == entries
    assert kinds(entries) == ["start", *A_HAND, "pen", *A_HAND * 2, *[f"held {kind}" for kind in A_HAND * 2], "correct"]


def test_a_phone_whose_clock_is_a_day_off(new_phone, server):
    phone = new_phone(script="{ const now = Date.now; Date.now = () => now() - 86400000; }").open()
    began = time.time()
    phone.start_game(rules={"minutes": 45})
    phone.play(4, 3, 3, 2, 8)
    for entry in phone.agrees_with(server):
        assert began - 60 < entry["at"] / 1000 <= time.time()
    phone.sees(re.compile(r"\b4[345]:\d\d"))


@pytest.mark.own_server
@on_both_origins
def test_an_update_waits_for_the_end_of_the_game_and_needs_no_empty_outbox(phone, server, tmp_path):
    def release():
        return phone.page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')")

    phone.start_game(rules={"hands": 1}, for_event=True).wait_until_installed()
    copy_of_the_app(tmp_path)
    with (tmp_path / "next/static/dist/app.css").open("a") as styles:
        styles.write("body { --release: next }")
    script = tmp_path / "next/static/dist/first.js"
    script.write_text(script.read_text("utf-8").replace("All games and records", "Games in the next release"), "utf-8")
    server.kill()
    server.cwd = tmp_path / "next"
    server.start()
    phone.wifi.blocked_path = "/api/v1/sync"
    phone.tap(4, 3, "More")
    with phone.page.expect_response(re.compile("/status")):
        phone.tap("All games")
    phone.page.wait_for_timeout(1000)
    assert release() == ""
    phone.tap(re.compile("Ann & Cy"))
    phone.play(3, 2, 8)
    phone.sees("Saved on this phone")
    phone.tap("More", "All games")
    phone.sees("Games in the next release")
    assert release() == "next"
    phone.sees("1 game not yet received")
    phone.wifi.fault = "down"
    phone.page.close()
    phone.new_tab()
    phone.open().sees("Games in the next release")
    phone.wifi.fault = phone.wifi.blocked_path = None
    assert kinds(phone.agrees_with(server)) == ["start", *A_HAND]


@pytest.mark.own_server
def test_a_server_that_has_lost_its_last_entries_and_then_all(phone, server, tmp_path):
    phone.start_game().play(4, 3, 3, 2, 8)
    phone.agrees_with(server)
    server.kill()
    shutil.copytree(server.data, tmp_path / "backup")
    server.start()
    for played, data in ((2, "backup"), (3, "empty")):
        phone.play(2, 3, 4, 1, 7)
        before = phone.agrees_with(server)
        server.kill()
        server.data = tmp_path / data
        server.start()
        after = phone.agrees_with(server)
        assert [entry["id"] for entry in after] == [entry["id"] for entry in before]
        assert kinds(after) == ["start", *A_HAND * played]


@on_both_origins
def test_an_entry_that_cannot_be_applied_does_not_jam_those_behind_it(phone, server):
    phone.start_game().agrees_with(server)
    phone.wifi.fault = "down"
    phone.tap(4)
    phone.sees("Saved on this phone")
    phone.stored(change="copy => copy.outbox.push({ ...copy.outbox[0], id: 'from-a-bug', seat: 'E', bid: 14 })")
    link = phone.page.url
    phone.wait_until_installed()
    phone.page.close()
    phone.new_tab()
    phone.open(link).play(3, 3, 2, 8)
    phone.wifi.fault = None
    assert kinds(phone.agrees_with(server)) == ["start", "bid", "held bid", *A_HAND[1:]]
    phone.sees_totals(71, 50)
    phone.tap("1 difference to look at")
    phone.sees("not 14")


@pytest.mark.own_server
@on_both_origins
def test_an_app_that_cannot_read_a_sheet_says_so_and_updates_in_mid_game(phone, server, tmp_path):
    phone.start_game().wait_until_installed()
    phone.tap(4)
    phone.agrees_with(server)
    phone.wifi.fault = "down"
    phone.tap(3)
    next_release = copy_of_the_app(tmp_path)
    with (next_release / "sheets/ledger/entries.py").open("a") as reader:
        reader.write(READING_N_AS_NIL)
    with (next_release / "static/dist/app.css").open("a") as styles:
        styles.write("body { --release: next }")
    server.kill()
    server.cwd = next_release
    server.start()
    [copy] = phone.stored()
    newer = {**copy["outbox"][0], "id": "a-newer-entry", "seat": "S", "bid": "n"}
    assert "held" not in server.call("sync", copy["key"], entries=[newer])["entries"][-1]

    phone.wifi.blocked_path = "/api/v1/status"
    phone.wifi.fault = None
    phone.sees("This phone's app is too old to read all of this sheet")
    assert kinds(phone.agrees_with(server)) == ["start", "bid", "bid", "bid"]
    with phone.page.expect_event("load"):
        phone.wifi.blocked_path = None
    assert phone.page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')") == "next"


READING_N_AS_NIL = """
def read_entry(raw, as_before=read_entry):
    return as_before({**raw, "bid": "nil"} if raw.get("bid") == "n" else raw)
"""


def copy_of_the_app(tmp_path):
    for folder in ("sheets", "static", "templates", "migrations"):
        shutil.copytree(ROOT / folder, tmp_path / "next" / folder)
    return tmp_path / "next"
