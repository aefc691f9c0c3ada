"""The dispute's one screen: both sides, a likely ruling, and one confirmation."""

import re

import pytest

from tests.support.desk import HostDesk
from tests.support.pdf import pages_of


def called(desk, table, reason, hand=1):
    table.sync()
    table.caller.post("calls", reason=reason, hand=hand)
    return desk.post("/host/disputes/1/answer")


def choose(page, ruling, more=None):
    """Hears the first side, marks the second as declining, and chooses a ruling."""
    heard = page.all("field", "Heard")[0]
    declined = page.all("field", "Declined")[1]
    chosen = {re.compile(f"^{ruling}"): True} if ruling else {}
    return {heard: True, declined: True, **chosen, **(more or {})}


def rule(page, ruling, more=None):
    return page.press("Make this ruling", choose(page, ruling, more))


@pytest.mark.parametrize(
    ("reason", "ruling", "scores", "sentence"),
    [
        ("renege", "Ann reneged −70, [+]50", (-70, 50), "Ann & Cy did not follow suit when they could."),
        ("renege", "Di reneged [+]70, −50", (70, -50), "Bo & Di did not follow suit when they could."),
        ("renege", "No renege: play on no change", (0, 0), "There was no renege. Play on."),
        ("card", "Di's card stays", (0, 0), "The card stays face up, and is played at the first chance."),
        ("misbid", "Di misbid [+]70, −50", (70, -50), "Bo & Di made a bid that the format does not allow."),
        ("score", "The sheet is right", (0, 0), "The score stands as it is written."),
        ("slow-play", "Disqualify Bo & Di game over", (0, 0), "The game ends here."),
        ("language", "No offence", (0, 0), "No rule was broken. Play on."),
    ],
)
def test_a_likely_ruling_does_what_its_button_shows(desk, table, reason, ruling, scores, sentence):
    page = rule(called(desk, table.bid(4, 3, 3, 2), reason), ruling)
    assert "Ann & Cy were heard. Bo & Di declined to make a statement." in page
    assert table.scores == scores
    assert f"Ruling 1 by Pat: “{sentence}”" in table.sheet.notes[-1].text


def test_a_misdeal_leaves_the_hand_before_it_alone(desk, table):
    rule(called(desk, table.play((4, 3, 3, 2), 8), "misdeal"), "A misdeal")
    assert table.scores == (71, 50)


def test_a_refused_ruling_records_nothing_and_keeps_every_choice(desk, table):
    page = called(desk, table.bid(4, 3, 3, 2), "renege")
    page = rule(page, "Di reneged", {"What Ann & Cy say": "They trumped.", "Your own words": "x" * 460})
    assert page.alerts == ["After this ruling's sentence there is room for 455 characters of your own."]
    assert "They trumped." not in desk.client.get("/host/events/1/disputes.csv").text
    page = page.press("Make this ruling", {"Your own words": "Di held a heart."})
    assert "when they could. Di held a heart.” Hand 1 is a renege by Bo & Di." in page
    assert "Ann & Cy: “They trumped.”" in page


def test_no_likely_ruling_before_both_sides_are_heard(desk, table):
    page = called(desk, table.bid(4, 3, 3, 2), "renege")
    page = page.press("Make this ruling", {re.compile("^Di reneged"): True, "What Ann & Cy say": "They trumped."})
    assert page.alerts == ["Each side must be heard, or offered the chance, before a ruling."]
    assert table.scores == (0, 0)


def test_a_sheet_that_changed_under_the_host_is_shown_again(desk, table):
    page = called(desk, table.bid(4, 3, 3, 2), "renege")
    table.undo()
    table.bid(5).sync()
    page = rule(page, "Di reneged")
    assert "The sheet changed while you were ruling" in page
    assert (page.row("Bo & Di").cells, table.scores) == (["0", "−80"], (0, 0))
    assert page.press("Change it").field(re.compile("^Di reneged [+]70, −80")).value
    assert "Ann & Cy were heard" in page.press("Make this ruling")
    assert table.scores == (70, -80)


def test_the_second_of_two_hosts_is_told_and_keeps_the_notes(app, desk, table):
    first = called(desk, table.bid(4, 3, 3, 2), "renege")
    second = HostDesk.of_new_host(app, "Lee").get("/host/disputes/1")
    assert "Pat has this call" in second
    rule(first, "Di reneged")
    second = rule(second, "Ann reneged", {"What Ann & Cy say": "We followed."})
    assert "Yours was not recorded" in second
    assert (second.field("What Ann & Cy say").value, table.scores) == ("We followed.", (70, -50))


def test_bids_that_have_not_arrived_are_typed_without_hearing_again(desk, table):
    page = called(desk, table.bid(4, 3), "renege")
    page = page.press(re.compile("^Di reneged type the hand"), choose(page, None))
    page = page.press("Show what it does", {"Cy's bid": 3, "Di's bid": 2})
    assert "“Bo & Di did not follow suit when they could.”" in page.press("Make this ruling")
    assert table.scores == (70, -50)


def test_a_renege_that_the_table_wrote_is_not_cleared_by_playing_on(desk, table):
    table.bid(4, 3, 3, 2).write("renege", hand=1, seat="E")
    page = called(desk, table, "renege")
    assert "No renege: play on" not in page
    page = page.press(re.compile("^No renege: correct the hand"), choose(page, None))
    page.press("Show what it does", {"Ann & Cy's tricks": 8}).press("Make this ruling")
    assert table.scores == (71, 50)


def test_a_table_on_paper_needs_no_bids_typed(desk):
    page = rule(desk.post("/host/games/2/dispute", kind="renege", hand=1), "Ed reneged")
    assert "The table scores the renege on its paper." in page


def test_a_call_with_no_reason_is_given_one_in_a_tap(desk, table):
    page = called(desk, table.bid(4, 3, 3, 2), "other").press("Renege")
    assert "the offenders are set" in page
    assert "Ann reneged −70, +50" in page


def test_later_notes_change_no_ruling_and_travel_in_an_archive(desk, table, elsewhere):
    page = rule(called(desk, table.bid(4, 3, 3, 2), "renege"), "Di reneged")
    sheet = table.sync()
    page = page.press("Add the note", {"The note": "I turned over the tricks."})
    page = page.press("Add the note", {"The note": "We agree.", "It is": "What Bo & Di say"})
    assert table.sync() == sheet
    assert "I turned over the tricks." in " ".join(pages_of(desk.client.get("/host/games/1.pdf").data))
    elsewhere.import_archive(desk.client.get("/host/events/1/export/event.spades").data)
    for shown in (page, elsewhere.get("/host/disputes/1")):
        assert "Ann & Cy were heard." in shown
        assert re.search("afterwards by Pat at [^“]*m: “I turned over.*, from Bo & Di: “We agree.”", shown.text)


def test_a_ruling_on_language_leads_on_to_the_players_record(desk, table):
    page = rule(called(desk, table, "language", hand=None), "A warning or more", {"Bo": True})
    assert "Bo" in page.names("heading")[0]
    assert page.field("What happened")
