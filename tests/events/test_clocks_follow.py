"""A sheet's clock follows from the decisions that are in force, whatever order they were made and undone in."""

import pytest

from sheets.ledger.hosted import clock_ends_at
from sheets.web import create_app
from tests.events.test_clock import minutes_left
from tests.support.desk import PASSWORD, EventTable, HostDesk


@pytest.fixture
def other_table(desk, client):
    return EventTable(client, desk.card(2), 2, phone="phone-two")


@pytest.fixture
def restore(run, tmp_path):
    """Takes a backup now. Calling it restores that elsewhere, points the tables there, and returns the new desk."""

    def back_up():
        run("backup", tmp_path / "file", "--data", tmp_path / "data")

        def restore(*tables):
            run("restore", tmp_path / "file", "--data", tmp_path / "again")
            restored = create_app(tmp_path / "again")
            for table in tables:
                table.caller.client = restored.test_client()
            return HostDesk(restored).sign_in("Pat", PASSWORD)

        return restore

    return back_up


def test_undoing_a_limit_reaches_a_table_that_has_had_more_time_since(desk, table):
    desk.post("/host/rounds/1/clock", minutes=60)
    desk.post("/host/rounds/1/clock", minutes=45)
    desk.post("/host/games/1/more-time", minutes=5)
    desk.undo("to 45 minutes")
    assert minutes_left(table) == 65
    desk.redo("to 45 minutes")
    assert minutes_left(table) == 50


def test_undoing_the_first_of_two_extensions_leaves_the_second(desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/games/1/more-time", minutes=5)
    desk.post("/host/games/1/more-time", minutes=2)
    desk.undo("gave 5 more minutes")
    assert minutes_left(table) == 32


def test_undoing_the_start_reaches_a_game_that_joined_the_round_since(desk, client):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/events/1/games", round="Round 1", games="Ace, Trey, Deuce, Jack")
    late = EventTable(client, desk.card(3), 3)
    assert minutes_left(late) == 30
    assert "Start the clock" in desk.undo("set the clock").visitor.board()
    assert clock_ends_at(late.sync().hosted.clock) is None


def test_an_undo_that_would_leave_no_time_says_so_first(desk, table, wait):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/rounds/1/clock", minutes=60)
    wait(40)
    desk.agrees_to_previews = False
    assert "Time is up for 2 games." in desk.undo("to 60 minutes")
    assert minutes_left(table) == 20


def test_a_game_that_goes_on_again_gets_the_clock_that_its_round_has_by_then(desk, table):
    desk.post("/host/games/1/no-show", value="EW")
    desk.post("/host/rounds/1/clock", minutes=30)
    assert table.sync().hosted.clock is None
    desk.post("/host/games/1/reopen")
    assert minutes_left(table) == 30


def test_a_call_leaves_a_table_that_stopped_early_only_the_minutes_until_then(desk, table, wait):
    desk.post("/host/rounds/1/clock", minutes=60)
    table.play((4, 3, 3, 2), 8).write("time", after=1)
    table.sync()
    wait(10)
    desk.post("/host/rounds/1/time")
    desk.game(1).press("Let them play on")
    assert minutes_left(table) == 10


def test_a_longer_clock_that_one_phone_brings_back_reaches_the_other_tables(desk, table, other_table, restore):
    desk.post("/host/rounds/1/clock", minutes=30)
    other_table.sync()
    restored = restore()
    desk.post("/host/rounds/1/clock", minutes=90)
    desk.post("/host/games/1/more-time", minutes=5)
    table.sync()
    restored(table, other_table)
    assert (minutes_left(table), minutes_left(other_table)) == (95, 90)


def test_a_limit_that_was_set_after_a_restore_outlasts_one_that_comes_back(desk, table, restore, wait):
    desk.post("/host/rounds/1/clock", minutes=30)
    restored = restore()
    desk.post("/host/rounds/1/clock", minutes=90)
    table.sync()
    wait(1)
    again = restored(table)
    again.post("/host/rounds/1/clock", minutes=50)
    table.sync()
    assert minutes_left(table) == 49
    assert "49 min left" in again.board()


def test_an_undo_that_comes_back_takes_its_limit_away_again(desk, table, other_table, restore, wait):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/rounds/1/clock", minutes=90)
    other_table.sync()
    restored = restore()
    wait(1)
    desk.undo("to 90 minutes")
    table.sync()
    restored(table, other_table)
    table.sync()
    assert (minutes_left(table), minutes_left(other_table)) == (29, 29)


def test_minutes_given_after_a_call_run_from_the_rounds_end_once_the_call_is_undone(desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/rounds/1/time")
    desk.post("/host/games/1/more-time", minutes=3)
    assert minutes_left(table) == 3
    desk.undo("called time")
    assert minutes_left(table) == 33


def test_extra_minutes_from_before_a_backup_can_be_undone_after_more_have_come_back(desk, table, restore):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/games/1/more-time", minutes=2)
    restored = restore()
    desk.post("/host/games/1/more-time", minutes=7)
    table.sync()
    again = restored(table)
    table.sync()
    again.undo("gave 2 more minutes")
    assert minutes_left(table) == 37


def test_undoing_a_limit_leaves_no_note_on_the_sheets(desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.undo("set the clock")
    desk.redo("set the clock")
    assert (minutes_left(table), table.sheet.notes) == (30, ())


def test_undoing_a_limit_that_has_been_replaced_says_that_the_clock_stays(desk, table):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/rounds/1/clock", minutes=50)
    desk.agrees_to_previews = False
    desk.undo("to 30 minutes")
    assert "The clock stays as it is" in desk.page
    desk.page.press("Yes, do that")
    assert minutes_left(table) == 50


def test_the_undoing_of_a_call_comes_back_for_the_whole_round(desk, table, other_table, restore):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/rounds/1/time")
    other_table.sync()
    restored = restore()
    desk.undo("called time")
    table.sync()
    again = restored(table, other_table)
    table.sync()
    assert (minutes_left(table), minutes_left(other_table)) == (30, 30)
    assert other_table.sheet.play.game.time_called_after is None
    assert "Round 1 30 min left" in again.board()


def test_a_rounds_call_comes_back_for_the_round_and_each_table_keeps_its_hands(desk, table, other_table, restore, wait):
    desk.post("/host/rounds/1/clock", minutes=30)
    restored = restore()
    other_table.play((4, 3, 3, 2), 8).sync()
    wait(5)
    desk.post("/host/rounds/1/time")
    table.sync()
    other_table.sync()
    wait(5)
    again = restored(table, other_table)
    table.sync()
    assert "Round 1 Time called" in again.board()
    assert other_table.scores == (71, 50)
    assert (other_table.sheet.play.result.outcome.ended_by, other_table.sheet.conflicts) == ("time", ())
