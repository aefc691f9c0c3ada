"""Everyone can use it: every screen passes axe and takes large text, and a game needs only a keyboard."""

import json
import re
import subprocess
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import MethodNotAllowed, NotFound

from sheets.web import create_app
from tests.support.access import faults_of
from tests.support.api import Caller
from tests.support.carrying import codes_of
from tests.support.games import Pen
from tests.support.server import COMMAND, ROOT
from tests.support.weekend import Weekend

EVENT_PAGES = ["", "/details", "/games", "/disputes", "/conduct?player=Trey", "/print", "/export", "/champions"]
EVENT_PAGES += [
    "/roster",
    "/roster/import",
    "/tournaments",
    "/rule-sets",
    "/rule-sets/community",
    "/more",
    "/club-words",
    "/carried",
    "/no-network",
    "/finish",
    "/report",
    "/announcement",
    "/search?q=a",
]
DESK_PAGES = [
    "events",
    "hosts",
    "log",
    "data",
    "archive",
    "disputes/1",
    "players/1",
    "tournaments/1/teams/1",
    "games/1",
]
DESK_PAGES += ["games/8/paper", "games/8/loose-sheets", "games/8", "tournaments/3", "tournaments/3/teams"]
DESK_PAGES += ["paper-size", "games/8/photo", "disputes/8/rules", "phones"]
DESK_PAGES += ["games/5/hands", "games/5/hands/2"]
DESK_PAGES += ["tournaments/3/details", "rounds/1", "games/8/missed-hand", "games/8/result"]
ROOM_PAGES = ["1", "1?name=Ace", "1/standings", "1/brackets", "1/screen", "tournaments/1", "players/1"]
# Redirects, files, and the phone app, whose screens have a test of their own.
NOT_OPENED = re.compile(
    r"/|/health|/host/?|/room/?|/(api|assets|host/scan|host/welcome)/.*|.*/export/<name>|.*/hands/next|.*\..*"
)


@pytest.fixture
def demo(server):
    made = subprocess.run(
        [*COMMAND, "demo", "--json", "--data", server.data], cwd=ROOT, capture_output=True, check=True
    )
    return json.loads(made.stdout)


class Tour:
    def __init__(self, phone):
        self.phone, self.faults, self.paths = phone, [], []

    def check(self, *taps):
        self.phone.tap(*taps)
        self.phone.page.wait_for_load_state()
        self.faults += faults_of(self.phone.page)
        self.paths.append(urlsplit(self.phone.page.url).path)

    def visit(self, path):
        self.phone.open(path).sees_no(re.compile("^That did not work|^Opening the game"))
        self.check()

    def follow(self, button):
        with self.phone.page.expect_navigation():
            self.phone.tap(button)
        self.check()


@pytest.fixture
def tour(new_phone):
    return Tour(new_phone(is_mobile=False, host="localhost"))


def pages_missed(app, paths):
    """The views that draw a page, and that none of these paths opened."""
    rules = app.url_map.iter_rules()
    missed = {rule.endpoint for rule in rules if "GET" in rule.methods and not NOT_OPENED.fullmatch(rule.rule)}
    for path in paths:
        with suppress(MethodNotAllowed, NotFound):  # Some pages are the answer to a form, or to a wrong address.
            missed.discard(app.url_map.bind("").match(path, "GET")[0])
    return missed


