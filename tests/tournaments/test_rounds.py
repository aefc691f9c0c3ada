from tests.support.desk import PASSWORD
from tests.support.weekend import NAMES


def test_the_next_round_is_announced_for_ten_minutes_after_the_last_ends(weekend, cup, visitor, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 1893520800 * 10**9)  # Noon in Chicago.
    weekend.sign_in("Pat", PASSWORD)  # The jump has outlasted the session.
    weekend.finish(1, "Ann")
    assert "to publish" not in weekend.board()
    weekend.finish(2, "Ed")
    assert "Final: 1 game to publish Starts at 12:10 pm" in weekend.board()
    cup.post("announce", round=2, at="13:30")
    assert "Cup, Final Starts at 1:30 pm Ann & Bo against Ed & Flo Up next" in visitor.get("/room/1")


def test_nobody_is_seated_twice_or_while_sent_out_without_a_warning(weekend, cup):
    weekend.post("/host/events/1/conduct?player=Ida Private", step="out", reason="Language.")
    other = weekend.make("Other", ["Ann", "Ida"])
    assert "Ida was sent out of the room" in weekend.page
    weekend.go_on()
    other.draw()
    page = other.post("publish", value=1)
    assert "Ann has a game that is not over: Cup, Semifinals." in page
    assert "Ida was sent out of the room" in page
    assert other.games() == {}
    weekend.go_on()
    assert len(other.games()) == 1
    weekend.post("/host/games/1/away", value="N")
    assert "Cy has a game" in weekend.post("/host/games/1/substitute", seat="N", name="Cy")


def test_a_substitute_who_walks_in_is_registered_once_the_host_says_that_it_is_no_misspelling(weekend, cup):
    question = weekend.post("/host/games/1/substitute", seat="N", name="Stranger")
    assert "Stranger" not in weekend.get("/host/events/1/roster")
    question.press("Register them, and go on")
    assert "Stranger" in weekend.get("/host/events/1/roster")
    assert "Stranger &" in weekend.board()


def test_a_game_published_after_its_rounds_clock_began_gets_the_full_time(weekend, wait):
    cup = weekend.make("Cup", NAMES[0:16:2])
    cup.draw()
    first_games = list(cup.publish(1).items())
    for game, teams in first_games[:2]:
        weekend.finish(game, min(teams))
    cup.publish(2)
    weekend.post("/host/rounds/2/clock", minutes=30)
    wait(10)
    weekend.get(f"{cup.path}/details").press("Save", {"Name of the tournament": "Bowl"})
    for game, teams in first_games[2:]:
        weekend.finish(game, min(teams))
    late_game = max(cup.publish(2))
    assert weekend.board().one("region", "Clocks").text.count("Semifinals 20 min left") == 1
    assert "Bowl, Semifinals 20 min left" in weekend.page
    weekend.post("/host/rounds/3/clock", minutes=30)
    assert "Bowl, Semifinals (2) 30 min left" in weekend.board()
    assert weekend.table(late_game).sheet.hosted.clock.minutes == 30
