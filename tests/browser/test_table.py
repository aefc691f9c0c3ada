"""Keeping score, as a scorekeeper does it."""

import json
import re

import pytest
from playwright.sync_api import expect

from sheets.presenters.clauses import book_of, clauses_matching
from sheets.rules.rule_book import CLAUSES
from sheets.rules.settings import read_rules
from tests.support.games import scored
from tests.support.pdf import pages_of
from tests.support.phone import NAMES

LONG_NAMES = tuple(f"{name} " + "Wolfeschlegelsteinhausenberger" for name in ("Ann", "Bo", "Cy", "Di"))


def test_a_whole_game_is_five_taps_a_hand_then_signed_and_printed(phone, server):
    phone.start_game()
    before = phone.taps
    for keys, totals in [
        ((4, 3, 3, 2, 8), (71, 50)),
        ((3, 2, 4, 2, 6), (113, 120)),
        ((3, 3, 3, 3, 5), (53, 182)),
        ((2, "Nil", 3, 5, "None", 6), (204, 234)),
        ((2, 4, 2, 3, 7), (247, 164)),
        ((2, 2, 3, 1, 6), (180, 216)),
        ((4, 2, 3, 4, 7), (250, 276)),
        ((2, 4, 3, 4, 8), (330, 326)),
    ]:
        phone.play(*keys)
        phone.sees_totals(*totals)
    assert phone.taps - before == 8 * 5 + 1
    phone.sees("Ann & Cy win, 330 to 326")
    phone.both_sign()
    expect(phone.button("Undo")).to_be_disabled()
    phone.agrees_with(server)
    phone.tap("Print the sheet")
    [page] = pages_of(server.get(phone.button("PDF, Letter").get_attribute("href")))
    assert "Signed by both teams" in page
    assert "Winners. 10 bags in all, 0 carried 330 6 bags in all, 6 carried 326" in page


def test_a_bounce_enters_once_and_quick_bids_enter_each(phone):
    phone.start_game()
    phone.page.evaluate("isHurried = true")
    box = phone.place_of(phone.button("3"))
    touch = phone.context.new_cdp_session(phone.page)

    def touch_three(at):
        # The touches carry their own times, so a slow machine cannot turn a bounce into a second tap.
        point = {"x": box["x"] + 30, "y": box["y"] + 30}
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})

    now = phone.page.evaluate("Date.now() / 1000") + 1
    for delay in (0, 0.12, 0.25):
        touch_three(now + delay)
    phone.sees("Bo bids")
    for delay in (0.35, 0.7, 1.05, 1.2):
        touch_three(now + delay)
    phone.sees("Tricks: Ann & Cy")
    for name in NAMES:
        expect(phone.button(re.compile(f"^{name}.* 3$"))).to_be_visible()


@pytest.mark.parametrize("names", [("Ann", "Bo", "Cy", "Di"), LONG_NAMES], ids=["short", "long"])
def test_everything_is_in_view_without_scrolling(phone, names):
    team = f"{names[0]} & {names[2]}"
    fields = {f"{team}: score": "−188", f"{team}: bags carried": 8, "Hands already played": 2}
    phone.start_game(names, rules={"alt": "whiz", "minutes": 60, "floor": -500}, fields=fields)
    phone.wifi.fault = "down"
    for key in (4, "Nil", 5, 3, 2, None):
        for words in ("Hand 3 of 8", "−188", "8 bags of 10", "dealer", "leads", re.compile(r"\b(59|60):\d\d")):
            phone.sees(words)
        assert phone.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
        cards_fit = phone.page.locator(".teams").evaluate("cards => cards.scrollHeight <= cards.clientHeight")
        assert cards_fit or names == LONG_NAMES  # Those are shown whole, so their cards may have to scroll.
        sizes = phone.keys().evaluate_all("keys => keys.map(key => Math.min(key.offsetWidth, key.offsetHeight))")
        assert min(sizes) >= 56
        if key:
            phone.tap(key)
            phone.sees("No connection. Do not reload.")
    expect(phone.keys(disabled=True)).to_have_text(["12 | 1", "13 | 0"])


