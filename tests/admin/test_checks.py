import sqlite3
from contextlib import closing

import pytest


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE entries SET body = replace(body, '\"bid\":4', '\"bid\":5')", "was changed after it was stored"),
        ("DELETE FROM entries WHERE position = 4", "entry 4 is missing"),
        (
            "UPDATE decisions SET deeds = replace(deeds, '\"winners\":', '\"winners\":9')",
            "a decision is missing, or was changed",
        ),
        ("DELETE FROM decisions WHERE deeds LIKE '%Lots%'", "a decision is missing"),
        ('UPDATE summaries SET facts = replace(facts, \'"winner":"\', \'"winner":"X\')', "another result"),
        ("UPDATE games SET state = 'open'", "stored as open"),
    ],
)
def test_check_finds_what_was_changed(weekend, run, tmp_path, change, cause):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    cup.draw()
    cup.play_out()
    with closing(sqlite3.connect(tmp_path / "data" / "sheets.sqlite3")) as database, database:
        database.execute(change)
    result = run("check", "--data", tmp_path / "data")
    assert (result.status, cause in result.out) == (1, True)


def test_check_finds_a_signature_that_the_rules_no_longer_bear_out(table, run, tmp_path, monkeypatch):
    table.finish().sync()
    monkeypatch.setattr("sheets.rules.scoring.POINTS_A_TRICK", 11)
    assert "What was signed differs" in run("check", "--data", tmp_path / "data").out
