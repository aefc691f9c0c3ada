from sheets.store.queries.games import all_games
from tests.support.desk import EventTable

PRINT = "/host/events/1/print"


def tables(desk):
    with desk.app.app_context():
        return [game.table and game.table.number for game in all_games(1)]


def test_games_get_the_lowest_tables_that_are_free(desk, client):
    EventTable(client, desk.card(1), 2)
    assert tables(desk) == [None, 1]
    assert "You gave tables to 1 game of Round 1." in desk.get(PRINT).press("Give all games tables")
    assert tables(desk) == [2, 1]
    assert "No game of Round 1 is waiting for a table" in desk.post("/host/rounds/1/tables")


def test_the_host_is_told_when_the_tables_run_out(desk):
    desk.post("/host/events/1/games", round="Round 1", games="A & B v C & D\nE & F v G & H")
    assert "No table was free for 1 game." in desk.post("/host/rounds/1/tables")
    assert tables(desk) == [1, 2, 3, None]
    assert "Every table has a game" in desk.post("/host/rounds/1/tables")


def test_taking_tables_back_leaves_a_game_that_a_phone_has(desk, client):
    desk.post("/host/events/1/games", round="Round 1", games="A & B v C & D")
    desk.post("/host/rounds/1/tables")
    EventTable(client, desk.card(1), 1)
    assert "Undone" in desk.undo("gave tables")
    assert tables(desk) == [1, None, None]
