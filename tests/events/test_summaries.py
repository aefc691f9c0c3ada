"""Closed games are listed and exported without a replay, and say just what a replay would."""

import pytest

from sheets.common.now import MINUTE_MS
from tests.support import inside
from tests.support.replays import Replays, run_sql, run_upkeep

LISTS = ("games", "print", "export/results.csv", "export/hands.csv")


@pytest.fixture
def replays(monkeypatch):
    return Replays(monkeypatch)


def lists(desk):
    pages = [desk.get(f"/host/events/1/{name}").text for name in LISTS[:2]]
    return pages + [desk.client.get(f"/host/events/1/{name}").text for name in LISTS[2:]]


def replays_to_list(replays, desk):
    replays.restart()
    return replays.count(lambda: lists(desk))


@pytest.mark.both_databases
def test_closed_games_need_no_replay_and_older_ones_are_filled_in(app, weekend, cup, replays):
    weekend.finish(1, "Ann")
    table = weekend.table(2)
    table.write("away", seat="N", at=table.now - 6 * MINUTE_MS)
    table.sync()
    weekend.post("/host/games/2/substitute", seat="N", name="Quin")
    weekend.finish(2, "Ed", table)
    assert replays_to_list(replays, weekend) == 0
    from_summaries = lists(weekend)
    for listed in from_summaries:
        assert "Quin" in listed

    run_sql(app, "DELETE FROM summaries")
    assert replays_to_list(replays, weekend) == 2
    assert lists(weekend) == from_summaries
    assert inside.all_rows(app)["summaries"] == []

    run_upkeep(app)
    assert replays_to_list(replays, weekend) == 0
    assert lists(weekend) == from_summaries


def test_a_ruling_on_an_accepted_sheet_is_listed(app, desk, table):
    table.finish().sync()
    desk.accept(1)
    assert "Ann & Cy 132" in desk.get("/host/events/1/games")
    desk.rule(1, hand=1, effect="renege", team="NS", **{f"hand-{seat}": 3 for seat in "NESW"})
    assert "Ann & Cy 132" not in desk.get("/host/events/1/games")
    desk.certify(1, "They have left.")
    assert "Game 1 Ann & Cy 1 " in desk.get("/host/events/1/games")


def test_a_summary_is_not_used_once_a_phone_has_written_more(desk, table, replays):
    table.finish().sync()
    desk.accept(1)
    assert replays_to_list(replays, desk) == 1  # The other game is open.
    table.write("reopen")
    table.sync()
    assert replays_to_list(replays, desk) == 2


@pytest.mark.parametrize(("column", "old", "new"), [("facts", "132", "133"), ("hands", '"N":4', '"N":5')])
def test_check_compares_a_summary_with_a_replay(app, desk, table, run, tmp_path, column, old, new):
    table.finish().sync()
    desk.accept(1)
    assert run("check", "--data", tmp_path / "data").status == 0
    run_sql(app, f"UPDATE summaries SET {column} = replace({column}, '{old}', '{new}')".replace(":", r"\:"))
    checked = run("check", "--data", tmp_path / "data")
    assert checked.status == 1
    assert "lists and exports have another result for it" in checked.out


def test_a_damaged_sheet_does_not_keep_others_from_their_summaries(app, weekend, cup):
    weekend.finish(1, "Ann")
    weekend.finish(2, "Cy")
    run_sql(app, "DELETE FROM summaries")
    run_sql(app, "UPDATE entries SET body = '{' WHERE sheet_id = (SELECT sheet_id FROM games WHERE id = 2)")
    run_upkeep(app)
    assert len(inside.all_rows(app)["summaries"]) == 1


def test_a_newcomer_is_tied_to_their_closed_game_without_a_replay(app, desk, table, replays):
    table.finish().sync()
    desk.accept(1)
    replays.restart()
    assert replays.count(lambda: desk.post("/host/events/1/roster", name="Cy")) <= 1  # The other game is open.
    assert '"kind":"Recognise","name":"Cy"' in inside.all_rows(app)["decisions"][-1].deeds
