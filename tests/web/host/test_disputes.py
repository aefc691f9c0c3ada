import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from sheets.ledger.history import struck_in
from sheets.ledger.signing import unsigned_teams
from tests.support.desk import HostDesk
from tests.support.games import hand
from tests.support.pdf import pages_of

BIDS = {"hand-N": 4, "hand-E": 3, "hand-S": 3, "hand-W": 2}


def test_a_call_is_answered_once_and_the_table_sees_by_whom(app, desk, table):
    assert table.caller.post("calls", hand=1).json["room"]["call"] == {"answered_by": None}
    table.caller.post("calls", reason="renege")
    assert desk.board().count("Calling for a host: renege") == 1
    desk.post("/host/disputes/1/answer")
    assert "Pat is already on the way" in HostDesk.of_new_host(app, "Lee").post("/host/disputes/1/answer")
    table.sync()
    assert table.news["room"]["call"] == {"answered_by": "Pat"}
    assert table.caller.post("calls", cancel=True).json["room"]["call"] is None


def test_the_host_sees_the_hands_history_and_the_rule(desk, table):
    table.bid(9).undo()
    table.play((4, 3, 3, 2), 8).write("correct", hand=1, to=hand((4, 3, 3, 2), 7))
    table.bid(5).sync()
    page = desk.post("/host/games/1/dispute", kind="renege", hand=1)
    for words in ("Ann's bid 9 Phone 1", "Undo: Ann's bid 9", "Corrected to:", "Play stops"):
        assert words in page
    assert "Bo's bid 5" not in page
    assert "highest deals first" not in page


def test_no_ruling_before_both_sides_are_heard(desk):
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.post("/host/disputes/1/statements", NS="It was ours.")
    assert "Each side must be heard" in desk.preview(1, words="Kept words")
    assert "Kept words" in desk.last.text


@pytest.mark.parametrize(
    ("fields", "scores", "winner"),
    [
        ({"effect": "none"}, (71, 50), None),
        ({"effect": "correct", **BIDS, "hand-E": "n1", "hand-NS": 7}, (70, -76), None),
        ({"effect": "renege", "team": "NS", **BIDS}, (-70, 50), None),
        ({"effect": "misbid", "team": "EW", **BIDS}, (70, -50), None),
        ({"effect": "adjust", "team": "EW", "points": "−30"}, (71, 20), None),
        ({"effect": "replay"}, (0, 0), None),
        ({"effect": "forfeit", "team": "NS"}, (71, 50), "EW"),
        ({"effect": "disqualify", "team": "EW", "cause": "cheating"}, (71, 50), "NS"),
    ],
    ids=lambda each: each["effect"] if isinstance(each, dict) else "",
)
def test_each_effect_is_shown_first_and_a_further_ruling_can_mend_it(desk, table, fields, scores, winner):
    table.play((4, 3, 3, 2), 8).sync()
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.hear_both(1)
    assert f"Ann & Cy71{scores[0]}".replace("-", "−") in desk.preview(1, **fields)
    assert table.scores == (71, 50)
    desk.confirm()
    assert table.scores == scores
    assert getattr(table.sheet.play.result.outcome, "winner", None) == winner
    desk.preview(1, seen=1, words="Written on the wrong sheet.")
    assert "mending the one before" in desk.confirm()
    assert table.scores == ((0, 0) if fields["effect"] == "replay" else (71, 50))
    assert table.sheet.play.result.outcome is None
    assert table.sheet.notes[-1].text.startswith("Ruling 2 by Pat, in place of ruling 1")


def test_a_ruling_wins_over_what_an_offline_table_wrote_with_no_conflict(desk, table):
    table.bid(4).sync()
    table.bid(3, 3, 2).write("tricks", hand=1, tricks={"NS": 8, "EW": 5})
    table.play((3, 3, 3, 3), 7)
    table.sign("N"), table.sign("E"), table.write("turn-in")
    desk.rule(hand=1, effect="renege", team="NS", **BIDS)
    assert table.scores == (-9, 110)
    sheet = table.sheet
    assert (sheet.conflicts, unsigned_teams(sheet), len(sheet.signatures)) == ((), ["NS", "EW"], 2)
    assert [each.was for each in struck_in(sheet, 1)] == ["8", "5"]
    table.write("correct", hand=1, to=hand((4, 3, 3, 2), 8))
    for _ in range(8):
        table.undo()
    assert table.scores == (-70, 50)


