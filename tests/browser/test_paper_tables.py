"""A host with a phone, and tables that keep score on paper."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.desk import GAMES, PASSWORD
from tests.support.pdf import sizes_of
from tests.support.server import COMMAND, ROOT

KEY_NAMES = {"-": "Minus", ">": "Next box", "<": "Rub out"}
# Each is typed over the one before. A question mark is for keys that could mean something else, so the host is asked.
KEYS_AS_HOSTS_PRESS_THEM = {
    "85-120": "85 to −120",
    "-50>320": "−50 to 320",
    "120->340": "−120 to 340",
    "50->210-": "−50 to −210",
    "350>280>": "350 to 280",
    "32080": "320 to 80",
    "0320": "0 to 320",
    "45310": "45 to 310?",
    "5320": "5 to 320?",
    "1020480": "1020 to 480?",
    "1025>85": "1025 to 85",
    "316<2150": "312 to 150",
    "240240<1": "240 to 241",
}


@pytest.mark.own_server
def test_a_result_takes_two_numbers_and_two_taps_and_a_hand_takes_six(new_phone, server):
    pat = new_phone(viewport={"width": 390, "height": 664}, host="localhost").open(
        re.search(r"/host/join/\S+", server.banner)[0]
    )
    pat.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Make my account")
    pat.fill({"Name of the event": "Sample Open", "Tables": "2", "Hands in a game": "2"}).tap("Make the event")
    pat.tap("type in a few games")
    pat.fill({"Games, one on each line": GAMES}).tap("Set them up")

    pat.sees("Ed & Gus")
    pat.open("/host/events/1").taps = 0
    pat.tap(re.compile("^Result of game 1"))
    for name in ("Both signed: save, and next", "Minus"):
        expect(pat.button(name)).to_be_in_viewport(ratio=1)
    figures = [1, 4, 2, "Minus", 3, 0]
    pat.tap(*figures)
    pat.sees("Ann & Cy win.")
    pat.tap("Both signed: save, and next")
    pat.sees("Saved: Ann & Cy 142, Bo & Di −30.")
    assert pat.taps - len(figures) == 2

    # The next game is already open. Its scores are level, which brings out the bags.
    pat.tap(1, 2, 1, 1, 2, 1)
    pat.sees("Level: fewer bags wins.")
    pat.page.get_by_text("Ed & Gus", exact=True).evaluate("label => label.append(' of the Long Suits'.repeat(4))")
    expect(pat.button("Minus")).to_be_in_viewport(ratio=1)
    pat.page.get_by_text("of the Long Suits").evaluate("label => label.lastChild.remove()")
    pat.page.get_by_label("Ed & Gus", exact=True).tap()
    pat.tap(2, 0, 2, "Type the hands")
    pat.sees("Ed's bid")
    pat.taps = 0
    pat.tap(4, 3, 8, 3, 2, "Save, and next hand")
    pat.sees(re.compile(r"So far\s+71"))
    assert pat.taps == 6
    pat.tap("Nil", 0, 3, 4, 5, 4, "Save, and next hand")
    pat.sees(re.compile(r"Hand 2\s+202\s+140\s+Signed\s+202\s+121"))

    # A correction passes through a tie, and its digits still go to the scores.
    pat.open("/host/games/1/result").tap(3, 0, 5, 3, 0, 5)
    pat.page.get_by_label("Ann & Cy", exact=True).tap()
    pat.tap(3, 0, 5, 4, 1, 2)
    expect(pat.page.get_by_label("Bo & Di", exact=True)).to_have_value("412")

    for keys, saved in KEYS_AS_HOSTS_PRESS_THEM.items():
        pat.open("/host/games/1/result").tap(
            *(KEY_NAMES.get(key, key) for key in keys),
        )
        pat.tap("Save the correction")
        if saved.endswith("?"):
            saved = saved.removesuffix("?")
            expect(pat.button(saved)).to_be_in_viewport(ratio=1)
            pat.tap(saved)
        if pat.button("The paper says so: save").count():
            pat.tap("The paper says so: save")
        pat.sees("Corrected: Ann & Cy {}, Bo & Di {}".format(*saved.split(" to ")))

    pat.open("/host/games/1/result").tap(*"45320")
    pat.button("Save the correction").dblclick(position={"x": 60, "y": 45})
    pat.tap("453 to 20")
    pat.sees("Corrected: Ann & Cy 453, Bo & Di 20")

    pat.open("/host/games/1/result").tap(*"354354", "Next box", 4, "Next box", 1, 4, "Save the correction")
    pat.open("/host/games/1/result")
    assert [box.input_value() for box in pat.page.locator(".bags input").all()] == ["4", "14"]


@pytest.mark.own_server
def test_the_pages_that_a_browser_prints_have_no_small_names(new_phone, server):
    subprocess.run([*COMMAND, "demo", "--data", server.data], cwd=ROOT, capture_output=True, check=True)
    laptop = new_phone(viewport={"width": 800, "height": 600}, is_mobile=False).open("/room/tournaments/1")
    sheet = laptop.page.locator(".sheet-link").first.get_attribute("href")
    for path in ("/room/tournaments/1", "/room/1", "/room/1/standings", sheet):
        pdf = laptop.open(path).page.pdf()
        names = laptop.page.locator(".match p > span, .who b, .figures tbody th, .bidder b").all_inner_texts()
        sizes = [size for name in names for size in sizes_of(name.split()[0], pdf)]
        assert min(sizes) >= 10, path
