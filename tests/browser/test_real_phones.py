"""What real phones do that a desktop's browser does not."""

import re

import pytest
from playwright.sync_api import Error, expect

from tests.support.phone import Phone

# Safari drops a page's connections when the phone is locked. `refusing` keeps it from making new ones.
DROPPED_CONNECTIONS = """
  const open = IDBFactory.prototype.open;
  const requests = [];
  IDBFactory.prototype.open = function (...args) {
    if (window.refusing) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    requests.push(open.apply(this, args));
    return requests.at(-1);
  };
  window.lock = () => requests.splice(0).forEach((request) => request.result.close());
  new MutationObserver(() => {
    window.wasWarned ||= document.querySelector("main")?.textContent.includes("cannot save games");
  }).observe(document, { childList: true, subtree: true, characterData: true });
"""


def test_no_tap_is_lost_when_the_browser_drops_its_storage(new_phone):
    phone = new_phone(script=DROPPED_CONNECTIONS).open().start_game()
    link = phone.page.url
    phone.wifi.blocked_path = "/api/v1/sync"
    phone.page.evaluate("lock(); document.dispatchEvent(new Event('visibilitychange'))")
    phone.tap(4)
    phone.sees("Saved on this phone")
    phone.page.evaluate("lock()")
    phone.tap(3)
    phone.sees("Cy bids")
    phone.sees("Saved on this phone")
    assert not phone.page.evaluate("wasWarned")

    phone.page.evaluate("lock(); refusing = true")
    phone.tap(2)
    phone.sees("This phone cannot save games")
    phone.page.evaluate("refusing = false")
    phone.sees_no("This phone cannot save games")
    phone.page.close()
    phone.new_tab()
    phone.open(link).sees("Di bids")
    assert [entry["bid"] for entry in phone.stored()[0]["outbox"] if entry["kind"] == "bid"] == [4, 3, 2]


def test_a_game_opens_on_one_request_and_plays_before_the_later_part_comes(phone, new_phone, server):
    phone.start_game().agrees_with(server)
    other = new_phone()
    other.wifi.blocked_path = re.search(r"/assets/\w+/app\.js", server.get("/").decode())[0]
    openings = []
    other.page.on("request", lambda request: request.post_data == "{}" and openings.append(request))
    other.open(phone.page.url).sees("Ann bids")
    assert len(openings) == 1
    other.tap("Sheet")
    other.sees("still on its way")
    other.wifi.blocked_path = None
    other.sees("Tap a hand")


@pytest.mark.parametrize("lack", ["syntax", "a method", "JavaScript"])
def test_a_phone_that_cannot_run_the_app_is_told_what_to_do(browser, server, lack):
    with browser.new_context(java_script_enabled=lack != "JavaScript") as context:
        phone = Phone(context, f"http://127.0.0.1:{server.port}")
        if lack == "a method":
            context.add_init_script("delete Array.prototype.flatMap")
        if lack == "syntax":
            page = server.get("/").decode().replace('"use strict";', "?!")
            context.route("**/", lambda route: route.fulfill(body=page, content_type="text/html"))
        phone.open()
        expect(phone.page.get_by_text("Use another player's phone, or keep this game on paper")).to_be_in_viewport()


def test_a_reload_with_no_network_is_hindered_and_back_returns_from_it(phone):
    phone.start_game().wait_until_installed()
    link = phone.page.url
    assert phone.stored()  # A tab that is closed within milliseconds drops the write that is under way.
    phone.page.close()
    phone.new_tab()
    phone.open(link).tap(4)
    # A page that cannot scroll is pulled down to refresh whatever its style says.
    assert phone.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    expect(phone.page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    phone.wifi.fault = "down"
    phone.tap(3)
    phone.sees("Do not reload")
    phone.sees("Saved on this phone")
    with phone.page.expect_event("dialog"), pytest.raises(Error, match="ERR_EMPTY_RESPONSE"):
        phone.page.reload()
    expect(phone.page.locator("#app")).to_have_count(0)
    phone.page.go_back()
    phone.tap(re.compile("Ann & Cy"))
    phone.sees("Cy bids")
