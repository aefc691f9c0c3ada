from urllib.parse import quote

import pytest

from tests.support.desk import text_of, value_of
from tests.support.pdf import pages_of
from tests.support.weekend import ROSTER

IMPORT = "/host/events/1/roster/import"


def store(desk, pasted):
    preview = desk.post(IMPORT, pasted=pasted)
    desk.post(IMPORT, upload=value_of(desk.last, "upload"), store="yes")
    return preview


def test_a_preview_stores_nothing_and_importing_twice_makes_no_duplicates(weekend):
    assert "1 new, and 0 already here" in weekend.post(IMPORT, pasted="Sue Sample")
    assert "0 new, and 18 already here" in store(weekend, ROSTER.upper())
    assert "0 new, and 1 already here" in store(weekend, "Ann Private\nann  private")
    assert "17 players and 1 guest" in weekend.get("/host/events/1/roster")


@pytest.mark.both_databases
def test_two_people_with_one_name(weekend):
    twins = "Name,Nickname,Partner\nSue Sample,,Ann Private\nSue Sample,,Bo Private\nAnn Private,Other Ann,"
    assert store(weekend, twins).count("another person with this name") == 3
    assert "0 new, and 3 already here" in store(weekend, twins)
    assert "already number 3" in weekend.post("/host/events/1/roster", name="Cy Private", nickname="Cy")
    page = weekend.go_on()
    assert "No. 20 · Sue Sample #20" in page
    assert "No. 22 · Cy #22" in page
    cup = weekend.make("Cup")
    assert "could be Cy or Cy #22" in cup.do("teams", deed="pair", one="Cy Private", two="Quin")
    assert "Entered: Cy #22 & Quin" in cup.do("teams", deed="pair", one="cy #22", two="Quin")


def test_the_host_picks_the_columns_of_an_ambiguous_list(weekend):
    assert 'row 1: with no headings, "Sample" may be a last name' in weekend.post(
        IMPORT, pasted="Sue,Sample\nTom,Example"
    )
    picked = {"upload": value_of(weekend.last, "upload"), "first_row": 1, "column-0": "first", "column-1": "last"}
    assert "Tom Example" in weekend.post(IMPORT, **picked)
    assert "2 registered" in weekend.post(IMPORT, **picked, store="yes")


def test_a_large_upload_is_taken_and_a_larger_one_refused(weekend):
    wide = "Name,Notes\n" + "".join(f"Sample Person{number},{'x' * 5000}\n" for number in range(250))
    assert "250 new" in weekend.upload(wide.encode())
    assert "250 registered" in weekend.post(IMPORT, upload=value_of(weekend.last, "upload"), store="yes")
    assert "limit of 2,000,000 bytes" in weekend.upload(wide.encode() * 2)


@pytest.mark.both_databases
def test_check_in_decides_who_is_ticked_and_a_player_in_a_team_stays(weekend):
    for player in (1, 2, 3):
        page = weekend.post(f"/host/players/{player}/check-in", value="yes")
    assert "3 checked in" in page
    cup = weekend.make("Cup")
    assert weekend.last.text.count(" checked>") == 1
    cup.do("teams", ticked=[1])
    assert "stays on the roster" in weekend.post("/host/players/1/remove")
    assert "16 players" in weekend.post("/host/players/3/remove")


def test_name_tags(weekend):
    for stock, pages in {"5395": 3, "5392": 3, "90x54": 2}.items():
        printed = pages_of(weekend.client.get(f"/host/events/1/tags.pdf?stock={stock}").data)
        assert len(printed) == pages
        assert "Ann Ann Private Player 1" in printed[0]
        assert "Guest 18" in printed[-1]


def test_find_my_game_takes_a_nickname_or_a_whole_name(weekend, client):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    cup.draw("Cy")
    cup.publish(1)
    for name in ("an", "ANN PRIVATE"):
        assert "Cy & Di picks the table Ann & Bo" in text_of(client.get("/room/1", query_string={"name": name}))
    assert "Nobody is called that" in client.get("/room/1?name=Private").text
    weekend.table(1)
    assert "Game 1 · Table 1 Cy & Di Ann & Bo" in text_of(client.get("/room", follow_redirects=True))


def test_find_my_game_ignores_accents_and_takes_a_tags_number(weekend):
    for name in ("Ánn", "#1", "1"):
        assert "Ann No tournament game" in weekend.get(f"/room/1?name={quote(name)}")


def test_those_left_without_a_team_are_named_and_can_be_paired(weekend):
    cup = weekend.make("Cup", ["Ann", "Cy", "Ed", "Gus", "Ida", "Kit", "Max"])
    assert "3 players with no team here: Oz, Pam, Quin" in weekend.get(cup.path)
    page = cup.do("pair-the-rest")
    assert "1 player with no team here" in page
    assert "Draw the 8 teams" in page
