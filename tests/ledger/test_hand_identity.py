"""A hand stays the same hand when another is put in above it."""

import random

import pytest

from sheets.ledger.absences import seated
from sheets.ledger.history import struck_in
from sheets.ledger.versions import tables_version
from sheets.presenters.sheet.paper import lay_out
from tests.support.games import HostedPen, Pen, hand, held, scores

SEATS = "NESW"


def put_in(pen, row, bids, took, host=False, **more):
    write = pen.host if host else pen.write
    return write("put-in", before=row, hand_id=1000 + len(pen.entries), to=hand(bids, took), **more)


def play_with_incidents(pen, story):
    """Each hand is written whole, so that no bid is out of turn whoever the sheet thinks is dealing."""
    for bids, took, incident in story:
        row = len(pen.sheet.play.game.hands) + 1
        if incident == "substitute":
            pen.host("sat-in", seat="S", name=f"Sub {took}", first=row)
        if incident == "renege":
            pen.write("correct", hand=row, to=hand(bids))
            pen.write("renege", hand=row, seat="E")
            continue
        if incident == "correction":
            pen.write("correct", hand=row, to=hand((1, 1, 1, 1), 6))
        pen.write("correct", hand=row, to=hand(bids, took))
        if incident == "ruling":
            pen.rule("adjust", about=row, team="EW", points=30)


def as_read(pen):
    paper = lay_out("any", pen.sheet)
    notes = [note.rpartition("m: ")[2].partition(" at ")[0] for note in paper.notes]
    credits = [seated(pen.sheet, row).players for row in range(1, 8)]
    return paper.rows, paper.fingerprint, credits, sorted(note for note in notes if "was put in" not in note)


@pytest.mark.parametrize("seed", range(40))
def test_a_hand_put_in_late_gives_the_same_sheet_as_one_written_in_order(seed):
    chance = random.Random(seed)
    incidents = [None, "substitute", "renege", "correction", "ruling"]
    story = [([chance.randint(2, 4) for _ in SEATS], took, chance.choice(incidents)) for took in range(4, 10)]
    row = chance.randint(1, 5)
    story[row - 1] = (*story[row - 1][:2], None)
    rules = {"hands": 6, "floor": None, "lead": None}
    in_order, late = HostedPen(rules), HostedPen(rules)
    play_with_incidents(in_order, story)
    play_with_incidents(late, story[: row - 1] + story[row:])
    before = as_read(late)

    put_in(late, row, *story[row - 1][:2])
    assert as_read(late) == as_read(in_order)
    assert sum("was put in" in note for note in lay_out("any", late.sheet).notes) == 1
    late.undo()
    assert as_read(late) == before


def test_what_a_phone_wrote_before_it_heard_of_the_missed_hand_finds_its_own():
    pen = HostedPen().play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
    offline = HostedPen()
    offline.entries, offline.pen = list(pen.entries), pen.pen
    offline.write("correct", hand=2, to=hand((3, 3, 3, 3), 6))
    offline.bid(5)
    put_in(pen, 1, (2, 2, 2, 2), 7, host=True)
    pen.entries += offline.entries[-2:]
    play = pen.sheet.play
    assert ([hand.tricks["NS"] for hand in play.game.hands], list(play.current.bids.values())) == ([7, 8, 6], [5])
    assert ([struck.was for struck in struck_in(pen.sheet, 3)], pen.sheet.conflicts) == (["7", "6"], ())


def test_both_were_played_keeps_a_dead_phones_hands_in_their_order():
    dead = Pen().play((4, 3, 3, 2), 8)
    successor = dead.taken_over().play((3, 3, 3, 3), 4)
    sent = len(dead.entries)
    successor.entries += dead.play((3, 3, 3, 3), 6).play((3, 3, 3, 3), 7).entries[sent:]
    for row, took in ((2, 6), (3, 7)):
        put_in(successor, row, (3, 3, 3, 3), took, settles=successor.sheet.conflicts[0].id)
    assert [hand.tricks["NS"] for hand in successor.sheet.play.game.hands] == [8, 6, 7, 4]
    assert successor.sheet.conflicts == ()


def test_a_ruling_changes_one_bid_in_play_and_is_mended():
    pen = HostedPen().bid(4, 3)
    ruling = pen.rule("bid", about=1, to={"bids": {"N": 5}})
    assert pen.sheet.notes[-1].text.endswith("Hand 1: Ann's bid is 5.")
    pen.bid(3, 2).write("tricks", hand=1, tricks={"NS": 8, "EW": 5})
    pen.write("correct", hand=1, to=hand((4, 3, 3, 2), 8))
    assert (held(pen), scores(pen.sheet)) == (None, (80, 50))
    pen.rule("none", mends=ruling["id"])
    assert scores(pen.sheet) == (71, 50)


def test_hands_that_were_finished_before_a_substitute_sat_down_are_not_theirs():
    pen = HostedPen()
    sent = len(pen.entries)
    pen.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
    pen.host("sat-in", seat="N", name="Sam")
    pen.entries[sent:] = [pen.entries[-1], *pen.entries[sent:-1]]
    pen.play((3, 3, 3, 3), 7)
    assert [seated(pen.sheet, row).players["N"] for row in (1, 2, 3)] == ["Ann", "Ann", "Sam"]
    pen.host("sat-in", seat="N", name="Sam", first=2, back=3)
    assert [seated(pen.sheet, row).players["N"] for row in (1, 2, 3)] == ["Ann", "Sam", "Ann"]


def test_a_sheet_that_was_corrected_and_signed_again_is_a_version_with_its_own_signatures():
    pen = HostedPen({"hands": 1}).play((4, 3, 3, 2), 8)
    pen.sign("N"), pen.sign("E")
    heard = len(pen.entries)
    accepted = pen.host("accept", statement=pen.entries[-1]["statement"])
    pen.entries.pop()
    pen.write("reopen")
    pen.write("correct", hand=1, to=hand((4, 3, 3, 2), 5))
    pen.sign("S"), pen.sign("W")
    pen.entries.insert(heard, accepted)
    version = tables_version(pen.sheet)
    assert (scores(pen.sheet), scores(version.sheet)) == ((71, 50), (-70, 53))

    chosen = pen.host("revise", skip=version.skip, count=version.count, words="Chosen.")
    standing = [signature.name for signature in pen.sheet.signatures if signature.voided_at is None]
    assert (scores(pen.sheet), standing, pen.sheet.conflicts) == ((-70, 53), ["Cy", "Di"], ())
    pen.host("revise", skip=[chosen["id"]], count=[], words="Undone.")
    assert (scores(pen.sheet), pen.sheet.hosted.accepted.host) == ((71, 50), "Pat")
