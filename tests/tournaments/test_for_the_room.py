"""What the room is told of a tournament."""

import pytest

from tests.support import inside
from tests.support.weekend import FOUR, NAMES


def test_those_who_miss_a_playoff_can_have_a_consolation_draw(weekend):
    cup = weekend.make("Cup", NAMES[0:10:2], draw="qualifying", qualifying_rounds=1, playoff_teams=2, consolation="y")
    cup.draw()
    assert "Consolation winners:" in cup.play_out()
    assert weekend.get("/host/events/1/champions").text.count("Winners of Cup") == 1
    assert weekend.client.get("/host/events/1/export/rankings.csv").text.count("Cup,Qualifying") == 5


@pytest.mark.parametrize("draw", ["single", "double", "round-robin", "qualifying", "open-play"])
def test_nobody_is_sent_to_a_game_that_is_not_published(weekend, visitor, draw):
    cup = weekend.make("Cup", FOUR, draw=draw, open_until="23:59", playoff_teams=2)
    cup.draw()
    for game, teams in cup.publish(1).items():
        weekend.finish(game, min(teams))
    for path in ("/room/1", "/room/1?name=Ann", "/room/1/screen", cup.public):
        assert "ick" not in visitor.get(path).text.replace("trick", "")


def test_byes_use_up_no_game_numbers_and_a_team_is_found_by_its_name(weekend, visitor):
    cup = weekend.make("Cup", NAMES[0:12:2])
    cup.draw("Ann")
    weekend.post(f"{cup.team_path('Ann')}/name", title="Geese")
    cup.publish(1)
    assert [row["number"] for row in inside.rows_of(weekend.app, "games")] == [1, 2]
    assert "Bye: no game in this round" in visitor.get("/room/1?name=geese")


def test_a_line_for_the_room_and_a_tournaments_hour(weekend, visitor):
    weekend.make("Mirrors").post("details", name="Mirrors", draw="single", break_minutes=10, begins="2026-01-03T14:00")
    weekend.post("/host/events/1/announcement", announcement="Lunch is served")
    assert "Lunch is served Mirrors begins on Saturday at 2:00 pm." in visitor.get("/room/1")
    assert "Lunch is served" in visitor.get("/room/1/screen")


def test_a_bracket_knows_each_teams_players_so_that_a_phone_can_mark_its_own(cup, visitor):
    page = visitor.client.get(cup.public).text
    assert 'data-players="1 2"' in page
    assert '<option value="1 2">' in page
