"""A host on a laptop, and tables on phones."""

import re

import pytest
from playwright.sync_api import expect

from sheets.web import create_app
from tests.support.access import faults_of
from tests.support.desk import GAMES, PASSWORD, HostDesk
from tests.support.pdf import pages_of
from tests.support.photos import PHOTO

pytestmark = pytest.mark.own_server

LAPTOP = {"viewport": {"width": 1200, "height": 800}, "is_mobile": False, "timezone_id": "America/Chicago"}


@pytest.fixture
def pat(new_phone, server):
    """The first host, with an event of two-hand games, two games set up, and the cards' address confirmed."""
    pat = new_phone(**LAPTOP, host="localhost").open(re.search(r"/host/join/\S+", server.banner)[0])
    pat.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Make my account")
    pat.fill({"Name of the event": "Sample Open", "Tables": "2", "Hands in a game": "2"})
    expect(pat.page.get_by_label("Time zone")).to_have_value("America/Chicago")
    pat.tap("Make the event", "type in a few games")
    pat.fill({"Games, one on each line": GAMES}).tap("Set them up", re.compile("^Print the table cards"))
    pat.tap("Confirm the address")
    pat.sees("Card of table 2")
    pat.cards = re.findall(r"Card of table \d+:\s+(\S+)", pat.page.get_by_role("main").inner_text())
    pat.tap("Board")
    return pat


def sit_down(phone, card, team, dealer):
    phone.open(f"/#/card/{card}").tap(re.compile(team), dealer)
    phone.sees("Hand 1 of 2")
    return phone


def test_a_disputed_renege_from_the_call_to_the_printed_ruling(pat, new_phone, server):
    one = sit_down(new_phone(), pat.cards[0], "Ann & Cy", "Di")
    two = new_phone().open()
    two.tap("Join with a code")
    two.fill({"Code": pat.cards[1].lower()}).tap("Open the game")
    two.sees("Tap your game")
    two.sees_no("Ann & Cy")
    two.tap(re.compile("Ed & Gus"), "Swap Flo and Hal", "Flo")
    two.play(3, 3, 3, 3, 7)
    pat.sees(re.compile(r"Ed & Gus\s*61\s*\w+ & \w+\s*60\s*Table 2 · Hand 2 of 2"))

    one.play(4, 3, 3, 2, 8)
    one.tap(3, 3, 3, 3)
    before = one.taps
    one.tap("Call host", "Renege")
    assert one.taps - before == 2
    one.sees("The host has your call")
    pat.tap("On my way")
    one.sees("Pat is coming")
    pat.page.get_by_text("What was written in this hand").click()
    pat.sees("Bo's bid 3")

    one.wifi.fault = "down"
    one.tap("7 | 6")
    one.both_sign()
    pat.page.reload()
    for words in ("Note what they say", "Add your own words", "Cy reneged"):
        pat.page.get_by_text(words).click()
    for side in pat.page.get_by_text("Heard", exact=True).all():
        side.click()
    pat.fill({"What Ann & Cy say": "I had no hearts.", "Your own words": "Cy held a heart."})
    pat.sees("Bo & Di win, 110 to 11")
    pat.tap("Make this ruling")
    pat.sees("Ruling by Pat")

    one.wifi.fault = None
    one.tap("The host has ruled: read it")
    one.sees("Hand 2 is a renege by Ann & Cy")
    one.tap("Got it")
    one.sees_totals(11, 110)
    one.sees("The signatures are void")
    one.both_sign()
    one.tap("Turn it in")
    pat.tap("Back to the board", "Accept")
    one.sees("Accepted by Pat")

    one.agrees_with(server)
    text = " ".join(pages_of(server.get(f"/sheet/{one.stored()[0]['id']}.pdf")))
    for words in (
        "when they could. Cy held a heart.” Hand 2 is a renege",
        "Accepted by Pat",
        "110 to 11",
        "CST|CDT",
    ):
        assert re.search(words, text)
    assert "I had no hearts" not in text


def test_a_rulings_notice_goes_once_a_hand_is_played_out(pat, new_phone, server):
    table = sit_down(new_phone(), pat.cards[0], "Ann & Cy", "Di")
    table.tap(4, 3, 3, 2)
    table.sees_all_sent()
    HostDesk(create_app(server.data)).sign_in("Pat", PASSWORD).rule(hand=1, effect="none")
    table.sees("The host has ruled")
    table.tap("8 | 5")
    table.sees_no("The host has ruled")


