from sheets.ledger.hosted import clock_ends_at
from tests.support.desk import EventTable


def minutes_left(table):
    return round((clock_ends_at(table.sync().hosted.clock) - table.now) / 60000)


def test_the_clock_is_started_changed_and_extended(desk, table, client, wait):
    desk.post("/host/rounds/1/clock", minutes=60)
    wait(10)
    desk.post("/host/games/1/more-time", minutes=5)
    assert "35 min left" in desk.post("/host/rounds/1/clock", minutes=45)
    assert minutes_left(table) == 40
    desk.post("/host/events/1/games", round="Round 1", games="A, B, C, D")
    assert minutes_left(EventTable(client, desk.card(2), 3)) == 35
    wait(36)
    desk.post("/host/rounds/1/time")
    assert table.sync().play.game.time_called_after is None
    assert "Time called" in desk.board()


def test_more_time_lifts_a_time_call(desk, table, wait):
    desk.post("/host/rounds/1/clock", minutes=30)
    table.play((4, 3, 3, 2), 8).sync()
    wait(10)
    desk.post("/host/rounds/1/time")
    assert table.sync().play.result.outcome.ended_by == "time"
    desk.post("/host/games/1/more-time", minutes=5)
    assert table.sync().play.result.outcome is None
    assert minutes_left(table) in (5, 6)


def test_a_table_that_missed_the_call_is_put_right(desk, table, wait):
    table.bid(4)
    wait(1)
    desk.post("/host/rounds/1/time")
    table.now += 120_000
    table.bid(3, 3, 2).write("tricks", hand=1, tricks={"NS": 8, "EW": 5})
    table.play((3, 3, 3, 3), 7)
    wait(2)
    assert table.scores == (71, 50)
    assert (table.sheet.play.result.outcome.ended_by, table.sheet.conflicts) == ("time", ())
    assert "Hand 2 was played after time was called" in desk.board()
    desk.post("/host/games/1/last-hand", after=2)
    assert table.scores == (132, 110)
    assert "after time was called" not in desk.board()


def test_a_hand_begun_in_time_but_sent_late_counts_for_good(desk, table, wait):
    table.play((4, 3, 3, 2), 8)
    wait(1)
    desk.post("/host/rounds/1/time")
    assert table.scores == (71, 50)
    desk.post("/host/games/1/names", N="Anne", S="Cy", E="Bo", W="Di")
    assert table.scores == (71, 50)
