import csv
import io

import pytest

from tests.support.pdf import pages_of
from tests.support.weekend import FOUR, Cup


@pytest.fixture
def final(weekend, cup):
    """Ann and Cy have moved on, to game 3."""
    weekend.finish(1, "Ann")
    weekend.finish(2, "Cy")
    assert cup.publish(2) == {3: ("Ann", "Cy")}
    return cup


def test_a_correction_with_the_same_winners_moves_the_points(weekend, final):
    weekend.post("/host/events/1/champions/points", win_points=1, loss_points=0, bye_points=0, points_are_scores="y")
    assert weekend.points()["Ann"] == 71
    weekend.rule_on(1, effect="adjust", team="NS", points=30)
    assert (weekend.points()["Ann"], final.games()) == (101, {3: ("Ann", "Cy")})
    assert "moved on" not in weekend.board()


def test_other_winners_move_on_by_themselves_if_no_game_was_issued(weekend, cup):
    weekend.finish(1, "Ann")
    weekend.finish(2, "Cy")
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert cup.publish(2) == {3: ("Gus", "Cy")}


def test_letting_a_result_stand(weekend, final):
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert final.games() == {3: ("Ann", "Cy")}
    assert "This is needed" in weekend.post("/host/tournaments/1/overturned/1/stand")
    assert "let the first result stand in Cup" in weekend.post(
        "/host/tournaments/1/overturned/1/stand", reason="Too late."
    )
    assert "moved on" not in weekend.board()
    assert "Stands by a host's decision" in final.play_out()
    assert (weekend.points()["Ann"], weekend.points()["Gus"]) == (2, 0)


@pytest.mark.both_databases
def test_pairing_again_tells_the_table_and_changes_no_name_on_its_sheet(weekend, final):
    table = weekend.table(3).play((4, 3, 3, 2), 8)
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert "Look at them again" in weekend.post(
        "/host/tournaments/1/overturned/1/pair-again", again="", reason="A late ruling."
    )
    weekend.get("/host/tournaments/1/overturned/1").press("Pair again", {"Your reason": "A late ruling."})
    assert "Table 1 Withdrawn from the draw. Go and tell these players" in weekend.board()
    assert "Cy has a game that was withdrawn, but may still be in play" in final.post("publish", value=2)
    sheet = table.sync()
    assert (sheet.play.game.setup.players["N"], len(sheet.play.game.hands)) == ("Ann", 1)
    assert table.news["room"]["withdrawn"]
    assert "withdrawn from the draw, and does not count. A late ruling." in sheet.notes[-1].text
    weekend.finish(3, "Ann", table)
    assert final.publish(2) == {4: ("Gus", "Cy")}
    assert (weekend.points()["Ann"], weekend.points()["Gus"]) == (0, 1)


def test_double_elimination_with_a_second_final_and_a_correction(weekend):
    cup = weekend.make("Cup", FOUR[:3], draw="double-twice")
    cup.draw("Ann", "Cy", "Ed")
    weekend.finish(*cup.publish(1), "Cy")
    weekend.finish(*cup.publish(2), "Cy")
    assert cup.publish(4) == {3: ("Ann", "Ed")}
    weekend.rule_on(2, effect="adjust", team="NS", points=30)
    weekend.post("/host/tournaments/1/overturned/3/pair-again", again="3", reason="A late ruling.")
    weekend.post("/host/games/3/told")
    page = cup.play_out(max)
    assert "Winners: Ed & Flo. Runners-up: Ann & Bo." in page
    assert "Second final Game 5 Ann & Bo 50 Ed & Flo ✓ 71" in page


