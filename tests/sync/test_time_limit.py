import pytest

from sheets.common.now import now_ms


@pytest.fixture
def table(table, desk):
    desk.post("/host/rounds/1/clock", minutes=30)
    table.sync()
    return table


def pass_time(table, wait, minutes):
    wait(minutes)
    table.now = now_ms()


def test_a_call_that_a_phone_takes_back_is_put_back(desk, table, wait):
    table.bid(9)
    pass_time(table, wait, 30)
    table.write("time", after=1)
    pass_time(table, wait, 1)
    table.undo()
    table.undo()
    table.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 2)
    assert table.scores == (71, 50)
    assert (table.sheet.play.result.outcome.ended_by, table.sheet.conflicts) == ("time", ())
    assert "Hand 2 was played after time was called" in desk.board()


def test_a_table_that_never_calls_time_begins_no_hand_that_counts(table, wait):
    table.bid(4)
    pass_time(table, wait, 31)
    table.bid(3, 3, 2).write("tricks", hand=1, tricks={"NS": 8, "EW": 5})
    table.play((3, 3, 3, 3), 2)
    assert table.scores == (71, 50)
    assert [note.text for note in table.sheet.notes] == ["The clock called time."]


def test_hands_played_in_time_count_however_late_they_arrive(table, wait):
    table.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
    wait(45)
    assert table.scores == (132, 110)


@pytest.mark.parametrize(("undone_after", "last_hand"), [(0, 0), (2, 1)])
def test_undoing_a_bid_sent_late_drops_its_hand_only_if_that_was_before_the_call(
    desk, table, wait, undone_after, last_hand
):
    table.bid(9)
    wait(1)
    desk.post("/host/rounds/1/time")
    wait(2)
    table.now += undone_after * 60_000
    table.undo()
    assert table.sync().play.game.time_called_after == last_hand
