"""The hands under a result from paper."""

import pytest

from tests.events.test_paper_sheet import GOOD, rows

BOXES = ("Ann's bid", "Cy's bid", "Bo's bid", "Di's bid", "Ann & Cy's tricks")
FIRST = ("4", "3", "3", "2", "8")
SECOND = ("3", "3", "3", "3", "7")


def first_hand_page(desk, first, second):
    return desk.get("/host/games/1/result").press("Type the hands", {"Ann & Cy": first, "Bo & Di": second})


def type_hand(page, boxes, button="Save, and next hand", **more):
    return page.press(button, {**dict(zip(BOXES, boxes, strict=True)), **more})


def type_both_hands(desk, first, second):
    return type_hand(type_hand(first_hand_page(desk, first, second), FIRST), SECOND)


def test_hands_that_add_up_leave_the_sheet_accepted_and_never_reopened(desk):
    page = type_hand(first_hand_page(desk, "132", "110"), FIRST, **{"First dealer": "Cy"})
    assert "So far 71" in page
    assert "After the 1 hand here the score is 71 to 50, but the signed totals stand." in desk.game(1)
    assert "The hands add up" in type_hand(desk.page.follow("Correct the hands"), SECOND).names("heading")
    sheet = desk.game(1)
    assert "Signed on paper. Accepted by Pat" in sheet
    assert "First dealer: Cy" in sheet
    assert "reopened" not in sheet


def test_both_totals_are_shown_and_the_signed_ones_stand(desk):
    page = type_both_hands(desk, "102", "110")
    assert page.row("Hand 2").cells == ["132", "110"]
    assert page.row("Signed").cells == ["102", "110"]
    assert page.follow("Keep the signed totals").path == "/host/games/2/result"
    assert "Bo & Di win, 110 to 102" in desk.game(1)
    assert "the score is 110 to 132, but the signed totals stand" in desk.page


def test_a_host_may_use_the_hands_totals_instead(desk):
    assert "Ann & Cy win, 132 to 110" in type_both_hands(desk, "102", "110").press("Use the hands' totals instead")


def test_a_typing_slip_is_corrected(desk):
    page = type_both_hands(desk, "141", "110").follow("Hand 1")
    assert page.field("Ann's bid").value == "4"
    assert "The hands add up" in page.press("Save this hand", {"Ann's bid": "5"}).names("heading")


def test_a_hand_that_cannot_be_read_is_refused_and_kept(desk):
    page = type_hand(first_hand_page(desk, "132", "110"), ("4", "", "3", "2", "8"))
    assert page.alerts == ["Hand 1: Cy's bid must be 1 to 13, or nil, not empty."]
    assert page.field("Di's bid").value == "2"


@pytest.mark.parametrize("number", [0, 2])
def test_hands_are_typed_in_order(desk, number):
    first_hand_page(desk, "132", "110")
    assert desk.get(f"/host/games/1/hands/{number}").status == 404


def test_a_time_call_cuts_off_none_of_the_papers_hands(desk):
    desk.post("/host/games/1/call-time")
    assert "The hands add up" in type_both_hands(desk, "132", "110").names("heading")


def test_without_scores_the_hands_go_in_the_grid(desk):
    assert first_hand_page(desk, "", "").path == "/host/games/1/paper"


def test_the_grid_fills_in_the_hands_under_a_result(desk):
    first_hand_page(desk, "-67", "130")
    page = desk.post("/host/games/1/paper", first_dealer="E", swapped="y", **rows(*GOOD))
    assert "The hands add up" in page.names("heading")


def test_the_grid_can_keep_totals_that_were_added_wrongly(desk):
    misadded = rows(GOOD[0], (*GOOD[1][:-2], "140", "2"))
    page = desk.post("/host/games/1/paper", first_dealer="W", signed="y", **misadded).press("Keep the signed totals")
    assert "Bo & Di win, 140 to −67" in page
    assert "the score is 130 to −67, but the signed totals stand" in page


def test_the_names_under_signed_totals_cannot_be_changed(desk):
    first_hand_page(desk, "132", "110")
    assert "The sheet is signed" in desk.post("/host/games/1/names", N="Bo", S="Di", E="Ann", W="Cy")


def test_hands_typed_later_count_in_the_records(weekend, cup):
    weekend.post("/host/games/1/result", NS=71, EW=50)
    weekend.post("/host/games/2/result", NS=71, EW=50)
    cup.publish(2)
    hand = {"hand-N": 4, "hand-S": 3, "hand-E": 3, "hand-W": 2, "hand-NS": 8}
    assert not weekend.post("/host/games/1/hands/1", first_dealer="W", **hand).alerts
    rows = weekend.client.get("/host/events/1/export/standings.csv").text.splitlines()[1:]
    assert sorted(row.split(",")[-2] for row in rows) == [""] * 4 + ["0", "0", "1", "1"]


def test_the_grid_says_why_level_totals_with_level_bags_cannot_stand(desk):
    hand = {"N": 3, "S": 3, "E": 3, "W": 3, "NS": 7}
    level = {f"rows-0-{box}": typed for box, typed in hand.items()}
    level |= {f"rows-1-{box}": typed for box, typed in {**hand, "NS": 6, "NS_total": 131, "EW_total": 131}.items()}
    page = desk.post("/host/games/1/paper", first_dealer="W", **level)
    assert "so neither names a winner" in page
    page.press("Save with the worked-out totals")
    desk.post("/host/games/1/result", NS=131, EW=131, NS_bags=1, EW_bags=11)
    assert "Ann & Cy win" in desk.game(1)
