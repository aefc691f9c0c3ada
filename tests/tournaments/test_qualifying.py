"""Qualifying and a playoff, run through the desk with results from paper."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from sheets.common.now import now_ms
from tests.support import inside
from tests.support.desk import EVENT, PASSWORD
from tests.support.pdf import box_of, pages_of
from tests.support.weekend import FOUR

FIVE = [*FOUR, "Ida"]


def qualifying(weekend, teams=FOUR, **fields):
    cup = weekend.make("Cup", teams, **{"draw": "qualifying", "qualifying_rounds": 2, "playoff_teams": 2, **fields})
    cup.draw(*teams)
    return cup


def open_play(weekend, teams):
    """It closes in an hour."""
    closing = datetime.fromtimestamp(now_ms() / 1000 + 3600, UTC).astimezone(ZoneInfo(EVENT["zone"]))
    return qualifying(weekend, teams, draw="open-play", open_until=f"{closing:%H:%M}")


def result(cup, game, winner):
    scores = (71, 50) if cup.games()[game][0] == winner else (50, 71)
    page = cup.desk.post(f"/host/games/{game}/result", NS=scores[0], EW=scores[1])
    assert "Saved" in page, page


def play_round(cup, number, pick=min):
    """Returns who met whom."""
    games = cup.publish(number)
    for game, teams in games.items():
        result(cup, game, pick(teams))
    return sorted(sorted(teams) for teams in games.values())


@pytest.mark.both_databases
def test_winners_meet_winners_and_the_best_go_on_under_the_playoffs_rules(weekend):
    cup = qualifying(weekend, later_target=350)
    assert play_round(cup, 1) == [["Ann", "Cy"], ["Ed", "Gus"]]
    assert play_round(cup, 2) == [["Ann", "Ed"], ["Cy", "Gus"]]
    [(final, teams)] = cup.publish(3).items()
    assert teams == ("Ann", "Cy")
    table = weekend.table(final)
    assert table.sheet.play.game.setup.rules.target == 350
    assert "ends at 500" in weekend.game(1)
    weekend.finish(final, "Cy", table)
    page = weekend.get(cup.public)
    assert "Winners: Cy & Di. Runners-up: Ann & Bo." in page
    assert "games won, a bye counting as one" in page
    assert weekend.points()["Gus"] == 0 < weekend.points()["Ed"] < weekend.points()["Cy"]


def test_a_correction_pairs_the_next_round_again_until_it_is_published(weekend):
    cup = qualifying(weekend)
    play_round(cup, 1)
    weekend.post("/host/games/1/result", NS=50, EW=71)
    assert play_round(cup, 2) == [["Ann", "Gus"], ["Cy", "Ed"]]


def test_a_correction_by_a_ruling_says_that_the_next_round_stays(weekend):
    cup = qualifying(weekend, qualifying_rounds=3)
    for game, teams in cup.publish(1).items():
        assert "stays as it was paired" not in weekend.finish(game, min(teams))
    cup.publish(2)
    assert "stays as it was paired" in weekend.rule_on(1, effect="adjust", team="EW", points=30)


def test_a_team_disqualified_for_an_earlier_game_forfeits_the_one_in_play(weekend):
    cup = qualifying(weekend, qualifying_rounds=3)
    first_games = cup.publish(1)
    for game, teams in first_games.items():
        weekend.finish(game, teams[0])
    [next_game] = [game for game, teams in cup.publish(2).items() if first_games[1][0] in teams]
    assert "forfeit " in weekend.rule_on(1, effect="disqualify", team="NS", cause="cheating")
    assert next_game not in cup.games()
    assert "are out of the tournament" in weekend.game(next_game)


def test_a_correction_leaves_a_published_round_as_it_is(weekend):
    cup = qualifying(weekend, qualifying_rounds=3)
    play_round(cup, 1)
    games = cup.publish(2)
    assert "stays as it was paired" in weekend.post("/host/games/1/result", NS=50, EW=71)
    assert "Cy & Di win, 71 to 50" in weekend.game(1)
    assert cup.games() == games


def test_a_late_team_takes_on_the_team_with_the_bye(weekend):
    cup = qualifying(weekend, FIVE)
    cup.publish(1)
    cup.post("teams/pair", one="Kit", two="Lou")
    assert ("Ida", "Kit") in cup.publish(1).values()


def test_a_later_team_joins_the_next_round_and_one_that_leaves_is_not_paired(weekend):
    cup = qualifying(weekend, qualifying_rounds=3)
    play_round(cup, 1)
    cup.post("teams/pair", one="Kit", two="Lou")
    weekend.post(f"{cup.team_path('Ann')}/out", why="withdrew", reason="Gone home.")
    assert sorted(team for pair in play_round(cup, 2) for team in pair) == ["Cy", "Ed", "Gus", "Kit"]
    play_round(cup, 3)
    assert "no game left for Max & Nan" in cup.post("teams/pair", one="Max", two="Nan")
    assert "Winners: Cy & Di" in cup.play_out()


def test_a_host_who_is_short_of_time_ends_qualifying_early(weekend):
    cup = qualifying(weekend, qualifying_rounds=5)
    play_round(cup, 1)
    cup.post("end-qualifying")
    assert list(cup.publish(2).values()) == [("Ann", "Ed")]


def test_open_play_pairs_whoever_is_free_until_its_time(weekend, wait):
    cup = open_play(weekend, FIVE)
    assert list(cup.publish(1).values()) == [("Ann", "Cy"), ("Ed", "Gus")]
    result(cup, 1, "Ann")
    assert "Ida" in cup.publish(1)[3]
    wait(minutes=61)
    result(cup, 2, "Ed")
    assert inside.rounds_to_publish(weekend.app, cup.id) == []
    result(cup, 3, "Ida")
    assert set(next(iter(cup.publish(2).values()))) <= {"Ann", "Ed", "Ida"}


def test_games_that_were_offered_in_time_are_not_published_after_it(weekend, wait):
    cup = open_play(weekend, FOUR)
    play_round(cup, 1)
    wait(minutes=61)
    assert "No game of Open play is waiting" in cup.post("publish", value=1)
    assert list(cup.publish(2).values()) == [("Ann", "Ed")]


@pytest.mark.parametrize("fields", [{"draw": "qualifying", "playoff_teams": 4}, {"draw": "single", "consolation": "y"}])
def test_third_place_is_shown_printed_and_archived(weekend, elsewhere, fields):
    cup = qualifying(weekend, [*FIVE, "Kit", "Max", "Oz"], third_place="y", **fields)
    while rounds := inside.rounds_to_publish(weekend.app, cup.id):
        play_round(cup, rounds[0])
    page = weekend.get(cup.public)
    assert "Winners: Ann & Bo" in page
    assert "Third place:" in page
    assert "Third place:" in weekend.get("/host/events/1/finish").field("To paste into a message").value
    assert ("Consolation winners:" in page) == ("consolation" in fields)
    assert "Third place:" in " ".join(pages_of(weekend.client.get(f"{cup.public}.pdf").data))
    elsewhere.import_archive(weekend.client.get("/host/events/1/export/event.spades").data)
    assert elsewhere.get(cup.public).text == page.text


def test_the_playoff_that_is_offered_is_smaller_than_the_field(weekend):
    assert weekend.get("/host/events/1/tournaments").field("Teams in the playoff").value == "4"
    assert "all 4 teams go on" in weekend.get(qualifying(weekend, playoff_teams=8).path)


def test_a_long_name_shrinks_to_its_own_line_of_the_printed_bracket(weekend, cup):
    weekend.post(f"{cup.team_path('Ann')}/name", title="The Very Long Named Sandbaggers Club")
    pdf = weekend.client.get(f"{cup.public}.pdf").data
    _left, end_of_long_name, _right, _top = box_of("Bo)", pdf)
    assert end_of_long_name > box_of("Gus & Hal", pdf)[3]


def test_in_open_play_later_games_do_not_inherit_a_running_clock(weekend):
    cup = open_play(weekend, [*FIVE, "Kit"])
    first_games = cup.publish(1)
    weekend.post("/host/rounds/1/clock", minutes=60)
    for game in (1, 2):
        result(cup, game, first_games[game][0])
    assert set(cup.publish(1)) == {3, 4, 5}
    assert ("min left" in weekend.game(3), "min left" in weekend.game(4)) == (True, False)


def test_a_team_that_is_brought_back_takes_on_the_team_with_the_bye(weekend):
    cup = qualifying(weekend, qualifying_rounds=3)
    play_round(cup, 1)
    weekend.post(f"{cup.team_path('Ann')}/out", why="withdrew", reason="Gone home.")
    assert len(cup.publish(2)) == 1
    weekend.undo("out of")
    assert sorted(team for teams in cup.publish(2).values() for team in teams) == FOUR


def test_qualifying_cannot_have_fewer_rounds_than_are_published(weekend):
    cup = qualifying(weekend, qualifying_rounds=3)
    play_round(cup, 1)
    cup.publish(2)
    page = weekend.get(f"{cup.path}/details").press("Save", {"Qualifying rounds": "1"})
    assert "2 rounds of qualifying are published already" in page


@pytest.mark.parametrize("hour", [12, 22, 23])
def test_the_desk_asks_before_it_begins_open_play_whose_time_has_passed(weekend, wait, hour):
    now = datetime.now(ZoneInfo(EVENT["zone"]))
    wait(minutes=((hour - now.hour) * 60 + 45 - now.minute) % (24 * 60))
    weekend.sign_in("Pat", PASSWORD)
    cup = open_play(weekend, FOUR)
    wait(minutes=90)
    assert "The time set for open play has passed" in cup.post("publish", value=1)


def test_a_consolation_draw_with_no_game_has_no_winners(weekend):
    cup = weekend.make("Cup", FOUR, consolation="y")
    cup.draw(*FOUR)
    cup.publish(1)
    result(cup, 1, "Ann")
    weekend.post(f"{cup.team_path('Ed')}/out", why="withdrew", reason="Gone home.")
    page = cup.play_out()
    assert "Winners: Ann & Bo" in page
    assert "Consolation winners" not in page