def test_a_ruling_on_a_hand_that_has_not_arrived_waits_for_it(desk, table):
    table.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
    desk.rule(hand=2, effect="renege", team="EW", **BIDS)
    assert table.scores == (141, 0)


def test_an_offline_table_that_replays_the_hand_by_itself_has_no_conflict(desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    desk.rule(hand=1, effect="replay")
    for _ in range(5):
        table.undo()
    assert table.play((3, 3, 3, 3), 7).scores == (61, 60)
    assert table.sheet.conflicts == ()


@pytest.mark.parametrize(
    ("fields", "unsigned"), [({}, []), ({"effect": "adjust", "team": "NS", "points": 1}, ["NS", "EW"])]
)
def test_signatures_are_voided_only_if_what_was_signed_changes(desk, table, fields, unsigned):
    table.finish().sync()
    desk.rule(hand=1, **fields)
    assert unsigned_teams(table.sync()) == unsigned


def test_a_table_that_moves_on_after_the_preview_brings_a_new_one(desk, table):
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.hear_both(1)
    desk.preview(1, effect="adjust", team="NS", points=5)
    table.play((4, 3, 3, 2), 8).sync()
    assert "Ann & Cy7176" in desk.confirm()
    assert table.scores == (71, 50)


def test_two_hosts_ruling_at_once_yield_one_ruling_and_it_is_final(app, desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.hear_both(1)
    desks = [desk, HostDesk.of_new_host(app, "Lee")]
    for each in desks:
        each.preview(1, effect="adjust", team="NS", points=10)
    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(HostDesk.confirm, desks))
    assert sum("Yours was not recorded" in page for page in pages) == 1
    assert table.scores == (81, 50)
    for deed, form in (("statements", {"NS": "More."}), ("about", {"kind": "renege", "hand": 2}), ("close", {})):
        assert "A ruling is final" in desk.post(f"/host/disputes/1/{deed}", **form)


def test_statements_and_causes_are_for_hosts_only(desk, table, client):
    table.caller.post("calls", reason="table-talk")
    desk.rule(effect="disqualify", team="EW", cause="cheating")
    path = f"/sheet/{table.caller.sheet_id}"
    table.sync()
    public = [client.get(path).text, *pages_of(client.get(f"{path}.pdf").data), str(table.news)]
    assert all("So ruled." in each for each in public)
    assert not any(secret in each.lower() for each in public for secret in ("trumped", "cheating", "table-talk"))
    sheet, log = pages_of(desk.client.get("/host/games/1.pdf").data)
    assert ("Bo & Di are disqualified" in sheet, "They trumped a heart" in log) == (True, True)
    assert desk.get("/host/events/1/conduct").count("Disqualified. Cheating") == 2


def test_the_log_is_filtered_and_exported(desk, table):
    desk.rule(words="Play on.")
    desk.post("/host/games/2/names", N="=Ed", S="Gus", E="Flo", W="Hal")
    desk.post("/host/games/2/dispute", kind="language")
    for query, expected in [
        ("", ["Ann", "Gus"]),
        ("words=HEART+play", ["Ann"]),
        ("player=flo", ["Gus"]),
        ("table=1", ["Ann"]),
        ("kind=language", ["Gus"]),
        ("only_open=y", ["Gus"]),
    ]:
        page = desk.get(f"/host/events/1/disputes?{query}")
        assert [name for name in ("Ann", "Gus") if name in page] == expected, query
    rows = list(csv.DictReader(io.StringIO(desk.client.get("/host/events/1/disputes.csv").data.decode("utf-8-sig"))))
    assert [row["Teams"] for row in rows] == ["Ann & Cy against Bo & Di", "'=Ed & Gus against Flo & Hal"]
    assert "Play on." in rows[0]["Rulings"]
