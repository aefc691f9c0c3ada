"""The board, on a host's phone."""

import re

import pytest
from playwright.sync_api import expect

from sheets.web import create_app
from tests.support.chromium import PLAIN_HOST
from tests.support.desk import EVENT, PASSWORD, HostDesk
from tests.support.pdf import pages_of
from tests.support.weekend import NAMES, Weekend

pytestmark = pytest.mark.own_server

PHONE = {"width": 390, "height": 664}


def top_of(host, game):
    return host.place_of(host.page.locator(f"#game-{game}"))["y"]


def test_the_next_round_is_a_tap_each_on_one_page_and_its_rows_hold_still(new_phone, server):
    desk = Weekend.of_new_host(create_app(server.data), "Pat").begin()
    desk.post("/host/paper-size", value="letter")
    first = desk.make("Sample Cup", NAMES[:8:2], minutes=40)
    first.draw()
    for game, teams in first.publish(1).items():
        desk.finish(game, min(teams))

    host = new_phone(viewport=PHONE, host="localhost").open("/host")
    host.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Sign in")
    before = host.taps
    host.tap("Publish")
    host.tap("Start the clock: 40 min")
    host.sees(re.compile(r"(39|40):\d\d"))
    with host.page.expect_download() as download:
        host.tap("Print 1 paper sheet")
    [printed] = pages_of(download.value.path().read_bytes())
    assert "Game 3" in printed
    assert (host.taps - before, host.page.url) == (3, f"{host.origin}/host/events/1")

    second = desk.make("Sample Plate", NAMES[8::2])
    second.draw()
    second.publish(1)
    host.page.reload()
    host.page.set_viewport_size({**PHONE, "height": 400})
    host.page.locator("#game-4").evaluate("row => row.scrollIntoView()")
    was_at = top_of(host, 4)
    desk.table(3).caller.post("calls", reason="renege")
    host.page.get_by_text("calling now").wait_for(state="attached")
    assert top_of(host, 4) == pytest.approx(was_at, abs=1)


LOCKING_ONLY_AFTER_A_TAP = """
addEventListener("click", () => { window.tapped = true; }, true);
if (window.WakeLock) WakeLock.prototype.request = async () => {
  if (!window.tapped) throw (window.refused = new DOMException("", "NotAllowedError"));
  window.isLocked = true;
  return new EventTarget();
};
"""
# As WebKit's AudioContext.cpp has it: a context starts only just after a tap in its own page, and then stays allowed.
SAFARIS_SOUND = """
navigator.audioSession = { type: "auto" };
let tappedAt = -Infinity;
addEventListener("click", () => { tappedAt = performance.now(); }, true);
window.AudioContext = class extends AudioContext {
  isAllowed = false;
  get state() { return this.isAllowed ? "running" : "suspended"; }
  async resume() {
    this.isAllowed ||= performance.now() - tappedAt < 1000;
    this.onstatechange?.();
  }
  createOscillator() {
    window.heard ||= this.isAllowed && navigator.audioSession.type === "playback";
    return super.createOscillator();
  }
};
"""
LISTENING = """
window.noticed = [];
navigator.vibrate = () => noticed.push("vibration");
const makeTone = AudioContext.prototype.createOscillator;
AudioContext.prototype.createOscillator = function () {
  noticed.push("tone");
  return makeTone.call(this);
};
"""


def test_a_new_call_is_noticed_once_on_any_page_and_the_chime_can_be_switched_off(new_phone, server):
    desk = Weekend.of_new_host(create_app(server.data), "Pat").begin()
    cup = desk.make("Sample Cup", NAMES[:8:2])
    cup.draw()
    one, two = (desk.table(game) for game in cup.publish(1))
    host = new_phone(viewport=PHONE, script=LISTENING, host="localhost").open("/host")
    host.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Sign in", "People")

    one.caller.post("calls", reason="renege")
    expect(host.page).to_have_title(re.compile(r"^\(1\) "))
    assert host.page.evaluate("noticed") == ["tone", "tone", "vibration"]
    calling = host.button(re.compile(r"^Calling:\s+table \d+$"))
    assert host.place_of(host.page.get_by_role("link", name="Search"))["right"] <= host.place_of(calling)["left"]
    calling.click()
    expect(host.page).to_have_title(re.compile(r"^\(1\) Board"))
    assert host.page.evaluate("noticed") == []

    host.tap("Chime for a new call")
    two.caller.post("calls")
    expect(host.page).to_have_title(re.compile(r"^\(2\) Board"))
    assert host.page.evaluate("noticed") == ["vibration"]


