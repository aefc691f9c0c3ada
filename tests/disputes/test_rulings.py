from concurrent.futures import ThreadPoolExecutor

import pytest

from sheets.ledger.history import struck_in
from sheets.ledger.signing import unsigned_teams
from tests.support.desk import HostDesk
from tests.support.games import hand

BIDS = {"hand-N": 4, "hand-E": 3, "hand-S": 3, "hand-W": 2}


@pytest.mark.parametrize(
    ("fields", "scores", "winner"),
    [
        ({"effect": "none"}, (71, 50), None),
        ({"effect": "correct", **BIDS, "hand-E": "nil", "hand-E_took": 1, "hand-NS": 7}, (70, -76), None),
        ({"effect": "renege", "team": "NS", **BIDS}, (-70, 50), None),
        ({"effect": "misbid", "team": "EW", **BIDS}, (70, -50), None),
        ({"effect": "adjust", "team": "EW", "points": "−30"}, (71, 20), None),
        ({"effect": "move-tricks", "team": "NS", "tricks": 3}, (-70, 53), None),
        ({"effect": "move-tricks", "team": "NS", "tricks": 1}, (70, 51), None),
        ({"effect": "replay"}, (0, 0), None),
        ({"effect": "forfeit", "team": "NS"}, (71, 50), "EW"),
        ({"effect": "disqualify", "team": "EW", "cause": "cheating"}, (71, 50), "NS"),
    ],
    ids=lambda case: case["effect"] if isinstance(case, dict) else "",
)
def test_each_effect_is_shown_first_and_a_further_ruling_can_mend_it(desk, table, fields, scores, winner):
    table.play((4, 3, 3, 2), 8).sync()
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.hear_both(1)
    after = str(scores[0]).replace("-", "−")
    assert desk.preview(1, **fields).row("Ann & Cy").cells == ["71", after]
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
    table.sign("N")
    table.sign("E")
    table.write("turn-in")
    desk.rule(hand=1, effect="renege", team="NS", **BIDS)
    assert table.scores == (-9, 110)
    sheet = table.sheet
    assert (sheet.conflicts, unsigned_teams(sheet), len(sheet.signatures)) == ((), ["NS", "EW"], 2)
    assert [struck.was for struck in struck_in(sheet, 1)] == ["8", "5"]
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
    assert desk.confirm().row("Ann & Cy").cells == ["71", "76"]
    assert table.scores == (71, 50)


def test_two_hosts_ruling_at_once_yield_one_ruling_and_it_is_final(app, desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.hear_both(1)
    desks = [desk, HostDesk.of_new_host(app, "Lee")]
    for host in desks:
        host.preview(1, effect="adjust", team="NS", points=10)
    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(HostDesk.confirm, desks))
    assert sum("Yours was not recorded" in page for page in pages) == 1
    assert table.scores == (81, 50)
    for action, form in (("statements", {"NS": "More."}), ("about", {"kind": "renege", "hand": 2}), ("close", {})):
        assert "A ruling is final" in desk.post(f"/host/disputes/1/{action}", **form)


@pytest.mark.parametrize("mended_first", [False, True])
def test_a_renege_that_play_has_left_behind_is_mended_only_with_its_real_tricks(desk, table, mended_first):
    table.bid(4, 3, 3, 2).sync()
    desk.rule(hand=1, effect="renege", team="NS", **BIDS)
    table.sync()
    table.bid(3).sync()
    if mended_first:
        desk.preview(1, seen=1, effect="renege", team="EW", **BIDS)
        desk.confirm()
    seen = 1 + mended_first
    page = desk.preview(1, seen=seen, words="It was no renege.")
    assert "type the tricks that were really taken" in page
    assert "Make this ruling" not in page
    assert page.field("Your own words").value == "It was no renege."
    desk.preview(1, seen=seen, effect="correct", **BIDS, **{"hand-NS": 8})
    desk.confirm()
    assert table.scores == (71, 50)


def test_a_mending_says_what_it_takes_back_and_what_it_leaves(desk, table):
    table.bid(4, 3, 3, 2).write("renege", hand=1, seat="E")
    table.sync()
    desk.rule(hand=1, effect="renege", team="NS", **BIDS)
    page = desk.preview(1, seen=1)
    assert "The earlier ruling no longer counts." in page
    assert "Hand 1 keeps the renege that the table wrote." in page
