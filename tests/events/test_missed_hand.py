"""A host puts in a hand that never reached the sheet. The game has two hands."""

from sheets.rules.gamefile import write_hand
from tests.support.desk import EventTable
from tests.support.games import hand

MISSED = {"Ann's bid": "4", "Bo's bid": "3", "Cy's bid": "3", "Di's bid": "2", "Ann & Cy's tricks": "8"}


def propose(desk):
    return desk.game(1).follow("Put in a missed hand").press("Show what it does", MISSED)


def test_the_later_hands_and_the_deal_follow_it(desk, table):
    table.play((3, 3, 3, 3), 7).sync()
    assert "The score is then Ann & Cy 132, Bo & Di 110" in propose(desk)
    assert table.scores == (61, 60)
    desk.go_on()
    play = table.sync().play
    assert [write_hand(written) for written in play.game.hands] == [hand((4, 3, 3, 2), 8), hand((3, 3, 3, 3), 7)]
    assert [line.dealer for line in play.result.lines] == ["W", "N"]


def test_the_sheet_says_that_a_hand_was_put_in_and_not_that_another_was_corrected(desk, table):
    table.play((3, 3, 3, 3), 7).sync()
    propose(desk)
    desk.go_on()
    page = desk.game(1)
    assert "Hand 1 was put in, and the later hands moved down." in page
    assert "corrected from" not in page


def test_two_hands_that_are_corrected_at_one_moment_are_not_taken_for_a_missed_one(desk, table):
    table.play((3, 3, 3, 3), 7).play((2, 2, 2, 2), 7)
    table.write("correct", hand=1, to=hand((4, 3, 3, 3), 7))
    table.write("correct", hand=2, to=hand((3, 2, 2, 2), 7))
    table.sync()
    page = desk.game(1)
    assert "Ann's bid corrected from 3" in page
    assert "was put in" not in page


def test_the_hand_in_play_keeps_its_bids(desk, table):
    table.bid(5, 2).sync()
    propose(desk)
    desk.go_on()
    assert table.scores == (71, 50)
    assert table.sheet.play.current.bids == {"N": 5, "E": 2}


def test_a_hand_that_it_pushes_past_the_end_is_said_not_to_count(desk, table):
    table.play((3, 3, 3, 3), 7).play((2, 2, 2, 2), 3).sync()
    assert "What was played after hand 2 does not count" in propose(desk)
    desk.go_on()
    assert table.scores == (132, 110)


def test_the_last_hand_in_time_still_counts(desk, table):
    table.play((3, 3, 3, 3), 7).write("time", after=1)
    table.sync()
    propose(desk)
    desk.go_on()
    assert table.scores == (132, 110)


def test_a_ruling_is_never_left_on_the_wrong_hand(desk, table):
    table.play((3, 3, 3, 3), 7).sync()
    desk.rule(hand=1, effect="adjust", team="NS", points=10)
    propose(desk)
    assert "Hand 2: +10 for Ann & Cy." in desk.go_on()
    desk.preview(1, seen=1, effect="adjust", team="NS", points=20)
    desk.confirm()
    assert [written.adjust for written in table.sync().play.game.hands] == [{}, {"NS": 20}]


def test_a_dead_phones_hand_that_its_successor_skipped_was_played_too(desk, table, client):
    successor = EventTable(client, desk.card(1), 1, phone="phone-two", playing=True)
    desk.post("/host/games/1/hand-over")
    table.play((4, 3, 3, 2), 8)
    successor.sync()
    successor.pen = successor.write("pen")["id"]
    successor.play((3, 3, 3, 3), 7).sync()
    table.sync()
    desk.game(1).press("Both were played")
    assert (successor.scores, successor.sheet.conflicts) == ((132, 110), ())
