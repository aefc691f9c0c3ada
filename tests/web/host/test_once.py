"""Sent twice, an action happens once, and the second answer is the first one's."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import inside
from tests.support.desk import EventTable
from tests.support.weekend import FOUR


def twice(desk, button, fill=None):
    """Presses the button, sends the same again, and returns the page that then answers."""
    form = button.submission(fill)
    first = desk.send(form)
    assert first.status == 200, first.alerts
    rows = inside.all_rows(desk.app)
    second = desk.send(form)
    assert inside.all_rows(desk.app) == rows
    assert (second.status, second.path) == (first.status, first.path)
    assert [status.text for status in second.all("status")] == [status.text for status in first.all("status")]
    return second


@pytest.mark.both_databases
def test_a_warning(desk):
    page = desk.get("/host/events/1/conduct?player=Ann")
    assert twice(desk, page.button("Record it"), {"What happened": "Rude."}).text.count("Rude.") == 1


def test_more_time(desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    answer = twice(desk, desk.game(1).button("Give more time"))
    assert "You gave 5 more minutes to Ann & Cy against Bo & Di (Round 1), until" in answer
    assert "35 min left" in answer


def test_the_same_from_a_fresh_page_is_a_second_action(desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.game(1).press("Give more time")
    assert "40 min left" in desk.game(1).press("Give more time")


def test_other_words_in_the_same_form_are_a_second_action(desk):
    page = desk.get("/host/events/1/roster")
    page.press("Register", {"Name": "Ace"})
    assert "2 players" in page.press("Register", {"Name": "Trey"})


def test_a_dispute_its_statements_and_its_ruling(desk, table):
    page = twice(desk, desk.game(1).button("Open it"))
    said = {"What Ann & Cy say": "A heart was trumped.", page.field("Declined", near="Bo & Di"): True}
    assert twice(desk, page.button("Keep them, and rule later"), said).text.count("A heart was trumped.") == 1
    preview = desk.preview(1)
    assert "Your ruling is made" in twice(desk, preview.button("Make this ruling"))


def test_an_event_and_an_invitation(desk):
    assert twice(desk, desk.get("/host/events").button("Make the event"), {"Name of the event": "Second"})
    form = desk.get("/host/hosts").button("Invite another host").submission()
    link = desk.send(form).word_after("/host/join/")
    rows = inside.all_rows(desk.app)
    assert desk.send(form).word_after("/host/join/") == link
    assert inside.all_rows(desk.app) == rows


def test_swap_and_publish(weekend):
    cup = weekend.make("Cup", FOUR)
    page = cup.draw("Ann", "Cy", "Ed", "Gus")
    page = twice(weekend, page.button("Swap them"), {"This team": "Ann & Bo", "Changes places with": "Cy & Di"})
    assert "2 games published" in twice(weekend, page.button("Publish Semifinals"))
    assert sorted(cup.games().values()) == [("Ann", "Ed"), ("Cy", "Gus")]


def test_unpair(weekend):
    cup = weekend.make("Cup", FOUR, draw="by-hand")
    cup.post("pair", one=cup.team("Ann"), other=cup.team("Cy"))
    page = cup.post("pair", one=cup.team("Ed"), other=cup.team("Gus"))
    twice(weekend, page.button("Unpair", near="Game 1"))
    assert list(cup.publish(1).values()) == [("Ed", "Gus")]


def test_a_release_sent_again_leaves_the_table_that_has_since_claimed_the_game(desk, table, client):
    release = desk.game(1).press("Wrong game: release it").sent
    rightful = EventTable(client, desk.card(2), 1)
    assert "You released" in desk.send(release)
    rightful.sync()
    assert rightful.news["room"]["table"] == 2


def test_an_action_confirmed_after_a_warning(desk):
    desk.get("/host/events/1/roster").press("Register", {"Name": "Ace"})
    caution = desk.get("/host/events/1/roster").press("Register", {"Name": "Ace"})
    assert "2 players" in twice(desk, caution.button("Go on all the same"))


@pytest.mark.both_databases
def test_requests_that_arrive_together(desk):
    form = desk.get("/host/events/1/conduct?player=Ann").button("Record it").submission({"What happened": "Rude."})
    cookie = desk.client.get_cookie("spades_host", path="/host").value

    def send(_):
        client = desk.app.test_client()
        client.set_cookie("spades_host", cookie, path="/host")
        return form.open_with(client).status_code

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(send, range(4))) == {200}
    assert desk.get("/host/events/1/conduct").text.count("Rude.") == 1