def test_out_of_turn_undo_and_a_doubtful_contract(phone):
    phone.start_game()
    phone.tap("Cy", 7)
    phone.sees("Ann bids")
    phone.sees_no("Contract 0")
    phone.tap(7)
    phone.sees("a contract of 14")
    phone.tap("No, pick again", 7, "Yes, write 7", 2, "Undo bid")
    phone.sees("Contract 14")
    phone.sees("Bo bids")
    phone.tap("Sheet", re.compile("Hand 1"))
    phone.sees("Cy bid out of turn")


def test_misdeal_renege_and_misbid(phone):
    phone.start_game(rules={"alt": "bid-3"})
    phone.tap(3, "Misdeal", "Record the misdeal")
    phone.sees("Di deals again")
    phone.tap("Misdeal", "Record the misdeal")
    phone.sees("Ann deals now")
    phone.tap(3, 3, 3, 3, "Renege", "Bo")
    phone.sees("only a renounce")
    phone.sees("bid 6, reneged: −60")
    phone.tap("Score the renege")
    phone.sees_totals(60, -60)
    phone.tap(4)
    phone.sees("everyone bids 3")
    phone.tap("Yes, write 4", 3, 3, 3, "More", "Misbid", "Cy", "Score the misbid")
    phone.sees_totals(-10, 0)


def test_a_correction_takes_four_taps_and_can_end_the_game(phone):
    phone.start_game(fields={"Ann & Cy: score": 430, "Bo & Di: score": 100})
    phone.play(4, 3, 3, 3, 6)
    phone.play(3, 3, 3, 3, 7)
    phone.tap("Sheet", re.compile("Hand 1"), "Tricks 6", "9 | 4")
    phone.sees("bid 7, took 9: 70 + 2 bags")
    expect(phone.page.get_by_role("deletion")).to_have_text(["6", "7"])
    phone.tap("Sheet")
    phone.sees("not counted")
    phone.tap("Back to the game")
    phone.sees("Ann & Cy win, 502 to 40")
    phone.tap("Sheet", re.compile("Hand 1"), "Bo's bid 3", "Nil", 5)
    expect(phone.button("9 | 4")).to_be_disabled()
    phone.tap("5 | 8", "Back to the game")
    phone.sees_totals(421, 95)


def test_time_called_on_a_tie_asks_for_the_extra_hand(phone):
    phone.start_game(fields={"Bo & Di: score": 10})
    phone.tap(4, "More", "Time called", "Record that time was called")
    phone.sees("This is the last hand")
    phone.play(3, 3, 3, 7)
    phone.sees("Tied: play one more hand")
    phone.play(3, 3, 3, 3, 7)
    phone.sees("an extra hand decided it")


def test_undo_does_not_take_the_bids_of_a_hand_that_time_has_stopped(phone):
    phone.start_game(rules={"minutes": 30, "time_called": "stop"}).play(4, 3, 3, 2, 8)
    phone.tap(4, 3, "More", "Time called", "Record that time was called")
    phone.sees("Ann & Cy win")
    expect(phone.button("Undo")).to_be_disabled()


def test_the_clock_calls_time_by_itself_once(new_phone):
    phone = new_phone()
    phone.page.clock.install()
    phone.open().start_game(rules={"minutes": 30})
    phone.play(4, 3, 3, 2, 8)
    phone.wifi.fault = "down"
    phone.sees("No connection. Do not reload.")
    phone.page.clock.fast_forward("31:00")
    phone.sees("Time was called")
    phone.tap("Undo tricks")
    phone.sees("This is the last hand")
    phone.tap("More", "Play on past the time", "Play on")
    phone.page.clock.fast_forward("00:05")
    phone.sees("Time is up")
    phone.tap("More", "Time called", "Record that time was called")
    phone.tap("More", "Correct names, dealer or rules")
    phone.page.get_by_label("Time limit in minutes").fill("45")
    phone.tap("Save")
    phone.sees("13:")
    phone.page.clock.fast_forward("14:00")
    phone.sees("This is the last hand")


def test_a_hand_that_undo_goes_back_to_is_not_called_the_last(new_phone):
    phone = new_phone()
    phone.page.clock.install()
    phone.open().start_game(rules={"minutes": 10})
    phone.play(3, 3, 3, 3, 7)
    phone.tap(3)
    phone.page.clock.fast_forward("11:00")
    phone.sees("This is the last hand")
    phone.tap("Undo bid", "Undo tricks")
    phone.sees("Time is up. Hand 2 is the last.")
    phone.sees_no("This is the last hand")