def test_in_safari_the_board_says_when_it_is_silent_and_chimes_after_a_host_comes_back_to_it(new_phone, server):
    desk = Weekend.of_new_host(create_app(server.data), "Pat").begin()
    cup = desk.make("Sample Cup", NAMES[:8:2], minutes=40)
    cup.draw()
    table = desk.table(next(iter(cup.publish(1))))
    host = new_phone(viewport=PHONE, script=SAFARIS_SOUND, host="localhost").open("/host")
    host.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Sign in")
    host.sees("Tap anywhere, or calls will not chime")

    host.tap(re.compile("^Result of game"), 1, 4, 2, "Minus", 3, 0, re.compile("^Both signed"))
    host.sees("Saved: ")
    host.tap("Undo")
    host.sees("Undone: ")
    host.sees("Both signed: save")
    host.tap("Back", "People", "Board")
    host.page.wait_for_timeout(1200)
    host.sees_no("Tap anywhere")
    table.caller.post("calls", reason="renege")
    host.wait_for("window.heard")
    host.page.go_back()
    host.sees("Register one person")


def host_called_for(reason, new_phone, server):
    """Gives a host at the board, and the table that has called, with every bid at 3."""
    desk = Weekend.of_new_host(create_app(server.data), "Pat").begin(hands=2)
    cup = desk.make("Sample Cup", NAMES[:4:2])
    cup.draw("Ann", "Cy")
    table = desk.table(*cup.publish(1))
    for seat in "NESW":
        table.write("bid", hand=1, seat=seat, bid=3)
    table.sync()
    table.caller.post("calls", reason=reason, hand=1)
    host = new_phone(viewport=PHONE, host="localhost").open("/host")
    host.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Sign in")
    return host, table


@pytest.mark.parametrize(
    ("reason", "choices", "taps", "decided", "scores"),
    [
        ("renege", ["Ann reneged"], 5, "Ann reneged", (-60, 60)),
        ("card", ["Ann's card stays face up"], 5, "Ann's card stays face up", (0, 0)),
        ("bid", ["Change Ann's bid of 3", "2", "Show what it does"], 7, "Ann's bid is 2", (0, 0)),
    ],
)
def test_a_ruling_takes_few_taps_and_is_then_two_from_the_board(
    new_phone, server, reason, choices, taps, decided, scores
):
    host, table = host_called_for(reason, new_phone, server)
    host.taps = 0
    host.tap("On my way")
    host.sees("First, hear both sides".upper())
    labels = host.page.get_by_text("Heard", exact=True).all()
    labels += [host.page.get_by_text(choice, exact=True).locator("visible=true") for choice in choices]
    for label in labels:
        label.tap()
    host.tap("Make this ruling")
    host.sees("Ruling by Pat")
    assert host.taps + len(labels) == taps
    assert table.scores == scores

    host.tap("Back to the board", "People")
    host.page.get_by_role("link", name=re.compile("^Ann")).first.tap()
    host.sees(decided)


@pytest.mark.own_server
def test_a_hosts_phone_comes_in_over_https_keeps_its_screen_on_and_may_use_its_camera(new_phone, server):
    desk = HostDesk.of_new_host(create_app(server.data), "Pat")
    desk.post("/host/events", **EVENT)
    laptop = new_phone(host="localhost").open("/host").fill({"Your name": "Pat", "Password": PASSWORD})
    laptop.tap("Sign in", "More", "Sign in my phone")
    # As WebKit does, it refuses a lock until the page has been tapped.
    phone = new_phone(ignore_https_errors=True, script=LOCKING_ONLY_AFTER_A_TAP)
    phone.page.goto(laptop.shown_link().replace("127.0.0.1", PLAIN_HOST))
    phone.tap("Sign in as Pat")
    laptop.sees("A phone has signed in")
    phone.wait_for("window.refused && document.readyState === 'complete'")
    phone.page.get_by_role("heading", level=1).click()
    phone.wait_for("window.isLocked")
    phone.open("/host/events/1/carried")
    assert phone.page.url.startswith("https:")
    expect(phone.button("Scan it with the camera")).to_be_visible()
