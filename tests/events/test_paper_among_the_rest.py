"""Games on paper, where they meet substitutes, the clock, phones and disputes."""

import re

import pytest

from tests.support.api import Caller
from tests.support.games import Pen
from tests.support.weekend import FOUR, Weekend


@pytest.fixture
def weekend(app):
    return Weekend.of_new_host(app, "Pat").begin(hands=4)


def save(desk, game):
    return desk.post(f"/host/games/{game}/result", NS=284, EW=200)


def seat_quin(desk):
    return desk.post("/host/games/1/substitute", seat="N", name="Quin")


def type_the_hands(desk):
    boxes = {"hand-N": 4, "hand-E": 3, "hand-S": 3, "hand-W": 2, "hand-NS": 8}
    for number in range(1, 5):
        assert "is saved" in desk.post(f"/host/games/1/hands/{number}", first_dealer="W", **boxes)


def test_a_substitute_stays_on_the_result_alone_and_the_host_is_told(weekend, cup):
    seat_quin(weekend)
    assert "Quin takes the place of Ann in Cup" in save(weekend, 1)
    save(weekend, 2)
    assert cup.publish(2) == {3: ("Quin", "Cy")}


@pytest.mark.parametrize("published_first", [True, False])
def test_typing_the_hands_later_changes_no_team(weekend, cup, published_first):
    team = cup.team("Ann")
    seat_quin(weekend)
    save(weekend, 1)
    save(weekend, 2)
    weekend.get(f"/host/tournaments/1/teams/{team}").press(
        "Replace them", {"In place of": "Quin", "Substitute, from the roster": "Ann"}
    )
    if published_first:
        cup.publish(2)
    type_the_hands(weekend)
    assert cup.publish(2) == {3: ("Ann", "Cy")}
    assert weekend.get(f"/host/tournaments/1/teams/{team}").heading("Ann & Bo")
    assert next(cell.text for cell in weekend.game(1).all("cell") if "bid" in cell).startswith("Quin")


def test_a_substitute_is_seated_after_the_result_is_saved(weekend, cup):
    save(weekend, 1)
    page = weekend.game(1).press("Seat the substitute", {"In place of": "Ann", "Substitute's name": "Quin"})
    assert "Quin & Bo win, 284 to 200" in page
    assert "Signed on paper. Accepted by Pat" in page
    assert (weekend.points()["Quin"], weekend.points().get("Ann", 0)) == (1, 0)


def test_a_substitute_named_after_the_next_game_is_published_leaves_that_game_alone(weekend, cup):
    team = cup.team("Ann")
    save(weekend, 1)
    save(weekend, 2)
    cup.publish(2)
    assert "Quin & Bo win" in seat_quin(weekend)
    assert weekend.points()["Quin"] == 1
    assert weekend.get(f"/host/tournaments/1/teams/{team}").heading("Ann & Bo")


def test_calling_time_does_not_make_a_tie_of_a_game_on_paper(weekend, cup):
    weekend.table(2)
    weekend.post("/host/rounds/1/clock", minutes=40)
    weekend.post("/host/rounds/1/time")
    assert "Tied" in weekend.game(2)
    assert "The game has not begun" in weekend.game(1)


def test_a_phone_that_came_by_the_recovery_code_has_the_game(weekend, cup, client):
    caller = Caller(client)
    caller.post("codes", code=weekend.game(1).word_after("Recovery code"))
    pen = Pen()
    pen.entries = caller.post("sync").json["entries"]
    pen.pen = pen.sheet.pen
    pen.write("pen")
    caller.post("sync", entries=pen.entries[-1:])
    assert weekend.board().all("link", re.compile("^Result of game 1")) == []
    assert "A phone has this game" in save(weekend, 1)


def test_the_next_game_is_never_one_that_a_host_has_ended(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida", "Kit", "Max", "Oz"])
    cup.draw()
    cup.publish(1)
    weekend.rule(2, effect="forfeit", team="NS")
    assert save(weekend, 1).path == "/host/games/3/result"
    assert "Accepted by Pat" in weekend.game(2).press("Certify and accept")


def test_a_dispute_on_signed_totals_leads_to_correcting_them(weekend, cup):
    save(weekend, 1)
    dispute = weekend.open_dispute(1, 1)
    assert "Ann & Bo against Gus & Hal: Pat has it" in weekend.board()
    page = weekend.hear_both(dispute)
    assert "Add or take away points" not in page
    page = page.press("Make this ruling", {re.compile("^The totals are wrong"): True})
    assert page.link("Correct the result").path == "/host/games/1/result"


def test_a_final_that_was_not_played_is_accounted_for(weekend, cup, visitor):
    team = cup.team("Cy")
    save(weekend, 1)
    save(weekend, 2)
    weekend.post(f"/host/tournaments/1/teams/{team}/out", why="withdrew", reason="They have left.")
    assert "their later games are byes: Cy & Di" in visitor.get(cup.public)


def test_the_board_names_winners_while_other_games_go_on(weekend, cup):
    other = weekend.make("Plate", ["Ida", "Kit"])
    other.draw("Ida")
    save(weekend, *other.publish(1))
    assert "Winners so far Ida & Jo Plate" in weekend.board()


def test_a_stand_in_who_did_not_end_a_paper_final_gives_the_title_back(weekend):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    cup.draw("Ann")
    cup.publish(1)
    seat_quin(weekend)
    assert "Quin & Bo win Cup" in save(weekend, 1)
    weekend.post("/host/games/1/substitute", seat="N", name="Quin", first=1, last=1)
    assert "Winners: Ann & Bo" in weekend.get(cup.public)


def test_a_ruling_on_a_paper_table_is_recalled_at_its_result_and_at_its_hand(weekend, cup):
    weekend.rule(1, hand=1, effect="adjust", team="NS", points=-50)
    assert "must include a host's ruling" in save(weekend, 1)
    weekend.page.press("The paper says so: save")
    assert "type the hand as it was played" in weekend.get("/host/games/1/hands/1")


def test_a_row_says_who_won_a_game_that_a_host_ended(weekend, cup):
    weekend.post("/host/games/1/no-show", value="NS")
    assert "Ann & Bo lost Gus & Hal won" in weekend.board()


def test_a_result_that_was_taken_back_is_not_offered_after_a_restore():
    pen = Pen()
    pen.write("hosted", host="Pat", event="Sample", round="Round 1", zone="UTC")
    for totals in ({"NS": {"score": 360}, "EW": {"score": 100}}, None):
        pen.write("paper-totals", held="Lost.", totals=totals)
        assert len(pen.sheet.conflicts) == bool(totals)


def test_a_stand_in_who_has_moved_on_with_the_team_stays_until_replaced_when_the_player_came_back(weekend, cup):
    seat_quin(weekend)
    save(weekend, 1)
    save(weekend, 2)
    cup.publish(2)
    assert "Quin played for Ann in hand 1" in weekend.post(
        "/host/games/1/substitute", seat="N", name="Quin", first=1, last=1
    )
    weekend.get(f"{cup.team_path('Quin')}")
    weekend.post(weekend.page.path + "/replace", player=17, substitute="Ann")
    save(weekend, 3)
    assert "Winners: Ann & Bo" in weekend.get(cup.public)