def exported(weekend, name):
    text = weekend.client.get(f"/host/events/1/export/{name}.csv").text
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_a_result_that_stands_is_explained_wherever_its_sheet_is_shown(weekend, final):
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    public = weekend.game(1).link("Public page and PDF").path
    assert "Until a host decides, Ann & Bo have the win in Cup." in weekend.get(public)
    weekend.post("/host/tournaments/1/overturned/1/stand", reason="Too late.")
    stands = "the first result stands: Ann & Bo have the win in Cup."
    assert stands in weekend.get(public)
    for pdf in (f"{public}.pdf", "/host/games/1.pdf"):
        assert stands in pages_of(weekend.client.get(pdf).data)[0]
    corrected, plain, unplayed = exported(weekend, "results")
    assert (corrected["Winners"], corrected["Win credited to"]) == ("Gus & Hal", "Ann & Bo")
    assert stands in corrected["Remark"]
    assert (plain["Win credited to"], plain["Remark"], unplayed["Win credited to"]) == ("Cy & Di", "", "")


def test_a_withdrawn_game_is_marked_in_every_export(weekend, final):
    weekend.finish(3, "Ann")
    weekend.rule_on(3, effect="adjust", team="NS", points=10)
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    weekend.post("/host/tournaments/1/overturned/1/pair-again", again="3", reason="A late ruling.")
    for name in ("results", "hands", "disputes"):
        marks = {(row["Round"], row["Withdrawn"]) for row in exported(weekend, name)}
        assert marks == {("Cup, Semifinals", "no"), ("Cup, Final", "yes")}
    assert exported(weekend, "results")[2]["Win credited to"] == ""


@pytest.fixture
def paired_by_hand(weekend):
    """Ann beat Cy in game 1, and a host has named them first and second."""
    cup = weekend.make("By hand", ["Ann", "Cy"], draw="by-hand")
    cup.post("pair", one=cup.team("Ann"), other=cup.team("Cy"))
    weekend.finish(*cup.publish(1), "Ann")
    assert "Winners: Ann & Bo" in cup.post("winners", one=cup.team("Ann"), other=cup.team("Cy"))
    return cup


def test_a_team_that_is_out_is_not_offered_as_winners(weekend):
    cup = weekend.make("By hand", ["Ann", "Cy", "Ed"], draw="by-hand")
    cup.post("pair", one=cup.team("Ann"), other=cup.team("Cy"))
    weekend.finish(*cup.publish(1), "Ann")
    weekend.post(f"{cup.team_path('Ed')}/out", why="withdrew", reason="They have left.")
    assert weekend.get(cup.path).field("Winners").options == ["Choose", "Ann & Bo", "Cy & Di"]


def test_winners_named_by_hand_do_not_outlive_a_changed_result(weekend, paired_by_hand):
    cup = paired_by_hand
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert "Ann & Bo" not in weekend.get("/hall-of-fame")
    assert "Ann & Bo" not in weekend.get("/host/events/1/champions")
    assert "name the winners" in weekend.board()
    assert "Winners: Cy & Di" in cup.post("winners", one=cup.team("Cy"), other=cup.team("Ann"))


def test_winners_named_by_hand_stand_through_a_corrected_score_with_the_same_winner(weekend):
    cup = weekend.make("Cup", ["Ann", "Cy"], draw="by-hand")
    cup.post("pair", one=1, other=2)
    cup.publish(1)
    weekend.post("/host/games/1/result", NS=71, EW=50)
    cup.post("winners", one=1, other=2)
    weekend.post("/host/games/1/result", NS=81, EW=50)
    assert "Ann & Bo" in weekend.get("/hall-of-fame")


def test_a_host_chooses_if_winners_named_by_hand_are_already_among_the_champions(weekend, paired_by_hand):
    other = weekend.make("Other", ["Ed", "Gus"])
    other.draw()
    other.play_out()
    weekend.post("/host/events/1/champions/draw")
    champions = Cup(weekend, 3)
    [game] = champions.publish(1)
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert "Ann & Bo have this tournament's place" in weekend.get("/host/tournaments/1/overturned/1")
    weekend.page.press("Pair again", {"Your reason": "A late ruling."})
    weekend.post(f"/host/games/{game}/told")
    paired_by_hand.post("winners", one=paired_by_hand.team("Cy"), other=paired_by_hand.team("Ann"))
    weekend.get("/host/events/1/champions").press("Enter them in place of a bye")
    assert [set(teams) for teams in champions.publish(1).values()] == [{"Cy", "Ed"}]