def test_a_page_refreshes_around_what_is_being_typed_and_tables_count_down(pat, new_phone):
    pat.tap(re.compile("No clock"))
    minutes = pat.page.get_by_label("Length in minutes")
    minutes.fill("4")
    table = sit_down(new_phone(), pat.cards[0], "Ann & Cy", "Di")
    table.play(4, 3, 3, 2, 8)
    with pat.page.expect_response(re.compile("/host/rounds/1$")):
        table.sees("The host has it")
    pat.page.keyboard.type("5")
    expect(minutes).to_have_value("45")
    pat.tap("Start the clock")
    table.sees(re.compile(r"4[45]:\d\d"))
    assert table.page.evaluate("document.body.scrollHeight") == 640
    table.wifi.fault = "down"
    table.tap("Call host", "Call a host now")
    table.sees("Raise a hand")


def test_a_card_offline_offers_the_unfinished_sheet_and_wrong_game_releases(pat, new_phone):
    table = new_phone().open(f"/#/card/{pat.cards[0]}")
    table.tap(re.compile("Ed & Gus"), "Wrong game")
    table.sees("It needs no account")
    sit_down(table, pat.cards[0], "Ed & Gus", "Hal").tap(4)
    table.sees("The host has it")
    table.wifi.fault = "down"
    assert table.stored()
    table.page.close()
    table.new_tab()
    table.open(f"/#/card/{pat.cards[0]}").sees("Unfinished on this phone")
    table.tap(re.compile("Round 1"))
    table.sees("Flo bids")


def test_a_substitute_and_the_pen_by_consent(pat, new_phone):
    table = sit_down(new_phone(), pat.cards[0], "Ann & Cy", "Di")
    table.tap("More", "Someone is away", "Ann leaves")
    table.sees(re.compile(r"Ann is away: [45]:\d\d"))
    table.sees("The host has it")
    pat.tap(re.compile("Table 1"))
    pat.fill({"Substitute's name": "Sam"}).tap("Seat the substitute")
    table.sees("Sam bids")
    other = new_phone().open(f"/#/card/{pat.cards[0]}")
    other.tap(re.compile("Sam & Cy"), "Keep score on this phone", "Take over the score")
    other.sees("has to agree")
    table.tap("Another phone asks to score", "Hand it over")
    other.tap(4)
    table.sees("Bo bids")


def test_a_phone_asks_for_a_score_that_it_may_not_see(pat, new_phone):
    table = sit_down(new_phone(), pat.cards[0], "Ann & Cy", "Di")
    table.tap(4)
    table.sees("The host has it")
    pat.tap(re.compile("Table 1"))
    pat.page.locator("details", has_text="No kibitzers").locator("summary").click()
    pat.tap("No kibitzers")
    other = new_phone().open(f"/#/card/{pat.cards[0]}")
    other.tap(re.compile("Ann & Cy"), "Ask to keep the score")
    other.sees("has to agree")
    table.tap("Another phone asks to score", "Hand it over")
    other.sees("Bo bids")
    other.tap(3)
    table.sees("Cy bids")


def test_the_worked_example_follows_the_settings_as_they_are_typed(pat):
    pat.tap("Draws", "Rule sets")
    pat.button("Start from these").last.click()
    pat.fill({"A made bid of 10 or more scores": "150"}).sees("bid 10, took 11: 150 + 1 bag")
    pat.fill({"Least blind team bid": "3"}).sees("cannot be under the board")


def test_an_empty_desk_leads_to_a_published_first_round_of_16_teams_in_12_clicks(new_phone, server):
    roster = "Name,Partner\n" + "".join(f"Sample {number},Sample {number ^ 1}\n" for number in range(32))
    pat = new_phone(**LAPTOP, host="localhost").open(re.search(r"/host/join/\S+", server.banner)[0])
    pat.fill({"Your name": "Pat", "Password": PASSWORD}).tap("Make my account")
    pat.fill({"Name of the event": "Sample Open"}).tap("Make the event", "Register the players")
    pat.page.get_by_label("A spreadsheet or a text file").set_input_files(
        {"name": "r.csv", "mimeType": "text/csv", "buffer": roster.encode()}
    )
    pat.tap("Show how it reads", "Import these", "On to the tournaments")
    pat.fill({"Name of the tournament": "Opener"}).tap("Make it, and enter the teams", "Enter the ticked teams")
    pat.tap("Draw the 16 teams", "Publish Round 1")
    pat.sees("8 games published")
    assert pat.taps + 2 == 12, "choosing the file takes two"


def test_one_tap_opens_the_camera_and_its_photo_is_saved_at_once(pat):
    pat.open("/host/games/1/photo")
    with pat.page.expect_file_chooser() as camera:
        pat.page.get_by_text("Take the photo").tap()
    camera.value.set_files({"name": "image.jpg", "mimeType": "image/jpeg", "buffer": PHOTO})
    pat.sees("The photo is saved")
    expect(pat.page.get_by_role("img", name="The signed paper")).to_have_js_property("naturalWidth", 60)
    assert faults_of(pat.page) == []
