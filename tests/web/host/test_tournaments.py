import re

import pytest

from tests.support.api import Caller
from tests.support.desk import text_of
from tests.support.games import finished
from tests.support.weekend import Cup

FOUR = ["Ann", "Cy", "Ed", "Gus"]


@pytest.fixture
def cup(weekend):
    """Ann plays Gus in game 1, and Cy plays Ed in game 2."""
    cup = weekend.make("Cup", FOUR)
    cup.draw(*FOUR)
    assert cup.publish(1) == {1: ("Ann", "Gus"), 2: ("Cy", "Ed")}
    return cup


@pytest.fixture
def final(weekend, cup):
    """Ann and Cy have moved on, to game 3."""
    weekend.finish(1, "Ann"), weekend.finish(2, "Cy")
    assert cup.publish(2) == {3: ("Ann", "Cy")}
    return cup


def test_a_draw_records_its_seed_and_the_seed_repeats_it(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida", "Kit"])
    first = cup.do("draw")
    seed = re.search(r"Drawn with seed (\d+)\.", first)[1]
    assert cup.do("draw", seed=int(seed) % 1000 + 1) != first == cup.do("draw", seed=seed)
    assert "then changed by a host" in cup.do("swap", one=1, other=2)


@pytest.mark.both_databases
def test_random_partners_name_the_odd_player(weekend):
    page = weekend.make("Mixer", random_partners="y").do("teams", deed="random", ticked=[1, 2, 3, 4, 5])
    odd = re.search(r"(\w+) is the odd player out", page)[1]
    assert sorted([odd, *re.findall(r"(\w+) & (\w+)", page)[0], *re.findall(r"(\w+) & (\w+)", page)[1]]) == [
        *("Ann", "Bo", "Cy", "Di", "Ed")
    ]
    assert "not registered as a player" in Cup(weekend, 1).do("teams", deed="pair", one=odd, two="Rex")


def test_the_next_round_is_announced_for_ten_minutes_after_the_last_ends(weekend, cup, client, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 1893520800 * 10**9)  # Noon in Chicago.
    weekend.finish(1, "Ann")
    assert "to publish" not in weekend.board()
    weekend.finish(2, "Ed")
    assert "Final: 1 game to publish Starts at 12:10 pm" in weekend.board()
    cup.do("announce", round=2, at="13:30")
    assert "Cup, Final Starts at 1:30 pm Game 3 Ann & Bo picks the table Ed & Flo" in text_of(client.get("/room/1"))


def test_a_late_entry_fills_a_bye_until_its_team_has_a_game(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida"])
    cup.draw(*FOUR, "Ida")
    assert list(cup.publish(1).values()) == [("Gus", "Ida")]
    assert list(cup.publish(2).values())[1:] == [("Cy", "Ed")]
    cup.do("teams", deed="pair", one="Kit", two="Lou")
    assert "Quarterfinals: 1 game to publish" in weekend.board()
    assert ("Ann", "Kit") in cup.publish(1).values()
    assert "no bye left for Max & Nan" in cup.do("teams", deed="pair", one="Max", two="Nan")


def test_a_no_show_forfeits(weekend, cup):
    assert "Ann & Bo forfeit" in weekend.post("/host/games/1/no-show", value="NS")
    weekend.post("/host/games/2/no-show", value="both")
    assert "Winners: Gus & Hal." in weekend.get(cup.public)
    assert "part of a draw" in weekend.post("/host/games/1/remove")


def test_nobody_is_seated_twice_or_while_sent_out_without_a_warning(weekend, cup):
    weekend.post("/host/events/1/conduct?player=Ida Private", step="out", reason="Language.")
    other = weekend.make("Other", ["Ann", "Ida"])
    other.draw()
    page = other.do("publish", value=1)
    assert "Ann has a game that is not over: Cup, Semifinals." in page
    assert "Ida was sent out of the room" in page
    assert other.games() == {}
    weekend.go_on()
    assert len(other.games()) == 1
    weekend.post("/host/games/1/away", value="N")
    assert "Cy has a game" in weekend.post("/host/games/1/substitute", seat="N", name="Cy")
    assert "Nobody on the roster" in weekend.post("/host/games/1/substitute", seat="N", name="Stranger")


def test_a_substitute_who_ends_a_game_has_the_win_but_not_the_seat(weekend, cup):
    weekend.post("/host/games/1/away", value="S")
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    weekend.finish(1, "Ann")
    assert {name for name, points in weekend.points().items() if points} == {"Ann", "Quin"}
    assert "Winners: Ann & Bo" in cup.play_out()


@pytest.mark.both_databases
def test_a_removal_forfeits_the_game_unless_there_is_a_substitute(weekend, cup):
    weekend.post("/host/events/1/conduct?player=Bo", step="removed", reason="Language.")
    weekend.post("/host/events/1/conduct?player=Di", step="removed", reason="Language.", substitute="Quin")
    assert "Quin played for Di from hand 1" in weekend.get("/host/games/2")
    assert "Winners: Cy & Quin. Runners-up: Gus & Hal." in cup.play_out()
    assert (weekend.points()["Quin"], weekend.points()["Hal"], "Di" in weekend.points()) == (2, 1, False)


def test_a_correction_with_the_same_winners_moves_the_points(weekend, final):
    weekend.post(
        "/host/events/1/champions", deed="points", win_points=1, loss_points=0, bye_points=0, points_are_scores="y"
    )
    assert weekend.points()["Ann"] == 71
    weekend.rule_on(1, effect="adjust", team="NS", points=30)
    assert (weekend.points()["Ann"], final.games()) == (101, {3: ("Ann", "Cy")})
    assert "moved on" not in weekend.board()


def test_other_winners_move_on_by_themselves_if_no_game_was_issued(weekend, cup):
    weekend.finish(1, "Ann"), weekend.finish(2, "Cy")
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert cup.publish(2) == {3: ("Gus", "Cy")}


def test_letting_a_result_stand(weekend, final):
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert final.games() == {3: ("Ann", "Cy")}
    assert "This is needed" in weekend.post("/host/matches/1/overturned", stand="yes")
    assert "the first result stands. Too late." in weekend.post(
        "/host/matches/1/overturned", stand="yes", reason="Too late."
    )
    assert "moved on" not in weekend.board()
    assert "Stands by a host's decision" in final.play_out()
    assert (weekend.points()["Ann"], weekend.points()["Gus"]) == (2, 0)


@pytest.mark.both_databases
def test_pairing_again_tells_the_table_and_changes_no_name_on_its_sheet(weekend, final):
    table = weekend.table(3).play((4, 3, 3, 2), 8)
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert "Look at them again" in weekend.post("/host/matches/1/overturned", again="", reason="A late ruling.")
    weekend.post("/host/matches/1/overturned", again="3", reason="A late ruling.")
    assert "Table 1: Withdrawn from the draw. Go and tell these players" in weekend.board()
    assert "Cy has a game that was withdrawn, but may still be in play" in final.do("publish", value=2)
    sheet = table.sync()
    assert (sheet.play.game.setup.players["N"], len(sheet.play.game.hands)) == ("Ann", 1)
    assert table.news["room"]["withdrawn"]
    assert "withdrawn from the draw, and does not count. A late ruling." in sheet.notes[-1].text
    weekend.finish(3, "Ann", table)
    assert final.publish(2) == {4: ("Gus", "Cy")}
    assert (weekend.points()["Ann"], weekend.points()["Gus"]) == (0, 1)


def test_a_sheet_scored_apart_with_the_teams_the_other_way_round(weekend, cup, client):
    pen, caller = finished(players={"N": "Hal P", "S": "gus", "E": "Annie", "W": "Bo"}), Caller(client)
    pen.sign("N"), pen.sign("E"), caller.send(pen.entries)
    weekend.get("/host/games/1/loose-sheets")
    assert 'value="yes" selected>Gus' in weekend.last.text
    weekend.post("/host/games/1/adopt", value=caller.sheet_id, flipped="yes")
    weekend.accept(1)
    assert weekend.points() == {"Gus": 1, "Hal": 1, "Ann": 0, "Bo": 0}


def test_corrected_names_still_stand_for_the_same_players(weekend, cup):
    assert "partners stay together" in weekend.post("/host/games/1/names", N="Ann", S="Gus", E="Bo", W="Hal")
    weekend.post("/host/games/1/names", N="Annie", S="Bo", E="Gus", W="Hal")
    weekend.finish(1, "Annie")
    assert weekend.points()["Ann"] == 1


def test_a_players_record(weekend, cup, client):
    weekend.finish(1, "Ann", weekend.table(1).play(("nil", 5, 4, 4), 6, N=0))
    assert "Cup1111 of 120" in text_of(client.get("/room/players/1"))
    assert "Cup0100 of 001" in text_of(client.get("/room/players/7"))


@pytest.mark.both_databases
def test_pairing_by_hand(weekend, client):
    cup = weekend.make("Cup", FOUR, draw="by-hand")
    cup.do("pair", one=1, other=2), cup.do("unpair", value=1)
    cup.do("pair", one=3, other=1), cup.do("pair", one=2, other=4)
    assert cup.publish(1) == {1: ("Ed", "Ann"), 2: ("Cy", "Gus")}
    assert "Every game must be played" in cup.do("winners", one=1, other=2)
    cup.play_out()
    cup.do("pair", one=1, other=2)
    assert "Round 2" not in client.get("/room/1").text + client.get(cup.public).text
    cup.play_out()
    assert "Winners: Ann & Bo. Runners-up: Cy & Di." in cup.do("winners", one=1, other=2)


def test_swapping_teams_in_a_later_round(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida"])
    cup.draw(*FOUR, "Ida")
    weekend.finish(*cup.publish(1), "Ida")
    cup.do("swap", one=cup.team("Ida"), other=cup.team("Cy"))
    assert list(cup.publish(2).values()) == [("Ann", "Cy"), ("Ida", "Ed")]


@pytest.fixture
def champions(weekend):
    """Ann, Ed and Ida have each won a tournament of two."""
    for teams in (["Ann", "Cy"], ["Ed", "Gus"], ["Ida", "Kit"]):
        cup = weekend.make(f"{teams[0]}'s", teams)
        cup.draw(*teams)
        cup.play_out()
    weekend.post("/host/events/1/champions", deed="draw", seed=1)
    return Cup(weekend, 4)


@pytest.mark.both_databases
def test_the_boards_ban_takes_away_a_place_already_won(weekend, champions):
    weekend.post("/host/teams/1/out", why="barred", reason="Signals.")
    assert "Ann & Bo lost it by the board's ban" in weekend.get("/host/events/1/champions")
    assert "2 teams" in weekend.get(champions.path)
    assert "barred from further play" in weekend.make("More").do("teams", deed="pair", one="Ann", two="Quin")
    assert "More has no winners yet" in weekend.post("/host/events/1/champions", deed="draw")
    weekend.go_on()
    assert [set(teams) for teams in champions.publish(1).values()] == [{"Ed", "Ida"}]


def test_a_draw_of_champions_that_is_out_of_date_is_not_published(weekend, champions):
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert "qualifiers have changed" in champions.do("publish", value=1)


@pytest.mark.both_databases
def test_overturning_a_final_once_the_champions_have_begun(weekend, champions):
    [(game, (first, second))] = champions.publish(1).items()
    source = ["Ann", "Ed", "Ida"].index(first) + 1
    weekend.rule_on(source, effect="adjust", team="EW", points=30)
    assert "have this tournament's place" in weekend.get(f"/host/matches/{source}/overturned")
    weekend.post(f"/host/matches/{source}/overturned", again=game, reason="A late ruling.")
    weekend.post(f"/host/games/{game}/told")
    assert list(champions.publish(1).values()) == [(["Cy", "Gus", "Kit"][source - 1], second)]


def test_double_elimination_with_a_second_final_and_a_correction(weekend):
    cup = weekend.make("Cup", FOUR[:3], draw="double-twice")
    cup.draw("Ann", "Cy", "Ed")
    weekend.finish(*cup.publish(1), "Cy")
    weekend.finish(*cup.publish(2), "Cy")
    assert cup.publish(4) == {3: ("Ann", "Ed")}
    weekend.rule_on(2, effect="adjust", team="NS", points=30)
    weekend.post("/host/matches/3/overturned", again="3", reason="A late ruling.")
    weekend.post("/host/games/3/told")
    page = cup.play_out(max)
    assert "Winners: Ed & Flo. Runners-up: Ann & Bo." in page
    assert "Second final · Game 7 Ann & Bo 50 Ed & Flo ✓ 71" in page


def test_pools_and_a_knockout(weekend, client):
    cup = weekend.make("Cup", [*FOUR, "Ida"], draw="round-robin", pools=2, going_on=1)
    cup.draw(*FOUR, "Ida")
    cup.publish(1)
    assert "Number 1 in Pool A" in weekend.get(cup.public)
    assert "Cup, Round 1" in client.get("/room/1/screen?slide=0").text
    page = cup.play_out()
    assert "Winners: Ann & Bo. Runners-up: Cy & Di." in page
    assert "1. Ann & Bo22142100 2. Ed & Flo21121121 3. Ida & Jo20100142" in page


def test_the_projector_cycles_through_pairings_the_clock_and_results(weekend, cup, client, wait):
    weekend.finish(1, "Ann"), weekend.table(2)
    weekend.post("/host/events/1/clock", round="Cup, Semifinals", minutes=45)
    seen = []
    for _ in range(3):
        seen.append(text_of(client.get("/room/1/screen")))
        wait(0.2)
    for shown in ("Table 1 Cy & Di Ed & Flo", "Cup, Semifinals45 min", "Results: Cup, Semifinals Game 1 Ann & Bo ✓ 71"):
        assert sum(shown in each for each in seen) == 1


def test_the_board_leads_to_the_champions_and_their_page_names_who_could_be_called_up(weekend):
    for name, teams in (("Cup", ["Ann", "Cy"]), ("Plate", ["Cy", "Ed"])):
        assert "Gather the champions" not in weekend.board()
        cup = weekend.make(name, teams)
        cup.draw()
        cup.play_out()
    assert "Gather the champions" in weekend.board()
    page = weekend.get("/host/events/1/champions")
    assert "Call up the runners-up, Cy & Di One or both of them already have a place" in page
    assert "Call up the runners-up, Ed & Flo Leave" in page
