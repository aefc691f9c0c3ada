"""Sent from a page that no longer shows the truth, an action changes nothing, says why, and keeps what was typed."""

from dataclasses import replace

import pytest

from tests.support import inside
from tests.support.desk import EventTable, HostDesk
from tests.support.games import hand
from tests.support.weekend import FOUR


def refused(page, button, news, fill=None, near=None):
    rows = inside.all_rows(page.visitor.app)
    answer = page.press(button, fill, near)
    assert "Nothing was done, because that page was out of date." in answer
    assert news in answer
    assert inside.all_rows(page.visitor.app) == rows
    return answer


def test_publishing_a_draw_that_another_host_has_made_again(app, weekend):
    cup = weekend.make("Cup", FOUR)
    old = cup.draw()
    HostDesk.of_new_host(app, "Lee").post(f"{cup.path}/draw", seed=5)
    fresh = refused(old, "Publish Semifinals", "Lee drew Cup, with seed 5.")
    assert "2 games published" in fresh.press("Publish Semifinals")


@pytest.mark.both_databases
def test_removing_a_team_never_reaches_another(weekend):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    old = weekend.get(cup.path)
    removed = cup.team("Cy")
    cup.post("remove-team", value=removed)
    cup.post("teams/pair", one="Ed", two="Flo")
    assert cup.team("Ed") != removed
    assert "That team is not in Cup now" in old.press("Remove", near="Cy & Di")


def test_the_paper_form_does_not_undo_a_correction_made_on_the_phone(desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    old = desk.get("/host/games/1/paper")
    table.write("correct", hand=1, to=hand((4, 3, 3, 2), 7))
    table.sync()
    answer = refused(old, "Check and save", "Ann & Cy 70", {"Hand 1, Ann's bid": "5"})
    assert answer.field("Hand 1, Ann's bid").value == "5"
    assert table.scores == (70, 51)


def test_releasing_a_game_that_another_table_has_taken_since(desk, table, client):
    old = desk.game(1)
    table.caller.post("release")
    EventTable(client, desk.card(2), 1)
    refused(old, "Wrong game: release it", "A phone at table 2 has taken this game since.")


def test_two_hosts_who_each_give_more_time(app, desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    old = desk.game(1)
    HostDesk.of_new_host(app, "Lee").game(1).press("Give more time")
    answer = refused(old, "Give more time", "Lee gave 5 more minutes", {"More minutes for this table": 7})
    assert answer.field("More minutes for this table").value == "7"


def test_two_hosts_who_each_warn_a_player(app, desk):
    old = desk.get("/host/events/1/conduct?player=Ann")
    HostDesk.of_new_host(app, "Lee").post("/host/events/1/conduct?player=Ann", step="warning", reason="Rude.")
    answer = refused(old, "Record it", "Lee recorded for Ann: warning", {"What happened": "Rude again."})
    assert answer.field("What happened").value == "Rude again."


def test_a_seat_that_has_changed_hands(desk, table):
    old = desk.game(1)
    setup = table.entries[0]
    table.write("setup", first_dealer="W", rules=setup["rules"], players={**setup["players"], "E": "Di", "W": "Bo"})
    table.sync()
    refused(old, "Away", "clockwise, Ann, Di, Cy, Bo", near="Bo's conduct")


def test_play_that_has_no_bearing_on_an_action_does_not_stop_it(desk, table):
    old = desk.game(1)
    table.play((4, 3, 3, 2), 8).sync()
    assert "You moved" in old.press("Move the game", {"Table": 3})


def test_a_guests_page_shows_that_they_are_one_so_saving_it_changes_nothing(weekend):
    page = weekend.get("/host/players/18")
    assert page.field("A guest, who does not play").value is True
    assert "1 guest" in page.press("Save")


@pytest.mark.parametrize("left_out", ["once", "had_seen"])
def test_a_form_without_its_guard_fields_is_refused(desk, table, left_out):
    form = desk.game(1).button("Move the game").submission({"Table": 3})
    rows = inside.all_rows(desk.app)
    answer = desk.send(replace(form, fields=tuple(field for field in form.fields if field[0] != left_out)))
    assert "out of date" in answer
    assert inside.all_rows(desk.app) == rows
