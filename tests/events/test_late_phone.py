"""A game is given a result from paper while its phone is out of reach, and then the phone's sheet arrives."""

import pytest

from tests.support.carrying import codes_of

ON_THE_BOARD = "Accepted, but a phone has since sent something else"


@pytest.fixture
def late(weekend, cup):
    """On the phone Ann & Bo win game 1, 71 to 50. From paper they lose it."""
    table = weekend.table(1)
    table.heard = len(table.entries)
    table.play((4, 3, 3, 2), 8)
    table.sign("N")
    table.sign("E")
    weekend.post("/host/games/1/result", NS=50, EW=71).press("The paper says so: save")
    weekend.finish(2, "Cy")
    return table


@pytest.mark.both_databases
def test_the_board_says_so_and_the_next_round_asks_until_the_result_is_kept(weekend, cup, late):
    assert ON_THE_BOARD not in weekend.board()
    late.sync()
    assert ON_THE_BOARD in weekend.board()
    assert "differs from the result of game 1" in cup.post("publish", value=2)
    page = weekend.game(1)
    assert "On the table's phone Ann & Bo win, 71 to 50. Signed by both teams." in page
    page.press("Keep this one")
    assert late.sync().conflicts == ()
    assert ON_THE_BOARD not in weekend.board()
    assert cup.publish(2) == {3: ("Gus", "Cy")}


def test_the_phones_sheet_takes_the_results_place_with_its_signatures(weekend, cup, late, run, tmp_path):
    late.sync()
    assert "Signed by both teams. Accepted by Pat" in weekend.game(1).press("Use this one")
    assert (late.scores, late.sheet.conflicts) == ((71, 50), ())
    assert ON_THE_BOARD not in weekend.board()
    assert cup.publish(2) == {3: ("Ann", "Cy")}
    assert run("check", "--data", tmp_path / "data").status == 0


def test_teams_that_have_moved_on_are_left_for_a_host_to_choose(weekend, cup, late):
    cup.publish(2)
    late.sync()
    assert "Teams had already moved on" in weekend.game(1).press("Use this one")


def test_an_unsigned_sheet_is_asked_about_and_its_hands_count(weekend, cup, late):
    late.entries = [entry for entry in late.entries if entry["kind"] != "sign"]
    late.sync()
    assert "has no result, until the phone's sheet is accepted" in weekend.game(1).press("Use this one")
    weekend.go_on()
    assert late.scores == (71, 50)
    assert "Over, but not signed" in weekend.board()


def test_a_sheet_that_is_carried_to_the_desk_is_brought_in_beside_the_result(weekend, late):
    [code] = codes_of(late.caller, late.entries[late.heard :], log=late.entries[: late.heard])
    page = weekend.get(f"/host/carried/{code}")
    assert "Ann & Bo win, 71 to 50. Signed by both teams. The desk has another version" in page
    page = page.press("Bring it in, to look into")
    assert "It differs from the result that was accepted." in page
    assert ON_THE_BOARD in weekend.board()
    assert "Signed by both teams" in weekend.game(1).press("Use this one")


def test_a_signature_for_another_score_cannot_be_counted(weekend, late):
    signature = next(conflict for conflict in late.sync().conflicts if conflict.entry.kind == "sign")
    assert "given for another score" in weekend.post("/host/games/1/use-other", value=signature.id)


def test_the_board_says_so_again_when_a_reopening_is_undone(weekend, late):
    late.sync()
    weekend.post("/host/games/1/reopen")
    assert ON_THE_BOARD not in weekend.board()
    weekend.undo("reopened")
    assert ON_THE_BOARD in weekend.board()


def test_differences_from_before_the_acceptance_are_never_called_late(desk, table):
    table.finish()
    for hand in (1, 2):
        table.write("bid", hand=hand, seat="N", bid=9)
    first, _second = table.sync().conflicts
    desk.post("/host/games/1/keep-sheet", value=first.id)
    desk.accept(1)
    desk.undo("set aside")
    assert len(table.sync().conflicts) == 2
    assert "Accepted by Pat" in desk.game(1)
    assert ON_THE_BOARD not in desk.board()


def test_a_late_difference_is_on_the_board_only_while_its_game_counts(weekend, cup, late):
    weekend.undo("published")
    late.sync()
    assert ON_THE_BOARD not in weekend.board()
    weekend.redo("published")
    assert ON_THE_BOARD in weekend.board()
