from sheets.common.now import now_ms
from sheets.ledger.hosted import clock_ends_at
from tests.events.test_clock import minutes_left
from tests.support.desk import EventTable
from tests.support.pdf import pages_of


def set_limit(desk, minutes, button="Change the limit", round_id=1):
    return desk.clock(round_id).press(button, {"Length in minutes": minutes})


def call_time(desk):
    return desk.clock().press("Yes, call time in Round 1")


def run_out(table, wait, minutes):
    """One hand is played, and the table's phone calls time when its clock says so."""
    table.play((4, 3, 3, 2), 8)
    wait(minutes)
    table.now = now_ms()
    table.write("time", after=1)


def test_extra_minutes_run_from_a_call_and_are_no_part_of_the_rounds_figure(desk, table, wait):
    set_limit(desk, 40, "Start the clock")
    desk.post("/host/games/1/more-time", minutes=5)
    assert "Round 1 40 min left" in desk.board()
    wait(1)
    page = call_time(desk)
    assert "but for 1 table with extra minutes" in page
    assert "Round 1 Time called" in page
    assert minutes_left(table) == 5
    wait(2)
    call_time(desk)
    assert minutes_left(table) == 3


def test_more_time_after_the_end_leaves_the_rounds_figure(desk, table, wait):
    set_limit(desk, 30, "Start the clock")
    run_out(table, wait, 40)
    table.sync()
    desk.post("/host/games/1/more-time", minutes=5)
    assert minutes_left(table) == 5
    assert "Round 1 Time is up" in desk.board()


def test_the_host_chooses_whether_a_longer_limit_restarts_games(desk, table, wait):
    desk.post("/host/games/2/remove")
    set_limit(desk, 30, "Start the clock")
    run_out(table, wait, 30)
    table.sign("N")
    table.sync()
    question = set_limit(desk, 40)
    assert "has already ended on time. Restarting it voids its signatures." in question
    page = question.press("Change the limit, but leave them ended")
    assert "Round 1 10 min left" in page
    assert "may play on" not in page
    assert "leaving 1 game ended on time" in set_limit(desk, 45).press("Change the limit, but leave them ended")
    assert table.sync().play.result.outcome.ended_by == "time"
    assert "restarted 1 game" in set_limit(desk, 50).press("Change the limit, and restart them")
    assert table.sync().play.result.outcome is None
    assert minutes_left(table) == 20


def test_a_limit_that_has_passed_calls_time_now(desk, table, wait):
    set_limit(desk, 60, "Start the clock")
    wait(30)
    table.now = now_ms()
    table.bid(4)
    assert "its time is up" in set_limit(desk, 20)
    assert table.sync().play.game.time_called_after == 1


def test_a_table_that_missed_a_longer_limit_is_offered_the_rest_of_its_game(desk, table, wait):
    set_limit(desk, 30, "Start the clock")
    table.sync()
    set_limit(desk, 40)
    run_out(table, wait, 30)
    table.sign("N")
    wait(15)
    table.sync()
    assert "Called time early, and may play on" in desk.board()
    assert "voids its signatures" in desk.game(1).press("Let them play on")
    desk.go_on()
    assert table.sync().play.result.outcome is None
    assert minutes_left(table) == 10


def test_a_host_lifts_a_call_made_by_mistake(desk, table):
    desk.post("/host/games/1/call-time")
    desk.game(1).press("Lift the time call, and play on")
    assert table.sync().play.game.time_called_after is None
    assert clock_ends_at(table.sheet.hosted.clock) is None


def test_a_page_that_shows_an_older_clock_changes_nothing(desk, table):
    old_page = desk.clock()
    desk.post("/host/rounds/1/clock", minutes=30)
    assert "Pat set the clock of Round 1 to 30 minutes" in old_page.press("Start the clock", {"Length in minutes": 90})
    assert minutes_left(table) == 30


def test_a_game_named_for_a_round_whose_time_is_over_starts_a_fresh_one(desk, table, client, wait):
    set_limit(desk, 30, "Start the clock")
    wait(31)
    page = desk.post("/host/events/1/games", round="Round 1", games="Ace, Trey, Deuce, Jack")
    assert "Round 1 Time is up" in page
    assert "Round 1 (2) No clock" in page
    late = EventTable(client, desk.card(2), 3)
    assert late.sheet.hosted.clock is None
    set_limit(desk, 20, "Start the clock", round_id=2)
    assert (minutes_left(late), minutes_left(table)) == (20, -1)
    assert desk.get("/host/events/1/print").heading("Round 1 (2)")
    [blanks] = pages_of(desk.client.get("/host/events/1/blank.pdf?round_id=2").data)
    assert "Trey" in blanks
    assert "Ann" not in blanks
