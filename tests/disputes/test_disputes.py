import csv
import io
import re
import time

import pytest

from tests.support.desk import HostDesk
from tests.support.games import hand
from tests.support.pdf import pages_of


def test_a_call_is_answered_once_and_the_table_sees_by_whom(app, desk, table):
    assert table.caller.post("calls", hand=1).json["room"]["call"] == {"answered_by": None}
    table.caller.post("calls", reason="renege")
    assert desk.board().text.count("Renege calling now") == 1
    desk.post("/host/disputes/1/answer")
    assert "Pat is already on the way" in HostDesk.of_new_host(app, "Lee").post("/host/disputes/1/answer")
    table.sync()
    assert table.news["room"]["call"] == {"answered_by": "Pat"}
    assert table.caller.post("calls", cancel=True).json["room"]["call"] == {"answered_by": "Pat"}


def call(table, **body):
    return table.caller.post("calls", **body).json["room"]["call"]


@pytest.mark.both_databases
def test_a_call_for_another_reason_is_a_call_of_its_own(desk, table):
    call(table, reason="renege", hand=1)
    desk.hear_both(1)
    assert call(table, reason="renege", hand=1) == call(table, hand=1) == {"answered_by": "Pat"}
    call(table, reason="score", hand=1)
    for _ in range(2):
        assert call(table, reason="emergency", hand=1) == {"answered_by": None}
    needs = re.findall(r"\w+ calling now|\w+ Pat has it", desk.board().text)
    assert needs == ["Emergency calling now", "Score calling now", "Renege Pat has it"]

    desk.post("/host/disputes/3/answer")
    assert re.search("Emergency Pat has it.*Score calling now", desk.board().text)
    table.sync()
    assert table.news["room"]["call"] == {"answered_by": None}
    assert call(table, cancel=True) == call(table, cancel=True) == {"answered_by": "Pat"}
    assert call(table, reason="renege", hand=2) == {"answered_by": None}


def test_statements_typed_while_the_table_cancels_are_kept(desk, table):
    call(table, reason="renege", hand=1)
    page = desk.get("/host/disputes/1")
    assert call(table, cancel=True) is None
    assert "The table has cancelled this call" in desk.post("/host/disputes/1/answer")
    page = page.press("Keep them, and rule later", {"What Ann & Cy say": "They trumped a heart."})
    assert "Ann & Cy: “They trumped a heart.”" in page
    assert call(table, cancel=True) == {"answered_by": "Pat"}


def test_the_host_sees_the_hands_history_and_the_rule(desk, table):
    table.bid(9).undo()
    table.play((4, 3, 3, 2), 8).write("correct", hand=1, to=hand((4, 3, 3, 2), 7))
    table.bid(5).sync()
    page = desk.post("/host/games/1/dispute", kind="renege", hand=1)
    for words in ("Ann's bid 9 Phone 1", "Undo: Ann's bid 9", "Corrected to:", "A renege ends the hand"):
        assert words in page
    assert "Bo's bid 5" not in page
    assert "highest deals first" not in page


def test_no_ruling_before_both_sides_are_heard(desk):
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.post("/host/disputes/1/statements", NS="It was ours.")
    assert "Each side must be heard" in desk.preview(1, words="Kept words")
    assert desk.page.field("Your own words").value == "Kept words"


def test_statements_and_causes_are_for_hosts_only(desk, table, client):
    table.caller.post("calls", reason="table-talk")
    desk.rule(effect="disqualify", team="EW", cause="cheating")
    path = f"/sheet/{table.caller.sheet_id}"
    table.sync()
    public = [client.get(path).text, *pages_of(client.get(f"{path}.pdf").data), str(table.news)]
    assert all("So ruled." in text for text in public)
    assert not any(secret in text.lower() for text in public for secret in ("trumped", "cheating", "table-talk"))
    hosts_copy = " ".join(pages_of(desk.client.get("/host/games/1.pdf").data))
    assert "Bo & Di are disqualified" in hosts_copy
    assert "They trumped a heart" in hosts_copy
    assert desk.get("/host/events/1/conduct").text.count("Disqualified. Cheating") == 2


def test_the_log_is_filtered_and_exported(desk, table):
    desk.rule(words="Play on.")
    desk.post("/host/games/2/names", N="=Ed", S="Gus", E="Flo", W="Hal")
    desk.post("/host/games/2/dispute", kind="language")
    for query, expected in [
        ("", ["Score", "Language"]),
        ("HEART+play", ["Score"]),
        ("flo", ["Language"]),
        ("swear", ["Language"]),
        ("pat", ["Score", "Language"]),
    ]:
        page = desk.get(f"/host/events/1/disputes?q={query}")
        assert [kind for kind in ("Score", "Language") if kind in page] == expected, query
    rows = list(csv.DictReader(io.StringIO(desk.client.get("/host/events/1/disputes.csv").data.decode("utf-8-sig"))))
    assert [row["Teams"] for row in rows] == ["Ann & Cy against Bo & Di", "'=Ed & Gus against Flo & Hal"]
    assert "Play on." in rows[0]["Rulings"]


def test_disputes_of_the_same_moment_are_listed_by_game(desk, monkeypatch):
    moment = time.time_ns()
    monkeypatch.setattr(time, "time_ns", lambda: moment)
    desk.post("/host/games/2/dispute", kind="score", hand=1)
    desk.post("/host/games/1/dispute", kind="renege", hand=1)
    assert re.findall("Renege|Score", desk.board().text) == ["Renege", "Score"]