@pytest.mark.own_server
def test_every_page_that_the_server_draws(tour, server, request, app):
    host = tour.phone
    tour.visit(re.search(r"/host/join/\S+", server.banner)[0])
    demo = request.getfixturevalue("demo")
    tour.visit("/host/forgotten")
    for path in ("/rules", "/hall-of-fame", demo["signed"][0], *(f"/room/{page}" for page in ROOM_PAGES), "/host"):
        tour.visit(path)
    host.fill({"Your name": demo["host"]["name"], "Password": demo["host"]["password"]})
    for button in (
        "Sign in",
        re.compile("^Print the table cards"),
        "Confirm the address",
        "More",
        re.compile("^Hosts"),
        "Invite another host",
        "More",
        "Sign in my phone",
    ):
        tour.follow(button)
    tour.visit(urlsplit(host.shown_link()).path)
    for path in (*(f"events/1{page}" for page in EVENT_PAGES), *DESK_PAGES, "disputes/8"):
        tour.visit(f"/host/{path}")
    for side in host.page.get_by_text("Declined", exact=True).all():
        side.click()
    tour.follow("Another ruling")
    host.page.get_by_role("radio", name="Correct the hand").check()
    for misdeals in ("many", ""):
        host.page.get_by_label("Misdeals").evaluate("(box, typed) => box.value = typed", misdeals)
        tour.follow("Show what it does")
    host.sees("What this ruling does")
    host.open("/host/events/1/roster/import").page.get_by_label("Or paste it").fill("Name\nSam Sample\nTotal 1")
    tour.follow("Show how it reads")
    host.open("/host/events/1/games").page.get_by_text("Set up games outside").click()
    host.fill({"Games, one on each line": "A & B v C & D\nA & E v F & G"})
    tour.follow("Set them up")
    host.sees("in more than one of these games")
    desk = Weekend(create_app(server.data)).sign_in(**demo["host"])
    desk.post("/host/events/1/conduct?player=Trey", step="warning", reason="A sample warning.")
    tour.visit(desk.page.tag.find("a", string="Strike out")["href"])
    desk.rule_on(1, effect="forfeit", team="both")
    host.open("/host")
    tour.follow("Choose what happens")
    host.open(f"/#/card/{desk.card(1)}").sees("Table 1")
    tour.check()
    host.open("/host/events/1/print")
    tour.follow(re.compile("signed sheets"))
    carried = Pen({"hands": 1}).play((4, 3, 3, 2), 8)
    tour.visit(f"/host/carried/{codes_of(Caller(None), carried.entries)[0]}")
    desk.client.get("/hello", environ_base={"REMOTE_ADDR": "192.168.1.77"})
    tour.visit("/hello")
    host.open("/host/phones").sees("a phone has reached")
    tour.check()
    uploaded = desk.post("/host/data/restore", file=desk.backup())
    for path in (uploaded.path, "/host/data/restore"):
        tour.visit(path)
    host.open("/nowhere")
    tour.check()
    assert tour.faults == []
    assert pages_missed(app, tour.paths) == set()


@pytest.mark.own_server
def test_every_screen_of_the_phone(tour, demo):
    phone = tour.phone
    for path in ("/", "/#/rules", "/#/code", "/#/card/NOSUCH", "/#/new", "/#/saved", "/#/slip/damaged"):
        tour.visit(path)
    screens = re.findall(r'^  \["(\w+)", ', (ROOT / "static/app/loading/later.js").read_text("utf-8"), re.MULTILINE)
    assert len(screens) > 15
    for screen in ("", "hand/1/N", "hand/1/NS", "invite/NS", *screens):
        tour.visit(f"{demo['playing'][0]}/{screen}")
    phone.open("/").start_game(rules={"hands": 1})
    tour.check(4, 3, "Nil", 2)
    tour.check(1)
    tour.check("8 | 5")
    tour.check("Share a picture")
    tour.check("Back to the game", "Check the sheet and sign")
    tour.check("Ann")
    phone.open("/")
    tour.check()
    tour.check("All games and records")
    assert tour.faults == []


def test_a_game_by_keyboard_alone_with_each_turn_and_result_announced(new_phone):
    page = new_phone(is_mobile=False, has_touch=False).open().page

    def press(*labels):
        for label in labels:
            expect(page.get_by_role("button", name=label, exact=True)).to_be_enabled()
            for _ in range(60):
                if page.evaluate("document.activeElement.textContent").startswith(label):
                    break
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")

    press("New game")
    while page.evaluate("document.activeElement.ariaLabel") != "Top seat":
        page.keyboard.press("Tab")
    for name in ("Ann", "Bo", "Cy", "Di"):
        page.keyboard.type(name)
        page.keyboard.press("Tab")
    press("Next", "Di")
    question = page.get_by_role("heading", name="Ann bids").and_(page.locator("[aria-live]")).element_handle()
    result = page.get_by_role("status").first
    press("4", "3")
    assert question.inner_text().split() == ["Cy", "bids"], "a live region is heard only if it stays in the page"
    press("3", "2", "8 | 5")
    expect(result).to_have_text("Hand 1: Ann & Cy +71, total 71. Bo & Di +50, total 50.")
