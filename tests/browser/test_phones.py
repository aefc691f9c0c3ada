"""Several phones and tabs at one table, and what the app asks of a phone."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from sheets.web import create_app
from tests.frozen.samples import SAMPLES, json_of, sheets_in, unpack
from tests.support.phone import SCREEN, Phone
from tests.support.server import COMMAND, ROOT

NOTING_WHO_MAY_SIGN = """
window.offered = new Set();
new MutationObserver(() => {
  for (const player of document.querySelectorAll(".signers button")) offered.add(player.textContent);
}).observe(document, { childList: true, subtree: true, characterData: true });
"""


def test_the_read_only_link_is_live_and_has_a_scoreboard(phone, new_phone):
    phone.start_game().tap("More", "Let others watch")
    watcher = new_phone().open(phone.shown_link())
    phone.tap("Back to the game")
    phone.play(4, 3, 3, 2, 8)
    expect(watcher.page.locator(".totals b")).to_have_text(["71", "50"])
    watcher.tap("Large scoreboard")
    phone.play(2, 3, 4, 1, 7)
    watcher.sees_totals(114, 110)
    watcher.tap("Back to the game", "Keep score on this phone")
    watcher.sees("This takes the recovery code")


def test_the_writing_link_watches_until_it_takes_the_pen(phone, new_phone, server):
    phone.start_game().tap(4)
    phone.agrees_with(server)
    other = new_phone().open(phone.page.url)
    other.sees("Another phone keeps the score")
    other.tap("Keep score on this phone", "Take over the score", 3)
    phone.sees("Another phone has taken over the score")
    phone.sees("Cy bids")


def test_an_opponent_signs_on_their_own_phone_and_again_after_a_reopening(phone, new_phone, server):
    phone.start_game(rules={"hands": 1}).play(4, 3, 3, 2, 8)
    phone.tap("Check the sheet and sign")
    phone.sign_as("Ann")
    phone.tap("Di", "Use my own phone")
    link = phone.shown_link()
    opponent = new_phone().open(link)
    opponent.sees("Ann & Cy win, 71 to 50")
    new_phone().open(link).sees("A code for signing works once")
    phone.sees("That code is spent")
    opponent.sign_as("Di")
    phone.sees("Bo & Di have signed")
    opponent.agrees_with(server)
    assert b"on their own phone" in server.get(f"/sheet/{phone.stored()[0]['id']}")

    phone.tap("Back to the game", "More", "Reopen the signed sheet", "Reopen, and void the signatures")
    opponent.tap("Check the sheet and sign")
    opponent.sign_as("Di", typed=True)
    phone.sees("Ann & Cy have yet to sign")


def test_a_refused_signature_neither_counts_nor_blocks_the_next(phone, new_phone):
    phone.start_game(rules={"hands": 1}).play(4, 3, 3, 2, 8)
    phone.tap("Check the sheet and sign")
    phone.sign_as("Ann", typed=True)
    phone.tap("Di", "Use my own phone")
    opponent = new_phone().open(phone.shown_link())
    opponent.sees("Ann has signed")

    def refuse_signatures(route):
        if route.request.post_data_json.get("entries"):
            route.fulfill(status=403, json={"api": 1, "error": "forbidden", "message": "That code has been used."})
        else:
            route.continue_()

    opponent.page.route("**/api/v1/sync", refuse_signatures)
    opponent.sign_as("Di", typed=True)
    opponent.sees("Your signature did not count. That code has been used.")
    opponent.page.unroute("**/api/v1/sync")
    opponent.tap("Check the sheet and sign")
    opponent.sign_as("Di", typed=True)
    phone.sees("Bo & Di have signed")


def test_a_difference_on_a_signed_sheet_has_both_answers(phone, new_phone, server):
    phone.start_game(rules={"hands": 1}).tap(4, 3, 3, 2)
    phone.agrees_with(server)
    phone.wifi.fault = "down"
    phone.play(7)
    keeper = new_phone().open(phone.page.url)
    keeper.tap("Keep score on this phone", "Take over the score", "8 | 5")
    keeper.both_sign()
    keeper.agrees_with(server)
    phone.wifi.fault = None
    keeper.tap("1 difference to look at")
    keeper.tap("Reopen, and use the other", "Back to the game")
    keeper.sees_totals(70, 51)
    keeper.sees("The signatures are void")


def test_a_phone_that_once_kept_the_score_signs_with_a_code(phone, new_phone, server):
    phone.start_game(rules={"hands": 1}).play(4, 3, 3, 2, 8)
    phone.agrees_with(server)
    link = phone.page.url
    phone.tap("More", "All games")  # Where it hears no more of the game.
    keeper = new_phone().open(link)
    keeper.tap("Keep score on this phone", "Take over the score", "Check the sheet and sign", "Di", "Use my own phone")
    phone.page.evaluate(NOTING_WHO_MAY_SIGN)
    phone.open(keeper.shown_link()).sign_as("Di", typed=True)
    assert phone.page.evaluate("[...offered]") == ["Bo", "Di"]
    keeper.sees("Bo & Di have signed")


def test_a_hand_that_a_dead_phone_never_sent_is_put_in_later(phone, new_phone, server):
    phone.start_game().play(4, 3, 3, 2, 8)
    phone.agrees_with(server)
    other = new_phone().open(phone.page.url)
    other.tap("Keep score on this phone")
    other.sees("The last whole hand received is hand 1")
    other.tap("Take over the score")
    other.play(3, 3, 3, 3, 7)
    other.tap(5, "Sheet", "Put in a missed hand")
    other.tap("Before hand 2", 2, 2, 2, 2)
    other.tap("5 | 8")
    other.sees("The score is then Ann & Cy 173, Bo & Di 154")
    other.tap("Put it in")
    other.sees_totals(173, 154)
    other.sees("Di bids")
    other.tap("Undo missed hand")
    other.sees_totals(132, 110)
    other.sees("Di bids")
    assert not any("held" in entry for entry in other.agrees_with(server))


def test_the_link_for_watching_comes_once_the_network_is_back(phone, server):
    phone.start_game().agrees_with(server)
    phone.wifi.fault = "down"
    phone.tap("More", "Let others watch")
    phone.sees("The host cannot be reached")
    phone.wifi.fault = None
    phone.sees("Whoever scans this")


def test_two_tabs_share_one_pen_and_one_outbox(phone, server):
    phone.start_game().agrees_with(server)
    tab = Phone(phone.context, phone.origin).open(phone.page.url)
    phone.wifi.fault = "down"
    for scorer, name, bid in ((phone, "Ann", 4), (tab, "Bo", 3), (phone, "Cy", 3), (tab, "Di", 2)):
        scorer.sees(f"{name} bids")
        scorer.tap(bid)
    phone.tap("8 | 5")
    tab.sees_totals(71, 50)
    phone.wifi.fault = None
    entries = tab.agrees_with(server)
    assert (len(entries), any("held" in entry for entry in entries)) == (6, False)


@pytest.mark.parametrize(
    "script",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }",
    ],
    ids=["refused", "full"],
)
def test_without_storage_it_says_so_and_goes_on_online(new_phone, script):
    phone = new_phone(script=script).open().start_game()
    phone.sees("This phone cannot save games")
    phone.wifi.fault = "down"
    phone.play(4, 3, 3, 2, 8)
    phone.sees("Not saved yet")
    phone.wifi.fault = None
    phone.sees_all_sent()
    phone.page.reload()
    phone.sees_totals(71, 50)


@pytest.mark.own_server
def test_a_demo_game_takes_a_tap_from_the_first_phone_to_open_it(new_phone, server):
    demo = subprocess.run(
        [*COMMAND, "demo", "--json", "--data", server.data], cwd=ROOT, capture_output=True, check=True
    )
    phone = new_phone().open(json.loads(demo.stdout)["playing"][0])
    phone.tap(3)
    assert [entry["kind"] for entry in phone.agrees_with(server)[-2:]] == ["pen", "bid"]


def test_a_wrong_link_says_so(phone):
    phone.open("/#/game/" + "a" * 26).sees("The host has no game at this link")


@pytest.mark.parametrize("host", ["localhost"])
def test_on_a_secure_origin_it_installs_stays_awake_and_keeps_its_storage(
    playwright, launch_options, new_phone, tmp_path
):
    spy = """window.asked = new Set();
      StorageManager.prototype.persist = async () => asked.add("persist");
      WakeLock.prototype.request = async (kind) =>
        Object.assign(new EventTarget(), { release: () => asked.add("released"), kind: asked.add(kind) });"""
    context = playwright.chromium.launch_persistent_context(tmp_path / "profile", **launch_options, **SCREEN)
    phone = new_phone(context, spy).open().start_game(rules={"hands": 1})
    phone.wait_until_installed()
    assert context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    phone.wait_for("asked.has('persist') && asked.has('screen') && !asked.has('released')")
    phone.play(4, 3, 3, 2, 8)
    phone.wait_for("asked.has('released')")
    phone.wifi.fault = "down"
    phone.page.reload()
    phone.sees_totals(71, 50)


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.own_server
def test_what_an_earlier_version_left_unsent_on_a_phone_arrives(sample, new_phone, server):
    server.kill()
    shutil.rmtree(server.data)
    unpack(sample, "database", server.data / "sheets.sqlite3")
    server.start()
    phone, copies = new_phone().open(), json_of(sample, "phone")
    phone.sees("New game")
    phone.store(copies)
    phone.page.reload()
    for copy in copies:
        assert copy["outbox"]
        phone.open(f"/#/game/{copy['key']}").sees_all_sent()
    expected = json_of(sample, "expected")
    assert sheets_in(create_app(server.data)) == expected["sheets"] | expected["once_sent"]
