from tests.support.desk import EVENT, GAMES
from tests.support.replays import Replays, run_sql

ENTRIES_OF_A_NEW_GAME = 2


def test_reading_old_sheets_leaves_a_game_in_play_in_memory(app, weekend, cup, monkeypatch):
    weekend.finish(1, "Ann")
    weekend.finish(2, "Cy")
    run_sql(app, "DELETE FROM summaries")
    cup.publish(2)
    replays = Replays(monkeypatch)
    replays.restart(entries_in_play=20)
    table = weekend.table(3)
    assert replays.count(lambda: weekend.get("/host/events/1/games")) == 2
    table.write("away", seat="N")
    assert replays.count(table.sync) == 0


def test_with_more_games_than_fit_only_the_rest_are_replayed(desk, monkeypatch):
    games = [f"Ace {number} & Deuce {number} v Trey {number} & Jack {number}" for number in range(10)]
    desk.post("/host/events/1/games", round="Round 1", games="\n".join(games))
    replays = Replays(monkeypatch)
    replays.restart(entries_in_play=9 * ENTRIES_OF_A_NEW_GAME)
    counts = [replays.count(lambda: desk.get("/host/events/1/games")) for _ in range(3)]
    assert counts == [12, 3, 3]


def test_games_that_nobody_uses_make_room(desk, monkeypatch, wait):
    replays = Replays(monkeypatch)
    replays.restart(entries_in_play=2 * ENTRIES_OF_A_NEW_GAME)
    desk.get("/host/events/1/games")
    wait(11)
    desk.post("/host/events", **{**EVENT, "name": "Another"})
    desk.post("/host/events/2/games", round="Round 1", games=GAMES)
    assert replays.count(lambda: desk.get("/host/events/2/games")) == 0
