"""A phone in a test's hand. It does only what a finger could, and counts its taps."""

import contextlib
import math
import re
import time
import urllib.error

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from sheets.rules.settings import SETTINGS

SCREEN = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True, "locale": "en-US"}
NAMES = ("Ann", "Bo", "Cy", "Di")
_SEATS = ("Top seat", "Right seat", "Bottom seat", "Left seat")
_FOLDS = ("More rules", "Other clubs' rules", "Pick up a game from paper")
_DRAWN_BY_THE_SERVER = re.compile(r"https?://[^/]+/(host|room)\b")
# A test taps faster than any finger, and the app would take that for a bounce. So each tap seems a second later.
_UNHURRIED = """{
  let pause = 0;
  addEventListener("click", (event) => {
    if (!window.isHurried) pause += 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + pause });
  }, { capture: true });
}"""
_PLACES = "found => found.filter((part) => part.isConnected).map((part) => part.getBoundingClientRect().toJSON())"
_STORED = """() => new Promise((resolve) => {
  indexedDB.open("spades-sheets").onsuccess = ({ target: { result: database } }) => {
    const change = CHANGE;
    const games = database.transaction("games", "readwrite").objectStore("games");
    games.getAll().onsuccess = ({ target: { result: copies } }) => {
      for (const copy of change ? copies : []) change(copy), games.put(copy);
      games.transaction.oncomplete = () => resolve(copies);
      database.close();
    };
  };
})"""
_STORE = """(copies) => new Promise((resolve) => {
  indexedDB.open("spades-sheets").onsuccess = ({ target: { result: database } }) => {
    const games = database.transaction("games", "readwrite").objectStore("games");
    for (const copy of copies) games.put(copy);
    games.transaction.oncomplete = () => resolve();
  };
})"""

expect.set_options(timeout=15000)


def _wait_until(look, what):
    """The first thing that `look` finds."""
    deadline = time.monotonic() + 15
    while not (found := look()):
        assert time.monotonic() < deadline, what
        time.sleep(0.05)
    return found


