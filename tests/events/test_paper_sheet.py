import pytest

from tests.support.desk import EventTable


def rows(*hands):
    names = ("N", "S", "NS", "NS_total", "E", "W", "EW", "EW_total", "N_took")
    return {
        f"rows-{index}-{name}": box
        for index, boxes in enumerate(hands)
        for name, box in zip(names, boxes, strict=False)
    }


GOOD = (("4", "3", "8", "71", "3", "2", "", "50"), ("Nil", "4", "", "−67", " 4", "4", "8", "130", "2"))


def test_a_paper_sheet_is_typed_in_certified_and_accepted(desk):
    page = desk.post("/host/games/1/paper", first_dealer="E", signed="y", **rows(*GOOD, ("",) * 8))
    assert "Bo & Di win, 130 to −67" in page
    assert "Signed on paper. Accepted by Pat" in page
    assert "First dealer: Bo" in page


def test_a_wrong_total_is_pointed_out_once_where_it_begins(desk):
    form = {"first_dealer": "W", **rows((*GOOD[0][:3], "81", *GOOD[0][4:]), (*GOOD[1][:3], "-57", *GOOD[1][4:]))}
    page = desk.post("/host/games/1/paper", **form)
    assert "Hand 1, Ann & Cy: the paper has 81, but it comes to 71." in page
    assert "Hand 2, Ann" not in page
    assert "On paper" in desk.game(1)
    assert "130 to −67" in page.press("Save with the worked-out totals")


def test_paper_carries_on_from_the_phone_with_seats_swapped_a_renege_and_time(desk, client):
    table = EventTable(client, desk.card(1), 1)
    desk.post(
        "/host/games/1/paper",
        first_dealer="W",
        swapped="y",
        time_called="y",
        **rows(("4", "3", "", "", "5", "2", "", "")) | {"rows-0-offence": "renege NS"},
    )
    game = table.sync().play.game
    assert (game.setup.players["W"], game.hands[0].bids["W"], game.setup.first_dealer) == ("Bo", 5, "E")
    assert (table.scores, table.sheet.play.result.outcome.ended_by) == ((-70, 70), "time")


@pytest.mark.parametrize(
    ("boxes", "message"),
    [
        (("4", "x", "8", "", "3", "2", "", ""), 'Hand 1: Cy\'s bid must be 1 to 13, or nil, not "x"'),
        (("nil", "3", "8", "", "3", "2", "", ""), "Hand 1: Ann bid nil, so say how many Ann took"),
        (("4", "3", "8", "", "3", "2", "6", ""), "Hand 1: the tricks add up to 14"),
        (("4", "3", "", "", "3", "2", "", ""), "Hand 1: give a team's tricks"),
        (("4", "3", "8", "7l", "3", "2", "", ""), "Hand 1: a total must be a whole number"),
    ],
)
def test_a_slip_names_its_hand_and_loses_nothing(desk, boxes, message):
    assert message in desk.post("/host/games/1/paper", first_dealer="W", **rows(boxes, GOOD[1]))
    assert desk.page.field("Hand 2, Ann's bid").value == "Nil"


def test_a_paper_that_ends_too_soon_cannot_be_accepted_and_is_kept(desk):
    assert "By these hands the game is not over" in desk.post(
        "/host/games/1/paper", first_dealer="W", signed="y", **rows(GOOD[0])
    )
    assert desk.page.field("Hand 1, Ann & Cy's total").value == "71"


@pytest.mark.parametrize(
    ("totals", "result"), [(("-57", "130"), "Bo & Di win, 130 to −57"), (("130", "130"), "fewer bags wins")]
)
def test_signed_totals_can_be_kept_with_no_box_ticked_and_on_a_tie(desk, totals, result):
    last = (*GOOD[1][:3], totals[0], *GOOD[1][4:7], totals[1], "2")
    desk.post("/host/games/1/paper", first_dealer="W", **rows(GOOD[0], last))
    assert "By the hands: Bo & Di win, 130 to −67. By the paper's totals: " in desk.page
    desk.page.press("Keep the signed totals")
    assert result in desk.game(1)
    assert "Signed on paper. Accepted by Pat" in desk.page


def test_a_last_hand_that_the_phone_missed_is_typed_in_after_the_time_call(desk, table, wait):
    table.play((4, 3, 3, 2), 8).sync()
    wait(1)
    desk.post("/host/rounds/1/time")
    wait(1)
    assert table.sync().play.result.outcome.ended_by == "time"
    desk.post("/host/games/1/paper", first_dealer="W", time_called="y", **rows(*GOOD))
    assert table.scores == (-67, 130)
