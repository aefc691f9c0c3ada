"""A host with a phone, and tables that keep score on paper."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.desk import GAMES, PASSWORD
from tests.support.pdf import sizes_of
from tests.support.server import COMMAND, ROOT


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

    # A score of two digits is not taken for the start of a longer one.
    pat.open("/host/games/1/result").tap(8, 5, "Minus", 1, 2, 0, "Save the correction")
    pat.sees("Corrected: Ann & Cy 85, Bo & Di −120.")
    pat.open("/host/games/1/result").tap(4, 5, 3, 1, 0, "Save the correction")
    expect(pat.button("453 to 10")).to_be_in_viewport(ratio=1)
    pat.tap("45 to 310")
    pat.sees("Corrected: Ann & Cy 45, Bo & Di 310.")
    pat.open("/host/games/1/result").tap(9, 2, "Next box", 9, 2, "Next box", 2, "Next box", 1, 2, "Save the correction")
    pat.sees("Ann & Cy win")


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
