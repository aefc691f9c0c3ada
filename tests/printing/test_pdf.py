import io

import pytest
from pypdf import PdfReader

from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.signing import statement_of
from sheets.presenters.rules_summary import rules_text
from sheets.rules.settings import read_rules
from tests.support.api import published
from tests.support.games import PLAYERS, Pen, finished, hand
from tests.support.pdf import pages_of

LONG_NAMES = {
    "N": "W" * 40,
    "E": "Bartholomew Featherstonehaugh-Cholmondel",
    "S": "M " * 20,
    "W": "Maria de los Angeles",
}


@pytest.fixture
def printed(client):
    return lambda pen, query="": pages_of(client.get(f"{published(client, pen)}.pdf{query}").data)


def level_game(hands, **setup):
    pen = Pen({"hands": hands, "target": None}, **setup)
    for _ in range(hands // 2):
        pen.play((4, 3, 3, 3), 7).play((3, 4, 3, 3), 6)
    return pen


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("players", "most_pages"), [(PLAYERS, 1), (LONG_NAMES, 2)], ids=["short", "long"])
def test_ten_hands_and_an_extra_one_fit_a_page_unless_the_names_are_very_long(printed, paper, players, most_pages):
    pen = level_game(10, players=players).play(("nil", 3, 4, 3), 6, N=1)
    pen.write("correct", hand=11, to=hand(("nil", 3, 5, 3), 6, nil_tricks={"N": 0}, misdeals=1))
    pen.sign("N", strokes=[[10, 10, 590, 290], [300, 150]])
    pen.sign("E", typed=players["E"])
    pages = printed(pen, f"?paper={paper}")
    assert len(pages) <= most_pages
    page = pages[-1]
    assert "win, 801 to 711" in page
    assert "an extra hand decided it" in page


def test_paper_sizes(client):
    path = published(client, finished())
    widths = [
        PdfReader(io.BytesIO(client.get(path + end).data)).pages[0].mediabox.width for end in (".pdf", ".pdf?paper=A4")
    ]
    assert widths == pytest.approx([612, 595.3], abs=0.1)


def test_thirty_hands_run_on_with_headings_on_each_page(printed):
    first, second = printed(level_game(30))
    assert "Tricks Bags Points Total" in first
    assert "Tricks Bags Points Total" in second
    assert "1950" in second
    assert "Page 2 of 2" in second


def test_names_print_as_typed(printed):
    [page] = printed(finished(players={"N": "José Nguyễn", "E": "<b>", "S": "Дмитрий", "W": "#let *a* = $1"}))
    assert "José Nguyễn, <b>, Дмитрий, #let *a* = $1" in page
    assert "no font" not in page


def test_a_letter_that_no_font_has_is_owned_up_to(printed):
    assert "has no font for" in printed(finished(players={**PLAYERS, "N": "A\U0003fff0"}))[0]


def test_an_unsigned_sheet_says_so(printed):
    assert "Not signed" in printed(Pen())[0]
    pen = finished()
    pen.sign("N")
    assert "Not signed by Bo & Di" in printed(pen)[0]


@pytest.mark.parametrize(("zone", "when"), [("America/Chicago", "6:06 am CST"), ("../nowhere", "12:06 pm UTC")])
def test_signatures_are_timed_in_the_games_zone(printed, zone, when):
    pen = finished(zone=zone)
    pen.sign("N")
    assert f"Ann, 1 Jan 2026, {when}" in printed(pen)[0].replace(" ,", ",")


def test_corrections_and_voided_signatures_stay_visible(printed):
    pen = finished()
    pen.sign("N")
    pen.write("reopen")
    pen.write("correct", hand=1, to=hand((4, 2, 3, 2), 8))
    [page] = printed(pen)
    assert "Hand 1: Bo's bid corrected from 3 at 12:08 pm." in page
    assert "Void: the signature of Ann" in page


def test_the_rules_in_words():
    assert rules_text(read_rules({"minutes": 45, "set": "zero"})) == (
        "The game ends at 500, at −200, at a lead of 500, after 8 hands or after 45 minutes. "
        "Bags score 1, and each 10 cost 100. Nil is ±100. When time is called: finish the hand. A set scores: nothing."
    )


def test_a_fingerprint_never_changes_from_release_to_release():
    assert fingerprint("sample", statement_of(finished().sheet.play)) == "BTSZ0KHZ"