def test_reopening_voids_the_signatures(phone, server):
    phone.start_game(rules={"hands": 1}).play(4, 3, 3, 2, 8)
    phone.both_sign()
    phone.tap("More", "Reopen the signed sheet", "Reopen, and void the signatures", "Check the sheet and sign")
    phone.sees("Void: signed by Ann")
    phone.sign_as("Cy")
    phone.tap("Back to the game")
    phone.sees("Bo & Di have yet to sign")


def test_reload_back_and_rematch(phone):
    phone.start_game(rules={"hands": 1}).tap(4, 3)
    phone.stored()  # Waits for the last tap to reach the disk.
    phone.page.reload()
    phone.tap("Sheet")
    phone.page.go_back()
    phone.play(3, 2, 8)
    phone.page.go_back()
    phone.sees("Ann & Cy beat Bo & Di")
    phone.tap("Rematch: same players", "Ann")
    phone.sees("Hand 1 of 1")
    phone.sees("Bo bids")
    phone.open("/").tap("New game")
    expect(phone.page.get_by_label("Right seat", exact=True)).to_have_value("Bo")


def test_a_form_names_the_cause_and_keeps_what_was_typed(phone):
    phone.tap("New game")
    phone.fill_names(("Ann", "<b>Bo", "Cy", "Ann"))
    phone.page.get_by_label("Time limit").fill("soon")
    phone.tap("Next")
    phone.sees("Two players are called Ann")
    phone.page.get_by_label("Left seat", exact=True).fill("Di")
    phone.page.reload()
    phone.tap("Next")
    phone.sees('“Time limit in minutes” must be a whole number from 1 to 1440, not "soon"')
    phone.page.get_by_label("Time limit").fill("")
    phone.tap("Next", "<b>Bo", "More", "Correct names, dealer or rules")
    phone.page.get_by_label("Bottom seat", exact=True).fill("Cyrus")
    phone.tap("Save")
    phone.sees("Cyrus bids")


def test_the_rules_and_the_game_file_are_at_the_table_with_no_network(phone):
    phone.start_game(rules={"nil": 50}).wifi.fault = "down"
    phone.play(4, 3, 3, 2, 8)
    phone.tap("More")
    with phone.page.expect_download() as download:
        phone.tap("Print, save and settings", "Download the game file")
    assert scored(json.loads(download.value.path().read_text()))["score"] == {"NS": 71, "EW": 50}
    phone.tap("Back to the game", "More", "Rules")
    phone.sees("In this game: 50")
    phone.page.get_by_label("Search the rules").fill("Reneged")
    phone.sees("A renege ends the hand")
    phone.sees_no("highest deals first")


@pytest.mark.parametrize(
    "rules", [{"blind_nil": 200, "alt": "whiz"}, {"nil": "", "renege_tricks": 3, "misdeals_lose_deal": 1}]
)
def test_the_phone_has_the_same_clauses_in_force_as_the_desk(phone, rules):
    phone.start_game(rules=rules).tap("More", "Rules")
    phone.sees("Search the rules")
    on_phone = [item.get_attribute("data-words") for item in phone.page.locator("li[data-words]").all()]
    book = book_of(read_rules({key: value or None for key, value in rules.items()}), {})
    at_desk = [clause for section in book.values() for clause in section if clause.key in CLAUSES]
    assert on_phone == [f"{clause.title} {clause.words}" for clause in at_desk]


def test_a_search_of_the_rules_finds_the_same_clauses_on_the_phone_as_at_the_desk(phone):
    phone.start_game(rules={}).tap("More", "Rules")
    for wanted in ("tie", "Reneged", "out of turn", "nil, tricks"):
        phone.page.get_by_label("Search the rules").fill(wanted)
        on_phone = [item.get_attribute("data-words") for item in phone.page.locator("li[data-words]:visible").all()]
        found = clauses_matching(book_of(read_rules({}), {}), wanted)
        assert on_phone == [f"{clause.title} {clause.words}" for section in found.values() for clause in section]


def test_at_twice_the_text_both_teams_and_the_keys_are_in_view(new_phone):
    phone = new_phone(viewport={"width": 390, "height": 664})
    phone.page.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.open("/").start_game()
    phone.tap(4, 3, 3, 2)
    phone.sees("12 bid in all")
    for part in phone.page.locator(".total, .bags, .bid, .pad button").all():
        expect(part).to_be_in_viewport(ratio=0.99)