class Phone:
    def __init__(self, context, origin, wifi=None):
        self.context = context
        self.origin = origin
        self.wifi = wifi
        self.taps = 0
        self.errors = []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(15000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.add_init_script(_UNHURRIED)

    def open(self, link="/"):
        """Takes a path, or a whole link made for another phone's way to the server."""
        self.page.goto(self.origin + re.sub(r"^http://[^/]+", "", link))
        return self

    def button(self, name):
        exact = isinstance(name, str)
        return self.page.get_by_role("button", name=name, exact=exact).or_(
            self.page.get_by_role("link", name=name, exact=exact)
        )

    def tap(self, *names):
        for name in names:
            target = self.button(str(name) if isinstance(name, int) else name)
            # Of the two, only a click waits for the page that it asks for.
            press = target.click if _DRAWN_BY_THE_SERVER.match(self.page.url) else target.tap
            try:
                press()
            except PlaywrightTimeout as error:
                raise AssertionError(f"{name} cannot be tapped in: {self.page.inner_text('body')}") from error
            self.taps += 1

    def place_of(self, target):
        """Unlike `bounding_box`, this tries again if a redraw replaces the element while it is being measured."""
        [place] = _wait_until(lambda: target.evaluate_all(_PLACES), target)
        return place

    def sees(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text, use_inner_text=True)

    def sees_no(self, text):
        expect(self.page.get_by_role("main")).not_to_contain_text(text, use_inner_text=True)

    def sees_all_sent(self):
        expect(self.page.get_by_text(re.compile("^(The host has it|Saved)$")).first).to_be_visible()

    def sees_totals(self, left, right):
        totals = [str(total).replace("-", "−") for total in (left, right)]
        expect(self.page.get_by_role("group", name="Total", exact=True)).to_have_text(totals)

    def keys(self, **filters):
        """The keys of the pad that is showing."""
        return self.page.get_by_role("group", name="Keys", exact=True).get_by_role("button", **filters)

    def shown_code(self):
        return self.page.get_by_text(re.compile(r"^\w{4}-\w{4}$")).inner_text()

    def shown_link(self):
        return self.page.get_by_text(re.compile("^https?://")).first.inner_text()

    def fill(self, texts):
        for label, text in texts.items():
            self.page.get_by_label(label, exact=True).fill(text)
        return self

    def fill_names(self, names=NAMES):
        self.fill(dict(zip(_SEATS, names, strict=True)))

    def open_folds(self):
        """Brings all of the form for a new game into view."""
        for summary in _FOLDS:
            self.page.get_by_text(summary, exact=True).click()

    def set_fields(self, values):
        """Types a value into each labelled field, or picks it from the field's list."""
        for label, value in values.items():
            choices = self.page.get_by_role("combobox", name=label, exact=True)
            if choices.count():
                choices.select_option(value)
            else:
                self.page.get_by_role("textbox", name=label, exact=True).fill(str(value))

    def set_rules(self, rules):
        self.set_fields({SETTINGS[key].label: value for key, value in rules.items()})

    def start_game(self, names=NAMES, rules=None, fields=None, for_event=False):
        """The last name deals first, so the first name bids first. `rules` go by key, and other `fields` by label."""
        if for_event:
            self.open("/#/new/event")  # Where a table's card leads while the host is out of reach.
        else:
            self.tap("New game")
        self.fill_names(names)
        self.page.get_by_role("radio", name=re.compile("^8 hands")).check()
        if rules or fields:
            self.open_folds()
            self.set_rules(rules or {})
            self.set_fields(fields or {})
        self.tap("Next", names[3])
        self.sees(f"{names[0]} bids" if len(names[0]) < 10 else "bids")
        return self

    def play(self, *keys):
        """Bids and nil bidders' tricks as their keys read, then the tricks of the team on the left."""
        self.tap(*keys[:-1], f"{keys[-1]} | {13 - keys[-1]}")

    def draw_signature(self):
        box = self.place_of(self.page.get_by_role("img", name="Signature"))
        touch = self.context.new_cdp_session(self.page)
        for step in range(40):
            x = box["x"] + box["width"] * (0.12 + step / 55 + 0.06 * math.cos(step / 1.3))
            y = box["y"] + box["height"] * (0.5 + 0.28 * math.sin(step / 1.3) * (1 - step / 60))
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def sign_as(self, name, typed=False):
        self.tap(name)
        if typed:
            self.tap("Type instead")
            self.page.get_by_label("Type your name").fill(name)
        else:
            self.draw_signature()
        self.tap("Sign the sheet")

    def both_sign(self, names=NAMES):
        self.tap("Check the sheet and sign")
        self.sign_as(names[0])
        self.sign_as(names[1], typed=True)
        self.sees("Signed by both teams")

    def wait_for(self, condition):
        _wait_until(lambda: self.page.evaluate(condition), condition)

    def wait_until_loaded(self):
        """The app takes its later part's element out of the page once that has run."""
        self.wait_for("!document.querySelector('script[src]')")

    def wait_until_installed(self):
        """Until the phone has all that it needs to go offline."""
        self.wait_until_loaded()
        self.wait_for("!isSecureContext || navigator.serviceWorker.controller?.state === 'activated'")

    def stored(self, change="null"):
        """The games in this phone's storage, the latest first, after a JavaScript function has changed each."""
        return sorted(self.page.evaluate(_STORED.replace("CHANGE", change)), key=lambda copy: -copy["touched"])

    def store(self, copies):
        self.page.evaluate(_STORE, copies)

    def agrees_with(self, server):
        """Waits until all is sent, and returns the entries that phone and server then share."""
        self.sees_all_sent()
        deadline = time.monotonic() + 15
        while True:
            copy = self.stored()[0]
            entries = None
            with contextlib.suppress(urllib.error.HTTPError):
                entries = server.call("sync", copy["key"])["entries"]
            if (copy["log"], copy["outbox"]) == (entries, []) or time.monotonic() > deadline:
                break
            time.sleep(0.1)
        assert (copy["log"], copy["outbox"]) == (entries, [])
        assert len({entry["id"] for entry in entries}) == len(entries)
        return entries
